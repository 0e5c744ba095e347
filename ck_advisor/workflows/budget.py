"""Shares out --budget, from what each pass has been seen to cost."""

import time
from collections.abc import Iterable, Sequence

from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.verify.timing import FEWEST_ROUNDS, rounds_for
from ck_advisor.verify.trial import Bench
from ck_advisor.workflows.baseline import Baseline

# Until a whole compile has been seen, it is taken to cost this many front ends.
_WHOLE_PER_FRONT_END = 1.8
_PROBING_SECONDS = 8.0


class Budget:
    """Every figure is in seconds on the clock, with all workers busy."""

    def __init__(self, bench: Bench, baseline: Baseline) -> None:
        self._bench = bench
        self._front = {(p.source, p.side): traced.outcome.cpu_seconds for p, traced in baseline.traces.items()}
        self._measured = {(p.source, p.side): p.label for p in baseline.traces}

    @property
    def left(self) -> float:
        return self._bench.executor.deadline - time.monotonic()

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

    def screening(self, pass_: Pass) -> float:
        return 3 * self.front_ends([pass_]) + _PROBING_SECONDS / self._bench.executor.workers

    def checking(self, passes: Sequence[Pass]) -> float:
        return 2 * self.front_ends(passes) + 2 * self.whole_compiles(passes) + _PROBING_SECONDS

    def rounds(self, passes: Sequence[Pass], share: float, reserved: float = 0.0) -> int:
        """How many timed rounds these passes get, within a share of what is left beyond `reserved`."""
        each = 2 * self.whole_compiles(passes)
        return min(rounds_for(each * self._bench.executor.workers / 2), int(share * (self.left - reserved) / each))

    def timing(self, passes: Sequence[Pass], rounds: int = FEWEST_ROUNDS + 1) -> float:
        return 2 * rounds * self.whole_compiles(passes)

    def finishing(self, units: Sequence[Unit]) -> float:
        """The other architectures, and the timing of at least the dearest source."""
        further = [pass_ for unit in units for pass_ in unit.passes if pass_ not in unit.search_passes]
        return self.checking(further) * bool(further) + max(self.timing(unit.search_passes) for unit in units)

    def affordable(self, units: Sequence[Unit]) -> list[Unit]:
        """The units that one round of search and the finish can cover, the dearest first. At least one."""
        kept: list[Unit] = []
        for unit in sorted(units, key=lambda each: -self.front_ends(each.search_passes)):
            passes = [pass_ for each in (*kept, unit) for pass_ in each.search_passes]
            needed = 4 * self.screening(passes[0]) + 1.5 * self.checking(passes) + self.finishing([*kept, unit])
            if not kept or needed < 0.8 * self.left:
                kept.append(unit)
        return [unit for unit in units if unit in kept]
