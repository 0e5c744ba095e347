"""The costliest single instantiations, from the sums that native/tally.hpp holds by a hash of each name."""

from collections.abc import Callable, Iterable

from ck_advisor.traces.library import Native
from ck_advisor.traces.reading import Fold
from ck_advisor.traces.tables import Instantiation

Reread = Callable[[Iterable[int]], Iterable[Fold]]
MOST_ROWS = 500
MOST_HELD = 1_500_000


class InstantiationTally:
    """Past MOST_HELD distinct instantiations, the cheapest are forgotten."""

    def __init__(self) -> None:
        self.native = Native("tally", MOST_HELD)

    def tables(self, reread: Reread) -> tuple[list[Instantiation], list[Instantiation]]:
        """The costliest by self time or by inclusive time, and the most repeated."""
        named: list[tuple[bool, Instantiation]] = []
        for fold in reread(sorted(self.native.decoded(set[int], "choose", MOST_ROWS))):
            named += self.native.decoded(list[tuple[bool, Instantiation]], "named", fold.packed, fold.number)
        costliest = sorted((row for is_costliest, row in named if is_costliest), key=lambda r: (-r.self_us, r.name))
        repeated = sorted((row for _, row in named if row.repeated_us), key=lambda r: (-r.repeated_us, r.name))
        return costliest, repeated[:MOST_ROWS]
