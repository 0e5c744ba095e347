"""Folds one trace into a small table of template families."""

import re
from collections import Counter
from collections.abc import Sequence
from heapq import nlargest
from pathlib import Path

import msgspec
from xxhash import xxh32_intdigest

from ck_advisor.traces.tables import Frame
from ck_advisor.traces.trace_file import read_trace

# Of the late instantiations, those are kept whose hash it divides: the same ones in every trace.
ONE_IN = 8
_LONGEST_SAMPLE = 4000
_SAMPLES_PER_SORT, _MOST_ASKERS = 4, 4
MOST_COSTLIEST, _LONGEST_COSTLIEST = 5, 500
_LAMBDA_PLACE = re.compile(r"\(lambda at (.*?):(\d+):(\d+)\)")
_NUMBER_ARGUMENT = re.compile(r"(?<=[< ])\d{1,9}(?=[UL]*[,>])")


class Share(msgspec.Struct, frozen=True):
    """The time that goes to one instantiation, or to one pass."""

    name: str
    us: int


class FamilyCost(msgspec.Struct):
    """`samples` are real instantiations, by name. `outermost` counts those that lie in no other of the family.

    `inclusive_us` and `inclusive_count` cover the outermost ones with all that they bring about, as `costliest` does.
    `askers` are the families that most of those lie in, with how many; an empty name stands for none.
    """

    name: str
    kind: str
    count: int = 0
    self_us: int = 0
    inclusive_us: int = 0
    file: str = ""
    line: int = 0
    samples: tuple[str, ...] = ()
    outermost: int = 0
    inclusive_count: int = 0
    costliest: tuple[Share, ...] = ()
    askers: tuple[tuple[str, int], ...] = ()


class LambdaCost(msgspec.Struct):
    """A lambda, by the outermost instantiations that are handed it.

    Each of those `calls` has a largest number among the arguments before the lambda, such as a loop's bound.
    `longest` is the greatest of these, and `steps` their sum.
    """

    file: str
    line: int
    column: int
    calls: int = 0
    inclusive_count: int = 0
    longest: int = 0
    steps: int = 0


class Costs(msgspec.Struct, frozen=True):
    """`headers` and `late` have self times, by a hash of the name. The `late` instantiations lie in no header."""

    frontend_us: int = 0
    families: tuple[FamilyCost, ...] = ()
    lambdas: tuple[LambdaCost, ...] = ()
    headers: dict[int, int] = {}
    late: dict[int, int] = {}
    frames: tuple[Frame, ...] = ()

    @property
    def instantiations(self) -> int:
        return sum(family.count for family in self.families)


class _Instantiation(msgspec.Struct, array_like=True, gc=False):
    """`family` and `parent` are positions; the latter is -1 for a root. `count` is of itself and all within it."""

    name: str
    family: int
    parent: int
    count: int
    self_us: int
    inclusive_us: int
    is_outermost: bool
    is_in_a_header: bool


class _Listing(msgspec.Struct):
    """Each instantiation comes just ahead of those within it."""

    frontend_us: int
    families: tuple[FamilyCost, ...]
    instantiations: list[_Instantiation]
    headers: list[tuple[str, int]]
    frames: tuple[Frame, ...]


def read_costs(trace: Path) -> Costs:
    """Raises NotATrace."""
    listing = read_trace(trace, keeps_whole_names=True).decoded(_Listing, "listing")
    _add_details(listing.families, listing.instantiations)
    headers = {_key(name): us for name, us in listing.headers}
    keys = ((_key(each.name), each.self_us) for each in listing.instantiations if not each.is_in_a_header)
    late = {key: us for key, us in keys if key % ONE_IN == 0}
    lambdas = _lambda_costs(listing.instantiations)
    return Costs(listing.frontend_us, listing.families, lambdas, headers, late, listing.frames)


def _key(name: str) -> int:
    return xxh32_intdigest(name.encode())


def _add_details(families: Sequence[FamilyCost], found: Sequence[_Instantiation]) -> None:
    members: list[list[tuple[_Instantiation, int]]] = [[] for _ in families]
    depths: list[int] = []
    for each in found:
        depths.append(depths[each.parent] + 1 if each.parent >= 0 else 1)
        members[each.family].append((each, depths[-1]))
    for family, own in zip(families, members, strict=True):
        outermost = [each for each, _ in own if each.is_outermost]
        askers = Counter(families[found[each.parent].family].name if each.parent >= 0 else "" for each in outermost)
        costliest = nlargest(MOST_COSTLIEST, (each for each, _ in own), key=lambda each: each.inclusive_us)
        family.samples = _samples({each.name: depth for each, depth in own if len(each.name) <= _LONGEST_SAMPLE})
        family.outermost, family.inclusive_count = len(outermost), sum(each.count for each in outermost)
        family.costliest = tuple(Share(_shortened(each.name), each.inclusive_us) for each in costliest)
        family.askers = tuple(askers.most_common(_MOST_ASKERS))


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_COSTLIEST else name[:_LONGEST_COSTLIEST] + "…"


def _lambda_costs(found: Sequence[_Instantiation]) -> tuple[LambdaCost, ...]:
    """Counts a call for each lambda in a name that no instantiation around it was handed."""
    lambdas: dict[tuple[str, str, str], LambdaCost] = {}
    handed_until: dict[tuple[str, str, str], int] = {}
    for at, each in enumerate(found):
        name, after = each.name, at + each.count
        first = name.find("(lambda at ")
        for place in _LAMBDA_PLACE.findall(name, first) if first >= 0 else ():
            if at >= handed_until.get(place, 0):
                handed_until[place] = after
                cost = lambdas.setdefault(place, LambdaCost(place[0], int(place[1]), int(place[2])))
                length = max(map(int, _NUMBER_ARGUMENT.findall(name, 0, first)), default=0)
                cost.calls, cost.steps, cost.longest = cost.calls + 1, cost.steps + length, max(cost.longest, length)
                cost.inclusive_count += after - at
    return tuple(lambdas.values())


def _samples(depths: dict[str, int]) -> tuple[str, ...]:
    """The outermost, those with the most arguments, and a spread. Time plays no part, so the choice repeats."""
    by_size = sorted(depths, key=lambda name: (name.count(","), len(name), name))
    outermost = sorted(by_size, key=depths.__getitem__)[:_SAMPLES_PER_SORT]
    spread = by_size[:: max(1, len(by_size) // _SAMPLES_PER_SORT)]
    return tuple(dict.fromkeys([*outermost, *by_size[:-3:-1], *spread]))
