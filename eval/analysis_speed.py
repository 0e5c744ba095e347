"""How fast is `analyze` beside ClangBuildAnalyzer, and how do its time and memory grow?

    python eval/analysis_speed.py TRACES --peer PATH/ClangBuildAnalyzer [--large ONE_TRACE.json]

TRACES is a folder of real traces, 150 MB or more. It is only read. The programs run in turn, in a new order each
round, on the same cores and with the traces in the page cache. The exit status is 1 if a goal is missed.
"""

import contextlib
import os
import random
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import click
import psutil
from installed import compile_package

COPIES = 10
LEAST_BYTES, MANY_TRACES = 150e6, 1000
MOST_MEMORY = 1e9


@dataclass(frozen=True)
class Usage:
    seconds: float
    memory: int

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(self.seconds + other.seconds, max(self.memory, other.memory))


def measure(command: Sequence[object], cache: Path) -> Usage:
    """Memory is the peak of the resident sizes of all its processes together, so shared pages count more than once."""
    peak, ended = 0, threading.Event()

    def watch(process: psutil.Process) -> None:
        nonlocal peak
        family, ticks = [process], 0
        while not ended.wait(0.05):
            with contextlib.suppress(psutil.Error):
                # Looking for children reads all of /proc, which would take time from a program that uses every core.
                if (ticks := ticks + 1) % 10 == 0:
                    family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))

    with tempfile.TemporaryFile() as printed:
        started = time.perf_counter()
        environment = os.environ | {"XDG_CACHE_HOME": str(cache)}
        process = psutil.Popen(list(map(str, command)), stdout=printed, stderr=printed, env=environment)
        threading.Thread(target=watch, args=(process,), daemon=True).start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        ended.set()
        if status:
            printed.seek(0)
            raise click.ClickException(f"{command[0]} failed:\n{printed.read().decode(errors='replace')[-2000:]}")
    return Usage(seconds, max(peak, usage.ru_maxrss * 1024))


def analyze(path: Path, cache: Path) -> Usage:
    return measure([sys.executable, "-m", "ck_advisor", "analyze", path], cache)


def first_look(path: Path, cache: Path) -> Usage:
    shutil.rmtree(cache, ignore_errors=True)
    return analyze(path, cache)


def copy_traces(traces: Sequence[Path], folder: Path, number: int) -> None:
    """Each copy but the first respells `int`, so that it brings new instantiations as another source would."""
    top = os.path.commonpath([trace.parent for trace in traces])
    for trace in traces:
        destination = folder / trace.relative_to(top)
        destination.parent.mkdir(parents=True, exist_ok=True)
        with trace.open("rb") as original, destination.open("wb") as copy:
            while block := original.read(1 << 24):
                copy.write(block.replace(b"int", b"in%d" % number) if number else block)
    os.sync()


def judge(title: str, values: Sequence[float], goal: float | None, spell: Callable[[float], str]) -> bool:
    median = statistics.median(values)
    spread = f" ({spell(min(values))} to {spell(max(values))})" if len(values) > 1 else ""
    verdict = "" if goal is None else f"; goal {spell(goal)}: {'met' if median <= goal else 'MISSED'}"
    click.echo(f"{title}: {spell(median)}{spread}{verdict}")
    return goal is None or median <= goal


def ratio(value: float) -> str:
    return f"×{value:.2f}"


def megabytes(value: float) -> str:
    return f"{value / 1e6:,.0f} MB"


def side_by_side(folder: Path, peer: Path, scratch: Path, rounds: int) -> list[bool]:
    cache, capture = scratch / "cache", scratch / "capture.bin"
    largest = max(folder.rglob("*.json"), key=lambda path: path.stat().st_size)
    runs: dict[str, list[Usage]] = {name: [] for name in ("peer", "first", "second", "changed")}

    def theirs() -> None:
        runs["peer"].append(
            measure([peer, "--all", folder, capture], cache) + measure([peer, "--analyze", capture], cache)
        )
        capture.unlink()

    def ours() -> None:
        runs["first"].append(first_look(folder, cache))
        runs["second"].append(analyze(folder, cache))
        largest.touch()
        runs["changed"].append(analyze(folder, cache))

    shuffler = random.Random(0)
    for _ in range(rounds):
        for turn in shuffler.sample([theirs, ours], 2):
            turn()

    def over(top: str, bottom: str) -> list[float]:
        return [a.seconds / b.seconds for a, b in zip(runs[top], runs[bottom], strict=True)]

    for name, title in (("peer", "ClangBuildAnalyzer"), ("first", "First look")):
        judge(f"{title}, time", [each.seconds for each in runs[name]], None, "{:.2f} s".format)
        judge(f"{title}, memory", [each.memory for each in runs[name]], None, megabytes)
    goal = 1 if len(list(folder.rglob("*.json"))) >= MANY_TRACES else 0.7
    memory = [ours.memory / theirs.memory for ours, theirs in zip(runs["first"], runs["peer"], strict=True)]
    return [
        judge("First look over ClangBuildAnalyzer", over("first", "peer"), goal, ratio),
        judge("Its memory over ClangBuildAnalyzer's", memory, 0.5, ratio),
        judge("Second look over ClangBuildAnalyzer", over("second", "peer"), None, ratio),
        judge("The same after the largest trace changed", over("changed", "peer"), None, ratio),
    ]


def growth(traces: Sequence[Path], scratch: Path) -> list[bool]:
    for number in range(1, COPIES):
        copy_traces(traces, scratch / "copies" / str(number), number)
    once, cache = scratch / "copies" / "0", scratch / "cache"
    before, many, after = (first_look(path, cache) for path in (once, once.parent, once))
    return [
        judge(f"{COPIES} times the traces, time", [2 * many.seconds / (before + after).seconds], COPIES, ratio),
        judge(f"{COPIES} times the traces, memory", [many.memory], MOST_MEMORY, megabytes),
    ]


@click.command(help=__doc__)
@click.argument("folder", metavar="TRACES", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--peer", required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--large", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="One trace of 600 MB.")
@click.option("--rounds", default=5, show_default=True, type=click.IntRange(min=1))
@click.option("--no-growth", is_flag=True, help="Leave out the run on ten copies, which needs room in TMPDIR.")
def main(folder: Path, peer: Path, large: Path | None, rounds: int, no_growth: bool) -> None:
    traces = sorted(folder.absolute().rglob("*.json"))
    size = sum(trace.stat().st_size for trace in traces)
    if not traces:
        raise click.UsageError(f"{folder} holds no trace. Make some with `ck-advisor profile`.")
    compile_package("click", "msgspec", "xxhash", "zstandard")
    too_few = " (too little for the goals to apply)" if size < LEAST_BYTES else ""
    click.echo(f"{len(traces)} traces, {megabytes(size)}{too_few}, on {len(os.sched_getaffinity(0))} cores")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        copy_traces(traces, scratch / "copies" / "0", 0)
        met = side_by_side(scratch / "copies" / "0", peer.absolute(), scratch, rounds)
        if large:
            usage, size = first_look(large, scratch / "cache"), large.stat().st_size
            title = f"One trace of {megabytes(size)}, read in {usage.seconds:.1f} s; memory over its size"
            met.append(judge(title, [usage.memory / size], 3, ratio))
        met += [] if no_growth else growth(traces, scratch)
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
