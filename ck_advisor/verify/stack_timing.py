"""Times a stack that has met the other gates, and its suggestions one by one, as far as a deadline allows."""

import itertools
import time
from collections.abc import Iterator, Sequence

import msgspec

from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.snapshot import Conflict, Snapshot
from ck_advisor.events import Emit, Step
from ck_advisor.verify.candidate import Form, Judged, Suggestion
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.timing import FEWEST_ROUNDS, rounds_for
from ck_advisor.verify.trial import Trial
from ck_advisor.verify.verdict import Verdict
from ck_advisor.verify.verifier import Verifier
from ck_advisor.verify.work import shares, total

# Of the time that is left. The rest lets a stack be confirmed again without a part that proves slower.
_SINGLE_TIMINGS_SHARE = 0.4


class StackTiming:
    def __init__(self, verifier: Verifier, units: Sequence[Unit], deadline: float, emit: Emit) -> None:
        self._verifier, self._deadline, self._emit = verifier, deadline, emit
        self._bench, self._prices = verifier.bench, verifier.bench.prices
        self._units = units

    def plan(self, verdict: Verdict, seconds: float) -> tuple[list[Pass], int]:
        """The passes and the rounds that fit: the first sources, or else the cheapest. Cheap ones are timed first."""
        rows = [row for unit in self._units if (row := [p for p in unit.search_passes if p.label in verdict.passes])]
        taken: list[list[Pass]] = []
        for row in rows:
            if self._rounds([*itertools.chain(*taken), *row], seconds) >= FEWEST_ROUNDS:
                taken.append(row)
        by_price = sorted(taken or rows, key=lambda row: self._prices.whole(*row))
        passes = list(itertools.chain(*by_price[: len(taken) or 1]))
        return passes, max(self._rounds(passes, seconds), FEWEST_ROUNDS)

    def whole(self, stack: Stack, verdict: Verdict, passes: Sequence[Pass], rounds: int) -> Stack:
        self._emit(Step(f"Timing the stack, {rounds} rounds", self._seconds(passes, rounds)))
        verdict = self._verifier.timed(verdict, Trial(stack.base.files, stack.files, tuple(passes)), rounds)
        suggestions = stack.suggestions
        if len(suggestions) == 1:
            forms = (*(Form(form.name, verdict) for form in suggestions[0].forms[:1]), *suggestions[0].forms[1:])
            suggestions = (msgspec.structs.replace(suggestions[0], verdict=verdict, forms=forms),)
        return Stack(stack.base, stack.top, suggestions, verdict)

    def singly(self, stack: Stack) -> Iterator[Suggestion]:
        """Every suggestion, each timed on top of those before it if there is time."""
        seconds, below = _SINGLE_TIMINGS_SHARE * (self._deadline - time.monotonic()), stack.base.files
        chosen = self.worth_timing(stack.suggestions, seconds)
        each_gets = seconds / max(sum(_timings(stack.suggestions[at]) for at in chosen), 1)
        for number, suggestion in enumerate(stack.suggestions):
            above, passes, verdict = below.apply(suggestion.change), self._counted_on(suggestion), suggestion.verdict
            if number in chosen:
                rounds = max(self._rounds(passes, each_gets), FEWEST_ROUNDS + 1)
                self._emit(Step(f"Timing: {suggestion.candidate.message.title}"))
                if verdict.time is None:
                    verdict = self._verifier.timed(verdict, Trial(below, above, passes), rounds)
                others = (self._timed_form(form, below, passes, rounds) for form in suggestion.forms[1:])
                forms = (*(Form(form.name, verdict) for form in suggestion.forms[:1]), *others)
                suggestion = msgspec.structs.replace(suggestion, verdict=verdict, forms=forms)
            yield suggestion
            below = above

    def worth_timing(self, suggestions: Sequence[Judged], seconds: float) -> list[int]:
        """The positions of those that fit in this time. The greatest savings go first: only they can show."""
        timeable = [at for at, each in enumerate(suggestions) if self._counted_on(each) and _timings(each)]
        chosen = []
        for at in sorted(timeable, key=lambda at: min(shares(total(suggestions[at].verdict.work)))):
            seconds -= _timings(suggestions[at]) * self._seconds(self._counted_on(suggestions[at]), FEWEST_ROUNDS + 1)
            if seconds >= 0:
                chosen.append(at)
        return chosen

    def _seconds(self, passes: Sequence[Pass], rounds: int) -> float:
        return self._bench.on_the_clock(self._prices.timing(passes, rounds))

    def _rounds(self, passes: Sequence[Pass], seconds: float) -> int:
        """The last pair runs on while the other workers have nothing left to do."""
        tail = max((self._prices.timing([each], 1) for each in passes), default=0) * self._bench.executor.pace
        seconds -= tail - tail / self._bench.executor.workers
        return int(min(rounds_for(self._prices.whole(*passes)), seconds / max(self._seconds(passes, 1), 1e-3)))

    def _counted_on(self, judged: Judged) -> tuple[Pass, ...]:
        labels = [work.pass_ for work in judged.verdict.work]
        return tuple(pass_ for unit in self._units for pass_ in unit.search_passes if pass_.label in labels)

    def _timed_form(self, form: Form, below: Snapshot, passes: tuple[Pass, ...], rounds: int) -> Form:
        if form.change is None or form.verdict.time or not form.verdict.verdict.is_gain:
            return form
        try:
            trial = Trial(below, below.apply(form.change), passes)
        except Conflict:
            return form
        return Form(form.name, self._verifier.timed(form.verdict, trial, rounds), form.change)


def _timings(judged: Judged) -> int:
    """How many it still lacks."""
    return (judged.verdict.time is None) + sum(form.verdict.time is None for form in judged.forms[1:])
