"""The main job: trace, propose, verify, keep what holds, and trace again on top of it."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor, results, waiters
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.formatting import Formatter
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import InputError, Stopped
from ck_advisor.propose.protocol import Candidate
from ck_advisor.settings import SearchSettings
from ck_advisor.store.records import Judged, Run
from ck_advisor.store.run_folder import RunFolder
from ck_advisor.verify.verdict import Kind, Verdict
from ck_advisor.verify.verifier import Verifier
from ck_advisor.verify.work import shares, total
from ck_advisor.workflows.baseline import choose_units, take_baseline
from ck_advisor.workflows.budget import Budget
from ck_advisor.workflows.events import Emit, Notice, Ranked, Step
from ck_advisor.workflows.finishing import Finishing
from ck_advisor.workflows.proposers import make_proposers
from ck_advisor.workflows.proposing import Proposing
from ck_advisor.workflows.stack import Stack, grow


class Advise:
    def __init__(
        self, build: Build, settings: SearchSettings, executor: Executor, folder: RunFolder, emit: Emit
    ) -> None:
        self._build, self._settings, self._executor, self._folder, self._emit = build, settings, executor, folder, emit
        self._verifier = Verifier(build, executor)
        formatter = Formatter(build.snapshot.root, settings.clang_format)
        self._proposing = Proposing(
            build, self._verifier.bench, make_proposers(settings, folder, executor), formatter, emit
        )
        self._stack = Stack(build.snapshot)
        self._aside: list[Judged] = []
        self._run = Run(
            build.snapshot.root, str(build.database.path.absolute()), datetime.now(UTC).isoformat(timespec="seconds")
        )

    @property
    def failure(self) -> InputError | None:
        """What stopped a proposer. The run holds what was verified all the same."""
        return self._proposing.failure

    def run(self) -> Run:
        started = time.monotonic()
        self._executor.deadline = started + self._settings.budget
        try:
            self._work()
        except Stopped:
            self._run.budget_spent = True
        self._record(self._stack)
        self._run.seconds = round(time.monotonic() - started, 1)
        self._folder.save(self._run)
        return self._run

    def _work(self) -> None:
        build, run = self._build, self._run
        chosen = choose_units(build, build.spread(build.database.entries), self._emit)
        baseline = take_baseline(build, self._verifier.bench, chosen, self._emit)
        run.skipped, run.dropped_flags, run.hotspots = build.skipped, baseline.dropped_flags, baseline.hotspots()
        self._emit(Ranked(run.hotspots, build.snapshot.root))
        budget = Budget(self._verifier.bench, baseline)
        units = budget.affordable(baseline.units)
        run.sources = [unit.name for unit in units]
        self._folder.save(run)
        if spare := [unit for unit in baseline.units if unit not in units]:
            self._emit(Notice(f"To fit the budget, the search goes on with {', '.join(run.sources)} alone."))

        self._search(units, budget)
        if not self._stack.suggestions:
            return
        finishing = Finishing(build, self._verifier, units, budget, self._refuse, self._emit)
        self._stack = finishing.widen(self._stack.suggestions, spare)
        timed = finishing.time_singly(self._stack)
        if len(timed) < len(self._stack.suggestions):
            self._stack = Stack(build.snapshot)
            self._stack = finishing.widen(timed, spare)
        else:
            self._stack = Stack(self._stack.top, tuple(timed), self._stack.verdict)
        self._stack = whole = finishing.time_whole(self._stack)
        proven = [each for each in whole.suggestions if each.verdict.verdict == Kind.FASTER]
        if whole.verdict and whole.verdict.verdict == Kind.LIGHTER and 0 < len(proven) < len(whole.suggestions):
            self._stack = finishing.time_whole(finishing.widen(proven, spare))
            self._aside += [each for each in whole.suggestions if each not in proven]

    def _search(self, units: Sequence[Unit], budget: Budget) -> None:
        passes = [pass_ for unit in units for pass_ in unit.search_passes]
        bench = self._verifier.bench

        def check(top: Snapshot) -> Verdict:
            return self._verifier.check(self._build.snapshot, top, passes)

        while True:
            top = self._stack.top
            self._emit(Step("Looking for rewrites", budget.checking(passes) + budget.finishing(units)))
            traces = dict(zip(passes, results(bench.trace(pass_, top) for pass_ in passes), strict=True))
            batch = self._proposing.round(top, traces, self._run)
            afterwards = budget.checking(passes) + budget.finishing(units)
            while batch and sum(budget.screening(pass_) for _, pass_ in batch) + afterwards > budget.left:
                self._run.budget_spent = True
                if len(batch) == 1 and not self._stack.suggestions:
                    break
                batch.pop()
            if not batch:
                return
            needed = sum(budget.screening(pass_) for _, pass_ in batch) + afterwards
            self._emit(Step(f"Screening {len(batch)} candidate{'s' * (len(batch) > 1)}", needed))
            if passed := self._screen(top, batch):
                self._emit(
                    Step(
                        f"Checking a stack of {len(self._stack.suggestions) + len(passed)} on every source", afterwards
                    )
                )
                for conflicting in self._stack.pushed(passed)[1]:
                    self._proposing.forget(conflicting.candidate)
                self._stack = grow(self._stack, passed, check, self._refuse)

    def _screen(self, top: Snapshot, batch: Sequence[tuple[Candidate, Pass]]) -> list[Judged]:
        """Those that pass, the greatest saving first."""
        passed = []
        with waiters(self._executor) as threads:
            pending = [threads.submit(self._verifier.screen, top, top.apply(c.change), pass_) for c, pass_ in batch]
            for (candidate, pass_), future in zip(batch, pending, strict=True):
                judged = Judged(candidate, future.result())
                probes = judged.verdict.probes
                if not judged.verdict.verdict.is_gain:
                    self._refuse(judged)
                elif not probes or not probes.answered or probes.unprobed:
                    self._set_aside(Judged(candidate, self._verifier.check(top, top.apply(candidate.change), [pass_])))
                else:
                    self._tell(judged)
                    passed.append(judged)
        return sorted(passed, key=lambda judged: shares(total(judged.verdict.work)))

    def _set_aside(self, judged: Judged) -> None:
        """A rewrite that no probe reaches is never offered."""
        if not judged.verdict.verdict.is_gain:
            self._refuse(judged)
            return
        caveats = (*judged.candidate.caveats, "Unproven: no probe could check a part of this rewrite.")
        self._aside.append(Judged(msgspec.structs.replace(judged.candidate, caveats=caveats), judged.verdict))
        self._tell(judged)

    def _tell(self, judged: Judged) -> None:
        self._folder.add_verdict(judged)
        self._emit(judged)

    def _refuse(self, judged: Judged) -> None:
        self._run.refused.append(judged)
        self._tell(judged)

    def _record(self, stack: Stack) -> None:
        """A stack is offered if it measured faster, or each of its parts did on the source that pays most for it."""
        run = self._run
        kind = stack.verdict and stack.verdict.verdict
        each_is_faster = all(each.verdict.verdict == Kind.FASTER for each in stack.suggestions)
        if kind == Kind.FASTER or (kind == Kind.LIGHTER and each_is_faster):
            run.suggestions, run.stack = list(stack.suggestions), stack.verdict
        elif kind == Kind.LIGHTER:
            run.unproven, run.unproven_stack = list(stack.suggestions), stack.verdict
        elif stack.verdict:
            run.refused += [Judged(each.candidate, stack.verdict) for each in stack.suggestions]
            stack = Stack(self._build.snapshot)
        run.unproven += stack.pushed(self._aside)[0].suggestions[len(stack.suggestions) :]
