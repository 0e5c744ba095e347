"""Sorts a compile command's words into the compiler, the flags to keep and the flags to drop."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

Option = tuple[str, ...]
"""A flag with its separate value, if it has one."""

LAUNCHERS = frozenset({"ccache", "sccache", "distcc", "icecc", "buildcache", "env", "time", "nice"})
SEARCH_FLAGS = ("-I", "-isystem", "-iquote", "-idirafter")
FORCED_INCLUDES = ("-include", "-imacros")

_TAKES_VALUE = re.compile(
    r"-(?:[oxDUIFLB]|M[FTQJ]|i(?:system|quote|dirafter|nclude|nclude-pch|macros|sysroot|vfsoverlay|prefix|framework)"
    r"|X(?:clang|preprocessor|assembler|linker|arch_\w+|offload-linker)|mllvm|target|arch|resource-dir|aux-info"
    r"|dump(?:dir|base|base-ext)|-(?:sysroot|param|offload-arch|config)|-?serialize-diagnostics)"
)
_JOINED_VALUE = re.compile(r"(-I|-isystem|-iquote|-idirafter|-x|-o(?!bj|ffload)|-M[FTQJ])(.+)")
# Both compilers take each with its value after a space or an equals sign.
_LONG_FORMS = {
    **{"--include": "-include", "--imacros": "-imacros", "--include-directory": "-I", "--output": "-o"},
    **{"--include-directory-after": "-idirafter", "--define-macro": "-D", "--undefine-macro": "-U", "--language": "-x"},
}
_INPUT = re.compile(r".*\.(?:c|cc|cpp|cxx|c\+\+|C|hip|cu|s|S|o|obj|a|lib|so(?:\.\d+)*)")
_WRITES_FILES = re.compile(
    r"-M(?:M?D?|[FTQJPG])|-Wp,-M.*|--?save-temps.*|-gsplit-dwarf.*|-ftime-(?:trace|report).*|-ftest-coverage|--?coverage"
    r"|--?serialize-diagnostics|-fstack-usage|-fdump-.*|-fopt-info.*|-f(?:save-)?optimization-record.*|-aux-info"
    r"|-dump(?:dir|base|base-ext)|-fproc-stat-report.*|-fcallgraph-info.*|-Wa,-a.*|-fdeps-.*|-fmodule-mapper=.*"
    r"|-fmodules-ts"
    r"|-fprofile-note=.*|-dependency-file|-stats-file=.*|-save-stats.*|-fcrash-diagnostics.*"
)
_SHAPES_MESSAGES = re.compile(
    r"-f(?:no-)?(?:color-diagnostics|diagnostics-(?:color|format|urls|absolute-paths).*)|-Wfatal-errors|-v"
    r"|-fmessage-length=.*|-f(?:error-limit|max-errors)=.*"
)
_PRECOMPILED = re.compile(r"-include-pch|-Winvalid-pch|-fpch-.*|-fno-pch-timestamp")
_ARCH = re.compile(r"--(?:offload-arch|cuda-gpu-arch|amdgpu-target)=?(.*)")
_PASS = re.compile(r"--(?:cuda|offload)-(device|host)-only")


@cache
def real_path(path: str) -> str:
    """The entries of a database name the same few folders over and over. Reading a database empties the cache."""
    folder, name = os.path.split(path)
    if name in ("", ".", "..") or os.path.islink(path):
        return os.path.realpath(path)
    return os.path.join(real_path(folder), name)


@dataclass
class Command:
    program: list[str]
    options: list[Option] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    language: str = ""
    archs: list[str] = field(default_factory=list)
    only_side: str = ""
    precompiled: str = ""


def read_command(
    words: Sequence[str], directory: str, source: str, headers: Mapping[str, str] | None = None
) -> Command:
    """Search paths become real, absolute ones, so that a snapshot's files are found under one name.

    `headers` gives the header that a precompiled one is made from, by its path without the ending.
    """
    rest = list(words)
    dropped = []
    while len(rest) > 1 and (os.path.basename(rest[0]) in LAUNCHERS or re.match(r"\w+=", rest[0])):
        if rest[1].startswith("-"):
            break
        dropped.append(rest.pop(0))
    length = 2 if os.path.basename(rest[0]) == "zig" else 1
    command = Command(rest[:length], dropped=dropped)
    options = list(_options(rest[length:]))
    has_mapper = any(flag.startswith("-fmodule-mapper=") for flag, *_ in options)
    for option in options:
        if option == ("-fmodules",) and has_mapper:
            command.dropped += option
        else:
            _sort_option(command, option, directory, source)
    _find_precompiled(command, options, directory, headers or {})
    command.archs = list(dict.fromkeys(command.archs))
    return command


def _options(words: Sequence[str]) -> Iterator[Option]:
    remaining = iter(words)
    for word in remaining:
        if word in ("&&", ";", "|", "||", ">", "2>", "2>&1"):  # the rest is the shell's
            return
        name, equals, value = word.partition("=")
        if name in _LONG_FORMS:
            yield (_LONG_FORMS[name], value if equals else next(remaining, ""))
        elif word == "-Xclang":
            inner = next(remaining, "")
            if inner in ("-include", "-include-pch", "-dependency-file"):
                next(remaining, "")
                yield (inner, next(remaining, ""))
            else:
                yield (word, inner)
        elif _TAKES_VALUE.fullmatch(word):
            yield (word, next(remaining, ""))
        elif joined := _JOINED_VALUE.fullmatch(word):
            yield (joined[1], joined[2])
        else:
            yield (word,)


def _sort_option(command: Command, option: Option, directory: str, source: str) -> None:
    flag, value = option[0], option[-1]
    name = value if flag == "-Xclang" else flag
    place = "" if value.startswith("-") else real_path(os.path.join(directory, value))
    if flag in ("-c", "-S", "-o", "--") or (not flag.startswith("-") and place == real_path(source)):
        return
    if flag == "-x":
        command.language = value
    elif name == "-emit-pch":
        command.language = "c++-header"
    elif arch := _ARCH.fullmatch(flag):
        command.archs += (arch[1] or value).split(",")
    elif side := _PASS.fullmatch(flag):
        command.only_side = side[1]
    elif _WRITES_FILES.fullmatch(name) or _SHAPES_MESSAGES.fullmatch(name) or _PRECOMPILED.fullmatch(name):
        command.dropped.append(name)
    elif not flag.startswith("-") and _INPUT.fullmatch(flag):  # a second input of a command that also links
        command.dropped.append(flag)
    elif not flag.startswith("-") and command.options and len(command.options[-1]) == 1:
        command.options[-1] += option  # the value of a flag that is not known here
    elif flag in SEARCH_FLAGS and not value.startswith("="):
        command.options.append((flag, place))
    elif flag in FORCED_INCLUDES and os.path.isfile(place):
        if (flag, place) not in command.options:
            command.options.append((flag, place))
    else:
        command.options.append(option)


def _find_precompiled(command: Command, options: Sequence[Option], directory: str, headers: Mapping[str, str]) -> None:
    """A build names it by where its compiled copy lies. It becomes an -include of the header itself."""
    folders = [directory, *(option[1] for option in command.options if option[0] in SEARCH_FLAGS)]
    for flag, name in (option for option in options if option[0] in ("-include-pch", "-include")):
        stem = os.path.splitext(name)[0] if flag == "-include-pch" else name
        places = [real_path(os.path.join(folder, stem)) for folder in folders]
        is_plain = flag == "-include" and ("-Winvalid-pch",) not in options
        beside = [] if is_plain and not os.path.exists(places[0] + ".gch") else filter(os.path.isfile, places)
        if header := next(iter([*filter(None, map(headers.get, places)), *beside]), ""):
            command.options = [
                each for each in command.options if each not in (("-include", name), ("-include", header))
            ]
            first = next((at for at, each in enumerate(command.options) if each[0] == "-include"), len(command.options))
            command.options.insert(first, ("-include", header))
            command.precompiled = header
            return


def without(options: Sequence[Option], pattern: str) -> tuple[Option, ...]:
    """The options whose flag does not match."""
    return tuple(option for option in options if not re.fullmatch(pattern, option[0]))


def flatten(options: Sequence[Option]) -> list[str]:
    return [word for option in options for word in option]
