"""The gate that asks: does the compiler do less?"""

from collections.abc import Sequence

import msgspec

from ck_advisor.compiler.executor import results
from ck_advisor.compiler.jobs import EmitIr, Trace
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Kind, Work

_LEAST_SHARE = 0.001
# A comment moves the bytes by a few dozen, which in a tiny source is more than that share.
_LEAST_BYTES = 512
# Much of the IR costs the optimiser next to nothing, so a small change in it says little.
_LEAST_IR_SHARE = 0.01


def count_work(bench: Bench, trial: Trial) -> tuple[Work, ...]:
    before = results(bench.trace(pass_, trial.before) for pass_ in trial.passes)
    after = results(bench.submit(Trace(pass_.traced, trial.after), pass_) for pass_ in trial.passes)
    return tuple(
        Work(pass_.label, old.costs.instantiations, new.costs.instantiations, old.ast_bytes, new.ast_bytes)
        for pass_, old, new in zip(trial.passes, before, after, strict=True)
    )


def with_ir(bench: Bench, trial: Trial, work: Sequence[Work]) -> tuple[Work, ...]:
    """The host's IR is left out of a HIP source's, since the kernels are where the optimiser spends its time."""
    pending = {
        pass_.label: [bench.submit(EmitIr(pass_.traced, each), pass_) for each in (trial.before, trial.after)]
        for pass_ in [each for each in trial.passes if each.side != "host"] or trial.passes
    }
    counts = {label: [each.instructions for each in results(pair)] for label, pair in pending.items()}
    known = {label: {"ir_before": old, "ir_after": new} for label, (old, new) in counts.items() if old and new}
    return tuple(msgspec.structs.replace(each, **known.get(each.pass_, {})) for each in work)


def may_gain_only_in_ir(work: Sequence[Work]) -> bool:
    return not judge_work(work)[0].is_gain and max(shares(total(work))) < _LEAST_IR_SHARE


def total(work: Sequence[Work]) -> Work:
    return Work(
        "all",
        sum(each.instantiations_before for each in work),
        sum(each.instantiations_after for each in work),
        sum(each.bytes_before for each in work),
        sum(each.bytes_after for each in work),
        sum(each.ir_before for each in work),
        sum(each.ir_after for each in work),
    )


def shares(work: Work) -> tuple[float, float, float]:
    """By how much the instantiations, the bytes and the IR grew."""
    more_bytes, more_ir = work.bytes_after - work.bytes_before, work.ir_after - work.ir_before
    return (
        (work.instantiations_after - work.instantiations_before) / max(work.instantiations_before, 1),
        more_bytes / work.bytes_before if abs(more_bytes) >= _LEAST_BYTES else 0.0,
        more_ir / work.ir_before if abs(more_ir) > _LEAST_IR_SHARE * work.ir_before else 0.0,
    )


def is_lighter(work: Sequence[Work], other: Sequence[Work]) -> bool:
    """Whether one change leaves clearly less work than another that starts from the same snapshot."""
    mine, theirs = total(work), total(other)
    step = Work("all", theirs.instantiations_after, mine.instantiations_after, theirs.bytes_after, mine.bytes_after)
    return judge_work([step])[0] == Kind.LIGHTER


def describe_work(work: Sequence[Work]) -> str:
    whole = total(work)
    counts, size, ir = shares(whole)
    instantiations = f"{whole.instantiations_before:,} → {whole.instantiations_after:,} instantiations"
    return f"{instantiations} ({counts:+.1%}), syntax tree {size:+.1%}" + (f", IR {ir:+.1%}" if ir else "")


def judge_work(work: Sequence[Work]) -> tuple[Kind, str]:
    """Where the counts disagree, the one that moved furthest decides."""
    deciding, figures = max(shares(total(work)), key=abs), describe_work(work)
    if abs(deciding) < _LEAST_SHARE:
        return Kind.NO_GAIN, f"the same work: {figures}"
    return (Kind.SLOWER, f"more work: {figures}") if deciding > 0 else (Kind.LIGHTER, f"less work: {figures}")
