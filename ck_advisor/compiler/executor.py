"""What runs jobs: the interface, and the part that this machine and a cluster share."""

import math
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

from ck_advisor.compiler.cache import Cache, job_key
from ck_advisor.compiler.jobs import Assemble, Check, Job, Result, Trace
from ck_advisor.compiler.process import Limits
from ck_advisor.errors import Stopped

ResultT = TypeVar("ResultT", bound=Result)
NO_LIMITS = Limits()
_FADING = 0.8
IsOver = Callable[[], bool]


class Executor(ABC):
    """Once it `is_over`, by a deadline or because it was cancelled, its jobs raise Stopped.

    `read` holds every file that a result so far rests on. `pace` is what a CPU second has lately taken on the clock.
    """

    workers: int
    pace: float
    read: set[str]
    is_cancelled: bool

    def cancel(self) -> None:
        self.is_cancelled = True

    def is_over(self) -> bool:
        return self.is_cancelled

    @abstractmethod
    def submit(self, job: Job[ResultT], limits: Limits = NO_LIMITS, is_over: IsOver = bool) -> Future[ResultT]: ...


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
        executor.cancel()
        raise
    finally:
        threads.shutdown(cancel_futures=True)


@dataclass
class Until(Executor):
    """The same workers, until the deadline, or until it `is_called_off`."""

    inner: Executor
    deadline: float
    is_called_off: IsOver = bool

    def __getattr__(self, name: str) -> Any:
        return getattr(self.inner, name)

    def cancel(self) -> None:
        self.inner.cancel()

    def is_over(self) -> bool:
        return time.monotonic() > self.deadline or self.is_called_off() or self.inner.is_over()

    def submit(self, job: Job[ResultT], limits: Limits = NO_LIMITS, is_over: IsOver = bool) -> Future[ResultT]:
        return self.inner.submit(job, limits, lambda: self.is_over() or is_over())


@contextmanager
def until(executor: Executor, deadline: float) -> Iterator[Executor]:
    """The same workers, for one call. Its jobs end at this moment of the monotonic clock, or when the call does."""
    limited = Until(executor, deadline)
    try:
        yield limited
    finally:
        limited.deadline = -math.inf


class CachingExecutor(Executor):
    """A job runs only if neither the cache nor a job in flight has its result. Each of `threads` sees to one job."""

    def __init__(self, workers: int, threads: int, cache_folder: Path) -> None:
        self.workers, self.is_cancelled, self.read = workers, False, set()
        self.pace = self._clock = self._cpu = 1.0
        self._cache = Cache(cache_folder)
        self._pool = ThreadPoolExecutor(threads)
        self._lock = threading.RLock()
        self._in_flight: dict[str, tuple[Future[Any], list[IsOver]]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.is_cancelled = True
        self._pool.shutdown()
        self._cache.close()

    def submit(self, job: Job[ResultT], limits: Limits = NO_LIMITS, is_over: IsOver = bool) -> Future[ResultT]:
        """A job that several calls wait for goes on while any of them does."""
        if self.is_cancelled or is_over():
            raise Stopped
        callers = [is_over]
        if not job.cached:
            return self._pool.submit(self._run, job, limits, callers)
        key = job_key(job)
        with self._lock:
            future, waiting = self._in_flight.get(key, (None, []))
            if future and not future.done() and not self._is_unwanted(waiting):
                waiting.append(is_over)
                return future
            if (known := self._cache.load(key, job)) is not None:
                self.read.update(known.outcome.read)
                return finished(known)
            future = self._pool.submit(self._run, job, limits, callers, key)
            self._in_flight[key] = future, callers
            future.add_done_callback(lambda done: self._land(key, done))
            return future

    def _land(self, key: str, future: Future[Any]) -> None:
        with self._lock:
            if key in self._in_flight and self._in_flight[key][0] is future:
                del self._in_flight[key]

    def _is_unwanted(self, callers: list[IsOver]) -> bool:
        with self._lock:
            return self.is_cancelled or all(is_over() for is_over in callers)

    def _run(self, job: Job[ResultT], limits: Limits, callers: list[IsOver], key: str | None = None) -> ResultT:
        if self._is_unwanted(callers):
            raise Stopped
        started_ns, started = time.time_ns(), time.monotonic()
        result = self._execute(job, limits, lambda: self._is_unwanted(callers))
        self.read.update(result.outcome.read)
        if isinstance(job, Check | Trace | Assemble) and result.outcome.ok:
            self._clock = _FADING * self._clock + time.monotonic() - started
            self._cpu = _FADING * self._cpu + result.outcome.cpu_seconds
            self.pace = max(self._clock / self._cpu, 1.0)
        if key:
            self._cache.save(key, job, result, started_ns)
        return result

    @abstractmethod
    def _execute(self, job: Job[ResultT], limits: Limits, should_stop: IsOver) -> ResultT: ...
