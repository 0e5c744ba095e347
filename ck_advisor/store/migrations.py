"""SQLite files under numbered migrations."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ck_advisor.errors import InputError


@dataclass(frozen=True)
class Format:
    """Migration N leads from version N to N + 1. One that is released is never edited."""

    mark: bytes
    migrations: Sequence[str]

    def version_of(self, connection: sqlite3.Connection, file: Path, fix: str) -> int:
        owner, version, tables = (
            int(connection.execute(question).fetchone()[0])
            for question in ("PRAGMA application_id", "PRAGMA user_version", "SELECT count(*) FROM sqlite_master")
        )
        if owner != int.from_bytes(self.mark) and tables:
            raise InputError(f"{file} is another program's database.", fix)
        if version > len(self.migrations):
            raise InputError(f"{file} was written by a newer ck-advisor.", f"Upgrade ck-advisor. Or: {fix}")
        return version

    def migrate(self, connection: sqlite3.Connection, file: Path, fix: str) -> None:
        for number in range(self.version_of(connection, file, fix), len(self.migrations)):
            marks = f"PRAGMA application_id = {int.from_bytes(self.mark)}; PRAGMA user_version = {number + 1};"
            try:
                connection.executescript(f"BEGIN IMMEDIATE; {self.migrations[number]} {marks} COMMIT;")
            except sqlite3.OperationalError:
                connection.rollback()
                if self.version_of(connection, file, fix) <= number:  # or else another command was first
                    raise
