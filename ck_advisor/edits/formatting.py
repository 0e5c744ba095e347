"""Formats the changed lines with the project's .clang-format, and the lines that the change put out of style."""

import re
import shutil
import subprocess
from collections import defaultdict
from itertools import chain
from pathlib import Path
from xml.etree import ElementTree

from ck_advisor.edits.lines import Hunk, hunks, line_number, line_offsets, split_lines, with_line_ends_of
from ck_advisor.edits.snapshot import Change, Edit, FileChange, apply_edits
from ck_advisor.errors import InputError

_NEWEST_FIRST = ["clang-format", *(f"clang-format-{version}" for version in range(30, 9, -1))]


def find_clang_format(named: str | None) -> str | None:
    program = next(filter(None, map(shutil.which, [named] if named else _NEWEST_FIRST)), None)
    if named and not program:
        raise InputError(f"--clang-format {named} is not a program.", "Give its path, or leave the option out.")
    return program


def has_style(file: Path) -> bool:
    return any((folder / name).exists() for folder in file.parents for name in (".clang-format", "_clang-format"))


class Formatter:
    def __init__(self, root: str, program: str | None = None) -> None:
        self._root = root
        self._program = find_clang_format(program)

    def format(self, change: Change) -> tuple[Change, list[str]]:
        """The formatted change, and a caveat for each file that could not be formatted."""
        files, caveats = [], []
        for file in change.files:
            try:
                files.append(FileChange(file.path, file.base, self._formatted(file)))
            except (OSError, subprocess.SubprocessError, ElementTree.ParseError) as error:
                files.append(file)
                caveats.append(f"{file.path} does not follow .clang-format: {error}")
        return Change(tuple(files)), caveats

    def _formatted(self, file: FileChange) -> bytes | None:
        path = Path(self._root, file.path)
        if not has_style(path) or not file.result:
            return file.result
        base, result = file.base or b"", file.result
        lines = split_lines(result)
        every = hunks(split_lines(base), lines)
        changed = [hunk for hunk in every if hunk.new_end > hunk.new_start]
        if not changed:
            return result
        offsets = line_offsets(lines)
        spans = [(offsets[hunk.new_start], offsets[hunk.new_end]) for hunk in changed]
        proposed = self._replacements(path, result, [f"--lines={h.new_start + 1}:{h.new_end}" for h in changed])
        edits = {edit: _within(spans, result, edit) for edit in proposed}
        # The rest of a changed statement, and a body that now lies deeper, follow if they were in style before.
        if groups := _breaks_by_span(spans, result, [edit for edit in proposed if edits[edit] != [edit]]):
            unruly = {_moved(line_number(base, edit.end) - 1, every) for edit in self._replacements(path, base, [])}
            for group in groups:
                if unruly.isdisjoint(line_number(result, edit.end) - 1 for edit in group):
                    edits |= {edit: [edit] for edit in group}
        return apply_edits(result, chain(*edits.values()))

    def _replacements(self, path: Path, content: bytes, ranges: list[str]) -> list[Edit]:
        if not self._program:
            raise OSError("no clang-format was found; name one with --clang-format")
        command = [self._program, "--style=file", f"--assume-filename={path}", "--output-replacements-xml"]
        command += ["--sort-includes=false", *ranges]
        done = subprocess.run(command, input=content, capture_output=True, timeout=60, check=False)
        if done.returncode:
            raise OSError(done.stderr.decode(errors="replace").strip().partition("\n")[0])
        edits = []
        for node in ElementTree.fromstring(done.stdout.decode("latin-1")).iter("replacement"):
            start, text = int(node.attrib["offset"]), (node.text or "").encode("latin-1")
            edits.append(Edit(start, start + int(node.attrib["length"]), with_line_ends_of(content, text)))
        return edits


def _within(spans: list[tuple[int, int]], content: bytes, edit: Edit) -> list[Edit]:
    """The part of a replacement that lies in changed lines. clang-format also realigns their neighbours."""
    for start, end in spans:
        if start <= edit.start and edit.end < end:
            return [edit]
        indents_first_line = edit.start < start <= edit.end < end and b"\n" in edit.text
        if indents_first_line and not content[edit.start : edit.end].strip():
            last_line = max(start, content.rfind(b"\n", 0, edit.end) + 1)
            return [Edit(last_line, edit.end, re.sub(rb"(?s).*\n", b"", edit.text))]
    return []


def _breaks_by_span(spans: list[tuple[int, int]], content: bytes, edits: list[Edit]) -> list[list[Edit]]:
    """The replacements that make, take or indent a line, in one group for each span that some are nearest to."""
    groups = defaultdict(list)
    for edit in edits:
        if b"\n" in edit.text + content[edit.start : edit.end]:
            groups[min(spans, key=lambda span: max(span[0] - edit.end, edit.start - span[1]))].append(edit)
    return list(groups.values())


def _moved(line: int, changes: list[Hunk]) -> int | None:
    """Where an old line is now. None if it was changed."""
    last = next((hunk for hunk in reversed(changes) if hunk.old_start <= line), Hunk(0, 0, 0, 0))
    return line - last.old_end + last.new_end if line >= last.old_end else None
