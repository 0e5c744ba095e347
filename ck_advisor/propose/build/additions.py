"""What may be added to a precompiled header that works. Each is tried on a few sources, and kept where it pays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import msgspec

from ck_advisor.compiler.precompiled import Header
from ck_advisor.compiler.steps import Holder, Step
from ck_advisor.events import Step as Doing
from ck_advisor.propose.build.draft import Draft
from ck_advisor.propose.build.headers import FEWEST_USERS
from ck_advisor.propose.build.holders import holding_classes, share_much_code, with_its_code
from ck_advisor.propose.build.kinds import EXPLICIT_INSTANTIATION, PRECOMPILED_CODE, PRECOMPILED_INSTANTIATION
from ck_advisor.propose.build.plan import Sharing
from ck_advisor.propose.build.shared_calls import calling_header
from ck_advisor.verify.build.verdicts import holder_risks

# The share that each must save, of the best form so far. Explicit instantiations also cost some inlining.
_LEAST_GAIN, _LEAST_GAIN_BY_CLASSES = 0.05, 0.1
# With fewer users, what is compiled once more eats most of the gain.
_WORTH_TRYING = 5


@dataclass(frozen=True)
class _Form:
    """A sharing as it may be, with the CPU seconds that its users would take. The `unfit` cannot have its holder."""

    header: Header
    holder: Holder | None
    seconds: float
    unfit: dict[Step, str]


class Additions:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._check, self._plan = draft, draft.check, draft.plan

    def improve(self, sharing: Sharing) -> None:
        """Raises Stopped, and then leaves it as it is."""
        deadline = self._draft.deadline
        check, tree, users = self._check, self._draft.build.snapshot, self._plan.steps_of(sharing)
        if len(users) < _WORTH_TRYING or not self._plan.kept_plain.isdisjoint(sharing.parts):
            return
        tried = [step for step in users if step in check.built]
        best = plain = _Form(sharing.header, None, self._seconds(tried, len(users)), {})

        def better(header: Header, holder: Holder | None, least: float) -> _Form:
            form = self._tried(self._as_cmake_has_them(sharing, header, holder, tried), users)
            return form if form and form.seconds < (1 - least) * best.seconds else best

        is_clang, calling = plain.header.pass_.compiler.is_clang, None
        if is_clang and (
            stem := self._draft.stem_for(PRECOMPILED_INSTANTIATION, sharing, "precompiled_instantiations")
        ):
            self._draft.emit(Doing("Trying the shared instantiations in a precompiled header"))
            if calling := calling_header(check, plain.header, users, f"{stem}.hpp", tree, deadline):
                best = better(calling, None, _LEAST_GAIN)
        if sum(map(self._is_program, users)) >= FEWEST_USERS:
            may_pay = is_clang and share_much_code(check, users)
            if may_pay and (stem := self._draft.stem_for(PRECOMPILED_CODE, sharing, "precompiled_code")):
                self._draft.emit(Doing("Trying one source for the functions of a precompiled header"))
                best = better(*with_its_code(calling or plain.header, stem, tree), _LEAST_GAIN)
            # The source of explicit instantiations would not have the macros that a new file holds.
            is_open = not best.holder and not plain.header.files
            stem = self._draft.stem_for(EXPLICIT_INSTANTIATION, sharing, "shared_instantiations") if is_open else ""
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
        steps = self._draft.configured(replace(sharing, header=header, holder=holder))
        return [step for step in steps if step.holder and any(step.members == each.members for each in tried)]

    def _tried(self, steps: Sequence[Step], users: Sequence[Step]) -> _Form | None:
        if not steps or not (header := steps[0].header):
            return None
        check, holder, deadline = self._check, steps[0].holder, self._draft.deadline
        changed = [msgspec.structs.replace(step, header=header, holder=holder) for step in users]
        unfit = holder_risks(self._draft.cmake, check, changed, deadline)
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
        return self._draft.cmake.model.targets[self._draft.cmake.target_of[step.members[0]]].kind == "EXECUTABLE"
