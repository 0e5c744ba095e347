"""Keeps what is slow to make and too large to cache, such as a precompiled header, for a worker's later jobs."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from ck_advisor.compiler.scratch import scratch_folder

Item = TypeVar("Item")


@dataclass
class _Place:
    lock: threading.Lock = field(default_factory=threading.Lock)
    item: Any = None
    folders: contextlib.ExitStack = field(default_factory=contextlib.ExitStack)
    borrowers: int = 0


class Shelf:
    """Beyond `room`, the items that have lain unused for longest are dropped."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._lock = threading.Lock()
        self._places: dict[bytes, _Place] = {}

    @contextlib.contextmanager
    def borrow(self, key: bytes, make: Callable[[Path], Item], is_good: Callable[[Item], bool]) -> Iterator[Item]:
        """`make` gets a folder that lasts as long as its item."""
        with self._lock:
            place = self._places[key] = self._places.pop(key, _Place())
            place.borrowers += 1
        try:
            with place.lock:
                if place.item is None or not is_good(place.item):
                    place.item = make(place.folders.enter_context(scratch_folder()))
                item: Item = place.item
            yield item
        finally:
            with self._lock:
                place.borrowers -= 1
            self._drop_beyond(self._room)

    def clear(self) -> None:
        self._drop_beyond(0)

    def _drop_beyond(self, room: int) -> None:
        with self._lock:
            idle = [key for key, place in self._places.items() if not place.borrowers]
            dropped = [self._places.pop(key) for key in idle[: max(len(self._places) - room, 0)]]
        for place in dropped:
            place.folders.close()
