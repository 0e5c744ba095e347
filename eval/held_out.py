"""How much faster does a stack make sources that its run never saw?

    python eval/held_out.py -p BUILD --seed 1 --among 'library/*' --out DIR

It draws sources at random, and runs the bare `advise` on a database without them. Each is then compiled whole, before
and after the offered patches, and their CPU times are summed. One that does not finish untouched within the limit is
named, and the next of the draw takes its place. Other options, such as --budget, go to `advise`.

The same command goes on where it was: the run and each source's result are kept in DIR.
"""

import fnmatch
import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import click
import msgspec

from ck_advisor.compiler.assembly import Comparison, Listing
from ck_advisor.compiler.build import Build
from ck_advisor.compiler.code_flags import for_comparison
from ck_advisor.compiler.database import Entry
from ck_advisor.compiler.executor import Executor, results, waiters
from ck_advisor.compiler.jobs import Assemble
from ck_advisor.compiler.local import LocalExecutor
from ck_advisor.compiler.process import Limits
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.patch_reader import patch_change, read_patch
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import InputError
from ck_advisor.settings import BuildSettings, parse_duration
from ck_advisor.verify.code_job import SameCode
from ck_advisor.verify.line_numbers import with_old_line_numbers

PATH = click.Path(path_type=Path)


class PassResult(msgspec.Struct):
    side: str
    before: float
    after: float
    difference: str
    is_alike: bool = False


Results = dict[str, list[PassResult] | str]
"""By source. A text says why the untouched source gives no result."""


def drawn(build: Build, among: str, seed: int, count: int) -> list[Entry]:
    entries = {build.name_of(each): each for each in build.database.entries if each.exists}
    names = sorted(name for name in entries if fnmatch.fnmatch(name, among))
    if len(names) < count:
        raise click.ClickException(f"Only {len(names)} sources match {among}, and the draw takes {count}.")
    return [entries[name] for name in random.Random(seed).sample(names, count)]


def advise(build: Build, held: Sequence[Entry], out: Path, options: Sequence[str]) -> None:
    sources = {entry.source for entry in held}
    with tempfile.TemporaryDirectory() as folder:
        entries = [entry for entry in build.database.entries if entry.source not in sources]
        Path(folder, "compile_commands.json").write_bytes(msgspec.json.encode(entries))
        arguments = ["-p", folder, "--root", build.snapshot.root, "--out", str(out), *options]
        if subprocess.run([sys.executable, "-P", "-m", "ck_advisor", "advise", *arguments], check=False).returncode:
            raise click.ClickException("advise failed, so there is nothing to measure.")


def patched(tree: Snapshot, run: Path) -> Snapshot:
    top = tree
    for suggestion in json.loads((run / "summary.json").read_text())["suggestions"]:
        top = top.apply(patch_change(read_patch(run / suggestion["patch"]), top))
    if top == tree:
        raise click.ClickException("The run offered no patch.")
    return with_old_line_numbers(top, tree.change_to(top))


def measured(pass_: Pass) -> Pass:
    """One compile gives both the time and the code, so it keeps the build's warnings, which take time too."""
    options = [each for each in for_comparison(pass_).options if each != ("-w",)]
    return pass_.with_options([*options, ("-Wno-builtin-macro-redefined",), ("-Wno-unused-macros",)])


def measure(unit: Unit, tree: Snapshot, top: Snapshot, executor: Executor, limit: float) -> list[PassResult] | str:
    """The device pass comes first, since it is the one that may never end."""
    found: list[PassResult] = []
    for pass_ in map(measured, reversed(unit.search_passes)):
        [old] = results([executor.submit(Assemble(pass_, tree), Limits(limit - sum(each.before for each in found)))])
        if not old.outcome.ok:
            return old.outcome.ended or trim_diagnostics(old.outcome.diagnostics, 1)
        [new] = results([executor.submit(Assemble(pass_, top), Limits(2 * limit))])
        failure = "" if new.outcome.ok else new.outcome.ended or trim_diagnostics(new.outcome.diagnostics, 1)
        difference = failure or Comparison(Listing(old.text), Listing(new.text)).difference() or ""
        # Host code that is not identical may still meet a lesser level of the gate.
        is_alike = False
        if difference and not failure and pass_.side != "device":
            is_alike = results([executor.submit(SameCode(pass_, tree, top), Limits(2 * limit))])[0].outcome.ok
        found.append(PassResult(pass_.side, old.outcome.cpu_seconds, new.outcome.cpu_seconds, difference, is_alike))
    return found


