"""Job results on disk, each valid for as long as its compiles would find the same files, with the same text."""

import contextlib
import hashlib
import os
import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, get_type_hints

import msgspec

from ck_advisor.cache_folder import cache_cap, mark_used, trim
from ck_advisor.compiler.jobs import Job, Result
from ck_advisor.compiler.lookups import destination, looked_at
from ck_advisor.edits.writing import write_whole

_SEARCH_VARIABLES = ("CPATH", "CPLUS_INCLUDE_PATH", "HIP_PATH", "ROCM_PATH", "HIPCC_COMPILE_FLAGS_APPEND")
# A folder imports only those before it.
_LAYERS = ("edits", "traces", "compiler", "syntax", "probes", "verify")
_TRIMS_PER_FILL = 10


class _Stored(msgspec.Struct):
    digests: dict[str, str]
    destinations: dict[str, str]
    result: bytes


@cache
def code_digest(last_layer: str = "") -> str:
    """Of this package, or of its folders up to one. Another version may fold a compile into another result."""
    package = Path(__file__).parents[1]
    layers = _LAYERS[: _LAYERS.index(last_layer) + 1] if last_layer in _LAYERS else ("",)
    files = (path for layer in layers for path in (package / layer).rglob("*"))
    code = sorted(path for path in files if path.suffix in (".py", ".hpp", ".cpp", ".jinja"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in code)).hexdigest()


def surroundings(last_layer: str = _LAYERS[-1]) -> dict[str, str]:
    """What a job's result depends on, besides its fields and the files that it reads."""
    variables = {name: os.environ.get(name, "") for name in _SEARCH_VARIABLES}
    return {"version of ck-advisor": code_digest(last_layer), **variables}


def job_key(job: Job[Any]) -> str:
    layer = type(job).__module__.partition(".")[2].partition(".")[0]
    return hashlib.sha256(msgspec.msgpack.encode((type(job).__name__, job, surroundings(layer)))).hexdigest()


@lru_cache(maxsize=100_000)
def _content_digest(path: str, _size: int, _changed_ns: int) -> str:
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


def _digest(path: str) -> str:
    try:
        status = os.stat(path)
        return _content_digest(path, status.st_size, status.st_ctime_ns)
    except OSError:
        return ""


def changed_since(paths: Iterable[str], moment_ns: int) -> str | None:
    """The first that has."""
    for path in paths:
        with contextlib.suppress(OSError):
            if os.stat(path).st_ctime_ns >= moment_ns:
                return path
    return None


class Cache:
    """A cache that cannot be read or written only costs time."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._cap = folder / "jobs", cache_cap()
        self._written = 0

    def close(self) -> None:
        if self._written:
            self._trim()

    def _trim(self) -> None:
        self._written = 0
        trim(self._folder.parent, self._cap)

    def load(self, key: str, job: Job[Any]) -> Any:
        try:
            stored = msgspec.msgpack.decode(zlib.decompress((self._folder / key).read_bytes()), type=_Stored)
            if any(_digest(path) != digest for path, digest in stored.digests.items()):
                return None
            if any(destination(path) != known for path, known in stored.destinations.items()):
                return None
            mark_used(self._folder / key)
            return msgspec.msgpack.decode(stored.result, type=get_type_hints(job.run)["return"])
        except (OSError, zlib.error, msgspec.DecodeError):
            return None

    def save(self, key: str, job: Job[Any], result: Result, started_ns: int) -> None:
        """Failures are not kept: a compile that fails may not say what it read."""
        read = result.outcome.read
        if not result.outcome.ok or not read:
            return
        with contextlib.suppress(OSError):
            tried = looked_at(job.pass_, read, msgspec.msgpack.encode(job))
            stored = _Stored({path: _digest(path) for path in read}, tried, msgspec.msgpack.encode(result))
            if changed_since([*read, *filter(os.path.isfile, tried)], started_ns):
                return  # edited during the compile
            self._folder.mkdir(parents=True, exist_ok=True)
            content = zlib.compress(msgspec.msgpack.encode(stored), 1)
            write_whole(self._folder / key, content)
            self._written += len(content)
            if self._written > self._cap / _TRIMS_PER_FILL:
                self._trim()
