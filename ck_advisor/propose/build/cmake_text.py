"""Writes a plan as the lines that a maintainer would add to the CMakeLists.txt files."""

import os
import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.cmake_model import CMakeModel, lists_file
from ck_advisor.compiler.precompiled import HOLDING_CODE, WITH_ITS_CODE
from ck_advisor.edits.lines import with_line_ends_of
from ck_advisor.edits.snapshot import Change
from ck_advisor.propose.build.headers import Compile
from ck_advisor.propose.build.parts import Part
from ck_advisor.propose.build.plan import Plan, Sharing
from ck_advisor.verify.build.cmake_steps import SharedSources

OLDEST_CMAKE = (3, 18)
_WIDTH, _INDENT = 100, "  "
_FLAG_PROPERTIES = (
    *("INCLUDE_DIRECTORIES", "COMPILE_DEFINITIONS", "COMPILE_OPTIONS", "COMPILE_FEATURES", "LINK_LIBRARIES"),
    *("COMPILE_FLAGS", "CXX_STANDARD", "CXX_EXTENSIONS", "CXX_VISIBILITY_PRESET", "VISIBILITY_INLINES_HIDDEN"),
)
_SHARING = """\
# Moves SOURCES out of the programs, into one library with the flags of the first.
function(@name@ library)
  cmake_parse_arguments(PARSE_ARGV 1 shared "" "" "SOURCES;FOR")
  foreach(program IN LISTS shared_FOR)
    if(NOT TARGET ${program})
      continue()
    elseif(NOT TARGET ${library})
      add_library(${library} OBJECT EXCLUDE_FROM_ALL ${shared_SOURCES})
@copying@
    endif()
    get_target_property(own ${program} SOURCES)
    foreach(source IN LISTS shared_SOURCES)
      get_filename_component(moved "${source}" REALPATH)
      foreach(listed IN LISTS own)
        get_filename_component(path "${listed}" REALPATH)
        if(path STREQUAL moved)
          list(REMOVE_ITEM own "${listed}")
        endif()
      endforeach()
    endforeach()
    set_property(TARGET ${program} PROPERTY SOURCES ${own} $<TARGET_OBJECTS:${library}>)
  endforeach()
endfunction()
"""
_PRECOMPILES = "NOT CMAKE_DISABLE_PRECOMPILE_HEADERS"
_NOT_CXX = (".c", ".s", ".S", ".asm", ".m", ".mm", ".f", ".f90", ".F90", ".rc", ".cu", ".hip")
_Blocks = defaultdict[str, defaultdict[str, list[str]]]
"""Lines by folder and target."""


def option_name(model: CMakeModel) -> str:
    return re.sub(r"\W+", "_", model.project, flags=re.ASCII).upper().strip("_") + "_FAST_BUILD"


