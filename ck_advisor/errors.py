"""The errors that end a command with a message and no traceback."""


class InputError(Exception):
    """Bad input. The command prints the cause and the fix, and exits with status 2."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(cause, fix)
        self.cause = cause
        self.fix = fix

    def __str__(self) -> str:
        return f"{self.cause}\n{self.fix}"


class Stopped(Exception):
    """A job was ended from outside: the budget is spent, or the user interrupted."""
