"""A verdict's evidence, in words."""

from collections.abc import Sequence

from ck_advisor.figures import counted, duration
from ck_advisor.store.records import Form, Judged, OwnCost
from ck_advisor.verify.timing import describe
from ck_advisor.verify.verdict import Estimate, Timing, Verdict
from ck_advisor.verify.work import describe_work


def time_text(timing: Timing) -> str:
    seconds = f"{timing.seconds_before:.2f} s → {timing.seconds_after:.2f} s"
    return f"{describe(timing)} at 95%; {seconds} of CPU time over {timing.rounds} rounds of {', '.join(timing.passes)}"


_MOST_NAMED = 6


def work_text(verdict: Verdict) -> str:
    where = verdict.work[0].pass_ if len(verdict.work) == 1 else f"{len(verdict.work)} passes"
    return f"{describe_work(verdict.work)}, in {where}"


def gain_lines(judged: Judged) -> list[tuple[str, str]]:
    """Its template's own cost, and each form's figures."""
    lines = [("Own cost", _own_cost_text(judged.own_cost))] if judged.own_cost else []
    forms = enumerate(judged.forms)
    return lines + [(f"In {form.name} form{' (this patch)' * (at == 0)}", _form_text(form)) for at, form in forms]


def _own_cost_text(cost: OwnCost) -> str:
    counts = f"{cost.instantiations_before:,} → {cost.instantiations_after:,} instantiations"
    times = f"{cost.traced_us_before / 1000:,.0f} ms → {cost.traced_us_after / 1000:,.0f} ms in one trace each"
    return f"{cost.family} with all that it brings about: {counts}, {times}"


def _form_text(form: Form) -> str:
    verdict = form.verdict
    if not verdict.verdict.is_gain:
        return f"{verdict.verdict}: {verdict.reason.splitlines()[0]}"
    return describe_work(verdict.work) + (f", CPU time {describe(verdict.time)}" if verdict.time else "")


def coverage_text(verdict: Verdict) -> str:
    number = len(verdict.checked) + len(verdict.compiled_only) + verdict.swept
    affected = max(verdict.affected, number)
    text = f"checked on {number} of the {counted(affected, 'source')} that include{'s' * (affected == 1)} these files"
    return text + f" ({len(verdict.compiled_only)} of them only compiled)" * bool(verdict.compiled_only)


def estimate_text(estimate: Estimate) -> str:
    saved, before = (duration(each * 1e6) for each in (estimate.seconds_saved, estimate.seconds_before))
    sources = counted(estimate.sources, "source")
    return f"{saved} of the {before} that {sources} take, going by {estimate.basis}, if the ratio holds for all"


def verdict_lines(verdict: Verdict) -> list[tuple[str, str]]:
    lines = [("Work", work_text(verdict))] if verdict.work else []
    lines += [("Time", time_text(verdict.time))] if verdict.time else []
    lines += [("Estimate", f"it saves {estimate_text(verdict.estimate)}")] if verdict.estimate else []
    return lines + check_lines(verdict) + [("Caveat", caveat) for caveat in verdict.caveats]


def check_lines(verdict: Verdict) -> list[tuple[str, str]]:
    """What it was checked on, gate by gate."""
    lines = []
    if verdict.passes:
        lines.append(
            ("Sources", f"{coverage_text(verdict)}: {_first_few(verdict.passes)}; with {', '.join(verdict.compilers)}")
        )
    if verdict.branches:
        lines.append(("Also with", "; ".join(verdict.branches)))
    if (probes := verdict.probes) and probes.asked:
        how = f"{probes.answered:,} in an answer" + f", {probes.compiled:,} compiled to code" * bool(probes.compiled)
        alike = f"{probes.asked:,} ended alike ({how})"
        lines.append(("Probes", f"{alike}; asked of {', '.join(probes.families) or 'the templates that use it'}"))
    if verdict.code:
        levels = {
            code.level: [each.pass_ for each in verdict.code if each.level == code.level] for code in verdict.code
        }
        spelled = [
            f"{level} in {'every pass' if len(levels) == 1 else ', '.join(passes)}" for level, passes in levels.items()
        ]
        lines.append(("Machine code", "; ".join(spelled)))
    return lines


def _first_few(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + f", and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
