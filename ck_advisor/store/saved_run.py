"""Opens a run that an earlier command saved."""

import contextlib
import os
import sqlite3
from collections.abc import Iterator
from pathlib import Path

import msgspec

from ck_advisor.errors import InputError
from ck_advisor.settings import RUN_FILE
from ck_advisor.store.profiles import Profile
from ck_advisor.store.records import Run
from ck_advisor.store.run_folder import RUN_FORMAT, RunFolder, last_run_in, open_run_folder

_FIX = "Run `ck-advisor advise` first, or name the folder that it wrote: ck-advisor-run, in the folder where it ran."


def last_run(folder: Path) -> Run | None:
    """Creates, locks and changes nothing. None after `profile` alone."""
    with _reading(folder) as connection:
        found = connection and last_run_in(connection)
    return found[1] if found else None


def last_profile(path: Path) -> Profile:
    """Of the folder that `profile`, `advise` or `findings` wrote, or of its traces."""
    folder = path.parent if path.name in (RUN_FILE, "traces") and (path.parent / RUN_FILE).exists() else path
    with _reading(folder) as connection:
        if connection:
            for (record,) in connection.execute("SELECT record FROM profiles ORDER BY id DESC LIMIT 1"):
                return msgspec.json.decode(record, type=Profile)
    cause = f"{path} holds no profile." if path.exists() else f"{path} does not exist."
    raise InputError(cause, "Make one with `ck-advisor profile -p BUILD --out DIR`; a build's own traces will not do.")


@contextlib.contextmanager
def open_saved_run(path: Path) -> Iterator[tuple[RunFolder, Run]]:
    """For a review, which adds to it."""
    path = path.parent if path.name == RUN_FILE else path
    if not path.is_dir():
        raise InputError(f"{path} is not a folder." if path.exists() else f"{path} does not exist.", _FIX)
    empty = InputError(f"{path} holds no run of `ck-advisor advise`.", _FIX)
    with _reading(path, "rw") as connection:  # only a writer can roll back what a killed command left half done
        if connection is None:
            raise empty
    with open_run_folder(path) as folder:
        if (run := folder.resume()) is None:
            raise empty
        yield folder, run


def relocated(run: Run, database: Path | None, root: Path | None) -> Run:
    """For a checkout or a build folder that is elsewhere today."""
    if root:
        old, new = run.root + "/", os.path.realpath(root)
        hotspots = [
            msgspec.structs.replace(each, file=os.path.join(new, each.file.removeprefix(old))) if each.file else each
            for each in run.hotspots
        ]
        moved = os.path.join(new, run.database.removeprefix(old))
        run = msgspec.structs.replace(run, root=new, database=moved, hotspots=hotspots)
    return msgspec.structs.replace(run, database=str(database.absolute())) if database else run


@contextlib.contextmanager
def _reading(folder: Path, mode: str = "ro") -> Iterator[sqlite3.Connection | None]:
    file = folder / RUN_FILE
    if not file.is_file():
        yield None
        return
    try:
        with contextlib.closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode={mode}", uri=True)) as connection:
            yield connection if RUN_FORMAT.is_started(connection, file, _FIX) else None
    except (sqlite3.Error, msgspec.DecodeError) as error:
        raise InputError(f"Cannot read the run in {file}: {error}.", _FIX) from error
