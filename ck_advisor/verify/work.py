"""The gate that asks: does the compiler do less?"""

from collections.abc import Sequence

from ck_advisor.compiler.executor import results
from ck_advisor.compiler.jobs import Trace
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Kind, Work

_LEAST_SHARE = 0.001
# A comment moves the bytes by a few dozen, which in a tiny source is more than that share.
_LEAST_BYTES = 512


def count_work(bench: Bench, trial: Trial) -> tuple[Work, ...]:
    before = results(bench.trace(pass_, trial.before) for pass_ in trial.passes)
    after = results(bench.submit(Trace(pass_.traced, trial.after), pass_) for pass_ in trial.passes)
    return tuple(
        Work(pass_.label, old.costs.instantiations, new.costs.instantiations, old.ast_bytes, new.ast_bytes)
        for pass_, old, new in zip(trial.passes, before, after, strict=True)
    )


def total(work: Sequence[Work]) -> Work:
    return Work(
        "all",
        sum(each.instantiations_before for each in work),
        sum(each.instantiations_after for each in work),
        sum(each.bytes_before for each in work),
        sum(each.bytes_after for each in work),
    )


def shares(work: Work) -> tuple[float, float]:
    """By how much the instantiations and the bytes grew."""
    more_bytes = work.bytes_after - work.bytes_before
    return (
        (work.instantiations_after - work.instantiations_before) / max(work.instantiations_before, 1),
        more_bytes / work.bytes_before if abs(more_bytes) >= _LEAST_BYTES else 0.0,
    )


def is_lighter(work: Sequence[Work], other: Sequence[Work]) -> bool:
    """Whether one change leaves clearly less work than another that starts from the same snapshot."""
    mine, theirs = total(work), total(other)
    step = Work("all", theirs.instantiations_after, mine.instantiations_after, theirs.bytes_after, mine.bytes_after)
    return judge_work([step])[0] == Kind.LIGHTER


def describe_work(work: Sequence[Work]) -> str:
    whole = total(work)
    counts, size = shares(whole)
    instantiations = f"{whole.instantiations_before:,} → {whole.instantiations_after:,} instantiations"
    return f"{instantiations} ({counts:+.1%}), syntax tree {size:+.1%}"


def judge_work(work: Sequence[Work]) -> tuple[Kind, str]:
    """Where the two counts disagree, the one that moved further decides."""
    deciding, figures = max(shares(total(work)), key=abs), describe_work(work)
    if abs(deciding) < _LEAST_SHARE:
        return Kind.NO_GAIN, f"the same work: {figures}"
    return (Kind.SLOWER, f"more work: {figures}") if deciding > 0 else (Kind.LIGHTER, f"less work: {figures}")
