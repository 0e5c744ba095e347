"""What each source costs, by the build's own records."""

import os
import re
from collections.abc import Sequence

from ck_advisor.compiler.database import Entry
from ck_advisor.traces.ninja_log import logged_seconds

_TRACE_TAIL = 16_384
_WHOLE_COMPILE = re.compile(rb'"dur": ?(\d+), ?"name": ?"Total ExecuteCompiler"')


class Weights:
    """Unless they `are_times`, all sources weigh the same: a file's size says nothing."""

    def __init__(self, entries: Sequence[Entry], build_folder: str) -> None:
        logged = logged_seconds(build_folder)
        self.basis, self._seconds = "ninja's log", {id(e): logged.get(e.output_stem) for e in entries if logged}
        if not any(self._seconds.values()):
            self.basis, self._seconds = "the build's traces", {id(each): _traced_seconds(each) for each in entries}
        known = [each for each in self._seconds.values() if each]
        self.are_times = bool(known)
        self._usual = sum(known) / len(known) if known else 1.0

    def recorded(self, entry: Entry) -> float | None:
        return self._seconds.get(id(entry))

    def of(self, entry: Entry) -> float:
        """The mean of the others, for one that has no record."""
        return self.recorded(entry) or self._usual


def _traced_seconds(entry: Entry) -> float | None:
    try:
        with open(entry.output_stem + ".json", "rb") as trace:
            trace.seek(max(trace.seek(0, os.SEEK_END) - _TRACE_TAIL, 0))
            found = _WHOLE_COMPILE.search(trace.read())
    except OSError:
        return None
    return int(found[1]) / 1e6 if found else None
