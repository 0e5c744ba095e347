"""The tree of causes: from a line of the text, or a function, down to what it instantiates."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from ck_advisor.traces.tables import Cause, Frame

# The frame that stands for the roots that were dropped.
_SMALLER = "(smaller ones)"
_LEAST_SHARE = 0.02
# A template that hands this much of its cost to a single other one only lies on the way there.
_HANDED_ON = 0.9


def causes_in(
    frames: Sequence[Frame], pass_: str, is_kernel: Callable[[str], bool], is_host: bool, by_count: bool = False
) -> list[Cause]:
    """Of one pass, each ahead of what it brings about. Counts repeat exactly, and so does a tree that goes by them."""
    weights = [frame.count if by_count else frame.inclusive_us for frame in frames]
    below: defaultdict[int, list[int]] = defaultdict(list)
    for at, frame in enumerate(frames):
        below[frame.parent].append(at)
    least = _LEAST_SHARE * sum(weights[at] for at in below[-1])

    def weight(group: Iterable[int]) -> int:
        return sum(weights[at] for at in group)

    def branches(asker: str, waiting: list[int]) -> list[tuple[str, list[int]]]:
        found = defaultdict(list)
        for at in waiting:
            name = frames[at].name
            is_on_the_way = any(weights[each] >= _HANDED_ON * weights[at] for each in below[at])
            if name == asker or (asker and is_on_the_way and not is_kernel(name)):
                waiting += below[at]
            elif name != _SMALLER:
                found[name].append(at)
        return sorted(found.items(), key=lambda pair: (-weight(pair[1]), pair[0]))

    def rows(asker: str, group: Sequence[int], depth: int, is_emitted: bool) -> Iterator[Cause]:
        for name, own in branches(asker, [each for at in group for each in below[at]]):
            if weight(own) >= least:
                is_line = name.rpartition(":")[2].isdecimal()
                kind = "line" if is_line else "kernel" if is_kernel(name) else "template"
                count, us = sum(frames[at].count for at in own), sum(frames[at].inclusive_us for at in own)
                row = Cause(name, pass_, depth, kind, count, us, is_emitted and not (is_host and kind == "kernel"))
                yield row
                yield from rows(name, own, depth + 1, row.is_emitted)

    return list(rows("", [-1], 0, True))
