"""The one-line bars: the header, and rows of tabs."""

from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.message import Message
from textual.widgets import Static

from ck_advisor.report.figures import duration
from ck_advisor.store.review_records import Decision
from ck_advisor.verify.timing import describe
from ck_advisor.workflows.review.gain import estimated_ratio, saved_instantiations
from ck_advisor.workflows.review.ledger import Ledger


def header(ledger: Ledger) -> Text:
    """The compile's time, and what the accepted suggestions make of it."""
    run, taken = ledger.run, ledger.decided(Decision.ACCEPTED, Decision.APPLIED)
    count = (f"{len(taken)} of {len(ledger.places)} accepted", "bold")
    if (measured := ledger.measured(taken)) and (time := measured.time):
        change = f"{duration(time.seconds_before * 1e6)} → {duration(time.seconds_after * 1e6)}"
        return Text.assemble(count, f" │ compile {change}, ", (describe(time), "bold"), ", measured")
    whole = run.stack or run.unproven_stack
    if not whole or not whole.time:
        templates = f" │ templates take {duration(sum(each.self_us for each in run.hotspots))}" * bool(run.hotspots)
        saved = f"; {saved_instantiations(taken):,} fewer instantiations, estimate" * bool(taken)
        return Text.assemble(count, templates, saved)
    before, ratio = whole.time.seconds_before * 1e6, estimated_ratio(ledger, taken)
    if not taken or ratio is None:
        return Text.assemble(count, f" │ compile {duration(before)}; with all, {describe(whole.time)}")
    change = f" │ compile {duration(before)} → about {duration(before * ratio)}, "
    return Text.assemble(count, change, (f"×{ratio:.2f}", "bold"), ", estimate")


class Tabs(Static):
    """The chosen one is in brackets."""

    class Chosen(Message):
        def __init__(self, tabs: "Tabs", index: int) -> None:
            super().__init__()
            self.tabs, self.index = tabs, index

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._ends: list[int] = []

    def show(self, titles: Sequence[str], chosen: int, remark: Text | None = None) -> None:
        line, self._ends = Text(), []
        for at, title in enumerate(titles):
            line.append(*((f"[{title}]", "bold cyan") if at == chosen else (f" {title} ", "")))
            self._ends.append(len(line.append(" ")))
        self.update(line + (remark or ""), layout=False)

    def on_click(self, event: events.Click) -> None:
        x = event.get_content_offset_capture(self).x
        if (index := next((at for at, end in enumerate(self._ends) if x < end), None)) is not None:
            self.post_message(self.Chosen(self, index))
