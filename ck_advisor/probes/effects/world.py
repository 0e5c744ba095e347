"""What lies round a call: memory, and functions that are only declared. Those may read and change all that escaped."""

import random
import struct
import zlib
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from ck_advisor.probes.effects.arithmetic import Undefined
from ck_advisor.probes.effects.ir_types import Type, Unsupported

# No number that a trial makes up lies among the addresses of the blocks.
_BLOCKS, _OUTSIDE, _SPAN = 0x7A5C << 48, 0x7A5D << 48, 1 << 24
_LAST_TURNS = 12
_UNINITIALISED = b"\xa5"
_MAKES_AN_ARGUMENT = "cka6opaque"

Pins = Mapping[tuple[int, int], int]
"""Bytes of outside memory, each by the number of effects so far and its address."""


@dataclass(frozen=True)
class Inputs:
    """One trial's made-up surroundings. Each number is one of `numbers`; without any, it is a real or a large one.

    With `are_aliased`, all the arguments are one object. A number fills every `lane` of that many bits in a word.
    At the offset `odd_byte`, every other object holds something else.
    With `elements`, what lies behind a made-up pointer is those, in lanes, and the other numbers fill a word.
    Of the calls that may throw, counted from 1, the `throwing_call` does. `pins` go before all of that.
    """

    seed: int
    numbers: tuple[int, ...] = ()
    share_true: float = 0.5
    are_aliased: bool = False
    lane: int = 64
    odd_byte: int = -1
    throwing_call: int = 0
    elements: tuple[int, ...] = ()
    pins: Pins = field(default_factory=dict, compare=False)

    def word(self, *place: int) -> int:
        return _word(self, place)

    def with_number(self, time: int, places: list[int], number: int) -> "Inputs":
        return replace(self, pins={**self.pins, **{(time, at): number >> 8 * n & 255 for n, at in enumerate(places)}})

    def truth(self, number: int) -> bool:
        return random.Random(hash((self.seed, number))).random() < self.share_true


@lru_cache(maxsize=65536)
def _word(inputs: Inputs, place: tuple[int, ...]) -> int:
    draw = random.Random(hash((inputs.seed, *place)))
    is_element = inputs.elements and len(place) > 1 and not _OUTSIDE <= 8 * place[1] < 2 * _OUTSIDE - _BLOCKS
    lane = inputs.lane if is_element or not inputs.elements else 64
    if numbers := inputs.elements if is_element else inputs.numbers:
        return sum(draw.choice(numbers) % (1 << lane) << at for at in range(0, 64, lane))
    # A modest number, whether it is read as a float or as a double.
    single, double = (struct.pack(form, draw.uniform(-100, 100)) for form in ("<f", "<d"))
    return int.from_bytes(single + double[4:], "little")


class Effect(NamedTuple):
    """A call of a declared function, with what was written to outside memory since the last one."""

    function: str
    arguments: tuple[tuple[Type, int | bytes], ...]
    writes: tuple[tuple[int, int], ...]


@dataclass
class Block:
    """A local variable, a constant or a defined `function`, whose data is its text.

    A variable that has escaped is `moved_to` the outside.
    """

    data: bytearray
    is_constant: bool = False
    function: str = ""
    holds_an_address: bool = False
    moved_to: int = 0


