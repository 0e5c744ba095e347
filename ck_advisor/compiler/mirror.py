"""Trees of links to the user's files, for GCC. Each is made once, and lent to one compile after another."""

import atexit
import contextlib
import os
import threading
from pathlib import Path

from ck_advisor.compiler import scratch
from ck_advisor.edits.tree import is_project_folder

_BUILD_PRODUCTS = (".o", ".obj", ".a", ".so", ".d", ".gch", ".pch")


class Mirror:
    """Its folders are real ones, since `..` would lead out of a linked folder."""

    def __init__(self, root: str, borrower: Path) -> None:
        self.root, self.borrower = root, borrower
        self._cleanup = contextlib.ExitStack()
        self.top = str(self._cleanup.enter_context(scratch.scratch_folder()) / "mirror")
        self._changed_ns: dict[str, int] = {}
        self._replaced: dict[Path, str | None] = {}

    def fill(self) -> None:
        for parent, folders, names in os.walk(self.root):
            self._changed_ns[parent] = os.stat(parent).st_mtime_ns
            folders[:] = [name for name in folders if _is_wanted(os.path.join(parent, name))]
            os.makedirs(self.place_of(parent))
            for path in (os.path.join(parent, name) for name in names + folders):
                if os.path.islink(path):
                    os.symlink(self.place_of(os.path.realpath(path)), self.place_of(path))
                elif os.path.isfile(path) and not path.endswith(_BUILD_PRODUCTS):
                    os.symlink(path, self.place_of(path))

    def place_of(self, real: str) -> str:
        inside = real == self.root or real.startswith(self.root + "/")
        return self.top + real[len(self.root) :] if inside else real

    def put(self, place: Path, content: bytes | None) -> None:
        """Until it is lent again."""
        self._replaced.setdefault(place, os.readlink(place) if place.is_symlink() else None)
        place.parent.mkdir(parents=True, exist_ok=True)
        place.unlink(missing_ok=True)
        if content is not None:
            place.write_bytes(content)

    def reset(self) -> bool:
        """False if the tree has gained or lost a file since it was filled."""
        for place, link in self._replaced.items():
            place.unlink(missing_ok=True)
            if link:
                place.symlink_to(link)
        self._replaced.clear()
        try:
            return all(os.stat(folder).st_mtime_ns == then for folder, then in self._changed_ns.items())
        except OSError:
            return False

    def remove(self) -> None:
        self._cleanup.close()


def _is_wanted(folder: str) -> bool:
    return is_project_folder(folder) and not os.path.basename(folder).startswith(scratch.PREFIX)


_mirrors: list[Mirror] = []
_lock = threading.Lock()


def borrowed_mirror(root: str, borrower: Path) -> Mirror:
    """It is that folder's for as long as the folder exists."""
    with _lock:
        if idle := next((each for each in _mirrors if each.root == root and not each.borrower.exists()), None):
            idle.borrower = borrower
    if idle and idle.reset():
        return idle
    made = Mirror(root, borrower)
    try:
        made.fill()
    except BaseException:
        made.remove()
        raise
    with _lock:
        _mirrors[:] = [*(each for each in _mirrors if each is not idle), made]
    if idle:
        idle.remove()
    return made


@atexit.register
def remove_idle_mirrors() -> None:
    with _lock:
        idle = [each for each in _mirrors if not each.borrower.exists()]
        _mirrors[:] = [each for each in _mirrors if each not in idle]
    for each in idle:
        each.remove()
