"""The verdict on a change to the build, ours or anyone's."""

import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.cmake_copy import NotConfigured, cmake_cache, cmake_copy
from ck_advisor.compiler.database import Entry
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.steps import Built, Step
from ck_advisor.edits.snapshot import Change, Snapshot
from ck_advisor.errors import InputError, Stopped
from ck_advisor.events import Emit
from ck_advisor.events import Step as Doing
from ck_advisor.figures import counted
from ck_advisor.verify.build.check import BuildCheck, Fault
from ck_advisor.verify.build.cmake_steps import CMakeSteps
from ck_advisor.verify.build.linking import (
    archive_risks,
    holder_risk,
    implementation_risk,
    linked_with,
    order_risk,
    with_libraries,
)
from ck_advisor.verify.build.times import measured
from ck_advisor.verify.timing import describe
from ck_advisor.verify.verdict import Code, Estimate, Kind, Range, Refusal, Verdict

SAME_UNOPTIMISED = "same before optimisation"
# Of the time of the sources that it changes, and of all that were compiled. Less is not worth a change to the build.
_LEAST_GAIN, _LEAST_OF_ALL = 0.1, 0.03
_ONE_CONFIGURATION = "It was checked with this build's options and compiler. In another configuration, build it once."
_OF_HEADERS = "A precompiled header hides a missing #include, and the warnings in the headers that it holds."
_OF_HOLDERS = "The optimiser no longer inlines those members of the explicit instantiations that are not inline."
_OF_CODE = (
    "Each program is linked with all inline functions of its precompiled header. Its file grows, and what a later "
    "one of those calls must be defined, even if nothing uses it."
)
_OF_SHARING = (
    "A shared source gets the flags of the first of its programs, also if another's change. Its object is linked in "
    "another place, so static initialisers, and the tests that they register, run in another order."
)
_OF_IMPLEMENTATIONS = (
    "The sources keep the macro that asks for the library's implementation, but it comes too late to act. Give a "
    "macro that configures the library to both new files. Its static initialisers may run after the source's."
)
_OF_BATCHES = (
    "Editing one source compiles its whole batch again, and can make its local names meet another's. The optimiser "
    "may inline across a batch's sources, and their static initialisers run in its order."
)


def edits_cmake(change: Change) -> bool:
    """Whether it edits CMake's files and no other, though it may add some."""
    edited = [file.path for file in change.files if file.base is not None]
    return bool(edited) and all(
        os.path.basename(each) == "CMakeLists.txt" or each.endswith(".cmake") for each in edited
    )


def verdict_on(
    build: Build,
    check: BuildCheck,
    built: Mapping[Step, Built],
    files: Sequence[str] = (),
    expected: Callable[[Entry], float] | None = None,
) -> Verdict:
    """On steps that have passed. A source that was not compiled takes its `expected` seconds, or else the mean."""
    known = Counter(each.source for each in check.known if each.side != "device")
    seen, unknown = known + Counter(each.source for each in check.failing if each.side != "device"), list[Entry]()
    for entry in (e for e in build.database.entries if e.exists and not e.source.endswith("cmake_pch.hxx.cxx")):
        seen[entry.source] -= 1
        unknown += [entry] if seen[entry.source] < 0 else []
    rest, jobs = [expected(each) if expected else None for each in unknown], build.settings.jobs
    timing, figures = measured(check, built, rest, jobs)
    members = [each for step in built for each in check.stood_for(step)]
    kind, reason = Kind.FASTER, f"compiling everything takes {describe(timing)} of its CPU time"
    compiled = figures.changed[0] * check.seconds(check.known) / check.seconds(members)
    least = max(_LEAST_GAIN * figures.changed[0], _LEAST_OF_ALL * compiled)
    if timing.high >= 1 or figures.changed[0] - figures.changed[1] < least:
        kind = Kind.SLOWER if timing.low > 1 else Kind.NO_GAIN
        reason += ", which is no gain worth a change to the build"
    elif figures.wall[1] > figures.wall[0]:
        kind, reason = Kind.SLOWER, f"at -j{jobs} it takes {figures.wall[1]:,.1f} s, and took {figures.wall[0]:,.1f} s"
    instructions = (
        sum(check.known[each].fingerprint.instructions for each in members),
        sum(check.compared[step].fingerprint.instructions for step in built),
    )
    before, after = timing.seconds_before, timing.seconds_after
    basis = f"compiles of {counted(known.total(), 'source')}"
    basis += f" and an estimate for {len(unknown):,} more" if unknown else ""
    whole = Range(before, round(after / timing.high, 1), round(after / timing.low, 1)), Range(after, after, after)
    caveats = {_OF_HEADERS: any(step.header for step in built), _OF_BATCHES: any(step.is_batch for step in built)}
    caveats[_OF_HOLDERS] = any(step.holder and not step.shares_code for step in built)
    caveats[_OF_SHARING] = bool(check.copies)
    caveats[_OF_IMPLEMENTATIONS] = any(step.implementation for step in built)
    caveats[_OF_CODE] = any(step.shares_code for step in built)
    return Verdict(
        kind,
        reason,
        tuple(files),
        checked=(labels := tuple(each.label for each in members)),
        affected=len(members),
        passes=labels,
        compilers=tuple(dict.fromkeys(each.compiler.name for each in members)),
        code=(Code("every source", SAME_UNOPTIMISED, *instructions),),
        time=timing,
        caveats=(_ONE_CONFIGURATION, *(text for text, holds in caveats.items() if holds)),
        estimate=Estimate(len(members), before, round(before - after, 1), basis, *whole),
        build=figures,
    )


