"""The gate that asks: is it really faster?"""

import contextlib
import math
import random
import statistics
from collections.abc import Iterable, Sequence

import msgspec

from ck_advisor.compiler.executor import results
from ck_advisor.compiler.timed_pair import Timed, TimedPair
from ck_advisor.errors import Stopped
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Kind, Refusal, Timing

FEWEST_ROUNDS, _ROUNDS_FOR_AN_INTERVAL = 3, 2
# Student's t at 97.5%, by degrees of freedom from 1. Further rounds use the last, which errs on the wide side.
_STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228, 2.201)
# A few rounds can agree by chance, so the spread is never taken to be smaller than this.
_LEAST_SPREAD = 0.015
# One interval in forty misses on each side. A correct change is not called slower for that alone.
_SLOWER_ABOVE = 1.02


def rounds_for(seconds_per_compile: float) -> int:
    """Fixed before measuring: stopping once the result looks good would find gains that are not there."""
    return 10 if seconds_per_compile < 1 else 8 if seconds_per_compile < 3 else 6


def time_change(bench: Bench, trial: Trial, rounds: int) -> Timing | None:
    """A round compiles a source before and after. Each in turn gets its fewest rounds before any gets more.

    So where a deadline ends it, the first sources are measured all the same. None if not even one is.
    """
    sources = dict.fromkeys(pass_.source for pass_ in trial.passes)
    rows = [[pass_ for pass_ in trial.passes if pass_.source == source] for source in sources]
    orders = [(number + offset) % 2 == 0 for offset in [random.randrange(2)] for number in range(rounds)]
    random.shuffle(orders)
    turns = [(at, number) for at in range(len(rows)) for number in range(rounds)]
    turns.sort(key=lambda turn: max(turn[1], FEWEST_ROUNDS - 1))
    finished: list[list[list[Timed]]] = [[] for _ in rows]
    with contextlib.suppress(Stopped):
        jobs = ((at, [TimedPair(p, trial.before, trial.after, orders[n]) for p in rows[at]]) for at, n in turns)
        for at, pending in [(at, list(map(bench.executor.submit, row))) for at, row in jobs]:
            timed = results(pending)
            for pass_, each in zip(rows[at], timed, strict=True):
                if each.before.ok and not each.outcome.ok:
                    raise Refusal.broken(f"{pass_.label} does not compile", each.outcome)
            if all(each.before.ok for each in timed):
                finished[at].append(timed)
    enough = max(min(max(map(len, finished), default=0), FEWEST_ROUNDS), _ROUNDS_FOR_AN_INTERVAL)
    if not (taken := [at for at, own in enumerate(finished) if len(own) >= enough]):
        return None
    count = min(len(finished[at]) for at in taken)
    seconds: dict[str, list[tuple[float, float]]] = {}
    for at in taken:
        seconds[trial.before.relative(rows[at][0].source)] = [
            (sum(e.before.cpu_seconds for e in row), sum(e.outcome.cpu_seconds for e in row))
            for row in finished[at][:count]
        ]
    before, after = ([sum(own[n][side] for own in seconds.values()) for n in range(count)] for side in (0, 1))
    means = {name: (_mean(e[0] for e in own), _mean(e[1] for e in own)) for name, own in seconds.items()}
    timing = summarise(before, after, [pass_.label for at in taken for pass_ in rows[at]])
    return msgspec.structs.replace(timing, by_source=means)


def _mean(seconds: Iterable[float]) -> float:
    return round(statistics.fmean(seconds), 3)


def student(samples: int) -> float:
    return _STUDENT[min(samples - 2, len(_STUDENT) - 1)]


def summarise(before: Sequence[float], after: Sequence[float], passes: Sequence[str]) -> Timing:
    """The geometric mean of the rounds' ratios, with Student's interval."""
    logs = [math.log(new / old) for old, new in zip(before, after, strict=True)]
    mean, spread = statistics.fmean(logs), max(statistics.stdev(logs), _LEAST_SPREAD)
    half = student(len(logs)) * spread / math.sqrt(len(logs))
    ratio, low, high = (round(math.exp(each), 4) for each in (mean, mean - half, mean + half))
    return Timing(ratio, low, high, len(logs), _mean(before), _mean(after), tuple(passes))


def judge_time(timing: Timing) -> Kind | None:
    """None where the change is within the noise."""
    return Kind.FASTER if timing.high < 1 else Kind.SLOWER if timing.low > _SLOWER_ABOVE else None


def describe(timing: Timing) -> str:
    return f"×{timing.ratio:.2f} ({timing.low:.2f} to {timing.high:.2f})"
