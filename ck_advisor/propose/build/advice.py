"""Finds the precompiled headers and unity batches that a build can take, and has them checked."""

import contextlib
import os
import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.cmake_copy import NotConfigured, cmake_cache, cmake_copy
from ck_advisor.compiler.cmake_model import lists_file
from ck_advisor.compiler.database import Entry
from ck_advisor.compiler.executor import Executor, until
from ck_advisor.compiler.include_tree import ReadIncludes
from ck_advisor.compiler.steps import Built, Step
from ck_advisor.compiler.toolchain import caching_launcher
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import Stopped
from ck_advisor.events import Emit, Notice
from ck_advisor.events import Step as Doing
from ck_advisor.machine import available_memory
from ck_advisor.propose.build.additions import Additions
from ck_advisor.propose.build.beginnings import begun
from ck_advisor.propose.build.cmake_text import OLDEST_CMAKE, CMakeText, option_name
from ck_advisor.propose.build.draft import Draft
from ck_advisor.propose.build.headers import FEWEST_USERS, Headers
from ck_advisor.propose.build.kinds import (
    PRECOMPILED_HEADER,
    SHARED_OBJECT,
    UNITY_BATCH,
    message_of,
    origin_of,
)
from ck_advisor.propose.build.parts import Part, parts_of
from ck_advisor.propose.build.plan import Plan, Sharing
from ck_advisor.propose.build.shared_objects import SharedObjects
from ck_advisor.propose.rules.rule import Listed
from ck_advisor.store.records import HeaderToWireIn, Levers, ToWireIn
from ck_advisor.verify.build.check import BuildCheck, Fault
from ck_advisor.verify.build.cmake_steps import CMakeSteps
from ck_advisor.verify.build.linking import archive_risks, linked_with
from ck_advisor.verify.build.verdicts import AtFault, checked_steps, verdict_on
from ck_advisor.verify.candidate import BUILD_CHANGE, Candidate, Judged, Target
from ck_advisor.verify.verdict import Kind, Refusal, Verdict

# Of a source's front end: what reading its includes takes, and the most that the changed build is expected to spare.
_READING_INCLUDES, _MOST_SPARED = 0.2, 0.6
# Of today's sources, about this share is timed.
_TIMED = 0.15
_MOST_ROUNDS = 24
_TRIED_FIRST, _TRIES_WITH_CMAKE = 3, 3
THE_BUILD = "the build"


