"""Which sources include a file, found from the text alone: a large build cannot be preprocessed for this."""

import os
import re
from collections.abc import Collection
from functools import cache
from pathlib import Path

from ck_advisor.compiler.database import Entry
from ck_advisor.compiler.flags import FORCED_INCLUDES, SEARCH_FLAGS, Option, read_command

_INCLUDE = re.compile(rb'^(?:\xef\xbb\xbf)?[ \t]*#[ \t]*include(?:_next)?[ \t]*(["<])([^">\n]+)', re.MULTILINE)


class IncludeGraph:
    """It follows every #include whatever the conditions around it, and none whose name comes from a macro."""

    def __init__(self, entries: list[Entry]) -> None:
        self._entries = entries
        self._named = cache(_named_includes)
        self._direct = cache(self._find_direct)
        self._start = cache(self._find_start)

    def includers(self, files: Collection[str]) -> list[Entry]:
        """The entries that reach one of these real paths."""
        clear: dict[tuple[str, ...], set[str]] = {}
        found = []
        for number, entry in enumerate(self._entries):
            folders, starts = self._start(number)
            known_clear = clear.setdefault(folders, set())
            seen, waiting = set(starts), list(starts)
            while waiting and waiting[-1] not in files:
                new = [path for path in self._direct(waiting.pop(), folders) if path not in seen]
                seen.update(new)
                waiting += [path for path in new if path not in known_clear]
            if waiting:
                found.append(entry)
            else:
                known_clear |= seen
        return found

    def _find_start(self, number: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
        entry = self._entries[number]
        options = readable_options(entry)
        forced = [option[1] for option in options if option[0] in FORCED_INCLUDES]
        folders = tuple(option[1] for option in options if option[0] in SEARCH_FLAGS)
        return folders, (os.path.realpath(entry.source), *forced)

    def _find_direct(self, path: str, folders: tuple[str, ...]) -> list[str]:
        found = []
        for quoted, name in self._named(path):
            places = (os.path.join(folder, name) for folder in ((os.path.dirname(path),) if quoted else ()) + folders)
            if place := next(filter(os.path.isfile, places), None):
                found.append(os.path.realpath(place))
        return found


def readable_options(entry: Entry) -> list[Option]:
    """An entry's options; none if its command cannot be read, which is reported when the source is wanted."""
    try:
        return read_command(entry.words(), entry.directory, entry.source).options
    except (OSError, ValueError):
        return []


def _named_includes(path: str) -> list[tuple[bool, str]]:
    try:
        return [(mark == b'"', os.fsdecode(name)) for mark, name in _INCLUDE.findall(Path(path).read_bytes())]
    except OSError:
        return []
