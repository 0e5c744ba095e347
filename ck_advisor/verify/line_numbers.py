"""Holds __LINE__ still, so that a change which only moves an assert compiles to the same code."""

import re

from ck_advisor.edits.lines import BOM, hunks, line_offsets, split_lines
from ck_advisor.edits.snapshot import Change, Snapshot
from ck_advisor.syntax.tokens import all_tokens


def with_old_line_numbers(after: Snapshot, change: Change) -> Snapshot:
    """Each new line takes the number of the old line that it is, or is most like. The old text needs no change."""
    contents = {}
    for file in change.files:
        if file.base is None or file.result is None:
            continue
        old, new = split_lines(file.base), split_lines(file.result)
        numbers, _ = _matched_numbers(old, new)
        changes = hunks(old, new)
        gone = [at for hunk in changes for at in range(hunk.old_start, hunk.old_end)]
        for hunk in changes:
            for at in range(hunk.new_start, hunk.new_end):
                same = [g for g in gone if old[g].strip() == new[at].strip()]
                alike = same or [g for g in gone if _calls(old[g]) & _calls(new[at])]
                numbers[at] = 1 + min(alike, key=lambda g: abs(g - hunk.old_start), default=hunk.old_start)
        contents[file.path] = _numbered(new, numbers)
    return after.overlaid(contents)


def with_changed_lines_alike(before: Snapshot, after: Snapshot, change: Change) -> tuple[Snapshot, Snapshot]:
    """Every changed line, old or new, becomes line 1. That also covers two asserts that became one."""
    olds, news = {}, {}
    for file in change.files:
        old, new = split_lines(file.base or b""), split_lines(file.result or b"")
        new_numbers, old_numbers = _matched_numbers(old, new)
        olds[file.path] = file.base and _numbered(old, old_numbers)
        news[file.path] = file.result and _numbered(new, new_numbers)
    return before.overlaid(olds), after.overlaid(news)


def _calls(line: bytes) -> set[bytes]:
    """The macros on a line that are likely to use __LINE__."""
    return set(re.findall(rb"\b(?:assert|[A-Z_][A-Z0-9_]{2,})\b", line))


def _matched_numbers(old: list[bytes], new: list[bytes]) -> tuple[list[int], list[int]]:
    """The old number of each new line and of each old one, and 1 for a changed line."""
    old_numbers = list(range(1, len(old) + 1))
    new_numbers = old_numbers.copy()
    for hunk in reversed(hunks(old, new)):
        old_numbers[hunk.old_start : hunk.old_end] = [1] * (hunk.old_end - hunk.old_start)
        new_numbers[hunk.old_start : hunk.old_end] = [1] * (hunk.new_end - hunk.new_start)
    return new_numbers, old_numbers


def _numbered(lines: list[bytes], numbers: list[int]) -> bytes:
    """A #line goes where the count jumps, and after each directive, since the last may lie in a skipped branch."""
    source = b"".join(lines)
    offsets = line_offsets(lines)
    inside = {
        token.start + match.end()
        for token in all_tokens(source)
        for match in re.finditer(b"\n", source[token.start : token.end])
    }
    pieces = []
    expected = 1
    for at, line in enumerate(lines):
        if offsets[at] not in inside and not (at and lines[at - 1].rstrip().endswith(b"\\")):
            if numbers[at] != expected:
                pieces.append(b"#line %d\n" % numbers[at])
            expected = -(2**31) if line.lstrip().startswith(b"#") else numbers[at]
        pieces.append(line.removeprefix(BOM) if at == 0 else line)
        expected += 1
    return b"".join(pieces)
