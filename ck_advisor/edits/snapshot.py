"""Snapshots of the user's tree, and the changes that lead from one to the next."""

import hashlib
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

import msgspec

from ck_advisor.edits.lines import merge


class Conflict(Exception):
    """A change does not fit the files that it is applied to."""


class Edit(msgspec.Struct, frozen=True, order=True):
    """Bytes [start, end) of a file become `text`."""

    start: int
    end: int
    text: bytes


def apply_edits(content: bytes, edits: Iterable[Edit]) -> bytes:
    pieces: list[bytes] = []
    done = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if edit.start < done:
            raise Conflict("two edits overlap")
        pieces += [content[done : edit.start], edit.text]
        done = edit.end
    return b"".join([*pieces, content[done:]])


class FileChange(msgspec.Struct, frozen=True):
    """One file, by its path from the root, before and after. None: it does not exist."""

    path: str
    base: bytes | None
    result: bytes | None


class Change(msgspec.Struct, frozen=True):
    files: tuple[FileChange, ...]

    @property
    def paths(self) -> list[str]:
        return [file.path for file in self.files]

    @property
    def digest(self) -> str:
        return hashlib.sha256(msgspec.msgpack.encode(self)).hexdigest()

    @property
    def undone(self) -> "Change":
        return Change(tuple(FileChange(file.path, file.result, file.base) for file in self.files))


class Snapshot(msgspec.Struct, frozen=True):
    """File contents laid over the tree at `root`, which is a real path. The tree itself is only read."""

    root: str
    files: tuple[tuple[str, bytes | None], ...] = ()

    @property
    def digest(self) -> str:
        """Names the differences from the tree."""
        return hashlib.sha256(msgspec.msgpack.encode(self.files)).hexdigest()

    def absolute(self, path: str) -> str:
        return os.path.join(self.root, path)

    def contains(self, path: str) -> bool:
        return Path(os.path.normpath(self.absolute(path))).is_relative_to(self.root)

    def relative(self, path: str) -> str:
        """The path from the root. One outside the root stays as it is."""
        return os.path.relpath(self.absolute(path), self.root) if self.contains(path) else path

    def read(self, path: str) -> bytes | None:
        laid = dict(self.files)
        if (relative := self.relative(path)) in laid:
            return laid[relative]
        try:
            return Path(self.absolute(path)).read_bytes()
        except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
            return None

    def overlaid(self, contents: Mapping[str, bytes | None]) -> "Snapshot":
        return Snapshot(self.root, tuple(sorted({**dict(self.files), **contents}.items())))

    def apply(self, change: Change) -> "Snapshot":
        """Merges three ways where a file has moved on since the change was made."""
        contents: dict[str, bytes | None] = {}
        for file in change.files:
            current = self.read(file.path)
            if current in (file.base, file.result):
                contents[file.path] = file.result
            elif current and file.base and file.result and (merged := merge(file.base, current, file.result)):
                contents[file.path] = merged
            else:
                raise Conflict(f"{file.path} has other changes in the same lines")
        return self.overlaid(contents)

    def change_to(self, other: "Snapshot") -> Change:
        paths = sorted({path for path, _ in self.files + other.files})
        files = (FileChange(path, self.read(path), other.read(path)) for path in paths)
        return Change(tuple(file for file in files if file.base != file.result))

    def edited(self, edits: Mapping[str, Iterable[Edit]]) -> Change:
        """The change that these byte edits make."""
        results = {self.relative(path): apply_edits(self.read(path) or b"", each) for path, each in edits.items()}
        return self.change_to(self.overlaid(results))
