"""Runs the gates in order and gives the verdict."""

import contextlib
import copy
import math
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.code_flags import for_comparison
from ck_advisor.compiler.executor import Executor, until, waiters
from ck_advisor.compiler.flags import flatten
from ck_advisor.compiler.jobs import Assemble, Job, Trace
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.probes.prelude import is_slow_to_probe
from ck_advisor.syntax.mentions import RootSearch
from ck_advisor.syntax.parsing import Parse
from ck_advisor.verify.branches import forced_trials
from ck_advisor.verify.candidate import Metric
from ck_advisor.verify.caveats import change_caveats, probe_caveats
from ck_advisor.verify.compiles import check_compiles
from ck_advisor.verify.coverage import Coverage, Includers
from ck_advisor.verify.depth import Depth
from ck_advisor.verify.kernel_guards import check_guards
from ck_advisor.verify.line_numbers import with_old_line_numbers
from ck_advisor.verify.names import check_assertions, check_declarations, check_invitations, check_removed
from ck_advisor.verify.probes import ProbeGate, evidence_of
from ck_advisor.verify.same_code import compare_code
from ck_advisor.verify.timing import describe, judge_time, time_change
from ck_advisor.verify.touched import View
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Code, Failure, Gate, Kind, Probing, Refusal, Verdict, Work
from ck_advisor.verify.work import count_work, judge_work, may_gain_only_in_ir, with_ir


