"""How much faster does a stack make sources that its run never saw?

    python eval/held_out.py -p BUILD --give a.cpp --give b.cpp --hold-out c.cpp --hold-out d.cpp --out DIR

`advise` runs on the given sources, with a database from which the held-out ones are removed. Each of those is then
compiled whole, before and after the offered patches: once to compare the machine code, and in timed pairs.
Other options, such as --budget, go to `advise`. With --reuse, the run that is already in DIR is measured.
"""

import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import click
import msgspec

from ck_advisor.cache_folder import cache_folder
from ck_advisor.compiler.build import Build
from ck_advisor.compiler.local import LocalExecutor
from ck_advisor.edits.patch_reader import patch_change, read_patch
from ck_advisor.errors import InputError
from ck_advisor.settings import BuildSettings
from ck_advisor.verify.same_code import compare_code
from ck_advisor.verify.timing import FEWEST_ROUNDS, describe, time_change
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Refusal

PATH = click.Path(path_type=Path)


def advise(build: Build, given: Sequence[Path], out: Path, options: Sequence[str]) -> None:
    held = {entry.source for entry in build.named}
    with tempfile.TemporaryDirectory() as folder:
        entries = [entry for entry in build.database.entries if entry.source not in held]
        Path(folder, "compile_commands.json").write_bytes(msgspec.json.encode(entries))
        arguments = ["-p", folder, "--root", build.snapshot.root, "--out", str(out), *options, *map(str, given)]
        if subprocess.run([sys.executable, "-P", "-m", "ck_advisor", "advise", *arguments], check=False).returncode:
            raise click.ClickException("advise failed, so there is nothing to measure.")


def measure(build: Build, out: Path, rounds: int) -> bool:
    """Whether every source kept its machine code."""
    top = build.snapshot
    for suggestion in json.loads((out / "summary.json").read_text())["suggestions"]:
        top = top.apply(patch_change(read_patch(out / suggestion["patch"]), top))
    if top == build.snapshot:
        raise click.ClickException("The run offered no patch.")
    ratios = []
    with LocalExecutor(build.settings.jobs, cache_folder()) as executor:
        for unit in build.units(build.named):
            bench, trial = Bench(executor), Trial(build.snapshot, top, unit.search_passes)
            try:
                code, _ = compare_code(bench, trial)
                timing = time_change(bench, trial, rounds)
            except Refusal as refusal:
                click.echo(f"{unit.name}: {refusal.kind}: {refusal.reason}")
                continue
            if timing:
                ratios.append(timing.ratio)
                seconds = f"{timing.seconds_before:.1f} s → {timing.seconds_after:.1f} s"
                levels = ", ".join(sorted({each.level for each in code}))
                click.echo(f"{unit.name}: {describe(timing)}, {seconds}; machine code {levels}")
    if ratios:
        click.echo(f"geometric mean of {len(ratios)}: ×{statistics.geometric_mean(ratios):.3f}")
    return len(ratios) == len(build.named)


@click.command(help=__doc__, context_settings={"ignore_unknown_options": True})
@click.option("-p", "database", type=PATH, required=True)
@click.option("--root", type=PATH)
@click.option("--give", type=PATH, multiple=True)
@click.option("--hold-out", type=PATH, multiple=True, required=True)
@click.option("--out", type=PATH, required=True)
@click.option("--rounds", type=click.IntRange(FEWEST_ROUNDS), default=FEWEST_ROUNDS, show_default=True)
@click.option("--reuse", is_flag=True)
@click.argument("options", nargs=-1, type=click.UNPROCESSED)
def main(
    database: Path,
    root: Path | None,
    give: tuple[Path, ...],
    hold_out: tuple[Path, ...],
    out: Path,
    rounds: int,
    reuse: bool,
    options: tuple[str, ...],
) -> None:
    try:
        build = Build(BuildSettings(database, hold_out, root))
        if not reuse:
            advise(build, give, out, options)
        sys.exit(0 if measure(build, out, rounds) else 1)
    except InputError as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
