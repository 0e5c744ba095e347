"""Writes a change as a unified diff."""

import difflib
import os
import re

from ck_advisor.edits.lines import split_lines
from ck_advisor.edits.snapshot import Change


def unified_diff(change: Change) -> bytes:
    """No `diff --git` lines: with them, `git apply` below a repository's top level skips the files silently."""
    written: list[bytes] = []
    for file in change.files:
        old = b"/dev/null" if file.base is None else _header_name("a/" + file.path)
        new = b"/dev/null" if file.result is None else _header_name("b/" + file.path)
        before, after = split_lines(file.base or b""), split_lines(file.result or b"")
        for line in difflib.diff_bytes(difflib.unified_diff, before, after, old, new):
            written.append(line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n")
    return b"".join(written)


def _header_name(path: str) -> bytes:
    name = os.fsencode(path)
    escaped = re.sub(rb'[\x00-\x1f"\\]', lambda match: b"\\%03o" % ord(match[0]), name)
    if escaped != name:
        return b'"' + escaped + b'"'
    return name + b"\t" if b" " in name else name
