"""How a CMake project would be compiled after a change, going by the commands that CMake itself writes."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.cmake_copy import CMakeCopy, NotConfigured
from ck_advisor.compiler.cmake_model import CMakeModel, CMakeTarget
from ck_advisor.compiler.database import Entry
from ck_advisor.compiler.flags import Option
from ck_advisor.compiler.precompiled import HOLDING_CODE, Header
from ck_advisor.compiler.steps import Holder, Step
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.verify.verdict import Kind, Refusal

_UNITY_SOURCE = re.compile(r"/Unity/unity_\w+\.cxx$")
_PRECOMPILED = "/cmake_pch.hxx"
_PLAIN_LINE = re.compile(r"|/\*.*\*/|// NOLINT.*|#pragma \w+ system_header|#ifdef __cplusplus|#endif // __cplusplus")
_INCLUDE = re.compile(r'#include (<.*>|".*")')


class CMakeSteps:
    """`model` is of the untouched project. `passes` has, by target and source, each plain C++ compile of the user's."""

    def __init__(self, build: Build, copy: CMakeCopy) -> None:
        self._tree, self._copy = build.snapshot, copy
        copy.configure(build.snapshot)
        self.model = CMakeModel(copy)
        self.passes: dict[str, dict[str, Pass]] = {name: {} for name in self.model.targets}
        counterparts = self.model.counterparts(build.database.entries)
        self._in_database = {entry.source for entry, _, _ in counterparts}
        for entry, target, _ in counterparts:
            if (unit := build.unit_apart(entry) if entry.exists else None) and not unit.passes[0].side:
                self.passes[target][entry.source] = unit.passes[0]
        self.target_of = {pass_: name for name, own in self.passes.items() for pass_ in own.values()}
        sources = (entry.source for target in self.model.targets.values() for entry in target.entries)
        written = [*filter(is_unity_source, sources), *_hosts(self.model)]
        self._written = {path: copy.read(path) for path in written}

    def after(self, snapshot: Snapshot) -> list[Step]:
        """Those that are not today's. Raises Refusal if the change does more than steps can say."""
        try:
            self._copy.configure(snapshot)
        except NotConfigured as error:
            raise Refusal(Kind.BROKEN, f"with the change, {error}") from error
        changed = CMakeModel(self._copy)
        if any(self._copy.read(path) != text for path, text in self._written.items()):
            raise _unchecked("a precompiled header or a batch that the build has already")
        added = (changed.targets[name] for name in changed.targets.keys() - self.model.targets.keys())
        holders = {target.name: entry for target in added if (entry := _holding_source(target))}
        if other := (changed.targets.keys() ^ self.model.targets.keys()) - holders.keys():
            raise Refusal(Kind.CHANGED, f"it adds or removes the target {min(other)}")
        steps, hosts = [], _hosts(changed)
        for name, today in self.model.targets.items():
            target = changed.targets[name]
            taken = sorted(target.takes_objects_of ^ today.takes_objects_of)
            is_linked_alike = (target.kind, target.links_with) == (today.kind, today.links_with)
            if not is_linked_alike or taken[1:] or not holders.keys() >= {*taken}:
                raise Refusal(Kind.CHANGED, f"it changes how {name} is linked")
            holder = holders[taken[0]] if taken else None
            compiles = list(self._compiles(today, target))
            new = [(entry, replaced) for entry, replaced in compiles if not _is_alike(entry, replaced[0])]
            for entry, replaced in new or (compiles if holder else ()):
                step = self._step(name, entry, replaced, hosts, snapshot)
                if holder and _header_of(holder, hosts) != _header_of(entry, hosts):
                    raise _unchecked(f"{name} to take a source with another precompiled header than its own")
                steps.append(self._with_holder(step, entry, holder, snapshot) if holder else step)
        return steps

    def _compiles(self, today: CMakeTarget, target: CMakeTarget) -> Iterator[tuple[Entry, list[Entry]]]:
        """Each entry, with those of today's that it stands for. Every source must be compiled once."""
        known, found = {entry.source: entry for entry in _of_sources(today)}, []
        for entry in _of_sources(target):
            is_batch = entry.source not in known and is_unity_source(entry.source)
            names = [name[1:-1] for name in self._includes(entry.source)] if is_batch else [entry.source]
            found.append((entry, [Entry("/", name).source for name in names]))
        compiled = Counter(source for _, sources in found for source in sources)
        if odd := sorted(source for source in {*compiled, *known} if compiled[source] != (source in known)):
            raise Refusal(Kind.CHANGED, f"it changes whether {today.name} compiles {self._tree.relative(odd[0])}")
        return ((entry, [known[source] for source in sources]) for entry, sources in found)

    def _step(
        self, target: str, entry: Entry, replaced: Sequence[Entry], hosts: dict[str, Entry], snapshot: Snapshot
    ) -> Step:
        passes = self.passes[target]
        if absent := [self._tree.relative(each.source) for each in replaced if each.source not in self._in_database]:
            raise NotConfigured(f"the compile database is out of date for {absent[0]}")
        if unknown := [
            each.source for each in replaced if each.source not in passes or passes[each.source].precompiled
        ]:
            raise _unchecked(f"how {self._tree.relative(unknown[0])} is compiled")
        members = tuple(passes[each.source] for each in replaced)
        pass_, header = _moved(members[0], replaced[0], entry), None
        if path := _header_of(entry, hosts):
            making = hosts[path].read().dropped
            instantiates = not pass_.compiler.is_clang or "-fpch-instantiate-templates" in making
            host = msgspec.structs.replace(_moved(pass_, entry, hosts[path]), directory=hosts[path].directory)
            header = Header.of(self._includes(path), host, instantiates=instantiates)
            added = ((name, text) for name, text in snapshot.files if f'"{snapshot.absolute(name)}"' in header.includes)
            files = tuple((name, text) for name, text in added if text)
            header = msgspec.structs.replace(header, files=files, holds_code=HOLDING_CODE in making)
        return Step(members, pass_, header)

    def _with_holder(self, step: Step, entry: Entry, holder: Entry, snapshot: Snapshot) -> Step:
        name, flags = self._tree.relative(holder.source), _moved(step.pass_, entry, holder)
        stem = os.path.splitext(name)[0]
        files = tuple((path, text) for path, text in snapshot.files if text and os.path.splitext(path)[0] == stem)
        own = Pass(name, holder.source, holder.directory, flags.compiler, flags.options)
        return Step(step.members, step.pass_, step.header, Holder(own, files))

    def _includes(self, path: str) -> tuple[str, ...]:
        lines = [line for line in self._copy.read(path).splitlines() if not _PLAIN_LINE.fullmatch(line)]
        if odd := [line for line in lines if not _INCLUDE.fullmatch(line)]:
            raise _unchecked(f"{os.path.basename(path)} to hold `{odd[0]}`")
        names = (line.removeprefix("#include ") for line in lines)
        return tuple(f'"{os.path.normpath(e[1:-1])}"' if e.startswith('"/') else f"<{e[1:-1]}>" for e in names)


