"""Finishing: verify what is accepted, and then export or apply it."""

from collections.abc import Iterator
from functools import partial

from rich.text import Text

from ck_advisor.compiler.executor import Executor
from ck_advisor.events import Emit
from ck_advisor.figures import counted
from ck_advisor.report.evidence import coverage_text, verdict_lines
from ck_advisor.report.patch_files import ACCEPTED, messages, write_series
from ck_advisor.report.terminal import verdict_word
from ck_advisor.review.apply import Subset, after_applying, apply_subset
from ck_advisor.review.ledger import names
from ck_advisor.store.review_records import Decision
from ck_advisor.tui.dialogs import Choice
from ck_advisor.tui.lines import Line, fields, prose
from ck_advisor.tui.shell import Shell


def finish(app: Shell) -> None:
    items = app.ledger.decided(Decision.ACCEPTED)

    def work(executor: Executor, emit: Emit) -> Subset:
        from ck_advisor.review.subset import verify_subset  # slow: not at the start

        return verify_subset(app.ledger, items, app.settings, executor, emit)

    if not app.is_free():
        return
    if items:
        app.start(f"Verifying {counted(len(items), 'suggestion')} together", work, partial(_offer, app))
    else:
        app.status.say("Nothing is accepted yet. Press a to accept one, or A for all.")


def _offer(app: Shell, subset: Subset) -> None:
    if list(subset.items) != app.ledger.decided(Decision.ACCEPTED):
        app.status.say("You have decided otherwise meanwhile. Press f to verify what is accepted now.")
        return

    def chosen(key: str | None) -> None:
        if key == "x":
            _export(app, subset)
        elif key:
            page = partial(_files_page, subset, app.ledger.run.root, key == "c")
            confirm = Choice("Apply?", page, {"y": "Yes, write them"})
            app.push_screen(confirm, lambda sure: _apply(app, subset, key == "c") if sure else _offer(app, subset))

    choices = {"x": "Export patches", "a": "Apply", "c": "Apply and commit"}
    app.push_screen(Choice("Verified as a whole", partial(_subset_page, subset), choices), chosen)


def _export(app: Shell, subset: Subset) -> None:
    with app.telling_errors():
        folder = app.ledger.folder.path
        write_series(folder, ACCEPTED, subset.suggestions, subset.verdict)
        _achieved(app, f"Wrote {counted(len(subset.items), 'patch', 'patches')} to {folder / ACCEPTED}", subset)


def _apply(app: Shell, subset: Subset, commits: bool) -> None:
    def applied(_: None) -> None:
        app.deciding.forget()
        _achieved(app, f"Applied {counted(len(subset.items), 'suggestion')}", subset)
        app.results.append(after_applying(app.ledger))

    texts = messages(subset.suggestions, subset.verdict) if commits else None
    app.start("Applying", lambda _, emit: apply_subset(app.ledger, subset, texts, emit), applied)


def _achieved(app: Shell, what: str, subset: Subset) -> None:
    app.results.append(f"{what}, {coverage_text(subset.verdict)}.")
    app.changed(app.results[-1])


def _subset_page(subset: Subset, width: int) -> Iterator[Line]:
    yield Text.assemble(verdict_word(subset.verdict.verdict), f": {counted(len(subset.items), 'suggestion')} together")
    yield from fields([("Taken", names(subset.items)), *verdict_lines(subset.verdict)], width)


def _files_page(subset: Subset, root: str, commits: bool, width: int) -> Iterator[Line]:
    made = f", and makes {counted(len(subset.items), 'commit')}" if commits else ""
    yield from prose(f"This writes {counted(len(subset.change.files), 'file')} under {root}{made}:", width)
    for path in subset.change.paths:
        yield from prose(f"  {path}", width)
