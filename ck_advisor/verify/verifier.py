"""Runs the gates in order and gives the verdict."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor, waiters
from ck_advisor.compiler.flags import flatten
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Change, Snapshot
from ck_advisor.syntax.mentions import RootSearch
from ck_advisor.syntax.tokens import code_tokens, names_in
from ck_advisor.verify.branches import forced_trials
from ck_advisor.verify.compiles import check_compiles
from ck_advisor.verify.coverage import Coverage, View
from ck_advisor.verify.names import check_removed
from ck_advisor.verify.probes import CHEAP_SOURCE_SECONDS, Findings, ProbeGate, evidence_of
from ck_advisor.verify.same_code import compare_code
from ck_advisor.verify.timing import describe, judge_time, time_change
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Code, Kind, Probing, Refusal, Verdict, Work
from ck_advisor.verify.work import count_work, judge_work

_BUILTIN = re.compile(r"__(?:builtin_|is_|remove_|add_|make_|type_pack|integer_pack|decay|underlying)\w*")


@dataclass
class _Evidence:
    """What the gates have found so far, which a refusal keeps."""

    trial: Trial
    branches: list[str] = field(default_factory=list)
    work: tuple[Work, ...] = ()
    probes: Probing | None = None
    code: list[Code] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)


class Verifier:
    def __init__(self, build: Build, executor: Executor) -> None:
        self.bench = Bench(executor)
        self._build = build
        self._search = RootSearch(build.tree)

    def screen(self, before: Snapshot, after: Snapshot, pass_: Pass) -> Verdict:
        """A first look on one pass: it stops where there is no gain, and leaves the machine code to `check`."""
        return self._judge(Trial(before, after, (pass_,)), (), is_screening=True)

    def check(self, before: Snapshot, after: Snapshot, passes: Sequence[Pass], further: Sequence[Pass] = ()) -> Verdict:
        """Every gate but time. The `further` passes, for other architectures, are compiled and their code compared."""
        return self._judge(Trial(before, after, tuple(passes)), further, is_screening=False)

    def timed(self, verdict: Verdict, trial: Trial, rounds: int) -> Verdict:
        """The verdict on a correct change, after the time gate."""
        try:
            timing = time_change(self.bench, trial, rounds)
        except Refusal as refusal:
            return msgspec.structs.replace(verdict, verdict=refusal.kind, reason=refusal.reason)
        if timing is None:
            return verdict
        kind = judge_time(timing)
        if kind is None or (kind == Kind.FASTER and verdict.verdict != Kind.LIGHTER):
            noise = ", which is within the noise" * (kind is None)
            return msgspec.structs.replace(
                verdict, time=timing, reason=f"{verdict.reason}; CPU time {describe(timing)}{noise}"
            )
        return msgspec.structs.replace(
            verdict, verdict=kind, time=timing, reason=f"CPU time {describe(timing)}; {verdict.reason}"
        )

    def _judge(self, trial: Trial, further: Sequence[Pass], is_screening: bool) -> Verdict:
        evidence = _Evidence(trial)
        try:
            kind, reason = self._run_gates(evidence, further, is_screening)
        except Refusal as refusal:
            kind, reason = refusal.kind, refusal.reason
        passes = evidence.trial.passes
        sources = {pass_.source for pass_ in passes}
        affected = sources | {entry.source for entry in self._build.including(trial.change.paths)}
        return Verdict(
            kind,
            reason,
            files=tuple(trial.change.paths),
            checked=tuple(sorted(map(trial.before.relative, sources))),
            affected=len(affected),
            passes=tuple(pass_.label for pass_ in passes),
            compilers=tuple(dict.fromkeys(pass_.compiler.name for pass_ in passes)),
            flags={trial.before.relative(pass_.source): shlex.join(flatten(pass_.options)) for pass_ in passes},
            branches=tuple(evidence.branches),
            work=evidence.work,
            probes=evidence.probes,
            code=tuple(evidence.code),
            caveats=tuple(dict.fromkeys(evidence.caveats)),
        )

    def _run_gates(self, evidence: _Evidence, further: Sequence[Pass], is_screening: bool) -> tuple[Kind, str]:
        bench, change = self.bench, evidence.trial.change
        if refusal := next(filter(None, map(self._build.tree.refusal, change.paths)), None):
            raise Refusal(Kind.BROKEN, f"it edits what may not be edited: {refusal}")
        coverage = Coverage(bench, self._build, self._search, evidence.trial)
        orphans = coverage.orphans()
        trial = evidence.trial = coverage.trial
        if not trial.passes:
            return Kind.NO_GAIN, "no source of this build includes a file that it changes"

        check_compiles(bench, trial, traced=True)
        evidence.work = count_work(bench, trial)
        kind, reason = judge_work(evidence.work)
        if is_screening and not kind.is_gain:
            return kind, reason
        views = coverage.views()
        if (wider := coverage.trial) != trial:
            trial = evidence.trial = wider
            check_compiles(bench, trial, traced=True)

        forced = [each for base in (trial, *orphans) for each in forced_trials(bench, base)] + orphans
        forced_views = []
        for each in forced:
            check_compiles(bench, each, traced=False)
            evidence.branches.append(each.branch)
            forced_views += [coverage.view(each, pass_) for pass_ in each.passes]
        more = tuple(pass_ for pass_ in further if pass_.source in {each.source for each in trial.passes})
        check_compiles(bench, replace(trial, passes=more), traced=False)
        evidence.trial = replace(trial, passes=trial.passes + more)

        cheap = [view for view in forced_views if view.traced.outcome.cpu_seconds <= CHEAP_SOURCE_SECONDS]
        code_trials = [] if is_screening else [evidence.trial, *(replace(v.trial, passes=(v.pass_,)) for v in cheap)]
        self._check_behaviour(evidence, views + forced_views, code_trials)
        evidence.caveats += _caveats(change, trial.passes, evidence.probes)
        return kind, reason

    def _check_behaviour(self, evidence: _Evidence, views: Sequence[View], code_trials: Sequence[Trial]) -> None:
        """Probes and machine code, side by side. A probe's refusal comes first, since it says more."""
        for view in views:
            evidence.caveats += check_removed(view.touched)
        gates = [ProbeGate(self.bench, view.trial, view.pass_, view.touched, view.traced) for view in views]
        with waiters(self.bench.executor) as threads:
            probed = [threads.submit(gate.run) for gate in gates]
            compared = [threads.submit(compare_code, self.bench, each) for each in code_trials]
            findings: list[Findings] = [future.result() for future in probed]
            evidence.probes = evidence_of(findings)
            evidence.caveats += [caveat for each in findings for caveat in each.caveats]
            codes = [future.result() for future in compared]
        for code, caveats in codes[:1]:
            evidence.code += code
            evidence.caveats += caveats


def _caveats(change: Change, passes: Sequence[Pass], probes: Probing | None) -> list[str]:
    caveats = []
    old = {name for file in change.files for name in names_in(code_tokens(file.base or b""))}
    new = {name for file in change.files for name in names_in(code_tokens(file.result or b""))}
    if builtins := sorted(filter(_BUILTIN.fullmatch, new - old)):
        guard = "behind __has_builtin" if "__has_builtin" in new else "with no __has_builtin guard"
        caveats.append(f"Uses compiler builtins, {guard}: {', '.join(builtins)}.")
    if all(pass_.compiler.is_clang for pass_ in passes) and not all(pass_.side for pass_ in passes):
        caveats.append("Not tried with GCC.")
    if probes and probes.unprobed:
        caveats.append(f"No probe could be built for {', '.join(probes.unprobed)}.")
    return caveats
