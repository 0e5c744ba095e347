"""Reads a saved run without creating, locking or changing anything."""

import contextlib
import sqlite3
from pathlib import Path

import msgspec

from ck_advisor.errors import InputError
from ck_advisor.settings import RUN_FILE
from ck_advisor.store.records import Run
from ck_advisor.store.run_folder import format_version

_FIX = "Name the folder that `ck-advisor advise` wrote, or a folder of traces."


def last_run(folder: Path) -> Run | None:
    """The last that ended, since the folder's patches are its own; else the last. None after `profile` alone."""
    file = folder / RUN_FILE
    if not file.is_file():
        return None
    try:
        with contextlib.closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)) as connection:
            if not format_version(connection, folder):
                return None
            last = None
            for (record,) in connection.execute("SELECT record FROM runs ORDER BY id DESC"):
                run = msgspec.json.decode(record, type=Run)
                if run.seconds:
                    return run
                last = last or run
            return last
    except InputError as error:
        raise InputError(error.cause, f"Upgrade ck-advisor if it is older than the run. {_FIX}") from error
    except (sqlite3.Error, msgspec.DecodeError) as error:
        raise InputError(f"Cannot read the run in {file}: {error}.", _FIX) from error
