"""What a measured gain means for the whole build, and how much of the build each gate has seen."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.units import Unit
from ck_advisor.verify.verdict import Covered, Estimate, Gate, Kind, Range, Timing, Verdict

# With fewer timed sources than this, the others may gain nothing at all.
_ENOUGH_TO_GENERALISE = 3


@dataclass(frozen=True)
class Costing:
    """The CPU `seconds` of each entry, by its id, and the factors within which their sum may lie.

    `like` names, for an entry, the source that it is taken to resemble.
    """

    seconds: Mapping[int, float]
    basis: str
    low: float = 1.0
    high: float = 1.0
    like: Mapping[int, str] = field(default_factory=dict)


def with_estimate(verdict: Verdict, build: Build, costing: Costing | None = None) -> Verdict:
    """A source gains what the one that it resembles did, if that was timed, and else what all timed ones did."""
    if verdict.verdict != Kind.FASTER or not (timing := verdict.time) or not timing.by_source:
        return verdict
    entries = build.including(verdict.files)
    if costing is None and (len(entries) <= len(timing.by_source) or not (costing := _plain(verdict, timing, build))):
        return verdict
    ratios = {name: after / before for name, (before, after) in timing.by_source.items()}
    low, high = timing.low / timing.ratio, timing.high / timing.ratio
    worst = high * max(ratios.values()) if len(ratios) >= _ENOUGH_TO_GENERALISE else 1.0
    saved = [0.0, 0.0, 0.0]
    for entry in entries:
        own = ratios.get(build.name_of(entry)) or ratios.get(costing.like.get(id(entry), ""))
        bounds = (own, low * own, high * own) if own else (timing.ratio, low * min(ratios.values()), worst)
        saved = [each + costing.seconds.get(id(entry), 0) * (1 - at) for each, at in zip(saved, bounds, strict=True)]
    whole, factors = sum(costing.seconds.values()), (1.0, costing.low, costing.high)
    before = Range(*(round(whole * factor, 1) for factor in factors))
    after = Range(*(round((whole - each) * factor, 1) for each, factor in zip(saved, factors, strict=True)))
    theirs = sum(costing.seconds.get(id(entry), 0) for entry in entries)
    estimate = Estimate(len(entries), round(theirs, 1), round(saved[0], 1), costing.basis, before, after)
    return msgspec.structs.replace(verdict, estimate=estimate)


def _plain(verdict: Verdict, timing: Timing, build: Build) -> Costing | None:
    """Where the build has not been learnt. A source that was cut down does not tell what the others take."""
    if build.weights.are_times:
        return Costing({id(each): build.weights.of(each) for each in build.database.entries}, build.weights.basis)
    if timing.by_source.keys() & {*verdict.cut_down}:
        return None
    times, mean = [before for before, _ in timing.by_source.values()], timing.seconds_before / len(timing.by_source)
    seconds = dict.fromkeys(map(id, build.database.entries), mean)
    return Costing(seconds, "the times of those that were timed", min(times) / mean, max(times) / mean)


def with_coverage(verdict: Verdict, build: Build, costing: Costing, reached: Mapping[Gate, Sequence[Unit]]) -> Verdict:
    whole, alike = sum(costing.seconds.values()) or 1, defaultdict[str, float](float)
    for key, name in costing.like.items():
        alike[name] += costing.seconds[key]
    timed = verdict.time.passes if verdict.time else ()
    gates = {**reached, Gate.TIME: [u for u in reached.get(Gate.CODE, ()) if u.search_passes[0].label in timed]}
    covered = []
    for gate, units in gates.items():
        full = {id(build.entry_of(unit)) for unit in units if not unit.is_cut_down}
        names = {build.snapshot.relative(unit.source) for unit in units}
        share = sum(costing.seconds.get(key, 0) for key in full) / whole
        beyond = sum(costing.seconds.get(key, 0) for key in full if costing.like.get(key) not in names)
        stood_for = (sum(alike[name] for name in names) + beyond) / whole
        cut_down = len({id(build.entry_of(unit)) for unit in units} - full)
        covered.append(Covered(gate, len(full), round(share, 4), cut_down, round(stood_for, 4)))
    return msgspec.structs.replace(verdict, covered=tuple(covered))
