"""The four lists: their columns, their rows, and the pages about a row."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from ck_advisor.figures import duration, file_and_line, share
from ck_advisor.report.cost_tables import cause_note, cause_text
from ck_advisor.report.terminal import verdict_word
from ck_advisor.review.gain import saved_instantiations
from ck_advisor.review.ledger import Item, Ledger, Proof, TurnedDown, names
from ck_advisor.store.review_records import Decision
from ck_advisor.traces.ranking import Hotspot
from ck_advisor.traces.tables import Cause
from ck_advisor.tui import pages
from ck_advisor.tui.lines import Page, clipped, fitted, fitted_name
from ck_advisor.verify.candidate import Judged

Row = TypeVar("Row")
_DECISION_STYLES = {Decision.ACCEPTED: "bold green", Decision.APPLIED: "bold cyan", Decision.REJECTED: "red"}
_PROOFS = {
    Proof.UNPROVEN: "Not offered: its gain is within the noise, or a part of it has no probe.",
    Proof.CHECKING: "It does less work. The other checks come with the whole stack, at the end of the run.",
    Proof.SCREENED: "Checked on one pass, and not timed. Finishing checks and times it with the others.",
}


@dataclass(frozen=True)
class Column(Generic[Row]):
    """It takes `grows` shares of the spare width, and is left out of a list narrower than `needs_room`.

    It sorts by `rank`, the greatest first, or else by its text.
    """

    title: str
    width: int
    text: Callable[[Row], str]
    rank: Callable[[Row], Any] | None = None
    style: Callable[[Row], str] = lambda _: ""
    grows: int = 0
    is_number: bool = False
    fit: Callable[[str, int], str] = fitted
    needs_room: int = 0


class View(ABC, Generic[Row]):
    """The last of its pages stands beside the list where there is room."""

    title: str

    def __init__(self, ledger: Ledger, columns: Sequence[Column[Row]], order: int) -> None:
        self.ledger, self.columns = ledger, columns
        self.filter = ""
        self.selected: Row | None = None
        self.order, self._is_reversed = columns[order], False

    @abstractmethod
    def rows(self) -> Sequence[Row]: ...

    @abstractmethod
    def identity(self, row: Row) -> Hashable: ...

    @abstractmethod
    def words(self, row: Row) -> str:
        """What the filter searches."""

    @abstractmethod
    def pages(self, row: Row, side_by_side: bool) -> dict[str, Page]: ...

    def when_empty(self) -> str:
        if self.filter:
            return "Nothing matches the filter. Escape clears it."
        return "None." if self.ledger.run.seconds else "None so far."

    def sort_by(self, column: Column[Row]) -> None:
        self._is_reversed = column is self.order and not self._is_reversed
        self.order = column

    def title_of(self, column: Column[Row]) -> str:
        arrow = "↓" if self._falls else "↑"
        return column.title + arrow if column is self.order else column.title

    @property
    def _falls(self) -> bool:
        return (self.order.rank is not None) != self._is_reversed

    def shown_rows(self) -> list[Row]:
        rows = self.rows()
        for word in self.filter.lower().split():
            rows = [row for row in rows if word in self.words(row).lower()]
        return sorted(rows, key=self.order.rank or self.order.text, reverse=self._falls)


def _figure(
    title: str, width: int, value: Callable[[Row], int], show: Callable[[int], str], needs_room: int = 0
) -> Column[Row]:
    return Column(title, width, lambda row: show(value(row)), value, is_number=True, needs_room=needs_room)


def _verdict_style(judged: Judged) -> str:
    return str(verdict_word(judged.verdict.verdict).style)


def _template(judged: Judged) -> str:
    first, *others = judged.candidate.target.template.split(", ")
    return first + (f" +{len(others)}" if others else "")


def _words(judged: Judged) -> str:
    candidate, origin = judged.candidate, judged.candidate.origin
    about = candidate.target.template, origin.technique, origin.by, candidate.message.title, judged.verdict.verdict
    return " ".join([*about, *candidate.change.paths])


def _candidate_pages(ledger: Ledger, judged: Judged, remarks: Sequence[str], side_by_side: bool) -> dict[str, Page]:
    found: dict[str, Page] = {"Change": lambda width: pages.change_page(judged, remarks, width, side_by_side)}
    if reply := judged.candidate.origin.reply:
        found["Model"] = lambda width: pages.exchange_page(ledger.folder.exchange_with(reply), reply, width)
    return found


class Suggestions(View[Item]):
    title = "Suggestions"

    def __init__(self, ledger: Ledger) -> None:
        columns: list[Column[Item]] = [
            Column("Decision", 9, self._state, style=lambda row: _DECISION_STYLES.get(ledger.decision(row), "dim")),
            Column("#", 3, lambda row: row.name, lambda row: -row.place, is_number=True),
            Column("Changes", 14, lambda row: _template(row.suggestion), grows=4, fit=fitted_name),
            Column("Technique", 12, lambda row: row.suggestion.candidate.origin.technique, grows=4),
            Column("By", 5, lambda row: row.suggestion.candidate.origin.by),
            Column(
                "Verdict", 8, lambda row: row.suggestion.verdict.verdict, style=lambda r: _verdict_style(r.suggestion)
            ),
            Column("Gain", 17, self._gain, self._gain_rank),
            Column("Needs", 7, self._needs, needs_room=90),
        ]
        super().__init__(ledger, columns, order=6)

    def rows(self) -> Sequence[Item]:
        return self.ledger.items

    def identity(self, row: Item) -> Hashable:
        return row.id

    def words(self, row: Item) -> str:
        return f"{self._state(row)} {_words(row.suggestion)}"

    def pages(self, row: Item, side_by_side: bool) -> dict[str, Page]:
        stack = {Proof.OFFERED: self.ledger.run.stack, Proof.UNPROVEN: self.ledger.run.unproven_stack}.get(row.proof)
        found = _candidate_pages(self.ledger, row.suggestion, self._remarks(row), side_by_side)
        return found | {"Evidence": partial(pages.evidence_page, row.suggestion, stack)}

    def _state(self, row: Item) -> str:
        decision = self.ledger.decision(row)
        return row.proof if decision == Decision.OPEN and row.proof in (Proof.UNPROVEN, Proof.CHECKING) else decision

    def _gain(self, row: Item) -> str:
        verdict = row.suggestion.verdict
        if time := verdict.time:
            return f"×{time.ratio:.2f} ({time.low:.2f}–{time.high:.2f})"
        return "tidier" if row.suggestion.candidate.only_tidies else f"{-saved_instantiations([row]):+,} inst."

    def _gain_rank(self, row: Item) -> tuple[float, int]:
        """A time within the noise says less than the counts."""
        time = row.suggestion.verdict.time
        return 1 - time.ratio if time and time.high < 1 else 0, saved_instantiations([row])

    def _needs(self, row: Item) -> str:
        return " ".join(f"#{place + 1}" for place in row.suggestion.needs)

    def _remarks(self, row: Item) -> list[str]:
        ledger = self.ledger
        related = {
            "Builds on {}.": [ledger.places[place][0] for place in row.suggestion.needs],
            "Needed by {}.": [each for each in ledger.items if row.place in each.suggestion.needs],
            "Another way than {}: only one of them can be accepted.": [
                e for e in ledger.places[row.place] if e is not row
            ],
        }
        links = " ".join(text.format(clipped(names(items), 200)) for text, items in related.items() if items)
        return list(filter(None, [links, _PROOFS.get(row.proof)]))


class Hotspots(View[Hotspot]):
    title = "Hotspots"

    def __init__(self, ledger: Ledger) -> None:
        self._whole, self._summed = 0, list[Hotspot]()
        columns: list[Column[Hotspot]] = [
            Column("Template family", 20, lambda row: row.name, grows=3, fit=fitted_name),
            _figure("Self", 9, lambda row: row.self_us, duration),
            _figure("Share", 6, lambda row: row.self_us, lambda us: share(us, self._whole)),
            _figure("Count", 7, lambda row: row.count, "{:,}".format),
            _figure("Inclusive", 10, lambda row: row.inclusive_us, duration, needs_room=90),
            Column("Defined at", 18, self._place, grows=2, fit=partial(fitted, keeps_end=True)),
        ]
        super().__init__(ledger, columns, order=1)

    def rows(self) -> Sequence[Hotspot]:
        if self._summed is not self.ledger.run.hotspots:
            self._summed = self.ledger.run.hotspots
            self._whole = sum(each.self_us for each in self._summed)
        return self._summed

    def identity(self, row: Hotspot) -> Hashable:
        return row.name

    def words(self, row: Hotspot) -> str:
        return f"{row.name} {row.file.removeprefix(self.ledger.run.root)}"

    def pages(self, row: Hotspot, side_by_side: bool) -> dict[str, Page]:
        aimed = [item for item in self.ledger.items if item.suggestion.candidate.target.hotspot == row.name]
        remarks = [f"Lightened by {names(aimed)}."] if aimed else []
        remarks += [f"Left alone: {reason}"] if (reason := self.ledger.run.declined.get(row.name)) else []
        source = partial(pages.source_page, row.name, row.file, row.line, self.ledger.run.root)
        return {"Source": source, "Cost": partial(pages.cost_page, row, remarks)}

    def _place(self, row: Hotspot) -> str:
        """A file outside the root is in angle brackets."""
        if not (name := row.file.rpartition("/")[2]):
            return ""
        return file_and_line(name if row.file.startswith(self.ledger.run.root + "/") else f"<{name}>", row.line)


class Refused(View[TurnedDown]):
    title = "Turned down"

    def __init__(self, ledger: Ledger) -> None:
        columns: list[Column[TurnedDown]] = [
            Column("Verdict", 8, lambda row: row.judged.verdict.verdict, style=lambda row: _verdict_style(row.judged)),
            Column("Changes", 16, lambda row: _template(row.judged), grows=1, fit=fitted_name),
            Column("Technique", 14, lambda row: row.judged.candidate.origin.technique, needs_room=90),
            Column("By", 5, lambda row: row.judged.candidate.origin.by),
            Column("Reason", 24, lambda row: row.judged.verdict.reason, grows=2),
        ]
        super().__init__(ledger, columns, order=0)

    def rows(self) -> Sequence[TurnedDown]:
        return self.ledger.turned_down

    def identity(self, row: TurnedDown) -> Hashable:
        return id(row.judged)

    def words(self, row: TurnedDown) -> str:
        return f"{_words(row.judged)} {row.judged.verdict.reason}"

    def pages(self, row: TurnedDown, side_by_side: bool) -> dict[str, Page]:
        verdict = row.judged.verdict
        why = f"{verdict.verdict}: {clipped(verdict.reason.replace(self.ledger.run.root + '/', ''), 400)}"
        found = _candidate_pages(self.ledger, row.judged, [why], side_by_side)
        return found | {"Evidence": partial(pages.evidence_page, row.judged, None)}


class Causes(View[tuple[int, Cause]]):
    """Each row has its place in the tree."""

    title = "Causes"

    def __init__(self, ledger: Ledger) -> None:
        columns: list[Column[tuple[int, Cause]]] = [
            Column("Cause of the cost", 20, lambda row: cause_text(row[1]), lambda row: -row[0], grows=3),
            _figure("Time", 9, lambda row: row[1].inclusive_us, duration),
            _figure("Count", 7, lambda row: row[1].count, "{:,}".format),
            Column("In", 12, lambda row: row[1].pass_, grows=1, fit=partial(fitted, keeps_end=True)),
        ]
        super().__init__(ledger, columns, order=0)

    def rows(self) -> Sequence[tuple[int, Cause]]:
        return list(enumerate(self.ledger.run.causes))

    def identity(self, row: tuple[int, Cause]) -> Hashable:
        return row[0]

    def words(self, row: tuple[int, Cause]) -> str:
        return f"{row[1].name} {row[1].pass_} {cause_note(row[1])}"

    def pages(self, row: tuple[int, Cause], side_by_side: bool) -> dict[str, Page]:
        run, (at, cause) = self.ledger.run, row
        if cause.kind == "line":
            file, _, line = cause.name.rpartition(":")
            place = os.path.join(run.root, file), int(line)
        else:
            place = next(((each.file, each.line) for each in run.hotspots if each.name == cause.name), ("", 0))
        source = partial(pages.source_page, cause.name, *place, run.root)
        return {"Source": source, "Cost": partial(pages.cause_page, run.causes[: at + 1])}
