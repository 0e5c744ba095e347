"""Confirms a stack: the gates, the search for a culprit, the other sources, and the timing."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

import msgspec

from ck_advisor.compiler.units import Unit
from ck_advisor.errors import Stopped
from ck_advisor.events import Emit, Notice, Step
from ck_advisor.verify.bisection import Fault
from ck_advisor.verify.candidate import UNPROVEN, Judged
from ck_advisor.verify.caveats import with_evidence
from ck_advisor.verify.gates import Gates, Unprobed
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.stack_timing import StackTiming
from ck_advisor.verify.sweep import Sweep
from ck_advisor.verify.timing import FEWEST_ROUNDS
from ck_advisor.verify.verdict import Gate, Kind, Verdict
from ck_advisor.verify.verifier import Verifier
from ck_advisor.verify.work import total

# Of the time beyond the least timing. The rest is for finding a culprit, or else for more timing.
_OTHERS_SHARE = 0.5
# A timed pair takes longer than its two compiles, since they take turns.
_TIMING_SHARE = 0.8
# Of the price of the probes, which a loss after them would have to repeat.
_FIRST_LOOK_SHARE = 0.5


class Timed(Enum):
    NOT = auto()
    ONE_SOURCE = auto()
    WHOLE = auto()
    PARTS_TOO = auto()


@dataclass(frozen=True)
class Extent:
    """How far to go. It takes all of the `others`, or else as many that include an edited file as time allows.

    If it `may_stop_short`, it confirms the lower part of a stack where there is no time for all. A `known` verdict
    spares the timing, if the counts are still the same. The code of the `varied` sources is compared before probing.
    If it `needs_probes`, a rewrite of which a part has none is set aside.
    """

    others: Sequence[Unit] = ()
    varied: Sequence[Unit] = ()
    takes_all: bool = False
    compares_others: bool = True
    timed: Timed = Timed.WHOLE
    may_stop_short: bool = False
    known: Verdict | None = None
    needs_probes: bool = False


class Confirmation:
    """It can be asked again as a stack grows, and keeps what it has found, also when a deadline ends a call.

    `confirmed` is the best stack that stands, and `reached` the sources that met each gate with it. `stack` is the last
    that it was given, without those at fault and the `unprobed`. The `unproven` ones passed the gates, and
    showed no gain in time. `on_loss` hears of each change that takes something away.
    """

    def __init__(
        self, verifier: Verifier, empty: Stack, units: Sequence[Unit], tell: Callable[[Judged], None], emit: Emit
    ) -> None:
        self._verifier, self._units, self._tell, self._emit = verifier, units, tell, emit
        self.gates = Gates(verifier, units, emit)
        self.stack = self.confirmed = empty
        self.unproven: list[Judged] = []
        self.unprobed: list[Judged] = []
        self.reached: dict[Gate, list[Unit]] = {}
        self.on_loss: Callable[[], None] = lambda: None

    def seconds_for(self, stack: Stack, more: int = 0) -> float:
        """What the least confirmation of this stack is expected to take, with `more` rewrites on top."""
        return self._verifier.bench.on_the_clock(self.gates.price_of_steps(stack, more)) + self.seconds_to_finish

    @property
    def seconds_to_finish(self) -> float:
        """The part of that which does not grow with the stack."""
        timed = self._units[:1] if self.confirmed.is_offered else self._units
        return self._verifier.bench.on_the_clock(self.gates.price_of_the_whole()) + self._least_timing(timed)

    def _least_timing(self, units: Sequence[Unit]) -> float:
        """Any one source shows that a stack is faster. The first says most about the build."""
        bench = self._verifier.bench
        return bench.on_the_clock(min(bench.prices.timing(unit.search_passes, FEWEST_ROUNDS) for unit in units))

    def confirm(self, stack: Stack, deadline: float, extent: Extent) -> Stack:
        """Gives `confirmed`. Raises Stopped if the deadline comes before the timing."""
        self.stack = stack
        with self._verifier.until(deadline) as verifier:
            while self.stack.suggestions:
                try:
                    steps_end = deadline - self.seconds_to_finish if extent.may_stop_short else None
                    self._look_first(verifier, extent.varied, steps_end or deadline)
                    checked = self.gates.check(verifier, self.stack, steps_end, extent.needs_probes)
                    checked, reached = self._on_others(verifier, checked, deadline, extent)
                except Fault as fault:
                    self._take_out(fault, verifier)
                    continue
                except Unprobed as found:
                    self._set_aside(found.rewrites)
                    continue
                timing = StackTiming(verifier, self._units, deadline, self._emit)
                if self._settle(timing, checked, reached, deadline, extent):
                    break
        if verifier.bench.executor.is_cancelled:
            raise Stopped
        return self.confirmed

    def _look_first(self, verifier: Verifier, varied: Sequence[Unit], ends: float) -> None:
        """A rewrite that runs in a kernel may move its instructions in only one source of many. Raises Fault."""
        probing = verifier.bench.on_the_clock(self.gates.price_of_steps(self.stack))
        seconds = min(_FIRST_LOOK_SHARE * probing, ends - time.monotonic() - probing)
        others = [unit for unit in varied if unit not in self._units]
        others.sort(key=lambda unit: verifier.bench.prices.whole(*unit.passes))
        if refusal := Sweep(verifier, self.stack.files, self._emit, seconds).code_refusal(others):
            again = Gates.narrowed(verifier, self.stack.base.files, refusal, others)
            raise Fault(self.stack, refusal, again or (lambda _: refusal))

    def _on_others(
        self, verifier: Verifier, stack: Stack, deadline: float, extent: Extent
    ) -> tuple[Stack, dict[Gate, list[Unit]]]:
        assert stack.verdict
        including = {entry.source for entry in verifier.build.including(stack.verdict.files)}
        own = [unit for unit in self._units if any(pass_.label in stack.verdict.passes for pass_ in unit.passes)]
        others = [u for u in extent.others if (extent.takes_all or u.source in including) and u not in self._units]
        spare = _OTHERS_SHARE * (deadline - time.monotonic() - self._least_timing(self._units[:1]) / _TIMING_SHARE)
        sweep = Sweep(verifier, stack.files, self._emit, math.inf if extent.takes_all else spare)
        if refusal := sweep.refusal(others, self._units, extent.compares_others):
            again = Gates.narrowed(verifier, stack.base.files, refusal, others)
            raise Fault(stack, refusal, again or (lambda _: refusal))
        verdict, probed = sweep.credited(stack.verdict), self.gates.probed(stack)
        reached = {Gate.COMPILES: own + sweep.passed[Gate.COMPILES]} | ({Gate.PROBES: probed} if probed else {})
        reached[Gate.CODE] = own + sweep.passed[Gate.CODE]
        return replace(stack, suggestions=with_evidence(stack.suggestions, verdict), verdict=verdict), reached

    def _take_out(self, fault: Fault, verifier: Verifier) -> None:
        """What is confirmed is not offered while it is in doubt."""
        self._emit(Step(f"Finding the suggestion at fault: {fault.refusal.reason.splitlines()[0][:160]}"))
        earlier, height = self.confirmed, len(self.confirmed.suggestions)
        if earlier.verdict and fault.sound < height and fault.refusal.verdict.is_wrong:
            self.confirmed = earlier.up_to(0)
            self.on_loss()
            is_below = height < len(fault.stack.suggestions) and fault.stack.up_to(height).files == earlier.files
            if is_below and not fault.is_in(fault.check(earlier.files)):
                self.confirmed, fault.sound = earlier, height
        for culprit in fault.culprits(verifier.bench.executor):
            self._drop(culprit)

    def _drop(self, culprit: Judged) -> None:
        rest = [each for each in self.stack.suggestions if each.candidate != culprit.candidate]
        self.stack = Stack.on(self.stack.base, rest)
        self.unproven = [each for each in self.unproven if each.candidate != culprit.candidate]
        if self.confirmed.holds(culprit):
            self.confirmed = self.confirmed.up_to(0)
        self._tell(culprit)
        for lost in (each for each in rest if not self.stack.holds(each)):
            self._emit(Notice(f"Left out, since it builds on that: {lost.candidate.message.title}"))
        self.on_loss()

    def _set_aside(self, rewrites: Sequence[Judged]) -> None:
        candidates = [each.candidate for each in rewrites]
        self.stack = Stack.on(self.stack.base, (e for e in self.stack.suggestions if e.candidate not in candidates))
        for each, candidate in zip(rewrites, candidates, strict=True):
            self._emit(Notice(f"Not offered, since no probe reaches a part of it: {candidate.message.title}"))
            self.unprobed.append(Judged(candidate.with_caveats((*candidate.message.caveats, UNPROVEN)), each.verdict))

    def _settle(
        self, timing: StackTiming, stack: Stack, reached: dict[Gate, list[Unit]], deadline: float, extent: Extent
    ) -> bool:
        """Times it, and keeps the better of it and the earlier one. False if a smaller stack is to be confirmed."""
        if extent.timed != Timed.NOT or extent.known:
            stack = self._timed(timing, stack, deadline, extent)
        if self.confirmed.is_offered and not stack.is_offered and stack.files != self.confirmed.files:
            self.unproven = [each for each in stack.suggestions if not self.confirmed.holds(each)]
            if stack.verdict and not stack.verdict.verdict.is_gain:
                for each in self.unproven[::-1]:
                    self._drop(Judged(each.candidate, stack.verdict))
            return True
        self.confirmed, self.reached = stack, reached
        if extent.timed != Timed.PARTS_TOO or not stack.verdict or not stack.verdict.verdict.is_gain:
            return True
        self.confirmed = stack = replace(stack, suggestions=tuple(timing.singly(stack)))
        slower = [each for each in stack.suggestions if not each.verdict.verdict.is_gain]
        faster = [each for each in stack.suggestions if each.verdict.verdict == Kind.FASTER]
        for each in slower:
            self._drop(Judged(each.candidate, each.verdict))
        proven = Stack.on(stack.base, faster)
        if not slower and proven.suggestions and not stack.is_offered:
            self.stack, self.unproven = proven, [each for each in stack.suggestions if not proven.holds(each)]
            return False
        return not slower

    def _timed(self, timing: StackTiming, stack: Stack, deadline: float, extent: Extent) -> Stack:
        assert stack.verdict
        seconds = 0 if extent.timed == Timed.ONE_SOURCE else _TIMING_SHARE * (deadline - time.monotonic())
        passes, rounds = timing.plan(stack.verdict, seconds)
        earlier = self.confirmed.verdict if self.confirmed.files == stack.files else None
        fallback = _with_time_of(extent.known or earlier, stack.verdict)
        is_enough = fallback.time and (extent.known or {each.label for each in passes} <= {*fallback.time.passes})
        if extent.timed == Timed.NOT or is_enough or not passes:
            return stack.judged(fallback)
        timed = timing.whole(stack, stack.verdict, passes, rounds)
        assert timed.verdict
        was_cut_short = not timed.verdict.time or timed.verdict.time.rounds < FEWEST_ROUNDS
        says_nothing = timed.verdict.verdict == Kind.LIGHTER and was_cut_short
        return stack.judged(fallback) if says_nothing and fallback.time else timed


def _with_time_of(known: Verdict | None, verdict: Verdict) -> Verdict:
    """Other counts mean that the sources have changed since it was timed."""
    if known is None or known.time is None or _counts(known) != _counts(verdict):
        return verdict
    return msgspec.structs.replace(verdict, verdict=known.verdict, reason=known.reason, time=known.time)


def _counts(verdict: Verdict) -> tuple[int, int]:
    work = total(verdict.work)
    return work.instantiations_before, work.instantiations_after
