"""Which event lies in which, and what time is each one's own."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]


@dataclass(frozen=True)
class Spans:
    starts: Integers
    ends: Integers

    def __getitem__(self, positions: Integers) -> "Spans":
        return Spans(self.starts[positions], self.ends[positions])

    def __add__(self, other: "Spans") -> "Spans":
        return Spans(np.concatenate([self.starts, other.starts]), np.concatenate([self.ends, other.ends]))

    @property
    def length(self) -> int:
        """Of spans that do not overlap."""
        return int((self.ends - self.starts).sum())

    def merged(self) -> "Spans":
        """The same instants as spans that do not overlap, in order."""
        starts, ends = np.sort(self.starts), np.sort(self.ends)
        gaps = np.flatnonzero(starts[1:] > ends[:-1])
        return Spans(np.concatenate([starts[:1], starts[gaps + 1]]), np.concatenate([ends[gaps], ends[-1:]]))

    def hold(self, instants: Integers) -> NDArray[np.bool_]:
        """Of merged spans."""
        begun, ended = self.starts.searchsorted(instants, "right"), self.ends.searchsorted(instants, "right")
        return begun > ended


class Nest:
    """Spans as a forest, each after its parent. `order` gives their positions among those that were passed in.

    `parents` is -1 for a root. The descendants of span `i` are those from `i + 1` up to `after[i]`.
    """

    def __init__(self, spans: Spans) -> None:
        # Clang writes an event when it ends, so of two with the same span the later one is the parent.
        self.order: Integers = np.lexsort((-np.arange(len(spans.starts)), -spans.ends, spans.starts))
        self.starts = spans.starts[self.order]
        parents, ends = _parents_and_ends(self.starts.tolist(), spans.ends[self.order].tolist())
        self.parents, self.ends = np.array(parents, np.int64), np.array(ends, np.int64)
        self.lengths = self.ends - self.starts
        self.own = self.lengths - sum_by(self.parents + 1, self.lengths, len(ends) + 1)[1:]
        self.after = np.maximum(self.starts.searchsorted(self.ends), np.arange(len(ends)) + 1)

    def levels(self, keys: Integers) -> Integers:
        """For each span, how many of those around it have the same key. The keys are small and not negative."""
        band = keys * (len(keys) + 1)
        opens = band + np.arange(len(keys))
        by_key = np.argsort(opens)
        levels = np.empty_like(opens)
        levels[by_key] = np.arange(len(keys)) - np.sort(band + self.after).searchsorted(opens[by_key], "right")
        return levels

    def sum_around(self, values: Integers) -> Integers:
        """For each span, its value and those of the spans around it."""
        return sum_around(values, self.after)

    def innermost(self, instants: Integers) -> Integers:
        """The innermost span that holds each instant, or -1."""
        found = self.starts.searchsorted(instants, "right") - 1
        ends = np.append(self.ends, np.iinfo(np.int64).max)
        while (over := ends[found] <= instants).any():
            found[over] = self.parents[found[over]]
        return found


def _parents_and_ends(starts: list[int], ends: list[int]) -> tuple[list[int], list[int]]:
    parents: list[int] = []
    around = -1
    for at, start in enumerate(starts):
        while around >= 0 and ends[around] <= start:
            around = parents[around]
        # Rounding can end a child a microsecond after its parent.
        if around >= 0 and ends[at] > ends[around]:
            ends[at] = ends[around]
        parents.append(around)
        around = at
    return parents, ends


def sum_around(values: Integers, after: Integers) -> Integers:
    changes = np.append(values, 0)
    np.subtract.at(changes, after, values)
    return np.cumsum(changes[:-1])


def sum_by(keys: Integers, values: Integers, size: int) -> Integers:
    """Exact up to 2**53 µs, which is 285 years."""
    return np.bincount(keys, values, size).astype(np.int64)
