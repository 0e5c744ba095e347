"""Finds the macro with which each of several programs compiles a one-header library's implementation for itself."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import msgspec

from ck_advisor.compiler.fingerprint import Fingerprint
from ck_advisor.compiler.precompiled import Header
from ck_advisor.compiler.steps import Holder
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.graphs import reached
from ck_advisor.propose.build.headers import FEWEST_USERS, Headers

STEM = "shared_implementation"
_FEWEST_SYMBOLS, _MOST_TRIED = 10, 3
_SWITCH = re.compile(r"(?:#define |-D)(\w+)(?:[ \t=]+1)?")
_DECLARING = """\
// Begins a precompiled header. It reads the library ahead of {macro},
// so the sources leave its implementation to {source}.
#pragma once"""
_DEFINING = "// The library's implementation, once for the programs that share {header}."


@dataclass(frozen=True)
class Switch:
    """The `macro` that asks the header `spelling` for its implementation. `line` defines it, unless a flag does.

    The `settings` configure that header. It reads the `standard` ones, which a source may rely on.
    """

    macro: str
    line: str
    spelling: str
    settings: tuple[str, ...]
    standard: tuple[str, ...]


def defining_alike(users: Collection[Pass], prints: Mapping[Pass, Fingerprint]) -> list[Pass]:
    """Those that define many of the same functions, which are not inline."""
    definers = Counter(symbol for each in users for symbol in prints[each].strong)
    return [e for e in users if sum(definers[s] >= FEWEST_USERS for s in prints[e].strong) >= _FEWEST_SYMBOLS]


def switches(headers: Headers, pass_: Pass) -> list[Switch]:
    """That may be, those of the largest headers first."""
    tree, source = headers.tree(pass_), os.path.realpath(pass_.source)

    def brought(path: str) -> list[str]:
        return reached([path], lambda each: (included.path for included in tree.includes.get(each, ())))

    includers = {each.path: (path, each) for path in brought(source)[::-1] for each in tree.includes.get(path, ())}
    sets = [(source, "".join(option)) for option in pass_.options]
    sets += [(path, each.line) for path in brought(source) if headers.is_own(path) for each in headers.settings(path)]
    found: dict[Switch, int] = {}
    for setter, line in sets:
        if not (switch := _SWITCH.fullmatch(line)):
            continue
        test = re.compile(rb"#[ \t]*(?:el)?if.*\b%s\b" % switch[1].encode())
        library = next((path for path in brought(setter)[1:] if test.search(headers.text(path))), "")
        if library and (spelling := headers.spelling(*includers[library])):
            way = reached([library], lambda path: [includers[path][0]] if path in includers else [])[:0:-1]
            own = (each for path in way for each in headers.settings(path) if each.line not in ("", line))
            settings = (each.line for each in own if headers.mentions(library, each.macro))
            named = (each.spelling for each in tree.includes.get(library, ()))
            standard = sorted({each for each in named if re.fullmatch(r"<\w+>", each)} - {"<cassert>"})
            defining = line if line[0] == "#" else ""
            found[Switch(switch[1], defining, spelling, (*settings,), (*standard,))] = tree.sizes[library]
    return sorted(found, key=lambda each: -found[each])[:_MOST_TRIED]


def with_implementation(
    header: Header, switch: Switch, macros: Sequence[str], stem: str, tree: Snapshot
) -> tuple[Header, Holder]:
    """`macros` are the lines that its users have ahead of an include, and `stem` is for the two new files."""
    folder, name = os.path.split(stem)
    spelling = switch.spelling if switch.spelling[0] == "<" else f'"{os.path.relpath(switch.spelling[1:-1], folder)}"'

    def declaring() -> Iterator[str]:
        yield _DECLARING.format(macro=switch.macro, source=f"{name}.cxx")
        yield from () if switch.line else [f"#undef {switch.macro}"]
        yield from (each for each in dict.fromkeys([*macros, *switch.settings]) if each != switch.line)
        yield from (f"#include {each}" for each in (spelling, *switch.standard))

    defining = [_DEFINING.format(header=f"{name}.hpp"), switch.line, *switch.settings, f"#include {spelling}"]
    source = f"{stem}.cxx"  # many projects make a test of each *.cpp
    texts = {source: filter(None, defining), f"{stem}.hpp": declaring()}
    files = tuple((tree.relative(path), os.fsencode("".join(f"{e}\n" for e in lines))) for path, lines in texts.items())
    includes = (f'"{stem}.hpp"', *(each for each in header.includes if each != switch.spelling))
    flags = header.pass_
    pass_ = Pass(files[0][0], source, flags.directory, flags.compiler, flags.options)
    return msgspec.structs.replace(header, includes=includes, files=files[1:]), Holder(pass_, files)
