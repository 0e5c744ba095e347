"""Checks a saved run's stack on more sources, and withdraws what fails there."""

import math
from collections.abc import Callable

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.executors import unchanged_files
from ck_advisor.errors import InputError
from ck_advisor.events import Emit
from ck_advisor.review.ledger import Ledger
from ck_advisor.review.moved_notes import moved_notes
from ck_advisor.session.record import record_stack
from ck_advisor.session.session import Session, build_verdict
from ck_advisor.store.records import Run
from ck_advisor.store.review_records import Decision
from ck_advisor.verify.baseline import choose_units, includers_first
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.confirm import Extent
from ck_advisor.verify.estimate import with_estimate
from ck_advisor.verify.needs import linked
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.sweep import affected
from ck_advisor.verify.verdict import Verdict


class RunCheck:
    """`publish` is handed the run whenever it has changed, so a withdrawn patch is gone at once."""

    def __init__(
        self, ledger: Ledger, build: Build, executor: Executor, publish: Callable[[Run], None], emit: Emit
    ) -> None:
        self._ledger, self._build, self._executor, self._publish, self._emit = ledger, build, executor, publish, emit
        self._notes = ledger.folder.notes()
        self.withdrawn: list[Judged] = []

    def run(self, on_all_sources: bool) -> Run:
        build, run = self._build, self._ledger.run
        self._require_a_stack()
        if not run.suggestions:
            return run
        stack = self._rewrites(run, on_all_sources) if run.rewrites else Stack.on(build.snapshot)
        if not (change := run.build_change):
            return self._saved_with(run, stack)
        with unchanged_files(self._executor):
            below = stack.files if stack.is_offered else build.snapshot
            both = build_verdict(run, build.settings.jobs, self._executor, self._emit, change, below, math.inf)
        if both.verdict.is_gain:
            return self._saved_with(run, stack, change, both)
        self.withdrawn.append(Judged(change.candidate, both))
        return self._saved_with(run, stack)

    def _rewrites(self, run: Run, on_all_sources: bool) -> Stack:
        build, paths = self._build, {path for each in run.rewrites for path in each.change.paths}
        known = None if run.build_change else run.stack  # its time is that of both together
        if on_all_sources and not build.named:
            units = affected(build, paths)
        else:
            units = choose_units(build, self._emit, includers_first(build, paths))
        with unchanged_files(self._executor) as require_unchanged:
            session = Session.reopened(run, build.settings.jobs, self._executor, math.inf, self._emit)
            confirmation, session.on_verdict = session.confirmation, self.withdrawn.append

            def withdraw() -> None:
                require_unchanged()
                self._saved_with(run, confirmation.stack)

            confirmation.on_loss = withdraw
            stack = session.confirm(run.rewrites, math.inf, Extent(units, takes_all=True, known=known))
        build.skipped |= session.build.skipped
        run.skipped |= build.skipped
        if stack.verdict:
            earlier = run.stack.estimate if run.stack and run.stack.time == stack.verdict.time else None
            verdict = msgspec.structs.replace(stack.verdict, estimate=earlier)
            stack = stack.judged(verdict if earlier else with_estimate(verdict, build))
        return stack

    def _require_a_stack(self) -> None:
        ledger = self._ledger
        ledger.require_no_journal()
        if not ledger.run.seconds:
            raise InputError(f"The run in {ledger.folder.path} has not ended.", "Run the same command again first.")
        if ledger.decided(Decision.APPLIED):
            fix = (
                f"Build the project; or go on with `ck-advisor advise --from {ledger.folder.quoted}`, and verify that."
            )
            raise InputError("Some of the run's suggestions are in the tree already.", fix)
        ledger.require_unchanged(path for each in ledger.run.suggestions for path in each.change.paths)

    def _saved_with(self, earlier: Run, stack: Stack, build: Judged | None = None, both: Verdict | None = None) -> Run:
        """As a further run in the folder, with the review's notes at their new places."""
        run = msgspec.structs.replace(earlier, refused=[*earlier.refused, *self.withdrawn])
        record_stack(run, stack, earlier.unproven, build, both)
        if stack.verdict is None and not build:
            run.suggestions, run.unproven = linked(stack.suggestions), run.unproven[len(stack.suggestions) :]
        self._ledger.folder.add_run(run, list(moved_notes(self._notes, earlier, run)))
        self._publish(run)
        return run
