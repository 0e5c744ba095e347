"""ck-advisor review"""

import contextlib
import gc
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ck_advisor.cli.model_options import server_options, take_model_settings
from ck_advisor.cli.options import saved_run_options
from ck_advisor.errors import InputError
from ck_advisor.report.terminal import plain
from ck_advisor.review.ledger import Ledger
from ck_advisor.settings import ReviewSettings, parse_duration
from ck_advisor.store.saved_run import open_saved_run, relocated

if TYPE_CHECKING:
    from ck_advisor.tui.background import Work


@click.command()
@saved_run_options
@server_options
def review(folder: Path, database: Path | None, root: Path | None, budget: str, jobs: int, **options: Any) -> None:
    """Open the run in DIR on the terminal: each suggestion with its diff and evidence, to accept, reject or rework.

    Decisions are saved as you make them. Your sources are written only if you finish, choose to apply, and confirm.
    """
    settings = ReviewSettings(jobs, parse_duration(budget), take_model_settings(options))
    settings.model.check()
    gc.disable()  # until the screen opens: reading a run makes many objects and no garbage
    with open_ledger(folder, database, root) as ledger:
        require_terminal(f"Read the patches in {folder}, or use `ck-advisor report` and `ck-advisor apply`.")
        ledger.require_no_journal()
        hold_review(ledger, settings)


@contextlib.contextmanager
def open_ledger(folder: Path, database: Path | None, root: Path | None) -> Iterator[Ledger]:
    """`database` and `root` take the place of the run's own."""
    with open_saved_run(folder) as (opened, run):
        yield Ledger(opened, relocated(run, database, root))


def require_terminal(fix: str) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("A review needs a terminal, and this is none.", fix)


def hold_review(ledger: Ledger, settings: ReviewSettings, live: "Work | None" = None) -> None:
    from ck_advisor.tui.app import ReviewApp

    app = ReviewApp(ledger, settings, live)
    gc.freeze()  # collecting would walk the whole run, between a key and its answer
    gc.enable()
    try:
        app.run()
    finally:
        if app.background:
            app.background.end()
    for line in app.results:
        click.echo(plain(line).plain)
    if app.failure:
        raise app.failure
    if app.return_code:
        sys.exit(app.return_code)