@dataclass(frozen=True)
class _Scope:
    """Which gates run. With `needs_gain`, those after the work gate run only if it finds one.

    If it `leaves_own_code` to a later check, machine code is compared only in forced branches.
    Without a `metric`, the IR is counted where the front end shows neither a gain nor a clear loss.
    """

    gates: Sequence[Gate] = (Gate.COMPILES, Gate.WORK, Gate.PROBES, Gate.CODE)
    forces_branches: bool = True
    needs_gain: bool = False
    depth: Depth = field(default_factory=Depth)
    further: Sequence[Pass] = ()
    leaves_own_code: bool = False
    metric: Metric | None = None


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
    """The gates, for one pair of snapshots. `brought_in` holds, by pass, the sources that a check took in itself."""

    def __init__(self, build: Build, executor: Executor) -> None:
        self.build, self.bench, self.search = build, Bench(executor), RootSearch(build.tree)
        self.includers: Includers = lambda path: build.units(build.including([path]))
        self.brought_in: dict[str, Unit] = {}

    @contextlib.contextmanager
    def until(self, deadline: float) -> Iterator["Verifier"]:
        """The same, with all that it has learnt, for one call."""
        with until(self.bench.executor, deadline) as executor:
            limited = copy.copy(self)
            limited.bench = replace(self.bench, executor=executor)
            yield limited

    def coverage(self, trial: Trial, traced: bool = True) -> Coverage:
        def noted(path: str) -> Iterator[Unit]:
            for unit in self.includers(path):
                self.brought_in.update((pass_.label, unit) for pass_ in unit.passes)
                yield unit

        return Coverage(self.bench, self.build, self.search, trial, traced, noted)

    def count(self, before: Snapshot, after: Snapshot, pass_: Pass, metric: Metric = Metric.FRONT_END) -> Verdict:
        """Only whether it compiles, and whether the compiler does less: one trace."""
        scope = _Scope((Gate.COMPILES, Gate.WORK), forces_branches=False, metric=metric)
        return self._judge(Trial(before, after, (pass_,)), scope)

    def screen(self, before: Snapshot, after: Snapshot, pass_: Pass, with_code: bool = False) -> Verdict:
        """A first look on one pass, which stops where there is no gain. A slow pass is probed as for a stack."""
        is_slow = is_slow_to_probe(pass_, self.bench.trace(pass_, before).result())
        gates = (Gate.COMPILES, Gate.WORK, Gate.PROBES, *([Gate.CODE] if with_code else []))
        scope = _Scope(gates, needs_gain=True, depth=Depth(of_stack=is_slow))
        with self.until(math.inf) as ahead:
            # The later gates' longest compiles need only the text, so they can have the workers that a trace leaves.
            jobs: list[Job[Any]] = [Trace(pass_.traced, after), Parse(pass_.traced, after)]
            trial = Trial(before, after, (pass_,))
            jobs += [Assemble(for_comparison(pass_), with_old_line_numbers(after, trial.change))] if with_code else []
            for job in jobs if is_slow else ():
                ahead.bench.submit(job, pass_)
            return self._judge(trial, scope)

    def check(
        self,
        before: Snapshot,
        after: Snapshot,
        passes: Sequence[Pass],
        further: Sequence[Pass] = (),
        compares_code: bool = True,
    ) -> Verdict:
        """Every gate but time. The `further` passes, for other architectures, are compiled and their code compared."""
        gates = (Gate.COMPILES, Gate.WORK, Gate.PROBES, *([Gate.CODE] if compares_code else []))
        scope = _Scope(gates, depth=Depth(takes_other_code=not compares_code), further=further)
        return self._judge(Trial(before, after, tuple(passes)), scope)

    def probe(self, before: Snapshot, after: Snapshot, passes: Sequence[Pass], of_stack: bool) -> Verdict:
        """The part of `check` that can be made step by step: what answers alike at each step does so over all."""
        scope = _Scope(depth=Depth(of_stack), leaves_own_code=True, metric=Metric.FRONT_END)
        return self._judge(Trial(before, after, tuple(passes)), scope)

    def compare(self, before: Snapshot, after: Snapshot, passes: Sequence[Pass], further: Sequence[Pass]) -> Verdict:
        """The rest of `check`: the build as it is compiles, does less, and gives the same machine code."""
        scope = _Scope((Gate.COMPILES, Gate.WORK, Gate.CODE), forces_branches=False, further=further)
        return self._judge(Trial(before, after, tuple(passes)), scope)

    def recheck(self, before: Snapshot, after: Snapshot, passes: Sequence[Pass], failure: Failure) -> Verdict:
        """Only the gate that refused a stack, for the families that it named. A gain means that it holds."""
        scope = _Scope((failure.gate,), bool(failure.branch), depth=Depth(of_stack=True, only=failure.families or None))
        return self._judge(Trial(before, after, tuple(passes)), scope)

    def timed(self, verdict: Verdict, trial: Trial, rounds: int) -> Verdict:
        """The verdict on a correct change, after the time gate."""
        try:
            timing = time_change(self.bench, trial, rounds)
        except Refusal as refusal:
            return msgspec.structs.replace(verdict, verdict=refusal.kind, reason=refusal.reason)
        if timing is None:
            return verdict
        kind, measured = judge_time(timing), f"CPU time {describe(timing)}"
        if kind is None or (kind == Kind.FASTER and verdict.verdict != Kind.LIGHTER):
            noise = ", which is within the noise" if kind is None else ""
            return msgspec.structs.replace(verdict, time=timing, reason=f"{verdict.reason}; {measured}{noise}")
        return msgspec.structs.replace(verdict, verdict=kind, time=timing, reason=f"{measured}; {verdict.reason}")

    def _judge(self, trial: Trial, scope: _Scope) -> Verdict:
        evidence, failure = _Evidence(trial), None
        try:
            kind, reason = self._run_gates(evidence, scope)
        except Refusal as refusal:
            kind, reason, failure = refusal.kind, refusal.reason, refusal.failure
        passes = evidence.trial.passes
        sources = {pass_.source for pass_ in passes if not pass_.cut}
        affected = {pass_.source for pass_ in passes}
        affected |= {entry.source for entry in self.build.including(trial.change.paths)}
        return Verdict(
            kind,
            reason,
            files=tuple(trial.change.paths),
            checked=tuple(sorted(map(trial.before.relative, sources))),
            cut_down=tuple(sorted({trial.before.relative(pass_.source) for pass_ in passes if pass_.cut})),
            affected=len(affected),
            passes=tuple(pass_.label for pass_ in passes),
            compilers=tuple(dict.fromkeys(pass_.compiler.name for pass_ in passes)),
            flags={trial.before.relative(pass_.source): shlex.join(flatten(pass_.options)) for pass_ in passes},
            branches=tuple(evidence.branches),
            work=evidence.work,
            probes=evidence.probes,
            code=tuple(evidence.code),
            caveats=tuple(dict.fromkeys(evidence.caveats)),
            failure=failure,
        )

    def _run_gates(self, evidence: _Evidence, scope: _Scope) -> tuple[Kind, str]:
        bench, change, gates = self.bench, evidence.trial.change, scope.gates
        if refusal := next(filter(None, map(self.build.tree.refusal, change.paths)), None):
            raise Refusal(Kind.BROKEN, f"it edits what may not be edited: {refusal}")
        is_recheck = Gate.WORK not in gates
        coverage = self.coverage(evidence.trial, traced=gates != (Gate.COMPILES,))
        orphans = coverage.orphans() if scope.forces_branches and not is_recheck else []
        trial = evidence.trial = coverage.trial
        kind, reason = Kind.LIGHTER, "it passes this gate"
        if not trial.passes:
            return kind if is_recheck else Kind.NO_GAIN, "no source of this build includes a file that it changes"

        if Gate.COMPILES in gates:
            check_compiles(bench, trial, traced=not is_recheck)
        if Gate.WORK in gates:
            evidence.work = count_work(bench, trial)
            if scope.metric == Metric.IR or (not scope.metric and may_gain_only_in_ir(evidence.work)):
                evidence.work = with_ir(bench, trial, evidence.work)
            kind, reason = judge_work(evidence.work)
            if scope.needs_gain and not kind.is_gain:
                return kind, reason
        views = coverage.views() if Gate.PROBES in gates else []
        if (wider := coverage.trial) != trial:
            trial = evidence.trial = wider
            check_compiles(bench, trial, traced=True)

        bases = (trial, *orphans) if scope.forces_branches else ()
        forced = [each for base in bases for each in forced_trials(bench, base)] + orphans
        for each in forced if Gate.COMPILES in gates else ():
            check_compiles(bench, each, traced=False)
            evidence.branches.append(each.branch)
        views += [coverage.view(each, pass_) for each in forced for pass_ in each.passes if Gate.PROBES in gates]
        more = tuple(pass_ for pass_ in scope.further if pass_.source in {each.source for each in trial.passes})
        evidence.trial = replace(trial, passes=trial.passes + more)

        code_trials = []
        if Gate.CODE in gates:
            code_trials.append(replace(trial, passes=()) if scope.leaves_own_code else evidence.trial)
            for each in forced:
                cheap = (p for p in each.passes if not is_slow_to_probe(p, coverage.traced(p)))
                code_trials.append(replace(each, passes=tuple(cheap)))
        check_compiles(bench, replace(trial, passes=more), traced=False)
        self._check_behaviour(evidence, views, code_trials, scope.depth)
        evidence.caveats += change_caveats(change, trial.passes)
        return kind, reason

    def _check_behaviour(
        self, evidence: _Evidence, views: Sequence[View], code_trials: Sequence[Trial], depth: Depth
    ) -> None:
        """A probe's refusal comes first, since it says more, and costs less than a large source's machine code."""
        removed = [family for view in views for family in check_removed(view)]
        for view in views:
            check_declarations(view)
            check_invitations(view)
        guarded = {name for view in views if view.pass_.side and not view.trial.branch for name in check_guards(view)}
        findings = [ProbeGate(self.bench, view, depth, self.build.settings.max_pack).run() for view in views]
        for each in findings:
            each.families |= {family: True for family in each.families if family.rpartition("::")[2] in guarded}
        for view in views:
            check_assertions(view, {place for each in findings for place in each.tripped}, depth.only)
        if views:
            evidence.probes = evidence_of(findings, removed)
            evidence.caveats += probe_caveats(evidence.probes)
        evidence.caveats += [caveat for each in findings for caveat in each.caveats]
        with waiters(self.bench.executor) as threads:
            codes = list(threads.map(lambda trial: compare_code(self.bench, trial), code_trials))
        for code, caveats in codes[:1]:
            evidence.code += code
            evidence.caveats += caveats
