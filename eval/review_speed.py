"""How fast does the review open a large run, and answer a key?

    python eval/review_speed.py

It makes up a run of 500 candidates and 20,000 families, and starts the real command on a pseudo-terminal. A time runs
from the start, or from the key, to the end of the output that follows. The exit status is 1 if a goal is missed.
"""

import fcntl
import os
import pty
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

import click
from installed import compile_package

from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.store.records import Run
from ck_advisor.store.run_folder import open_run_folder
from ck_advisor.traces.costs import Share
from ck_advisor.traces.ranking import Hotspot
from ck_advisor.verify.candidate import Candidate, Judged, Message, Origin, Target
from ck_advisor.verify.needs import linked
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Kind, Timing, Verdict, Work

CANDIDATES, REFUSED, FAMILIES, HEADERS, LINES = 500, 100, 20_000, 50, 600
OPENS_WITHIN, ANSWERS_WITHIN = 2.0, 0.1
KEYS = "jjjjajrjalhA uuGg/fold\r2jjjjGgsSs/ly_1\rl3jjj1"
_QUIET = 0.25


def make_run(folder: Path) -> None:
    tree = top = Snapshot(str(folder))
    for header in range(HEADERS):
        lines = (f"template <class T> struct line_{line}_ : base<T, {line}> {{}};\n" for line in range(LINES))
        (folder / f"h{header}.hpp").write_text("".join(lines))
    judged = []
    for number in range(CANDIDATES):
        name, path = f"lib::family_{number}", f"h{number % HEADERS}.hpp"
        content = top.read(path) or b""
        for line in range(first := number // HEADERS * 50, first + 30):
            content = content.replace(b"line_%d_ : base" % line, b"line_%d_ : flat" % line)
        change = top.change_to(top.overlaid({path: content}))
        kind = Kind.CHANGED if number < REFUSED else Kind.LIGHTER
        verdict = Verdict(kind, "a reason " * 20, work=(Work("a.cpp", 10**6, 10**6 - number, 10**8, 10**8),))
        about = Target(name), Origin("rule", "class-fold"), Message(f"Fold {name}", "why " * 40)
        judged.append(Judged(Candidate(change, *about), verdict))
        top = top.apply(change) if kind.is_gain else top
    hotspots = []
    for number in range(FAMILIES):
        name, place = f"lib::family_{number}", str(folder / f"h{number % HEADERS}.hpp")
        shares = tuple(Share(f"{name}<{'lib::Sequence<1, 2, 3>, ' * 8}{at}>", 900 - at) for at in range(5))
        payers = tuple(Share(f"source_{at}.cpp", 900 - at) for at in range(8))
        hotspots.append(
            Hotspot(name, "class", number * 7919 % 5000, FAMILIES - number, 10**5, place, 9, "", shares, payers)
        )
    run = Run(str(folder), "", "", 1.0, hotspots=hotspots, refused=judged[:REFUSED])
    run.suggestions = linked(Stack.on(tree, judged[REFUSED:]).suggestions)
    run.stack = Verdict(Kind.FASTER, "", time=Timing(0.5, 0.4, 0.6, 6, 100.0, 50.0, ()))
    with open_run_folder(folder / "run") as opened:
        opened.save(run)


def drawn(terminal: int, since: float, wanted: bytes = b"") -> float:
    """Seconds until the last output, once that holds `wanted` and none follows for a while."""
    output, last = b"", since
    while select.select([terminal], [], [], _QUIET if output and wanted in output else 30)[0]:
        output, last = output + os.read(terminal, 1 << 16), time.perf_counter()
    if not output or wanted not in output:
        raise click.ClickException(f"The review did not answer. It wrote: {output[-500:]!r}")
    return last - since


def session(run: Path, columns: int, rows: int) -> tuple[float, list[float]]:
    terminal, its_side = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
    command = [sys.executable, "-m", "ck_advisor", "review", str(run)]
    environment = {**os.environ, "TERM": "xterm-256color", "COLUMNS": str(columns), "LINES": str(rows)}
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=its_side, stdout=its_side, stderr=its_side, env=environment) as review:
        try:
            opening, answers = drawn(terminal, started, b"lib::family_499"), []
            for key in KEYS:
                pressed = time.perf_counter()
                os.write(terminal, key.encode())
                answers.append(drawn(terminal, pressed))
        finally:
            review.kill()
    return opening, answers


@click.command(help=__doc__)
def main() -> None:
    compile_package()
    is_met = True
    for columns, rows in ((80, 24), (160, 50)):
        with tempfile.TemporaryDirectory() as name:
            make_run(Path(name))
            opening, answers = session(Path(name, "run"), columns, rows)
        slowest = max(answers)
        keys = f"median {statistics.median(answers) * 1000:.0f} ms, slowest {slowest * 1000:.0f} ms"
        click.echo(
            f"{columns}×{rows}: opens in {opening:.2f} s; {len(KEYS)} keys: {keys} ({KEYS[answers.index(slowest)]!r})"
        )
        is_met &= opening <= OPENS_WITHIN and slowest <= ANSWERS_WITHIN
    sys.exit(0 if is_met else 1)


if __name__ == "__main__":
    main()
