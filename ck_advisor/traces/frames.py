"""Flame graphs: time summed by the path of names that leads to it."""

import heapq
from collections.abc import Sequence

from ck_advisor.traces.grouping import Groups
from ck_advisor.traces.nesting import Nest
from ck_advisor.traces.tables import Frame

_MOST_OF_A_TRACE = 1500
_MOST_SHOWN = 4000
_MOST_HELD = 100_000


class FrameTree:
    """A frame that is dropped for being narrow still counts in its parent."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[int, str], int] = {}
        self._times: list[int] = []

    def _add(self, parent: int, name: str, time: int) -> int:
        number = self._numbers.setdefault((parent, name), len(self._times))
        if number < len(self._times):
            self._times[number] += time
        else:
            self._times.append(time)
        return number

    def add_frames(self, frames: Sequence[Frame]) -> None:
        numbers: list[int] = []
        for frame in frames:
            numbers.append(
                self._add(numbers[frame.parent] if frame.parent >= 0 else -1, frame.name, frame.inclusive_us)
            )
        if len(self._times) > _MOST_HELD:
            kept = self.widest(_MOST_HELD // 4)
            self._numbers, self._times = {}, []
            self.add_frames(kept)

    def add_nest(self, nest: Nest, groups: Groups) -> None:
        """Direct recursion becomes one frame."""
        keys = [*groups.keys.tolist(), -1]
        numbers = [-1] * len(keys)
        for at, (parent, length) in enumerate(zip(nest.parents.tolist(), nest.lengths.tolist(), strict=True)):
            recurses = keys[parent] == keys[at]
            numbers[at] = numbers[parent] if recurses else self._add(numbers[parent], groups.names[keys[at]], length)

    def widest(self, most: int = _MOST_SHOWN) -> list[Frame]:
        """No frame is wider than its parent, and ties go to the earlier, so every parent is kept."""
        paths = list(self._numbers)
        kept = sorted(heapq.nlargest(most, range(len(paths)), key=self._times.__getitem__))
        positions = {-1: -1} | {number: at for at, number in enumerate(kept)}
        return [Frame(positions[paths[number][0]], paths[number][1], self._times[number]) for number in kept]


def frames_of(nest: Nest, groups: Groups) -> list[Frame]:
    tree = FrameTree()
    tree.add_nest(nest, groups)
    return tree.widest(_MOST_OF_A_TRACE)
