"""A verdict's evidence, in words."""

from collections.abc import Sequence

from ck_advisor.figures import counted, duration, first_few, size
from ck_advisor.verify.candidate import Form, Judged, OwnCost
from ck_advisor.verify.timing import describe
from ck_advisor.verify.verdict import BuildFigures, Covered, Estimate, Range, Timing, Verdict
from ck_advisor.verify.work import describe_work

_MOST_NAMED = 6
_SLOWER = ". That is slower, as a source in a batch is compiled with the others"


def time_text(timing: Timing) -> str:
    seconds = f"{timing.seconds_before:.2f} s → {timing.seconds_after:.2f} s"
    if timing.rounds == 1:
        return (
            f"{describe(timing)} at 95%; {seconds} of CPU time to compile everything, without linking. "
            "Each compile was timed at most once; the interval allows for that and for the machine's drift"
        )
    return f"{describe(timing)} at 95%; {seconds} of CPU time over {timing.rounds} rounds of {', '.join(timing.passes)}"


def work_text(verdict: Verdict) -> str:
    where = verdict.work[0].pass_ if len(verdict.work) == 1 else f"{len(verdict.work)} passes"
    together = f", counted in one compile with {verdict.counted_with} more" if verdict.counted_with else ""
    return f"{describe_work(verdict.work)}, in {where}{together}"


def gain_lines(judged: Judged) -> list[tuple[str, str]]:
    """Its template's own cost, and each form's figures."""
    lines = [("Own cost", _own_cost_text(judged.own_cost))] if judged.own_cost else []
    for at, form in enumerate(judged.forms):
        lines.append((f"In {form.name} form{' (this patch)' if at == 0 else ''}", _form_text(form)))
    return lines


def _own_cost_text(cost: OwnCost) -> str:
    counts = f"{cost.instantiations_before:,} → {cost.instantiations_after:,} instantiations"
    times = f"{cost.traced_us_before / 1000:,.0f} ms → {cost.traced_us_after / 1000:,.0f} ms in one trace each"
    return f"{cost.family} with all that it brings about: {counts}, {times}"


def _form_text(form: Form) -> str:
    verdict = form.verdict
    if not verdict.verdict.is_gain:
        return f"{verdict.verdict}: {verdict.reason.splitlines()[0]}"
    return describe_work(verdict.work) + (f", CPU time {describe(verdict.time)}" if verdict.time else "")


def build_lines(figures: BuildFigures | None) -> list[tuple[str, str]]:
    if not figures:
        return []
    wall, rebuild = ([duration(each * 1e6) for each in pair] for pair in (figures.wall, figures.rebuild))
    is_slower = figures.rebuild[1] > figures.rebuild[0]
    failing = f"{first_few(figures.failing, _MOST_NAMED)}. Mend that and run again: the gain may be greater"
    return [
        ("Compiles", "{:,} → {:,}".format(*figures.compiles)),
        ("CPU time of the changed sources", " → ".join(duration(each * 1e6) for each in figures.changed)),
        (f"On the clock at -j{figures.jobs}", f"{' → '.join(wall)}, simulated from the compiles' times"),
        ("Rebuild after editing one source", f"{' → '.join(rebuild)}, the median{_SLOWER if is_slower else ''}"),
        ("Memory of the largest compile", " → ".join(map(size, figures.memory))),
        *([("Not compiling, with or without the patch", failing)] if figures.failing else []),
    ]


def left_out_lines(figures: BuildFigures | None) -> list[tuple[str, str]]:
    reasons = [f"{name} is {why}" for name, why in (figures.left_out if figures else {}).items()]
    more = [f"{len(reasons) - _MOST_NAMED:,} more; summary.json names them"] if len(reasons) > _MOST_NAMED else []
    return [("Left out", each) for each in reasons[:_MOST_NAMED] + more]


def coverage_text(verdict: Verdict) -> str:
    if verdict.build and not verdict.work:
        return f"checked on every source whose compile it changes, {len(verdict.checked):,} in all"
    number = len(verdict.checked) + len(verdict.compiled_only) + verdict.swept + len(verdict.cut_down)
    affected = max(verdict.affected, number)
    verb = "includes" if affected == 1 else "include"
    text = f"checked on {number} of the {counted(affected, 'source')} in the build that {verb} these files"
    parts = {"only compiled": verdict.compiled_only, "cut down to fewer instances": verdict.cut_down}
    apart = ", ".join(f"{len(names)} of them {how}" for how, names in parts.items() if names)
    return f"{text} ({apart})" if apart else text


def covered_text(covered: Covered) -> str:
    text = f"{counted(covered.sources, 'whole source')}, {covered.share:.1%} of the build's cost"
    cut_down = f", and {covered.cut_down} cut down" if covered.cut_down else ""
    return text + cut_down + (f"; sources like these are {covered.alike:.0%}" if covered.alike > covered.share else "")


def estimate_text(estimate: Estimate) -> str:
    if (before := estimate.build_before) and (after := estimate.build_after):
        return f"{_cpu_time(before)} → {_cpu_time(after)}, going by {estimate.basis}"
    saved, whole = (duration(each * 1e6) for each in (estimate.seconds_saved, estimate.seconds_before))
    return f"{saved} less of the {whole} that {counted(estimate.sources, 'source')} take, going by {estimate.basis}"


def _cpu_time(time: Range) -> str:
    unit, scale = ("hours", 3600) if time.high >= 3600 else ("minutes", 60) if time.high >= 120 else ("seconds", 1)
    middle, low, high = (
        f"{each / scale:,.{0 if each >= 10 * scale else 1}f}" for each in (time.seconds, time.low, time.high)
    )
    return f"{middle} CPU {unit}" + (f" ({low} to {high})" if low != high else "")


def verdict_lines(verdict: Verdict, caveats: Sequence[str] = ()) -> list[tuple[str, str]]:
    lines = [("Work", work_text(verdict))] if verdict.work else []
    if verdict.verdict.is_gain or verdict.time:
        lines.append(("Time", time_text(verdict.time) if verdict.time else "not measured"))
    lines += build_lines(verdict.build)
    lines += [("Whole build", estimate_text(verdict.estimate))] if verdict.estimate else []
    return lines + check_lines(verdict) + [("Caveat", caveat) for caveat in dict.fromkeys([*caveats, *verdict.caveats])]


def check_lines(verdict: Verdict) -> list[tuple[str, str]]:
    """What it was checked on, gate by gate."""
    lines = []
    if verdict.passes:
        passes = first_few(verdict.passes, _MOST_NAMED)
        lines.append(("Sources", f"{coverage_text(verdict)}: {passes}; with {', '.join(verdict.compilers)}"))
    if verdict.branches:
        lines.append(("Also with", "; ".join(verdict.branches)))
    if (probes := verdict.probes) and probes.asked:
        compiled = f", {probes.compiled:,} compiled to code" if probes.compiled else ""
        alike = f"{probes.asked:,} ended alike ({probes.answered:,} in an answer{compiled})"
        lines.append(("Probes", f"{alike}; asked of {', '.join(probes.families) or 'the templates that use it'}"))
    if verdict.build and verdict.code and not verdict.work:
        lines.append(("Machine code", "the same in each of those, compared without optimisation"))
    elif verdict.code:
        levels: dict[str, list[str]] = {}
        for code in verdict.code:
            levels.setdefault(code.level, []).append(code.pass_)
        spelled = (f"{level} in {', '.join(own) if len(levels) > 1 else 'every pass'}" for level, own in levels.items())
        lines.append(("Machine code", "; ".join(spelled)))
    return lines + left_out_lines(verdict.build)
