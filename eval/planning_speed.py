"""Times loading and planning made-up compile databases."""

import json
import random
import tempfile
import time
from pathlib import Path

import click

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.toolchain import tracing_clang
from ck_advisor.settings import BuildSettings
from ck_advisor.verify.baseline import choose_units

_HEADERS, _SOURCES_PER_TARGET = 1500, 35
_FLAGS = " ".join([*(f"-DOPTION_{n}=1" for n in range(15)), *(f"-Wno-check-{n}" for n in range(45)), "-O3 -std=c++17"])


def make_project(root: Path, count: int) -> None:
    """Each header includes four below it, and each source five. Every target has flags of its own."""
    chance, build, compiler = random.Random(0), root / "build", tracing_clang().command[0]
    for folder in (build, root / "include"):
        folder.mkdir()

    def includes(below: int, most: int) -> str:
        return "".join(f'#include "h{n}.hpp"\n' for n in chance.sample(range(below), min(below, most)))

    for number in range(_HEADERS):
        (root / f"include/h{number}.hpp").write_text("#pragma once\n" + includes(number, 4) + "// text\n" * 300)
    entries, log = [], ["# ninja log v5\n"]
    for number in range(count):
        target = f"t{number // _SOURCES_PER_TARGET}"
        source, output = root / f"src/{target}/s{number}.cpp", f"CMakeFiles/{target}.dir/s{number}.cpp.o"
        source.parent.mkdir(parents=True, exist_ok=True)
        source.write_text(includes(_HEADERS, 5))
        command = f"{compiler} -D{target}_EXPORTS -I{root}/include {_FLAGS} -o {output} -c {source}"
        entries.append({"directory": str(build), "command": command, "file": str(source), "output": output})
        log.append(f"0\t{chance.randrange(1000, 300_000)}\t0\t{output}\t0\n")
    (build / "compile_commands.json").write_text(json.dumps(entries, indent=2))
    (build / ".ninja_log").write_text("".join(log))


@click.command()
@click.argument("counts", nargs=-1, type=int)
def main(counts: tuple[int, ...]) -> None:
    """For each of COUNTS entries: load the database, weigh the sources, and choose eight."""
    for count in counts or (7000, 70_000):
        with tempfile.TemporaryDirectory(prefix="ck-advisor-") as name:
            root = Path(name)
            make_project(root, count)
            file = root / "build/compile_commands.json"
            started = time.perf_counter()
            json.loads(file.read_bytes())
            parsed = time.perf_counter()
            build = Build(BuildSettings(file))
            loaded = time.perf_counter()
            units = choose_units(build, lambda _: None)
            planned = time.perf_counter()
            reached = len(build.including(["include/h700.hpp"]))
            click.echo(
                f"{count:,} entries, {file.stat().st_size / 1e6:.0f} MB: loaded in {loaded - parsed:.2f} s and "
                f"{len(units)} chosen by {planned - parsed:.2f} s, ×{(planned - parsed) / (parsed - started):.0f} of "
                f"parsing its JSON; a header's {reached:,} includers take {time.perf_counter() - planned:.2f} s more"
            )


if __name__ == "__main__":
    main()
