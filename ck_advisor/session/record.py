"""Fills in a run: its setup, what it offers of its stack, and what that may save the whole build."""

import os
from collections.abc import Sequence
from datetime import UTC, datetime

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.units import Unit
from ck_advisor.settings import SearchSettings
from ck_advisor.store.records import Judged, Run, Setup
from ck_advisor.verify.needs import linked
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Estimate, Kind, Verdict


def new_run(build: Build) -> Run:
    started = datetime.now(UTC).isoformat(timespec="seconds")
    return Run(build.snapshot.root, str(build.database.path.absolute()), started)


def setup_of(build: Build, units: Sequence[Unit], settings: SearchSettings) -> Setup:
    files = tuple(dict.fromkeys(build.snapshot.relative(unit.source) for unit in units))
    compiler, formatter = (_from_anywhere(program) for program in (build.settings.compiler, settings.clang_format))
    return Setup(files, compiler, build.settings.arch, settings.portable, formatter)


def _from_anywhere(program: str | None) -> str | None:
    return os.path.abspath(program) if program and os.sep in program else program


def record_stack(run: Run, build: Build, stack: Stack, aside: Sequence[Judged] = ()) -> None:
    """A stack is offered if it measured faster, or each of its parts did on the pass that it was found on.

    Those set `aside` are unproven, and go on top. The run's cleanup goes on top of all.
    """
    run.suggestions, run.stack, run.unproven, run.unproven_stack = [], None, [], None
    kind = stack.verdict and stack.verdict.verdict
    each_is_faster = all(each.verdict.verdict == Kind.FASTER for each in stack.suggestions)
    if stack.verdict and (kind == Kind.FASTER or (kind == Kind.LIGHTER and each_is_faster)):
        run.suggestions, run.stack = list(stack.suggestions), with_estimate(stack.verdict, build)
    elif kind == Kind.LIGHTER:
        run.unproven, run.unproven_stack = list(stack.suggestions), stack.verdict
    elif stack.verdict:
        run.refused += [Judged(each.candidate, stack.verdict) for each in stack.suggestions]
        stack = Stack(build.snapshot)
    with_aside = stack.pushed(aside)
    stacked = linked(with_aside.pushed(run.cleanup).suggestions)
    offered, below_cleanup = len(run.suggestions), len(with_aside.suggestions)
    run.suggestions, run.unproven = stacked[:offered], stacked[offered:below_cleanup]
    run.cleanup = stacked[below_cleanup:]


def with_estimate(verdict: Verdict, build: Build) -> Verdict:
    """The measured ratio, taken to hold for every source that includes the files. Only where some were not timed."""
    entries = build.including(verdict.files)
    timed = (
        {label.removesuffix(")").rpartition(" (")[0] or label for label in verdict.time.passes} if verdict.time else ()
    )
    if verdict.verdict != Kind.FASTER or not verdict.time or len(entries) <= len(timed):
        return verdict
    if build.weights.are_times:
        seconds, basis = sum(map(build.weights.seconds, entries)), "the build's own record of their times"
    else:
        seconds, basis = len(entries) * verdict.time.seconds_before / len(timed), "the times of those that were timed"
    estimate = Estimate(len(entries), round(seconds, 1), round(seconds * (1 - verdict.time.ratio), 1), basis)
    return msgspec.structs.replace(verdict, estimate=estimate)