class World:
    """The addresses of blocks differ between two versions, so none may reach an effect.

    Each of the `turns` would make one of the last comparisons go another way: when, where, and which number.
    """

    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self._blocks: list[Block] = []
        self._written: dict[int, int] = {}
        self._objects = 0
        self._last_read: dict[int, tuple[int, list[int], int]] = {}
        self.effects: list[Effect] = []
        self.turns: deque[tuple[int, list[int], int]] = deque(maxlen=_LAST_TURNS)

    @property
    def was_read(self) -> bool:
        return bool(self._last_read)

    def define(self, function: str, text: str) -> int:
        self._blocks.append(Block(bytearray((function + text).encode()), True, function))
        return _BLOCKS + (len(self._blocks) - 1) * _SPAN

    def allocate(self, size: int, is_constant: bool = False) -> int:
        if size >= _SPAN:
            raise Unsupported("a large object")
        self._blocks.append(Block(bytearray(_UNINITIALISED * size), is_constant))
        return _BLOCKS + (len(self._blocks) - 1) * _SPAN

    @staticmethod
    def variable(definition: str) -> int:
        return _OUTSIDE + (1 << 44) + (zlib.crc32(definition.encode()) % (1 << 19)) * _SPAN

    def block_at(self, address: int) -> Block | None:
        number = (address - _BLOCKS) // _SPAN
        return self._blocks[number] if 0 <= number < len(self._blocks) else None

    def _place(self, address: int, size: int) -> tuple[Block | None, int]:
        block, offset = self.block_at(address), address % _SPAN
        if block and offset + size > len(block.data):
            raise Undefined
        return (None, address) if not block else (None, block.moved_to + offset) if block.moved_to else (block, offset)

    def _found(self, address: int) -> int:
        if (pinned := self._inputs.pins.get((len(self.effects), address))) is not None:
            return pinned
        is_odd = address % (2 * _SPAN) == self._inputs.odd_byte
        return (self._inputs.word(len(self.effects), address // 8) >> 8 * (address % 8)) & 255 ^ 2 * is_odd

    def read(self, address: int, size: int) -> bytes:
        block, start = self._place(address, size)
        if block:
            return bytes(block.data[start : start + size])
        places = [at % (1 << 64) for at in range(start, start + size)]  # a made-up pointer may be -1
        found = bytes(map(self._found, places))
        data = bytes(map(self._written.get, places, found))
        self._last_read[int.from_bytes(data, "little")] = len(self.effects), places, int.from_bytes(found, "little")
        return data

    def note_comparison(self, left: int, right: int) -> None:
        """A number is taken to come from where it was last read. If that is wrong, a trial is wasted, and no more."""
        for own, other in ((left, right), (right, left)):
            if own in self._last_read and not self.block_at(other):
                time, places, at_first = self._last_read[own]  # a counter has moved on since
                self.turns += ((time, places, at_first + n - own) for n in (other - 1, other + 1, other) if n != own)

    def write(self, address: int, data: bytes) -> None:
        block, start = self._place(address, len(data))
        words = (int.from_bytes(data[at : at + 8], "little") for at in range(0, len(data) - 7, 8))
        holds_an_address = any(map(self.block_at, words))
        if block:
            block.data[start : start + len(data)] = data
            block.holds_an_address |= holds_an_address
        elif holds_an_address:
            raise Unsupported("an address escapes through memory")
        else:
            self._written.update((at % (1 << 64), byte) for at, byte in enumerate(data, start))

    def call(self, function: str, arguments: Sequence[tuple[Type, int]], result: Type) -> int:
        seen = tuple(each for type_, value in arguments for each in self._shown(type_, value))
        writes = tuple(sorted(pair for pair in self._written.items() if pair[1] != self._found(pair[0])))
        self.effects.append(Effect(function, seen, writes))
        self._written.clear()
        if result.name == "ptr":
            return _OUTSIDE if self._inputs.are_aliased and _MAKES_AN_ARGUMENT in function else self._new_object()
        if result.bits == 1:
            return int(self._inputs.truth(len(self.effects)))
        return self._inputs.word(len(self.effects)) % (1 << result.bits)

    def argument(self, type_: Type) -> int:
        if not type_.bits:
            raise Unsupported("an aggregate argument")
        return self.call(_MAKES_AN_ARGUMENT, [], type_)

    def _new_object(self) -> int:
        self._objects += 1
        return _OUTSIDE + self._objects * _SPAN

    def _shown(self, type_: Type, value: int) -> list[tuple[Type, int | bytes]]:
        block = self.block_at(value)
        if not block:
            return [(type_, value)]
        if block.holds_an_address:
            raise Unsupported("an address escapes in a call")
        if block.is_constant:
            return [(type_, bytes(block.data[value % _SPAN :]))]
        contents = [] if block.moved_to else [(type_, bytes(block.data))]
        block.moved_to = block.moved_to or self._new_object()
        return [*contents, (type_, block.moved_to + value % _SPAN)]
