"""The one-line bars: the header, tabs and keys, and the status."""

import time
from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.message import Message
from textual.widgets import Static

from ck_advisor.figures import clock, duration
from ck_advisor.review.gain import estimated_ratio, saved_instantiations
from ck_advisor.review.ledger import Ledger
from ck_advisor.store.review_records import Decision
from ck_advisor.tui.background import Task
from ck_advisor.tui.lines import fitted, prose
from ck_advisor.verify.timing import describe

_SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"
_SECONDS_TO_READ = 4


def header(ledger: Ledger) -> Text:
    """The compile's time, and what the accepted suggestions make of it."""
    run, taken = ledger.run, ledger.decided(Decision.ACCEPTED, Decision.APPLIED)
    count = (f"{len(taken)} of {len(ledger.places)} accepted", "bold")
    if (measured := ledger.measured(taken)) and (timing := measured.time):
        change = f"{duration(timing.seconds_before * 1e6)} → {duration(timing.seconds_after * 1e6)}"
        return Text.assemble(count, f" │ compile {change}, ", (describe(timing), "bold"), ", measured")
    whole = run.stack or run.unproven_stack
    if not whole or not whole.time:
        templates = f" │ templates take {duration(sum(each.self_us for each in run.hotspots))}" if run.hotspots else ""
        saved = f"; {saved_instantiations(taken):,} fewer instantiations, estimate" if taken else ""
        return Text.assemble(count, templates, saved)
    before, ratio = whole.time.seconds_before * 1e6, estimated_ratio(ledger, taken)
    if not taken or ratio is None:
        return Text.assemble(count, f" │ compile {duration(before)}; with all, {describe(whole.time)}")
    change = f" │ compile {duration(before)} → about {duration(before * ratio)}, "
    return Text.assemble(count, change, (f"×{ratio:.2f}", "bold"), ", estimate")


class Bar(Static):
    """A row of labels to click. Textual's footer and tabs mount a widget for each, which is slow to change."""

    class Chosen(Message):
        def __init__(self, bar: "Bar", index: int) -> None:
            super().__init__()
            self.bar, self.index = bar, index

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._ends: list[int] = []

    def show(self, labels: Sequence[Text], remark: Text | None = None) -> None:
        line, self._ends = Text(), []
        for label in labels:
            self._ends.append(len(line.append(label).append(" ")))
        self.update(line + (remark or ""), layout=False)

    def show_tabs(self, titles: Sequence[str], chosen: int, remark: Text | None = None) -> None:
        self.show(
            [Text(f"[{t}]", "bold cyan") if at == chosen else Text(f" {t} ") for at, t in enumerate(titles)], remark
        )

    def on_click(self, event: events.Click) -> None:
        x = event.get_content_offset_capture(self).x
        if (index := next((at for at, end in enumerate(self._ends) if x < end), None)) is not None:
            self.post_message(self.Chosen(self, index))


class Status(Static):
    """The last thing said, or the progress of `background`."""

    def __init__(self) -> None:
        super().__init__()
        self.background: Task | None = None
        self._said, self._said_at = "", 0.0

    def on_mount(self) -> None:
        self.set_interval(0.2, lambda: self._show() if self.background else None)

    def on_resize(self) -> None:
        self._show()

    def say(self, text: str) -> None:
        self._said, self._said_at = text, time.monotonic()
        self._show()

    def _show(self) -> None:
        room = self.size.width
        lines = [self._progress(self.background, room)] if self.background else prose(self._said, room)[:2]
        self.styles.height = len(lines)
        self.update(Text("\n").join(lines), layout=False)

    def _progress(self, task: Task, room: int) -> Text:
        now = time.monotonic()
        left = f", up to {clock(task.ends - now)} left" if task.ends > now else ""
        start = f"{_SPINNER[int(now * 5) % len(_SPINNER)]} {clock(now - task.started)}{left}  "
        text = self._said if self._said and now - self._said_at < _SECONDS_TO_READ else task.step
        end = "  cancelling" if task.was_cancelled else "  c cancels"
        return Text.assemble(start, fitted(text, max(room - len(start + end), 1)), (end, "dim"))
