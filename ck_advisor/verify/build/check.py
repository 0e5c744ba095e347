"""Puts steps through the gates: each gives its members' program, and compiles with the build's own flags."""

import contextlib
import random
import re
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import as_completed
from dataclasses import dataclass

import msgspec

from ck_advisor.compiler.executor import Executor, results, until, waiters
from ck_advisor.compiler.fingerprint import Fingerprint
from ck_advisor.compiler.precompiled import FILE_NAME
from ck_advisor.compiler.process import Limits
from ck_advisor.compiler.steps import Built, RunStep, Step
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import Stopped
from ck_advisor.events import Emit
from ck_advisor.events import Step as Doing
from ck_advisor.figures import counted
from ck_advisor.verify.build.same_program import Blame, differences, errors, lost_function, more_than_functions
from ck_advisor.verify.build.split_source import joined, split_faults
from ck_advisor.verify.verdict import Kind

# Of today's sources, these are timed with the build's own flags: this share of their cost, within these bounds.
_TIMED_SHARE, _FEWEST_TIMED, _MOST_TIMED = 0.2, 8, 32
_SECONDS_BETWEEN_LINES = 20
# A header that is compiled ahead may take this many times as long as the sources that wait for it.
_ROOM = 4
_MUCH_MEMORY = 2**31
_IN_THE_HEADER = re.compile(rf"{re.escape(FILE_NAME)}:(\d+)")


@dataclass(frozen=True)
class Fault:
    """If the precompiled header itself does not compile, `include` is the one of its includes that is at fault."""

    kind: Kind
    blame: Blame
    include: str = ""


