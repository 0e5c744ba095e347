"""The cores and the memory that this process may use, also inside a container or a batch job."""

import contextlib
import math
import os
from collections.abc import Iterator
from pathlib import Path

_CGROUPS, _OWN_CGROUP = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")


def _control_groups() -> Iterator[Path]:
    """Its own group of version 2, and those around it: the tightest limit holds."""
    with contextlib.suppress(OSError):
        for line in _OWN_CGROUP.read_text().splitlines():
            if line.startswith("0::"):
                own = Path(line[3:].lstrip("/"))
                yield from (_CGROUPS / each for each in (own, *own.parents))


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0))
    for group in _control_groups():
        with contextlib.suppress(OSError, ValueError):
            quota, period = (group / "cpu.max").read_text().split()
            cores = min(cores, math.ceil(int(quota) / int(period)))
    return cores


def available_memory() -> int:
    import psutil

    available: int = psutil.virtual_memory().available
    for group in _control_groups():
        with contextlib.suppress(OSError, ValueError, KeyError):
            # What the group holds as file cache is given up on demand.
            used = dict(line.split() for line in (group / "memory.stat").read_text().splitlines())["anon"]
            available = min(available, int((group / "memory.max").read_text()) - int(used))
    return available
