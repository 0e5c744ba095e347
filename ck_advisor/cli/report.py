"""ck-advisor report"""

from pathlib import Path

import click

from ck_advisor.cli.documents import document_path, write_document
from ck_advisor.cli.options import PATH, readers_option
from ck_advisor.cli.reading import reading_progress
from ck_advisor.report.analysis_terminal import note_lines
from ck_advisor.report.sections import make_document
from ck_advisor.report.trend import trend_sections
from ck_advisor.settings import RUN_FILE
from ck_advisor.store.history import read_history
from ck_advisor.store.saved_run import last_run
from ck_advisor.traces.analysis import Traces
from ck_advisor.trends.history import trend_of


@click.command()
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
    trend = trend_sections(trend_of(read_history(history))) if history else []
    path = path.parent if path.name == RUN_FILE and path.is_file() else path
    with reading_progress() as progress:
        run = last_run(path)
        traces = path / "traces" if run else path  # a run has them only if `profile` left them there
        analysis = Traces([traces], jobs, progress).analyze() if not run or any(traces.glob("*.json*")) else None
    for line in note_lines(analysis) if analysis else ():
        click.echo(line, err=True)
    write_document(make_document(path, analysis, run, trend), out)
    click.echo(f"Wrote {click.format_filename(out)}.")
