"""Folds one trace into a small table of template families."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import msgspec

from ck_advisor.traces.names import family_of

_INSTANTIATIONS = {"InstantiateClass": "class", "InstantiateFunction": "function"}
_LONGEST_SAMPLE = 4000
_SAMPLES_PER_SORT = 4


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
    """`inclusive_us` counts the family's nested time once. `samples` are real instantiations, by name."""

    name: str
    kind: str
    count: int = 0
    self_us: int = 0
    inclusive_us: int = 0
    file: str = ""
    line: int = 0
    samples: tuple[str, ...] = ()


class Costs(msgspec.Struct, frozen=True):
    frontend_us: int = 0
    families: tuple[FamilyCost, ...] = ()

    @property
    def instantiations(self) -> int:
        return sum(family.count for family in self.families)


@dataclass(slots=True)
class _Open:
    family: FamilyCost
    end: int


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
    for event in ordered:
        arguments = event.args or _Arguments()
        name = family_of(arguments.detail)
        if name not in families:
            families[name] = FamilyCost(name, _INSTANTIATIONS[event.name], file=arguments.file, line=arguments.line)
        family = families[name]
        while stack and event.ts >= stack[-1].end:
            open_counts[stack.pop().family.name] -= 1
        # Rounding can end a child a microsecond after its parent.
        duration = min(event.dur, stack[-1].end - event.ts) if stack else event.dur
        if stack:
            stack[-1].family.self_us -= duration
        family.count += 1
        family.self_us += duration
        if not open_counts[name]:
            family.inclusive_us += duration
        open_counts[name] += 1
        stack.append(_Open(family, event.ts + duration))
        if len(arguments.detail) <= _LONGEST_SAMPLE:
            names[name][arguments.detail] = len(stack)
    for name, depths in names.items():
        families[name].samples = _samples(depths)
    return Costs(frontend_us, tuple(families.values()))


def _samples(depths: dict[str, int]) -> tuple[str, ...]:
    """The outermost, those with the most arguments, and a spread. Time plays no part, so the choice repeats."""
    by_size = sorted(depths, key=lambda name: (name.count(","), len(name), name))
    outermost = sorted(by_size, key=depths.__getitem__)[:_SAMPLES_PER_SORT]
    spread = by_size[:: max(1, len(by_size) // _SAMPLES_PER_SORT)]
    return tuple(dict.fromkeys([*outermost, *by_size[:-3:-1], *spread]))
