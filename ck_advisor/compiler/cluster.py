"""Sends jobs to Dask workers that share this machine's file system."""

import asyncio
import contextlib
import logging
import pickle
import ssl
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import CancelledError, wait
from pathlib import Path
from typing import Any

from ck_advisor.compiler.cache import surroundings
from ck_advisor.compiler.cluster_worker import Unfit, run_on_worker
from ck_advisor.compiler.executor import CachingExecutor, IsOver, ResultT
from ck_advisor.compiler.jobs import Job
from ck_advisor.compiler.process import Limits
from ck_advisor.errors import InputError, Stopped

_CONNECT_SECONDS = 10
# A batch system may take a while to start workers, or to replace them.
_WORKER_SECONDS = 600
_POLL_SECONDS = 0.25
_MOST_JOBS_IN_FLIGHT = 1024


class ClusterExecutor(CachingExecutor):
    """Dask runs a lost worker's jobs again elsewhere. `workers` follows those that come and go."""

    def __init__(self, address: str, cache_folder: Path, tell: Callable[[str], None]) -> None:
        try:
            import distributed
            from distributed.comm.core import FatalCommClosedError
        except ImportError as error:
            fix = "Install ck-advisor with its extra: pip install '.[cluster]' in its checkout."
            raise InputError("--scheduler needs Dask.", fix) from error
        self._address, self._tell = address, tell
        self._refused: dict[str, str] = {}
        self._fit: list[str] = []
        self._seen_at = self._counted_at = time.monotonic()
        self._roll_call = threading.Lock()
        self._slots = threading.Condition()
        self._sent = 0
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        try:
            self._client: Any = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        # Dask raises the first if it has no certificate.
        except (TypeError, ssl.SSLError, FatalCommClosedError) as error:
            fix = "Give Dask the cluster's certificates, as docs/large-builds.md shows."
            raise InputError(f"There is no TLS connection to {address}: {error}.", fix) from error
        except (OSError, ValueError) as error:
            fix = "Start one with `dask scheduler`, and give the address that it prints."
            raise InputError(f"No Dask scheduler answers at {address}: {error}.", fix) from error
        super().__init__(1, _MOST_JOBS_IN_FLIGHT, cache_folder)
        try:
            self._wait_for_a_worker()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        with contextlib.suppress(OSError):
            self._client.close()

    def _wait_for_a_worker(self) -> None:
        if not self._fit_workers(at_once=True):
            self._tell(f"Waiting for a worker to join {self._address}.")
        while not self._fit_workers():
            time.sleep(_POLL_SECONDS)

    def _fit_workers(self, at_once: bool = False) -> list[str]:
        with self._roll_call:
            if at_once or time.monotonic() - self._counted_at > 1:
                try:
                    threads: dict[str, int] = self._client.nthreads()
                except Exception as error:  # Dask has no one class for a lost connection
                    raise self._lost(error) from error
                self._counted_at = time.monotonic()
                self._fit = [worker for worker in threads if worker not in self._refused]
                self.workers = max(sum(threads[worker] for worker in self._fit), 1)
                if threads and not self._fit:
                    cause = f"No worker of {self._address} can be used: {self._refused[next(iter(threads))]}."
                    raise InputError(cause, "Start the workers in the same environment as this command.")
                self._seen_at = self._counted_at if threads else self._seen_at
                if self._counted_at - self._seen_at > _WORKER_SECONDS:
                    fix = f"Start some with `dask worker {self._address}`, and run the command again."
                    raise InputError(f"{self._address} has had no worker for {_WORKER_SECONDS // 60} minutes.", fix)
            return self._fit

    def _lost(self, error: BaseException) -> InputError:
        cause = f"The cluster at {self._address} lost a job: {type(error).__name__}: {error}."
        return InputError(cause, "See to the scheduler and its workers; the same command goes on from here.")

    def _execute(self, job: Job[ResultT], limits: Limits, should_stop: IsOver) -> ResultT:
        """Only a few jobs are sent ahead, so that workers which join later get their share."""
        with self._slots:
            self._slots.wait_for(lambda: self._sent < 2 * self.workers)
            self._sent += 1
        try:
            # As bytes, which Dask does not search for tasks of its own.
            request = pickle.dumps((job, limits))
            while isinstance(reply := self._ask(request, should_stop), Unfit):
                if self._refused.setdefault(reply.worker, reply.reason) is reply.reason:
                    self._tell(f"Refused the worker {reply.worker}: {reply.reason}.")
                self._fit_workers(at_once=True)
        finally:
            with self._slots:
                self._sent -= 1
                self._slots.notify_all()
        result: ResultT = pickle.loads(reply)
        return result

    def _ask(self, request: bytes, should_stop: IsOver) -> bytes | Unfit:
        from distributed import KilledWorker

        while not should_stop():
            chosen = self._fit_workers() if self._refused else None
            future = self._client.submit(run_on_worker, request, surroundings(), pure=False, workers=chosen or None)
            # A time-out in Dask's own `result` cancels a transfer that other jobs' results share.
            reply = asyncio.run_coroutine_threadsafe(_fetched(future), self._client.loop.asyncio_loop)
            try:
                while not should_stop() and {*self._fit_workers()}.issuperset(chosen or ()):
                    if wait([reply], _POLL_SECONDS).done:
                        return reply.result()
            except (KilledWorker, CancelledError, OSError) as error:
                raise self._lost(error) from error
            finally:
                future.release()
        raise Stopped


async def _fetched(future: Awaitable[bytes | Unfit]) -> bytes | Unfit:
    return await future
