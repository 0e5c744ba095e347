"""What every gate is given: two snapshots, and the means to compile them."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import cached_property

from ck_advisor.compiler.executor import Executor, ResultT
from ck_advisor.compiler.jobs import Job, Trace, Traced
from ck_advisor.compiler.process import Limits
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Change, Snapshot
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.parsing import Parse
from ck_advisor.verify.verdict import Kind, Refusal


@dataclass
class Bench:
    """An executor, with limits for each source that follow from what its untouched compile took."""

    executor: Executor
    whole_compile_seconds: dict[str, float] = field(default_factory=dict)
    _limits: dict[str, Limits] = field(default_factory=dict)

    def trace(self, pass_: Pass, snapshot: Snapshot) -> Future[Traced]:
        """Of a snapshot that is known to be sound."""
        return self.executor.submit(Trace(pass_.traced, snapshot))

    def learn_limits(self, pass_: Pass, seconds: float, memory: int) -> None:
        known = self._limits.get(pass_.source, Limits(0, 0))
        limits = Limits.around(seconds, memory)
        self._limits[pass_.source] = Limits(max(known.seconds, limits.seconds), max(known.memory, limits.memory))

    def submit(self, job: Job[ResultT], pass_: Pass, baseline: Future[ResultT] | None = None) -> Future[ResultT]:
        """For a candidate. With `baseline`, the same job on the old snapshot, its limits allow for that job's cost."""
        if baseline:
            outcome = baseline.result().outcome
            self.learn_limits(pass_, outcome.cpu_seconds, outcome.memory)
        return self.executor.submit(job, self._limits.get(pass_.source, Limits()))

    def indexes(self, pass_: Pass, snapshots: Sequence[Snapshot]) -> list[Index]:
        futures = [self.submit(Parse(pass_.traced, snapshot), pass_) for snapshot in snapshots]
        for parsed in (future.result() for future in futures):
            if not parsed.outcome.ok:
                why = trim_diagnostics(parsed.outcome.diagnostics)
                raise Refusal(Kind.BROKEN, f"libclang cannot read {pass_.label}, so nothing can be probed:\n{why}")
        return [Index(future.result(), snapshot) for future, snapshot in zip(futures, snapshots, strict=True)]


@dataclass(frozen=True)
class Trial:
    """`branch` says which conditional branches are forced in both snapshots, if any."""

    before: Snapshot
    after: Snapshot
    passes: tuple[Pass, ...]
    branch: str = ""

    @cached_property
    def change(self) -> Change:
        return self.before.change_to(self.after)

    def where(self, pass_: Pass) -> str:
        return f"{pass_.label}{' with ' if self.branch else ''}{self.branch}"
