"""What CMake says of a configured copy: its targets, by the file API, and their commands."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ck_advisor.compiler.cmake_copy import CMakeCopy
from ck_advisor.compiler.database import Entry, decoded_entries
from ck_advisor.graphs import reached

CMAKE_TARGET = re.compile(r"CMakeFiles/([^/]+)\.dir/")
_OBJECT = re.compile(rf"{CMAKE_TARGET.pattern}.*\.o(?:bj)?$")
# In Make's files and in Ninja's.
_RULE_FOR_ALL = re.compile(r"(?m)^(?:build )?((?:[^#\n].*?/)?all):(?: phony)? (.*)$")
_NAME_IN_A_RULE = re.compile(r"(?:[\\$].|\S)+")
_CACHING_LAUNCHER = re.compile(rb"(?m)^(?:\s*LAUNCHER =|\s*command =|\t).*?\b(s?ccache|buildcache)\s")


@dataclass(frozen=True)
class CMakeTarget:
    """`folders` are those whose CMakeLists.txt lead to it, from the top one to its own.

    It `generates` if a command of the build writes one of its files.
    """

    name: str
    kind: str
    folders: tuple[str, ...]
    depends_on: tuple[str, ...]
    languages: frozenset[str]
    links_with: tuple[str, ...]
    takes_objects_of: frozenset[str]
    generates: bool = False
    entries: list[Entry] = field(default_factory=list, compare=False)

    @property
    def is_archived(self) -> bool:
        """Whether a linker may take only those of its objects that it needs."""
        return self.kind in ("STATIC_LIBRARY", "OBJECT_LIBRARY")


class CMakeModel:
    """With the user's paths. `launcher` names the compiler cache that the build uses, if any.

    `in_all` has the targets that are built where none is named.
    """

    def __init__(self, copy: CMakeCopy) -> None:
        replies = os.path.join(copy.build_folder, ".cmake/api/v1/reply")

        def reply(name: str) -> Any:
            return json.loads(copy.read(os.path.join(replies, name)))

        index = reply(max(copy.place_of(replies).glob("index-*.json")).name)
        model = reply(index["reply"]["codemodel-v2"]["jsonFile"])
        self.version = index["cmake"]["version"]["major"], index["cmake"]["version"]["minor"]
        [configuration] = model["configurations"]
        folders: list[tuple[str, ...]] = []
        for each in configuration["directories"]:
            own = os.path.realpath(os.path.join(model["paths"]["source"], each["source"]))
            folders.append((*(folders[each["parentIndex"]] if "parentIndex" in each else ()), own))
        self.project: str = configuration["projects"][0]["name"]
        self.targets: dict[str, CMakeTarget] = {}
        by_file_name: dict[str, str] = {}
        for listed in configuration["targets"]:
            each = reply(listed["jsonFile"])
            by_file_name[each.get("nameOnDisk", each["name"])] = each["name"]
            self.targets[each["name"]] = CMakeTarget(
                each["name"],
                each["type"],
                folders[listed["directoryIndex"]],
                tuple(other["id"].rpartition("::@")[0] for other in each.get("dependencies", ())),
                frozenset(group["language"] for group in each.get("compileGroups", ())),
                tuple(part["fragment"] for part in each.get("link", {}).get("commandFragments", ())),
                frozenset(found[1] for source in each.get("sources", ()) if (found := _OBJECT.search(source["path"]))),
                any(e.get("isGenerated") and not CMAKE_TARGET.search(e["path"]) for e in each.get("sources", ())),
            )
        self._entries = decoded_entries(
            os.fsencode(copy.read(os.path.join(copy.build_folder, "compile_commands.json")))
        )
        self._owners: dict[int, str] = {}
        for entry in self._entries:
            if (found := CMAKE_TARGET.search(entry.output_stem)) and found[1] in self.targets:
                self.targets[found[1]].entries.append(entry)
                self._owners[id(entry)] = found[1]
        build = copy.place_of(copy.build_folder)
        scripts = [*build.glob("build.ninja"), *build.glob("CMakeFiles/rules.ninja"), *build.rglob("build.make")]
        launchers = (_CACHING_LAUNCHER.search(each.read_bytes()) for each in scripts)
        self.launcher = next((found[1].decode() for found in launchers if found), "")
        made = _made_for_all(build)
        named = {found[1] for each in made if (found := CMAKE_TARGET.search(each))}
        named |= {by_file_name.get(os.path.basename(each), "") for each in made} - {""}
        self.in_all = {each for name in named for each in (name, *self.needed_by(name))}

    def needed_by(self, name: str) -> set[str]:
        """The targets that are built before it."""
        return {*reached([name], lambda each: self.targets[each].depends_on if each in self.targets else ())[1:]}

    def counterparts(self, entries: Sequence[Entry]) -> list[tuple[Entry, str, Entry]]:
        """Those of the user's entries that it has too, each with its target and its own entry."""
        theirs, own = defaultdict[str, list[Entry]](list), defaultdict[str, list[Entry]](list)
        for rows, listed in ((theirs, entries), (own, self._entries)):
            for entry in listed:
                rows[entry.source].append(entry)
        alike = (zip(row, own[source], strict=True) for source, row in theirs.items() if len(row) == len(own[source]))
        return [(user, self._owners[id(mine)], mine) for row in alike for user, mine in row if id(mine) in self._owners]


def lists_file(folder: str) -> str:
    return os.path.join(folder, "CMakeLists.txt")


def _made_for_all(build: Path) -> list[str]:
    """The file API does not tell. Make's rules name targets' folders, and Ninja's name their files."""
    needs = defaultdict[str, list[str]](list)
    for script in (*build.glob("build.ninja"), *build.glob("CMakeFiles/Makefile2")):
        for goal, listed in _RULE_FOR_ALL.findall(script.read_text(errors="replace")):
            needs[goal] += _NAME_IN_A_RULE.findall(listed)
    return reached(["all"], needs.__getitem__)
