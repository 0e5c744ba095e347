"""The user's build: its database, its tree, and the translation units to work on."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import zip_longest

from ck_advisor.compiler.database import Database, Entry
from ck_advisor.compiler.includes import IncludeGraph, readable_options
from ck_advisor.compiler.toolchain import Unusable, find_toolchain
from ck_advisor.compiler.units import Unit, make_unit
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.edits.tree import Tree, default_root
from ck_advisor.errors import InputError
from ck_advisor.settings import BuildSettings


class Build:
    """`skipped` gives the reason for each source that was wanted and cannot be used."""

    def __init__(self, settings: BuildSettings) -> None:
        self.settings = settings
        self.database = Database(settings.database)
        self.named = [entry for file in settings.files for entry in self.database.find(file, settings.root)]
        if settings.root and not settings.root.is_dir():
            raise InputError(f"--root {settings.root} is not a folder.", "Name the top folder of your sources.")
        if settings.compiler:
            try:
                find_toolchain([settings.compiler], os.getcwd())
            except Unusable as error:
                cause = f"--compiler {settings.compiler} is not a clang or GCC that runs here."
                raise InputError(cause, "Give its path, such as /usr/bin/clang++.") from error
        root = os.path.realpath(settings.root) if settings.root else self._default_root()
        self.tree = Tree(root, self.database.folder)
        self.snapshot = Snapshot(root)
        self.skipped: dict[str, str] = {}
        self._units: dict[int, Unit | None] = {}
        self._ways: Counter[str] = Counter()

    def _default_root(self) -> str:
        entries = self.named + self.database.entries
        folders = [option[1] for option in readable_options(entries[0]) if option[0] == "-I"]
        return default_root([entry.source for entry in entries], self.database.folder, folders)

    @cached_property
    def includes(self) -> IncludeGraph:
        return IncludeGraph(self.database.entries)

    def name_of(self, entry: Entry) -> str:
        return self.snapshot.relative(entry.source)

    def units(self, entries: Iterable[Entry]) -> Iterator[Unit]:
        """The usable ones. An entry that only repeats another's flags is left out."""
        given: set[str] = set()
        for entry in entries:
            if id(entry) not in self._units:
                self._units[id(entry)] = self._make_unit(entry)
            if (unit := self._units[id(entry)]) and unit.name not in given:
                given.add(unit.name)
                yield unit

    def _make_unit(self, entry: Entry) -> Unit | None:
        name = self.name_of(entry)
        way = f"{name} [{self._ways[name] + 1}]" if self._ways[name] else name
        try:
            unit = make_unit(entry, way, self.settings.compiler, self.settings.arch)
        except Unusable as error:
            self.skipped[name] = str(error)
            return None
        twin = next((each for each in self._units.values() if each and each.is_compiled_like(unit)), None)
        self._ways[name] += twin is None
        return twin or unit

    def spread(self, entries: Iterable[Entry]) -> list[Entry]:
        """Reordered so that the first few tell most: the project's own sources, the largest of each folder in turn."""
        folders: dict[tuple[bool, str], list[Entry]] = {}
        for entry in sorted(
            entries, key=lambda each: -os.path.getsize(each.source) if os.path.exists(each.source) else 0
        ):
            foreign = not self.snapshot.contains(entry.source) or entry.source.startswith(self.database.folder + "/")
            folders.setdefault((foreign, os.path.dirname(entry.source)), []).append(entry)
        rows = [[row for (foreign, _), row in folders.items() if foreign == wanted] for wanted in (False, True)]
        return [entry for group in rows for turn in zip_longest(*group) for entry in turn if entry]

    def including(self, paths: Collection[str]) -> list[Entry]:
        """The entries that include one of these files, the most telling first."""
        return self.spread(self.includes.includers({self.snapshot.absolute(path) for path in paths}))
