"""The errors that end a command with a message and no traceback."""

from pathlib import Path


class InputError(Exception):
    """Bad input. The command prints the cause and the fix, and exits with status 2."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(cause, fix)
        self.cause = cause
        self.fix = fix

    def __str__(self) -> str:
        return f"{self.cause}\n{self.fix}"


def require_at_most(path: Path, most_bytes: int, what: str, fix: str) -> None:
    """Before any of it is read."""
    if (size := path.stat().st_size) > most_bytes:
        raise InputError(f"The {what} {path} has {size / 1e6:,.1f} MB, and the limit is {most_bytes / 1e6:,g} MB.", fix)


class Stopped(Exception):
    """A job was ended from outside: the budget is spent, or the user interrupted."""
