"""What a part of a stack gains, before it has been timed by itself."""

from collections.abc import Iterable

from ck_advisor.review.ledger import Item, Ledger
from ck_advisor.verify.work import total

_LEAST_RATIO = 0.01


def saved_instantiations(items: Iterable[Item]) -> int:
    """Those that were counted in one compile share its saving evenly."""
    verdicts = ((total(item.suggestion.verdict.work), item.suggestion.verdict.counted_with + 1) for item in items)
    return round(sum((work.instantiations_before - work.instantiations_after) / parts for work, parts in verdicts))


def estimated_ratio(ledger: Ledger, items: Iterable[Item]) -> float | None:
    """The whole stack's measured gain, shared out by the instantiations that each saves. None if it was not timed."""
    run = ledger.run
    whole = run.stack or run.unproven_stack
    if run.build_change:  # the time of the whole is then mostly its own
        times = (item.suggestion.verdict.time for item in items if item.suggestion.candidate.changes_the_build)
        return next((each.ratio for each in times if each), None)
    saved = saved_instantiations(first for first, *_ in ledger.places[: len(run.suggestions or run.unproven)])
    if not whole or not whole.time or saved <= 0:
        return None
    return max(1 - (1 - whole.time.ratio) * saved_instantiations(items) / saved, _LEAST_RATIO)
