"""Writes a verified subset to the tree, under a journal, so that a call that was killed can be completed."""

from collections.abc import Sequence
from dataclasses import dataclass

from ck_advisor.edits.commits import Repository
from ck_advisor.edits.snapshot import Change, Conflict, Snapshot
from ck_advisor.edits.writing import write_change
from ck_advisor.errors import InputError
from ck_advisor.events import Emit, Notice
from ck_advisor.review.ledger import Item, Ledger
from ck_advisor.store.review_records import Decision, Journal
from ck_advisor.verify.candidate import Suggestion
from ck_advisor.verify.verdict import Verdict


@dataclass(frozen=True)
class Subset:
    """It has passed. Its `suggestions` are its items', as they apply without the others; `change` is all of them."""

    items: Sequence[Item]
    suggestions: Sequence[Suggestion]
    change: Change
    verdict: Verdict


def apply_subset(ledger: Ledger, subset: Subset, messages: Sequence[str] | None, emit: Emit) -> None:
    """With `messages`, each suggestion becomes a commit."""
    root, change, commits = ledger.run.root, subset.change, None
    ledger.require_unchanged(change.paths)  # verifying took a while
    if messages is not None:
        repository = Repository(root)
        repository.require_ready(change.paths)
        commits = repository.prepare(list(zip(messages, (each.change for each in subset.suggestions), strict=True)))
    journal = Journal(root, tuple(item.id for item in subset.items), change, commits)
    ledger.folder.open_journal(journal)
    complete(ledger, journal, emit)


def complete(ledger: Ledger, journal: Journal, emit: Emit) -> None:
    tree = Snapshot(journal.root)
    try:
        write_change(journal.root, journal.change)
    except BaseException as error:
        is_untouched = all(tree.read(file.path) != file.result for file in journal.change.files)
        if is_untouched:
            ledger.folder.close_journal()
        if isinstance(error, Conflict):
            fix = "Nothing was applied." if is_untouched else "An `apply` was cut short, and it cannot be completed."
            raise InputError(f"{error}.", f"{fix} Restore that file, and run the command again.") from error
        raise
    if commits := journal.commits:
        repository = Repository(journal.root)
        try:
            has_moved = repository.move_branch(commits)
        except InputError as error:
            write_change(journal.root, journal.change.undone)
            ledger.folder.close_journal()
            raise InputError(error.cause, f"Nothing was applied. {error.fix}") from error
        if has_moved:
            repository.refresh_index(journal.change.paths)
        else:
            made = f"{commits.old[:12]}..{commits.new[:12]}"
            emit(Notice(f"The files are written, but the branch has moved, so the commits {made} are not on it."))
    ledger.decide(dict.fromkeys(journal.candidates, Decision.APPLIED))
    ledger.folder.close_journal()


def after_applying(ledger: Ledger) -> str:
    return f"Now build, and run your tests. `ck-advisor apply {ledger.folder.quoted} --undo` takes the change back."


def take_back(ledger: Ledger) -> Change:
    """Gives what was written. Commits stay, and the ledger sees for itself that nothing is applied any more."""
    applied = ledger.applied()
    change = applied.files.change_to(applied.base.files)
    try:
        write_change(ledger.run.root, change)
    except Conflict as error:
        fix = "Nothing was taken back, so that your edits stay. Revert the change with your version control."
        raise InputError(f"{error}.", fix) from error
    return change
