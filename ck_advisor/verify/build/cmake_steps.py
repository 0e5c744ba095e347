"""How a CMake project would be compiled after a change, going by the commands that CMake itself writes."""

import dataclasses
import os
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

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
SHARED = "SHARED_OBJECTS"
"""The kind of an object library whose objects all go straight into programs."""


class SharedSources(NamedTuple):
    """Each of the programs, in the order of their names, compiles all of these alike."""

    sources: tuple[str, ...]
    programs: tuple[str, ...]


class CMakeSteps:
    """`passes` has, by target and source, each plain C++ compile of the user's.

    They and the `model` are of the untouched project, but for this: where the latest change has programs share a
    source's object, that source is a target of its own. Its pass then stands for the `copies` too.
    """

    def __init__(self, build: Build, copy: CMakeCopy) -> None:
        self._tree, self._copy = build.snapshot, copy
        copy.configure(build.snapshot)
        self.model = CMakeModel(copy)
        self._targets = self.model.targets
        self._passes: dict[str, dict[str, Pass]] = {name: {} for name in self._targets}
        counterparts = self.model.counterparts(build.database.entries)
        self._in_database = {entry.source for entry, _, _ in counterparts}
        for entry, target, _ in counterparts:
            if (unit := build.unit_apart(entry) if entry.exists else None) and not unit.passes[0].side:
                self._passes[target][entry.source] = unit.passes[0]
        self.share({})
        sources = (entry.source for target in self._targets.values() for entry in target.entries)
        written = [*filter(is_unity_source, sources), *_hosts(self.model)]
        self._written = {path: copy.read(path) for path in written}

    def share(self, shared: Mapping[str, SharedSources]) -> None:
        """By the name of their new target. Raises Refusal."""
        targets, passes = dict(self._targets), {name: dict(own) for name, own in self._passes.items()}
        self.copies: dict[Pass, list[Pass]] = {}
        for name, (sources, programs) in shared.items():
            first = targets[programs[0]]
            for source in sources:
                own = [passes[each].pop(source, None) for each in programs]
                unseen = {unseen_flags(e) for each in programs for e in targets[each].entries if e.source == source}
                if not own[0] or len(unseen) > 1 or any(not each or each.flags != own[0].flags for each in own):
                    raise _unchecked(f"{self._tree.relative(source)} to one object for targets that compile it unalike")
                passes.setdefault(name, {})[source], self.copies[own[0]] = own[0], list(filter(None, own[1:]))
            entries = [each for each in first.entries if each.source in sources]
            waits_for = self._targets[first.name].depends_on
            targets[name] = CMakeTarget(name, SHARED, first.folders, waits_for, frozenset({"CXX"}), (), frozenset())
            targets[name].entries.extend(entries)
            for each in map(targets.__getitem__, programs):
                if each.kind != "EXECUTABLE":
                    raise Refusal(Kind.CHANGED, f"it changes how {each.name} is linked")
                targets[each.name] = dataclasses.replace(
                    each,
                    depends_on=(*each.depends_on, name),
                    takes_objects_of=each.takes_objects_of | {name},
                    entries=[entry for entry in each.entries if entry.source not in sources],
                )
        self.model.targets, self.passes, self.shared = targets, passes, shared
        self.model.in_all |= {name for name, each in shared.items() if not self.model.in_all.isdisjoint(each.programs)}
        self.target_of = {pass_: name for name, own in passes.items() for pass_ in own.values()}

    def after(self, snapshot: Snapshot) -> list[Step]:
        """Those that are not today's, or are shared. Raises Refusal if the change does more than steps can say."""
        try:
            self._copy.configure(snapshot)
        except NotConfigured as error:
            raise Refusal(Kind.BROKEN, f"with the change, {error}") from error
        changed = CMakeModel(self._copy)
        if any(self._copy.read(path) != text for path, text in self._written.items()):
            raise _unchecked("a precompiled header or a batch that the build has already")
        holders = self._take_new_targets(changed)
        if other := (changed.targets.keys() ^ self.model.targets.keys()) - holders.keys():
            raise Refusal(Kind.CHANGED, f"it adds or removes the target {min(other)}")
        if drawn_in := (changed.in_all ^ self.model.in_all) & self._targets.keys():
            raise Refusal(Kind.CHANGED, f"it changes whether a build of all targets has {min(drawn_in)}")
        steps, hosts = [], _hosts(changed)
        for name, today in self.model.targets.items():
            target, is_shared = changed.targets[name], today.kind == SHARED
            taken = sorted(target.takes_objects_of ^ today.takes_objects_of)
            is_linked_alike = is_shared or (target.kind, target.links_with) == (today.kind, today.links_with)
            if not is_linked_alike or not holders.keys() >= {*taken}:
                raise Refusal(Kind.CHANGED, f"it changes how {name} is linked")
            added = [holders[each] for each in taken]
            compiles = list(self._compiles(today, target))
            new = [(entry, replaced) for entry, replaced in compiles if is_shared or not _is_alike(entry, replaced[0])]
            for entry, replaced in new or (compiles if added else ()):
                step = self._step(name, entry, replaced, hosts, snapshot)
                if (is_shared or added) and len({unseen_flags(each) for each in (entry, *replaced, *added)}) > 1:
                    raise _unchecked(f"which of {name}'s flags reach the new target")
                for source in added:
                    header, holder = _header_of(source, hosts), self._holder(step, entry, source, snapshot)
                    if header == _header_of(entry, hosts) and not step.holder:
                        step = msgspec.structs.replace(step, holder=holder)
                    elif not header and not step.implementation and not step.is_batch:
                        step = msgspec.structs.replace(step, implementation=holder)
                    else:
                        raise _unchecked(f"{name} to take a source with another precompiled header than its own")
                steps.append(step)
        return steps

    def _take_new_targets(self, changed: CMakeModel) -> dict[str, Entry]:
        """The shared sources go into the model. Gives the holders, by target."""
        holders, shared = {}, {}
        for name in sorted(changed.targets.keys() - self._targets.keys()):
            takers = (each for each, target in changed.targets.items() if name in target.takes_objects_of)
            users = tuple(sorted(each for each in takers if each in self._targets))
            if changed.targets[name].kind != "OBJECT_LIBRARY" or not users:
                continue
            if self._may_run_too_early(name, users, changed):
                raise _unchecked(f"{name} to be compiled without waiting for what {users[0]} generates")
            if entry := _holding_source(changed.targets[name]):
                holders[name] = entry
            else:
                sources = (source for each in _of_sources(changed.targets[name]) for source in self._sources(each))
                shared[name] = SharedSources(tuple(sources), users)
        self.share(shared)
        return holders

    def _may_run_too_early(self, name: str, users: Sequence[str], changed: CMakeModel) -> bool:
        """A header that all of its users read may be written by a step that all of them wait for."""
        own = [self._targets[each] for each in users]
        awaited = set.intersection(*({*each.depends_on} for each in own)) - changed.needed_by(name)
        steps = (self._targets[each] for each in awaited if each in self._targets)
        return all(each.generates for each in own) or any(each.kind == "UTILITY" or each.generates for each in steps)

    def _sources(self, entry: Entry) -> list[str]:
        names = [name[1:-1] for name in self._includes(entry.source)] if is_unity_source(entry.source) else []
        return [Entry("/", name).source for name in names or [entry.source]]

    def _compiles(self, today: CMakeTarget, target: CMakeTarget) -> Iterator[tuple[Entry, list[Entry]]]:
        """Each entry, with those of today's that it stands for. Every source must be compiled once."""
        known = {entry.source: entry for entry in _of_sources(today)}
        found = [(e, [e.source] if e.source in known else self._sources(e)) for e in _of_sources(target)]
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

    def _holder(self, step: Step, entry: Entry, holder: Entry, snapshot: Snapshot) -> Holder:
        name, flags = self._tree.relative(holder.source), _moved(step.pass_, entry, holder)
        stem = os.path.splitext(name)[0]
        files = tuple((path, text) for path, text in snapshot.files if text and os.path.splitext(path)[0] == stem)
        return Holder(Pass(name, holder.source, holder.directory, flags.compiler, flags.options), files)

    def _includes(self, path: str) -> tuple[str, ...]:
        lines = [line for line in self._copy.read(path).splitlines() if not _PLAIN_LINE.fullmatch(line)]
        if odd := [line for line in lines if not _INCLUDE.fullmatch(line)]:
            raise _unchecked(f"{os.path.basename(path)} to hold `{odd[0]}`")
        names = (line.removeprefix("#include ") for line in lines)
        return tuple(f'"{os.path.normpath(e[1:-1])}"' if e.startswith('"/') else f"<{e[1:-1]}>" for e in names)


def is_unity_source(path: str) -> bool:
    return bool(_UNITY_SOURCE.search(path))


def unseen_flags(entry: Entry) -> frozenset[str]:
    """Such as --coverage: they change an object, and no compile here has them, since they write files."""
    names = (each.partition("=")[0] for each in entry.read().dropped)  # the value is a file of each source's own
    return frozenset(name for name in names if name.startswith("-") and "pch" not in name)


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
