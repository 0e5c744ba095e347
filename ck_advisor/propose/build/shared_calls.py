"""Has clang instantiate, in the precompiled header, the functions that many sources call.

Clang instantiates there whatever the header's own functions use. So a new header calls them, in a function that nothing
calls in turn, and which is therefore never emitted.
"""

import os
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence

import msgspec

from ck_advisor.compiler.demangling import Signature, signature_of
from ck_advisor.compiler.precompiled import Header
from ck_advisor.compiler.steps import Step
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.graphs import reached
from ck_advisor.verify.build.check import BuildCheck

_SOURCES_READ, _MOST_CALLS, _MOST_ALIASES = 40, 60, 24
_CHOICES, _ROUNDS = 3, 5
# Of the weak functions that the sources still instantiate: what the calls must bring together, and each by itself.
_LEAST_SHARE, _WORTH_A_LINE = 0.1, 0.002
_SHORTEST_ALIASED = 32
# An inline namespace that holds a version or a setting would tie the header to that.
_VERSION = re.compile(r"(?<=::)(?:\w*_abi_\w*|_?[vV]\d\w*|lts_\d+)::")
_STRING = "std::basic_string<char, std::char_traits<char>, std::allocator<char>>"
_RESERVED = re.compile(r"\b_[A-Z_]")
_OPENING = """\
// Ends the precompiled header, so that clang instantiates these functions once, and not in every source.
// Nothing here is run or emitted. Delete a line that no longer compiles.
#pragma once

namespace precompiled_instantiations {

template <class T> T some();
"""


def call_of(function: Signature, classes: Collection[str] = ()) -> str:
    """An expression that uses it. Empty where there is none, or where it would name a library's internals.

    A symbol does not tell a plain class from a namespace, so `classes` has the scopes that are known to be one.
    """
    scope, name = function.scope, function.name
    arguments = ", ".join(f"some<{each}>()" for each in function.parameters)
    own = "" if name.startswith("operator") else function.arguments
    if function.is_constructor:
        call = f"{scope}({arguments})"
    elif function.is_free_operator:  # only its arguments lead to a friend
        call = f"{name}({arguments})"
    elif "<" in scope or function.qualifiers or scope in classes:
        qualifiers = function.qualifiers if "&" in function.qualifiers else f"{function.qualifiers}&"
        call = f"some<{scope}{'' if qualifiers[0] == '&' else ' '}{qualifiers}>().{name}{own}({arguments})"
    else:
        call = f"{scope}::{name}{own}({arguments})"
    call = re.sub(r"(?<=>) (?=>)", "", _VERSION.sub("", call)).replace(_STRING, "std::string")
    return "" if name[0] == "~" or "..." in function.parameters or _RESERVED.search(call) else call


class SharedFunctions:
    """The weak functions that several compiles emit, each weighed by how many of those would be spared it."""

    def __init__(self, compiles: Sequence[Mapping[str, Sequence[str]]]) -> None:
        emitters = Counter(name for each in compiles for name in each)
        self._spared = {name: count - 1 for name, count in emitters.items() if count > 1}
        self._callees = {name: own for each in compiles for name, own in each.items() if name in self._spared}
        signatures = {name: found for name in self._spared if (found := signature_of(name))}
        classes = {e.scope for e in signatures.values() if e.is_constructor or e.qualifiers or e.name[0] == "~"}
        self._calls = {name: call_of(each, classes) for name, each in signatures.items() if each.is_instantiated}
        # What an ordinary inline function uses is instantiated with the header that defines it.
        self._there = {*self._brought(signatures.keys() - self._calls.keys())}
        self._whole = sum(count for name, count in emitters.items() if name not in self._there)

    def best_calls(self, unfit: Collection[str]) -> list[str]:
        """The outermost, which bring the others."""
        fit = {name for name, call in self._calls.items() if call and call not in unfit}
        inner = {callee for name in fit for callee in self._callees[name] if callee != name}
        brought = {name: {*self._brought([name])} for name in sorted(fit - inner)}
        covered, calls = set(self._there), dict[str, None]()
        for name in sorted(brought, key=lambda each: -self._weight(brought[each])):
            if len(calls) < _MOST_CALLS and self._weight(brought[name] - covered) >= _WORTH_A_LINE * self._whole:
                covered |= brought[name]
                calls[self._calls[name]] = None
        return sorted(calls) if self._weight(covered - self._there) >= _LEAST_SHARE * self._whole else []

    def _brought(self, names: Collection[str]) -> list[str]:
        return reached(names, lambda name: self._callees.get(name, ()))

    def _weight(self, names: Collection[str]) -> int:
        return sum(self._spared.get(name, 0) for name in names)


