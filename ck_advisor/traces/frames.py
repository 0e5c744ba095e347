"""Flame graphs: time summed by the path of names that leads to it."""

from collections.abc import Sequence

import numpy as np

from ck_advisor.traces.grouping import Groups
from ck_advisor.traces.nesting import Integers, Nest, sum_by
from ck_advisor.traces.tables import Frame

_MOST_OF_A_TRACE = 1500
_MOST_SHOWN = 4000
_MOST_HELD = 100_000
_SMALLER = "(smaller ones)"


def frames_of(nest: Nest, groups: Groups) -> list[Frame]:
    """Direct recursion becomes one frame."""
    is_new = np.append(groups.keys, -1)[nest.parents] != groups.keys
    steps = groups.keys + len(groups.names) * nest.sum_around(is_new.astype(np.int64))
    # A path is known by the sum of a hash of each of its names at its depth.
    paths = nest.sum_around(_scrambled(steps) * is_new)
    _, firsts, path_of = np.unique(paths, return_index=True, return_inverse=True)
    by_start = np.argsort(firsts)
    frame_of, firsts = np.argsort(by_start)[path_of], firsts[by_start]
    names = [groups.names[key] for key in groups.keys[firsts].tolist()]
    times = sum_by(frame_of, nest.lengths * is_new, len(firsts))
    return _widest(np.append(frame_of, -1)[nest.parents[firsts]], names, times, _MOST_OF_A_TRACE)


def _scrambled(numbers: Integers) -> Integers:
    """Multiplications that overflow, with shifts between them, so that sums of the results do not collide."""
    for factor in (0x2545F4914F6CDD1D, 0x5851F42D4C957F2D, 0x369DEA0F31A53F85):
        numbers = numbers * factor
        numbers ^= numbers >> 29
    return numbers


def _widest(parents: Integers, names: Sequence[str], times: Integers, most: int) -> list[Frame]:
    """No frame is wider than its parent, and ties go to the earlier, so every parent is kept.

    A frame that is dropped still counts in its parent.
    """
    kept = np.sort(np.argsort(-times, kind="stable")[:most])
    positions = np.full(len(times) + 1, -1)
    positions[kept] = np.arange(len(kept))
    frames = map(Frame, positions[parents[kept]].tolist(), [names[at] for at in kept.tolist()], times[kept].tolist())
    dropped = int(times[(parents < 0) & (positions[:-1] < 0)].sum())
    return [*frames, *([Frame(-1, _SMALLER, dropped)] if dropped else [])]


class FrameTree:
    """The frames of many traces."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[int, str], int] = {}
        self._times: list[int] = []

    def add(self, frames: Sequence[Frame]) -> None:
        known, times = self._numbers, self._times
        numbers = [-1] * (len(frames) + 1)
        for at, frame in enumerate(frames):
            numbers[at] = number = known.setdefault((numbers[frame.parent], frame.name), len(times))
            if number < len(times):
                times[number] += frame.inclusive_us
            else:
                times.append(frame.inclusive_us)
        if len(times) > _MOST_HELD:
            kept = self.widest(_MOST_HELD // 4)
            self._numbers, self._times = {}, []
            self.add(kept)

    def widest(self, most: int = _MOST_SHOWN) -> list[Frame]:
        parents = np.array([parent for parent, _ in self._numbers], np.int64)
        return _widest(parents, [name for _, name in self._numbers], np.array(self._times, np.int64), most)
