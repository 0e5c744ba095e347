"""Time summed by the path of names that leads to it: for flame graphs, and for the tree of causes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ck_advisor.traces.events import Events
from ck_advisor.traces.grouping import Groups
from ck_advisor.traces.nesting import Integers, Nest, sum_by
from ck_advisor.traces.tables import Frame

DECLARATION = "ParseDeclarationOrFunctionDefinition"
SMALLER = "(smaller ones)"
_MOST_OF_A_TRACE = 1500
_MOST_SHOWN = 4000
_MOST_HELD = 100_000
_LINE = re.compile(r".*?:\d+(?=:\d+)")


class Lines(NamedTuple):
    """The lines that ask for a nest's roots, as file:line. `keys` has each span's, counted from 1; 0 is none."""

    names: list[str]
    keys: Integers


def is_line(name: str) -> bool:
    return name.rpartition(":")[2].isdecimal()


def lines_of(events: Events, nest: Nest) -> Lines:
    """Only what a declaration instantiates while it is parsed has one. The events must describe DECLARATION."""
    declarations, roots = events.named({DECLARATION}), np.flatnonzero(nest.parents < 0)
    declarations = declarations[np.argsort(events.spans.starts[declarations])]
    spans = events.spans[declarations]
    last = spans.starts.searchsorted(nest.starts[roots], "right") - 1
    is_inside = np.append(spans.ends, 0)[last] > nest.starts[roots]
    asking, asker_of = np.unique(last[is_inside], return_inverse=True)
    places = [_LINE.match(each.detail) for each in events.arguments(declarations[asking])]
    numbers: dict[str, int] = {}
    own = [numbers.setdefault(place[0], len(numbers) + 1) if place else 0 for place in places]
    keys = np.zeros_like(nest.starts)
    keys[roots[is_inside]] = np.array(own, np.int64)[asker_of]
    return Lines(list(numbers), keys)


def frames_of(nest: Nest, groups: Groups, lines: Lines | None = None, by_count: bool = False) -> list[Frame]:
    """Direct recursion becomes one frame, and each of the `lines` is a root. The widest are kept."""
    line_names, line_keys = lines or ([], np.zeros_like(nest.starts))
    is_new = np.append(groups.keys, -1)[nest.parents] != groups.keys
    steps = groups.keys + len(groups.names) * nest.sum_around(is_new.astype(np.int64))
    # A path is known by the sum of a hash of each of its names at its depth.
    paths = nest.sum_around(_scrambled(steps + (line_keys << 32)) * is_new)
    _, firsts, path_of = np.unique(paths, return_index=True, return_inverse=True)
    by_start = np.argsort(firsts)
    frame_of, firsts = np.argsort(by_start)[path_of], firsts[by_start]
    names = line_names + [groups.names[key] for key in groups.keys[firsts].tolist()]
    around = nest.parents[firsts]
    parents = np.where(around < 0, line_keys[firsts] - 1, frame_of[around] + len(line_names))

    def summed(values: Integers) -> Integers:
        of_lines = sum_by(line_keys, values, len(line_names) + 1)[1:]
        return np.append(of_lines, sum_by(frame_of, values * is_new, len(firsts)))

    times, counts = summed(nest.lengths), summed(nest.after - np.arange(len(is_new)))
    parents = np.append(np.full(len(line_names), -1), parents)
    return _widest(parents, names, times, counts, counts if by_count else times, _MOST_OF_A_TRACE)


def _scrambled(numbers: Integers) -> Integers:
    """Multiplications that overflow, with shifts between them, so that sums of the results do not collide."""
    for factor in (0x2545F4914F6CDD1D, 0x5851F42D4C957F2D, 0x369DEA0F31A53F85):
        numbers = numbers * factor
        numbers ^= numbers >> 29
    return numbers


def _widest(
    parents: Integers, names: Sequence[str], times: Integers, counts: Integers, widths: Integers, most: int
) -> list[Frame]:
    """No frame is wider than its parent, and ties go to the earlier, so every parent is kept.

    A frame that is dropped still counts in its parent.
    """
    kept = np.sort(np.argsort(-widths, kind="stable")[:most])
    positions = np.full(len(times) + 1, -1)
    positions[kept] = np.arange(len(kept))
    own = [names[at] for at in kept.tolist()]
    frames = list(map(Frame, positions[parents[kept]].tolist(), own, times[kept].tolist(), counts[kept].tolist()))
    if (is_dropped := (parents < 0) & (positions[:-1] < 0)).any():
        frames.append(Frame(-1, SMALLER, int(times[is_dropped].sum()), int(counts[is_dropped].sum())))
    return frames


class FrameTree:
    """The frames of many traces. Unless it `keeps_lines`, what a line asks for becomes a root."""

    def __init__(self, keeps_lines: bool = True) -> None:
        self._keeps_lines = keeps_lines
        self._numbers: dict[tuple[int, str], int] = {}
        self._times: list[int] = []
        self._counts: list[int] = []

    def add(self, frames: Sequence[Frame]) -> None:
        known, times, counts = self._numbers, self._times, self._counts
        numbers = [-1] * (len(frames) + 1)
        for at, frame in enumerate(frames):
            if not self._keeps_lines and is_line(frame.name):
                continue
            numbers[at] = number = known.setdefault((numbers[frame.parent], frame.name), len(times))
            if number < len(times):
                times[number] += frame.inclusive_us
                counts[number] += frame.count
            else:
                times.append(frame.inclusive_us)
                counts.append(frame.count)
        if len(times) > _MOST_HELD:
            kept = self.widest(_MOST_HELD // 4)
            self._numbers, self._times, self._counts = {}, [], []
            self.add(kept)

    def widest(self, most: int = _MOST_SHOWN) -> list[Frame]:
        parents = np.array([parent for parent, _ in self._numbers], np.int64)
        times, counts = np.array(self._times, np.int64), np.array(self._counts, np.int64)
        return _widest(parents, [name for _, name in self._numbers], times, counts, times, most)
