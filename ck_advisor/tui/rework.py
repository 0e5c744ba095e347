"""The keys that make new candidates: edit, ask the model, propose."""

import contextlib
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from ck_advisor.compiler.executor import Executor, until
from ck_advisor.errors import InputError
from ck_advisor.events import Emit
from ck_advisor.store.review_records import Added
from ck_advisor.tui.dialogs import Question
from ck_advisor.tui.editor import Draft
from ck_advisor.tui.shell import Shell
from ck_advisor.verify.candidate import Judged

if TYPE_CHECKING:
    from ck_advisor.review.rework import Reworking


def _selected_candidate(app: Shell) -> tuple[Judged, int | None] | None:
    board = app.board
    if board.view is board.suggestions and (item := board.suggestions.selected):
        return item.suggestion, item.place
    if board.view is board.refused and (refused := board.refused.selected):
        return refused.judged, refused.place
    return None


def edit(app: Shell) -> None:
    if not (selected := _selected_candidate(app)) or not app.is_free():
        return
    judged, place = selected
    with app.telling_errors():
        draft = Draft(app.ledger.folder.path / "edits" / judged.candidate.id, app.ledger.change_at(*selected))
        with contextlib.nullcontext() if app.is_headless else _suspended(app):
            contents = draft.edit()
        if contents is None:
            app.status.say("Nothing was changed.")
        else:
            _rework(app, "Verifying your edit", place, lambda task: task.edit(judged, contents), draft.discard)


@contextlib.contextmanager
def _suspended(app: Shell) -> Iterator[None]:
    """Textual takes the terminal back only if its own block ends without an error."""
    failure = None
    with app.suspend():
        try:
            yield
        except (InputError, OSError) as error:
            failure = error
    if failure:
        raise failure


def ask(app: Shell) -> None:
    if not (selected := _selected_candidate(app)) or not app.is_free():
        return
    if not app.settings.model.name:
        app.status.say("No model is named. Start the review with --model NAME.")
        return
    judged, place = selected

    def send(hint: str | None) -> None:
        if hint is not None:
            _rework(app, "Asking the model", place, lambda task: task.ask_again(judged, hint))

    app.push_screen(Question(), send)


def propose(app: Shell) -> None:
    if (hotspot := app.board.hotspots.selected) and app.is_free():
        _rework(app, "Looking for rewrites", None, lambda task: task.propose(hotspot))


def _rework(
    app: Shell,
    step: str,
    place: int | None,
    do: Callable[["Reworking"], None],
    after: Callable[[], None] = lambda: None,
) -> None:
    def work(executor: Executor, emit: Emit) -> list[Added]:
        from ck_advisor.review.rework import Reworking  # slow: not at the start

        with until(executor, time.monotonic() + app.settings.budget) as limited:
            do(task := Reworking(app.ledger, place, app.settings, limited, emit))
        return task.made

    def show(made: list[Added]) -> None:
        board, last = app.board, made[-1].suggestion
        items = [item for added in made if (item := app.ledger.note(added))]
        after()
        if items:
            board.suggestions.selected, board.suggestions.filter = items[-1], ""
            app.status.say(f"#{items[-1].name} has passed: {items[-1].suggestion.verdict.reason}")
        else:
            board.refused.selected, board.refused.filter = app.ledger.turned_down[-1], ""
            app.status.say(f"Turned down as {last.verdict.verdict}. Press e to mend it, or 1 to go back.")
        board.redraw(board.suggestions if items else board.refused)

    app.start(step, work, show)
