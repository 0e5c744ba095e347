"""The screen of a review, with the task that runs behind it and the errors that come of that."""

import contextlib
import time
from collections.abc import Callable, Iterator
from typing import Any

from textual.app import App, ComposeResult

from ck_advisor.errors import InputError, Stopped
from ck_advisor.events import Notice, Ranked, Step
from ck_advisor.figures import counted
from ck_advisor.review.decisions import Deciding
from ck_advisor.review.ledger import Ledger
from ck_advisor.settings import ReviewSettings
from ck_advisor.store.records import Run
from ck_advisor.tui.background import Ended, Heard, Task, Work
from ck_advisor.tui.bars import Bar, Status
from ck_advisor.tui.board import Board
from ck_advisor.tui.dialogs import Choice, text_page
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.verdict import Refusal

_NOT_ENDED = "The run has not ended. The same `ck-advisor advise` command goes on from where it stopped."


class Shell(App[None]):
    """`live` is a run to watch. `failure` is what ended the session, and `results` are worth saying after it."""

    CSS_PATH = "review.tcss"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, ledger: Ledger, settings: ReviewSettings, live: Work | None = None) -> None:
        super().__init__()
        self.ledger, self.settings, self._live = ledger, settings, live
        self.deciding = Deciding(ledger)
        self.board, self.status, self.key_bar = Board(ledger), Status(), Bar("keys")
        self.failure: Exception | None = None
        self.results: list[str] = []

    @property
    def background(self) -> Task | None:
        return self.status.background

    def compose(self) -> ComposeResult:
        yield from (self.board, self.status, self.key_bar)

    def on_mount(self) -> None:
        self.board.listing.focus()
        if self._live:
            self.start("Starting", self._live, self._run_ended)
        elif not self.ledger.run.seconds:
            self.status.say(_NOT_ENDED)
        elif not self.ledger.places:
            self.status.say("The run offered nothing. Press 2 for the hotspots, or 3 for what was turned down.")

    def is_free(self) -> bool:
        if self.background:
            self.status.say("Wait for what is running, or press c to cancel it.")
        elif not self.ledger.run.seconds:
            self.status.say(_NOT_ENDED)
        return not self.background and bool(self.ledger.run.seconds)

    def start(self, step: str, work: Work, then: Callable[[Any], None]) -> None:
        self.status.background = Task(step, work, then, self.settings.jobs, self.post_message)
        self.status.say("")

    def on_heard(self, message: Heard) -> None:
        event, task = message.event, self.background
        if isinstance(event, Step) and task:
            task.step = event.text
            task.ends = task.ends if event.seconds_left is None else time.monotonic() + event.seconds_left
        elif isinstance(event, Notice):
            self.status.say(event.text)
        elif isinstance(event, Ranked):
            self.ledger.run.hotspots = event.hotspots
            self.board.redraw()
        elif isinstance(event, Judged):
            self.ledger.hear(event)
            self.board.redraw()

    def _run_ended(self, run: Run) -> None:
        self.ledger.load(run)
        self.status.say(f"The run has ended with {counted(len(run.suggestions), 'suggestion')}.")

    def on_ended(self, message: Ended) -> None:
        task, self.status.background = self.background, None
        assert task is not None
        error, was_live, self._live = message.error, self._live is not None, None
        self.status.say("")
        if isinstance(error, Stopped):
            self.status.say(
                _NOT_ENDED if was_live else "Cancelled." if task.was_cancelled else "The --budget ended it."
            )
        elif error and (was_live or not isinstance(error, InputError | Refusal | OSError)):
            # Textual's own report of a crash would print every local variable, the model's key among them.
            self.failure = error
            self.exit()
        else:
            with self.telling_errors():
                if error:
                    raise error
                task.then(message.result)
        self.board.redraw()

    @contextlib.contextmanager
    def telling_errors(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.push_screen(Choice(f"Refused as {refusal.kind}", text_page(refusal.reason)))
        except (InputError, OSError) as error:
            self.push_screen(Choice("That did not work", text_page(str(error))))

    def changed(self, what: str) -> None:
        self.status.say(what)
        self.board.redraw()
