"""What a changed build takes: CPU time, time on the clock, one source's rebuild, and memory."""

import heapq
import math
import statistics
from collections.abc import Mapping, Sequence

from ck_advisor.compiler.precompiled import Header
from ck_advisor.compiler.steps import Built, Step
from ck_advisor.verify.build.check import BuildCheck
from ck_advisor.verify.timing import student
from ck_advisor.verify.verdict import BuildFigures, Timing

# Each compile is timed once, and a shared machine's speed drifts.
_DRIFT = 0.05


def measured(
    check: BuildCheck, built: Mapping[Step, Built], unknown: Sequence[float | None], jobs: int
) -> tuple[Timing, BuildFigures]:
    """For the whole build. `unknown` has a guess for each source that was not compiled, or None for the mean."""
    changed = {each: step for step in built for each in check.stood_for(step)}
    factor, error = _own_flags_factor(check, len(changed))
    today = {
        pass_: check.timed[pass_].outcome.cpu_seconds if pass_ in check.timed else factor * check.seconds([pass_])
        for pass_ in sorted(check.known, key=lambda each: each.label)
    }
    existing = {Step.of(p).header: factor * b.header.cpu_seconds for p, b in check.known.items() if b.header}
    headers = {step.header: each.header.cpu_seconds for step, each in built.items() if each.header}
    mean = statistics.fmean(today.values())
    rest: list[tuple[float, Header | None]] = [(each or mean, None) for each in unknown]
    before = [(seconds, Step.of(pass_).header) for pass_, seconds in today.items()] + rest
    after = [(each.outcome.cpu_seconds, step.header) for step, each in built.items()]
    after += [(seconds, Step.of(pass_).header) for pass_, seconds in today.items() if pass_ not in changed] + rest
    holders = {each: step.header for step in built for each in step.linked}
    compiles = len(before) + len(existing), len(after) + len(existing) + len(headers) + len(holders)
    for each, header in holders.items():  # with Make, its users wait for it as they do for their header
        headers[header] = headers.get(header, 0.0) + check.holders[each].outcome.cpu_seconds
    old = sum(seconds for seconds, _ in before) + sum(existing.values())
    new = sum(seconds for seconds, _ in after) + sum(existing.values()) + sum(headers.values())
    replaced, half = sum(today[each] for each in changed), math.hypot(error, _DRIFT)
    low, high = (new / (old + replaced * (math.exp(each) - 1)) for each in (half, -half))
    ratios = (round(each, 4) for each in (new / old, low, high))
    timed = tuple(each.label for each in check.timed)
    outcomes = [outcome for each in built.values() for outcome in (each.outcome, each.header) if outcome]
    untouched = [each.outcome.memory for pass_, each in check.known.items() if pass_ not in changed]
    figures = BuildFigures(
        compiles,
        (round(replaced, 1), round(replaced - old + new, 1)),
        jobs,
        (round(_on_the_clock(before, existing, jobs), 1), round(_on_the_clock(after, existing | headers, jobs), 1)),
        (
            round(statistics.median(today[each] for each in changed), 2),
            round(statistics.median(built[step].outcome.cpu_seconds for step in changed.values()), 2),
        ),
        (
            max(each.outcome.memory for each in (*check.known.values(), *check.timed.values())),
            max([*(each.memory for each in outcomes), *untouched]),
        ),
        failing=tuple(sorted(each.label for each in check.failing)),
    )
    return Timing(next(ratios), next(ratios), next(ratios), 1, round(old, 1), round(new, 1), timed), figures


def _own_flags_factor(check: BuildCheck, population: int) -> tuple[float, float]:
    """How much longer a source takes with the build's flags than with those for comparing, and the 95% margin."""
    pairs = [(each.outcome.cpu_seconds, check.seconds([pass_])) for pass_, each in check.timed.items()]
    factor, count = sum(own for own, _ in pairs) / sum(compared for _, compared in pairs), len(pairs)
    if count >= population:
        return factor, 0.0
    if count == 1:
        return factor, 1.0
    spread = statistics.stdev(own - factor * compared for own, compared in pairs) / statistics.fmean(
        o for o, _ in pairs
    )
    return factor, student(count) * spread * math.sqrt((1 - count / population) / count)


def _on_the_clock(
    compiles: Sequence[tuple[float, Header | None]], headers: Mapping[Header | None, float], jobs: int
) -> float:
    """The headers go first, then the longest compiles; each waits for its header. Linking is left out."""
    free, ready = [0.0] * jobs, dict[Header | None, float]()
    for header, seconds in headers.items():
        ready[header] = free[0] + seconds
        heapq.heapreplace(free, ready[header])
    for seconds, header in sorted(compiles, key=lambda each: (each[1] is not None, -each[0])):
        heapq.heapreplace(free, max(free[0], ready.get(header, 0.0)) + seconds)
    return max(free)