def together(rewrites: Verdict | None, both: Verdict) -> Verdict:
    """The evidence on the rewrites, with the times of the changed build on top of them."""
    if not rewrites:
        return both
    timed = {name: getattr(both, name) for name in ("verdict", "reason", "time", "estimate", "build")}
    caveats = tuple(dict.fromkeys(rewrites.caveats + both.caveats))
    return msgspec.structs.replace(
        rewrites, files=tuple(sorted({*rewrites.files, *both.files})), caveats=caveats, **timed
    )


class AtFault(Refusal):
    def __init__(self, fault: Fault) -> None:
        pass_, reason = next(iter(fault.blame.items()))
        super().__init__(fault.kind, f"{pass_.label}: {reason}")
        self.blame = fault.blame


def checked_steps(cmake: CMakeSteps, check: BuildCheck, after: Snapshot, deadline: float) -> dict[Step, Built]:
    """Those that CMake makes of the change. Raises Refusal, and Stopped at the deadline."""
    steps = cmake.after(after)
    members = [each for step in steps for each in step.members]
    batched = {each for step in steps if step.is_batch for each in step.members}
    targets = sorted({cmake.target_of[each] for each in batched})
    programs = sorted({name for each in cmake.shared.values() for name in each.programs})
    beside = [each for name in targets for each in linked_with(name, cmake.model, cmake.passes)]
    beside += [each for name in programs for each in with_libraries(name, cmake.model, cmake.passes)]
    check.copies = cmake.copies
    check.learn([*members, *beside, *(each for own in cmake.copies.values() for each in own)], deadline)
    if failing := [each for each in members if each in check.failing]:
        raise Refusal(Kind.BROKEN, f"{failing[0].label} does not compile untouched, so it cannot be checked")
    if any(each not in check.known for each in members):
        raise Stopped
    prints = check.prints
    for target in targets:
        risks = archive_risks(target, cmake.model, cmake.passes, prints)
        if blame := {pass_: reason for pass_, reason in risks.items() if pass_ in batched}:
            raise AtFault(Fault(Kind.CHANGED, blame))
    for risk in filter(None, (order_risk(name, cmake.model, cmake.passes, prints) for name in programs)):
        raise Refusal(Kind.CHANGED, f"it links objects in another order, and {risk}")
    for fault in check.faults(steps, deadline).values():
        raise AtFault(fault)
    if any(step not in check.built for step in steps) or (steps and not check.timed):
        raise Stopped
    for step, risk in holder_risks(cmake, check, steps, deadline).items():
        raise AtFault(Fault(Kind.CHANGED, dict.fromkeys(step.members, risk)))
    return {step: check.built[step] for step in steps}


def holder_risks(cmake: CMakeSteps, check: BuildCheck, steps: Sequence[Step], deadline: float) -> dict[Step, str]:
    """For the steps whose targets cannot be linked with their new sources. Raises Stopped."""
    model, passes = cmake.model, cmake.passes
    targets = {step: cmake.target_of[step.members[0]] for step in steps if step.linked}
    check.learn([each for name in targets.values() for each in with_libraries(name, model, passes)], deadline)
    prints = check.prints

    @cache
    def risk(name: str, holding: Step | None, has_implementation: bool) -> str:
        moving = implementation_risk(name, model, passes, prints) if has_implementation else ""
        return moving or (holder_risk(name, model, passes, prints, check.hold(holding, deadline)) if holding else "")

    return {step: why for step, name in targets.items() if (why := risk(name, step.holding, bool(step.implementation)))}


def verify_build_change(
    build: Build,
    executor: Executor,
    emit: Emit,
    change: Change,
    deadline: float,
    rewritten: Snapshot | None = None,
    known: Verdict | None = None,
) -> Verdict:
    """With `rewritten`, it must also hold on top of those files. A `known` verdict that fits keeps its times."""
    tree, folder = build.snapshot, build.database.folder
    if not cmake_cache(folder):
        raise InputError(f"The change is to CMake files, and CMake did not make {folder}.", "Name its folder with -p.")
    check = BuildCheck(tree, executor, emit)
    try:
        emit(Doing("Configuring a scratch copy"))
        with cmake_copy(tree.root, folder, executor.is_over) as copy:
            cmake = CMakeSteps(build, copy)
            built = checked_steps(cmake, check, tree.apply(change), deadline)
        if not built:
            return Verdict(Kind.NO_GAIN, "no source is compiled in another way", tuple(change.paths))
        if rewritten and rewritten.files:
            if isinstance(on_top := check.on_top_of(rewritten, list(built), deadline), Fault):
                raise AtFault(on_top)
            built = on_top
    except NotConfigured as error:
        raise InputError(f"The change cannot be checked, since {error}.", f"Run `cmake {folder}` again.") from error
    except Refusal as refusal:
        return Verdict(refusal.kind, refusal.reason, tuple(change.paths))
    if (
        known
        and not (rewritten and rewritten.files)
        and {*known.checked} == {e.label for s in built for e in check.stood_for(s)}
    ):
        return known
    return verdict_on(build, check, built, change.paths)
