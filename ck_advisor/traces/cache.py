"""Keeps what was made of traces, for as long as they are unchanged."""

import contextlib
from functools import cache
from pathlib import Path

from xxhash import xxh3_128, xxh3_128_digest, xxh3_128_hexdigest

from ck_advisor.cache_folder import cache_folder, mark_used
from ck_advisor.traces import library

_DIGEST_BYTES = 16


@cache
def _own_digest() -> bytes:
    """Another version of this folder may fold a trace into other tables."""
    files = [library.PATH, *sorted(Path(__file__).parent.glob("*.py"))]
    return xxh3_128_digest(b"".join(path.read_bytes() for path in files))


def slots_folder() -> str:
    folder = cache_folder() / "traces"
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return str(folder)


class Slot:
    """One cached value. A new `state` replaces the old, so a build that is traced again and again takes no more room.

    A cache that cannot be read or written only costs time.
    """

    def __init__(self, folder: str, subject: object, state: object) -> None:
        self._path = f"{folder}/{xxh3_128_hexdigest(ascii(subject).encode())}"
        self._state = xxh3_128_digest(_own_digest() + ascii(state).encode())

    def _seal(self, value: bytes) -> bytes:
        digest = xxh3_128(self._state)
        digest.update(value)
        return digest.digest()

    @property
    def seems_filled(self) -> bool:
        try:
            with open(self._path, "rb") as file:
                return file.read(_DIGEST_BYTES) == self._state
        except OSError:
            return False

    def load(self) -> bytes | None:
        with contextlib.suppress(OSError), open(self._path, "rb") as file:
            if file.read(_DIGEST_BYTES) == self._state:
                mark_used(self._path)
                seal, value = file.read(_DIGEST_BYTES), file.read()
                return value if seal == self._seal(value) else None
        return None

    def save(self, value: bytes) -> None:
        """The seal gives away a write that was cut short or that crossed another."""
        with contextlib.suppress(OSError), open(self._path, "wb") as file:
            file.write(self._state + self._seal(value) + value)
