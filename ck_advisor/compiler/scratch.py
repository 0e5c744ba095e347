"""Temporary folders for compiles. Those that a killed process leaves are removed by the next one."""

import contextlib
import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

PREFIX = "ck-advisor-job-"
_LOCK = ".held"


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    removed = tempfile.TemporaryDirectory(prefix=PREFIX, ignore_cleanup_errors=True)
    with removed as name, open(os.path.join(name, "lock"), "wb") as lock:
        # The file gets its name only once it is locked, so a folder in use never looks abandoned.
        with contextlib.suppress(OSError):
            fcntl.flock(lock, fcntl.LOCK_EX)
            os.rename(lock.name, os.path.join(name, _LOCK))
        yield Path(name).resolve()


def remove_abandoned() -> None:
    for folder in Path(tempfile.gettempdir()).glob(f"{PREFIX}*"):
        with contextlib.suppress(OSError):
            if not folder.is_symlink() and folder.stat().st_uid == os.getuid():
                with open(folder / _LOCK, "r+b") as lock:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    shutil.rmtree(folder, ignore_errors=True)
