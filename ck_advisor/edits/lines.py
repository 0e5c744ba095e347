"""Line-by-line comparison of file contents, as bytes, so that no encoding or line end is disturbed."""

import re
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

BOM = b"\xef\xbb\xbf"


class Hunk(NamedTuple):
    """Old lines [old_start, old_end) became new lines [new_start, new_end). Counted from 0."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int


def split_lines(text: bytes) -> list[bytes]:
    """Lines with their ends. Only LF ends a line, as in git."""
    return re.findall(rb"[^\n]*\n|[^\n]+", text)


def line_offsets(lines: list[bytes]) -> list[int]:
    """Where each line starts, and where the last one ends."""
    return [0, *accumulate(map(len, lines))]


def line_start(text: bytes, offset: int) -> int:
    return text.rfind(b"\n", 0, offset) + 1 or (len(BOM) if text.startswith(BOM) else 0)


def line_number(text: bytes, offset: int) -> int:
    return text.count(b"\n", 0, offset) + 1


def with_line_ends_of(original: bytes, text: bytes) -> bytes:
    """`text` with the line ends that most of `original` has."""
    crlf = original.count(b"\r\n") * 2 > original.count(b"\n")
    return re.sub(rb"\r?\n", b"\r\n" if crlf else b"\n", text)


def hunks(old: list[bytes], new: list[bytes]) -> list[Hunk]:
    shortest = min(len(old), len(new))
    head = next((i for i in range(shortest) if old[i] != new[i]), shortest)
    tail = next((i for i in range(shortest - head) if old[-1 - i] != new[-1 - i]), shortest - head)
    matcher = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail], autojunk=False)
    return [Hunk(*(head + at for at in span)) for tag, *span in matcher.get_opcodes() if tag != "equal"]


def merge(base: bytes, ours: bytes, theirs: bytes) -> bytes | None:
    """Both sides' changes to `base`, or None where they overlap. A change that both made counts once."""
    lines = split_lines(base)
    replacements = {
        (hunk.old_start, hunk.old_end, b"".join(side[hunk.new_start : hunk.new_end]))
        for side in (split_lines(ours), split_lines(theirs))
        for hunk in hunks(lines, side)
    }
    merged: list[bytes] = []
    done = -1
    for start, end, text in sorted(replacements):
        # Neighbouring lines may both go. Other changes that touch have no certain order.
        if start < done or (start == done and (text or merged[-1])):
            return None
        merged += [*lines[max(done, 0) : start], text]
        done = end
    return b"".join(merged + lines[max(done, 0) :])


def whole_lines(text: bytes, start: int, end: int) -> tuple[int, int]:
    """From the start of the first line, after any BOM, to past the end of the last."""
    return line_start(text, start), text.find(b"\n", end) + 1 or len(text)
