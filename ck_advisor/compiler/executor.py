"""What runs jobs: the interface, and the part that this machine and a cluster share."""

import math
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol, Self, TypeVar

from ck_advisor.compiler.cache import Cache, job_key
from ck_advisor.compiler.jobs import Job, Result
from ck_advisor.compiler.process import Limits
from ck_advisor.errors import Stopped

ResultT = TypeVar("ResultT", bound=Result)
NO_LIMITS = Limits()


class Executor(Protocol):
    """Jobs that run past `deadline`, on the monotonic clock, raise Stopped. So do all once it `is_cancelled`.

    `read` holds every file that a result so far rests on.
    """

    workers: int
    deadline: float
    is_cancelled: bool
    read: set[str]

    def submit(self, job: Job[ResultT], limits: Limits = NO_LIMITS) -> Future[ResultT]: ...


def results(futures: Iterable[Future[ResultT]]) -> list[ResultT]:
    """Takes them all first, so that a generator has submitted every job before the first wait."""
    return [future.result() for future in list(futures)]


def finished(result: ResultT) -> Future[ResultT]:
    done: Future[ResultT] = Future()
    done.set_result(result)
    return done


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


@contextmanager
def at_most(executor: Executor, seconds: float) -> Iterator[None]:
    """An earlier deadline, for one step."""
    outer = executor.deadline
    executor.deadline = min(time.monotonic() + seconds, outer)
    try:
        yield
    finally:
        executor.deadline = outer


class CachingExecutor(ABC):
    """A job runs only if neither the cache nor a job in flight has its result. Each of `threads` sees to one job."""

    def __init__(self, workers: int, threads: int, cache_folder: Path) -> None:
        self.workers = workers
        self.deadline = math.inf
        self.is_cancelled = False
        self.read: set[str] = set()
        self._cache = Cache(cache_folder)
        self._pool = ThreadPoolExecutor(threads)
        self._lock = threading.RLock()
        self._in_flight: dict[str, Future[Any]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.is_cancelled = True
        self._pool.shutdown()
        self._cache.close()

    def submit(self, job: Job[ResultT], limits: Limits = NO_LIMITS) -> Future[ResultT]:
        if self.is_cancelled:
            raise Stopped
        if not job.cached:
            return self._pool.submit(self._run, job, limits)
        key = job_key(job)
        with self._lock:
            if key in self._in_flight and not self._in_flight[key].done():
                return self._in_flight[key]
            if (known := self._cache.load(key, job)) is not None:
                self.read.update(known.outcome.read)
                return finished(known)
            future = self._in_flight[key] = self._pool.submit(self._run, job, limits, key)
            future.add_done_callback(lambda _: self._land(key, future))
            return future

    def _land(self, key: str, future: Future[Any]) -> None:
        with self._lock:
            if self._in_flight.get(key) is future:
                del self._in_flight[key]

    def _should_stop(self) -> bool:
        return self.is_cancelled or time.monotonic() > self.deadline

    def _run(self, job: Job[ResultT], limits: Limits, key: str | None = None) -> ResultT:
        if self._should_stop():
            raise Stopped
        started = time.time_ns()
        result = self._execute(job, limits)
        self.read.update(result.outcome.read)
        if key:
            self._cache.save(key, result, started)
        return result

    @abstractmethod
    def _execute(self, job: Job[ResultT], limits: Limits) -> ResultT: ...