class BuildCheck:
    """It keeps what it finds, also where a deadline ends a call.

    `known` has today's sources under the flags for comparing, and `timed` some of them under the build's own.
    `compared` and `built` have the same for the steps that passed, and `holders` has both in one.
    The changed build does not compile a pass's `copies`, but links its object in their place.
    """

    def __init__(self, tree: Snapshot, executor: Executor, emit: Emit) -> None:
        self._tree, self._executor, self._emit = tree, executor, emit
        self.known: dict[Pass, Built] = {}
        self.timed: dict[Pass, Built] = {}
        self.compared: dict[Step, Built] = {}
        self.built: dict[Step, Built] = {}
        self.holders: dict[Step, Built] = {}
        self.copies: Mapping[Pass, Sequence[Pass]] = {}
        self.failing: set[Pass] = set()
        self._told = 0.0

    @property
    def prints(self) -> dict[Pass, Fingerprint]:
        return {pass_: built.fingerprint for pass_, built in self.known.items()}

    def seconds(self, passes: Iterable[Pass]) -> float:
        return sum(self.known[each].outcome.cpu_seconds for each in passes)

    def stood_for(self, step: Step) -> list[Pass]:
        return [each for member in step.members for each in (member, *self.copies.get(member, ()))]

    def learn(self, passes: Sequence[Pass], deadline: float) -> None:
        """In this order, as far as the deadline goes."""
        alike = defaultdict[object, list[Pass]](list)
        for each in (each for each in dict.fromkeys(passes) if each not in self.known and each not in self.failing):
            alike[each.source, each.directory, each.flags].append(each)
        with until(self._executor, deadline) as executor, self._ending_quietly():
            pending = {executor.submit(RunStep(Step.of(own[0]), self._tree, True)): own for own in alike.values()}
            for number, future in enumerate(as_completed(pending), 1):
                with contextlib.suppress(Stopped):
                    if (built := future.result()).outcome.ok:
                        self.known |= dict.fromkeys(pending[future], built)
                    else:
                        self.failing.update(pending[future])
                    self._tell("Compiling the sources as they are", number, len(pending))

    def faults(self, steps: Sequence[Step], deadline: float, times_today: bool = True) -> dict[Step, Fault]:
        """A step that the deadline cuts off is neither at fault nor `built`."""
        new = [each for each in steps if each not in self.built]
        for holding in dict.fromkeys(each for step in new for each in step.linked):  # ahead of all that wait for it
            with self._ending_quietly():
                self.hold(holding, deadline)
        tasks: list[Step | Pass] = [*new]
        for pass_ in self._to_time(steps) if times_today else ():  # among the others, so both meet the same machine
            tasks.insert(random.Random(pass_.label).randrange(len(tasks) // 2 + 1), pass_)
        found: dict[Step, Fault] = {}
        with until(self._executor, deadline) as executor, waiters(executor) as threads, self._ending_quietly():
            pending = {threads.submit(self._try, task, executor): task for task in tasks}
            for number, future in enumerate(as_completed(pending), 1):
                with contextlib.suppress(Stopped):
                    if (fault := future.result()) and isinstance(step := pending[future], Step):
                        found[step] = fault
                    self._tell(
                        f"Checking and timing {counted(len(new), 'changed compile')}" if new else "Timing",
                        number,
                        len(tasks),
                    )
        return {step: found[step] for step in steps if step in found}

    def on_top_of(self, rewritten: Snapshot, steps: Sequence[Step], deadline: float) -> dict[Step, Built] | Fault:
        """Rewrites keep each source's code, so only a batch with an edited member is compared again. Raises Stopped."""
        edited = {rewritten.absolute(path) for path, _ in rewritten.files}
        again = [step for step in steps if any(each.source in edited for each in step.members)]
        check = BuildCheck(rewritten, self._executor, self._emit)
        check.learn([each for step in again for each in step.members], deadline)
        if any(each not in check.known for step in again for each in step.members):
            raise Stopped
        if faults := check.faults(again, deadline, times_today=False):
            return next(iter(faults.values()))
        self._emit(Doing("Compiling the changed build with the rewrites"))
        with until(self._executor, deadline) as executor:
            pending = {step: executor.submit(RunStep(step, rewritten), self._limits(step)) for step in steps}
            built = {step: future.result() for step, future in pending.items()}
        return next((_broken(step, each) for step, each in built.items() if not each.outcome.ok), None) or built

    def hold(self, holding: Step, deadline: float) -> Built:
        """Raises Stopped."""
        with until(self._executor, deadline) as executor:
            return self._hold(holding, executor)

    def header_errors(self, step: Step, deadline: float) -> str:
        """Empty if its precompiled header compiles. Raises Stopped."""
        with until(self._executor, deadline) as executor:
            made = self._compare(step, executor).header
        return "" if not made or made.ok else made.diagnostics or made.ended

    def _hold(self, holding: Step, executor: Executor) -> Built:
        if holding not in self.holders:
            limits = Limits.around(self.seconds(self.known), _MUCH_MEMORY)
            built, compared = results(executor.submit(RunStep(holding, self._tree, e), limits) for e in (False, True))
            both = msgspec.structs.replace(built, fingerprint=compared.fingerprint)
            self.holders[holding] = both if compared.outcome.ok else compared
        return self.holders[holding]

    def _try(self, task: Step | Pass, executor: Executor) -> Fault | None:
        if isinstance(task, Pass):
            if (timed := executor.submit(RunStep(Step.of(task), self._tree)).result()).outcome.ok:
                self.timed[task] = timed
            return None
        if not (compared := self._compare(task, executor)).outcome.ok:
            return _broken(task, compared)
        for each in task.linked:
            if not (outcome := self._hold(each, executor).outcome).ok:
                [why] = errors(task.members[:1], outcome).values()
                return Fault(Kind.BROKEN, dict.fromkeys(task.members, f"with its shared functions, {why}"))
        held, part = (self.holders[e].fingerprint if e else Fingerprint() for e in (task.holding, task.implementing))
        before, after = {each: self.known[each].fingerprint for each in task.members}, compared.fingerprint
        if task.implementation:
            [whole] = before.values()
            if why := next(split_faults(whole, after, part), ""):
                return Fault(Kind.CHANGED, dict.fromkeys(task.members, why))
            after = joined(whole, after, part)
        if why := more_than_functions(held, before.values()):
            return Fault(Kind.CHANGED, dict.fromkeys(task.members, why))
        if blame := differences(before, after, Fingerprint() if task.shares_code else held):
            return Fault(Kind.CHANGED, blame)
        if not (built := executor.submit(RunStep(task, self._tree), self._limits(task)).result()).outcome.ok:
            return _broken(task, built)
        if why := lost_function([s for s in built.undefined if s not in part.strong], held, before.values()):
            return Fault(Kind.BROKEN, dict.fromkeys(task.members, why))
        self.compared[task], self.built[task] = compared, built
        return None

    def _compare(self, step: Step, executor: Executor) -> Built:
        today = self.known[step.members[0]]
        built = executor.submit(RunStep(step, self._tree, True, today.listing), self._limits(step)).result()
        return (
            msgspec.structs.replace(built, fingerprint=today.fingerprint) if built.listing == today.listing else built
        )

    def _limits(self, step: Step) -> Limits:
        memory = sum(self.known[each].outcome.memory for each in step.members)
        return Limits.around(_ROOM * self.seconds(step.members) * self._executor.pace, memory)

    def _to_time(self, steps: Sequence[Step]) -> list[Pass]:
        members = sorted(
            {each for step in steps for each in step.members}, key=lambda e: random.Random(e.label).random()
        )
        chosen = [each for each in members if each in self.timed]
        for each in (each for each in members if each not in self.timed):
            is_short = len(chosen) < _MOST_TIMED and self.seconds(chosen) < _TIMED_SHARE * self.seconds(members)
            if len(chosen) < _FEWEST_TIMED or is_short:
                chosen.append(each)
        return [each for each in chosen if each not in self.timed]

    def _tell(self, what: str, number: int, whole: int) -> None:
        if number == 1 or time.monotonic() - self._told >= _SECONDS_BETWEEN_LINES:
            self._told = time.monotonic()
            self._emit(Doing(f"{what} ({number * 100 // whole}%)"))

    def _ending_quietly(self) -> contextlib.AbstractContextManager[None]:
        if self._executor.is_cancelled:
            raise Stopped
        return contextlib.suppress(Stopped)


def _broken(step: Step, built: Built) -> Fault:
    if step.header and built.header and not built.header.ok:
        [(_, reason)] = errors(step.members[:1], built.header).items()
        lines = _IN_THE_HEADER.findall(built.header.diagnostics.partition(" error")[0])
        include = step.header.includes[int(lines[-1]) - 1 if lines else -1]
        return Fault(Kind.BROKEN, dict.fromkeys(step.members, f"with {include} precompiled, {reason}"), include)
    return Fault(Kind.BROKEN, errors(step.members, built.outcome))
