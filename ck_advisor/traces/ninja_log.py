"""The wall time of traced compiles, from ninja's log."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from ck_advisor.traces.discovery import TraceFile

_ENTRY = re.compile(r"^(\d+)\t(\d+)\t(\d+)\t([^\t\n]+)\t", re.MULTILINE)
_VERSION = re.compile(r"# ninja log v(\d+)")


def wall_us(traces: Sequence[TraceFile]) -> int | None:
    """How long at least one of these compiles was running. None unless a log above them holds every one."""
    units = {os.path.abspath(trace.unit) for trace in traces}
    shared = Path(os.path.commonpath([os.path.dirname(unit) for unit in units]))
    for folder in (shared, *shared.parents):
        if (spans := _spans(str(folder))) is not None:
            return _covered([spans[unit] for unit in units]) if units <= spans.keys() else None
    return None


def logged_seconds(folder: str) -> dict[str, float]:
    """What each compile took last, by its output's path without the ending. Empty without a log."""
    return {stem: (end - start) / 1e6 for stem, (start, end) in (_spans(folder) or {}).items()}


def _spans(folder: str) -> dict[str, tuple[int, int]] | None:
    """Each output's last command, by the output's path without its ending. None without a log.

    The log holds many builds, each timed from its own start, and ninja reorders it now and then. So the commands are
    placed by their file time: the output's up to version 5, and the command's start since.
    """
    try:
        log = Path(folder, ".ninja_log").read_text(errors="replace")
    except OSError:
        return None
    version = _VERSION.match(log)
    stamps_start = bool(version and int(version[1]) > 5)
    spans = {}
    for start_ms, end_ms, stamp, output in _ENTRY.findall(log):
        stem, ending = os.path.splitext(os.path.normpath(os.path.join(folder, output)))
        if ending in (".o", ".obj", ".pch", ".gch", ".pcm", ".bc", ".s"):
            length = (int(end_ms) - int(start_ms)) * 1000
            start = _microseconds(int(stamp)) - (0 if stamps_start else length)
            spans[stem] = start, start + length
    return spans


def _microseconds(stamp: int) -> int:
    """Nanoseconds; on Windows, tenths of a microsecond since 2000; before ninja 1.9, seconds."""
    return stamp // 1000 if stamp > 10**17 else stamp // 10 if stamp > 10**11 else stamp * 10**6


def _covered(spans: list[tuple[int, int]]) -> int:
    covered, reached = 0, min(spans)[0]
    for start, end in sorted(spans):
        covered += max(end - max(start, reached), 0)
        reached = max(reached, end)
    return covered
