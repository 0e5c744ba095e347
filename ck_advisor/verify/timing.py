"""The gate that asks: is it really faster?"""

import math
import random
import statistics
from collections.abc import Sequence

from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.timed_pair import Timed, TimedPair
from ck_advisor.errors import Stopped
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Kind, Refusal, Timing

FEWEST_ROUNDS = 3
# Student's t at 97.5%, by degrees of freedom from 2. Further rounds use the last, which errs on the wide side.
_STUDENT = (4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228, 2.201)
# A few rounds can agree by chance, so the spread is never taken to be smaller than this.
_LEAST_SPREAD = 0.015
# One interval in forty misses on each side. A correct change is not called slower for that alone.
_SLOWER_ABOVE = 1.02


def rounds_for(seconds_per_compile: float) -> int:
    """Fixed before measuring: stopping once the result looks good would find gains that are not there."""
    return 10 if seconds_per_compile < 1 else 8 if seconds_per_compile < 3 else 6


def time_change(bench: Bench, trial: Trial, rounds: int) -> Timing | None:
    """A round compiles every pass before and after. None if the budget ends before enough of them do."""
    orders = [(number + offset) % 2 == 0 for offset in [random.randrange(2)] for number in range(rounds)]
    random.shuffle(orders)
    jobs = [[TimedPair(pass_, trial.before, trial.after, order) for pass_ in trial.passes] for order in orders]
    pending = [[bench.executor.submit(job) for job in row] for row in jobs]
    finished: list[list[Timed]] = []
    try:
        for row in pending:
            finished.append([future.result() for future in row])
    except Stopped:
        if len(finished) < FEWEST_ROUNDS:
            return None
    for pass_, timed in zip(trial.passes, finished[0], strict=True):
        if timed.before.ok and not timed.outcome.ok:
            raise Refusal(
                Kind.BROKEN, f"{pass_.label} does not compile:\n{trim_diagnostics(timed.outcome.diagnostics)}"
            )
    whole = [row for row in finished if all(each.before.ok and each.outcome.ok for each in row)]
    if len(whole) < FEWEST_ROUNDS:
        return None
    before = [sum(each.before.cpu_seconds for each in row) for row in whole]
    after = [sum(each.outcome.cpu_seconds for each in row) for row in whole]
    return summarise(before, after, [pass_.label for pass_ in trial.passes])


def summarise(before: Sequence[float], after: Sequence[float], passes: Sequence[str]) -> Timing:
    """The geometric mean of the rounds' ratios, with Student's interval."""
    logs = [math.log(new / old) for old, new in zip(before, after, strict=True)]
    mean, spread = statistics.fmean(logs), max(statistics.stdev(logs), _LEAST_SPREAD)
    half = _STUDENT[min(len(logs) - 3, len(_STUDENT) - 1)] * spread / math.sqrt(len(logs))
    ratio, low, high = (round(math.exp(each), 4) for each in (mean, mean - half, mean + half))
    return Timing(
        ratio,
        low,
        high,
        len(logs),
        round(statistics.fmean(before), 3),
        round(statistics.fmean(after), 3),
        tuple(passes),
    )


def judge_time(timing: Timing) -> Kind | None:
    """None where the change is within the noise."""
    return Kind.FASTER if timing.high < 1 else Kind.SLOWER if timing.low > _SLOWER_ABOVE else None


def describe(timing: Timing) -> str:
    return f"×{timing.ratio:.2f} ({timing.low:.2f} to {timing.high:.2f})"
