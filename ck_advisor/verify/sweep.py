"""Checks a change on many sources and on every GPU architecture, the cheapest gate first."""

import itertools
import time
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import Future

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.code_flags import for_comparison
from ck_advisor.compiler.executor import ResultT
from ck_advisor.compiler.jobs import Assemble, Check, Job
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.events import Emit, Notice, Step
from ck_advisor.store.records import Judged
from ck_advisor.verify.bisection import Settling
from ck_advisor.verify.code_job import SameCode
from ck_advisor.verify.coverage import MOST_CONFIGURATIONS, configuration
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Failure, Gate, Kind, Refusal, Verdict
from ck_advisor.verify.verifier import Verifier

_AHEAD_PER_WORKER = 3
_SECONDS_BETWEEN_STEPS = 5.0
_MOST_NAMED = 5


class Sweep:
    """Each result is cached, so a sweep that was interrupted goes on where it was.

    A source that fails untouched too is left out, and is noted in the build's `skipped`.
    """

    def __init__(self, build: Build, verifier: Verifier, emit: Emit) -> None:
        self._build, self._verifier, self._emit = build, verifier, emit
        self._tree, self._executor = build.snapshot, verifier.bench.executor
        self._by_label: dict[str, Pass] = {}
        self._passed: set[str] = set()
        self._caveats: list[str] = []

    def affected(self, paths: Collection[str]) -> list[Unit]:
        """The cheapest first, so that a fault shows early."""
        entries = filter(self._build.is_selected, self._build.including(paths))
        return list(self._build.units(sorted(entries, key=self._build.weights.of)))

    def refusal(self, top: Snapshot, units: Sequence[Unit], probed: Sequence[Unit]) -> Verdict | None:
        """The first. The `probed` units have met the probes, so only other macros and standards are probed now."""
        self._by_label |= {pass_.label: pass_ for unit in units for pass_ in unit.passes}
        self._passed, self._caveats = set(), []
        for gate in (self._compiles, self._probes, self._same_code):
            if refusal := gate(top, [unit for unit in units if unit.name not in self._build.skipped], probed):
                return refusal
        self._passed = {self._tree.relative(unit.source) for unit in units if unit.name not in self._build.skipped}
        return None

    def without_culprits(
        self, suggestions: Sequence[Judged], refusal: Verdict, tell: Callable[[Judged], None]
    ) -> Stack:
        """Repeats the one gate on the one pass, on parts of the stack."""
        failure = refusal.failure
        if failure and (pass_ := self._by_label.get(failure.pass_)):
            settling = Settling(self._tree, self._executor, lambda _: None, tell, self._emit)
            stack = settling.settle(suggestions, lambda top: self._verifier.recheck(self._tree, top, [pass_], failure))
            if len(stack.suggestions) < len(suggestions):
                return Stack(stack.top, stack.suggestions)
        raise Refusal(refusal.verdict, refusal.reason)

    def credited(self, verdict: Verdict) -> Verdict:
        """With the sources that the last sweep passed."""
        caveats = self._caveats[:_MOST_NAMED]
        if more := len(self._caveats) - len(caveats):
            caveats.append(f"The same-code gate has {more:,} more such caveats, on other sources.")
        passed = self._passed & set(map(self._build.name_of, self._build.including(verdict.files)))
        return msgspec.structs.replace(
            verdict,
            swept=max(len(passed - set(verdict.checked)), verdict.swept),
            compiled_only=tuple(name for name in verdict.compiled_only if name not in self._passed),
            caveats=tuple(dict.fromkeys([*verdict.caveats, *caveats])),
        )

    def _compiles(self, top: Snapshot, units: Sequence[Unit], _: Sequence[Unit]) -> Verdict | None:
        for unit, pass_, result in self._each("Compiling", units, lambda pass_: Check(pass_, top)):
            if not result.outcome.ok and self._is_sound(unit, Check(pass_, self._tree)):
                why = trim_diagnostics(result.outcome.diagnostics)
                reason = f"{pass_.compiler.name} does not compile {pass_.label}:\n{why}"
                return Verdict(Kind.BROKEN, reason, failure=Failure(Gate.COMPILES, pass_.label))
        return None

    def _probes(self, top: Snapshot, units: Sequence[Unit], probed: Sequence[Unit]) -> Verdict | None:
        others = {configuration(unit.passes[0]): unit for unit in reversed(units)}
        for unit in probed:
            others.pop(configuration(unit.passes[0]), None)
        chosen = itertools.islice(others.values(), MOST_CONFIGURATIONS)
        if not (passes := [pass_ for unit in chosen for pass_ in unit.search_passes]):
            return None
        self._emit(Step("Probing under other macros and standards"))
        verdict = self._verifier.recheck(self._tree, top, passes, Failure(Gate.PROBES, ""))
        return None if verdict.verdict.is_gain else verdict

    def _same_code(self, top: Snapshot, units: Sequence[Unit], _: Sequence[Unit]) -> Verdict | None:
        compared = self._each("Comparing machine code", units, lambda pass_: SameCode(pass_, self._tree, top))
        for unit, pass_, result in compared:
            self._caveats += result.caveats
            if not result.outcome.ok and self._is_sound(unit, Assemble(for_comparison(pass_), self._tree)):
                return Verdict(Kind.CHANGED, result.outcome.diagnostics, failure=Failure(Gate.CODE, pass_.label))
        return None

    def _is_sound(self, unit: Unit, untouched: Check | Assemble) -> bool:
        skipped = self._build.skipped
        if unit.name not in skipped and not (outcome := self._executor.submit(untouched).result().outcome).ok:
            skipped[unit.name] = f"it does not compile, even untouched:\n{trim_diagnostics(outcome.diagnostics, 4)}"
            self._emit(Notice(f"Skipped {unit.name}: it does not compile, even untouched"))
        return unit.name not in skipped

    def _each(
        self, what: str, units: Sequence[Unit], job: Callable[[Pass], Job[ResultT]]
    ) -> Iterator[tuple[Unit, Pass, ResultT]]:
        """Only a few are submitted ahead, so that a failure ends the gate soon."""
        passes = [(unit, pass_) for unit in units for pass_ in unit.passes]
        waiting = deque(passes)
        pending: deque[Future[ResultT]] = deque()
        started, told = time.monotonic(), 0.0
        try:
            for done, (unit, pass_) in enumerate(passes):
                while waiting and len(pending) < _AHEAD_PER_WORKER * self._executor.workers:
                    pending.append(self._executor.submit(job(waiting.popleft()[1])))
                if not done or time.monotonic() - told > _SECONDS_BETWEEN_STEPS:
                    told = time.monotonic()
                    left = (told - started) * (len(passes) - done) / done if done else None
                    self._emit(Step(f"{what}: pass {done + 1:,} of {len(passes):,}, {pass_.label}", left))
                yield unit, pass_, pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()
