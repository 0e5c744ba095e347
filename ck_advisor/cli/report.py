"""ck-advisor report"""

from pathlib import Path

import click

from ck_advisor.cli.options import PATH, readers_option
from ck_advisor.cli.reading import reading_progress
from ck_advisor.errors import InputError

_MARKDOWN, _HTML = (".md", ".markdown"), (".html", ".htm")


@click.command(short_help="Write a Markdown or HTML report on traces or a saved run.")
@click.argument("path", type=PATH)
@click.option("--out", type=PATH, metavar="FILE", required=True, help="A name that ends in .md or .html.")
@readers_option
def report(path: Path, out: Path, jobs: int) -> None:
    """Report on PATH: a trace, a folder of traces, or the folder that advise wrote.

    The HTML is one file that needs no network, with sortable tables and flame graphs.
    """
    from ck_advisor.report.analysis_terminal import note_lines
    from ck_advisor.report.html import as_html
    from ck_advisor.report.markdown import as_markdown
    from ck_advisor.report.sections import make_document
    from ck_advisor.workflows.report_input import gather

    if out.suffix.lower() not in _MARKDOWN + _HTML or out.is_dir():
        raise InputError(
            f"--out {out} is not a Markdown or HTML file.", "Give a name such as report.md or report.html."
        )
    with reading_progress() as progress:
        path, analysis, run = gather(path, jobs, progress)
    for line in note_lines(analysis) if analysis else ():
        click.echo(line, err=True)
    write = as_html if out.suffix.lower() in _HTML else as_markdown
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(write(make_document(path, analysis, run)), encoding="utf-8", errors="replace")
    click.echo(f"Wrote {click.format_filename(out)}.")
