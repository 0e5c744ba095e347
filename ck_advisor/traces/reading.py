"""Folds many traces on every core, and takes from the cache those that have not changed."""

import ctypes
import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

import msgspec

from ck_advisor.errors import InputError
from ck_advisor.traces.cache import Slot
from ck_advisor.traces.discovery import UNREADABLE, TraceFile, printable
from ck_advisor.traces.events import NotATrace
from ck_advisor.traces.fold import Fold, fold_trace
from ck_advisor.traces.places import with_real_paths
from ck_advisor.traces.tables import Skipped

# Below this many bytes, starting processes takes longer than reading.
_WORTH_PROCESSES = 4 << 20
_AHEAD_PER_WORKER = 4
_BYTES_A_LOT, _MOST_A_LOT = 2 << 20, 32
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_DECODER = msgspec.msgpack.Decoder(Fold | str)


def _slot(trace: TraceFile) -> Slot:
    return Slot(os.path.abspath(trace.path), (trace.size, trace.stamp))


def _encoded_fold(trace: TraceFile) -> bytes:
    """A fold, or the reason why there is none."""
    slot = _slot(trace)
    if (encoded := slot.load()) is None:
        try:
            encoded = msgspec.msgpack.encode(fold_trace(trace.path))
        except NotATrace as error:
            encoded = msgspec.msgpack.encode(str(error))
        except OSError as error:
            return msgspec.msgpack.encode(f"{UNREADABLE}: {error.strerror}")
        slot.save(encoded)
    return encoded


def _decoded(trace: TraceFile, encoded: bytes) -> Fold | Skipped:
    """What follows from the file's name is not cached, since that depends on how it was reached."""
    fold: Fold | str = _DECODER.decode(encoded)
    if isinstance(fold, str):
        return Skipped(printable(trace.path), fold)
    file = fold.file
    file.path, file.pass_, file.size = printable(trace.path), trace.pass_, trace.size
    with_real_paths(fold, trace.path)
    file.source = file.source or trace.unit
    return fold


def read_fold(trace: TraceFile) -> Fold | None:
    fold = _decoded(trace, _encoded_fold(trace))
    return fold if isinstance(fold, Fold) else None


def read_folds(
    traces: Sequence[TraceFile], jobs: int, on_progress: Callable[[int, int], None]
) -> Iterator[Fold | Skipped]:
    """In the order given. `on_progress` is told how many of the bytes that are not cached have been read."""
    unread = {trace for trace in traces if not _slot(trace).seems_filled}
    done, whole = 0, sum(trace.size for trace in unread)
    workers = min(jobs, len(unread))
    if workers > 1 and whole >= _WORTH_PROCESSES:
        results = _from_processes(traces, unread, workers)
    else:
        results = (_encoded_fold(trace) for trace in traces)
    on_progress(done, whole)
    for trace, encoded in zip(traces, results, strict=True):
        done += trace.size * (trace in unread)
        on_progress(done, whole)
        yield _decoded(trace, encoded)


def _from_processes(traces: Sequence[TraceFile], unread: set[TraceFile], workers: int) -> Iterator[bytes]:
    """Only a few results wait at a time, so memory does not grow with the build."""
    # A fork starts at once, but is not safe beside other threads.
    can_fork = threading.active_count() == 1
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork" if can_fork else "spawn"), _start_worker)
    to_submit = deque(_lots([trace for trace in traces if trace in unread]))
    pending: deque[Future[list[bytes]]] = deque()
    done: deque[bytes] = deque()
    try:
        for trace in traces:
            while to_submit and len(pending) < workers * _AHEAD_PER_WORKER:
                pending.append(pool.submit(_encoded_folds, to_submit.popleft()))
            if trace in unread and not done:
                done.extend(pending.popleft().result())
            yield done.popleft() if trace in unread else _encoded_fold(trace)
    except BrokenProcessPool as error:
        cause = "A process that was reading traces died, perhaps for lack of memory."
        raise InputError(cause, "Read fewer at a time, with -j 1. What was read so far is cached.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _lots(traces: Sequence[TraceFile]) -> Iterator[list[TraceFile]]:
    """Handing a small trace to a process would cost a tenth of reading it."""
    lot: list[TraceFile] = []
    for trace in traces:
        lot.append(trace)
        if sum(each.size for each in lot) >= _BYTES_A_LOT or len(lot) == _MOST_A_LOT or trace is traces[-1]:
            yield lot
            lot = []


def _encoded_folds(traces: Sequence[TraceFile]) -> list[bytes]:
    return list(map(_encoded_fold, traces))


def _start_worker() -> None:
    # The parent alone answers an interrupt. Nothing here makes cycles, so collecting them is wasted time.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.SIG_DFL)
    gc.disable()
    # Memory that went back to the system would be faulted in again for the next trace.
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_TRIM_THRESHOLD, 256 << 20)
        mallopt(_M_MMAP_THRESHOLD, 32 << 20)
