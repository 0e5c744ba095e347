"""Lays a snapshot over the tree for one compiler, without touching the tree."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path

from ck_advisor.compiler import scratch
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.edits.tree import is_project_folder

_BUILD_PRODUCTS = (".o", ".obj", ".a", ".so", ".d", ".gch", ".pch")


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
        self._copies |= {os.path.normpath(name): self._copies[os.path.realpath(name)] for name in missed}
        self._write()
        return missed


class MirrorOverlay:
    """For GCC: a tree of links. Its folders are real ones, since `..` would lead out of a linked folder."""

    def __init__(self, snapshot: Snapshot, folder: Path) -> None:
        self._root = snapshot.root
        self._folder = folder
        self._mirror = str(folder / "mirror")
        self._contents = _contents(snapshot)
        for parent, folders, names in os.walk(self._root):
            folders[:] = [name for name in folders if self._wanted(os.path.join(parent, name))]
            os.makedirs(self._mirrored(parent))
            for path in (os.path.join(parent, name) for name in names + folders):
                if os.path.islink(path):
                    os.symlink(self._mirrored(os.path.realpath(path)), self._mirrored(path))
                elif os.path.isfile(path) and path not in self._contents and not path.endswith(_BUILD_PRODUCTS):
                    os.symlink(path, self._mirrored(path))
        for path, content in self._contents.items():
            copy = Path(self._mirrored(path))
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.unlink(missing_ok=True)
            if content is not None:
                copy.write_bytes(content)

    def _wanted(self, folder: str) -> bool:
        return is_project_folder(folder) and not os.path.basename(folder).startswith(scratch.PREFIX)

    def _mirrored(self, real: str) -> str:
        inside = real == self._root or real.startswith(self._root + "/")
        return self._mirror + real[len(self._root) :] if inside else real

    @property
    def flags(self) -> list[str]:
        return [f"-ffile-prefix-map={self._mirror}={self._root}", "-fno-canonical-system-headers"]

    def path(self, real: str) -> str:
        name = self._mirrored(real)
        if not os.path.isfile(name):
            return name if os.path.isdir(name) else real
        # CMake's precompiled headers and unity sources include the root's files by absolute path.
        text = Path(name).read_bytes()
        absolute = rb'(?m)^(\s*#\s*include\s*["<])' + re.escape(os.fsencode(self._root + "/"))
        moved = re.sub(absolute, lambda match: match[1] + os.fsencode(self._mirror + "/"), text)
        if moved == text:
            return name
        copy = Path(name) if name != real else self._folder / os.path.basename(real)
        copy.unlink(missing_ok=True)
        copy.write_bytes(moved)
        return str(copy)

    def restore(self, text: str) -> str:
        return text.replace(self._mirror, self._root)

    def cover(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if os.path.realpath(name) in self._contents]
