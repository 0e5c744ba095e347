"""The user's build: its database, its tree, and the translation units to work on."""

import contextlib
import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import zip_longest

from ck_advisor.compiler.cmake_copy import NotConfigured, cmake_cache, cmake_copy
from ck_advisor.compiler.cmake_model import CMAKE_TARGET, CMakeModel
from ck_advisor.compiler.database import Database, Entry
from ck_advisor.compiler.includes import IncludeGraph, readable_options
from ck_advisor.compiler.sampling import Choice, Likeness
from ck_advisor.compiler.selection import included, matcher, not_excluded
from ck_advisor.compiler.toolchain import Unusable, find_toolchain
from ck_advisor.compiler.units import Unit, make_unit
from ck_advisor.compiler.weights import Weights
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.edits.tree import Tree, default_root
from ck_advisor.errors import InputError
from ck_advisor.settings import BuildSettings

_BATCHES_READ = 20


class Build:
    """`skipped` gives the reason for each source that was wanted and cannot be used.

    The `selected` entries are those that --include, --exclude and --target leave. --exclude narrows no check.
    """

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
                why = str(error).partition("; ")[0]
                cause = f"--compiler {settings.compiler} is not a clang or GCC that runs here: {why}."
                raise InputError(cause, "Give its path, such as /usr/bin/clang++.") from error
        root = os.path.realpath(settings.root) if settings.root else self._default_root()
        self.tree = Tree(root, self.database.folder, matcher(settings.exclude + settings.protected))
        self.snapshot = Snapshot(root)
        self.skipped: dict[str, str] = {}
        self._units: dict[int, Unit | None] = {}
        self._entries: dict[str, Entry] = {}
        self._ways: dict[str, list[Unit]] = {}
        self._includers: dict[frozenset[str], list[Entry]] = {}
        checked = included(self.database.entries, settings, self.name_of, self._targets)
        self.selected = not_excluded(checked, settings, self.name_of)
        self._selected, self._checked = set(map(id, self.selected)), set(map(id, checked))

    def _default_root(self) -> str:
        entries = self.named + self.database.entries
        folders = [option[1] for option in readable_options(entries[0]) if option[0] == "-I"]
        sources, build = [entry.source for entry in entries], self.database.folder
        if all(source.startswith(build + "/") for source in sources):  # a unity build's batches
            sources += sorted(path for entry in entries[:_BATCHES_READ] for path in self.includes.direct(entry))
        return default_root(sources, build, folders)

    def _targets(self) -> list[str]:
        """Each entry's. An object's path names it, unless CMake was told to shorten those."""
        entries, folder = self.database.entries, self.database.folder
        targets = [found[1] if (found := CMAKE_TARGET.search(each.output_stem)) else "" for each in entries]
        if any(targets) or not cmake_cache(folder):
            return targets
        try:
            with cmake_copy(self.snapshot.root, folder) as copy:
                copy.configure(self.snapshot)
                owners = {id(entry): target for entry, target, _ in CMakeModel(copy).counterparts(entries)}
        except NotConfigured as error:
            raise InputError(
                f"The targets cannot be told, since {error}", "Choose the sources with --include."
            ) from error
        return [owners.get(id(each), "") for each in entries]

    @cached_property
    def includes(self) -> IncludeGraph:
        return IncludeGraph(self.database.entries)

    @cached_property
    def _sharers(self) -> Counter[str]:
        """How many entries use each precompiled header."""
        sets, counts = Counter(entry.flag_set for entry in self.database.entries), Counter[str]()
        for flags, entry in {entry.flag_set: entry for entry in self.database.entries}.items():
            with contextlib.suppress(OSError, ValueError):
                if (command := entry.read()).language != "c++-header":
                    counts[command.precompiled] += sets[flags]
        return counts

    @cached_property
    def weights(self) -> Weights:
        return Weights(self.database.entries, self.database.folder)

    @cached_property
    def likeness(self) -> Likeness:
        """Of all that exist, selected or not."""
        return Likeness([entry for entry in self.database.entries if entry.exists], self.weights, self.includes)

    def entry_of(self, unit: Unit) -> Entry:
        return self._entries[unit.name]

    def name_of(self, entry: Entry) -> str:
        return entry.source.removeprefix(self.snapshot.root.rstrip("/") + "/")

    def is_selected(self, entry: Entry) -> bool:
        return id(entry) in self._selected

    def to_check(self, paths: Collection[str]) -> list[Entry]:
        """The entries that include one of these files, as far as --include and --target take them."""
        return [entry for entry in self.including(paths) if id(entry) in self._checked]

    def units(self, entries: Iterable[Entry]) -> Iterator[Unit]:
        """The usable ones. An entry that only repeats another's flags is left out."""
        given: set[str] = set()
        for entry in entries:
            if id(entry) not in self._units:
                self._units[id(entry)] = self._make_unit(entry)
            if (unit := self._units[id(entry)]) and unit.name not in given:
                given.add(unit.name)
                yield unit

    def unit_apart(self, entry: Entry) -> Unit | None:
        """With a name of its own, also where it only repeats another entry's flags: each target compiles it anew."""
        if not (unit := next(self.units([entry]), None)) or self._entries[unit.name] is entry:
            return unit
        name = f"{unit.name} ({os.path.relpath(os.path.dirname(entry.output_stem), self.database.folder)})"
        return make_unit(entry, name, self.settings.compiler, self.settings.arch, self._sharers.__getitem__)

    def _make_unit(self, entry: Entry) -> Unit | None:
        name = self.name_of(entry)
        ways = self._ways.setdefault(name, [])
        way = f"{name} [{len(ways) + 1}]" if ways else name
        try:
            unit = make_unit(entry, way, self.settings.compiler, self.settings.arch, self._sharers.__getitem__)
        except Unusable as error:
            self.skipped[name] = str(error)
            return None
        if twin := next((each for each in ways if each.is_compiled_like(unit)), None):
            return twin
        ways.append(unit)
        self._entries[unit.name] = entry
        return unit

    def sample(self, entries: Iterable[Entry]) -> Iterator[Choice]:
        """Those that exist, the most telling first."""
        present = [entry for entry in entries if entry.exists]
        is_whole = len(present) == sum(entry.exists for entry in self.database.entries)
        return (self.likeness if is_whole else Likeness(present, self.weights, self.includes)).choices()

    def including(self, paths: Collection[str]) -> list[Entry]:
        """The entries that include one of these files: the costliest of each folder in turn."""
        files = frozenset(map(self.snapshot.absolute, paths))
        if files not in self._includers:
            folders: dict[str, list[Entry]] = {}
            for entry in sorted(self.includes.includers(files), key=lambda each: -self.weights.of(each)):
                folders.setdefault(os.path.dirname(entry.source), []).append(entry)
            self._includers[files] = [entry for turn in zip_longest(*folders.values()) for entry in turn if entry]
        return self._includers[files]
