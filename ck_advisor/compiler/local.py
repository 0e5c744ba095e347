"""Runs jobs on this machine's cores, as many at a time as its memory holds."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil

from ck_advisor.compiler.executor import CachingExecutor, IsOver, ResultT
from ck_advisor.compiler.jobs import Job
from ck_advisor.compiler.mirror import remove_idle_mirrors
from ck_advisor.compiler.process import Limits, Workspace
from ck_advisor.compiler.scratch import remove_abandoned, scratch_folder
from ck_advisor.compiler.shelf import Shelf
from ck_advisor.compiler.timed_pair import TimedPair
from ck_advisor.errors import Stopped
from ck_advisor.machine import available_memory, usable_cores

_UNTIL_ONE_IS_SEEN = 2**30
_FULL = 0.9
_LOOK_EVERY = 0.5


class _Crowded(Stopped):
    """The job gives way, and begins again when there is room."""


def _held_by_children() -> int:
    held = 0
    for child in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            held += child.memory_info().rss
    return held


class Machine:
    """Every compile is taken to need as much memory as the largest so far. One may always run."""

    def __init__(self, workers: int, memory: int) -> None:
        self._memory, self._largest, self._looked = memory, 0, 0.0
        self._running: dict[int, int] = {}  # how many compiles each thread has, the oldest first
        self._turn = threading.Condition()
        self.shelf = Shelf(room=2 * workers + 6)
        remove_abandoned()

    def run(self, job: Job[ResultT], limits: Limits, should_stop: Callable[[], bool]) -> ResultT:
        def stop_or_give_way() -> bool:
            self._give_way_if_crowded()
            return should_stop()

        while True:
            with (
                contextlib.suppress(_Crowded),
                self._room_for(1 + isinstance(job, TimedPair), should_stop),
                scratch_folder() as folder,
            ):
                result = job.run(Workspace(folder, limits, stop_or_give_way, self.shelf))
                if result.outcome.ok:
                    self._largest = max(self._largest, result.outcome.memory)
                return result

    def _give_way_if_crowded(self) -> None:
        """Compiles grow as they run. Left to the kernel, the one that it kills would pass for a fault of the code."""
        with self._turn:
            is_newest = len(self._running) > 1 and next(reversed(self._running)) == threading.get_ident()
            if not is_newest or time.monotonic() - self._looked < _LOOK_EVERY:
                return
            self._looked, compiles = time.monotonic(), sum(self._running.values())
        if (held := _held_by_children()) > self._memory * _FULL:
            self._largest = max(self._largest, max(held, self._memory) // compiles + 1)
            raise _Crowded

    @contextlib.contextmanager
    def _room_for(self, more: int, should_stop: Callable[[], bool]) -> Iterator[None]:
        def fits() -> bool:
            needed = (sum(self._running.values()) + more) * (self._largest or _UNTIL_ONE_IS_SEEN)
            return not self._running or needed <= self._memory

        with self._turn:
            while not self._turn.wait_for(fits, _LOOK_EVERY):
                if should_stop():
                    raise Stopped
            self._running[threading.get_ident()] = more
        try:
            yield
        finally:
            with self._turn:
                del self._running[threading.get_ident()]
                self._turn.notify_all()


class LocalExecutor(CachingExecutor):
    def __init__(self, workers: int, cache_folder: Path, memory: int | None = None) -> None:
        workers = min(workers, usable_cores())
        super().__init__(workers, workers, cache_folder)
        self._machine = Machine(workers, available_memory() if memory is None else memory)

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        self._machine.shelf.clear()
        remove_idle_mirrors()

    def _execute(self, job: Job[ResultT], limits: Limits, should_stop: IsOver) -> ResultT:
        return self._machine.run(job, limits, should_stop)
