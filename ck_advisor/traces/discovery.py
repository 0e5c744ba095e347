"""Finds the files that may be traces, and tells from their names which belong to one source."""

import os
import re
import stat
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from ck_advisor.errors import InputError
from ck_advisor.traces.tables import Skipped

HOST = "host"
HOW_TO_TRACE = (
    "Add -ftime-trace to clang's flags and build again, then name the build folder; "
    "or run `ck-advisor profile -p BUILD --out DIR`, then name DIR/traces."
)
UNREADABLE = "it cannot be read"
_LARGEST_GB = 20
_SUFFIX = re.compile(r"\.json(?:\.gz|\.zst)?$", re.IGNORECASE)
# CMake tries the compiler with the build's flags, which leaves traces too.
_NO_PART_OF_THE_BUILD = re.compile(r"\.git|CompilerId[A-Z]+|CMakeScratch|CMakeTmp")
_SOURCE_SUFFIX = r"\.(?:cpp|cc|cxx|c\+\+|c|C|hip|cu|mm)"
_ARCH = r"gfx[0-9a-f]+(?:-\d)?(?:-generic)?(?:[:@_-](?:xnack|sramecc)[+-]?)*|sm_\d+[a-z]?|amdgcnspirv"
# As clang names the traces of an offloading compile, and as `profile` does.
_PASS_NAMES = (
    re.compile(rf"(?P<unit>.*)-(?:hip-[\w.]+-amd-amdhsa|cuda-nvptx64-nvidia-cuda)-(?P<arch>{_ARCH})"),
    re.compile(r"(?P<unit>.*)-host-(?:x86_64|aarch64|ppc64le|powerpc64le)-[\w.-]+"),
    re.compile(rf"(?P<unit>.*{_SOURCE_SUFFIX}(?:-\d+)?)-(?:host|(?P<arch>{_ARCH}))"),
)


class TraceFile(msgspec.Struct, frozen=True):
    """`unit` is the path without its endings, and the same for every pass of a translation unit."""

    path: str
    unit: str
    pass_: str
    size: int
    stamp: tuple[int, ...]


def find_traces(paths: Sequence[Path]) -> tuple[list[TraceFile], list[Skipped]]:
    """A unit's files come together, and the largest units first, so that no core is left with a long one at the end."""
    skipped: list[Skipped] = []
    found: dict[str, TraceFile] = {}
    for path, real_path in (file for each in paths for file in _files_at(each, skipped)):
        try:
            status = os.stat(path)
        except OSError as error:
            skipped.append(Skipped(printable(path), f"{UNREADABLE}: {error.strerror}"))
            continue
        if status.st_size > _LARGEST_GB * 10**9:
            skipped.append(Skipped(printable(path), f"it is over the limit of {_LARGEST_GB} GB; raise the granularity"))
        elif stat.S_ISREG(status.st_mode):
            stamp = (status.st_ino, status.st_mtime_ns, status.st_ctime_ns)
            found.setdefault(real_path, TraceFile(path, *_unit_and_pass(path), status.st_size, stamp))
        else:
            skipped.append(Skipped(printable(path), "it is not a regular file"))
    for twin in [path for path in found if path.endswith((".gz", ".zst")) and path.rpartition(".")[0] in found]:
        reason = f"the same name without .{twin.rpartition('.')[2]} is read in its place"
        skipped.append(Skipped(printable(found.pop(twin).path), reason))
    traces = _with_devices_joined(list(found.values()))
    sizes: Counter[str] = Counter()
    for trace in traces:
        sizes[trace.unit] += trace.size
    return sorted(traces, key=lambda trace: (-sizes[trace.unit], trace.unit, -trace.size, trace.path)), skipped


def printable(path: str) -> str:
    """A file's name need not be UTF-8, and JSON must be."""
    return os.fsencode(path).decode(errors="replace")


def _files_at(path: Path, skipped: list[Skipped]) -> Iterator[tuple[str, str]]:
    """Each with its real path."""
    if not path.exists():
        raise InputError(f"{path} does not exist.", "Name a trace, or a folder that holds traces.")
    if not path.is_dir():
        yield str(path), os.path.realpath(path)
        return
    # Not os.walk, which does not say what is a link: resolving every path would take a tenth of the whole time.
    waiting = [(str(path), os.path.realpath(path))]
    while waiting:
        folder, real_folder = waiting.pop()
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError as error:
            skipped.append(Skipped(printable(folder), f"{UNREADABLE}: {error.strerror}"))
            continue
        folders = []
        for entry in entries:
            own, real = entry.path.removeprefix("./"), os.path.join(real_folder, entry.name)
            if entry.is_dir(follow_symlinks=False):
                folders += [] if _NO_PART_OF_THE_BUILD.fullmatch(entry.name) else [(own, real)]
            elif _SUFFIX.search(entry.name):
                yield own, os.path.realpath(own) if entry.is_symlink() else real
        waiting += reversed(folders)


def _unit_and_pass(path: str) -> tuple[str, str]:
    folder, name = os.path.split(_SUFFIX.sub("", printable(path)))
    for pattern in _PASS_NAMES:
        if match := pattern.fullmatch(name):
            return os.path.join(folder, match["unit"]), match.groupdict().get("arch") or HOST
    return os.path.join(folder, name), HOST


def _with_devices_joined(traces: list[TraceFile]) -> list[TraceFile]:
    """Beside `a.cpp.json`, clang may name the device's trace after `a` alone."""
    hosts = {trace.unit for trace in traces if trace.pass_ == HOST}
    by_stem = {re.sub(f"{_SOURCE_SUFFIX}$", "", unit): unit for unit in sorted(hosts)}
    return [
        trace if trace.unit in hosts else msgspec.structs.replace(trace, unit=by_stem.get(trace.unit, trace.unit))
        for trace in traces
    ]
