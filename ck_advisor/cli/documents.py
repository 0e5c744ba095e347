"""Shows a report in the terminal, or writes it to a file."""

import shutil
from pathlib import Path

import click

from ck_advisor.cli.options import PATH
from ck_advisor.errors import InputError
from ck_advisor.report.document import Document
from ck_advisor.report.document_text import as_text
from ck_advisor.report.html import as_html
from ck_advisor.report.markdown import as_markdown
from ck_advisor.store.json_text import as_json

_MARKDOWN, _HTML = (".md", ".markdown"), (".html", ".htm")


def document_path(_: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    """An option's callback, so that a wrong name is refused before any work."""
    if path and (path.suffix.lower() not in _MARKDOWN + _HTML or path.is_dir()):
        cause = f"{option.opts[0]} {path} is not a Markdown or HTML file."
        raise InputError(cause, "Give a name such as report.md or report.html.")
    return path


report_option = click.option(
    "--report", type=PATH, metavar="FILE", callback=document_path, help="Also write it to a .md or .html file."
)


def write_document(document: Document, path: Path) -> None:
    write = as_html if path.suffix.lower() in _HTML else as_markdown
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(write(document), encoding="utf-8", errors="replace")


def show(document: Document, json_value: object = None, report: Path | None = None) -> None:
    """A `json_value` is printed in place of the text."""
    if json_value is None:
        click.echo(as_text(document, shutil.get_terminal_size((120, 24)).columns))
    else:
        click.echo(as_json(json_value), nl=False)
    if report:
        write_document(document, report)
        click.echo(f"Wrote {click.format_filename(report)}.", err=True)
