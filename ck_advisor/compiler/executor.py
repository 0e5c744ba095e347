"""Runs jobs on this machine's cores."""

import math
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol, TypeVar

from ck_advisor.compiler.cache import Cache, job_key
from ck_advisor.compiler.jobs import Job, Result
from ck_advisor.compiler.process import Limits, Workspace
from ck_advisor.compiler.shelf import Shelf
from ck_advisor.errors import Stopped

ResultT = TypeVar("ResultT", bound=Result)
_NO_LIMITS = Limits()


class Executor(Protocol):
    """Jobs that run past `deadline`, on the monotonic clock, raise Stopped. So do all once it `is_cancelled`."""

    workers: int
    deadline: float
    is_cancelled: bool

    def submit(self, job: Job[ResultT], limits: Limits = _NO_LIMITS) -> Future[ResultT]: ...


def results(futures: Iterable[Future[ResultT]]) -> list[ResultT]:
    """Takes them all first, so that a generator has submitted every job before the first wait."""
    return [future.result() for future in list(futures)]


@contextmanager
def waiters(executor: Executor, more: int = 1) -> Iterator[ThreadPoolExecutor]:
    """Threads that submit jobs and wait for them, to keep every worker busy. An interrupt ends their jobs."""
    threads = ThreadPoolExecutor(executor.workers + more)
    try:
        yield threads
    except KeyboardInterrupt:
        executor.is_cancelled = True
        raise
    finally:
        threads.shutdown(cancel_futures=True)


class LocalExecutor:
    def __init__(self, workers: int, cache_folder: Path) -> None:
        self.workers = workers
        self.deadline = math.inf
        self.is_cancelled = False
        self._cache = Cache(cache_folder)
        self._pool = ThreadPoolExecutor(workers)
        self._shelf = Shelf(room=2 * workers + 6)
        self._lock = threading.Lock()
        self._in_flight: dict[str, Future[Any]] = {}

    def __enter__(self) -> "LocalExecutor":
        return self

    def __exit__(self, *_: object) -> None:
        self.is_cancelled = True
        self._pool.shutdown()
        self._shelf.clear()

    def submit(self, job: Job[ResultT], limits: Limits = _NO_LIMITS) -> Future[ResultT]:
        if self.is_cancelled:
            raise Stopped
        if not job.cached:
            return self._pool.submit(self._run, job, limits)
        key = job_key(job)
        with self._lock:
            self._in_flight = {key: future for key, future in self._in_flight.items() if not future.done()}
            if key in self._in_flight:
                return self._in_flight[key]
            if (known := self._cache.load(key, job)) is not None:
                done: Future[ResultT] = Future()
                done.set_result(known)
                return done
            future = self._in_flight[key] = self._pool.submit(self._run, job, limits, key)
            return future

    def _should_stop(self) -> bool:
        return self.is_cancelled or time.monotonic() > self.deadline

    def _run(self, job: Job[ResultT], limits: Limits, key: str | None = None) -> ResultT:
        if self._should_stop():
            raise Stopped
        started = time.time_ns()
        with tempfile.TemporaryDirectory(prefix="ck-advisor-job-") as folder:
            result = job.run(Workspace(Path(folder).resolve(), limits, self._should_stop, self._shelf))
        if key:
            self._cache.save(key, result, started)
        return result
