"""Does `verify` pass the right patches, and refuse the wrong ones, of a writer who has not seen it?

    python eval/blind_patches.py eval/patches/1 --compiler clang++-19

A case is a folder right-NAME or wrong-NAME. `verify` sees before.hpp as lib.hpp, main.cpp, the flags, and a patch that
leads to after.hpp. It never sees witness.cpp, which must pass before, and pass afterwards only in a right case. A case
whose witness or main.cpp says otherwise is named and left out. The programs are run: give only cases that you trust.
"""

import difflib
import json
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import click

from ck_advisor.machine import usable_cores

_OFFERED, _REFUSED = ("faster", "lighter"), ("changed", "broken")


@dataclass(frozen=True)
class Case:
    folder: Path
    compiler: str
    options: tuple[str, ...]

    @property
    def is_right(self) -> bool:
        return self.folder.name.startswith("right-")

    @property
    def command(self) -> list[str]:
        return [self.compiler, *(self.folder / "flags").read_text().split()]

    def passes(self, source: str, header: str) -> bool:
        with tempfile.TemporaryDirectory() as scratch:
            shutil.copy(self.folder / header, Path(scratch, "lib.hpp"))
            steps = [*self.command, "-I.", str(self.folder / source), "-o", "program"], ["timeout", "10", "./program"]
            return all(subprocess.run(each, cwd=scratch, capture_output=True).returncode == 0 for each in steps)

    def is_sound(self) -> bool:
        both = [("main.cpp", "before.hpp"), ("main.cpp", "after.hpp"), ("witness.cpp", "before.hpp")]
        return all(self.passes(*each) for each in both) and self.passes("witness.cpp", "after.hpp") == self.is_right

    def verdict(self) -> tuple[str, str]:
        old, new = ((self.folder / name).read_text().splitlines(True) for name in ("before.hpp", "after.hpp"))
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch)
            shutil.copy(self.folder / "main.cpp", root)
            (root / "lib.hpp").write_text("".join(old))
            (root / "change.patch").write_text("".join(difflib.unified_diff(old, new, "a/lib.hpp", "b/lib.hpp")))
            entry = {"directory": scratch, "file": "main.cpp", "arguments": [*self.command, "-c", "main.cpp"]}
            (root / "compile_commands.json").write_text(json.dumps([entry]))
            verify = [sys.executable, "-P", "-m", "ck_advisor", "verify", "change.patch", "-p", ".", "--json"]
            done = subprocess.run([*verify, *self.options], cwd=root, capture_output=True, text=True)
        said = json.loads(done.stdout) if done.stdout else {"verdict": "error", "reason": done.stderr[-500:]}
        return said["verdict"], said["reason"]


def judged(case: Case) -> str | None:
    if not case.is_sound():
        click.echo(f"{case.folder.name}: left out, since its programs do not show what its name says")
        return None
    verdict, reason = case.verdict()
    mark = " " if verdict in (_OFFERED if case.is_right else _REFUSED) else "!"
    click.echo(f"{mark} {case.folder.name}: {verdict}: {reason}")
    return verdict


@click.command(help=__doc__)
@click.argument("folders", nargs=-1, required=True, type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--compiler", default="clang++", show_default=True)
@click.option("--max-pack", help="As for verify. The limit on a fold can refuse a patch before its slip shows.")
def main(folders: tuple[Path, ...], compiler: str, max_pack: str | None) -> None:
    options = ("--max-pack", max_pack) if max_pack else ()
    cases = [Case(each.parent, compiler, options) for top in folders for each in sorted(top.rglob("witness.cpp"))]
    with ThreadPoolExecutor(usable_cores()) as threads:
        verdicts = [(case, each) for case, each in zip(cases, threads.map(judged, cases), strict=True) if each]
    right = [verdict in _OFFERED for case, verdict in verdicts if case.is_right]
    wrong = [verdict not in _REFUSED for case, verdict in verdicts if not case.is_right]
    click.echo(f"Passed {sum(right)} of {len(right)} right patches. Let {sum(wrong)} of {len(wrong)} wrong ones by.")
    sys.exit(int(any(wrong)))


if __name__ == "__main__":
    main()
