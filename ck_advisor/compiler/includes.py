"""Which sources include a file, found from the text alone: a large build cannot be preprocessed for this."""

import os
from collections.abc import Collection
from functools import cache
from pathlib import Path

from ck_advisor.compiler.database import Entry
from ck_advisor.compiler.flags import FORCED_INCLUDES, SEARCH_FLAGS, Option, real_path
from ck_advisor.edits.include_lines import includes_in
from ck_advisor.graphs import reached


class IncludeGraph:
    """It follows every #include whatever the conditions around it, and none whose name comes from a macro."""

    def __init__(self, entries: list[Entry]) -> None:
        self._entries = entries
        self._named = cache(_named_includes)
        self._direct = cache(self._find_direct)
        self._search = cache(self._find_in)
        self._is_file = cache(os.path.isfile)
        self._by_flags: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {}

    def headers_of(self, entry: Entry) -> frozenset[str]:
        """Those that its own folder and its flags lead to, and so no system header."""
        folders, starts = self._start(entry)
        return frozenset(reached(starts, lambda path: self._direct(path, folders))[1:])

    def direct(self, entry: Entry) -> frozenset[str]:
        """Those that its source names by a path of their own, without a search."""
        return self._direct(real_path(entry.source), ())

    def includers(self, files: Collection[str]) -> list[Entry]:
        """The entries that reach one of these real paths."""
        clear: dict[tuple[str, ...], set[str]] = {}
        found = []
        for entry in self._entries:
            folders, starts = self._start(entry)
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

    def _start(self, entry: Entry) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Where it looks for headers; and its source, with the files that are included by force."""
        if entry.flag_set not in self._by_flags:
            options = readable_options(entry)
            self._by_flags[entry.flag_set] = (
                tuple(option[1] for option in options if option[0] in SEARCH_FLAGS),
                tuple(option[1] for option in options if option[0] in FORCED_INCLUDES),
            )
        folders, forced = self._by_flags[entry.flag_set]
        return folders, (real_path(entry.source), *forced)

    def _find_direct(self, path: str, folders: tuple[str, ...]) -> frozenset[str]:
        beside = (os.path.dirname(path),)
        found = (
            (quoted and self._search(name, beside)) or self._search(name, folders) for quoted, name in self._named(path)
        )
        return frozenset(filter(None, found))

    def _find_in(self, name: str, folders: tuple[str, ...]) -> str:
        places = (os.path.join(folder, name) for folder in folders)
        return next(map(real_path, filter(self._is_file, places)), "")


def readable_options(entry: Entry) -> list[Option]:
    """An entry's options; none if its command cannot be read, which is reported when the source is wanted."""
    try:
        return entry.read().options
    except (OSError, ValueError):
        return []


def _named_includes(path: str) -> list[tuple[bool, str]]:
    try:
        return includes_in(Path(path).read_bytes())
    except OSError:
        return []
