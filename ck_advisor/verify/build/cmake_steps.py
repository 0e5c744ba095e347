"""How a CMake project would be compiled after a change, going by the commands that CMake itself writes."""

import os
import re
from collections import Counter

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.cmake_copy import CMakeCopy, NotConfigured
from ck_advisor.compiler.cmake_model import CMakeModel
from ck_advisor.compiler.database import Entry
from ck_advisor.compiler.flags import Option
from ck_advisor.compiler.precompiled import Header
from ck_advisor.compiler.steps import Step
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.verify.verdict import Kind, Refusal

_UNITY_SOURCE = re.compile(r"/Unity/unity_\w+\.cxx$")
_PRECOMPILED = re.compile(r"/cmake_pch\.hxx$")
_PLAIN_LINE = re.compile(r"|/\*.*\*/|// NOLINT.*|#pragma \w+ system_header|#ifdef __cplusplus|#endif // __cplusplus")
_INCLUDE = re.compile(r'#include (<.*>|".*")')


class CMakeSteps:
    """`model` is of the untouched project. `passes` has, by target and source, each plain C++ compile of the user's."""

    def __init__(self, build: Build, copy: CMakeCopy) -> None:
        self._build, self._copy = build, copy
        copy.configure(build.snapshot)
        self.model = CMakeModel(copy)
        self.passes: dict[str, dict[str, Pass]] = {name: {} for name in self.model.targets}
        for entry, target, _ in self.model.counterparts(build.database.entries):
            if (unit := build.unit_apart(entry) if entry.exists else None) and not unit.passes[0].side:
                self.passes[target][entry.source] = unit.passes[0]
        self.target_of = {pass_: name for name, own in self.passes.items() for pass_ in own.values()}

    def after(self, snapshot: Snapshot) -> list[Step]:
        """Those that are not today's. Raises Refusal if the change does more than steps can say."""
        try:
            self._copy.configure(snapshot)
        except NotConfigured as error:
            raise Refusal(Kind.BROKEN, f"with the change, {error}") from error
        changed = CMakeModel(self._copy)
        if other := changed.targets.keys() ^ self.model.targets.keys():
            raise Refusal(Kind.CHANGED, f"it adds or removes the target {min(other)}")
        hosts = {
            entry.source.removesuffix(".cxx"): (name, entry)
            for name, target in changed.targets.items()
            for entry in target.entries
            if _PRECOMPILED.search(entry.source.removesuffix(".cxx"))
        }
        steps = []
        for name, target in changed.targets.items():
            today = self.model.targets[name]
            if (target.kind, target.links_with) != (today.kind, today.links_with):
                raise Refusal(Kind.CHANGED, f"it changes how {name} is linked")
            known, compiled = {entry.source: entry for entry in today.entries}, Counter[str]()
            for entry in (each for each in target.entries if each.source.removesuffix(".cxx") not in hosts):
                is_batch = entry.source not in known and _UNITY_SOURCE.search(entry.source)
                sources = [name[1:-1] for name in self._includes(entry.source)] if is_batch else [entry.source]
                compiled.update(sources := [Entry("/", source).source for source in sources])
                if entry.source not in known or entry.read().options != known[entry.source].read().options:
                    steps.append(self._step(name, entry, sources, hosts))
            if other := {*((compiled - Counter(known.keys())) | (Counter(known.keys()) - compiled))} - {
                *(f"{h}.cxx" for h in hosts)
            }:
                raise Refusal(
                    Kind.CHANGED, f"it changes whether {name} compiles {self._build.snapshot.relative(min(other))}"
                )
        return steps

    def _step(self, target: str, entry: Entry, sources: list[str], hosts: dict[str, tuple[str, Entry]]) -> Step:
        if unknown := [source for source in sources if source not in self.passes[target]]:
            name = self._build.snapshot.relative(unknown[0])
            raise Refusal(Kind.CHANGED, f"it changes how {name} is compiled, which cannot be checked here")
        members, header = tuple(self.passes[target][source] for source in sources), None
        if path := next((option[1] for option in entry.read().options if option[-1] in hosts), ""):
            host, making = hosts[path]
            if not (own := self.passes[host].values()):
                raise Refusal(Kind.CHANGED, f"it precompiles a header for {host}, which cannot be checked here")
            # A header is compiled with its target's flags, and one source may have more.
            plain = min(own, key=lambda each: len(each.options))
            instantiates = not plain.compiler.is_clang or "-fpch-instantiate-templates" in making.read().dropped
            header = Header.of(
                self._includes(path), self._with_flags_of(making, host, plain), instantiates=instantiates
            )
        return Step(members, self._with_flags_of(entry, target, members[0]), header)

    def _with_flags_of(self, entry: Entry, target: str, today: Pass) -> Pass:
        """The user's own, with what the change adds and takes away: a copy may differ in, say, a version's macro."""
        before = next(each for each in self.model.targets[target].entries if each.source == today.source)
        old, new = (_without_header(each.read().options) for each in (before, entry))
        kept = [each for each in _without_header(list(today.options)) if each in new or each not in old]
        return today.with_options([*kept, *(each for each in new if each not in old)])

    def _includes(self, path: str) -> tuple[str, ...]:
        lines = [line for line in self._copy.read(path).splitlines() if not _PLAIN_LINE.fullmatch(line)]
        if odd := [line for line in lines if not _INCLUDE.fullmatch(line)]:
            raise Refusal(Kind.CHANGED, f"CMake's {os.path.basename(path)} holds more than includes: {odd[0]}")
        names = (line.removeprefix("#include ") for line in lines)
        return tuple(
            f'"{os.path.normpath(name[1:-1])}"' if name.startswith('"/') else f"<{name[1:-1]}>" for name in names
        )


def _without_header(options: list[Option]) -> list[Option]:
    return [each for each in options if not _PRECOMPILED.search(each[-1])]


def is_unity_source(path: str) -> bool:
    return bool(_UNITY_SOURCE.search(path))
