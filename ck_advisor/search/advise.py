"""The main job: trace, search, check the stack, and time it."""

import time
from collections.abc import Sequence

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.code_flags import for_comparison
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.executors import unchanged_files
from ck_advisor.compiler.units import Unit
from ck_advisor.edits.formatting import Formatter
from ck_advisor.errors import InputError, Stopped
from ck_advisor.events import Emit, Notice, Ranked
from ck_advisor.propose.lineup import Proposers, make_model, make_rules
from ck_advisor.propose.model.conversation import Consulting
from ck_advisor.review.carried import Carried
from ck_advisor.search.budget import Budget
from ck_advisor.search.loop import Search
from ck_advisor.search.sample import checkable
from ck_advisor.search.traced_sources import traced_sources
from ck_advisor.session.record import new_run, record_stack, setup_of
from ck_advisor.session.surveyor import Surveyor
from ck_advisor.session.tools import Proposing
from ck_advisor.settings import SearchSettings
from ck_advisor.store.records import Judged, Run
from ck_advisor.store.run_folder import RunFolder
from ck_advisor.traces.ranking import with_details
from ck_advisor.trends.profile import profile_of
from ck_advisor.verify.baseline import choose_units, take_baseline
from ck_advisor.verify.confirm import Checking
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.stack_timing import StackTiming
from ck_advisor.verify.verdict import Kind
from ck_advisor.verify.verifier import Verifier


class Advise:
    """Once the executor is cancelled, `run` raises Stopped and saves no result."""

    def __init__(
        self,
        build: Build,
        settings: SearchSettings,
        executor: Executor,
        folder: RunFolder,
        emit: Emit,
        carried: Carried | None = None,
        proposers: Proposers | None = None,
    ) -> None:
        self._carried = carried
        self._build, self._settings, self._executor, self._folder, self._emit = build, settings, executor, folder, emit
        self._verifier = Verifier(build, executor)
        formatter = Formatter(build.snapshot.root, settings.clang_format)
        rules, model = proposers or (make_rules(settings, emit), make_model(settings.model, folder, executor, emit))
        self._proposing = Proposing(rules, formatter)
        self._stack = Stack(build.snapshot)
        self._aside: list[Judged] = []
        self._run = new_run(build)
        self._run.rejected = carried.rejected if carried else []
        self._consulting: Consulting | None = None
        if model:
            self._run.usage = model.usage
            self._consulting = Consulting(model, self._proposing, self._verifier, self._run, self._tell, emit)

    @property
    def failure(self) -> InputError | None:
        """What stopped the model. The run holds what was verified all the same."""
        return self._consulting.failure if self._consulting else None

    def run(self) -> Run:
        started = time.monotonic()
        self._executor.deadline = started + self._settings.budget
        with unchanged_files(self._executor) as self._require_unchanged:
            try:
                self._work()
            except Stopped:
                self._run.budget_spent = True
        if self._executor.is_cancelled:
            raise Stopped
        record_stack(self._run, self._build, self._stack, self._aside)
        if self._carried:
            self._run.standings = self._carried.standings(self._run)
        # A run that only asks has no results, and is not the one that a report or a review should open.
        self._run.seconds = 0.0 if self._settings.model.only_asks else round(time.monotonic() - started, 1)
        self._folder.save(self._run)
        return self._run

    def _work(self) -> None:
        build, run, bench = self._build, self._run, self._verifier.bench
        traced = self._settings.traces and traced_sources(self._settings.traces, build, self._emit)
        chosen = choose_units(build, self._emit, traced.choices if traced else None)
        baseline = take_baseline(build, bench, chosen, self._emit)
        self._folder.add_profile(profile_of(build.snapshot.root, baseline.traces))
        run.skipped, run.dropped_flags = build.skipped, baseline.dropped_flags
        run.hotspots = with_details(traced.hotspots if traced else baseline.hotspots(), baseline.costs)
        self._emit(Ranked(run.hotspots, build.snapshot.root))
        budget = Budget(bench, baseline)
        units = baseline.units
        if not self._settings.model.only_asks:
            units = checkable(units, build.snapshot, bench, budget, self._emit)
        units = budget.affordable(units)
        run.sources = [unit.name for unit in units]
        run.setup = setup_of(build, units, self._settings)
        self._folder.save(run)
        if spare := [unit for unit in baseline.units if unit not in units]:
            self._emit(Notice(f"To fit the budget, the search goes on with {', '.join(run.sources)} alone."))
        # The same-code gate will need it, the budget learns from it, and proposing leaves a worker idle.
        dear = budget.dearest(pass_ for unit in units for pass_ in unit.search_passes)
        if dear and not self._settings.model.only_asks:
            bench.assemble(for_comparison(dear[0]), build.snapshot)

        surveyor = Surveyor(build, bench, self._verifier.search, self._settings.portable)
        parts = self._verifier, self._proposing, self._consulting, budget
        search = Search(surveyor, build.snapshot, *parts, run, self._tell, self._emit)
        self._aside = search.aside
        search.run(units, self._settings.rules, self._carried.waiting if self._carried else ())
        if search.stack.suggestions and not self._settings.model.only_asks:
            self._finish(search, units, spare, budget)

    def _finish(self, search: Search, units: Sequence[Unit], spare: Sequence[Unit], budget: Budget) -> None:
        checking = Checking(self._build, self._verifier, units, spare, budget, self._tell, self._emit)
        timing = StackTiming(self._build.snapshot, self._verifier, units, budget, self._tell, self._emit)
        self._stack = checking.settle(search.stack.suggestions)
        while search.repair(self._stack, units):
            self._stack = checking.settle(search.stack.suggestions)
        if not self._settings.is_timed:
            return
        timed = timing.time_singly(self._stack)
        if len(timed) < len(self._stack.suggestions):
            self._stack = Stack(self._build.snapshot)
            self._stack = checking.settle(timed)
        else:
            self._stack = Stack(self._stack.top, tuple(timed), self._stack.verdict)
        self._stack = whole = timing.time_whole(self._stack)
        proven = [each for each in whole.suggestions if each.verdict.verdict == Kind.FASTER]
        if whole.verdict and whole.verdict.verdict == Kind.LIGHTER and 0 < len(proven) < len(whole.suggestions):
            self._stack = timing.time_whole(checking.settle(proven))
            self._aside += [each for each in whole.suggestions if each not in proven]

    def _tell(self, judged: Judged) -> None:
        self._require_unchanged()
        if not judged.verdict.verdict.is_gain:
            self._run.refused.append(judged)
        self._folder.add_verdict(judged)
        self._emit(judged)
