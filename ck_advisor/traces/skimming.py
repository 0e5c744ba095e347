"""Reads the name and times of most events straight from a trace's bytes, all at once.

At granularity 0, most events are wanted for nothing else, and making an object of each took half of the time.
Only what has exactly clang's own layout is skimmed. Everything else is left to the JSON decoder.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ck_advisor.traces.nesting import Integers

_START, _BEFORE_LENGTH, _BEFORE_NAME = b'},{"pid"', b',"ph":"X","dur":', b'"name":"'
_HEAD = re.compile(rb'\{"pid":\d{1,10},"tid":\d{1,20},"ts":')
_PLAIN_NAME = re.compile(rb"[ -\[\]-~]+")
_DIGITS, _NAME_BYTES = 16, 40
# An event's fields end within this many bytes of its start, so that many spaces must follow a document.
REACH = 160
_FEWEST_EVENTS = 200
# By length: what keeps the value of that many digits, and that many bytes of a name.
_DIGIT_MASKS = (np.tri(_DIGITS, _DIGITS, -1, np.uint8) * 0x0F).view("<u8")
_SCALES = 10 ** np.arange(_DIGITS, 0, -1)
_NAME_MASKS = (np.tri(_NAME_BYTES, _NAME_BYTES, -1, np.uint8) * 0xFF).view("<u8")
_MIXERS = np.array([pow(0x9E3779B97F4A7C15, power + 1, 2**64) for power in range(_NAME_BYTES // 8)], np.uint64)

Words = NDArray[np.uint64]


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
        """Of a whole JSON document. None where it would not pay."""
        characters = np.frombuffer(text, np.uint8)
        braces = np.flatnonzero(characters[2:] == ord("{"))
        if len(braces) < _FEWEST_EVENTS:
            return None
        after_commas = braces[characters.take(braces + 1) == ord(",")]
        seams = after_commas[characters.take(after_commas) == ord("}")]
        is_start, _ = _field(text, seams, _START, 0)
        starts = seams[is_start] + 2
        if len(starts) < 2 or not (head := _HEAD.match(text, int(starts[0]))):
            return None
        at = starts + len(head[0])
        has_start, begins, at = _number(text, at - 8, head[0][-8:])
        has_length, lengths, at = _number(text, at, _BEFORE_LENGTH)
        has_name, names = _field(text, at + 1, _BEFORE_NAME, _NAME_BYTES)
        # Unless an event of clang's layout comes next, there may be others before the next start.
        is_plain = np.append(is_start[1:], False)[is_start] & has_start & (begins > 0) & has_length & has_name
        codes = np.full(len(starts), -1)
        codes[is_plain] = self._codes_of(names[is_plain])

        # The text ahead of the first start holds the first event.
        is_left = np.append(True, codes < 0)
        columns = np.empty((3, len(is_left)), np.int64)
        columns[:, 1:] = codes, begins, lengths
        edges = [0, *starts[is_left[1:] != is_left[:-1]].tolist(), len(text)]
        view = memoryview(text)
        return Skimmed(columns, is_left, b"".join([view[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)]))

    def _codes_of(self, names: Words) -> Integers:
        """Each name is known by a hash of its bytes."""
        rows = names.view(np.uint8)
        lengths = (rows == ord('"')).argmax(axis=1)
        words = names & _NAME_MASKS.take(lengths, axis=0)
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


def _field(text: bytearray, at: Integers, opening: bytes, width: int) -> tuple[NDArray[np.bool_], Words]:
    """Whether each place holds the opening, and the bytes after that. Both are whole words long."""
    size, expected = len(opening) + width, np.frombuffer(opening, "<u8")
    rows = np.ndarray(len(text) - size + 1, f"V{size}", text, strides=(1,))[at].view("<u8").reshape(-1, size // 8)
    holds = rows[:, 0] == expected[0]
    for column in range(1, len(expected)):
        holds &= rows[:, column] == expected[column]
    return holds, rows[:, len(expected) :]


def _number(text: bytearray, at: Integers, opening: bytes) -> tuple[NDArray[np.bool_], Integers, Integers]:
    """Whether each place holds the opening and a number; its value; its end."""
    holds, words = _field(text, at, opening, _DIGITS)
    words = words.copy()
    lengths = (words.view(np.uint8) - np.uint8(ord("0")) > 9).argmax(axis=1)
    words &= _DIGIT_MASKS.take(lengths, axis=0)
    # Neighbouring digits are joined in pairs, then in fours and eights.
    for bits, scale, mask in ((8, 10, 0x00FF00FF00FF00FF), (16, 100, 0x0000FFFF0000FFFF), (32, 10_000, 0xFFFFFFFF)):
        words *= np.uint64(scale << bits | 1)
        words >>= np.uint64(bits)
        words &= np.uint64(mask)
    values = (words[:, 0] * np.uint64(10**8) + words[:, 1]).view(np.int64) // _SCALES.take(lengths)
    return holds & (lengths > 0), values, at + len(opening) + lengths
