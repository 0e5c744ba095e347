"""Puts a stack through every gate but time, on the sources that it was found on."""

import time
from collections.abc import Sequence

from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import Stopped
from ck_advisor.events import Emit, Step
from ck_advisor.figures import counted
from ck_advisor.probes.prelude import CHEAP_SOURCE_SECONDS
from ck_advisor.verify.bisection import Check, Fault
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.caveats import joined
from ck_advisor.verify.coverage import configuration
from ck_advisor.verify.kernels import check_kernels
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Failure, Gate, Verdict
from ck_advisor.verify.verifier import Verifier

# Of the time for probing. A step that is cut off is lost, so one leaves room for its price to be wrong.
_STEP_SHARE = 0.75


class Unprobed(Exception):
    """No probe reaches a part of each of these `rewrites`."""

    def __init__(self, rewrites: Sequence[Judged]) -> None:
        self.rewrites = rewrites


class Gates:
    """The gates of each kind of change go up the stack in steps, and a step that has passed is not made again.

    The machine code is then compared for the stack as a whole. `units` are the sources, as the base compiles them.
    """

    def __init__(self, verifier: Verifier, units: Sequence[Unit], emit: Emit) -> None:
        self._verifier, self._units, self._emit = verifier, units, emit
        self._tree, self._prices = verifier.build.snapshot, verifier.bench.prices
        self._steps: dict[Snapshot, tuple[Verdict, ...]] = {self._tree: ()}

    def probed(self, stack: Stack) -> list[Unit]:
        labels = {label for step in self._steps[stack.files] if step.probes for label in step.passes}
        return [unit for unit in self._units if any(pass_.label in labels for pass_ in unit.passes)]

    def price_of_steps(self, stack: Stack, more: int = 0) -> float:
        """In CPU seconds, with `more` rewrites on top."""
        waiting = stack.suggestions[self._height(stack) :]
        rewrites = [each for each in waiting if Gate.PROBES in each.candidate.proof]
        passes = self._probed_on(rewrites) or self._units[0].search_passes
        probing = self._prices.probing(passes, len(rewrites) + more) if rewrites or more else 0.0
        return probing + (len(waiting) - len(rewrites)) * self._prices.probing(passes, 0)

    def price_of_the_whole(self) -> float:
        further = [pass_ for unit in self._units for pass_ in unit.passes if pass_ not in unit.search_passes]
        passes = [pass_ for unit in self._units for pass_ in unit.passes]
        return self._prices.changed(*passes) * (1 + 1 / self._prices.whole_per_front_end) + self._prices.whole(*further)

    def check(self, verifier: Verifier, stack: Stack, steps_end: float | None, needs_probes: bool) -> Stack:
        """Raises Fault, and Unprobed if it `needs_probes`. With `steps_end`, gives the part that was probed by then."""
        self._compare_slow_code(verifier, stack, steps_end)
        while (height := self._height(stack)) < len(stack.suggestions):
            if not self._step(verifier, stack, height, steps_end if height else None, steps_end):
                stack = stack.up_to(height)
            elif needs_probes and (unprobed := self._unprobed(stack, height)):
                raise Unprobed(unprobed)
        steps = self._steps[stack.files]
        brought = (verifier.brought_in.get(label) for step in steps for label in step.passes)
        units = list(dict.fromkeys([*self._units, *filter(None, brought)]))
        passes = [pass_ for unit in units for pass_ in unit.search_passes]
        further = [pass_ for unit in units for pass_ in unit.passes if pass_ not in passes]
        self._emit(Step(f"Comparing the machine code of a stack of {len(stack.suggestions)}"))
        whole = self._require(verifier, stack, lambda top: verifier.compare(self._tree, top, passes, further), units)
        return stack.judged(joined(whole, steps))

    def _unprobed(self, stack: Stack, height: int) -> list[Judged]:
        """Of the last step, which began at `height`. Where it is not plain whose part has no probe, all count."""
        part = stack.up_to(self._height(stack))
        step, group = self._steps[part.files][-1], part.suggestions[height:]
        if not step.probes or not (names := {*step.probes.unprobed}):
            return []
        owners = [each for each in group if names & {*each.candidate.target.families}]
        owners = owners or [each for each in group if any(p in name for p in each.change.paths for name in names)]
        del self._steps[part.files]
        return [Judged(each.candidate, each.verdict) for each in owners or group]

    def _compare_slow_code(self, verifier: Verifier, stack: Stack, steps_end: float | None) -> None:
        """On a slow source it costs less than the probes, which a loss later would repeat. The result is cached."""
        passes = [pass_ for unit in self._units for pass_ in unit.search_passes]
        is_slow = any(map(self._is_slow, self._probed_on(stack.suggestions[self._height(stack) :])))
        if is_slow and (steps_end is None or self._fits(verifier, self.price_of_steps(stack), steps_end, 1)):
            self._emit(Step(f"Comparing the machine code of a stack of {len(stack.suggestions)}"))
            code = Failure(Gate.CODE, "")
            self._require(verifier, stack, lambda top: verifier.recheck(self._tree, top, passes, code), self._units)

    def _step(self, verifier: Verifier, stack: Stack, height: int, deadline: float | None, ends: float | None) -> bool:
        """Whether there was time for it. The first has no `deadline` of its own: without it there is nothing."""
        below, reach = stack.up_to(height).files, self._reach(verifier, stack, height, ends)
        part, group = stack.up_to(reach), stack.suggestions[height:reach]
        if deadline and not self._fits(verifier, self.price_of_steps(part), deadline, 1):
            return False
        passes, started = self._probed_on(group), time.monotonic()
        try:
            with verifier.until(deadline or float("inf")) as limited:
                if Gate.KERNELS in group[0].candidate.proof:
                    self._emit(Step("Compiling the kernels' headers"))
                    verdict = check_kernels(verifier.build, limited.bench.executor, self._units, below, part.files)
                else:
                    self._emit(Step(f"Probing {counted(len(group), 'rewrite')}"))
                    verdict = limited.probe(below, part.files, passes, of_stack=len(stack.suggestions) > 1)
        except Stopped:
            if verifier.bench.executor.is_over():
                raise
            return False
        if verdict.verdict.is_wrong:
            again = self.narrowed(verifier, below, verdict, self._units)
            raise Fault(part, verdict, again or (lambda top: verifier.probe(below, top, passes, True)), height)
        if verdict.probes:
            self._prices.note_probing(passes, len(group), (time.monotonic() - started) / verifier.bench.on_the_clock(1))
        self._steps[part.files] = (*self._steps[below], verdict)
        return True

    def _reach(self, verifier: Verifier, stack: Stack, height: int, ends: float | None) -> int:
        """A step takes as many rewrites as there is time for, or one change of another kind."""
        reach = height + 1
        are_rewrites = [Gate.PROBES in each.candidate.proof for each in stack.suggestions]
        while reach < len(are_rewrites) and are_rewrites[height] and are_rewrites[reach]:
            if ends and not self._fits(verifier, self.price_of_steps(stack.up_to(reach + 1)), ends, _STEP_SHARE):
                break
            reach += 1
        return reach

    def _require(self, verifier: Verifier, stack: Stack, check: Check, units: Sequence[Unit]) -> Verdict:
        if not (verdict := check(stack.files)).verdict.is_gain:
            raise Fault(stack, verdict, self.narrowed(verifier, self._tree, verdict, units) or check)
        return verdict

    @staticmethod
    def narrowed(verifier: Verifier, before: Snapshot, refusal: Verdict, units: Sequence[Unit]) -> Check | None:
        """Repeats only the gate that refused, on the pass where it did."""
        failure, every = refusal.failure, (*units, *verifier.brought_in.values())
        passes = [pass_ for unit in every for pass_ in unit.passes if failure and pass_.label == failure.pass_]
        return (lambda top: verifier.recheck(before, top, passes[:1], failure)) if failure and passes else None

    def _height(self, stack: Stack) -> int:
        """Up to where its steps are made."""
        files, height = stack.base.files, 0
        for number, suggestion in enumerate(stack.suggestions, 1):
            files = files.apply(suggestion.candidate.change)
            height = number if files in self._steps else height
        return height

    def _probed_on(self, group: Sequence[Judged]) -> list[Pass]:
        """Of slow sources with the same macros, one is enough. Another is brought in for a file that only it reads."""
        labels = {work.pass_ for each in group if Gate.PROBES in each.candidate.proof for work in each.verdict.work}
        chosen: dict[object, Unit] = {}
        for unit in sorted(self._units, key=lambda unit: labels.isdisjoint(pass_.label for pass_ in unit.passes)):
            chosen.setdefault(configuration(unit.passes[0]) if self._is_slow(unit.passes[-1]) else unit, unit)
        is_wanted = any(Gate.PROBES in each.candidate.proof for each in group)
        return [pass_ for unit in chosen.values() for pass_ in unit.search_passes] if is_wanted else []

    def _is_slow(self, pass_: Pass) -> bool:
        return self._prices.front_end(pass_) > CHEAP_SOURCE_SECONDS

    @staticmethod
    def _fits(verifier: Verifier, cpu_seconds: float, ends: float, share: float) -> bool:
        return verifier.bench.on_the_clock(cpu_seconds) <= share * (ends - time.monotonic())
