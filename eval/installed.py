"""What the benchmarks that start the command share."""

import compileall

import ck_advisor


def compile_package() -> None:
    """As pip does on install. A checkout may be compiled anew at every start."""
    compileall.compile_dir(ck_advisor.__path__[0], quiet=1)
