"""Hands a trace's text to the reader, a piece at a time."""

import codecs
import gzip
import json
import zlib
from collections.abc import Callable, Iterator
from io import BufferedIOBase, BufferedReader
from itertools import chain
from pathlib import Path

import zstandard

from ck_advisor.traces.library import Native

# Small enough to stay in the processor's cache.
_PIECE_BYTES = 1 << 19
_GZIP_MAGIC, _ZSTD_MAGIC = b"\x1f\x8b", b"\x28\xb5\x2f\xfd"


class NotATrace(ValueError):
    """The message is the reason, worded to follow the file's name."""


def read_trace(
    path: str | Path, keeps_whole_names: bool = False, on_piece: Callable[[], None] = lambda: None
) -> Native:
    """Gives the reader that holds its events. Raises NotATrace or OSError."""
    reader = Native("reader", keeps_whole_names)
    with open(path, "rb") as file:
        try:
            for piece in chain(_pieces(_unpacked(file)), [b""]):
                if reason := reader.answer("feed", piece):
                    raise NotATrace(reason.decode())
                on_piece()
        except EOFError as error:
            raise NotATrace("it is cut short") from error
        except (gzip.BadGzipFile, zlib.error, zstandard.ZstdError) as error:
            raise NotATrace(f"its compression is damaged: {error}") from error
    return reader


def _unpacked(file: BufferedReader) -> BufferedIOBase:
    if file.peek().startswith(_ZSTD_MAGIC):
        return BufferedReader(zstandard.ZstdDecompressor().stream_reader(file, read_across_frames=True))
    return gzip.GzipFile(fileobj=file) if file.peek().startswith(_GZIP_MAGIC) else file


def _pieces(file: BufferedIOBase) -> Iterator[bytes]:
    pieces = iter(lambda: file.read(_PIECE_BYTES), b"")
    first = next(pieces, b"")
    if (encoding := json.detect_encoding(first)) != "utf-8":
        pieces = map(str.encode, codecs.iterdecode(chain([first], pieces), encoding, "replace"))
        first = next(pieces, b"")
    # A build folder holds other JSON, which need not be read to its end.
    if b'"traceEvents"' not in first:
        raise NotATrace("it is no trace: it has no traceEvents" if first.strip() else "it is empty")
    return chain([first], pieces)
