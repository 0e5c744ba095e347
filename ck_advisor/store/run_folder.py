"""The --out folder and the SQLite file in it."""

import contextlib
import hashlib
import shlex
import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import filelock
import msgspec

from ck_advisor.errors import InputError
from ck_advisor.settings import RUN_FILE
from ck_advisor.store.migrations import Format
from ck_advisor.store.profiles import Profile
from ck_advisor.store.record_text import decoded, encoded
from ck_advisor.store.records import Exchange, Run
from ck_advisor.store.review_records import Decision, Journal, Note
from ck_advisor.verify.candidate import Judged

_SCHEMA = """
    CREATE TABLE runs (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
    CREATE TABLE verdicts (id INTEGER PRIMARY KEY, run INTEGER NOT NULL REFERENCES runs, record TEXT NOT NULL);
    CREATE TABLE exchanges (
        id INTEGER PRIMARY KEY, key TEXT NOT NULL, reply_hash TEXT NOT NULL, record TEXT NOT NULL,
        UNIQUE (key, reply_hash)
    );
    CREATE TABLE decisions (id INTEGER PRIMARY KEY, candidate TEXT NOT NULL, decision TEXT NOT NULL);
    CREATE TABLE notes (id INTEGER PRIMARY KEY, run INTEGER NOT NULL REFERENCES runs, record TEXT NOT NULL);
    CREATE TABLE journal (record TEXT NOT NULL);
    CREATE TABLE profiles (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
"""
RUN_FORMAT = Format(b"ckad", 3, _SCHEMA)
_ELSEWHERE = "Name a new or empty folder with --out."
_AGAIN = "Restore the file, or run `ck-advisor advise` again with another --out; its compiles are cached."
RecordT = TypeVar("RecordT")


