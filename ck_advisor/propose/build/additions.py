"""What may be added to a precompiled header that works. Each is tried on a few sources, and kept where it pays."""

import contextlib
import itertools
import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.precompiled import Header
from ck_advisor.compiler.steps import Holder, Step
from ck_advisor.compiler.units import Pass
from ck_advisor.errors import Stopped
from ck_advisor.events import Emit
from ck_advisor.events import Step as Doing
from ck_advisor.propose.build import implementations, macros
from ck_advisor.propose.build.cmake_text import CMakeText
from ck_advisor.propose.build.headers import FEWEST_USERS
from ck_advisor.propose.build.holders import holding_classes, share_much_code, with_its_code
from ck_advisor.propose.build.kinds import (
    EXPLICIT_INSTANTIATION,
    PRECOMPILED_CODE,
    PRECOMPILED_INSTANTIATION,
    SHARED_IMPLEMENTATION,
)
from ck_advisor.propose.build.plan import Plan, Sharing
from ck_advisor.propose.build.shared_calls import calling_header
from ck_advisor.propose.rules.rule import Listed
from ck_advisor.verify.build.check import BuildCheck
from ck_advisor.verify.build.cmake_steps import CMakeSteps
from ck_advisor.verify.build.linking import implementation_risk, with_libraries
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
        deadline: float,
    ) -> None:
        self._build, self._cmake, self._check, self._plan = build, cmake, check, plan
        self._kinds, self._emit, self._text, self._deadline = kinds, emit, text, deadline

    def begun(self, sharing: Sharing, lines: Sequence[str]) -> Sharing | None:
        """`lines` are the macros of all its users."""
        with contextlib.suppress(Stopped):
            if split := self._with_implementation(sharing, lines):
                return split
        if not lines or not (stem := self._free_stem(sharing, macros.STEM)):
            return None if lines else sharing
        return replace(sharing, header=macros.with_macros(sharing.header, lines, f"{stem}.hpp", self._build.snapshot))

    def _with_implementation(self, sharing: Sharing, lines: Sequence[str]) -> Sharing | None:
        """For those of its users that can leave the same library's implementation to a new source."""
        check, plan = self._check, self._plan
        stem = self._stem_for(SHARED_IMPLEMENTATION, sharing, implementations.STEM)
        if not stem or len(users := self._may_split(sharing)) < FEWEST_USERS:
            return None
        prints = check.prints
        self._emit(Doing("Trying one source for the implementation that each program compiles"))
        for switch in implementations.switches(plan.headers, users[0]):
            header, holder = implementations.with_implementation(
                sharing.header, switch, lines, stem, self._build.snapshot
            )
            defined = check.hold(Step((), holder.pass_, None, holder), self._deadline).fingerprint.strong.keys()
            fit = [each for each in users if defined and defined <= prints[each].strong.keys()]
            served = [part for part in sharing.parts if not {*fit}.isdisjoint(part.passes)]
            if len(fit) < FEWEST_USERS or not (host := plan.host_among(served)):
                continue
            # The opening alone, since the plan mends what the other headers do.
            opening = msgspec.structs.replace(header, includes=header.includes[:1])
            trials = [Step((each,), each, opening, None, holder) for each in fit[:2]]
            split = replace(sharing, header=header, host=host, parts=served, users={*fit}, implementation=holder)
            if any(map(self._passes, trials)) and self._configured(split):
                return split
        return None

    def _may_split(self, sharing: Sharing) -> list[Pass]:
        """The quickest first."""
        check, plan, model, passes = self._check, self._plan, self._cmake.model, self._cmake.passes
        free = (part for part in sharing.parts if part not in plan.kept_plain and not plan.batches[part])
        names = {each: part.name for part in free for each in part.passes if each in sharing.users}
        alike = implementations.defining_alike(names, check.prints)
        check.learn([each for user in alike for each in with_libraries(names[user], model, passes)], self._deadline)
        prints = check.prints
        safe = (each for each in alike if not implementation_risk(names[each], model, passes, prints))
        return sorted(safe, key=lambda each: check.seconds([each]))

    def _passes(self, step: Step) -> bool:
        self._check.faults([step], self._deadline, times_today=False)
        return step in self._check.built

    def improve(self, sharing: Sharing) -> None:
        """Raises Stopped, and then leaves it as it is."""
        deadline = self._deadline
        check, tree, users = self._check, self._build.snapshot, self._plan.steps_of(sharing)
        if len(users) < _WORTH_TRYING or not self._plan.kept_plain.isdisjoint(sharing.parts):
            return
        tried = [step for step in users if step in check.built]
        best = plain = _Form(sharing.header, None, self._seconds(tried, len(users)), {})

        def better(header: Header, holder: Holder | None, least: float) -> _Form:
            form = self._tried(self._as_cmake_has_them(sharing, header, holder, tried), users)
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
        steps = self._configured(replace(sharing, header=header, holder=holder))
        return [step for step in steps if step.holder and any(step.members == each.members for each in tried)]

    def _configured(self, sharing: Sharing) -> list[Step]:
        try:
            return self._cmake.after(self._build.snapshot.apply(self._text.change(self._plan.with_only(sharing))))
        except Refusal:
            return []

    def _tried(self, steps: Sequence[Step], users: Sequence[Step]) -> _Form | None:
        if not steps or not (header := steps[0].header):
            return None
        check, holder, deadline = self._check, steps[0].holder, self._deadline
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
        parts = (part for own in self._plan.sharings for part in (own.header, own.holder, own.implementation) if part)
        taken = {self._build.snapshot.absolute(path) for part in parts for path, _ in part.files}
        folder = self._text.folder_of(sharing)
        stems = (os.path.join(folder, f"{name}{number or ''}") for number in itertools.count())
        stem = next(s for s in stems if not any(s + e in taken or os.path.lexists(s + e) for e in _ENDINGS))
        return stem if self._build.tree.may_patch(f"{stem}.hpp") else ""
