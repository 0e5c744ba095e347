"""Lays a snapshot over the tree for one compiler, without touching the tree."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path

from ck_advisor.compiler.mirror import borrowed_mirror
from ck_advisor.edits.snapshot import Snapshot


def _contents(snapshot: Snapshot) -> dict[str, bytes | None]:
    if outside := [path for path, _ in snapshot.files if not snapshot.contains(path)]:
        raise ValueError(f"{outside[0]} lies outside the snapshot's root")
    return {snapshot.absolute(path): content for path, content in snapshot.files}


class VirtualOverlay:
    """Clang's -ivfsoverlay. It matches names, so a file that is reached through a link needs an entry of its own."""

    def __init__(self, snapshot: Snapshot, folder: Path) -> None:
        self._index = folder / "overlay.json"
        self._copies: dict[str, str] = {}
        for number, (path, content) in enumerate(_contents(snapshot).items()):
            copy = folder / f"overlay-{number}"
            if content is not None:  # clang takes an entry that leads nowhere for a file that is not there
                copy.write_bytes(content)
            self._copies[path] = str(copy)
        self._write()

    def _write(self) -> None:
        roots = [{"type": "file", "name": name, "external-contents": copy} for name, copy in self._copies.items()]
        index = {"version": 0, "use-external-names": False, "roots": roots}
        self._index.write_text(json.dumps(index, ensure_ascii=False), encoding="utf-8")

    @property
    def flags(self) -> list[str]:
        return ["-ivfsoverlay", str(self._index)] if self._copies else []

    def path(self, real: str) -> str:
        """The name by which the compiler must be given a file or folder."""
        return real

    def restore(self, text: str) -> str:
        """The compiler's output, with the user's own paths."""
        return text

    def cover(self, names: Iterable[str]) -> list[str]:
        """Takes the names by which a compile read files. Gives those that slipped past, and covers them if it can."""
        missed = [n for n in names if os.path.normpath(n) not in self._copies and os.path.realpath(n) in self._copies]
        if missed:
            self._copies |= {os.path.normpath(name): self._copies[os.path.realpath(name)] for name in missed}
            self._write()
        return missed


class MirrorOverlay:
    """For GCC, which has no such flag: the compile reads a mirror of the root."""

    def __init__(self, snapshot: Snapshot, folder: Path) -> None:
        self._root, self._folder, self._contents = snapshot.root, folder, _contents(snapshot)
        self._mirror = borrowed_mirror(snapshot.root, folder)
        for path, content in self._contents.items():
            self._mirror.put(Path(self._mirror.place_of(path)), content)

    @property
    def flags(self) -> list[str]:
        return [f"-ffile-prefix-map={self._mirror.top}={self._root}", "-fno-canonical-system-headers"]

    def path(self, real: str) -> str:
        name = self._mirror.place_of(real)
        if not os.path.isfile(name):
            return name if os.path.isdir(name) else real
        if (moved := self._redirected(text := Path(name).read_bytes())) == text:
            return name
        if name != real:
            self._mirror.put(Path(name), moved)
            return name
        (copy := self._folder / os.path.basename(real)).write_bytes(moved)
        return str(copy)

    def _redirected(self, text: bytes) -> bytes:
        """CMake's precompiled headers and unity sources include the root's files by absolute path."""
        absolute = rb'(?m)^(\s*#\s*include\s*["<])' + re.escape(os.fsencode(self._root + "/"))
        return re.sub(absolute, lambda match: match[1] + os.fsencode(self._mirror.top + "/"), text)

    def restore(self, text: str) -> str:
        return text.replace(self._mirror.top, self._root)

    def cover(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if os.path.realpath(name) in self._contents]


Overlay = VirtualOverlay | MirrorOverlay
