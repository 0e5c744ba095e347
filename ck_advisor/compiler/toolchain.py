"""Finds compilers and learns what they are."""

import itertools
import os
import platform
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from ck_advisor.compiler.flags import LAUNCHERS
from ck_advisor.compiler.process import child_environment

_CLANGS = ["clang++", *(f"clang++-{version}" for version in range(30, 10, -1))]
_MASQUERADES = LAUNCHERS - {"env", "time", "nice"}


class Unusable(Exception):
    """A source cannot be worked on. The message says why and what to do."""


class Toolchain(msgspec.Struct, frozen=True):
    """`stamp` changes when the program is replaced, which ends the cached results."""

    command: tuple[str, ...]
    is_clang: bool
    version: str
    stamp: str
    locates_templates: bool = False
    has_statistics: bool = False

    @property
    def name(self) -> str:
        return f"{'clang' if self.is_clang else 'GCC'} {self.version}"

    @property
    def major(self) -> int:
        return int(self.version.partition(".")[0])

    def is_like(self, other: "Toolchain") -> bool:
        """On another machine, where the same program has another time in its stamp."""
        return self.stamp.rpartition(" ")[0] == other.stamp.rpartition(" ")[0]


def ask(command: Sequence[str], source: str = "", environment: dict[str, str] | None = None) -> tuple[bool, str]:
    """Runs a quick query, away from the user's folders. Gives whether it succeeded, and all that it printed."""
    with tempfile.TemporaryDirectory(prefix="ck-advisor-") as scratch:
        try:
            done = subprocess.run(
                command,
                input=source.encode(),
                capture_output=True,
                cwd=scratch,
                env={**child_environment(), **(environment or {})},
                timeout=120,
                check=False,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            return False, str(error)
    return done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")


def _locate(program: str, directory: str) -> str | None:
    """Looks past ccache and its kin where they stand on PATH under a compiler's name."""
    places = [os.path.join(directory, program)] if "/" in program else []
    if not places or os.path.basename(os.path.realpath(places[0])) in _MASQUERADES:
        places = [os.path.join(folder, os.path.basename(program)) for folder in os.get_exec_path()]
    usable = (place for place in places if shutil.which(place))
    return next((os.path.abspath(p) for p in usable if os.path.basename(os.path.realpath(p)) not in _MASQUERADES), None)


def caching_launcher(words: Sequence[str]) -> str:
    """The compiler cache that a command goes through, if any: by its name, or in a compiler's place."""
    names = (os.path.basename(os.path.realpath(shutil.which(word) or word)) for word in words[:2])
    return next((name for name in names if name in ("ccache", "sccache", "buildcache")), "")


def find_toolchain(program: Sequence[str], directory: str) -> Toolchain:
    path = _locate(program[0], directory)
    if path is None:
        raise Unusable(f"its compiler {program[0]} is not installed here; name another with --compiler")
    return _zig_clang(path) if os.path.basename(path) == "zig" else identify((path,))


@cache
def identify(command: tuple[str, ...]) -> Toolchain:
    starts, banner = ask([*command, "--version"])
    status = os.stat(command[0])
    stamp = f"{banner}{status.st_size} {status.st_mtime_ns}"
    program = os.path.basename(command[0])
    if (clang := re.search(r"clang version (\d+(?:\.\d+)*)", banner)) and not program.startswith("clang-cl"):
        flags = ("-ftime-trace-verbose", "-print-stats")
        takes = [ask([*command, "-Xclang", flag, "-fsyntax-only", "-x", "c++", "-"])[0] for flag in flags]
        return Toolchain(command, True, clang[1], stamp, *takes)
    if "Free Software Foundation" in banner:
        return Toolchain(command, False, ask([*command, "-dumpfullversion", "-dumpversion"])[1].strip(), stamp)
    if not starts and (said := " ".join(banner.split())[:300].replace(";", ",")):
        raise Unusable(f"its compiler {program} does not start ({said}); mend that, or name another with --compiler")
    raise Unusable(f"its compiler {program} is neither clang nor GCC; name one with --compiler")


def _has_standard_library(command: Sequence[str]) -> bool:
    return ask([*command, "-fsyntax-only", "-x", "c++", "-"], "#include <cstdio>\n#include <utility>\n")[0]


@cache
def _zig_clang(zig: str) -> Toolchain:
    """`zig clang` misplaces its builtin headers. It uses zig's own C++ library only where the system has none."""
    command = (zig, "clang", "-resource-dir", str(Path(os.path.realpath(zig)).parent / "lib"))
    return identify(command if _has_standard_library(command) else (*command, *zig_library_flags(zig)))


def zig_library_flags(zig: str) -> list[str]:
    """The flags that select the libc++ and libc inside zig, as `zig c++` itself would pass them."""
    target = f"{platform.machine()}-linux-musl"
    with tempfile.TemporaryDirectory(prefix="ck-advisor-") as scratch:
        source = Path(scratch, "empty.cpp")
        source.touch()
        caches = {"ZIG_GLOBAL_CACHE_DIR": scratch, "ZIG_LOCAL_CACHE_DIR": scratch}
        _, printed = ask([zig, "c++", "-target", target, "-###", "-c", str(source)], environment=caches)
    words = shlex.split(next((line for line in printed.splitlines() if '"-cc1"' in line), ""))
    pairs = [pair for pair in itertools.pairwise(words) if pair[0] in ("-isystem", "-D")]
    return ["-nostdinc", *(word for pair in pairs for word in pair)]


def bundled_program() -> list[str]:
    import ziglang

    return [str(Path(ziglang.__file__).with_name("zig")), "clang"]


@cache
def tracing_clang() -> Toolchain:
    """The clang that traces a GCC build: one from PATH that works, or the bundled one."""
    for path in filter(None, (_locate(name, "") for name in _CLANGS)):
        if _has_standard_library([path]):
            return identify((path,))
    return find_toolchain(bundled_program(), "")
