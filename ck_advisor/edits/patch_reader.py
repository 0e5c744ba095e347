"""Reads anyone's patch, as git or `diff -u` writes it."""

import io
import os
import re
from pathlib import Path, PurePosixPath

from unidiff.errors import UnidiffParseError
from unidiff.patch import Hunk, PatchedFile, PatchSet

from ck_advisor.edits.lines import BOM, split_lines, with_line_ends_of
from ck_advisor.edits.snapshot import Change, Conflict, Snapshot
from ck_advisor.errors import InputError, require_at_most

_FIX = "Make one with `git diff > my.patch` or `diff -u old new > my.patch`."
TIDINESS_LINE = "Goal: tidiness"
_LARGEST = 50 * 10**6
_NO_FILE = "/dev/null"


def read_patch(path: Path) -> PatchSet:
    try:
        require_at_most(path, _LARGEST, "patch", "Split it, and leave out generated files.")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read the patch {path}: {error.strerror}.", _FIX) from error
    return parsed_patch(data, str(path))


def parsed_patch(data: bytes, path: str) -> PatchSet:
    """`path` is what errors call it."""
    lines = split_lines(data.removeprefix(BOM))
    if all(line.endswith(b"\r\n") for line in lines[:-1]):  # saved on Windows, headers and all
        lines = [line.replace(b"\r\n", b"\n") for line in lines]
    # unidiff misreads some `diff --git` lines, and one that only opens an edit adds nothing.
    data = re.sub(rb"(?m)^diff --git .*\nindex .*\n(?=--- )", b"", b"".join(lines))
    try:
        # Latin-1 maps bytes to characters one to one, so every encoding passes through.
        patch = PatchSet(io.StringIO(data.decode("latin-1"), newline="\n"))
    except UnidiffParseError as error:
        raise InputError(f"{path} is a damaged patch: {str(error).strip()}.", _FIX) from error
    if binary := [file.path for file in patch if file.is_binary_file]:
        raise InputError(f"{path} changes the binary file {binary[0]}.", "Leave that file out of the patch.")
    if not any(len(file) or file.is_rename for file in patch):
        raise InputError(f"{path} is not a patch: it holds no unified diff, or is in UTF-16.", _FIX)
    return patch


def only_tidies(path: Path) -> bool:
    """Whether its message says so."""
    message = re.split(rb"(?m)^(?:---|diff )", path.read_bytes(), maxsplit=1)[0]
    return TIDINESS_LINE.encode() in message.splitlines()


def patch_change(patch: PatchSet, base: Snapshot) -> Change:
    """What the patch does to `base`. Raises Conflict where it does not apply."""
    snapshot = base
    for file in patch:
        old_name, new_name = _unquote(file.source_file), _unquote(file.target_file)
        if old_name == _NO_FILE or (file.is_added_file and not _existing(snapshot, new_name)):
            path = _new_path(snapshot, new_name)
            if snapshot.read(path) is not None:
                raise Conflict(f"the patch creates {path}, which exists")
            snapshot = snapshot.overlaid({path: _patched(path, b"", file)})
            continue
        renamed, copied = (f"\n{how} from " in str(file.patch_info or "") for how in ("rename", "copy"))
        before = base if renamed or copied else snapshot  # as git has it, they start from the untouched file
        found = _existing(before, old_name) if renamed or copied else _existing(before, old_name, new_name)
        if found is None:
            raise Conflict(f"the patch changes {old_name}, which is not under the root {base.root}")
        result = _patched(found, before.read(found) or b"", file)
        if renamed or copied:
            snapshot = snapshot.overlaid(({found: None} if renamed else {}) | {_new_path(snapshot, new_name): result})
        else:
            snapshot = snapshot.overlaid({found: None if new_name == _NO_FILE else result})
    return base.change_to(snapshot)


def _unquote(name: str) -> str:
    raw = name.rstrip("\r\t").encode("latin-1")
    if raw.startswith(b'"') and raw.endswith(b'"'):
        raw = raw[1:-1].decode("unicode_escape").encode("latin-1")
    return os.fsdecode(raw)


def _from_root(snapshot: Snapshot, name: str) -> str:
    return snapshot.relative(os.path.realpath(snapshot.absolute(name)))


def _existing(snapshot: Snapshot, *names: str) -> str | None:
    """The file meant, after dropping as few leading folders as need be. Of `x.orig` and `x`, the shorter."""
    files = (name for name in names if name != _NO_FILE)
    for name in sorted(files, key=lambda each: len(os.path.basename(each))):
        parts = PurePosixPath(name).parts
        for dropped in range(len(parts)):
            path = _from_root(snapshot, os.path.join(*parts[dropped:]))
            if snapshot.contains(path) and snapshot.read(path) is not None:
                return path
    return None


def _new_path(snapshot: Snapshot, name: str) -> str:
    first, _, rest = name.partition("/")
    keep_first = not first or not rest or os.path.isdir(snapshot.absolute(first))
    path = _from_root(snapshot, name if keep_first else rest)
    if not snapshot.contains(path):
        raise Conflict(f"the patch creates {name}, which is not under the root {snapshot.root}")
    return path


def _sides(hunk: Hunk) -> list[tuple[str, bytes]]:
    lines: list[tuple[str, bytes]] = []
    for line in hunk:
        if line.line_type == "\\":  # "No newline at end of file"
            lines[-1] = (lines[-1][0], lines[-1][1].removesuffix(b"\n"))
        elif line.line_type:
            lines.append((line.line_type, line.value.encode("latin-1")))
    return lines


def _patched(path: str, content: bytes, file: PatchedFile) -> bytes:
    lines = split_lines(content)
    bare = [line.rstrip(b"\r\n") for line in lines]
    result: list[bytes] = []
    done = 0
    for hunk in file:
        sides = _sides(hunk)
        old = [text for kind, text in sides if kind != "+"]
        wanted = [text.rstrip(b"\r\n") for text in old]
        stated = hunk.source_start - 1 if old else hunk.source_start
        places = sorted(range(done, len(lines) - len(old) + 1), key=lambda at: abs(at - stated))
        start = next((at for at in places if bare[at : at + len(old)] == wanted), None)
        if start is None:
            raise Conflict(f"the hunk at line {hunk.source_start} does not match {path}")
        same_ends = lines[start : start + len(old)] == old
        result += lines[done:start]
        done = start
        for kind, text in sides:
            if kind == " ":
                result.append(lines[done])
            elif kind == "+":
                result.append(text if same_ends else with_line_ends_of(content, text))
            done += kind != "+"
    return b"".join(result + lines[done:])
