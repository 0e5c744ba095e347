"""ck-advisor history"""

from pathlib import Path
from typing import Any

import click

from ck_advisor.cli.defaults import GroupWithDefaults
from ck_advisor.cli.documents import report_option, show
from ck_advisor.cli.options import PATH, build_options, json_option
from ck_advisor.cli.working import build_from, working
from ck_advisor.errors import InputError
from ck_advisor.figures import one_line
from ck_advisor.report.document import Document
from ck_advisor.report.trend import trend_sections
from ck_advisor.store.history import add_record, read_history
from ck_advisor.store.saved_run import last_profile
from ck_advisor.trends.history import record as record_commits
from ck_advisor.trends.history import trend_of

_DEFAULT_FILE = Path("ck-advisor-history.sqlite")
_file_option = click.option("--file", type=PATH, metavar="FILE", help=f"The history. [default: {_DEFAULT_FILE}]")


@click.group(cls=GroupWithDefaults, invoke_without_command=True)
@_file_option
@click.option("--last", type=click.IntRange(min=1), metavar="N", default=30, show_default=True, help="Commits to show.")
@json_option
@report_option
@click.pass_context
def history(context: click.Context, file: Path | None, last: int, json_output: bool, report: Path | None) -> None:
    """Show the trend of the recorded commits, and the commit at which each jump came."""
    context.obj = file = file or _DEFAULT_FILE
    if context.invoked_subcommand is None:
        trend = trend_of(read_history(file))
        document = Document(f"Compile cost in {click.format_filename(file)}", trend_sections(trend, last))
        show(document, trend if json_output else None, report)


@history.command(short_help="Add a profile, under its commit.")
@build_options(arguments="[DIR | FILE...]")
@click.option("--commit", "revisions", metavar="REV", multiple=True, help="Profile this revision, with no checkout.")
@_file_option
@click.pass_obj
def record(named_before: Path, /, revisions: tuple[str, ...], file: Path | None, **options: Any) -> None:
    """Add the profile that profile, advise or findings left in DIR. Or take one: of each FILE, or of the sources of
    the last record, or of up to eight.
    """
    file = file or named_before
    if len(options["files"]) == 1 and options["files"][0].is_dir():
        if revisions:
            raise InputError("A saved profile is of its own commit.", "Leave out --commit, or DIR.")
        add_record(file, profile := last_profile(options["files"][0]))
        commits = [profile.commit] if profile.commit else []
    else:
        build = build_from(options)
        with working(options["jobs"], options["scheduler"]) as (executor, progress):
            commits = list(record_commits(file, revisions, build, executor, progress))
    for commit in commits:
        edited = ", with changes that are not committed," if commit.is_edited else ""
        click.echo(one_line(f"Recorded {commit.name} “{commit.subject}”{edited} in {click.format_filename(file)}."))
