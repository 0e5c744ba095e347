"""Candidates, applied one on top of the other."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ck_advisor.compiler.variant import Variant
from ck_advisor.edits.snapshot import Conflict, Snapshot
from ck_advisor.verify.candidate import Judged, Suggestion
from ck_advisor.verify.verdict import Kind, Verdict


@dataclass(frozen=True)
class Stack:
    """`verdict` is on `top` against `base`. A stack that is empty or not yet confirmed has none."""

    base: Variant
    top: Variant
    suggestions: tuple[Suggestion, ...] = ()
    verdict: Verdict | None = None

    @classmethod
    def on(cls, base: Variant | Snapshot, group: Iterable[Judged] = ()) -> "Stack":
        base = Variant(base) if isinstance(base, Snapshot) else base
        return cls(base, base).pushed(group)

    @property
    def files(self) -> Snapshot:
        return self.top.files

    @property
    def is_offered(self) -> bool:
        """It measured faster, or each of its parts did on the pass that it was found on."""
        kind = self.verdict and self.verdict.verdict
        each_is_faster = all(each.verdict.verdict == Kind.FASTER for each in self.suggestions)
        return kind == Kind.FASTER or (kind == Kind.LIGHTER and each_is_faster)

    def pushed(self, group: Iterable[Judged]) -> "Stack":
        """The stack with these on top, not yet confirmed. One that conflicts is left out."""
        top, suggestions = self.top, list(self.suggestions)
        for judged in group:
            try:
                merged = top.apply(judged.candidate.change)
            except Conflict:
                continue
            change, top = top.files.change_to(merged.files), merged
            suggestion = Suggestion(judged.candidate, judged.verdict, judged.own_cost, judged.forms, change=change)
            suggestions.append(suggestion)
        return Stack(self.base, top, tuple(suggestions))

    def up_to(self, height: int) -> "Stack":
        return Stack.on(self.base, self.suggestions[:height])

    def judged(self, verdict: Verdict) -> "Stack":
        return replace(self, verdict=verdict)

    def holds(self, judged: Judged) -> bool:
        return any(each.candidate == judged.candidate for each in self.suggestions)