class RunFolder:
    """Each command adds a run; the earlier ones stay. `quoted` is its path, for a command to be typed."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path, self.quoted = path, shlex.quote(str(path))
        self._connection = connection
        self._lock = threading.Lock()
        self._run_id: int | None = None

    def save(self, run: Run) -> None:
        statement = "INSERT OR REPLACE INTO runs (id, record) VALUES (?, ?)"
        with self._writing():
            self._run_id = self._connection.execute(statement, (self._run_id, encoded(run))).lastrowid

    def add_run(self, run: Run, notes: Sequence[Note]) -> None:
        """In one step. It takes the place of the one that is open, which stays saved."""
        with self._writing(), self._connection:
            self._connection.execute("BEGIN")
            number = self._connection.execute("INSERT INTO runs (record) VALUES (?)", (encoded(run),)).lastrowid
            rows = [(number, encoded(note)) for note in notes]
            self._connection.executemany("INSERT INTO notes (run, record) VALUES (?, ?)", rows)
        self._run_id = number

    def add_profile(self, profile: Profile) -> None:
        self._write("INSERT INTO profiles (record) VALUES (?)", encoded(profile))

    def add_verdict(self, judged: Judged) -> None:
        self._write("INSERT INTO verdicts (run, record) VALUES (?, ?)", self._run_id, encoded(judged))

    def runs(self) -> list[Run]:
        return self._records(Run, "SELECT record FROM runs ORDER BY id")

    def resume(self) -> Run | None:
        """The run that `last_run` names. Notes are then added to it."""
        with self._reading():
            self._run_id, run = last_run_in(self._connection) or (None, None)
        return run

    def verdicts(self) -> list[Judged]:
        return self._records(Judged, "SELECT record FROM verdicts WHERE run = ? ORDER BY id", self._run_id)

    def notes(self) -> list[Note]:
        return self._records(Note, "SELECT record FROM notes WHERE run = ? ORDER BY id", self._run_id)  # type: ignore[arg-type]

    def add_note(self, note: Note) -> None:
        self._write("INSERT INTO notes (run, record) VALUES (?, ?)", self._run_id, encoded(note))

    def decisions(self) -> dict[str, Decision]:
        """By candidate, over all runs: a run that is repeated finds its decisions again."""
        with self._reading():
            rows = self._connection.execute("SELECT candidate, decision FROM decisions ORDER BY id")
            return msgspec.convert(dict(rows), dict[str, Decision])

    def decide(self, decisions: Mapping[str, Decision]) -> None:
        with self._writing(), self._connection:
            self._connection.execute("BEGIN")
            self._connection.executemany("INSERT INTO decisions (candidate, decision) VALUES (?, ?)", decisions.items())

    def journal(self) -> Journal | None:
        return next(iter(self._records(Journal, "SELECT record FROM journal")), None)

    def open_journal(self, journal: Journal) -> None:
        self._write("INSERT INTO journal (record) VALUES (?)", encoded(journal))

    def close_journal(self) -> None:
        self._write("DELETE FROM journal")

    def exchanges(self) -> list[Exchange]:
        return self._records(Exchange, "SELECT record FROM exchanges ORDER BY id")

    def exchange(self, model: str, prompt: str, sample: int) -> Exchange | None:
        question = "SELECT record FROM exchanges WHERE key = ? ORDER BY id LIMIT 1"
        return next(iter(self._records(Exchange, question, _hash(model, prompt, sample))), None)

    def exchange_with(self, reply: str) -> Exchange | None:
        question = "SELECT record FROM exchanges WHERE reply_hash = ? ORDER BY id DESC LIMIT 1"
        return next(iter(self._records(Exchange, question, _hash(reply))), None)

    def add_exchange(self, exchange: Exchange) -> None:
        key = _hash(exchange.model, exchange.prompt, exchange.sample)
        statement = "INSERT OR IGNORE INTO exchanges (key, reply_hash, record) VALUES (?, ?, ?)"
        self._write(statement, key, _hash(exchange.reply), encoded(exchange))

    def _write(self, statement: str, *values: object) -> None:
        with self._writing():
            self._connection.execute(statement, values)

    def _records(self, kind: type[RecordT], question: str, *values: object) -> list[RecordT]:
        with self._reading():
            rows = self._connection.execute(question, values).fetchall()
            return [decoded(record, kind) for (record,) in rows]

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except sqlite3.Error as error:
            fix = "Check the permissions and the free space there, and try again."
            raise InputError(f"Cannot save to {self.path / RUN_FILE}: {error}.", fix) from error

    @contextlib.contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except (sqlite3.Error, msgspec.DecodeError) as error:
            raise InputError(f"{self.path / RUN_FILE} is damaged: {error}.", _AGAIN) from error


def last_run_in(connection: sqlite3.Connection) -> tuple[int, Run] | None:
    """The last that ended, since the folder's patches are its own; else the last. With its id."""
    last = None
    for number, record in connection.execute("SELECT id, CAST(record AS BLOB) FROM runs ORDER BY id DESC"):
        run = decoded(record, Run)
        if run.seconds:
            return number, run
        last = last or (number, run)
    return last


def _hash(*values: object) -> str:
    return hashlib.sha256(msgspec.json.encode(values)).hexdigest()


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
            RUN_FORMAT.is_started(connection, path / RUN_FILE, _ELSEWHERE)  # before a lock is left in a foreign folder
            cleanup.enter_context(filelock.FileLock(path / ".lock", timeout=0))
            RUN_FORMAT.start(connection, path / RUN_FILE, _ELSEWHERE)
            (path / ".gitignore").write_text("*\n")
        except filelock.Timeout as error:
            fix = "Wait for it or quit it; a new run can use another --out."
            raise InputError(f"Another ck-advisor is writing to {path}.", fix) from error
        except (OSError, sqlite3.Error) as error:
            fix = f"Check the permissions and the free space there. Or: {_ELSEWHERE}"
            raise InputError(f"Cannot save a run in {path}: {getattr(error, 'strerror', error)}.", fix) from error
        yield RunFolder(path, connection)
