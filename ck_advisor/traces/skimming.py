"""Reads the name and times of most events straight from a trace's bytes, all at once.

At granularity 0, nine events in ten are wanted for nothing else, and making an object of each took half of the time.
Only what has exactly clang's own layout is skimmed. Everything else is left to the JSON decoder.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ck_advisor.traces.nesting import Integers

_START, _BEFORE_LENGTH, _BEFORE_NAME = b'},{"pid"', b',"ph":"X","dur":', b',"name":"'
_HEAD = re.compile(rb'\{"pid":\d{1,10},"tid":\d{1,20},"ts":')
_PLAIN_NAME = re.compile(rb"[ -\[\]-~]+")
_DIGITS, _NAME_BYTES = 16, 40
# An event's fields end within this many bytes of its start.
_REACH = 160
_FEWEST_EVENTS = 200
# By length: what keeps the value of that many last digits, and that many first bytes of a name.
_DIGIT_MASKS = (np.tri(_DIGITS + 1, _DIGITS, -1, np.uint8)[:, ::-1] * 0x0F).copy().view("<u8")
_NAME_MASKS = (np.tri(_NAME_BYTES, _NAME_BYTES, -1, np.uint8) * 0xFF).view("<u8")
_MIXERS = np.array([pow(0x9E3779B97F4A7C15, power + 1, 2**64) for power in range(_NAME_BYTES // 8)], np.uint64)


class Skimmed(NamedTuple):
    """`columns` has a code, a start and a length for every event; those that `is_left` marks are in the JSON `rest`."""

    columns: Integers
    is_left: NDArray[np.bool_]
    rest: bytes


class Skimmer:
    """`code_of` numbers a name, or gives -1 if events of that name must be decoded."""

    def __init__(self, code_of: Callable[[str], int]) -> None:
        self._code_of = code_of
        self._codes: dict[int, int] = {}

    def skim(self, text: bytearray) -> Skimmed | None:
        """Of a whole JSON document, to which it adds spaces. None where it would not pay."""
        text += b" " * _REACH
        braces = np.flatnonzero(np.frombuffer(text, np.uint8)[2:] == ord("{")) + 2
        if len(braces) < _FEWEST_EVENTS:
            return None
        follows_an_object = braces[_at(text, braces - 2, "<u2") == int.from_bytes(b"},", "little")]
        is_start = _holds(text, follows_an_object - 2, _START)
        starts = follows_an_object[is_start]
        if len(starts) < 2 or not (head := _HEAD.match(text, int(starts[0]))):
            return None
        # One that anything but an event of clang's layout follows may have that in its stretch of the text.
        is_plain = np.append(is_start[1:], False)[is_start]
        at = starts + len(head[0])
        is_plain &= _holds(text, at - 8, head[0][-8:])
        begins, at = _numbers(text, at)
        is_plain &= (begins > 0) & _holds(text, at, _BEFORE_LENGTH)
        lengths, end = _numbers(text, at + len(_BEFORE_LENGTH))
        is_plain &= (end > at + len(_BEFORE_LENGTH)) & _holds(text, end, _BEFORE_NAME)
        codes = np.full(len(starts), -1)
        codes[is_plain] = self._names(text, end[is_plain] + len(_BEFORE_NAME))

        # The text ahead of the first start holds the first event.
        is_left = np.append(True, codes < 0)
        columns = np.empty((3, len(is_left)), np.int64)
        columns[:, 1:] = codes, begins, lengths
        edges = [0, *starts[is_left[1:] != is_left[:-1]].tolist(), len(text)]
        view = memoryview(text)
        return Skimmed(columns, is_left, b"".join([view[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)]))

    def _names(self, text: bytearray, at: Integers) -> Integers:
        """Each is known by a hash of its bytes."""
        rows = _rows(text, at, _NAME_BYTES)
        lengths = (rows == ord('"')).argmax(axis=1)
        words = rows.view("<u8") & _NAME_MASKS.take(lengths, axis=0)
        hashes = (words ^ words >> np.uint64(32)) @ _MIXERS
        while True:
            known = np.array([*sorted(self._codes), 2**64 - 1], np.uint64)
            places = known.searchsorted(hashes)
            if not len(unknown := np.flatnonzero((known[places] != hashes) | (places == len(self._codes)))):
                codes: Integers = np.array([self._codes[each] for each in known[:-1].tolist()], np.int64)[places]
                return codes
            for first in unknown[np.sort(np.unique(hashes[unknown], return_index=True)[1])].tolist():
                name = rows[first, : lengths[first]].tobytes()
                self._codes[int(hashes[first])] = self._code_of(name.decode()) if _PLAIN_NAME.fullmatch(name) else -1


def _at(text: bytearray, at: Integers, kind: str) -> NDArray[Any]:
    """The values of this type that start at these bytes."""
    found: NDArray[Any] = np.ndarray(len(text) - np.dtype(kind).itemsize + 1, kind, text, strides=(1,))[at]
    return found


def _rows(text: bytearray, at: Integers, width: int) -> NDArray[np.uint8]:
    return _at(text, at, f"V{width}").view(np.uint8).reshape(len(at), width)


def _holds(text: bytearray, at: Integers, literal: bytes) -> NDArray[np.bool_]:
    """Of a literal of 8 to 16 bytes."""
    found: NDArray[np.bool_] = _at(text, at, "<u8") == np.frombuffer(literal[:8], "<u8")
    return found & _holds(text, at + len(literal) - 8, literal[-8:]) if len(literal) > 8 else found


def _numbers(text: bytearray, at: Integers) -> tuple[Integers, Integers]:
    """Their values and their ends. Neighbouring digits are joined in pairs, then in fours and eights."""
    ends = at + (_rows(text, at, _DIGITS) - np.uint8(ord("0")) > 9).argmax(axis=1)
    words = _rows(text, ends - _DIGITS, _DIGITS).view("<u8") & _DIGIT_MASKS.take(ends - at, axis=0)
    for bits, scale, mask in ((8, 10, 0x00FF00FF00FF00FF), (16, 100, 0x0000FFFF0000FFFF), (32, 10_000, 0xFFFFFFFF)):
        words = (words * np.uint64(scale) + (words >> np.uint64(bits))) & np.uint64(mask)
    return (words[:, 0] * np.uint64(10**8) + words[:, 1]).view(np.int64), ends
