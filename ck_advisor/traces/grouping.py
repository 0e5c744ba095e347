"""Sums nested events by name."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count

import numpy as np

from ck_advisor.traces.nesting import Integers, Nest, sum_by
from ck_advisor.traces.tables import Cost


class Groups:
    """One entry for each distinct name, in the order of first appearance. `keys` gives each span's entry.

    `inclusive_us` counts only the spans that lie in no other of their name, so recursion is counted once.
    """

    def __init__(self, nest: Nest, names: Iterable[str]) -> None:
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        self.keys = np.fromiter(map(numbers.__getitem__, names), np.int64)
        self.names = list(numbers)
        self.levels = nest.levels(self.keys)
        self.is_outermost = self.levels == 0
        self.counts = np.bincount(self.keys)
        self.self_us = sum_by(self.keys, nest.own, len(numbers))
        self.inclusive_us = self.sum_outermost(nest.lengths)

    def costs(self) -> list[Cost]:
        return list(map(Cost, self.names, self.counts.tolist(), self.self_us.tolist(), self.inclusive_us.tolist()))

    def sum_outermost(self, values: Integers) -> Integers:
        return sum_by(self.keys, values * self.is_outermost, len(self.names))

    @property
    def firsts(self) -> Integers:
        """The first span of each name."""
        return np.maximum.accumulate(self.keys).searchsorted(np.arange(len(self.names)))

    @property
    def depths(self) -> Integers:
        """The most spans of each name that are open at once."""
        deepest = np.zeros(len(self.names), np.int64)
        np.maximum.at(deepest, self.keys, self.levels + 1)
        return deepest
