"""The --out folder and the SQLite file in it."""

import contextlib
import hashlib
import sqlite3
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import filelock
import msgspec

from ck_advisor.errors import InputError
from ck_advisor.settings import RUN_FILE
from ck_advisor.store.records import Exchange, Judged, Run

_APPLICATION_ID = int.from_bytes(b"ckad")
# Entry N leads from format version N to N + 1. A released entry is never edited.
_MIGRATIONS = (
    """
    CREATE TABLE runs (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
    CREATE TABLE verdicts (id INTEGER PRIMARY KEY, run INTEGER NOT NULL REFERENCES runs, record TEXT NOT NULL);
    CREATE TABLE exchanges (
        id INTEGER PRIMARY KEY, key TEXT NOT NULL, reply_hash TEXT NOT NULL, record TEXT NOT NULL,
        UNIQUE (key, reply_hash)
    );
    """,
)
FORMAT_VERSION = len(_MIGRATIONS)
_ELSEWHERE = "Name a new or empty folder with --out."


class RunFolder:
    """Each command adds a run; the earlier ones stay."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path = path
        self._connection = connection
        self._lock = threading.Lock()
        self._run_id: int | None = None

    def save(self, run: Run) -> None:
        statement = "INSERT OR REPLACE INTO runs (id, record) VALUES (?, ?)"
        with self._lock:
            self._run_id = self._connection.execute(statement, (self._run_id, _json(run))).lastrowid

    def add_verdict(self, judged: Judged) -> None:
        self._execute("INSERT INTO verdicts (run, record) VALUES (?, ?)", self._run_id, _json(judged))

    def runs(self) -> list[Run]:
        rows = self._execute("SELECT record FROM runs ORDER BY id")
        return [msgspec.json.decode(record, type=Run) for (record,) in rows]

    def exchanges(self) -> list[Exchange]:
        rows = self._execute("SELECT record FROM exchanges ORDER BY id")
        return [msgspec.json.decode(record, type=Exchange) for (record,) in rows]

    def exchange(self, model: str, prompt: str, sample: int) -> Exchange | None:
        rows = self._execute("SELECT record FROM exchanges WHERE key = ? ORDER BY id", _hash(model, prompt, sample))
        return msgspec.json.decode(rows[0][0], type=Exchange) if rows else None

    def add_exchange(self, exchange: Exchange) -> None:
        key = _hash(exchange.model, exchange.prompt, exchange.sample)
        statement = "INSERT OR IGNORE INTO exchanges (key, reply_hash, record) VALUES (?, ?, ?)"
        self._execute(statement, key, _hash(exchange.reply), _json(exchange))

    def _execute(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            return self._connection.execute(statement, values).fetchall()


def _hash(*values: object) -> str:
    return hashlib.sha256(msgspec.json.encode(values)).hexdigest()


def _json(record: msgspec.Struct) -> str:
    return msgspec.json.encode(record).decode()


@contextlib.contextmanager
def open_run_folder(path: Path) -> Iterator[RunFolder]:
    """Makes the folder, or opens one that an earlier command made. Any other folder is left alone."""
    with contextlib.ExitStack() as cleanup:
        try:
            if path.exists() and not (path / RUN_FILE).exists() and any(path.iterdir()):
                raise InputError(f"{path} holds files that ck-advisor did not write.", _ELSEWHERE)
            path.mkdir(parents=True, exist_ok=True)
            connection = cleanup.enter_context(
                contextlib.closing(sqlite3.connect(path / RUN_FILE, isolation_level=None, check_same_thread=False))
            )
            version = format_version(connection, path)
            cleanup.enter_context(filelock.FileLock(path / ".lock", timeout=0))
            for number in range(version, FORMAT_VERSION):
                marks = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {number + 1};"
                connection.executescript(f"BEGIN; {_MIGRATIONS[number]} {marks} COMMIT;")
            (path / ".gitignore").write_text("*\n")
        except filelock.Timeout as error:
            raise InputError(
                f"Another ck-advisor is writing to {path}.", "Wait for it, or use another --out."
            ) from error
        except (OSError, sqlite3.Error) as error:
            raise InputError(
                f"Cannot save a run in {path}: {getattr(error, 'strerror', error)}.", _ELSEWHERE
            ) from error
        yield RunFolder(path, connection)


def format_version(connection: sqlite3.Connection, path: Path) -> int:
    owner, version, tables = (
        int(connection.execute(question).fetchone()[0])
        for question in ("PRAGMA application_id", "PRAGMA user_version", "SELECT count(*) FROM sqlite_master")
    )
    if owner != _APPLICATION_ID and tables:
        raise InputError(f"{path / RUN_FILE} is another program's database.", _ELSEWHERE)
    if version > FORMAT_VERSION:
        raise InputError(f"{path} was written by a newer ck-advisor.", "Upgrade ck-advisor, or use another --out.")
    return version
