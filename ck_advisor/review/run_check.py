"""Checks a saved run's stack on more sources, and withdraws what fails there."""

import math
from collections.abc import Callable, Sequence

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.executors import unchanged_files
from ck_advisor.errors import InputError
from ck_advisor.events import Emit
from ck_advisor.review.ledger import Ledger
from ck_advisor.search.budget import Budget
from ck_advisor.session.record import record_stack
from ck_advisor.session.session import Workshop
from ck_advisor.settings import ReviewSettings
from ck_advisor.store.records import Judged, Run
from ck_advisor.store.review_records import Added, Decision
from ck_advisor.verify.baseline import choose_units, includers_first
from ck_advisor.verify.confirm import Checking
from ck_advisor.verify.needs import linked
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.stack_timing import StackTiming
from ck_advisor.verify.sweep import Sweep
from ck_advisor.verify.verifier import Verifier


class RunCheck:
    """`publish` is handed the run whenever it has changed, so a withdrawn patch is gone at once."""

    def __init__(
        self, ledger: Ledger, build: Build, executor: Executor, publish: Callable[[Run], None], emit: Emit
    ) -> None:
        self._ledger, self._build, self._executor, self._publish, self._emit = ledger, build, executor, publish, emit
        self._sweep = Sweep(build, Verifier(build, executor), emit)
        self.withdrawn: list[Judged] = []

    def run(self, on_all_sources: bool) -> Run:
        ledger, build, run = self._ledger, self._build, self._ledger.run
        paths = {path for each in run.suggestions for path in each.change.paths}
        self._require_a_stack(paths)
        if on_all_sources and not build.named:
            units = self._sweep.affected(paths)
        else:
            units = choose_units(build, self._emit, includers_first(build, paths))
        probed = [unit for unit in units if unit.name in run.sources]
        with unchanged_files(self._executor) as require_unchanged:
            while run.suggestions:
                top, known = Stack(build.snapshot).pushed(run.suggestions).top, len(self.withdrawn)
                if refusal := self._sweep.refusal(top, units, probed):
                    stack = self._sweep.without_culprits(run.suggestions, refusal, self._tell)
                elif run.stack:
                    break
                else:
                    stack = self._checked_again(run)
                require_unchanged()
                run = self._saved_with(run, stack, self.withdrawn[known:])
        run.skipped |= build.skipped
        run.stack = run.stack and self._sweep.credited(run.stack)
        run.suggestions = [
            msgspec.structs.replace(each, verdict=self._sweep.credited(each.verdict)) for each in run.suggestions
        ]
        ledger.folder.save(run)
        self._publish(run)
        return run

    def _require_a_stack(self, paths: set[str]) -> None:
        ledger = self._ledger
        ledger.require_no_journal()
        if not ledger.run.seconds:
            raise InputError(f"The run in {ledger.folder.path} has not ended.", "Run the same command again first.")
        if ledger.decided(Decision.APPLIED):
            fix = f"Build the project; or go on with `ck-advisor advise --from {ledger.folder.path}`, and verify that."
            raise InputError("Some of the run's suggestions are in the tree already.", fix)
        ledger.require_unchanged(paths)

    def _tell(self, judged: Judged) -> None:
        self.withdrawn.append(judged)
        self._emit(judged)

    def _checked_again(self, run: Run) -> Stack:
        """What is left is another stack, so it meets every gate again where the run found it."""
        shop = Workshop(run, ReviewSettings(self._build.settings.jobs), self._executor, self._emit)
        units, budget = shop.baseline.units, Budget(shop.verifier.bench, shop.baseline)
        self._executor.deadline = math.inf  # the budget only shares out the timing
        stack = Checking(shop.build, shop.verifier, units, (), budget, self._tell, self._emit).settle(run.suggestions)
        return StackTiming(shop.build.snapshot, shop.verifier, units, budget, self._tell, self._emit).time_whole(stack)

    def _saved_with(self, earlier: Run, stack: Stack, withdrawn: Sequence[Judged]) -> Run:
        """As a further run in the folder, with the review's edits at their new places."""
        run = msgspec.structs.replace(earlier, refused=[*earlier.refused, *withdrawn])
        record_stack(run, self._build, stack, earlier.unproven)
        if stack.verdict is None:
            run.suggestions, run.unproven = linked(stack.suggestions), run.unproven[len(stack.suggestions) :]
        folder = self._ledger.folder
        old, new = ([each.candidate.id for each in version.stacked] for version in (earlier, run))
        moved = {place: new.index(each) for place, each in enumerate(old) if each in new}
        notes = [
            Added(note.suggestion, None if note.place is None else moved.get(note.place))
            for note in folder.notes()
            if isinstance(note, Added)
        ]
        folder.add_run(run, notes)
        self._publish(run)
        return run
