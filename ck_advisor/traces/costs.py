"""Folds one trace into a small table of template families."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

import msgspec

from ck_advisor.traces.names import family_of

_INSTANTIATIONS = {"InstantiateClass": "class", "InstantiateFunction": "function"}
_LONGEST_SAMPLE = 4000
_SAMPLES_PER_SORT = 4
_LAMBDA_PLACE = re.compile(r"\(lambda at (.*?):(\d+):(\d+)\)")
_NUMBER_ARGUMENT = re.compile(r"(?<=[< ])\d{1,9}(?=[UL]*[,>])")


class _Arguments(msgspec.Struct, gc=False):
    detail: str = ""
    file: str = ""
    line: int = 0


class _Event(msgspec.Struct, gc=False):
    name: str = ""
    ph: str = ""
    ts: int = 0
    dur: int = 0
    args: _Arguments | None = None


class _Trace(msgspec.Struct):
    events: list[_Event] = msgspec.field(name="traceEvents")


class FamilyCost(msgspec.Struct):
    """`samples` are real instantiations, by name. `outermost` counts those that lie in no other of the family.

    `inclusive_us` and `inclusive_count` cover the outermost ones with all that they bring about.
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
    frontend_us: int = 0
    families: tuple[FamilyCost, ...] = ()
    lambdas: tuple[LambdaCost, ...] = ()

    @property
    def instantiations(self) -> int:
        return sum(family.count for family in self.families)


@dataclass(slots=True)
class _Open:
    family: FamilyCost
    end: int
    handed: list[LambdaCost]
    counts_for: list[FamilyCost | LambdaCost]
    number: int


def read_costs(trace: bytes) -> Costs:
    """Only instantiations are nested, so constant evaluation is charged to the one around it."""
    events = [event for event in msgspec.json.decode(trace, type=_Trace).events if event.ph == "X"]
    frontend_us = sum(event.dur for event in events if event.name == "Frontend")
    # Clang writes an event when it ends, so of two with the same span the later one is the parent.
    ordered = sorted((e for e in reversed(events) if e.name in _INSTANTIATIONS), key=lambda e: (e.ts, -e.dur))
    families: dict[str, FamilyCost] = {}
    names: defaultdict[str, dict[str, int]] = defaultdict(dict)
    stack: list[_Open] = []
    open_counts: Counter[str] = Counter()
    lambdas: dict[tuple[str, str, str], LambdaCost] = {}

    def close(until: float, seen: int) -> None:
        while stack and until >= stack[-1].end:
            done = stack.pop()
            open_counts[done.family.name] -= 1
            for cost in done.counts_for:
                cost.inclusive_count += seen - done.number

    for number, event in enumerate(ordered):
        arguments = event.args or _Arguments()
        name = family_of(arguments.detail)
        if name not in families:
            families[name] = FamilyCost(name, _INSTANTIATIONS[event.name], file=arguments.file, line=arguments.line)
        family = families[name]
        close(event.ts, number)
        # Rounding can end a child a microsecond after its parent.
        duration = min(event.dur, stack[-1].end - event.ts) if stack else event.dur
        if stack:
            stack[-1].family.self_us -= duration
        family.count += 1
        family.self_us += duration
        around = stack[-1].handed if stack else []
        handed = _newly_handed(arguments.detail, around, lambdas)
        counts_for: list[FamilyCost | LambdaCost] = [*handed]
        if not open_counts[name]:
            family.inclusive_us += duration
            family.outermost += 1
            counts_for.append(family)
        open_counts[name] += 1
        stack.append(_Open(family, event.ts + duration, around + handed, counts_for, number))
        if len(arguments.detail) <= _LONGEST_SAMPLE:
            names[name][arguments.detail] = len(stack)
    close(float("inf"), len(ordered))
    for name, depths in names.items():
        families[name].samples = _samples(depths)
    return Costs(frontend_us, tuple(families.values()), tuple(lambdas.values()))


def _newly_handed(
    name: str, around: list[LambdaCost], lambdas: dict[tuple[str, str, str], LambdaCost]
) -> list[LambdaCost]:
    """Counts a call for each lambda in the name that no instantiation around it was handed."""
    first = name.find("(lambda at ")
    handed = []
    for place in dict.fromkeys(_LAMBDA_PLACE.findall(name, first)) if first >= 0 else ():
        cost = lambdas.setdefault(place, LambdaCost(place[0], int(place[1]), int(place[2])))
        if not any(each is cost for each in around):
            length = max(map(int, _NUMBER_ARGUMENT.findall(name, 0, first)), default=0)
            cost.calls, cost.steps, cost.longest = cost.calls + 1, cost.steps + length, max(cost.longest, length)
            handed.append(cost)
    return handed


def _samples(depths: dict[str, int]) -> tuple[str, ...]:
    """The outermost, those with the most arguments, and a spread. Time plays no part, so the choice repeats."""
    by_size = sorted(depths, key=lambda name: (name.count(","), len(name), name))
    outermost = sorted(by_size, key=depths.__getitem__)[:_SAMPLES_PER_SORT]
    spread = by_size[:: max(1, len(by_size) // _SAMPLES_PER_SORT)]
    return tuple(dict.fromkeys([*outermost, *by_size[:-3:-1], *spread]))
