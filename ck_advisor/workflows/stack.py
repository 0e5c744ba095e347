"""A stack of candidates that holds as a whole."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ck_advisor.edits.snapshot import Conflict, Snapshot
from ck_advisor.store.records import Judged, Suggestion
from ck_advisor.verify.verdict import Verdict

Check = Callable[[Snapshot], Verdict]


@dataclass(frozen=True)
class Stack:
    """`verdict` is on `top` against the untouched tree. An empty stack has none."""

    top: Snapshot
    suggestions: tuple[Suggestion, ...] = ()
    verdict: Verdict | None = None

    def pushed(self, group: Sequence[Judged]) -> tuple["Stack", list[Judged]]:
        """The stack with these on top, not yet checked, and those of them that conflict with it."""
        top, suggestions, conflicting = self.top, list(self.suggestions), []
        for judged in group:
            try:
                merged = top.apply(judged.candidate.change)
            except Conflict:
                conflicting.append(judged)
                continue
            suggestions.append(Suggestion(judged.candidate, judged.verdict, top.change_to(merged)))
            top = merged
        return Stack(top, tuple(suggestions)), conflicting


def grow(stack: Stack, group: Sequence[Judged], check: Check, refuse: Callable[[Judged], None]) -> Stack:
    """Checks the whole group at once, and by halves when that fails. One that conflicts is left out."""
    tried, _ = stack.pushed(group)
    added = tried.suggestions[len(stack.suggestions) :]
    if not added:
        return stack
    verdict = check(tried.top)
    if verdict.verdict.is_gain:
        return Stack(tried.top, tried.suggestions, verdict)
    if len(added) == 1:
        refuse(Judged(added[0].candidate, verdict))
        return stack
    half = len(added) // 2
    return grow(grow(stack, added[:half], check, refuse), added[half:], check, refuse)
