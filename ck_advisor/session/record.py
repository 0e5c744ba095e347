"""Fills in a run: its setup, and what it offers of its stack."""

import os
from collections.abc import Sequence
from datetime import UTC, datetime

from ck_advisor.compiler.build import Build
from ck_advisor.store.records import Run, Setup
from ck_advisor.verify.build.verdicts import together
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.needs import linked
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Verdict


def new_run(build: Build, portable: bool = False, clang_format: str | None = None) -> Run:
    started = datetime.now(UTC).isoformat(timespec="seconds")
    settings = build.settings
    compiler, clang_format = _from_anywhere(settings.compiler), _from_anywhere(clang_format)
    protected = tuple(dict.fromkeys(settings.exclude + settings.protected))
    setup = Setup((), compiler, settings.arch, portable, clang_format, protected=protected, max_pack=settings.max_pack)
    return Run(build.snapshot.root, str(build.database.path.absolute()), started, skipped=build.skipped, setup=setup)


def _from_anywhere(program: str | None) -> str | None:
    return os.path.abspath(program) if program and os.sep in program else program


def record_stack(
    run: Run, stack: Stack, aside: Sequence[Judged] = (), build: Judged | None = None, both: Verdict | None = None
) -> None:
    """Those set `aside` are unproven, and go on top. The run's cleanup goes on top of all.

    A change to the `build` follows the offered rewrites. `both` is then its verdict on top of them.
    """
    is_gain = stack.verdict and stack.verdict.verdict.is_gain
    run.stack = stack.verdict if stack.is_offered else None
    run.unproven_stack = stack.verdict if is_gain and not stack.is_offered else None
    if stack.verdict and not is_gain:
        refused = (Judged(each.candidate, stack.verdict) for each in stack.suggestions)
        run.refused += [each for each in refused if each not in run.refused]
        stack = stack.up_to(0)
    offered = len(stack.suggestions) if run.stack else 0
    if build:
        run.stack = together(run.stack, both or build.verdict)
        stack, offered = stack.up_to(offered).pushed([build, *stack.suggestions[offered:]]), offered + 1
    with_aside = stack.pushed(each for each in aside if not stack.holds(each))
    stacked = linked(with_aside.pushed(run.cleanup).suggestions)
    below_cleanup = len(with_aside.suggestions)
    run.suggestions, run.unproven = stacked[:offered], stacked[offered:below_cleanup]
    run.cleanup = stacked[below_cleanup:]
