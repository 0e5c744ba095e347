"""Folds many traces on every core, and takes from the cache those that have not changed."""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import closing
from typing import NamedTuple

import zstandard

from ck_advisor.traces.cache import Slot, slots_folder
from ck_advisor.traces.discovery import UNREADABLE, TraceFile, printable
from ck_advisor.traces.tables import Skipped
from ck_advisor.traces.trace_file import NotATrace, read_trace

_AHEAD_PER_THREAD = 4
_BYTES_A_LOT, _MOST_A_LOT = 4 << 20, 32
# What a cached value begins with if it is the reason why there is no fold.
_REASON = b"skipped: "
_FAST_COMPRESSION = -3


class Fold(NamedTuple):
    """A trace's small tables, as native/fold.hpp packs them."""

    number: int
    trace: TraceFile
    packed: bytes


def read_folds(
    traces: Mapping[int, TraceFile], jobs: int, skipped: list[Skipped], on_progress: Callable[[int, int], None]
) -> Iterator[Fold]:
    """In the order given. `on_progress` is told how many of the bytes that are not cached have been read."""
    folder = slots_folder()
    work = [(trace, Slot(folder, os.path.abspath(trace.path), (trace.size, trace.stamp))) for trace in traces.values()]
    unread = [0 if slot.seems_filled else trace.size for trace, slot in work]
    done, whole = 0, sum(unread)
    on_progress(done, whole)
    with closing(_from_threads(work, jobs)) as results:
        for (number, trace), size, result in zip(traces.items(), unread, results, strict=True):
            done += size
            on_progress(done, whole)
            if isinstance(result, str):
                skipped.append(Skipped(printable(trace.path), result))
            else:
                yield Fold(number, trace, result)


def _from_threads(work: Sequence[tuple[TraceFile, Slot]], jobs: int) -> Generator[bytes | str, None, None]:
    """Only a few results wait at a time, so memory does not grow with the build."""
    ended = threading.Event()

    def stop_if_ended() -> None:
        if ended.is_set():
            raise CancelledError

    def fold_all(lot: Sequence[tuple[TraceFile, Slot]]) -> list[bytes | str]:
        return [_fold_or_reason(trace, slot, stop_if_ended) for trace, slot in lot]

    pool = ThreadPoolExecutor(jobs)
    pending: deque[Future[list[bytes | str]]] = deque()
    try:
        for lot in _lots(work):
            pending.append(pool.submit(fold_all, lot))
            if len(pending) > jobs * _AHEAD_PER_THREAD:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    finally:
        ended.set()
        pool.shutdown(cancel_futures=True)


def _lots(work: Sequence[tuple[TraceFile, Slot]]) -> Iterator[Sequence[tuple[TraceFile, Slot]]]:
    """Handing over a small trace by itself would cost a tenth of reading it."""
    start = size = 0
    for end, (trace, _) in enumerate(work, 1):
        size += trace.size
        if size >= _BYTES_A_LOT or end - start == _MOST_A_LOT or end == len(work):
            yield work[start:end]
            start, size = end, 0


def _fold_or_reason(trace: TraceFile, slot: Slot, on_piece: Callable[[], None]) -> bytes | str:
    if (cached := slot.load()) is not None:
        return cached.removeprefix(_REASON).decode() if cached.startswith(_REASON) else zstandard.decompress(cached)
    try:
        fold = _folded(trace, on_piece)
    except NotATrace as error:
        slot.save(_REASON + str(error).encode())
        return str(error)
    except OSError as error:
        return f"{UNREADABLE}: {error.strerror}"
    slot.save(zstandard.compress(fold, _FAST_COMPRESSION))
    return fold


def _folded(trace: TraceFile, on_piece: Callable[[], None]) -> bytes:
    reader = read_trace(trace.path, on_piece=on_piece)
    if (compiles := reader.number("compiles")) > 1:
        raise NotATrace(f"it joins {compiles} compiles; name the traces that it was made from")
    if not compiles:
        raise NotATrace("it is no trace of a clang compile: it has no ExecuteCompiler or Frontend event")
    return reader.answer("fold")