def line(name: str, passes: Sequence[PassResult]) -> str:
    def times(own: Sequence[PassResult]) -> str:
        before, after = sum(each.before for each in own), sum(each.after for each in own)
        return f"{before:,.0f} s → {after:,.0f} s, ×{after / before:.2f}"

    sides = dict.fromkeys(each.side for each in passes if each.side)
    apart = "".join(f"; {side} {times([each for each in passes if each.side == side])}" for side in sides)
    code = "the same at a lesser level" if any(each.difference for each in passes) else "identical"
    code = next((f"differs: {each.difference}" for each in passes if each.difference and not each.is_alike), code)
    return f"{name}: {times(passes)}{apart}; machine code {code}"


def measure_all(build: Build, held: Sequence[Entry], count: int, out: Path, limit: float) -> list[PassResult]:
    file, tree, top = out / "held-out.json", build.snapshot, patched(build.snapshot, out / "run")
    known = msgspec.json.decode(file.read_bytes(), type=Results) if file.exists() else {}
    waiting = build.units(held)

    def one_that_finishes(_: int) -> list[PassResult]:
        while unit := next(units, None):
            if unit.name not in known:
                known[unit.name] = measure(unit, tree, top, executor, limit)
                file.write_bytes(msgspec.json.encode(known))
            if not isinstance(result := known[unit.name], str):
                click.echo(line(unit.name, result))
                return result
            click.echo(f"{unit.name}: counted apart, since untouched {result}")
        raise click.ClickException("Too few of the drawn sources finish. Raise --spare or --limit.")

    units = iter(list(waiting))
    with (
        tempfile.TemporaryDirectory() as cache,  # a time from the cache would be another run's
        LocalExecutor(build.settings.jobs, Path(cache)) as executor,
        waiters(executor, 0) as threads,
    ):
        return [each for passes in threads.map(one_that_finishes, range(count)) for each in passes]


@click.command(help=__doc__, context_settings={"ignore_unknown_options": True})
@click.option("-p", "database", type=PATH, required=True)
@click.option("--root", type=PATH)
@click.option("--seed", type=int, required=True)
@click.option("--among", default="*", show_default=True, help="A glob for the paths, from the root, to draw from.")
@click.option("--count", type=click.IntRange(1), default=6, show_default=True)
@click.option("--spare", type=click.IntRange(0), default=4, show_default=True, help="More to hold out, as substitutes.")
@click.option("--limit", default="15m", show_default=True, help="For one untouched source.")
@click.option("--out", type=PATH, required=True)
@click.argument("options", nargs=-1, type=click.UNPROCESSED)
def main(
    database: Path,
    root: Path | None,
    seed: int,
    among: str,
    count: int,
    spare: int,
    limit: str,
    out: Path,
    options: tuple[str, ...],
) -> None:
    try:
        build = Build(BuildSettings(database, root=root))
        held = drawn(build, among, seed, count + spare)
        if not (out / "run" / "summary.json").exists():
            advise(build, held, out / "run", options)
        passes = measure_all(build, held, count, out, parse_duration(limit, "--limit"))
    except InputError as error:
        raise click.ClickException(str(error)) from error
    click.echo(line(f"The sum of {count}", passes))
    sys.exit(int(any(each.difference and not each.is_alike for each in passes)))


if __name__ == "__main__":
    main()
