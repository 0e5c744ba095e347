"""Where a compile looked for files. A compiler lists only those that it found."""

import os
import re
from collections.abc import Collection
from functools import cache, lru_cache
from pathlib import Path

from ck_advisor.compiler.flags import SEARCH_FLAGS, flatten, without
from ck_advisor.compiler.toolchain import ask
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.include_lines import has_computed_include

# After #include or __has_include, or as the value of a macro that may stand there.
_NAMED = re.compile(rb'(?:include(?:_next)?[ \t(]*|define[ \t]+\w+[ \t]+|-D\w+=)(["<])([^">\n\0]{1,200})[">]')
_SEARCHED = re.compile(r'(?m)^ (/.*)$|^ignoring nonexistent directory "(.*)"$')
_MOVES_NO_FOLDER = "|".join(["-[DUW].*|-mllvm|-include|-imacros", *SEARCH_FLAGS])


def destination(path: str) -> str:
    """Empty if nothing is there."""
    return os.path.realpath(path) if os.path.exists(path) else ""


def looked_at(pass_: Pass, read: Collection[str], laid_over: bytes) -> dict[str, str]:
    """Every path that it may have tried, besides the files read, with its `destination`.

    `laid_over` holds the text that it got from no file. One absent folder stands for all that is looked for in it.
    """
    command = (*pass_.compiler.command, *flatten(without(pass_.options, _MOVES_NO_FOLDER)), *pass_.language_flags)
    spelled = [option[1] for option in pass_.options if option[0] in SEARCH_FLAGS] + _own_folders(command)
    folders = {os.path.join(os.path.realpath(os.path.join(pass_.directory, each)), "") for each in spelled}
    found_as = {path.removeprefix(folder) for path in read for folder in folders if path.startswith(folder)}
    laid = {name for _, name in _names_in(laid_over)}
    tried = {(os.path.join(os.path.dirname(pass_.source), ""), name) for name in laid}
    names = found_as | laid
    for path in filter(os.path.isfile, read):
        named, is_computed = _names_of(path, os.stat(path).st_ctime_ns)
        names.update(name for _, name in named)
        beside = [name for is_quoted, name in named if is_quoted] + [*(found_as if is_computed else ())]
        tried.update((os.path.join(os.path.dirname(path), ""), name) for name in beside)
    tried.update((folder, name) for folder in folders for name in names)
    is_there, known = cache(os.path.exists), set(read)
    paths = {pass_.source, *spelled}
    for folder, name in tried:
        first = os.path.join(folder, name.partition("/")[0] or name)
        paths.add(os.path.join(folder, name) if is_there(first) else first)
    return {path: destination(path) for path in paths - known}


@cache
def _own_folders(command: tuple[str, ...]) -> list[str]:
    """Those that the compiler searches by itself, also if they do not exist yet."""
    listing = ask([*command, "-E", "-v", "-w", "-"])[1]
    return [found or absent for found, absent in _SEARCHED.findall(listing) if " -" not in found]


def _names_in(text: bytes) -> list[tuple[bool, str]]:
    return [(mark == b'"', os.fsdecode(name)) for mark, name in _NAMED.findall(text)]


@lru_cache(maxsize=100_000)
def _names_of(path: str, _changed_ns: int) -> tuple[list[tuple[bool, str]], bool]:
    text = Path(path).read_bytes()
    return _names_in(text), has_computed_include(text)
