"""The review session: its keys, and what each sets going."""

import contextlib
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, ClassVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Footer, Input, Static

from ck_advisor.compiler.executor import Executor
from ck_advisor.errors import InputError, Stopped
from ck_advisor.report.evidence import coverage_text
from ck_advisor.report.figures import clock, counted
from ck_advisor.report.patch_files import ACCEPTED, messages, write_series
from ck_advisor.settings import ReviewSettings
from ck_advisor.store.records import Judged, Run
from ck_advisor.store.review_records import Added, Decision
from ck_advisor.tui.background import Ended, Heard, Task, Work
from ck_advisor.tui.board import Board
from ck_advisor.tui.dialogs import Choice, Question, keys_page, text_page
from ck_advisor.tui.editor import Draft
from ck_advisor.tui.finish import files_page, subset_page
from ck_advisor.tui.lines import fitted
from ck_advisor.verify.verdict import Refusal
from ck_advisor.workflows.events import Emit, Notice, Ranked, Step
from ck_advisor.workflows.review.applying import apply_subset
from ck_advisor.workflows.review.deciding import Deciding
from ck_advisor.workflows.review.finishing import Subset, verify_subset
from ck_advisor.workflows.review.ledger import Ledger
from ck_advisor.workflows.review.reworking import Reworking, shown_change

_SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"
_SECONDS_TO_READ = 4
_NOT_ENDED = "The run has not ended. The same `ck-advisor advise` command goes on from where it stopped."