class CMakeText:
    """A target's lines end its own file. Those of a header that several folders share end the nearest one above."""

    def __init__(self, build: Build, model: CMakeModel, shared: Mapping[str, SharedSources], is_clang: bool) -> None:
        self._build, self._model, self._shared, self._is_clang = build, model, shared, is_clang

    def change(self, plan: Plan) -> Change:
        blocks = self._sharing_sources()
        for part, batches in plan.batches.items():
            if batches:
                folder = self._model.targets[part.name].folders[-1]
                blocks[folder][part.name] += self._unity(part, batches, folder)
        for sharing in plan.sharings:
            folder = self.folder_of(sharing)
            lines = list(self._header(sharing, folder))
            # Without their header, the programs would define all of it twice.
            blocks[folder][sharing.host.name] += _only_if(_PRECOMPILES, lines) if sharing.implementation else lines
        return self._appended(blocks, {path: text for step in plan.steps() for path, text in step.new_files.items()})

    def for_shared_sources(self) -> Change:
        return self._appended(self._sharing_sources(), {})

    def _sharing_sources(self) -> _Blocks:
        blocks: _Blocks = defaultdict(lambda: defaultdict(list))
        for name, (sources, programs) in self._shared.items():
            folder = self._model.targets[programs[0]].folders[-1]
            words = ["SOURCES", *(self._path(each, folder) for each in sources), "FOR", *programs]
            blocks[folder][""] = (blocks[folder][""] or self._sharing_function()) + _call(self._function, [name], words)
        return blocks

    def _appended(self, blocks: _Blocks, new_files: Mapping[str, bytes]) -> Change:
        tree, contents = self._build.snapshot, dict(new_files)
        for folder, by_target in blocks.items():
            lines = [line for target, own in by_target.items() for line in (_if_there(target, own) if target else own)]
            old = tree.read(lists_file(folder)) or b""
            text = ("\n" if old.endswith(b"\n") else "\n\n") + self._block(lines)
            contents[tree.relative(lists_file(folder))] = old + with_line_ends_of(old, os.fsencode(text))
        return tree.change_to(tree.overlaid(contents))

    def folder_of(self, sharing: Sharing) -> str:
        first, *others = (self._model.targets[part.name].folders for part in sharing.parts)
        return [folder for folder in first if all(folder in each for each in others)][-1]

    def _block(self, lines: list[str]) -> str:
        option, oldest = option_name(self._model), ".".join(map(str, OLDEST_CMAKE))
        compiler = 'MATCHES "Clang"' if self._is_clang else 'STREQUAL "GNU"'
        opening = [
            f'option({option} "Compile what several sources share only once" ON)',
            f"if({option} AND CMAKE_CXX_COMPILER_ID {compiler}",
            f"   AND NOT CMAKE_VERSION VERSION_LESS {oldest})",
        ]
        return "\n".join([*opening, *(_INDENT + line for line in lines), "endif()", ""])

    @property
    def _function(self) -> str:
        return option_name(self._model).lower().replace("_fast_build", "_compile_once")

    def _sharing_function(self) -> list[str]:
        copying = "\n".join(3 * _INDENT + line for line in _copying_flags("${library}", "${program}"))
        return _SHARING.replace("@name@", self._function).replace("@copying@", copying).splitlines()

    def _unity(self, part: Part, batches: list[Compile], folder: str) -> Iterator[str]:
        """By named groups, so that a source which is added later joins no batch unchecked."""
        properties = ["UNITY_BUILD", "ON", "UNITY_BUILD_MODE", "GROUP"]
        if any(".modmap" in entry.command for entry in self._model.targets[part.name].entries):
            properties += ["CXX_SCAN_FOR_MODULES", "OFF"]  # CMake unites no source that it scans
        yield from _call("set_target_properties", [part.name], [], ["PROPERTIES", *properties])
        for number, batch in enumerate(batches, 1):
            group = re.sub(r"\W", "_", f"{part.name}_{number}", flags=re.ASCII)
            sources = [self._path(each.source, folder) for each in batch]
            yield from _call("set_source_files_properties", [], sources, ["PROPERTIES", "UNITY_GROUP", group])

    def _header(self, sharing: Sharing, folder: str) -> Iterator[str]:
        host, targets = sharing.host.name, self._model.targets
        names = [each if each[0] == "<" else self._path(each[1:-1], folder) for each in sharing.header.includes]
        if any(targets[part.name].languages != {"CXX"} for part in sharing.parts):
            whole = (n.replace(">", "$<ANGLE-R>") if n[0] == "<" else _from_here(n.strip('"')) for n in names)
            names = [f'"$<$<COMPILE_LANGUAGE:CXX>:{name}>"' for name in whole]
        linking = []
        if sharing.implementation:
            library = f"{host}_implementation"
            yield from self._holder(library, host, sharing.implementation.pass_.source, folder)
            linking.append(f"target_sources(${{user}} PRIVATE $<TARGET_OBJECTS:{library}>)")
            yield from () if sharing.holder else [linking[0].replace("${user}", host)]
        if sharing.holder:  # every user waits for it, so it is the one to compile the header
            host = f"{host}_{'code' if sharing.header.holds_code else 'instantiations'}"
            yield from self._holder(host, sharing.host.name, sharing.holder.pass_.source, folder)
            if sharing.header.holds_code:
                flags = [HOLDING_CODE, '"SHELL:{} {}"'.format(*WITH_ITS_CODE)]
                yield from _call("target_compile_options", [host, "PRIVATE"], flags)
            linking.append(f"target_sources(${{user}} PRIVATE $<TARGET_OBJECTS:{host}>)")
        yield from _call("target_precompile_headers", [host, "PRIVATE"], names)
        if others := [part.name for part in sharing.parts if part.name != host]:
            yield from _call("foreach", ["user"], others)
            reuse = _if_there("${user}", [f"target_precompile_headers(${{user}} REUSE_FROM {host})", *linking])
            yield from (*(_INDENT + line for line in reuse), "endforeach()")
        for part in sharing.parts:
            users = {each.source for each in sharing.users if each in part.passes}
            target = targets[part.name]
            skipped = [e.source for e in target.entries if e.source not in users and not e.source.endswith(_NOT_CXX)]
            where = [] if target.folders[-1] == folder else ["TARGET_DIRECTORY", part.name]
            ending = [*where, "PROPERTIES", "SKIP_PRECOMPILE_HEADERS", "ON"]
            call = _call("set_source_files_properties", [], [self._path(each, folder) for each in skipped], ending)
            yield from () if not skipped else _if_there(part.name, call) if where else call

    def _holder(self, name: str, host: str, source: str, folder: str) -> Iterator[str]:
        yield f"add_library({name} OBJECT EXCLUDE_FROM_ALL {self._path(source, folder)})"
        yield from _copying_flags(name, host)

    def _path(self, path: str, folder: str) -> str:
        is_built = self._build.tree.is_built(path)
        name = os.path.relpath(path, self._build.database.folder if is_built else folder)
        if is_built or not re.fullmatch(r"[\w./+-]+", name, re.ASCII):
            return '"{}{}"'.format("${CMAKE_BINARY_DIR}/" if is_built else "", re.sub(r'([\\"$;])', r"\\\1", name))
        return name


