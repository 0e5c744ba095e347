"""What the benchmarks that start the command share."""

import compileall
from importlib import import_module


def compile_package(*libraries: str) -> None:
    """As pip does on install. `make` leaves that out, so they may be compiled anew at every start."""
    for name in ("ck_advisor", *libraries):
        compileall.compile_dir(import_module(name).__path__[0], quiet=1)
