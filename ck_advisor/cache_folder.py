"""Where the caches lie, and the cap on their size."""

import contextlib
import os
import re
from pathlib import Path

from ck_advisor.errors import InputError

_CAP_VARIABLE, _USUAL_CAP = "CK_ADVISOR_CACHE_SIZE", "5G"
_KINDS = ("jobs", "traces")
# A trimmed cache has room to spare, so that it is not trimmed again at once.
_FILL_AFTER_TRIMMING = 0.8


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "ck-advisor"


def cache_cap() -> int:
    text = os.environ.get(_CAP_VARIABLE, "").strip() or _USUAL_CAP
    if not (size := re.fullmatch(r"(\d+(?:\.\d+)?) ?([KMGT])B?", text.upper())):
        raise InputError(f"{_CAP_VARIABLE}={text} is not a size.", "Write it as 500M or 20G.")
    return int(float(size[1]) * 1000 ** ("KMGT".index(size[2]) + 1))


def mark_used(path: Path | str) -> None:
    with contextlib.suppress(OSError):
        os.utime(path)


def cached_files(folder: Path) -> list[tuple[int, int, str]]:
    """The time of last use, the size and the path of each; the longest unused first."""
    files = []
    for kind in _KINDS:
        with contextlib.suppress(OSError), os.scandir(folder / kind) as entries:
            for entry in entries:
                with contextlib.suppress(OSError):
                    files.append((entry.stat().st_mtime_ns, entry.stat().st_size, entry.path))
    return sorted(files)


def trim(folder: Path, cap: int) -> None:
    files = cached_files(folder)
    held = sum(size for _, size, _ in files)
    for _, size, path in files if held > cap else ():
        if held <= _FILL_AFTER_TRIMMING * cap:
            break
        with contextlib.suppress(OSError):
            os.unlink(path)
        held -= size
