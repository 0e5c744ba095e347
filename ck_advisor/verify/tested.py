"""A change of run-time code: it passes the probes and gives other machine code, so the user's own tests decide."""

import os
import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path

import msgspec

from ck_advisor.compiler.assembly import Listing
from ck_advisor.compiler.code_flags import for_comparison
from ck_advisor.compiler.executor import results
from ck_advisor.compiler.process import Limits, Outcome, Workspace, run
from ck_advisor.compiler.scratch import PREFIX, scratch_folder
from ck_advisor.compiler.shelf import Shelf
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.edits.tree import is_project_folder
from ck_advisor.errors import InputError
from ck_advisor.events import Emit, Step
from ck_advisor.probes.differences import may_do_the_same
from ck_advisor.verify.timing import rounds_for
from ck_advisor.verify.trial import Trial
from ck_advisor.verify.verdict import Code, Gate, Kind, Verdict
from ck_advisor.verify.verifier import Verifier

_OTHER_CODE = "other"
_LONGEST_SECONDS = 3600.0
_LAST_LINES = 12


def differs_only_in_code(verdict: Verdict) -> bool:
    """In a source's, or in that of a probe's call."""
    is_of_a_source = verdict.failure is not None and verdict.failure.gate == Gate.CODE
    return verdict.verdict == Kind.CHANGED and (is_of_a_source or may_do_the_same(verdict.reason))


class UsersTests:
    """`command` builds and tests the project. It runs at the top of a scratch copy, through no shell."""

    def __init__(self, command: str, emit: Emit) -> None:
        try:
            self._words = shlex.split(command)
        except ValueError as error:
            raise InputError(f"--test {command} cannot be read: {error}.", "Close its quotes.") from error
        self._command, self._emit = command, emit
        self._limits: Limits | None = None

    def verdict(self, verifier: Verifier, before: Snapshot, after: Snapshot, passes: Sequence[Pass]) -> Verdict:
        """`tested`, if it passes the other gates and the tests, and is faster."""
        verdict = verifier.check(before, after, passes, compares_code=False)
        if verdict.verdict.is_wrong:
            return verdict
        self._require_passing(verifier, before)
        self._emit(Step("Building and testing it in a scratch copy"))
        if not (outcome := self._run(verifier, after)).ok:
            return msgspec.structs.replace(verdict, verdict=Kind.CHANGED, reason=f"the tests fail:\n{_ending(outcome)}")
        bench, timed = verifier.bench, tuple(each for each in passes if each.label in verdict.passes)
        self._emit(Step("Timing it"))
        verdict = verifier.timed(verdict, Trial(before, after, timed), rounds_for(bench.prices.whole(*timed)))
        if verdict.verdict != Kind.FASTER:
            kind = Kind.SLOWER if verdict.verdict == Kind.SLOWER else Kind.NO_GAIN
            reason = f"other code, and no proven gain: {verdict.reason}"
            return msgspec.structs.replace(verdict, verdict=kind, reason=reason)
        code = []
        for pass_ in timed:
            old, new = results(bench.assemble(for_comparison(pass_), each) for each in (before, after))
            code.append(Code(pass_.label, _OTHER_CODE, Listing(old.text).instructions, Listing(new.text).instructions))
        sizes = [sum(each.instructions_before for each in code), sum(each.instructions_after for each in code)]
        caveat = "The machine code changes: {:,} instructions become {:,}. Its speed was not measured.".format(*sizes)
        reason, caveats = f"`{self._command}` passes; {verdict.reason}", (caveat, *verdict.caveats)
        return msgspec.structs.replace(verdict, verdict=Kind.TESTED, reason=reason, code=tuple(code), caveats=caveats)

    def _require_passing(self, verifier: Verifier, before: Snapshot) -> None:
        if self._limits is None:
            self._emit(Step("Building and testing a scratch copy without it"))
            if not (outcome := self._run(verifier, before)).ok:
                fix = "It runs at the top of a copy that has no build folder, so it must configure and build too."
                raise InputError(f"--test {self._command} fails before any change:\n{_ending(outcome)}", fix)
            self._limits = Limits(min(60 + 10 * outcome.cpu_seconds, _LONGEST_SECONDS))

    def _run(self, verifier: Verifier, files: Snapshot) -> Outcome:
        tree = verifier.build.tree

        def left_out(folder: str, names: list[str]) -> list[str]:
            paths = ((name, os.path.join(folder, name)) for name in names)
            return [n for n, p in paths if n.startswith(PREFIX) or tree.is_built(p) or not is_project_folder(p)]

        with scratch_folder() as folder:
            top = shutil.copytree(files.root, folder / Path(files.root).name, symlinks=True, ignore=left_out)
            for path, content in files.files:
                (top / path).unlink(missing_ok=True)
                if content is not None:
                    (top / path).parent.mkdir(parents=True, exist_ok=True)
                    (top / path).write_bytes(content)
            limits = self._limits or Limits(_LONGEST_SECONDS)
            workspace = Workspace(folder, limits, verifier.bench.executor.is_over, Shelf(0))
            return run(["env", *self._words], str(top), workspace)


def _ending(outcome: Outcome) -> str:
    return "\n".join(line[:400] for line in outcome.diagnostics.strip().splitlines()[-_LAST_LINES:])
