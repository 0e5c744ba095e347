"""ck-advisor apply"""

import sys
from typing import Any

import click

from ck_advisor.cli.options import saved_run_options
from ck_advisor.cli.progress import Progress
from ck_advisor.cli.review import open_ledger
from ck_advisor.cli.working import working
from ck_advisor.edits.commits import Repository
from ck_advisor.errors import InputError, Stopped
from ck_advisor.figures import counted
from ck_advisor.report.evidence import coverage_text
from ck_advisor.report.patch_files import ACCEPTED, messages, patch_texts, write_series
from ck_advisor.report.terminal import harmless, plain, show_verdict
from ck_advisor.review.apply import Subset, after_applying, apply_subset, complete, take_back
from ck_advisor.review.decisions import Deciding
from ck_advisor.review.ledger import Item, Ledger
from ck_advisor.review.subset import verify_subset
from ck_advisor.settings import ReviewSettings, parse_duration
from ck_advisor.store.review_records import Decision
from ck_advisor.verify.verdict import Refusal


@click.command()
@saved_run_options
@click.option("--all", "takes_all", is_flag=True, help="Also take every offered suggestion that is not rejected.")
@click.option("--commit", is_flag=True, help="Make one git commit for each.")
@click.option("--export", is_flag=True, help="Write them to DIR/accepted as patches, and leave the sources alone.")
@click.option("--dry-run", is_flag=True, help="Verify them and print the patches; write and time nothing.")
@click.option("--no-timing", is_flag=True, help="Do not time a subset that has not been timed.")
@click.option("--undo", is_flag=True, help="Put back the files as they were before this run's suggestions.")
def apply(
    takes_all: bool, commit: bool, export: bool, dry_run: bool, no_timing: bool, undo: bool, **options: Any
) -> None:
    """Verify the suggestions that were accepted in DIR once more, together, and write all of them or none.

    A file that has changed since the run is refused. If this is cut short, the next call completes it.
    """
    if commit and export:
        raise InputError("--commit and --export do not go together.", "Give one of them.")
    if undo and (takes_all or commit or export or dry_run):
        raise InputError("--undo only puts files back.", "Leave out --all, --commit, --export and --dry-run.")
    settings = ReviewSettings(options["jobs"], parse_duration(options["budget"]))
    with open_ledger(options["folder"], options["database"], options["root"]) as ledger:
        if not (dry_run or export or undo) and (journal := ledger.folder.journal()):
            complete(ledger, journal, Progress())
            click.echo(f"Completed an `apply` of {counted(len(journal.candidates), 'suggestion')} that was cut short.")
            return
        ledger.require_no_journal()
        if undo:
            files = len(take_back(ledger).files)
            click.echo(f"Put back {counted(files, 'file')}." if files else "Nothing of this run is applied.")
            return
        if not (items := _chosen(ledger, takes_all)):
            click.echo("Nothing is left to apply." if ledger.run.suggestions else "The run offers nothing to apply.")
            return
        paths = {path for item in items for path in item.suggestion.change.paths}
        ledger.require_unchanged(paths)
        if commit:
            Repository(ledger.run.root).require_ready(paths)
        subset = _verified(ledger, items, settings, timed=not dry_run and not no_timing, shows=not dry_run)
        what = counted(len(items), "suggestion") + (f" as {counted(len(items), 'commit')}" if commit else "")
        where = ledger.folder.path / ACCEPTED if export else f"{counted(len(paths), 'file')} under {ledger.run.root}"
        if dry_run:
            patches = b"".join(patch_texts(subset.suggestions, subset.verdict))
            click.echo(harmless(patches) if sys.stdout.isatty() else patches, nl=False)
        elif export:
            write_series(ledger.folder.path, ACCEPTED, subset.suggestions, subset.verdict)
        else:
            apply_subset(ledger, subset, messages(subset.suggestions, subset.verdict) if commit else None, Progress())
        done = "Would write" if dry_run else "\nWrote"
        click.echo(plain(f"{done} {what} to {where}, {coverage_text(subset.verdict)}.").plain, err=dry_run)
        if not dry_run and not export:
            click.echo(plain(after_applying(ledger)).plain)


def _chosen(ledger: Ledger, takes_all: bool) -> list[Item]:
    if not ledger.run.seconds:
        raise InputError(f"The run in {ledger.folder.path} has not ended.", "Run the same `ck-advisor advise` again.")
    accepted, offered = ledger.decided(Decision.ACCEPTED), Deciding(ledger).offered()
    if offered and not takes_all and not accepted and not ledger.decided(Decision.APPLIED):
        fix = f"Accept some in `ck-advisor review {ledger.folder.quoted}`, or give --all."
        raise InputError("No suggestion is accepted.", fix)
    return sorted(accepted + offered if takes_all else accepted, key=lambda item: item.place)


def _verified(ledger: Ledger, items: list[Item], settings: ReviewSettings, timed: bool, shows: bool) -> Subset:
    try:
        with working(settings.jobs) as (executor, progress):
            subset = verify_subset(ledger, items, settings, executor, progress, timed)
    except Stopped as error:
        raise InputError("The budget ended before they were verified.", "Give a larger --budget.") from error
    except Refusal as refusal:
        click.echo(plain(f"{refusal.kind}: {refusal.reason}\nNothing was written.").plain)
        sys.exit(1)
    if shows:
        show_verdict(progress.out, subset.verdict)
    return subset
