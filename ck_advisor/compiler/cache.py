"""Job results on disk, each valid for as long as every file that the job read is unchanged."""

import contextlib
import hashlib
import os
import tempfile
import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, get_type_hints

import msgspec

from ck_advisor.compiler.jobs import Job, Result

_SEARCH_VARIABLES = ("CPATH", "CPLUS_INCLUDE_PATH", "HIP_PATH", "ROCM_PATH", "HIPCC_COMPILE_FLAGS_APPEND", "SDKROOT")


class _Stored(msgspec.Struct):
    digests: dict[str, str]
    result: bytes


@cache
def _own_digest() -> bytes:
    """Another version of this package may fold a compile into another result."""
    files = sorted(path for path in Path(__file__).parents[1].rglob("*") if path.suffix in (".py", ".hpp", ".jinja"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).digest()


def job_key(job: Job[Any]) -> str:
    environment = [os.environ.get(name) for name in _SEARCH_VARIABLES]
    return hashlib.sha256(_own_digest() + msgspec.msgpack.encode((type(job).__name__, job, environment))).hexdigest()


@lru_cache(maxsize=100_000)
def _content_digest(path: str, _size: int, _changed_ns: int) -> str:
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


def _digest(path: str) -> str:
    try:
        status = os.stat(path)
        return _content_digest(path, status.st_size, status.st_ctime_ns)
    except OSError:
        return ""


def changed_since(paths: Iterable[str], moment_ns: int) -> bool:
    return any(os.path.exists(path) and os.stat(path).st_ctime_ns >= moment_ns for path in paths)


class Cache:
    """A cache that cannot be read or written only costs time."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "jobs"

    def load(self, key: str, job: Job[Any]) -> Any:
        try:
            stored = msgspec.msgpack.decode(zlib.decompress((self._folder / key).read_bytes()), type=_Stored)
            if any(_digest(path) != digest for path, digest in stored.digests.items()):
                return None
            return msgspec.msgpack.decode(stored.result, type=get_type_hints(job.run)["return"])
        except (OSError, zlib.error, msgspec.DecodeError):
            return None

    def save(self, key: str, result: Result, started_ns: int) -> None:
        """Failures are not kept: what mends one, such as a generated header, is not among the files read."""
        read = result.outcome.read
        if not result.outcome.ok or not read:
            return
        with contextlib.suppress(OSError):
            stored = _Stored({path: _digest(path) for path in read}, msgspec.msgpack.encode(result))
            if changed_since(read, started_ns):
                return  # edited during the compile
            self._folder.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self._folder, delete=False) as file:
                file.write(zlib.compress(msgspec.msgpack.encode(stored), 1))
            os.replace(file.name, self._folder / key)
