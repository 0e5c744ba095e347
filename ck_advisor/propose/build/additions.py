"""What may be added to a precompiled header that works. Each is tried on a few sources, and kept where it pays."""

import itertools
import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.precompiled import Header
from ck_advisor.compiler.steps import Holder, Step
from ck_advisor.events import Emit
from ck_advisor.events import Step as Doing
from ck_advisor.propose.build import macros
from ck_advisor.propose.build.cmake_text import CMakeText
from ck_advisor.propose.build.headers import FEWEST_USERS
from ck_advisor.propose.build.holders import holding_classes, share_much_code, with_its_code
from ck_advisor.propose.build.kinds import EXPLICIT_INSTANTIATION, PRECOMPILED_CODE, PRECOMPILED_INSTANTIATION
from ck_advisor.propose.build.plan import Plan, Sharing
from ck_advisor.propose.build.shared_calls import calling_header
from ck_advisor.propose.rules.rule import Listed
from ck_advisor.verify.build.check import BuildCheck
from ck_advisor.verify.build.cmake_steps import CMakeSteps
from ck_advisor.verify.build.verdicts import holder_risks
from ck_advisor.verify.verdict import Refusal

# The share that each must save, of the best form so far. Explicit instantiations also cost some inlining.
_LEAST_GAIN, _LEAST_GAIN_BY_CLASSES = 0.05, 0.1
# With fewer users, what is compiled once more eats most of the gain.
_WORTH_TRYING = 5
_ENDINGS = (".hpp", ".cpp", ".cxx")


@dataclass(frozen=True)
class _Form:
    """A sharing as it may be, with the CPU seconds that its users would take. The `unfit` cannot have its holder."""

    header: Header
    holder: Holder | None
    seconds: float
    unfit: dict[Step, str]


class Additions:
    """It also names the new files."""

    def __init__(
        self,
        build: Build,
        cmake: CMakeSteps,
        text: CMakeText,
        check: BuildCheck,
        plan: Plan,
        kinds: Collection[Listed],
        emit: Emit,
    ) -> None:
        self._build, self._cmake, self._check, self._plan = build, cmake, check, plan
        self._kinds, self._emit, self._text = kinds, emit, text

    def begun_by(self, sharing: Sharing, lines: Sequence[str]) -> Header | None:
        stem = self._free_stem(sharing, macros.STEM)
        return macros.with_macros(sharing.header, lines, f"{stem}.hpp", self._build.snapshot) if stem else None

    def improve(self, sharing: Sharing, deadline: float) -> None:
        """Raises Stopped, and then leaves it as it is."""
        check, tree, users = self._check, self._build.snapshot, self._plan.steps_of(sharing)
        if len(users) < _WORTH_TRYING or not self._plan.kept_plain.isdisjoint(sharing.parts):
            return
        tried = [step for step in users if step in check.built]
        best = plain = _Form(sharing.header, None, self._seconds(tried, len(users)), {})

        def better(header: Header, holder: Holder | None, least: float) -> _Form:
            form = self._tried(self._as_cmake_has_them(sharing, header, holder, tried), users, deadline)
            return form if form and form.seconds < (1 - least) * best.seconds else best

        is_clang, calling = plain.header.pass_.compiler.is_clang, None
        if is_clang and (stem := self._stem_for(PRECOMPILED_INSTANTIATION, sharing, "precompiled_instantiations")):
            self._emit(Doing("Trying the shared instantiations in a precompiled header"))
            if calling := calling_header(check, plain.header, users, f"{stem}.hpp", tree, deadline):
                best = better(calling, None, _LEAST_GAIN)
        if sum(map(self._is_program, users)) >= FEWEST_USERS:
            may_pay = is_clang and share_much_code(check, users)
            if may_pay and (stem := self._stem_for(PRECOMPILED_CODE, sharing, "precompiled_code")):
                self._emit(Doing("Trying one source for the functions of a precompiled header"))
                best = better(*with_its_code(calling or plain.header, stem, tree), _LEAST_GAIN)
            # The source of explicit instantiations would not have the macros that a new file holds.
            is_open = not best.holder and not plain.header.files
            stem = self._stem_for(EXPLICIT_INSTANTIATION, sharing, "shared_instantiations") if is_open else ""
            if stem and (holding := holding_classes(check, best.header, users, stem, tree, deadline)):
                best = better(*holding, _LEAST_GAIN_BY_CLASSES)
        if best is not plain:
            sharing.header, sharing.holder, sharing.has_additions = best.header, best.holder, True
            self._plan.release(sharing, {each: why for step, why in best.unfit.items() for each in step.members})

    def _as_cmake_has_them(
        self, sharing: Sharing, header: Header, holder: Holder | None, tried: Sequence[Step]
    ) -> list[Step]:
        """A holder has a target of its own, which may get other flags than the users', or not configure."""
        if not holder:
            return [msgspec.structs.replace(step, header=header) for step in tried]
        alone = self._plan.with_only(replace(sharing, header=header, holder=holder))
        try:
            steps = self._cmake.after(self._build.snapshot.apply(self._text.change(alone)))
        except Refusal:
            return []
        return [step for step in steps if step.holder and any(step.members == each.members for each in tried)]

    def _tried(self, steps: Sequence[Step], users: Sequence[Step], deadline: float) -> _Form | None:
        if not steps or not (header := steps[0].header):
            return None
        check, holder = self._check, steps[0].holder
        changed = [msgspec.structs.replace(step, header=header, holder=holder) for step in users]
        unfit = holder_risks(self._cmake, check, changed, deadline)
        steps = [step for step in steps if step not in unfit]
        if not steps or len(users) - len(unfit) < FEWEST_USERS:
            return None
        for some in (steps[:1], steps):  # what is wrong with a holder shows in the first
            if check.faults(some, deadline, times_today=False) or any(step not in check.built for step in some):
                return None
        # Each of the unfit reads the header again, in half the time of compiling it ahead, or they share another.
        again = min(len(unfit) / 2, 1) * self._making(steps)
        return _Form(header, holder, self._seconds(steps, len(users)) + again, unfit)

    def _seconds(self, steps: Sequence[Step], users: int) -> float:
        check, holding = self._check, steps[0].holding
        built = [check.built[step] for step in steps]
        each, once = sum(each.outcome.cpu_seconds for each in built) / len(built), self._making(steps)
        if holding:
            each, once = each + check.holders[holding].link_seconds, once + check.holders[holding].outcome.cpu_seconds
        return once + users * each

    def _making(self, steps: Sequence[Step]) -> float:
        return min(made.cpu_seconds for step in steps if (made := self._check.built[step].header))

    def _is_program(self, step: Step) -> bool:
        return self._cmake.model.targets[self._cmake.target_of[step.members[0]]].kind == "EXECUTABLE"

    def _stem_for(self, kind: Listed, sharing: Sharing, name: str) -> str:
        return self._free_stem(sharing, name) if kind in self._kinds else ""

    def _free_stem(self, sharing: Sharing, name: str) -> str:
        """A path for new files, without their endings. Empty if none may be added there."""
        parts = (part for each in self._plan.sharings for part in (each.header, each.holder) if part)
        taken = {self._build.snapshot.absolute(path) for part in parts for path, _ in part.files}
        folder = self._text.folder_of(sharing)
        stems = (os.path.join(folder, f"{name}{number or ''}") for number in itertools.count())
        stem = next(s for s in stems if not any(s + e in taken or os.path.lexists(s + e) for e in _ENDINGS))
        return stem if self._build.tree.may_patch(f"{stem}.hpp") else ""
