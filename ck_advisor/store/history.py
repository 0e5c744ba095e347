"""The history file: a profile for each commit that was recorded. Rows are only ever added."""

import contextlib
import sqlite3
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

from ck_advisor.edits.revisions import Commit
from ck_advisor.errors import InputError
from ck_advisor.store.migrations import Format
from ck_advisor.store.profiles import Profile

HISTORY_FORMAT = Format(
    b"ckah", 1, "CREATE TABLE records (id INTEGER PRIMARY KEY, commit_id TEXT NOT NULL, profile BLOB NOT NULL);"
)
_ELSEWHERE = "Name another file with --file."
_RESTORE = (
    "It was left as it is. Restore it from a copy, or save what is sound with sqlite3's .recover; "
    "`history record --commit REV --file NEW` can also measure old commits again."
)
_WAIT_SECONDS = 60


@dataclass(frozen=True)
class History:
    """The latest record of each commit, the oldest commit first. `damaged` names those that cannot be read."""

    records: list[tuple[Commit, Profile]]
    damaged: list[str]


def read_history(file: Path) -> History:
    if not file.exists():
        raise InputError(f"{file} does not exist.", "Start it with `ck-advisor history record -p BUILD`.")
    latest: dict[str, tuple[Commit, Profile]] = {}
    damaged = []
    # Only a writer can roll back what a killed command left half done.
    with _opened(file, "rw" if Path(f"{file}-journal").exists() else "ro") as connection:
        question = "SELECT id, CAST(commit_id AS BLOB), CAST(profile AS BLOB) FROM records ORDER BY id"
        is_started = HISTORY_FORMAT.is_started(connection, file, _ELSEWHERE)
        for number, name, blob in connection.execute(question) if is_started else ():
            try:
                profile = msgspec.json.decode(zlib.decompress(blob or b""), type=Profile)
            except (zlib.error, msgspec.DecodeError):
                damaged.append(f"record {number}, of commit {(name or b'?')[:9].decode(errors='replace')}")
                continue
            if commit := profile.commit:
                latest[commit.name] = commit, profile
    return History(sorted(latest.values(), key=lambda each: (each[0].time, each[0].depth, each[0].is_edited)), damaged)


def add_record(file: Path, profile: Profile) -> None:
    if profile.commit is None:
        raise InputError(f"{profile.root} was at no git commit when it was profiled.", "Commit it, and profile again.")
    file.parent.mkdir(parents=True, exist_ok=True)
    with _opened(file, "rwc") as connection:
        # A write to a damaged file could overwrite what can still be saved.
        if (found := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(" ".join(found.split()))
        HISTORY_FORMAT.start(connection, file, _ELSEWHERE)
        blob = zlib.compress(msgspec.json.encode(profile))
        connection.execute("INSERT INTO records (commit_id, profile) VALUES (?, ?)", (profile.commit.id, blob))


@contextlib.contextmanager
def _opened(file: Path, mode: str) -> Iterator[sqlite3.Connection]:
    address = f"{file.absolute().as_uri()}?mode={mode}"
    try:
        with contextlib.closing(sqlite3.connect(address, _WAIT_SECONDS, isolation_level=None, uri=True)) as connection:
            yield connection
    except sqlite3.OperationalError as error:
        fix = f"Check the permissions and the free space there. Or: {_ELSEWHERE}"
        raise InputError(f"Cannot use the history {file}: {error}.", fix) from error
    except sqlite3.Error as error:
        raise InputError(f"The history {file} is damaged: {error}.", _RESTORE) from error