def header_text(calls: Sequence[str], aliases: Sequence[str] = ()) -> str:
    body = "".join(f"    {call};\n" for call in calls)
    declared = "".join(f"{each}\n" for each in aliases)
    use = f"static inline void use() {{\n{body}}}"
    return f"{_OPENING}{declared}\n{use}\n\n}}  // namespace precompiled_instantiations\n"


def with_aliases(calls: Sequence[str]) -> tuple[list[str], list[str]]:
    """The calls, and a name for each long type that they repeat, in the order in which those need each other."""
    lines, names = list(calls), list[str]()
    while len(names) < _MOST_ALIASES:
        types = Counter(each for line in lines for each in _types_in(line) if len(each) >= _SHORTEST_ALIASED)
        if not (repeated := [each for each, count in types.items() if count > 1]):
            break
        best = max(repeated, key=lambda each: (types[each] - 1) * len(each))
        names.append(f"{best.partition('<')[0].rpartition('::')[2]}_{len(names) + 1}")
        lines = [*(re.sub(rf"(?<![\w:]){re.escape(best)}", names[-1], line) for line in lines), best]
    meanings = dict(zip(names, lines[len(calls) :], strict=True))
    needs = {name: [word for word in re.findall(r"\w+", text) if word in meanings] for name, text in meanings.items()}
    ordered = sorted(names, key=lambda name: len(reached([name], needs.__getitem__)))
    return lines[: len(calls)], [f"using {name} = {meanings[name]};" for name in ordered]


def _types_in(line: str) -> list[str]:
    """The templates with their arguments that are themselves an argument, and so no function."""
    found, starts = [], list[int]()
    for mark in re.finditer(r"(?<![\w:])(?:operator\W[^(]*|([\w:]+)<)|[<>]", line):
        if mark[0] == ">" and starts:
            if (start := starts.pop()) >= 0 and starts:
                found.append(line[start : mark.end()])
        elif mark[0] == "<" or mark[1]:
            starts.append(mark.start() if mark[1] and mark[1][0] != ":" else -1)
    return found


def calling_header(
    check: BuildCheck, header: Header, users: Sequence[Step], path: str, tree: Snapshot, deadline: float
) -> Header | None:
    """Ended by a new one at `path`, with those of the users' calls that compile there."""
    read = users[:: -(-len(users) // _SOURCES_READ)]

    def with_text(text: str) -> Header:
        files = tuple(sorted([*header.files, (tree.relative(path), os.fsencode(text))]))
        return msgspec.structs.replace(header, includes=(*header.includes, f'"{path}"'), files=files)

    graphs = ([check.known[each].fingerprint.calls() for each in step.members] for step in read)
    shared = SharedFunctions([{name: own for graph in each for name, own in graph.items()} for each in graphs])
    calls, unfit = list[str](), set[str]()
    for round_ in range(_ROUNDS):
        calls = shared.best_calls(unfit) if round_ < _CHOICES else [each for each in calls if each not in unfit]
        if not calls:
            break
        text = header_text(calls)
        if not (errors := check.header_errors(msgspec.structs.replace(users[0], header=with_text(text)), deadline)):
            return with_text(header_text(*with_aliases(calls)))
        lines = text.splitlines()
        failing = {lines[int(at) - 1].strip(" ;") for at in re.findall(rf"{re.escape(path)}:(\d+):", errors)}
        if failing.isdisjoint(calls):
            break
        unfit |= failing
    return None
