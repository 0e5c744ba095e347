"""The verdict on anyone's patch."""

import math
from pathlib import Path

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.executors import unchanged_files
from ck_advisor.edits.patch_reader import only_tidies, patch_change, read_patch
from ck_advisor.edits.snapshot import Change, Conflict
from ck_advisor.events import Emit, Step
from ck_advisor.syntax.tokens import code_tokens, texts
from ck_advisor.verify.baseline import choose_units, includers_first, take_baseline
from ck_advisor.verify.build.verdicts import edits_cmake, verify_build_change
from ck_advisor.verify.equivalence import Equivalence
from ck_advisor.verify.estimate import with_estimate
from ck_advisor.verify.sweep import Sweep, affected
from ck_advisor.verify.timing import rounds_for
from ck_advisor.verify.trial import Trial
from ck_advisor.verify.verdict import Kind, Verdict
from ck_advisor.verify.verifier import Verifier


def verify_patch(
    patch: Path, build: Build, executor: Executor, emit: Emit, on_all_sources: bool = False, tidies: bool = False
) -> Verdict:
    tree = build.snapshot
    with unchanged_files(executor):
        try:
            change = patch_change(read_patch(patch), tree)
        except Conflict as conflict:
            return Verdict(Kind.BROKEN, f"it does not apply: {conflict}")
        if tidies or only_tidies(patch):
            emit(Step("Comparing the preprocessed tokens"))
            return Equivalence(build, executor, on_all_sources).check(tree, tree.apply(change))
        if edits_cmake(change):
            return verify_build_change(build, executor, emit, change, math.inf)
        return _for_speed(change, build, Verifier(build, executor), on_all_sources, emit)


def _for_speed(change: Change, build: Build, verifier: Verifier, on_all_sources: bool, emit: Emit) -> Verdict:
    before, after, bench = build.snapshot, build.snapshot.apply(change), verifier.bench
    units = choose_units(build, emit, includers_first(build, change.paths))
    baseline = take_baseline(build, bench, units, emit)
    passes = list(baseline.traces)
    further = [pass_ for unit in baseline.units for pass_ in unit.passes if pass_ not in passes]
    emit(Step("Compiling, counting, probing and comparing machine code"))
    verdict = verifier.check(before, after, passes, further)
    if verdict.verdict not in (Kind.LIGHTER, Kind.NO_GAIN):
        return verdict
    if on_all_sources:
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
