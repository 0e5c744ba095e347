"""Runs jobs on this machine's cores, as many at a time as its memory holds."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from ck_advisor.compiler.executor import CachingExecutor, IsOver, ResultT
from ck_advisor.compiler.jobs import Job
from ck_advisor.compiler.process import Limits, Workspace
from ck_advisor.compiler.scratch import remove_abandoned, scratch_folder
from ck_advisor.compiler.shelf import Shelf
from ck_advisor.compiler.timed_pair import TimedPair
from ck_advisor.machine import available_memory, usable_cores

_UNTIL_ONE_IS_SEEN = 2**30


class Machine:
    """Every compile is taken to need as much memory as the largest so far. One may always run."""

    def __init__(self, workers: int, memory: int) -> None:
        self._memory, self._largest, self._compiles = memory, 0, 0
        self._turn = threading.Condition()
        self.shelf = Shelf(room=2 * workers + 6)
        remove_abandoned()

    def run(self, job: Job[ResultT], limits: Limits, should_stop: Callable[[], bool]) -> ResultT:
        with self._room_for(1 + isinstance(job, TimedPair)), scratch_folder() as folder:
            result = job.run(Workspace(folder, limits, should_stop, self.shelf))
            if result.outcome.ok:
                self._largest = max(self._largest, result.outcome.memory)
            return result

    @contextlib.contextmanager
    def _room_for(self, more: int) -> Iterator[None]:
        with self._turn:
            while self._compiles and (self._compiles + more) * (self._largest or _UNTIL_ONE_IS_SEEN) > self._memory:
                self._turn.wait()
            self._compiles += more
        try:
            yield
        finally:
            with self._turn:
                self._compiles -= more
                self._turn.notify_all()


class LocalExecutor(CachingExecutor):
    def __init__(self, workers: int, cache_folder: Path, memory: int | None = None) -> None:
        workers = min(workers, usable_cores())
        super().__init__(workers, workers, cache_folder)
        self._machine = Machine(workers, available_memory() if memory is None else memory)

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        self._machine.shelf.clear()

    def _execute(self, job: Job[ResultT], limits: Limits, should_stop: IsOver) -> ResultT:
        return self._machine.run(job, limits, should_stop)
