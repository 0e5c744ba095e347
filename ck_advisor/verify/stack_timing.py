"""Times a checked stack, and its suggestions one by one where the budget allows."""

from collections.abc import Callable, Sequence

import msgspec

from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.snapshot import Conflict, Snapshot
from ck_advisor.events import Emit, Step
from ck_advisor.search.budget import Budget
from ck_advisor.store.records import Form, Judged, Suggestion
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.timing import FEWEST_ROUNDS
from ck_advisor.verify.trial import Trial
from ck_advisor.verify.verifier import Verifier
from ck_advisor.verify.work import shares, total

# Shares of the time that is left when each step begins.
_SINGLE_TIMINGS_SHARE = 0.4
_STACK_TIMING_SHARE = 0.9


class StackTiming:
    def __init__(
        self,
        tree: Snapshot,
        verifier: Verifier,
        units: Sequence[Unit],
        budget: Budget,
        tell: Callable[[Judged], None],
        emit: Emit,
    ) -> None:
        self._tree, self._verifier, self._units = tree, verifier, units
        self._budget, self._tell, self._emit = budget, tell, emit
        self._passes = [pass_ for unit in units for pass_ in unit.search_passes]

    def time_singly(self, stack: Stack) -> list[Suggestion]:
        """Each suggestion on top of those before it. One that is slower is refused."""
        if len(stack.suggestions) == 1 == len(self._units) and not stack.suggestions[0].forms:
            return list(stack.suggestions)  # timing the whole stack will say the same
        kept, below, budget = [], self._tree, self._budget
        # The whole stack's timing decides what is offered, so its time is set aside first.
        reserved = budget.timing(self._passes, budget.rounds(self._passes, 1.0)) / _STACK_TIMING_SHARE
        chosen = self.worth_timing(stack.suggestions, _SINGLE_TIMINGS_SHARE * (budget.left - reserved))
        for number, suggestion in enumerate(stack.suggestions):
            above, passes = below.apply(suggestion.change), self._counted_on(suggestion)
            waiting = sum(len(stack.suggestions[at].forms) or 1 for at in chosen if at >= number)
            rounds = budget.rounds(passes, _SINGLE_TIMINGS_SHARE / waiting, reserved) if number in chosen else 0
            if rounds > FEWEST_ROUNDS:
                left = waiting * budget.timing(passes, rounds) + budget.timing(self._passes)
                self._emit(Step(f"Timing: {suggestion.candidate.title}", left))
                verdict = self._verifier.timed(suggestion.verdict, Trial(below, above, passes), rounds)
                others = (self._timed_form(form, below, passes, rounds) for form in suggestion.forms[1:])
                forms = (*(Form(form.name, verdict) for form in suggestion.forms[:1]), *others)
                suggestion = msgspec.structs.replace(suggestion, verdict=verdict, forms=forms)
            if suggestion.verdict.verdict.is_gain:
                kept.append(suggestion)
            else:
                self._tell(Judged(suggestion.candidate, suggestion.verdict))
            below = above
        return kept

    def worth_timing(self, suggestions: Sequence[Judged], seconds: float) -> list[int]:
        """The positions of those that fit in this time. The greatest savings go first: only they can show."""
        timeable = [at for at, each in enumerate(suggestions) if self._counted_on(each)]
        chosen = []
        for at in sorted(timeable, key=lambda at: min(shares(total(suggestions[at].verdict.work)))):
            seconds -= (len(suggestions[at].forms) or 1) * self._budget.timing(self._counted_on(suggestions[at]))
            if seconds >= 0:
                chosen.append(at)
        return chosen

    def _counted_on(self, judged: Judged) -> tuple[Pass, ...]:
        labels = [work.pass_ for work in judged.verdict.work]
        return tuple(pass_ for pass_ in self._passes if pass_.label in labels)

    def _timed_form(self, form: Form, below: Snapshot, passes: tuple[Pass, ...], rounds: int) -> Form:
        if form.change is None or not form.verdict.verdict.is_gain:
            return form
        try:
            trial = Trial(below, below.apply(form.change), passes)
        except Conflict:
            return form
        return Form(form.name, self._verifier.timed(form.verdict, trial, rounds), form.change)

    def time_whole(self, stack: Stack) -> Stack:
        """On as many of the sources as can have enough rounds, the dearest first."""
        if stack.verdict is None:
            return stack
        budget = self._budget
        rows = [[p for p in unit.search_passes if p.label in stack.verdict.passes] for unit in self._units]
        rows = sorted(filter(None, rows), key=lambda row: -budget.whole_compiles(row))
        passes: list[Pass] = []
        for row in rows:
            if budget.rounds(passes + row, _STACK_TIMING_SHARE) >= FEWEST_ROUNDS + bool(passes):
                passes += row
        if not (passes := passes or (rows[-1] if rows else [])):
            return stack
        rounds = max(budget.rounds(passes, _STACK_TIMING_SHARE), FEWEST_ROUNDS)
        self._emit(Step(f"Timing the stack, {rounds} rounds", budget.timing(passes, rounds)))
        verdict = self._verifier.timed(stack.verdict, Trial(self._tree, stack.top, tuple(passes)), rounds)
        suggestions = stack.suggestions
        if len(suggestions) == 1 and suggestions[0].verdict.time is None:
            suggestions = (msgspec.structs.replace(suggestions[0], verdict=verdict),)
        return Stack(stack.top, suggestions, verdict)
