"""Runs ck-advisor with the given arguments, and says whose its CPU time was."""

import contextlib
import resource
import sys
import time

from ck_advisor.cli.main import main as ck_advisor
from ck_advisor.machine import usable_cores


def main() -> None:
    """The children are the compiler, and libclang, which is its front end."""
    started = time.monotonic()
    with contextlib.suppress(SystemExit):
        ck_advisor(sys.argv[1:])
    own, children = (sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    wall = time.monotonic() - started
    print(
        f"{own + children:,.0f} s of CPU time in {wall:,.0f} s: {children / (own + children):.1%} in the compiler, "
        f"and {(own + children) / wall:.2f} of {usable_cores()} cores busy"
    )


if __name__ == "__main__":
    main()
