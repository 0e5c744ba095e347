"""SQLite files that carry their owner's mark and the number of their format."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path

from ck_advisor.errors import InputError


@dataclass(frozen=True)
class Format:
    """A schema that is released is never edited: a new one takes the next `version`, and a migration."""

    mark: bytes
    version: int
    schema: str

    def is_started(self, connection: sqlite3.Connection, file: Path, fix: str) -> bool:
        """False for an empty file. Raises InputError for one of another format."""
        owner, version, tables = (
            int(connection.execute(question).fetchone()[0])
            for question in ("PRAGMA application_id", "PRAGMA user_version", "SELECT count(*) FROM sqlite_master")
        )
        if owner != int.from_bytes(self.mark) and tables:
            raise InputError(f"{file} is another program's database.", fix)
        if version > self.version:
            raise InputError(f"{file} was written by a newer ck-advisor.", f"Upgrade ck-advisor. Or: {fix}")
        if 0 < version < self.version:
            raise InputError(f"{file} has format {version}, which no release of ck-advisor wrote.", fix)
        return version == self.version

    def start(self, connection: sqlite3.Connection, file: Path, fix: str) -> None:
        if self.is_started(connection, file, fix):
            return
        marks = f"PRAGMA application_id = {int.from_bytes(self.mark)}; PRAGMA user_version = {self.version};"
        try:
            connection.executescript(f"BEGIN IMMEDIATE; {self.schema} {marks} COMMIT;")
        except sqlite3.OperationalError:
            connection.rollback()
            if not self.is_started(connection, file, fix):  # or else another command was first
                raise
