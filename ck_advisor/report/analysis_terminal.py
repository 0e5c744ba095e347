"""An analysis in the terminal."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table as RichTable

from ck_advisor.report.console import plain
from ck_advisor.report.document import Table
from ck_advisor.report.figures import counted, duration, share, size
from ck_advisor.traces.tables import Analysis, Template

_MOST_SKIPS = 10
_NARROWEST_NAME, _LONGEST_PLACE = 36, 26


def show_notes(console: Console, analysis: Analysis) -> None:
    lines = [f"Skipped {each.path}: {each.reason}." for each in analysis.skipped[:_MOST_SKIPS]]
    if len(analysis.skipped) > _MOST_SKIPS:
        lines.append(f"Skipped {len(analysis.skipped) - _MOST_SKIPS:,} more; `analyze --table skipped` names them all.")
    for line in lines:
        console.print(plain(line), soft_wrap=True)
    for warning in analysis.warnings:
        console.print(plain(f"Warning: {warning}", "yellow"), soft_wrap=True)


def show_totals(console: Console, analysis: Analysis) -> None:
    traces = f"{counted(analysis.traces, 'trace')} ({size(sum(file.size for file in analysis.files))})"
    wall = "" if analysis.wall_us is None else f", in {duration(analysis.wall_us)} of wall time"
    console.print(
        f"{traces} of {counted(len(analysis.sources), 'source')}: {duration(analysis.total_us)} of compile time{wall}. "
        f"Front end {duration(analysis.frontend_us)}, back end {duration(analysis.backend_us)}.\n"
        f"{counted(analysis.instantiation_count, 'instantiation')} of "
        f"{counted(len(analysis.templates), 'family', 'families')} take {duration(analysis.instantiation_us)} "
        f"({share(analysis.instantiation_us, analysis.total_us)}).",
        soft_wrap=True,
    )


def show_template(console: Console, template: Template) -> None:
    place = f", defined at {template.file}:{template.line}" if template.file else ""
    console.print(plain(template.name, "bold") + plain(f": a {template.kind} template{place}"), soft_wrap=True)
    console.print(
        f"{counted(template.count, 'instantiation')} in {counted(template.sources, 'source')}, nested up to "
        f"{template.depth} deep: self time {duration(template.self_us)}, inclusive {duration(template.inclusive_us)}.",
        soft_wrap=True,
    )


def show_tables(console: Console, tables: Sequence[Table]) -> None:
    for table in tables:
        part = f" ({len(table.rows)} of {table.whole:,})" if len(table.rows) < table.whole else ""
        console.print()
        console.print(plain(table.title, "bold") + plain(part if table.rows else ": none"))
        if table.rows:
            console.print(_laid_out(table, console.width))


def _laid_out(table: Table, width: int) -> RichTable:
    """The first column takes the room that the others leave. Where that is too little, the last ones are dropped."""
    first, *others = table.columns
    cells = [
        [column.show(row[at], _LONGEST_PLACE if column.kind == "path" else width // 2) for row in table.rows]
        for at, column in enumerate(others, 1)
    ]
    widths = [max(len(column.title), *map(len, texts)) + 2 for column, texts in zip(others, cells, strict=True)]
    wanted = min(_NARROWEST_NAME, max(len(row[0]) for row in table.rows))
    while len(widths) > 1 and width - sum(widths) < wanted:
        widths.pop()
    room = max(width - sum(widths), 8)
    shown = RichTable(box=box.SIMPLE_HEAD, padding=(0, 0, 0, 1), pad_edge=False, show_edge=False)
    for column in table.columns[: len(widths) + 1]:
        shown.add_column(column.title, justify="right" if column.is_number else "left", overflow="fold")
    for at, row in enumerate(table.rows):
        # A name may take two lines, since names often differ only late.
        name = first.show(row[0], room * (2 if first.kind == "name" else 1))
        lines = "\n".join(filter(None, [name[:room], name[room:]]))
        shown.add_row(plain(lines), *(plain(texts[at]) for texts in cells[: len(widths)]))
    return shown
