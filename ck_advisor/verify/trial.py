"""What every gate is given: two snapshots, and the means to compile them."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import cached_property

from ck_advisor.compiler.executor import NO_LIMITS, Executor, ResultT
from ck_advisor.compiler.jobs import Assemble, Job, Text, Trace, Traced
from ck_advisor.compiler.process import Limits
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Change, Snapshot
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.parsing import Parse
from ck_advisor.verify.prices import Prices
from ck_advisor.verify.verdict import Failure, Gate, Refusal

_KEPT_INDEXES = 12


@dataclass
class Bench:
    """An executor, with limits and prices for each source that follow from what its untouched compile took."""

    executor: Executor
    prices: Prices = field(default_factory=Prices)
    _limits: dict[object, Limits] = field(default_factory=dict)
    _indexes: dict[Parse, Index] = field(default_factory=dict)

    def on_the_clock(self, cpu_seconds: float) -> float:
        """With every worker busy, on the machine as it is now."""
        return cpu_seconds * self.executor.pace / self.executor.workers

    def trace(self, pass_: Pass, snapshot: Snapshot) -> Future[Traced]:
        """Of a snapshot that is known to be sound."""
        return self.executor.submit(Trace(pass_.traced, snapshot))

    def learn_limits(self, pass_: Pass, seconds: float, memory: int) -> None:
        known = self._limits.get((pass_.source, pass_.cut), Limits(0, 0))
        new = Limits.around(seconds * self.executor.pace, memory)
        self._limits[pass_.source, pass_.cut] = Limits(max(known.seconds, new.seconds), max(known.memory, new.memory))

    def assemble(self, pass_: Pass, snapshot: Snapshot, limits: Limits = NO_LIMITS) -> Future[Text]:
        """Of a snapshot that is known to be sound. Notes what a whole compile costs."""

        def note(done: Future[Text]) -> None:
            if not done.exception() and (outcome := done.result().outcome).ok:
                self.prices.note_whole(pass_, outcome.cpu_seconds)

        future = self.executor.submit(Assemble(pass_, snapshot), limits)
        future.add_done_callback(note)
        return future

    def submit(self, job: Job[ResultT], pass_: Pass) -> Future[ResultT]:
        """For a candidate."""
        return self.executor.submit(job, self._limits.get((pass_.source, pass_.cut), NO_LIMITS))

    def indexes(self, pass_: Pass, snapshots: Sequence[Snapshot]) -> list[Index]:
        """The latest few are kept, with all that has been worked out about their definitions."""
        jobs = [Parse(pass_.traced, snapshot) for snapshot in snapshots]
        known = dict(self._indexes)
        pending = {job: self.submit(job, pass_) for job in jobs if job not in known}
        for job, future in pending.items():
            if not (parsed := future.result()).outcome.ok:
                problem = f"libclang cannot read {pass_.label}, so nothing can be probed"
                raise Refusal.broken(problem, parsed.outcome, Failure(Gate.PROBES, pass_.label))
            known[job] = Index(parsed, job.snapshot)
        wanted = {job: known.pop(job) for job in dict.fromkeys(jobs)}
        self._indexes.clear()
        self._indexes.update([*known.items(), *wanted.items()][-_KEPT_INDEXES:])
        return [wanted[job] for job in jobs]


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

    def failure(self, gate: Gate, pass_: Pass, families: Iterable[str] = ()) -> Failure:
        return Failure(gate, pass_.label, self.branch, tuple(families))

    def where(self, pass_: Pass) -> str:
        return f"{pass_.label}{' with ' if self.branch else ''}{self.branch}"
