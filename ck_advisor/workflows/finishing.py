"""The last checks of a stack: every architecture, a sample of the other sources, and time."""

import itertools
from collections.abc import Callable, Sequence

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import results
from ck_advisor.compiler.jobs import Check
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.settings import MOST_SOURCES
from ck_advisor.store.records import Judged, Suggestion
from ck_advisor.verify.timing import FEWEST_ROUNDS
from ck_advisor.verify.trial import Trial
from ck_advisor.verify.verdict import Kind, Verdict
from ck_advisor.verify.verifier import Verifier
from ck_advisor.workflows.budget import Budget
from ck_advisor.workflows.events import Emit, Notice, Step
from ck_advisor.workflows.stack import Stack, grow

# Shares of the time that is left when each step begins.
_SAMPLE_SHARE = 0.2
_SINGLE_TIMINGS_SHARE = 0.4
_STACK_TIMING_SHARE = 0.85


class Finishing:
    def __init__(
        self,
        build: Build,
        verifier: Verifier,
        units: Sequence[Unit],
        budget: Budget,
        refuse: Callable[[Judged], None],
        emit: Emit,
    ) -> None:
        self._build, self._verifier, self._units = build, verifier, units
        self._budget, self._refuse, self._emit = budget, refuse, emit
        self._passes = [pass_ for unit in units for pass_ in unit.search_passes]
        self._further = [pass_ for unit in units for pass_ in unit.passes if pass_ not in unit.search_passes]

    def widen(self, suggestions: Sequence[Judged], spare: Sequence[Unit]) -> Stack:
        """The stack without whatever fails on another architecture or another source. `spare` is sampled first."""
        whole, _ = Stack(self._build.snapshot).pushed(suggestions)
        sample = self._sample(self._build.snapshot.change_to(whole.top).paths, spare)
        archs = ", ".join(dict.fromkeys(pass_.arch for pass_ in self._further))
        others = f" for {archs}" * bool(archs) + f", and compiling it on {len(sample)} more of the sources" * bool(
            sample
        )
        sampled = [pass_ for unit in sample for pass_ in unit.search_passes]
        self._emit(
            Step(f"Checking the stack{others}", self._budget.finishing(self._units) + self._budget.front_ends(sampled))
        )

        def check(top: Snapshot) -> Verdict:
            verdict = self._verifier.check(self._build.snapshot, top, self._passes, self._further)
            return self._compiled_on(sample, top, verdict) if verdict.verdict.is_gain else verdict

        return grow(Stack(self._build.snapshot), suggestions, check, self._refuse)

    def _sample(self, paths: Sequence[str], spare: Sequence[Unit]) -> list[Unit]:
        including = self._build.including(paths)
        sources = {entry.source for entry in including}
        others = itertools.chain((unit for unit in spare if unit.source in sources), self._build.units(including))
        sample: list[Unit] = []
        for unit in (unit for unit in others if unit not in self._units and unit not in sample):
            passes = [pass_ for each in (*sample, unit) for pass_ in each.search_passes]
            if len(sample) >= 2 * MOST_SOURCES or self._budget.front_ends(passes) > _SAMPLE_SHARE * self._budget.left:
                break
            sample.append(unit)
        return sample

    def _compiled_on(self, sample: Sequence[Unit], top: Snapshot, verdict: Verdict) -> Verdict:
        executor, tree = self._verifier.bench.executor, self._build.snapshot
        passes = [(unit, pass_) for unit in sample for pass_ in unit.search_passes]
        compiled = results(executor.submit(Check(pass_, top)) for _, pass_ in passes)
        for (unit, pass_), result in zip(passes, compiled, strict=True):
            if result.outcome.ok or unit.name in self._build.skipped:
                continue
            why = trim_diagnostics(result.outcome.diagnostics)
            if executor.submit(Check(pass_, tree)).result().outcome.ok:
                reason = f"{pass_.compiler.name} does not compile {pass_.label}:\n{why}"
                return msgspec.structs.replace(verdict, verdict=Kind.BROKEN, reason=reason)
            self._build.skipped[unit.name] = f"it does not compile, even untouched:\n{why}"
            self._emit(Notice(f"Skipped {unit.name}: it does not compile, even untouched"))
        names = {tree.relative(unit.source) for unit in sample if unit.name not in self._build.skipped}
        return msgspec.structs.replace(verdict, compiled_only=tuple(sorted(names - set(verdict.checked))))

    def time_singly(self, stack: Stack) -> list[Suggestion]:
        """Each suggestion on top of those before it, where the budget allows. One that is slower is refused."""
        if len(stack.suggestions) == 1 == len(self._units):  # timing the whole stack will say the same
            return list(stack.suggestions)
        kept, below = [], self._build.snapshot
        # The whole stack's timing decides what is offered, so its time is set aside first.
        reserved = self._budget.timing(self._passes, self._budget.rounds(self._passes, 1.0)) / _STACK_TIMING_SHARE
        for number, suggestion in enumerate(stack.suggestions):
            above = below.apply(suggestion.change)
            passes = tuple(pass_ for pass_ in self._passes if pass_.label in suggestion.verdict.passes)
            waiting = len(stack.suggestions) - number
            rounds = self._budget.rounds(passes, _SINGLE_TIMINGS_SHARE / waiting, reserved) if passes else 0
            verdict = suggestion.verdict
            if rounds > FEWEST_ROUNDS:
                left = waiting * self._budget.timing(passes, rounds) + self._budget.timing(self._passes)
                self._emit(Step(f"Timing {suggestion.candidate.template}", left))
                verdict = self._verifier.timed(verdict, Trial(below, above, passes), rounds)
            if verdict.verdict.is_gain:
                kept.append(msgspec.structs.replace(suggestion, verdict=verdict))
            else:
                self._refuse(Judged(suggestion.candidate, verdict))
            below = above
        return kept

    def time_whole(self, stack: Stack) -> Stack:
        """On as many of the sources as can have enough rounds, the dearest first."""
        if stack.verdict is None:
            return stack
        passes: list[Pass] = []
        for unit in sorted(self._units, key=lambda each: -self._budget.whole_compiles(each.search_passes)):
            wider = passes + [pass_ for pass_ in unit.search_passes if pass_.label in stack.verdict.passes]
            if not passes or self._budget.rounds(wider, _STACK_TIMING_SHARE) > FEWEST_ROUNDS:
                passes = wider
        if not passes:
            return stack
        rounds = max(self._budget.rounds(passes, _STACK_TIMING_SHARE), FEWEST_ROUNDS)
        self._emit(Step(f"Timing the stack, {rounds} rounds", self._budget.timing(passes, rounds)))
        verdict = self._verifier.timed(stack.verdict, Trial(self._build.snapshot, stack.top, tuple(passes)), rounds)
        suggestions = stack.suggestions
        if len(suggestions) == 1 and suggestions[0].verdict.time is None:
            suggestions = (msgspec.structs.replace(suggestions[0], verdict=verdict),)
        return Stack(stack.top, suggestions, verdict)
