"""Decodes a trace into columns, a piece at a time."""

import json
import struct
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from io import BufferedIOBase
from itertools import count

import msgspec
import numpy as np

from ck_advisor.traces.nesting import Integers, Spans
from ck_advisor.traces.skimming import REACH, Skimmer

INSTANTIATIONS = {"InstantiateClass": "class", "InstantiateFunction": "function"}
# Large enough that numpy's cost for each call is small beside the skimming.
_PIECE_BYTES = 1 << 20
# Where clang ends one event and starts the next. No JSON string can hold this, since its quotes would be escaped.
_SEAM = b'},{"pid":'
_OPENING, _CLOSING, _SPACES = b'{"traceEvents":[', b"]}", b" " * REACH
_TOTAL = "Total "


class NotATrace(ValueError):
    """The message is the reason, worded to follow the file's name."""


class Arguments(msgspec.Struct, frozen=True, gc=False):
    detail: str = ""
    file: str = ""
    line: int = 0
    count: int = 0


class _Event(msgspec.Struct, gc=False):
    """In clang's order, which msgspec tries first."""

    ts: int = 0
    ph: str = ""
    dur: int = -1
    name: str = ""
    args: Arguments = Arguments()


class _Piece(msgspec.Struct):
    events: list[_Event] = msgspec.field(name="traceEvents")


_DECODER = msgspec.json.Decoder(_Piece, strict=False)


@dataclass(frozen=True)
class Events:
    """The events that have a length, in the file's order. `kinds` indexes `names`.

    `totals` holds clang's own sums by name, as a count and a time. They cover the outermost events of that name,
    also those that were too short to be written.
    """

    names: list[str]
    kinds: Integers
    spans: Spans
    totals: dict[str, tuple[int, int]]
    _described: Integers
    _arguments: list[Arguments]

    def named(self, names: Collection[str]) -> Integers:
        return self.matching(names.__contains__)

    def matching(self, is_wanted: Callable[[str], bool]) -> Integers:
        return np.frombuffer(bytes(map(is_wanted, self.names)), bool).take(self.kinds).nonzero()[0]

    def arguments(self, positions: Integers) -> list[Arguments]:
        """Only of events whose names read_events was told to describe."""
        return [self._arguments[at] for at in np.searchsorted(self._described, positions).tolist()]


def read_events(file: BufferedIOBase, described: Collection[str]) -> Events:
    """Keeps the arguments only of the events with the `described` names. Raises NotATrace."""
    codes: defaultdict[str, int] = defaultdict(count().__next__)
    # Numbered first, so that one comparison finds them.
    wanted = len({codes[name] for name in described})
    columns: list[Integers] = []
    arguments: list[Arguments] = []
    begun: defaultdict[str, list[_Event]] = defaultdict(list)
    totals: dict[str, tuple[int, int]] = {}
    skimmer = Skimmer(lambda name: -1 if name in described else codes[name])
    for text in _pieces(file):
        skimmed = skimmer.skim(text)
        events = _decode(skimmed.rest if skimmed else text)
        if skimmed and len(events) != np.count_nonzero(skimmed.is_left):  # some are not in clang's layout
            skimmed, events = None, _decode(text)
        piece = _columns([codes[e.name] for e in events], [e.ts for e in events], [e.dur for e in events])
        # Only these can be halves of a pair, or clang's sums, which all start at 0.
        if len(odd := np.flatnonzero((piece[2] < 0) | (piece[1] == 0))):
            settled = [_settle(events[at], begun, totals) for at in odd.tolist()]
            piece[1:, odd] = _columns([e.ts for e in settled], [e.dur for e in settled])
        arguments += [events[at].args for at in np.flatnonzero((piece[0] < wanted) & (piece[2] >= 0)).tolist()]
        if skimmed:
            skimmed.columns[:, skimmed.is_left] = piece
            piece = skimmed.columns
        columns.append(piece[:, piece[2] >= 0] if len(odd) else piece)
    kinds, starts, lengths = np.concatenate(columns, axis=1)
    spans = Spans(starts, starts + lengths)
    return Events(list(codes), kinds, spans, totals, np.flatnonzero(kinds < wanted), arguments)


def _columns(*columns: list[int]) -> Integers:
    """struct converts Python's integers several times faster than numpy does."""
    try:
        packed = bytearray().join(struct.pack(f"{len(column)}q", *column) for column in columns)
    except struct.error as error:
        raise NotATrace("it is no clang trace: a time in it is out of range") from error
    return np.frombuffer(packed, np.int64).reshape(len(columns), len(columns[0]))


def _settle(event: _Event, begun: defaultdict[str, list[_Event]], totals: dict[str, tuple[int, int]]) -> _Event:
    """The end of a pair becomes the whole event. A sum is set aside, and loses its length."""
    if event.ph in ("b", "B"):
        begun[event.name].append(event)
    elif event.ph in ("e", "E") and begun[event.name]:
        begin = begun[event.name].pop()
        event.ts, event.dur, event.args = begin.ts, event.ts - begin.ts, begin.args
    elif event.name.startswith(_TOTAL):
        totals[event.name.removeprefix(_TOTAL)] = event.args.count, event.dur
        event.dur = -1
    return event


def _pieces(file: BufferedIOBase) -> Iterator[bytearray]:
    """Each is a JSON document. A trace that another program has laid out anew has no seams, and is one piece."""
    text = bytearray(file.read(_PIECE_BYTES))
    if (encoding := json.detect_encoding(text)) != "utf-8":
        text = bytearray((text + file.read()).decode(encoding, errors="replace").encode())
    if b'"traceEvents"' not in text:
        raise NotATrace("it is no trace: it has no traceEvents" if text.strip() else "it is empty")
    searched = 0
    while more := file.read(_PIECE_BYTES):
        if (seam := text.rfind(_SEAM, searched)) < 0:
            searched = len(text)
            text += more
            continue
        following = bytearray().join([_OPENING, text[seam + 2 :], more, _SPACES])
        text[seam + 1 :] = _CLOSING + _SPACES
        yield text
        # The room that the spaces took stays allocated, so closing this piece will not copy it.
        del following[-REACH:]
        text, searched = following, 0
    yield text + _SPACES


def _decode(text: bytes | bytearray) -> list[_Event]:
    try:
        return _DECODER.decode(text).events
    except (msgspec.ValidationError, RecursionError) as error:
        raise NotATrace(f"it is no clang trace: {str(error).partition(' - at')[0]}") from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        if "utf-8" in str(error).lower() and (mended := text.decode(errors="replace").encode()) != text:
            return _decode(mended)
        # The byte offset in the message counts from the start of the piece, so it would mislead.
        reason = "it is cut short" if "truncated" in str(error) else str(error).partition(" (byte")[0]
        raise NotATrace(reason) from error
