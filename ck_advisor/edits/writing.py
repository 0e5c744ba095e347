"""Writes a change to the user's tree, or a file: all of it, or none."""

import contextlib
import os
import stat
import threading
from pathlib import Path

from ck_advisor.edits.snapshot import Change, Conflict, FileChange, Snapshot


def write_change(root: str, change: Change) -> None:
    """A file that already has its result is left alone, so a second call completes one that was killed.

    Raises Conflict for a file that has neither its base nor its result. After any error, this call has changed nothing.
    """
    tree = Snapshot(root)
    for file in change.files:
        if not tree.contains(os.path.realpath(tree.absolute(file.path))):
            raise Conflict(f"{file.path} is outside {root}")
        if tree.read(file.path) not in (file.base, file.result):
            raise Conflict(f"{file.path} has changed since the run")
    waiting = {
        Path(os.path.realpath(tree.absolute(file.path))): file
        for file in change.files
        if tree.read(file.path) != file.result
    }
    begun: dict[Path, FileChange] = {}
    try:
        # Whatever needs room or permission happens here, before the first file is replaced.
        for path, file in waiting.items():
            _stage(path, file.result)
        for path, file in waiting.items():
            begun[path] = file
            _replace(path, file.result)
    except BaseException:
        for path, file in begun.items():
            if tree.read(file.path) != file.base:
                _stage(path, file.base)
                _replace(path, file.base)
        raise
    finally:
        for path in waiting:
            with contextlib.suppress(OSError):
                _staged(path).unlink()


def write_whole(path: Path, content: bytes) -> None:
    """One of our own files. A reader finds the old or the new, however the writing ends."""
    staged = path.with_name(f".{path.name}.{os.getpid()}.{threading.get_ident()}")
    try:
        staged.write_bytes(content)
        staged.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        staged.unlink(missing_ok=True)


def _staged(path: Path) -> Path:
    return path.with_name(f".{path.name}.ck-advisor")


def _stage(path: Path, content: bytes | None) -> None:
    if content is None:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    _staged(path).unlink(missing_ok=True)
    with _staged(path).open("xb") as staged:
        staged.write(content)
        staged.flush()
        if path.exists():
            old = path.stat()
            with contextlib.suppress(PermissionError):
                os.fchown(staged.fileno(), old.st_uid, old.st_gid)
            os.fchmod(staged.fileno(), stat.S_IMODE(old.st_mode))
        os.fsync(staged.fileno())


def _replace(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink()
    else:
        _staged(path).replace(path)