class BuildAdvice:
    """`judged` is the patch for a CMake project. Another build system gets headers `to_wire_in`.

    So does HIP, where CMake would make one header for all passes, which clang refuses.
    """

    def __init__(
        self,
        build: Build,
        executor: Executor,
        emit: Emit,
        kinds: Collection[Listed],
        levers: Levers,
        expected: Callable[[Entry], float],
        for_cpp: bool,
        for_hip: bool,
    ) -> None:
        self._expected, self._for_cpp, self._for_hip = expected, for_cpp, for_hip
        self._build, self._executor, self._emit, self._effort = build, executor, emit, _effort(levers)
        self._precompiles, self._unites = PRECOMPILED_HEADER in kinds, UNITY_BATCH in kinds
        self._kinds = kinds
        self._check = BuildCheck(build.snapshot, executor, emit)
        self._built: dict[Step, Built] = {}
        self._compiled_again: dict[str, str] = {}
        self.judged: Judged | None = None
        self.to_wire_in: ToWireIn | None = None
        self.was_cut_short = False

    def find(self, deadline: float) -> None:
        """Raises Stopped if the deadline leaves nothing."""
        build = self._build
        is_cpp_left = self._for_cpp
        if is_cpp_left and cmake_cache(build.database.folder):
            self._emit(Doing("Configuring a scratch copy of the project"))
            try:
                with contextlib.ExitStack() as held:
                    executor, started = held.enter_context(until(self._executor, deadline)), time.monotonic()
                    copy = held.enter_context(cmake_copy(build.snapshot.root, build.database.folder, executor.is_over))
                    cmake = CMakeSteps(build, copy)
                    if cmake.model.version < OLDEST_CMAKE:
                        raise NotConfigured("its CMake is older than {}.{}".format(*OLDEST_CMAKE))
                    self._for_cmake(cmake, deadline, 2 * (time.monotonic() - started))
                    is_cpp_left = False
            except NotConfigured as error:
                self._emit(Notice(f"No patch for the project's CMake files can be checked, since {error}"))
        if is_cpp_left or self._for_hip:
            self._by_hand(lambda pass_: self._for_hip if pass_.side else is_cpp_left, deadline)

    @property
    def seconds(self) -> float:
        """Of CPU time, to compile what it changes."""
        return sum(each.outcome.cpu_seconds for each in self._built.values())

    @property
    def seconds_missing(self) -> float:
        """Of CPU time, to check what the deadline cut off."""
        if not self.was_cut_short or not (known := self._check.known):
            return 0.0
        usual = self._check.seconds(known) / len(known)
        done = sum(len(step.members) for step in self._check.built)
        return usual * (len(self._build.selected) - done) * self._effort

    def with_rewrites(self, rewritten: Snapshot, deadline: float) -> Verdict:
        """On both together. Raises Stopped."""
        assert self.judged
        built = self._check.on_top_of(rewritten, list(self._built), deadline)
        if isinstance(built, Fault):
            return Verdict((refusal := AtFault(built)).kind, f"with the rewrites, {refusal.reason}")
        return self._verdict(built, self.judged.verdict.files)

    def _for_cmake(self, cmake: CMakeSteps, deadline: float, reserve: float) -> None:
        text = self._share_objects(parts_of(self._build, cmake, self._emit), cmake, deadline - reserve)
        parts = parts_of(self._build, cmake, lambda _: None)
        # Those that get no header and join no batch are timed only at the end, as they are and as they would be.
        reserve += self._effort * self._check.seconds(cmake.copies) / self._executor.workers
        united = (part.name for part in parts if self._unites and len(part.passes) > 1)
        beside = [each for name in united for each in linked_with(name, cmake.model, cmake.passes)]
        plan = self._planned(parts, beside, cmake.model.launcher, deadline - reserve)
        if not plan and not cmake.shared:
            return
        plan = plan or Plan((), Headers(self._build, {}), self._check, False)
        if self._unites:
            prints = self._check.prints
            plan.unite(self._build.settings.jobs, lambda p: archive_risks(p.name, cmake.model, cmake.passes, prints))
        draft = Draft(self._build, cmake, text, self._check, plan, self._kinds, self._emit, deadline - reserve)
        plan.begun = partial(begun, draft)
        for tries_left in reversed(range(_TRIES_WITH_CMAKE)):
            self._settle(plan, draft.deadline, Additions(draft).improve)
            if not plan.steps() and not cmake.shared:
                self._tell_why_not(plan)
                return
            self._emit(Doing("Reading the commands that CMake makes of the patch"))
            change = text.change(plan)
            try:
                self._built = checked_steps(cmake, self._check, self._build.snapshot.apply(change), deadline)
            except Refusal as refusal:
                verdict = Verdict(refusal.kind, refusal.reason, tuple(change.paths))
                if tries_left and isinstance(refusal, AtFault):  # CMake made another step of it than was planned
                    plan.leave_out(refusal.blame)
                    continue
                break
            self._tell_of_dead_lines(plan, cmake)
            if not self._built:
                return
            verdict = self._verdict(self._built, change.paths, plan)
            break
        steps = list(self._built) or plan.steps()
        origin, message = origin_of(steps, cmake.copies), message_of(steps, cmake.copies, option_name(cmake.model))
        self.judged = Judged(Candidate(change, Target(THE_BUILD), origin, message, BUILD_CHANGE), verdict)

    def _share_objects(self, parts: Sequence[Part], cmake: CMakeSteps, deadline: float) -> CMakeText:
        """The rest is then planned for the targets as they are with that."""
        text = partial(CMakeText, self._build, cmake.model, is_clang=all(p.plainest.compiler.is_clang for p in parts))
        if SHARED_OBJECT not in self._kinds:
            return text({})
        shared = SharedObjects(parts, cmake, self._check, self._learning_ends(deadline))
        self._compiled_again = shared.apart
        if shared.found:
            try:
                steps = cmake.after(self._build.snapshot.apply(text(shared.found).for_shared_sources()))
                if all({*step.pass_.options} == {*step.members[0].options} for step in steps):
                    return text(shared.found)
                why = "a target of their own would get other flags"
            except Refusal as refusal:
                why = refusal.reason
            self._emit(Notice(f"The sources that several programs compile alike stay as they are, since {why}."))
            cmake.share({})
        return text({})

    def _learning_ends(self, deadline: float) -> float:
        return time.monotonic() + (deadline - time.monotonic()) / self._effort

    def _by_hand(self, is_wanted: Callable[[Pass], bool], deadline: float) -> None:
        """Which sources are linked together is not known, so there are no batches."""
        build = self._build
        units = build.units(each for each in build.selected if each.exists)
        names = {pass_: unit.name for unit in units for pass_ in unit.passes if is_wanted(pass_)}
        parts = [Part(each.label, (each,), each) for each in names if not each.precompiled]
        self._unites = False
        if not (plan := self._planned(parts, (), "", deadline)):
            return
        self._settle(plan, deadline)
        built = {step: self._check.built[step] for step in plan.steps()}
        if built and (verdict := self._verdict(built, (), plan)).verdict == Kind.FASTER:
            made = ((each.header, sorted(names[user] for user in each.users)) for each in plan.sharings)
            headers = [HeaderToWireIn(h.includes, sources, h.pass_.side, h.pass_.arch) for h, sources in made]
            self.to_wire_in = ToWireIn(headers, parts[0].plainest.compiler.is_clang, verdict)

    def _planned(self, parts: Sequence[Part], beside: Sequence[Pass], launcher: str, deadline: float) -> Plan | None:
        """An empty plan, for the sources that there is time to check. The largest groups go first.

        Of those `beside` them, it needs only the symbols.
        """
        build, check = self._build, self._check
        if self._precompiles and (launcher := launcher or _launcher_of(build)):
            self._emit(Notice(f"No header is precompiled, since that can cost {launcher} its hits."))
            self._precompiles = False
        alike = Counter(each.flags for part in parts for each in part.passes)

        def company(part: Part) -> int:
            sharers = alike[part.plainest.flags] if self._precompiles else 0
            return max(sharers if sharers >= FEWEST_USERS else 0, len(part.passes) if self._unites else 0)

        if not (parts := sorted((p for p in parts if company(p) > 1), key=lambda p: (-company(p), p.plainest.options))):
            return None
        wanted = [each for part in parts for each in part.passes]
        check.learn([*wanted, *beside], self._learning_ends(deadline))
        self.was_cut_short |= any(each not in check.known and each not in check.failing for each in wanted)
        self._emit(Doing("Reading which headers the sources share"))
        with until(self._executor, deadline) as executor:
            pending = {p: executor.submit(ReadIncludes(p, build.snapshot)) for p in wanted if p in check.known}
            trees = {pass_: tree for pass_, future in pending.items() if (tree := future.result()).outcome.ok}
        known = (replace(p, passes=tuple(filter(trees.__contains__, p.passes))) for p in parts)
        parts = [part for part in known if part.passes]
        return Plan(parts, Headers(build, trees), check, self._precompiles) if parts else None

    def _settle(self, plan: Plan, deadline: float, improve: Callable[[Sharing], None] = lambda _: None) -> None:
        """Mends the plan until all of its steps have passed, and it makes no build at this -j longer.

        A new header is tried on a few of its users, and may then be improved, before it is on all.
        """
        check, jobs = self._check, self._build.settings.jobs
        for _ in range(_MOST_ROUNDS):
            plan.precompile()
            new = {each: _spread(plan.steps_of(each), check) for each in plan.sharings if not each.is_tried}
            steps = [step for own in new.values() for step in own] or plan.steps()
            faults = check.faults(steps, deadline, times_today=not new)
            if any(step not in check.built and step not in faults for step in steps):
                self.was_cut_short = True
                break
            plan.mend(faults)
            for sharing, own in new.items():
                if sharing in plan.sharings and any(step in check.built for step in own):
                    sharing.is_tried = True
                    with contextlib.suppress(Stopped):
                        improve(sharing)
            plan.drop_what_does_not_pay()
            if plan.steps() == steps and not faults and not new:
                if (
                    not steps
                    or not check.timed
                    or not (figures := self._verdict({s: check.built[s] for s in steps}).build)
                ):
                    break
                is_crowded = figures.memory[1] > figures.memory[0] and figures.memory[1] * jobs > available_memory()
                if not (figures.wall[1] > figures.wall[0] or is_crowded) or not plan.halve_the_longest():
                    break
        plan.keep_only(check.built if check.timed else ())
        if self._executor.is_cancelled or (self.was_cut_short and not plan.steps()):
            raise Stopped

    def _verdict(self, built: dict[Step, Built], files: Sequence[str] = (), plan: Plan | None = None) -> Verdict:
        verdict = verdict_on(self._build, self._check, built, files, self._expected)
        left_out = self._compiled_again | plan.left_out if plan else {}
        figures = verdict.build and msgspec.structs.replace(verdict.build, left_out=left_out)
        return msgspec.structs.replace(verdict, build=figures)

    def _tell_why_not(self, plan: Plan) -> None:
        reasons = [f" {name} is {why}." for name, why in plan.left_out.items()]
        self._emit(Notice("No precompiled header or unity batch pays here." + "".join(reasons[:2])))

    def _tell_of_dead_lines(self, plan: Plan, cmake: CMakeSteps) -> None:
        changed = {cmake.target_of[each] for step in self._built for each in step.members}
        planned = {cmake.target_of[each] for step in plan.steps() for each in step.members}
        for folder in sorted({cmake.model.targets[name].folders[-1] for name in planned - changed}):
            name = os.path.relpath(lists_file(folder), self._build.snapshot.root)
            self._emit(Notice(f"Lines at the end of {name} have no effect: it returns early, or turns them off."))


def _effort(levers: Levers) -> float:
    """What checking a source takes, over what its first compile does. The changed one is compared, and then built."""
    whole = 1 / (1 - levers.back_end)
    spared = min(levers.repeated_parsing * whole, _MOST_SPARED)
    return 1 + _READING_INCLUDES + _TIMED * whole + (1 - spared) + (whole - spared)


def _spread(steps: Sequence[Step], check: BuildCheck) -> Sequence[Step]:
    """Evenly by the size of their code, since they stand for all."""
    ordered = sorted(steps, key=lambda step: check.known[step.members[0]].fingerprint.instructions)
    places = ((at + 1) * len(ordered) // (_TRIED_FIRST + 1) for at in range(_TRIED_FIRST))
    return steps if len(steps) <= _TRIED_FIRST else [ordered[at] for at in places]


def _launcher_of(build: Build) -> str:
    return next((caching_launcher(build.entry_of(unit).words()) for unit in build.units(build.selected)), "")
