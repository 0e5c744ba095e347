"""How often does the time gate see a gain that is not there, and miss one that is, while the other core is busy?

    python eval/time_gate.py [--compiler clang++]

The source spends its time in instantiation, 100 equal parts of it. The planted gain removes as many parts as
make 15% of the whole compile, found from a compile with none and one with all.
"""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.local import LocalExecutor
from ck_advisor.compiler.toolchain import bundled_program
from ck_advisor.settings import BuildSettings
from ck_advisor.verify.timing import judge_time, rounds_for, time_change
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Kind, Timing

PARTS = 100
GAIN = 0.15
# Memory traffic in bursts, which disturbs a neighbour more than a steady loop does.
NEIGHBOUR = "import random\nwhile True: sorted(random.random() for _ in range(random.choice((10, 2_000_000))))"


def source(parts: int) -> bytes:
    chain = "template <int Tag, int N> struct chain : chain<Tag, N - 1> {};\n"
    chain += "template <int Tag> struct chain<Tag, 0> {};\n"
    return (chain + "".join(f"static_assert(sizeof(chain<{tag}, 70>) == 1);\n" for tag in range(parts))).encode()


@click.command(help=__doc__)
@click.option("--compiler", help="[default: the bundled clang]")
def main(compiler: str | None) -> None:
    with tempfile.TemporaryDirectory() as folder, LocalExecutor(1, Path(folder, "cache")) as executor:
        root = Path(folder)
        (root / "work.cpp").write_bytes(source(PARTS))
        command = [*([compiler] if compiler else bundled_program()), "-std=c++17", "-c", "work.cpp"]
        entry = {"directory": folder, "file": "work.cpp", "arguments": command}
        (root / "compile_commands.json").write_text(json.dumps([entry]))
        build = Build(BuildSettings(root, root=root))
        [unit] = build.units(build.database.entries)

        def measure(parts: int, rounds: int) -> Timing:
            # The comment makes it a change, so that both sides go through an overlay as a real trial's do.
            after = build.snapshot.overlaid({"work.cpp": source(parts) + b"// after\n"})
            timing = time_change(Bench(executor), Trial(build.snapshot, after, unit.passes), rounds)
            if timing is None:
                raise click.ClickException("The source does not compile.")
            return timing

        empty = measure(0, 10)
        removed = round(PARTS * GAIN / (1 - empty.ratio))
        rounds = rounds_for(empty.seconds_before)
        click.echo(f"{unit.passes[0].compiler.name}, {empty.seconds_before:.2f} s a compile, {rounds} rounds a trial")
        neighbour = subprocess.Popen([sys.executable, "-c", NEIGHBOUR])
        try:
            same = [measure(PARTS, rounds) for _ in range(40)]
            planted = [measure(PARTS - removed, rounds) for _ in range(20)]
        finally:
            neighbour.kill()
            neighbour.wait()
    found = []
    for title, trials in (("against itself", same), (f"with {removed} of {PARTS} parts removed", planted)):
        ratios = [each.ratio for each in trials]
        found.append(sum(judge_time(each) == Kind.FASTER for each in trials))
        spread = f"median ×{statistics.median(ratios):.3f}, from {min(ratios):.3f} to {max(ratios):.3f}"
        click.echo(f"{title}: {found[-1]} of {len(trials)} faster ({spread})")
    sys.exit(0 if found[0] <= 2 and found[1] >= 16 else 1)


if __name__ == "__main__":
    main()
