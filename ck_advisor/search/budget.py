"""Shares out --budget, from what each pass has been seen to cost."""

import time
from collections.abc import Iterable, Sequence

from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.probes.prelude import CHEAP_SOURCE_SECONDS
from ck_advisor.settings import MOST_SOURCES
from ck_advisor.verify.baseline import Baseline
from ck_advisor.verify.timing import FEWEST_ROUNDS, rounds_for
from ck_advisor.verify.trial import Bench

# Until a whole compile has been seen, it is taken to cost this many front ends.
_WHOLE_PER_FRONT_END = 1.8
_PROBING_SECONDS = 8.0
# Probing a stack parses and precompiles each side of a few passes, and compiles its fallbacks.
_FRONT_ENDS_TO_PROBE = 6
_GAIN_PER_SHARE_OF_BUDGET = 0.9
_SAMPLE_SHARE, _TIMING_SHARE = 0.06, 0.2
# Room to find a suggestion that changes the machine code, in whole compiles of the dearest pass.
_COMPILES_TO_FIND_A_FAULT = 4
_LONGEST_COMPILE_SHARE = 0.1


class Budget:
    """Every figure is in seconds on the clock, with all workers busy. `sampling` is for the other sources."""

    def __init__(self, bench: Bench, baseline: Baseline) -> None:
        self._bench, self._baseline = bench, baseline
        self._front = {(p.source, p.side): traced.outcome.cpu_seconds for p, traced in baseline.traces.items()}
        self._measured = {(p.source, p.side): p.label for p in baseline.traces}
        self._ends = bench.executor.deadline
        self._whole = self.left
        self.sampling = _SAMPLE_SHARE * self._whole

    @property
    def left(self) -> float:
        return self._ends - time.monotonic()

    def instantiations(self, pass_: Pass) -> int:
        return self._baseline.traces[pass_].costs.instantiations

    def front_ends(self, passes: Iterable[Pass]) -> float:
        """A source that was never compiled is taken to cost as much as the dearest that was."""
        dearest = max(self._front.values())
        return sum(self._front.get((p.source, p.side), dearest) for p in passes) / self._bench.executor.workers

    def whole_compiles(self, passes: Iterable[Pass]) -> float:
        seen, workers = self._bench.whole_compile_seconds, self._bench.executor.workers
        return sum(
            seen.get(self._measured.get((p.source, p.side), ""), 0.0) / workers
            or _WHOLE_PER_FRONT_END * self.front_ends([p])
            for p in passes
        )

    def least_gain(self, pass_: Pass) -> float:
        """As a share of the work. Checking a smaller rewrite would take time that the large ones need."""
        return _GAIN_PER_SHARE_OF_BUDGET * self.front_ends([pass_]) / self._whole

    @property
    def longest_compile(self) -> float:
        """For one worker. Checking and timing a source take about ten of its whole compiles."""
        return _LONGEST_COMPILE_SHARE * self._whole

    def dearest(self, passes: Iterable[Pass]) -> list[Pass]:
        """One for each worker, of the passes that are not cheap."""
        dear = [p for p in passes if self._front.get((p.source, p.side), 0) > CHEAP_SOURCE_SECONDS]
        ranked = sorted(dear, key=lambda each: (each.side == "host", -self.front_ends([each])))
        return ranked[: self._bench.executor.workers]

    def rounds(self, passes: Sequence[Pass], share: float, reserved: float = 0.0) -> int:
        """How many timed rounds these passes get, within a share of what is left beyond `reserved`."""
        each = 2 * self.whole_compiles(passes)
        return min(rounds_for(each * self._bench.executor.workers / 2), int(share * (self.left - reserved) / each))

    def timing(self, passes: Sequence[Pass], rounds: int = FEWEST_ROUNDS + 1) -> float:
        return 2 * rounds * self.whole_compiles(passes)

    def finishing(self, units: Sequence[Unit], suggestions: int) -> float:
        """Checking a stack on every pass and on a sample, and timing one source: the dearest that can be afforded."""
        every = [pass_ for unit in units for pass_ in unit.passes]
        front = max(self.front_ends([pass_]) for pass_ in every)
        whole = max(self.whole_compiles([pass_]) for pass_ in every)
        probing = _FRONT_ENDS_TO_PROBE * front + suggestions * max(
            _PROBING_SECONDS / self._bench.executor.workers, front
        )
        checking = self.front_ends(every) + 1.5 * self.whole_compiles(every) + probing
        faults = min(suggestions - 1, _COMPILES_TO_FIND_A_FAULT) * whole
        timings = [self.timing(unit.search_passes, FEWEST_ROUNDS) for unit in units]
        timing = max((each for each in timings if each <= _TIMING_SHARE * self._whole), default=min(timings))
        return checking + faults + min(self.sampling, 2 * MOST_SOURCES * front) + timing

    def affordable(self, units: Sequence[Unit]) -> list[Unit]:
        """The units whose finish leaves the search a fair share, the dearest first. At least one."""
        kept: list[Unit] = []
        for unit in sorted(units, key=lambda each: -self.front_ends(each.search_passes)):
            if not kept or self.finishing([*kept, unit], 8) < 0.6 * self.left:
                kept.append(unit)
        return [unit for unit in units if unit in kept]
