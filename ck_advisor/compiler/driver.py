"""Asks a compiler what a command means, where its flags leave that to a default."""

import os
import re
from functools import cache

from ck_advisor.compiler.flags import SEARCH_FLAGS, Option, flatten, without
from ck_advisor.compiler.toolchain import Toolchain, ask

_REFUSED_FLAG = re.compile(r"error: (?:unknown argument|unsupported (?:option|argument)|invalid value|unknown \w+)(.*)")
_OF_THE_PROJECT = "|".join(["-[DUW].*|-include|-imacros", *SEARCH_FLAGS])
# By the last value of __cplusplus that the standard before it has. A draft's value lies between two standards'.
_STANDARDS = ((202302, "2c"), (202002, "2b"), (201703, "20"), (201402, "17"), (201103, "14"), (199711, "11"))


def of_the_toolchain(options: tuple[Option, ...]) -> tuple[Option, ...]:
    """Without those that move no default, so that most of a build's commands share one answer."""
    return without(options, _OF_THE_PROJECT)


@cache
def hip_defaults(compiler: Toolchain, options: tuple[Option, ...], archs: tuple[str, ...]) -> tuple[list[str], str]:
    """The GPU architectures that it compiles for, and its -O flag. hipcc adds both, and `native` asks a GPU."""
    named = [f"--offload-arch={arch}" for arch in archs]
    _, printed = ask([*compiler.command, *flatten(options), *named, "-###", "-x", "hip", "-c", os.devnull])
    jobs = "\n".join(line for line in printed.splitlines() if '"-fcuda-is-device"' in line)
    levels = re.findall(r'"(-O\w*)"', jobs)
    return list(dict.fromkeys(re.findall(r'"-target-cpu" "(gfx[^"]+)"', jobs))), levels[-1] if levels else ""


@cache
def gcc_defaults(gcc: Toolchain, options: tuple[Option, ...]) -> tuple[Option, ...]:
    """The options that give clang this GCC's language standard and headers."""
    _, printed = ask([*gcc.command, *flatten(options), "-E", "-dM", "-v", "-x", "c++", "-"])
    if not (version := re.search(r"#define __cplusplus (\d+)", printed)):
        return ()
    standard = next((name for before, name in _STANDARDS if int(version[1]) > before), "98")
    found: list[Option] = [(f"-std={'c' if '#define __STRICT_ANSI__' in printed else 'gnu'}++{standard}",)]
    folders = [os.path.realpath(folder) for folder in search_path(printed)]
    # The C++ library wraps the others, and clang's builtin headers must hide GCC's.
    found += [("-isystem" if "/c++" in folder else "-idirafter", folder) for folder in sorted(folders, key=_is_builtin)]
    return (*found, ("-nostdlibinc",))


def _is_builtin(folder: str) -> bool:
    return os.path.exists(os.path.join(folder, "stdarg.h")) and "/c++" not in folder


def search_path(verbose: str) -> list[str]:
    """From what a compile with -v printed."""
    listed = verbose.partition("#include <...> search starts here:\n")[2].partition("End of search list.")[0]
    return [folder.strip() for folder in listed.splitlines()]


@cache
def known_to_clang(clang: Toolchain, options: tuple[Option, ...]) -> tuple[tuple[Option, ...], list[str]]:
    """Those of GCC's flags that it takes, and those that it refuses."""
    kept, unknown = options, list[str]()
    while True:
        asked = flatten(without(kept, "-include|-imacros"))
        _, printed = ask([*clang.command, *asked, "-Qunused-arguments", "-fsyntax-only", "-x", "c++", "-"])
        quoted = {text for line in _REFUSED_FLAG.findall(printed) for text in re.findall("'([^']+)'", line)[:2]}
        refused = [o for o in kept if o[0] in quoted or (o[0][:2] in ("-f", "-m") and o[0].partition("=")[2] in quoted)]
        if not refused:
            return kept, unknown
        unknown += [" ".join(option) for option in refused]
        kept = tuple(option for option in kept if option not in refused)
