"""Candidates, applied one on top of the other."""

from collections.abc import Sequence
from dataclasses import dataclass

from ck_advisor.edits.snapshot import Conflict, Snapshot
from ck_advisor.store.records import Judged, Suggestion
from ck_advisor.verify.verdict import Verdict


@dataclass(frozen=True)
class Stack:
    """`verdict` is on `top` against the untouched tree. A stack that is empty or not yet checked has none."""

    top: Snapshot
    suggestions: tuple[Suggestion, ...] = ()
    verdict: Verdict | None = None

    def pushed(self, group: Sequence[Judged]) -> "Stack":
        """The stack with these on top, not yet checked. One that conflicts is left out."""
        top, suggestions = self.top, list(self.suggestions)
        for judged in group:
            try:
                merged = top.apply(judged.candidate.change)
            except Conflict:
                continue
            change, top = top.change_to(merged), merged
            suggestions.append(
                Suggestion(judged.candidate, judged.verdict, judged.own_cost, judged.forms, change=change)
            )
        return Stack(top, tuple(suggestions))