def is_unity_source(path: str) -> bool:
    return bool(_UNITY_SOURCE.search(path))


def _unchecked(what: str) -> Refusal:
    return Refusal(Kind.CHANGED, f"it changes {what}, which cannot be checked here")


def _of_sources(target: CMakeTarget) -> list[Entry]:
    return [each for each in target.entries if not each.source.endswith(f"{_PRECOMPILED}.cxx")]


def _hosts(model: CMakeModel) -> dict[str, Entry]:
    """By precompiled header, the entry that compiles it."""
    entries = (entry for target in model.targets.values() for entry in target.entries)
    return {each.source.removesuffix(".cxx"): each for each in entries if each.source.endswith(f"{_PRECOMPILED}.cxx")}


def _is_alike(one: Entry, other: Entry) -> bool:
    return one.source == other.source and one.read().options == other.read().options


def _header_of(entry: Entry, hosts: Collection[str]) -> str:
    return next((option[-1] for option in entry.read().options if option[-1] in hosts), "")


def _holding_source(target: CMakeTarget) -> Entry | None:
    """The one source of an object library, if it is a new file."""
    own = _of_sources(target)
    return own[0] if target.kind == "OBJECT_LIBRARY" and len(own) == 1 and not own[0].exists else None


def _moved(pass_: Pass, old: Entry, new: Entry) -> Pass:
    """Its flags, changed as CMake's are from `old` to `new`. The copy's may differ in, say, a version's macro."""
    before, after = (_without_header(each.read().options) for each in (old, new))
    kept = [each for each in pass_.options if each in after or each not in before]
    return pass_.with_options([*kept, *(each for each in after if each not in before)])


def _without_header(options: Sequence[Option]) -> list[Option]:
    return [each for each in options if not each[-1].endswith(_PRECOMPILED)]
