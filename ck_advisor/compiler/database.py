"""Reads compile_commands.json."""

import json
import os
import re
import shlex
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import msgspec

from ck_advisor.compiler.flags import Command, read_command, real_path
from ck_advisor.errors import InputError, require_at_most

_NAME = "compile_commands.json"
_MAKE_ONE = "With CMake: cmake -S . -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, then pass -p build."
_OTHER_LANGUAGES = {".c", ".s", ".S", ".asm", ".m", ".f", ".f90", ".F90", ".rc"}
_LARGEST = 2 * 10**9
_WORD = r"""(?:[^\s"'\\]+|\\.|"[^"]*"|'[^']*')+"""
_OUTPUT, _OUTPUT_AS_WORDS = re.compile(rf" -o +({_WORD})"), re.compile("\0-o\0([^\0]*)")
_OWN_FILES = re.compile(rf" -(?:o|M[FTQ]) +{_WORD}| [@-]\S+\.modmap\b")
_OWN_FILES_AS_WORDS = re.compile("\0-(?:o|M[FTQ])\0[^\0]*|\0[@-][^\0]+\\.modmap\\b")
# Bear records a compile twice: as the driver's command, and as the one that the driver runs.
_INNER_COMMAND = re.compile(r"""[^ \0]*(?:[ \0]+"?-cc1(?:as)?|/cc1plus)\b""")
_HEADERS = (".h", ".hh", ".hpp", ".hxx", ".h++")


class Entry(msgspec.Struct, dict=True):
    directory: str
    file: str
    command: str = ""
    arguments: list[str] = []
    output: str = ""

    @cached_property
    def source(self) -> str:
        """Only the folder is resolved: a linked source finds its quoted includes beside the link."""
        folder, name = os.path.split(os.path.join(self.directory, self.file))
        return os.path.join(real_path(folder), name)

    @cached_property
    def exists(self) -> bool:
        """False for a source that is not generated yet."""
        return os.path.exists(self.source)

    @cached_property
    def _line(self) -> str:
        return "\0".join(self.arguments) if self.arguments else self.command

    @cached_property
    def flag_set(self) -> str:
        """The same for entries that differ only in their own files. Splitting every command would take too long."""
        own_files = _OWN_FILES_AS_WORDS if self.arguments else _OWN_FILES
        return sys.intern(f"{self.directory}\0{own_files.sub('', self._line).replace(self.file, '')}")

    @cached_property
    def output_stem(self) -> str:
        """The object file without its ending, which is where clang writes the trace."""
        found = (_OUTPUT_AS_WORDS if self.arguments else _OUTPUT).search(self._line)
        named = found[1] if found else self.output or os.path.basename(self.file)
        if found and not self.arguments:
            named = re.sub(r"""\\(.)|["']""", r"\1", named)
        return os.path.splitext(os.path.normpath(os.path.join(real_path(self.directory), named)))[0]

    @cached_property
    def headers(self) -> dict[str, str]:
        """Those that its database precompiles, by their `output_stem`."""
        return {}

    def words(self) -> list[str]:
        """The command, with response files read in. Raises ValueError or OSError if it cannot be read."""
        return _expand(self.arguments or shlex.split(self.command), self.directory, depth=0)

    def read(self) -> Command:
        """Raises as `words` does."""
        return read_command(self.words(), self.directory, self.source, self.headers)


def _expand(words: Sequence[str], directory: str, depth: int) -> list[str]:
    if depth > 16:
        raise ValueError("its response files include one another")
    expanded = []
    for word in words:
        if word.startswith("@") and word.endswith(".modmap") and not Path(directory, word[1:]).exists():
            continue  # CMake's list of the modules that a source imports, which only a build writes
        if word.startswith("@"):
            text = Path(directory, word[1:]).read_text(encoding="utf-8-sig")
            expanded += _expand(shlex.split(text), directory, depth + 1)
        else:
            expanded.append(word)
    return expanded


def decoded_entries(data: bytes) -> list[Entry]:
    try:
        return msgspec.json.decode(data, type=list[Entry])
    except (msgspec.DecodeError, UnicodeDecodeError):  # a BOM, UTF-16 or Latin-1, which the slower way takes
        text = data.decode(json.detect_encoding(data), errors="surrogateescape")
        return msgspec.convert(json.loads(text) if text.strip() else [], list[Entry])


class Database:
    """The C++ entries, in order. A source that is built in several ways has several."""

    def __init__(self, path: Path) -> None:
        self.path = path / _NAME if path.is_dir() else path
        self.folder = os.path.dirname(os.path.realpath(self.path))
        real_path.cache_clear()
        entries = self._read()
        for entry in entries:
            entry.directory = os.path.join(self.folder, entry.directory)
        entries = [entry for entry in entries if not _INNER_COMMAND.match(entry._line)]
        precompiling = [e for e in entries if e.file.endswith(_HEADERS) and re.search(r"\.[gp]ch\b", e._line)]
        headers, others = {each.output_stem: each.source for each in precompiling}, set(map(id, precompiling))
        self.entries = [
            e for e in entries if os.path.splitext(e.file)[1] not in _OTHER_LANGUAGES and id(e) not in others
        ]
        for entry in self.entries if headers else ():
            entry.headers = headers
        if not self.entries:
            problem = "holds no C++ source" if entries else "is empty"
            raise InputError(f"The compile database {self.path} {problem}.", _MAKE_ONE)

    def _read(self) -> list[Entry]:
        try:
            require_at_most(self.path, _LARGEST, "compile database", "Configure the build with fewer targets.")
            entries = decoded_entries(self.path.read_bytes())
        except OSError as error:
            raise InputError(f"No compile database at {self.path}: {error.strerror}.", _MAKE_ONE) from error
        except (ValueError, RecursionError) as error:
            raise InputError(f"The compile database {self.path} is malformed: {error}.", _MAKE_ONE) from error
        for entry in entries:
            if not entry.arguments and not entry.command.strip():
                cause = f"The compile database {self.path} is malformed: {entry.file} has no command or arguments."
                raise InputError(cause, _MAKE_ONE)
        return entries

    def find(self, file: Path, root: Path | None) -> list[Entry]:
        """The entries for a FILE argument: a path from here, from the root, or the end of just one source's path."""
        named = [entry for entry in self.entries if os.path.basename(entry.file) == file.name]
        for place in (file, (root or Path()) / file):
            if found := [entry for entry in named if os.path.realpath(entry.source) == os.path.realpath(place)]:
                return found
        ending = [entry for entry in named if entry.source.endswith(f"/{file}")]
        if len({entry.source for entry in ending}) == 1 and not file.exists():
            return ending
        examples = ", ".join(dict.fromkeys(entry.source for entry in (named or self.entries)[:3]))
        raise InputError(
            f"{file} is not in the compile database {self.path}.",
            f"Name a source that the build compiles, not a header. For example: {examples}",
        )
