"""ck-advisor analyze"""

import shutil
from pathlib import Path

import click

from ck_advisor.cli.options import PATH, readers_option
from ck_advisor.cli.reading import reading_progress
from ck_advisor.errors import InputError
from ck_advisor.report.analysis_terminal import note_lines, table_lines, template_lines, total_lines
from ck_advisor.report.cost_tables import table_of, table_of_use
from ck_advisor.report.table_data import analysis_json, columns_of, records_of, table_csv
from ck_advisor.traces.analysis import Traces
from ck_advisor.traces.tables import Analysis, TemplateUse

_TABLES = ("phases", "passes", "templates", "causes", "instantiations", "repeated", "headers", "sources")
_ON_REQUEST = ("files", "optimizer", "optimized", "skipped")
_USE_TABLES = ("askers", "sources", "instantiations")
_SORTS = {"self": "self_us", "inclusive": "inclusive_us", "count": "count"}


@click.command()
@click.argument("paths", nargs=-1, required=True, type=PATH, metavar="PATH...")
@click.option("--template", metavar="NAME", help="Show who asks for this family, and which sources pay.")
@click.option(
    "--table",
    "tables",
    type=click.Choice([*_TABLES, *_ON_REQUEST, "askers"]),
    metavar="NAME",
    multiple=True,
    help=f"Show only this table: {', '.join(_TABLES + _ON_REQUEST)}; with --template, {', '.join(_USE_TABLES)}.",
)
@click.option("--sort", type=click.Choice(list(_SORTS)), help="The order of the tables that have this column.")
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Rows a table. [default: 10; with --table, 50]")
@click.option("--json", "json_output", is_flag=True, help="Print every table in full, as JSON.")
@click.option("--csv", "csv_output", is_flag=True, help="Print one table in full, as CSV. [default: templates]")
@readers_option
def analyze(
    paths: tuple[Path, ...],
    template: str | None,
    tables: tuple[str, ...],
    sort: str | None,
    top: int | None,
    json_output: bool,
    csv_output: bool,
    jobs: int,
) -> None:
    """Add up the traces at each PATH: a .json, .json.gz or .json.zst file, or a folder that holds them at any depth.

    Self time leaves out what is nested. Inclusive time has it, with recursion counted once.
    """
    _check_choices(template, tables, top, json_output, csv_output)
    with reading_progress() as progress:
        traces = Traces(paths, jobs, progress)
        analysis = traces.analyze()
        use = None if template is None else traces.use_of(template, analysis)
    for line in note_lines(analysis):
        click.echo(line, err=True)
    if sort:
        _sort(use or analysis, _SORTS[sort])
    if json_output:
        click.echo(analysis_json(analysis, use), nl=False)
    elif csv_output:
        owner, name = use or analysis, tables[0] if tables else "askers" if use else "templates"
        click.echo(table_csv(list(columns_of(owner, name)), records_of(owner, name)[:top]).encode(), nl=False)
    else:
        click.echo("\n".join(_lines(analysis, use, tables, top)))


def _check_choices(template: str | None, tables: tuple[str, ...], top: int | None, as_json: bool, as_csv: bool) -> None:
    allowed = _TABLES + _ON_REQUEST if template is None else _USE_TABLES
    if wrong := [name for name in tables if name not in allowed]:
        cause = f"There is no table {wrong[0]} {'without' if template is None else 'with'} --template."
        raise InputError(cause, f"Choose from: {', '.join(allowed)}.")
    if as_json and (as_csv or tables or top):
        raise InputError("--json prints every table in full.", "Leave out --csv, --table and --top, or --json.")
    if as_csv and len(tables) > 1:
        raise InputError("A CSV file holds one table.", "Give --table once.")


def _sort(owner: Analysis | TemplateUse, field: str) -> None:
    for name in ("templates", "instantiations", "repeated", "headers", "optimizer", "askers", "sources"):
        rows = getattr(owner, name, [])
        if rows and hasattr(rows[0], field):
            rows.sort(key=lambda row: -getattr(row, field))


def _lines(analysis: Analysis, use: TemplateUse | None, names: tuple[str, ...], top: int | None) -> list[str]:
    most = top or (50 if names else 10)
    if use:
        lines, tables = template_lines(use.template), [table_of_use(use, name, most) for name in names or _USE_TABLES]
    else:
        # One pass or one source would only repeat the totals.
        telling = [name for name in _TABLES if len(getattr(analysis, name)) > (name in ("passes", "sources"))]
        telling += ["optimized"] if analysis.backend_us > analysis.frontend_us and analysis.optimized else []
        rows = {name: len(analysis.skipped) if name == "skipped" and not top else most for name in names or telling}
        lines, tables = total_lines(analysis), [table_of(analysis, name, count) for name, count in rows.items()]
    width = shutil.get_terminal_size((120, 24)).columns
    return lines + [line for table in tables for line in table_lines(table, width)]
