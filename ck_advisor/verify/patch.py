"""The verdict on anyone's patch."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.executors import unchanged_files
from ck_advisor.edits.patch_reader import only_tidies, patch_change, read_patch
from ck_advisor.edits.revisions import at_commit, find_commit
from ck_advisor.edits.snapshot import Change, Conflict
from ck_advisor.errors import InputError
from ck_advisor.events import Emit, Step
from ck_advisor.syntax.tokens import code_tokens, texts
from ck_advisor.verify.baseline import choose_units, includers_first, take_baseline
from ck_advisor.verify.build.verdicts import edits_cmake, verify_build_change
from ck_advisor.verify.equivalence import Equivalence
from ck_advisor.verify.estimate import with_estimate
from ck_advisor.verify.sweep import Sweep, affected
from ck_advisor.verify.tested import UsersTests, differs_only_in_code
from ck_advisor.verify.timing import rounds_for
from ck_advisor.verify.trial import Trial
from ck_advisor.verify.verdict import Kind, Verdict
from ck_advisor.verify.verifier import Verifier

_AS_A_PATCH = "Take it out of the tree, configure again, and give it as a patch file."


@dataclass(frozen=True)
class Asked:
    """How far to go. A change that `tidies` must give the same tokens. With a `test` command, its code may differ."""

    on_all_sources: bool = False
    tidies: bool = False
    test: str | None = None


_AS_USUAL = Asked()


def verify_patch(patch: Path, build: Build, executor: Executor, emit: Emit, asked: Asked) -> Verdict:
    try:
        change = patch_change(read_patch(patch), build.snapshot)
    except Conflict as conflict:
        return Verdict(Kind.BROKEN, f"it does not apply: {conflict}")
    return verify_change(change, build, executor, emit, replace(asked, tidies=asked.tidies or only_tidies(patch)))


def verify_revision(revision: str | None, build: Build, executor: Executor, emit: Emit, asked: Asked) -> Verdict:
    """A commit against its parent; with none, the working tree against HEAD. The build becomes that of the earlier."""
    tree = build.snapshot
    after = at_commit(build.tree, find_commit(tree.root, revision)) if revision else tree
    build.snapshot = at_commit(build.tree, find_commit(tree.root, f"{revision}^" if revision else "HEAD"))
    change = build.snapshot.change_to(after)
    if not change.files:
        raise InputError(f"{revision or 'The working tree'} changes no file.", "Name a patch file, or another commit.")
    if edits_cmake(change):
        raise InputError("A change to CMake's files is checked against the build as it is configured.", _AS_A_PATCH)
    return verify_change(change, build, executor, emit, asked)


def verify_change(change: Change, build: Build, executor: Executor, emit: Emit, asked: Asked = _AS_USUAL) -> Verdict:
    tree = build.snapshot
    with unchanged_files(executor):
        if asked.tidies:
            emit(Step("Comparing the preprocessed tokens"))
            return Equivalence(build, executor, asked.on_all_sources).check(tree, tree.apply(change))
        if edits_cmake(change):
            return verify_build_change(build, executor, emit, change, math.inf)
        return _for_speed(change, build, Verifier(build, executor), asked, emit)


def _for_speed(change: Change, build: Build, verifier: Verifier, asked: Asked, emit: Emit) -> Verdict:
    before, after, bench = build.snapshot, build.snapshot.apply(change), verifier.bench
    units = choose_units(build, emit, includers_first(build, change.paths))
    baseline = take_baseline(build, bench, units, emit)
    passes = list(baseline.traces)
    further = [pass_ for unit in baseline.units for pass_ in unit.passes if pass_ not in passes]
    emit(Step("Compiling, counting, probing and comparing machine code"))
    verdict = verifier.check(before, after, passes, further)
    if asked.test and differs_only_in_code(verdict):
        return UsersTests(asked.test, emit).verdict(verifier, before, after, passes)
    if verdict.verdict not in (Kind.LIGHTER, Kind.NO_GAIN):
        return verdict
    if asked.on_all_sources:
        sweep = Sweep(verifier, after, emit)
        others = [unit for unit in affected(build, change.paths) if unit not in baseline.units]
        if no := sweep.refusal(others, baseline.units):
            return msgspec.structs.replace(verdict, verdict=no.verdict, reason=no.reason, failure=no.failure)
        verdict = sweep.credited(verdict)

    same_tokens = all(texts(code_tokens(f.base or b"")) == texts(code_tokens(f.result or b"")) for f in change.files)
    timed = tuple(pass_ for pass_ in passes if pass_.label in verdict.passes)
    if same_tokens or not timed:
        return verdict
    seconds = bench.prices.whole(*timed)
    rounds = rounds_for(seconds)
    emit(Step(f"Timing {rounds} rounds, before and after", bench.on_the_clock(2 * rounds * seconds)))
    return with_estimate(verifier.timed(verdict, Trial(before, after, timed), rounds), build)
