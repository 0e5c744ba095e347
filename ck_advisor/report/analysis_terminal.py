"""An analysis as text for a terminal. Rich would take as long to load and lay out as all the rest of a second look."""

from collections.abc import Iterator

import click

from ck_advisor.figures import counted, duration, file_and_line, one_line, share, size
from ck_advisor.report.document import Table
from ck_advisor.traces.tables import Analysis, Template

_MOST_SKIPS = 10
_NARROWEST_NAME, _LONGEST_PLACE = 36, 26
_GAP = "  "


def note_lines(analysis: Analysis) -> list[str]:
    lines = [one_line(f"Skipped {each.path}: {each.reason}.") for each in analysis.skipped[:_MOST_SKIPS]]
    if len(analysis.skipped) > _MOST_SKIPS:
        lines.append(f"Skipped {len(analysis.skipped) - _MOST_SKIPS:,} more; `analyze --table skipped` names them all.")
    return lines + [click.style(f"Warning: {warning}", fg="yellow") for warning in analysis.warnings]


def total_lines(analysis: Analysis) -> list[str]:
    traces = f"{counted(analysis.traces, 'trace')} ({size(sum(file.size for file in analysis.files))})"
    wall = "" if analysis.wall_us is None else f", in {duration(analysis.wall_us)} of wall time"
    return [
        f"{traces} of {counted(len(analysis.sources), 'source')}: {duration(analysis.total_us)} of compile time{wall}. "
        f"Front end {duration(analysis.frontend_us)}, back end {duration(analysis.backend_us)}.",
        f"{counted(analysis.instantiation_count, 'instantiation')} of "
        f"{counted(len(analysis.templates), 'family', 'families')} take {duration(analysis.instantiation_us)} "
        f"({share(analysis.instantiation_us, analysis.total_us)}).",
    ]


def template_lines(template: Template) -> list[str]:
    place = f", defined at {file_and_line(template.file, template.line)}" if template.file else ""
    return [
        click.style(one_line(template.name), bold=True) + one_line(f": a {template.kind} template{place}"),
        f"{counted(template.count, 'instantiation')} in {counted(template.sources, 'source')}, nested up to "
        f"{template.depth} deep: self time {duration(template.self_us)}, inclusive {duration(template.inclusive_us)}.",
    ]


def table_lines(table: Table, width: int) -> list[str]:
    part = f" ({len(table.rows)} of {table.whole:,})" if len(table.rows) < table.whole else ""
    title = click.style(table.title, bold=True)
    return ["", title + part, *laid_out(table, width)] if table.rows else ["", f"{title}: none"]


def laid_out(table: Table, width: int) -> Iterator[str]:
    """The first column takes the room that the others leave. Where that is too little, the last ones are dropped."""
    first, *others = table.columns
    columns = []
    for at, column in enumerate(others, 1):
        longest = _LONGEST_PLACE if column.kind == "path" else width * 2 // 3
        texts = [column.title, *(one_line(column.show(row[at], longest)) for row in table.rows)]
        pad, widest = str.rjust if column.is_number else str.ljust, max(map(len, texts))
        columns.append([_GAP + pad(text, widest) for text in texts])
    needed = max(len(first.title), *(len(row[0]) for row in table.rows))
    while (room := width - sum(len(texts[0]) for texts in columns)) < min(needed, _NARROWEST_NAME) and columns[1:]:
        columns.pop()
    room = min(max(room, len(first.title)), needed)
    heading, *figures = ("".join(cells) for cells in zip(*columns, strict=True))
    yield (first.title.ljust(room) + heading).rstrip()
    yield "─" * (room + len(heading))
    for row, rest in zip(table.rows, figures, strict=True):
        # A name may take a second line, since names often differ only late.
        name = one_line(first.show(row[0], 2 * room - len(_GAP) if first.kind == "name" else room))
        cut = name.rfind(" ", len(name) - room + len(_GAP), room + 1) if name[room:] else -1
        cut = cut if cut > room // 2 else room
        yield (name[:cut].ljust(room) + rest).rstrip()
        if name[cut:]:
            yield _GAP + name[cut:].lstrip()
