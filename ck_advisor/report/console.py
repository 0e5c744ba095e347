"""A console for plain text. Rich's markup would eat `[N]` and `[[nodiscard]]`."""

import os

from rich.console import Console
from rich.text import Text


def make_console(stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not console.is_terminal and "COLUMNS" not in os.environ:
        console.width = 120
    return console


def plain(text: str, style: str = "") -> Text:
    """Without terminal escapes, which a name or a diagnostic may carry."""
    return Text("".join(char if char.isprintable() or char == "\n" else " " for char in text), style)
