"""Folds one trace into a small table of template families."""

import io
import os
import re
from collections import Counter

import msgspec
import numpy as np
from xxhash import xxh32_intdigest

from ck_advisor.traces.events import INSTANTIATIONS, read_events
from ck_advisor.traces.frames import DECLARATION, frames_of, lines_of
from ck_advisor.traces.instantiations import Instantiations
from ck_advisor.traces.nesting import Nest
from ck_advisor.traces.tables import Frame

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


def read_costs(trace: bytes) -> Costs:
    """Raises NotATrace."""
    events = read_events(io.BytesIO(trace), {*INSTANTIATIONS, DECLARATION, "Source"})
    found = Instantiations(events)
    frontend_us = events.spans[events.named({"Frontend"})].merged().length
    includes = events.named({"Source"})
    nest, headers = Nest(events.spans[includes]), Counter[int]()
    for each, us in zip(events.arguments(includes[nest.order]), nest.own.tolist(), strict=True):
        headers[_key(os.path.normpath(each.detail))] += us
    is_late = ~events.spans[includes].merged().hold(found.nest.starts)
    keys = ((_key(found.names[at]), int(found.nest.own[at])) for at in np.flatnonzero(is_late).tolist())
    late = {key: us for key, us in keys if key % ONE_IN == 0}
    frames = frames_of(found.nest, found.families, lines_of(events, found.nest), by_count=True)
    return Costs(frontend_us, _family_costs(found), _lambda_costs(found), headers, late, tuple(frames))


def _key(name: str) -> int:
    return xxh32_intdigest(name.encode())


def _family_costs(found: Instantiations) -> tuple[FamilyCost, ...]:
    nest, families = found.nest, found.families
    ones = np.ones_like(nest.lengths)
    depths: list[dict[str, int]] = [{} for _ in families.names]
    for name, key, depth in zip(found.names, families.keys.tolist(), nest.sum_around(ones).tolist(), strict=True):
        if len(name) <= _LONGEST_SAMPLE:
            depths[key][name] = depth
    outermost = families.sum_outermost(ones).tolist()
    inclusive_counts = families.sum_outermost(nest.after - np.arange(len(ones))).tolist()
    costliest, askers = _costliest(found), _askers(found)
    rows = []
    for at, (cost, (kind, file, line)) in enumerate(zip(families.costs(), found.origins, strict=True)):
        row = FamilyCost(cost.name, kind, cost.count, cost.self_us, cost.inclusive_us, file, line, _samples(depths[at]))
        row.outermost, row.inclusive_count = outermost[at], inclusive_counts[at]
        row.costliest, row.askers = tuple(costliest[at]), tuple(askers[at].most_common(_MOST_ASKERS))
        rows.append(row)
    return tuple(rows)


def _askers(found: Instantiations) -> list[Counter[str]]:
    families, names = found.families, [*found.families.names, ""]
    around = np.append(families.keys, -1)[found.nest.parents[families.is_outermost]]
    rows = [Counter[str]() for _ in families.names]
    for key, asker in zip(families.keys[families.is_outermost].tolist(), around.tolist(), strict=True):
        rows[key][names[asker]] += 1
    return rows


def _costliest(found: Instantiations) -> list[list[Share]]:
    rows: list[list[Share]] = [[] for _ in found.families.names]
    keys, lengths = found.families.keys.tolist(), found.nest.lengths
    for at in np.argsort(-lengths).tolist():
        if len(row := rows[keys[at]]) < MOST_COSTLIEST:
            name = found.names[at]
            shown = name if len(name) <= _LONGEST_COSTLIEST else name[:_LONGEST_COSTLIEST] + "…"
            row.append(Share(shown, int(lengths[at])))
    return rows


def _lambda_costs(found: Instantiations) -> tuple[LambdaCost, ...]:
    """Counts a call for each lambda in a name that no instantiation around it was handed."""
    lambdas: dict[tuple[str, str, str], LambdaCost] = {}
    handed_until: dict[tuple[str, str, str], int] = {}
    for at, (name, after) in enumerate(zip(found.names, found.nest.after.tolist(), strict=True)):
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
