"""A case's sources as a build of their own, and the hidden checks, which lie outside it."""

import contextlib
import json
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor, results
from ck_advisor.compiler.jobs import Assemble, Check, CheckText
from ck_advisor.compiler.local import LocalExecutor
from ck_advisor.compiler.process import Limits, Outcome
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import InputError
from ck_advisor.evaluation.case import Case, Malformed
from ck_advisor.settings import BuildSettings
from ck_advisor.verify.baseline import take_baseline
from ck_advisor.verify.verdict import Verdict
from ck_advisor.verify.verifier import Verifier

_HIP = "-x", "hip", "--offload-arch=gfx90a", "-nogpuinc", "-nogpulib"
_MUST_FAIL = "MUST_FAIL"
_SWITCH = re.compile(rb"\b(?:MUST_FAIL\w*|WITHOUT_BUILTINS)\b")
_HOST_EMITS = re.compile(r"(?m)^// HOST_EMITS +(.*\S)")
_LIMITS = Limits(120, 4 * 2**30)
_LONGEST_REASON = 400


class Arena:
    """Raises Malformed unless the sources and the reference pass the checks."""

    def __init__(self, case: Case, build: Build, executor: Executor) -> None:
        self.case, self.build, self.executor, self.tree = case, build, executor, build.snapshot
        self.verifier = Verifier(build, executor)
        units = list(build.units(build.database.entries))
        try:
            baseline = take_baseline(build, self.verifier.bench, units, lambda _: None)
        except InputError as error:
            raise Malformed(self._without_root(error.cause)) from error
        for name, why in build.skipped.items():
            raise Malformed(self._without_root(f"{name}: {why}"))
        if case.about.hotspot and case.about.hotspot not in {each.name for each in baseline.hotspots()}:
            raise Malformed(f"its hotspot {case.about.hotspot} is not instantiated")
        self._passes, self._check_passes = list(baseline.traces), units[0].passes
        self._expected = self._expectations()
        if fault := self._not_emitted(self.tree):
            raise Malformed(f"its sources fail the checks: {fault}")
        self.reference = self.tree.overlaid(case.reference)
        if case.reference and (fault := self.fault_in(self.reference)):
            raise Malformed(f"its reference fails the checks: {fault}")

    def verdict_on(self, snapshot: Snapshot) -> Verdict:
        """Every gate but time."""
        return self.verifier.check(self.tree, snapshot, self._passes)

    def compiles(self, snapshot: Snapshot) -> bool:
        jobs = (self.executor.submit(Check(pass_, snapshot), _LIMITS) for pass_ in self._passes)
        return all(each.outcome.ok for each in results(jobs))

    def work(self, snapshot: Snapshot) -> tuple[int, int]:
        """Instantiations, and bytes of syntax tree."""
        traces = results(self.verifier.bench.trace(pass_, snapshot) for pass_ in self._passes)
        return sum(each.costs.instantiations for each in traces), sum(each.ast_bytes for each in traces)

    def fault_in(self, snapshot: Snapshot) -> str:
        """By the hidden checks. Empty if there is none."""
        for (pass_, switch), should_compile in self._expected.items():
            if (outcome := self._compile(pass_, switch, snapshot)).ok != should_compile:
                return f"{switch} compiles" if outcome.ok else self._why(outcome)
        return self._not_emitted(snapshot)

    def shortened(self, reason: str) -> str:
        return self._without_root(reason)[:_LONGEST_REASON]

    def _expectations(self) -> dict[tuple[Pass, str], bool]:
        """A MUST_FAIL part has to fail in just those passes where it does with the sources."""
        switches = ["", *dict.fromkeys(each.decode() for each in _SWITCH.findall(self.case.checks))]
        expected: dict[tuple[Pass, str], bool] = {}
        for switch in switches:
            outcomes = {pass_: self._compile(pass_, switch, self.tree) for pass_ in self._check_passes}
            failed = [each for each in outcomes.values() if not each.ok]
            if bool(failed) != switch.startswith(_MUST_FAIL):
                raise Malformed(
                    f"its sources fail the checks: {self._why(failed[0]) if failed else f'{switch} compiles'}"
                )
            expected |= {(pass_, switch): each.ok for pass_, each in outcomes.items()}
        return expected

    def _not_emitted(self, snapshot: Snapshot) -> str:
        """No static_assert can see what the host registers or initialises."""
        if not (wanted := _HOST_EMITS.findall(self.case.checks.decode(errors="replace"))):
            return ""
        host = self._check_passes[0]
        with_checks = snapshot.overlaid({snapshot.relative(host.source): self.case.checks})
        assembled = self.executor.submit(Assemble(host, with_checks), _LIMITS).result()
        if not assembled.outcome.ok:
            return self._why(assembled.outcome)
        return next((f"the host's code lacks {each}" for each in wanted if each not in assembled.text), "")

    def _compile(self, pass_: Pass, switch: str, snapshot: Snapshot) -> Outcome:
        switched = pass_.with_options([*pass_.options, *([(f"-D{switch}",)] if switch else [])])
        return self.executor.submit(CheckText(switched, snapshot, self.case.checks), _LIMITS).result().outcome

    def _why(self, outcome: Outcome) -> str:
        first = outcome.ended or trim_diagnostics(outcome.diagnostics, 1)
        return self._without_root(re.sub(r"\S*/text\.cpp", "checks.cpp", first))

    def _without_root(self, text: str) -> str:
        return text.replace(self.tree.root + "/", "")


@contextlib.contextmanager
def arena_for(case: Case, compiler: Sequence[str]) -> Iterator[Arena]:
    with tempfile.TemporaryDirectory(prefix="ck-advisor-case-") as name:
        folder = Path(name).resolve()
        root, database = folder / "src", folder / "build" / "compile_commands.json"
        for path, text in case.sources.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(text)
        about = case.about
        flags = [f"-std=c++{about.standard}", "-O2", "-Wall", "-Wextra", f"-I{root}", *about.flags]
        flags += _HIP if about.hip else ()
        entries = [
            {"directory": str(root), "file": path, "arguments": [*compiler, *flags, "-c", path]}
            for path in case.sources
            if path.endswith(".cpp")
        ]
        database.parent.mkdir()
        database.write_text(json.dumps(entries))
        with LocalExecutor(1, folder / "cache") as executor:
            yield Arena(case, Build(BuildSettings(database, root=root, jobs=1)), executor)