class ReviewApp(App[None]):
    """`live` is a run to watch. `failure` is what ended the session, and `results` are worth saying after it."""

    CSS_PATH = "review.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "accept", "Accept"),
        Binding("r", "reject", "Reject"),
        Binding("u", "undo", "Undo"),
        Binding("p", "propose", "Propose for this one"),
        Binding("s", "sort", "Sort"),
        Binding("e", "edit", "Edit"),
        Binding("m", "ask", "Model"),
        Binding("slash", "filter", "Filter"),
        Binding("f", "finish", "Finish"),
        Binding("question_mark", "keys", "Keys"),
        Binding("q", "leave", "Quit"),
        Binding("ctrl+c,ctrl+q", "leave", show=False),
        Binding("A", "accept_all", show=False),
        Binding("S", "reverse", show=False),
        Binding("c", "cancel", show=False),
        Binding("v", "switch_diff", show=False),
        Binding("escape", "clear_filter", show=False),
        Binding("left,h", "turn_page(-1)", show=False),
        Binding("right,l", "turn_page(1)", show=False),
        Binding("space", "scroll_page(1)", show=False),
        Binding("b", "scroll_page(-1)", show=False),
        *(Binding(str(number + 1), f"view({number})", show=False) for number in range(3)),
    ]

    def __init__(self, ledger: Ledger, settings: ReviewSettings, live: Work | None = None) -> None:
        super().__init__()
        self.ledger, self._settings, self._live = ledger, settings, live
        self._deciding = Deciding(ledger)
        self.board, self._status = Board(ledger), Static(id="status")
        self._filter = Input(placeholder="words to filter by", compact=True, id="filter", select_on_focus=False)
        self._said, self._said_at = "", 0.0
        self.background: Task | None = None
        self.failure: Exception | None = None
        self.results: list[str] = []

    def compose(self) -> ComposeResult:
        yield from (self.board, self._status, self._filter, Footer(compact=True))

    def on_mount(self) -> None:
        self.board.listing.focus()
        self.set_interval(0.2, lambda: self._show_status() if self.background else None)
        if self._live:
            self.background = Task("Starting", self._live, self._run_ended, self._settings.jobs, self.post_message)
        elif not self.ledger.run.seconds:
            self._say(_NOT_ENDED)
        elif not self.ledger.places:
            self._say("The run offered nothing. Press 2 for the hotspots, or 3 for what was turned down.")

    def on_resize(self) -> None:
        self._show_status()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        board = self.board
        if action in ("accept", "accept_all", "reject", "undo"):
            return board.view is board.suggestions
        if action in ("edit", "ask", "finish"):
            return board.view is not board.hotspots
        return action != "propose" or board.view is board.hotspots

    # Looking around

    def action_view(self, number: int) -> None:
        self.board.redraw(self.board.views[number])

    def action_turn_page(self, by: int) -> None:
        self.board.turn_page(by)

    def action_scroll_page(self, by: int) -> None:
        page = self.board.page
        page.scroll_relative(y=by * max(page.size.height - 2, 1), animate=False, immediate=True)

    def action_switch_diff(self) -> None:
        self.board.switch_diff()

    def action_sort(self) -> None:
        columns = self.board.listing.columns
        order = self.board.view.order
        self.board.listing.sort_by(columns[(columns.index(order) + 1) % len(columns) if order in columns else 0])

    def action_reverse(self) -> None:
        self.board.listing.sort_by(self.board.view.order)

    def action_keys(self) -> None:
        self.push_screen(Choice("Keys", keys_page))

    def action_filter(self) -> None:
        self._filter.value, self._filter.display, self._status.display = self.board.view.filter, True, False
        self._filter.focus()

    def on_input_changed(self, event: Input.Changed) -> None:
        self.board.view.filter = event.value
        self.board.redraw()

    def on_input_submitted(self) -> None:
        self._filter.display, self._status.display = False, True
        self.board.listing.focus()

    def action_clear_filter(self) -> None:
        self.board.view.filter = ""
        self.on_input_submitted()
        self.board.redraw()

    # Deciding

    def action_accept(self) -> None:
        self._decide(self._deciding.accept)

    def action_reject(self) -> None:
        self._decide(self._deciding.reject)

    def _decide(self, how: Callable[[Any], str]) -> None:
        if item := self.board.suggestions.selected:
            with self._telling_errors():
                self._changed(how(item))
                if self.board.suggestions.selected is item:
                    self.board.listing.action_move(1)

    def action_accept_all(self) -> None:
        with self._telling_errors():
            self._changed(self._deciding.accept_all())

    def action_undo(self) -> None:
        with self._telling_errors():
            self._changed(self._deciding.undo())

    # Reworking

    def _selected_candidate(self) -> tuple[Judged, int | None] | None:
        board = self.board
        if board.view is board.suggestions and (item := board.suggestions.selected):
            return item.suggestion, item.place
        if board.view is board.refused and (refused := board.refused.selected):
            return refused.judged, refused.place
        return None

    def action_edit(self) -> None:
        if not (selected := self._selected_candidate()) or not self._is_free():
            return
        judged, place = selected
        with self._telling_errors():
            draft = Draft(self.ledger.folder.path / "edits" / judged.candidate.id, shown_change(self.ledger, *selected))
            with contextlib.nullcontext() if self.is_headless else self._suspended():
                contents = draft.edit()
            if contents is None:
                self._say("Nothing was changed.")
            else:
                self._rework("Verifying your edit", place, lambda task: task.edit(judged, contents), draft.discard)

    @contextlib.contextmanager
    def _suspended(self) -> Iterator[None]:
        """Textual takes the terminal back only if its own block ends without an error."""
        failure = None
        with self.suspend():
            try:
                yield
            except (InputError, OSError) as error:
                failure = error
        if failure:
            raise failure

    def action_ask(self) -> None:
        if not (selected := self._selected_candidate()) or not self._is_free():
            return
        if not self._settings.model.name:
            self._say("No model is named. Start the review with --model NAME.")
            return
        judged, place = selected

        def ask(hint: str | None) -> None:
            if hint is not None:
                self._rework("Asking the model", place, lambda task: task.ask_again(judged, hint))

        self.push_screen(Question("Another try", "What should the model do differently? Enter sends it."), ask)

    def action_propose(self) -> None:
        if (hotspot := self.board.hotspots.selected) and self._is_free():
            self._rework("Looking for rewrites", None, lambda task: task.propose(hotspot))

    def _rework(
        self, step: str, place: int | None, do: Callable[[Reworking], None], after: Callable[[], None] = lambda: None
    ) -> None:
        def work(executor: Executor, emit: Emit) -> list[Added]:
            do(task := Reworking(self.ledger, place, self._settings, executor, emit))
            return task.made

        def show(made: list[Added]) -> None:
            board, last = self.board, made[-1].suggestion
            items = [item for added in made if (item := self.ledger.note(added))]
            after()
            if items:
                board.suggestions.selected, board.suggestions.filter = items[-1], ""
                self._say(f"#{items[-1].name} has passed: {items[-1].suggestion.verdict.reason}")
            else:
                board.refused.selected, board.refused.filter = self.ledger.turned_down[-1], ""
                self._say(f"Turned down as {last.verdict.verdict}. Press e to mend it, or 1 to go back.")
            board.redraw(board.suggestions if items else board.refused)

        self._start(step, work, show)

    # Finishing

    def action_finish(self) -> None:
        if not self._is_free():
            return
        if items := self.ledger.decided(Decision.ACCEPTED):
            step = f"Verifying {counted(len(items), 'suggestion')} together"
            self._start(step, partial(verify_subset, self.ledger, items, self._settings), self._offer)
        else:
            self._say("Nothing is accepted yet. Press a to accept one, or A for all.")

    def _offer(self, subset: Subset) -> None:
        if list(subset.items) != self.ledger.decided(Decision.ACCEPTED):
            self._say("You have decided otherwise meanwhile. Press f to verify what is accepted now.")
            return

        def chosen(key: str | None) -> None:
            if key == "x":
                self._export(subset)
            elif key:
                page = partial(files_page, subset, self.ledger.run.root, key == "c")
                confirm = Choice("Apply?", page, {"y": "Yes, write them"})
                self.push_screen(confirm, lambda sure: self._apply(subset, key == "c") if sure else self._offer(subset))

        choices = {"x": "Export patches", "a": "Apply", "c": "Apply and commit"}
        self.push_screen(Choice("Verified as a whole", partial(subset_page, subset), choices), chosen)

    def _export(self, subset: Subset) -> None:
        with self._telling_errors():
            folder = self.ledger.folder.path
            write_series(folder, ACCEPTED, subset.suggestions, subset.verdict)
            self._achieved(f"Wrote {counted(len(subset.items), 'patch', 'patches')} to {folder / ACCEPTED}", subset)

    def _apply(self, subset: Subset, commits: bool) -> None:
        def applied(_: None) -> None:
            self._deciding.forget()
            self._achieved(f"Applied {counted(len(subset.items), 'suggestion')}", subset)

        texts = messages(subset.suggestions, subset.verdict) if commits else None
        self._start("Applying", lambda _, emit: apply_subset(self.ledger, subset, texts, emit), applied)

    def _achieved(self, what: str, subset: Subset) -> None:
        self.results.append(f"{what}, {coverage_text(subset.verdict)}.")
        self._changed(self.results[-1])

    def action_leave(self) -> None:
        if not self.background:
            self.exit()
            return
        page = text_page("Compiles are running. Your decisions are saved, and finished compiles are cached.")
        self.push_screen(Choice("Quit?", page, {"y": "Yes, stop them"}), lambda sure: self.exit() if sure else None)

    # The background

    def action_cancel(self) -> None:
        if self.background:
            self.background.cancel()

    def _is_free(self) -> bool:
        if self.background:
            self._say("Wait for what is running, or press c to cancel it.")
        elif not self.ledger.run.seconds:
            self._say(_NOT_ENDED)
        return not self.background and bool(self.ledger.run.seconds)

    def _start(self, step: str, work: Work, then: Callable[[Any], None]) -> None:
        self.background = Task(step, work, then, self._settings.jobs, self.post_message)
        self._say("")

    def on_heard(self, message: Heard) -> None:
        event, task = message.event, self.background
        if isinstance(event, Step) and task:
            task.step = event.text
            task.ends = task.ends if event.seconds_left is None else time.monotonic() + event.seconds_left
        elif isinstance(event, Notice):
            self._say(event.text)
        elif isinstance(event, Ranked):
            self.ledger.run.hotspots = event.hotspots
            self.board.redraw()
        elif isinstance(event, Judged):
            self.ledger.hear(event)
            self.board.redraw()

    def _run_ended(self, run: Run) -> None:
        self.ledger.load(run)
        self._say(f"The run has ended with {counted(len(run.suggestions), 'suggestion')}.")

    def on_ended(self, message: Ended) -> None:
        task, self.background = self.background, None
        assert task is not None
        error, was_live, self._live = message.error, self._live is not None, None
        self._say("")
        if isinstance(error, Stopped):
            self._say(_NOT_ENDED if was_live else "Cancelled." if task.was_cancelled else "The --budget ended it.")
        elif error and (was_live or not isinstance(error, InputError | Refusal | OSError)):
            # Textual's own report of a crash would print every local variable, the model's key among them.
            self.failure = error
            self.exit()
        else:
            with self._telling_errors():
                if error:
                    raise error
                task.then(message.result)
        self.board.redraw()

    @contextlib.contextmanager
    def _telling_errors(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.push_screen(Choice(f"Refused as {refusal.kind}", text_page(refusal.reason)))
        except (InputError, OSError) as error:
            self.push_screen(Choice("That did not work", text_page(str(error))))

    def _changed(self, what: str) -> None:
        self._say(what)
        self.board.redraw()

    def _say(self, text: str) -> None:
        self._said, self._said_at = text, time.monotonic()
        self._show_status()

    def _show_status(self) -> None:
        now, task, room = time.monotonic(), self.background, self.size.width - 2
        if not task:
            self._status.update(Text(fitted(self._said, 2 * room).plain.rstrip()))
            return
        left = f", about {clock(task.ends - now)} left" if task.ends > now else ""
        start = f"{_SPINNER[int(now * 5) % len(_SPINNER)]} {clock(now - task.started)}{left}  "
        text = self._said if self._said and now - self._said_at < _SECONDS_TO_READ else task.step
        end = "  cancelling" if task.was_cancelled else "  c cancels"
        self._status.update(Text.assemble(start, fitted(text, max(room - len(start + end), 1)), (end, "dim")))
