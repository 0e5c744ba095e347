"""Accepts and rejects so that what is accepted can always be applied. Each action says all that it did."""

from collections.abc import Mapping

from ck_advisor.figures import first_few
from ck_advisor.graphs import reached
from ck_advisor.review.ledger import Item, Ledger, Proof, names
from ck_advisor.store.review_records import Decision

_TAKEN = (Decision.ACCEPTED, Decision.APPLIED)
_MOST_NAMED = 8


class Deciding:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._earlier: list[dict[Item, Decision]] = []

    def accept(self, item: Item) -> str:
        ledger = self._ledger
        taken = self._taken(item.place)
        if taken and ledger.decision(taken) == Decision.APPLIED:
            return f"#{taken.name} is applied already."
        needed = self._missing(item)
        replaced = [taken] if taken and taken is not item else []
        self._decide(dict.fromkeys(replaced, Decision.REJECTED) | dict.fromkeys([item, *needed], Decision.ACCEPTED))
        instead = f" in place of {names(replaced)}" if replaced else ""
        also = f", and {_some(needed)}, which it builds on" if needed else ""
        return f"Accepted #{item.name}{instead}{also}."

    def accept_all(self) -> str:
        items = self.offered()
        self._decide(dict.fromkeys(items, Decision.ACCEPTED))
        return f"Accepted {_some(items)}." if items else "No offered suggestion is left to accept."

    def offered(self) -> list[Item]:
        """The open ones that the run offered, but for those that build on a rejected one."""
        ledger, places = self._ledger, set()
        for first, *_ in ledger.places:
            is_free = first.proof == Proof.OFFERED and ledger.decision(first) == Decision.OPEN
            has_needs = all(need in places or self._taken(need) for need in first.suggestion.needs)
            if is_free and has_needs and not self._taken(first.place):
                places.add(first.place)
        return [ledger.places[place][0] for place in sorted(places)]

    def reject(self, item: Item) -> str:
        if self._ledger.decision(item) == Decision.APPLIED:
            return f"#{item.name} is applied already."
        lost, reopened = {item.place} if self._taken(item.place) is item else set(), []
        for each in self._ledger.decided(Decision.ACCEPTED):
            if not lost.isdisjoint(each.suggestion.needs):
                lost.add(each.place)
                reopened.append(each)
        self._decide({item: Decision.REJECTED} | dict.fromkeys(reopened, Decision.OPEN))
        return f"Rejected #{item.name}." + (f" Open again, since built on it: {_some(reopened)}." if reopened else "")

    def undo(self) -> str:
        if not self._earlier:
            return "Nothing to undo."
        earlier = self._earlier.pop()
        self._ledger.decide({item.id: decision for item, decision in earlier.items()})
        return f"Undid the decision on {_some(list(earlier))}."

    def forget(self) -> None:
        """What is in the tree cannot be undone from here."""
        self._earlier.clear()

    def _taken(self, place: int) -> Item | None:
        return next((each for each in self._ledger.places[place] if self._ledger.decision(each) in _TAKEN), None)

    def _missing(self, item: Item) -> list[Item]:
        def untaken(item: Item) -> list[Item]:
            return [self._ledger.places[place][0] for place in item.suggestion.needs if not self._taken(place)]

        return sorted(reached([item], untaken)[1:], key=lambda each: each.place)

    def _decide(self, decisions: Mapping[Item, Decision]) -> None:
        ledger = self._ledger
        if earlier := {item: ledger.decision(item) for item, new in decisions.items() if ledger.decision(item) != new}:
            ledger.decide({item.id: decisions[item] for item in earlier})
            self._earlier.append(earlier)


def _some(items: list[Item]) -> str:
    return first_few([names([each]) for each in items], _MOST_NAMED)
