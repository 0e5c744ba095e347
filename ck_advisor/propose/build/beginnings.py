"""The new file that begins a precompiled header: it repeats its users' macros, or keeps one of them from acting."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from ck_advisor.compiler.steps import Step
from ck_advisor.compiler.units import Pass
from ck_advisor.errors import Stopped
from ck_advisor.events import Step as Doing
from ck_advisor.propose.build import implementations, macros
from ck_advisor.propose.build.draft import Draft
from ck_advisor.propose.build.headers import FEWEST_USERS
from ck_advisor.propose.build.kinds import SHARED_IMPLEMENTATION
from ck_advisor.propose.build.plan import Sharing
from ck_advisor.verify.build.linking import implementation_risk, with_libraries


def begun(draft: Draft, sharing: Sharing, lines: Sequence[str]) -> Sharing | None:
    """`lines` are the macros of all its users."""
    with contextlib.suppress(Stopped):
        if split := _with_implementation(draft, sharing, lines):
            return split
    if not lines or not (stem := draft.free_stem(sharing, macros.STEM)):
        return None if lines else sharing
    return replace(sharing, header=macros.with_macros(sharing.header, lines, f"{stem}.hpp", draft.build.snapshot))


def _with_implementation(draft: Draft, sharing: Sharing, lines: Sequence[str]) -> Sharing | None:
    """For those of its users that can leave the same library's implementation to a new source."""
    check, plan = draft.check, draft.plan
    stem = draft.stem_for(SHARED_IMPLEMENTATION, sharing, implementations.STEM)
    if not stem or len(users := _may_split(draft, sharing)) < FEWEST_USERS:
        return None
    prints = check.prints
    draft.emit(Doing("Trying one source for the implementation that each program compiles"))
    for switch in implementations.switches(plan.headers, users[0]):
        header, holder = implementations.with_implementation(sharing.header, switch, lines, stem, draft.build.snapshot)
        defined = check.hold(Step((), holder.pass_, None, holder), draft.deadline).fingerprint.strong.keys()
        fit = [each for each in users if defined and defined <= prints[each].strong.keys()]
        served = [part for part in sharing.parts if not {*fit}.isdisjoint(part.passes)]
        if len(fit) < FEWEST_USERS or not (host := plan.host_among(served)):
            continue
        # The opening alone, since the plan mends what the other headers do.
        opening = msgspec.structs.replace(header, includes=header.includes[:1])
        trials = [Step((each,), each, opening, None, holder) for each in fit[:2]]
        split = replace(sharing, header=header, host=host, parts=served, users={*fit}, implementation=holder)
        if any(_passes(draft, each) for each in trials) and draft.configured(split):
            return split
    return None


def _may_split(draft: Draft, sharing: Sharing) -> list[Pass]:
    """The quickest first."""
    check, plan, model, passes = draft.check, draft.plan, draft.cmake.model, draft.cmake.passes
    free = (part for part in sharing.parts if part not in plan.kept_plain and not plan.batches[part])
    names = {each: part.name for part in free for each in part.passes if each in sharing.users}
    alike = implementations.defining_alike(names, check.prints)
    check.learn([each for user in alike for each in with_libraries(names[user], model, passes)], draft.deadline)
    prints = check.prints
    safe = (each for each in alike if not implementation_risk(names[each], model, passes, prints))
    return sorted(safe, key=lambda each: check.seconds([each]))


def _passes(draft: Draft, step: Step) -> bool:
    draft.check.faults([step], draft.deadline, times_today=False)
    return step in draft.check.built
