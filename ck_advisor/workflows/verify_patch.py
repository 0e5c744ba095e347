"""The verdict on anyone's patch."""

from pathlib import Path

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.edits.patch_reader import patch_change, read_patch
from ck_advisor.edits.snapshot import Conflict
from ck_advisor.syntax.tokens import code_tokens, texts
from ck_advisor.verify.timing import rounds_for
from ck_advisor.verify.trial import Trial
from ck_advisor.verify.verdict import Kind, Verdict
from ck_advisor.verify.verifier import Verifier
from ck_advisor.workflows.baseline import choose_units, take_baseline
from ck_advisor.workflows.events import Emit, Step


def verify_patch(patch: Path, build: Build, executor: Executor, emit: Emit) -> Verdict:
    before = build.snapshot
    try:
        change = patch_change(read_patch(patch), before)
    except Conflict as conflict:
        return Verdict(Kind.BROKEN, f"it does not apply: {conflict}")
    after = before.apply(change)
    verifier = Verifier(build, executor)
    units = choose_units(build, build.including(change.paths) or build.spread(build.database.entries), emit)
    baseline = take_baseline(build, verifier.bench, units, emit)
    passes = list(baseline.traces)
    further = [pass_ for unit in baseline.units for pass_ in unit.passes if pass_ not in passes]
    emit(Step("Compiling, counting, probing and comparing machine code"))
    verdict = verifier.check(before, after, passes, further)

    same_tokens = all(texts(code_tokens(f.base or b"")) == texts(code_tokens(f.result or b"")) for f in change.files)
    timed = tuple(pass_ for pass_ in passes if pass_.label in verdict.passes)
    if verdict.verdict not in (Kind.LIGHTER, Kind.NO_GAIN) or same_tokens or not timed:
        return verdict
    seconds = sum(verifier.bench.whole_compile_seconds.get(pass_.label, 0.0) for pass_ in timed)
    rounds = rounds_for(seconds)
    emit(Step(f"Timing {rounds} rounds, before and after", 2 * rounds * seconds / executor.workers))
    return verifier.timed(verdict, Trial(before, after, timed), rounds)
