"""Leaves out the sources whose whole compile is too slow for the budget, which no front end's trace shows."""

from collections.abc import Sequence

from ck_advisor.compiler.code_flags import for_comparison
from ck_advisor.compiler.process import Limits
from ck_advisor.compiler.units import Unit
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.events import Emit, Notice, Step
from ck_advisor.search.budget import Budget
from ck_advisor.verify.trial import Bench


def checkable(units: Sequence[Unit], tree: Snapshot, bench: Bench, budget: Budget, emit: Emit) -> list[Unit]:
    """The same-code gate needs these compiles anyway. The last source that is left is kept, however long it takes."""
    left, limits = list(units), Limits(budget.longest_compile)
    while len(left) > 1:
        emit(Step("Compiling the untouched sources whole"))
        tried = budget.affordable(left)
        rows = [[bench.assemble(for_comparison(pass_), tree, limits) for pass_ in u.search_passes] for u in tried]
        ended = [next(filter(None, (each.result().outcome.ended for each in row)), "") for row in rows]
        if not any(ended):
            break
        for unit, why in zip(tried, ended, strict=True):
            if why and len(left) > 1:
                left.remove(unit)
                emit(Notice(f"{unit.name} cannot be checked in full within this --budget: {why}."))
    return left