def _copying_flags(name: str, host: str) -> Iterator[str]:
    yield from _call("foreach", ["property"], list(_FLAG_PROPERTIES))
    yield f"{_INDENT}get_target_property(value {host} ${{property}})"
    yield f'{_INDENT}if(NOT value MATCHES "-NOTFOUND$")'
    yield f"{2 * _INDENT}set_property(TARGET {name} PROPERTY ${{property}} ${{value}})"
    yield from (f"{_INDENT}endif()", "endforeach()")
    # A library would get -fPIC where a program has -fPIE.
    yield f"set_property(TARGET {name} PROPERTY POSITION_INDEPENDENT_CODE OFF)"
    yield f"get_target_property(value {host} POSITION_INDEPENDENT_CODE)"
    yield "if(value)"
    yield f"{_INDENT}target_compile_options({name} PRIVATE ${{CMAKE_CXX_COMPILE_OPTIONS_PIE}})"
    yield "endif()"


def _from_here(name: str) -> str:
    return name if name.startswith("${") else f"${{CMAKE_CURRENT_SOURCE_DIR}}/{name}"


def _if_there(target: str, lines: Iterable[str]) -> list[str]:
    """Another configuration may not have it."""
    return _only_if(f"TARGET {target}", lines)


def _only_if(condition: str, lines: Iterable[str]) -> list[str]:
    return [f"if({condition})", *(_INDENT + line for line in lines), "endif()"]


def _call(command: str, opening: list[str], items: list[str], ending: list[str] | None = None) -> list[str]:
    if len(line := f"{command}({' '.join([*opening, *items, *(ending or ())])})") <= _WIDTH - 4 * len(_INDENT):
        return [line]
    words = " ".join(each.replace(" ", "\0") for each in items)
    rows = textwrap.wrap(words, _WIDTH - 4 * len(_INDENT), break_long_words=False, break_on_hyphens=False)
    rows = [row.replace("\0", " ") for row in rows] + ([" ".join(ending)] if ending else [])
    return [f"{command}({' '.join(opening)}", *(_INDENT + row for row in rows[:-1]), f"{_INDENT}{rows[-1]})"]
