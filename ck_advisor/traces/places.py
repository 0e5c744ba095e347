"""One name for a file, however a compile reached it. A trace does not say in which folder its compile ran."""

import os
from functools import lru_cache
from pathlib import Path

from ck_advisor.traces.discovery import printable
from ck_advisor.traces.fold import Fold

_NAMES_TRIED = 16


def with_real_paths(fold: Fold, trace: str) -> None:
    """The compile's folder is the one, at or above the trace or its source, that holds most of its relative names."""
    relative = tuple(row.name for row in fold.headers if row.name[:1] != "/")[:_NAMES_TRIED]
    starts = (os.path.abspath(trace), *([fold.file.source] if fold.file.source.startswith("/") else []))
    fold.folder = _folder_of(tuple(map(os.path.dirname, starts)), relative) if relative else ""
    for row in fold.headers:
        row.name = real_name(fold.folder, row.name)
    for frame in fold.header_frames:
        frame.name = real_name(fold.folder, frame.name)


@lru_cache(maxsize=1 << 8)
def _folder_of(starts: tuple[str, ...], names: tuple[str, ...]) -> str:
    folders = [str(each) for start in starts for each in (Path(start), *Path(start).parents)]
    return max(folders, key=lambda folder: sum(real_name(folder, name) != name for name in names))


@lru_cache(maxsize=1 << 16)
def real_name(folder: str, name: str) -> str:
    """A name stays as it is where there is no such file, as with traces from another machine."""
    path = os.path.join(folder, name)
    return printable(os.path.realpath(path)) if os.path.isfile(path) else name
