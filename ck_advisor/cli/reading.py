"""What the commands that read traces share."""

import contextlib
import gc
import sys
import time
from collections.abc import Callable, Iterator

import click

from ck_advisor.figures import size

_SECONDS_BETWEEN_LINES = 5.0
_SECONDS_BETWEEN_REDRAWS = 0.1


@contextlib.contextmanager
def reading_progress() -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal, and a line now and then elsewhere."""
    is_terminal = sys.stderr.isatty()
    pause = _SECONDS_BETWEEN_REDRAWS if is_terminal else _SECONDS_BETWEEN_LINES
    started, shown = time.monotonic(), -pause

    def clear() -> None:
        if is_terminal and shown >= 0:
            click.echo("\r\x1b[K", err=True, nl=False, color=True)

    def show(done: int, whole: int) -> None:
        nonlocal shown
        seconds = time.monotonic() - started
        if whole and seconds - shown >= pause:
            clear()
            shown = seconds
            left = f", about {seconds * (whole - done) / done:,.0f} s left" if 0 < done < whole else ""
            bar = f" [{'#' * (20 * done // whole):<20}]" if is_terminal else ""
            amount = f"{size(done)} of {size(whole)}" if done else size(whole)
            click.echo(f"Reading traces{bar}: {amount}{left}", err=True, nl=not is_terminal)

    # Reading makes many objects and no cycles.
    gc.disable()
    try:
        yield show
    finally:
        gc.enable()
        clear()
