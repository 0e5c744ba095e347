"""ck-advisor report"""

from pathlib import Path

import click

from ck_advisor.cli.documents import document_path, write_document
from ck_advisor.cli.options import PATH, readers_option
from ck_advisor.cli.reading import reading_progress


@click.command(short_help="Write a Markdown or HTML report on traces or a saved run.")
@click.argument("path", type=PATH)
@click.option(
    "--out", type=PATH, metavar="FILE", required=True, callback=document_path, help="A name that ends in .md or .html."
)
@click.option("--history", type=PATH, metavar="FILE", help="Add the trend in this history file.")
@readers_option
def report(path: Path, out: Path, history: Path | None, jobs: int) -> None:
    """Report on PATH: a trace, a folder of traces, or the folder that advise or findings wrote.

    The HTML is one file that needs no network, with sortable tables and flame graphs.
    """
    from ck_advisor.report.analysis_terminal import note_lines
    from ck_advisor.report.input import gather
    from ck_advisor.report.sections import make_document
    from ck_advisor.report.trend import trend_sections
    from ck_advisor.store.history import read_history
    from ck_advisor.trends.history import trend_of

    trend = trend_sections(trend_of(read_history(history))) if history else []
    with reading_progress() as progress:
        path, analysis, run = gather(path, jobs, progress)
    for line in note_lines(analysis) if analysis else ():
        click.echo(line, err=True)
    write_document(make_document(path, analysis, run, trend), out)
    click.echo(f"Wrote {click.format_filename(out)}.")
