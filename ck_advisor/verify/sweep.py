"""Checks a change on many sources and on every GPU architecture, the cheapest gate first."""

import contextlib
import itertools
import math
import time
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.code_flags import for_comparison
from ck_advisor.compiler.executor import NO_LIMITS, ResultT, until
from ck_advisor.compiler.jobs import Assemble, Check, Job
from ck_advisor.compiler.process import Limits, Outcome
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import Stopped
from ck_advisor.events import Emit, Notice, Step
from ck_advisor.verify.code_job import SameCode
from ck_advisor.verify.coverage import MOST_CONFIGURATIONS, configuration
from ck_advisor.verify.verdict import Failure, Gate, Kind, Verdict
from ck_advisor.verify.verifier import Verifier

_SECONDS_BETWEEN_STEPS = 5.0
_MOST_NAMED = 5
_FRONT_END_SHARE = 2 / 3
# A compile that was ended is the change's fault if the untouched source takes at most this share of the limit.
_CLEARLY_QUICKER = 1 / 3


def affected(build: Build, paths: Collection[str]) -> list[Unit]:
    """The cheapest first, so that a fault shows early."""
    return list(build.units(sorted(build.to_check(paths), key=build.weights.of)))


class Sweep:
    """Each result is cached, so a sweep that was interrupted goes on where it was.

    With `seconds`, it takes the sources that fit in that time. `passed` has those that met each gate. One that fails
    untouched too, or does not finish, is noted in the build's `skipped`.
    """

    def __init__(self, verifier: Verifier, top: Snapshot, emit: Emit, seconds: float = math.inf) -> None:
        self._verifier, self._build, self._bench, self._emit = verifier, verifier.build, verifier.bench, emit
        self._tree, self._top, self._seconds = verifier.build.snapshot, top, seconds
        self._started = time.monotonic()
        self.passed: dict[Gate, list[Unit]] = {Gate.COMPILES: [], Gate.CODE: []}
        self._caveats: list[str] = []

    def refusal(self, units: Sequence[Unit], probed: Sequence[Unit], with_code: bool = True) -> Verdict | None:
        """The first. The `probed` units have met the probes, so only other macros and standards are probed now."""
        ends = self._started + self._seconds
        refusal = self._compiles(units, self._started + _FRONT_END_SHARE * self._seconds if with_code else ends)
        if with_code and not refusal:
            compiled = [unit for unit in units if unit in self.passed[Gate.COMPILES]]
            refusal = self._probes(compiled, probed, ends) or self._same_code(compiled, ends)
        return refusal

    def code_refusal(self, units: Sequence[Unit]) -> Verdict | None:
        return self._same_code(units, self._started + self._seconds)

    def credited(self, verdict: Verdict) -> Verdict:
        """With the sources that passed."""
        caveats = self._caveats[:_MOST_NAMED]
        if more := len(self._caveats) - len(caveats):
            caveats.append(f"The same-code gate has {more:,} more such caveats, on other sources.")
        further = set(map(self._build.name_of, self._build.including(verdict.files))) - {*verdict.checked}
        compiled, same = (
            {self._tree.relative(unit.source) for unit in self.passed[gate] if not unit.is_cut_down} & further
            for gate in (Gate.COMPILES, Gate.CODE)
        )
        cut = {self._tree.relative(unit.source) for unit in self.passed[Gate.COMPILES] if unit.is_cut_down}
        return msgspec.structs.replace(
            verdict,
            swept=len(same),
            compiled_only=tuple(sorted(compiled - same)),
            cut_down=tuple(sorted({*verdict.cut_down, *cut} - compiled)),
            caveats=tuple(dict.fromkeys([*verdict.caveats, *caveats])),
        )

    def _compiles(self, units: Sequence[Unit], ends: float) -> Verdict | None:
        price = self._bench.prices.front_end
        for unit, pass_, result in self._each(Gate.COMPILES, units, lambda p: Check(p, self._top), price, ends):
            if not result.outcome.ok and self._is_at_fault(unit, result.outcome, Check(pass_, self._tree)):
                why = trim_diagnostics(result.outcome.diagnostics)
                reason = f"{pass_.compiler.name} does not compile {pass_.label}:\n{why}"
                return Verdict(Kind.BROKEN, reason, failure=Failure(Gate.COMPILES, pass_.label))
        return None

    def _probes(self, units: Sequence[Unit], probed: Sequence[Unit], ends: float) -> Verdict | None:
        others = {configuration(unit.passes[0]): unit for unit in reversed(units)}
        for unit in probed:
            others.pop(configuration(unit.passes[0]), None)
        chosen = itertools.islice(others.values(), MOST_CONFIGURATIONS)
        passes = [pass_ for unit in chosen for pass_ in unit.search_passes]
        if not passes or not self._fits([self._bench.prices.probing(passes, len(passes))], ends):
            return None
        self._emit(Step("Probing under other macros and standards"))
        with self._as_far_as_it_goes(), self._verifier.until(ends) as verifier:
            verdict = verifier.recheck(self._tree, self._top, passes, Failure(Gate.PROBES, ""))
            return None if verdict.verdict.is_gain else verdict
        return None

    def _same_code(self, units: Sequence[Unit], ends: float) -> Verdict | None:
        def price(pass_: Pass) -> float:
            return 2 * self._bench.prices.whole(pass_)

        compared = self._each(Gate.CODE, units, lambda p: SameCode(p, self._tree, self._top), price, ends)
        for unit, pass_, result in compared:
            self._caveats += result.caveats
            untouched = Assemble(for_comparison(pass_), self._tree)
            if not result.outcome.ok and self._is_at_fault(unit, result.outcome, untouched):
                return Verdict(Kind.CHANGED, result.outcome.diagnostics, failure=Failure(Gate.CODE, pass_.label))
        return None

    def _is_at_fault(self, unit: Unit, failed: Outcome, untouched: Check | Assemble) -> bool:
        """Where no time is left to try the untouched source, an error counts against the change."""
        if unit.name in self._build.skipped:
            return False
        limits = self._limits(untouched.pass_)
        if failed.ended:
            limits = msgspec.structs.replace(limits, seconds=_CLEARLY_QUICKER * limits.seconds)
        try:
            outcome = self._bench.executor.submit(untouched, limits).result().outcome
            if outcome.ok or (outcome.ended and not failed.ended):
                return True
        except Stopped:
            if failed.ended or self._bench.executor.is_cancelled:
                raise
            return True
        if unit.is_cut_down:  # which says nothing of the source
            return False
        why = f"it does not compile, even untouched:\n{trim_diagnostics(outcome.diagnostics, 4)}"
        self._build.skipped[unit.name] = why = f"it does not finish: {failed.ended}" if failed.ended else why
        self._emit(Notice(f"Skipped {unit.name}: {why.splitlines()[0].removesuffix(':')}"))
        return False

    def _limits(self, pass_: Pass) -> Limits:
        if self._seconds == math.inf:
            return NO_LIMITS
        return Limits.around(self._bench.prices.whole(pass_) * self._bench.executor.pace, NO_LIMITS.memory)

    def _fits(self, prices: Sequence[float], ends: float) -> bool:
        seconds = max(self._bench.on_the_clock(sum(prices)), max(prices) * self._bench.executor.pace)
        return time.monotonic() + seconds <= ends

    @contextlib.contextmanager
    def _as_far_as_it_goes(self) -> Iterator[None]:
        try:
            yield
        except Stopped:
            if self._bench.executor.is_over():
                raise

    def _each(
        self,
        gate: Gate,
        units: Sequence[Unit],
        job: Callable[[Pass], Job[ResultT]],
        price: Callable[[Pass], float],
        ends: float,
    ) -> Iterator[tuple[Unit, Pass, ResultT]]:
        """As they end, so that a slow one holds nothing up. No source is begun that is not expected to end in time."""
        waiting, done, told = deque(units), Counter[Unit](), -math.inf
        pending: dict[Future[ResultT], tuple[Unit, Pass]] = {}
        with self._as_far_as_it_goes(), until(self._bench.executor, ends) as executor:
            while waiting or pending:
                while waiting and len(pending) < executor.workers:
                    unit = waiting.popleft()
                    if unit.name in self._build.skipped or not self._fits(list(map(price, unit.passes)), ends):
                        continue
                    pending |= {executor.submit(job(p), self._limits(p)): (unit, p) for p in unit.passes}
                    if time.monotonic() - told > _SECONDS_BETWEEN_STEPS:
                        told, what = time.monotonic(), "Compiling" if gate == Gate.COMPILES else "Comparing the code of"
                        number = f"source {len(units) - len(waiting):,} of {len(units):,}"
                        self._emit(Step(f"{what} {number}: {unit.passes[0].label}"))
                for future in wait(pending, return_when=FIRST_COMPLETED).done:
                    unit, pass_ = pending.pop(future)
                    yield unit, pass_, future.result()
                    done[unit] += future.result().outcome.ok
                    if done[unit] == len(unit.passes):
                        self.passed[gate].append(unit)
