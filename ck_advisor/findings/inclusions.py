"""The job that asks the preprocessor which file includes which, and which names each declares."""

import codecs
import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache, cached_property

import msgspec

from ck_advisor.compiler.jobs import Compile, Result
from ck_advisor.compiler.process import Workspace
from ck_advisor.syntax.tokens import token_texts

MACRO = "#"
_MARKER = re.compile(rb'# \d+ "(.*)"( [12])?[ 34]*$')
_INCLUDE = re.compile(rb'#(?:include|include_next|import) ([<"])(.*)[>"] /\* clang -E -dI')
_DEFINE = re.compile(rb"#define ([A-Za-z]\w*)")
_INTRODUCERS = frozenset({b"class", b"struct", b"union", b"enum"})
_AFTER_A_DECLARED_NAME = frozenset({b"(", b"=", b";", b"[", b"{"})
_KEYWORDS = frozenset(
    b"alignas asm auto bool char class const decltype default delete double enum explicit extern final float int long "
    b"noexcept operator override requires short sizeof static_assert struct throw union unsigned void".split()
)
Edge = tuple[str, str]


class Included(Result, frozen=True, dict=True):
    """`edges` lead from a file to one that it includes, in order, also where a guard skips that. All are real paths.

    Each has the name as it is spelled. The compiler's own includes start at "". `declared` gives each file's names,
    each after its outermost namespace, or after MACRO.
    """

    edges: tuple[tuple[str, str, str], ...] = ()
    declared: dict[str, list[tuple[str, str]]] = msgspec.field(default_factory=dict)

    @cached_property
    def _children(self) -> dict[str, list[str]]:
        children = defaultdict(list)
        for includer, header, _ in self.edges:
            children[includer].append(header)
        return children

    def reach(self, starts: Iterable[str], without: Collection[Edge] = ()) -> dict[str, str]:
        """Each file that they lead to, with the one that includes it on the shortest way."""
        found = dict.fromkeys(starts, "")
        waiting = list(found)
        for file in waiting:
            for header in self._children.get(file, ()):
                if header not in found and (file, header) not in without:
                    found[header] = file
                    waiting.append(header)
        return found

    def names_of(self, files: Iterable[str]) -> set[tuple[str, str]]:
        return {name for file in files for name in self.declared.get(file, ())}


class Inclusions(Compile, frozen=True):
    """`pass_` is one of clang's."""

    def run(self, workspace: Workspace) -> Included:
        output = workspace.folder / "out.i"
        outcome = self.stage(workspace).compile(["-E", "-dI", "-dD", "-w", "-o", str(output)])
        if not outcome.ok:
            return Included(outcome)
        reader = _Reader(self.pass_.directory)
        for line in output.read_bytes().splitlines():
            reader.read(line)
        reader.finish()
        return Included(outcome, tuple(reader.edges), {file: sorted(names) for file, names in reader.declared.items()})


class _Reader:
    def __init__(self, directory: str) -> None:
        self._path = cache(lambda name: os.path.realpath(os.path.join(directory, name)))
        self._files: list[str] = []
        self._asked: tuple[bool, str] | None = None
        self._entered: dict[str, str] = {}
        self._scopes = _Scopes()
        self.edges: dict[tuple[str, str, str], None] = {}
        self.declared: dict[str, set[tuple[str, str]]] = defaultdict(set)

    def read(self, line: bytes) -> None:
        if not line.startswith(b"#"):
            if line and self._files:
                self.declared[self._files[-1]].update(self._scopes.names_declared(token_texts(line)))
        elif marker := _MARKER.match(line):
            self._move(os.fsdecode(codecs.escape_decode(marker[1])[0]), marker[2])
        elif include := _INCLUDE.match(line):
            self.finish()
            self._asked = include[1] == b'"', os.fsdecode(include[2])
        elif macro := _DEFINE.match(line):
            self.declared[self._files[-1]].add((MACRO, macro[1].decode()))

    def _move(self, name: str, step: bytes | None) -> None:
        path = "" if name.startswith("<") else self._path(name)
        if step == b" 2":
            self.finish()
            self._files.pop()
        elif step or not self._files:
            if self._asked and path:
                self.edges[self._files[-1], path, self._asked[1]] = None
                self._entered[self._asked[1]], self._asked = path, None
            self._files.append(path)

    def finish(self) -> None:
        """An #include that entered no file names one that was entered before."""
        if self._asked:
            (is_quoted, name), includer = self._asked, self._files[-1]
            beside = self._path(os.path.join(os.path.dirname(includer), name))
            alike = (header for _, header, _ in self.edges if header.endswith("/" + name.rpartition("../")[2]))
            if path := beside if is_quoted and os.path.isfile(beside) else self._entered.get(name) or next(alike, ""):
                self.edges[includer, path, name] = None
        self._asked = None


class _Scopes:
    """Picks the names that seem to be declared at namespace level. The compiler has the last word on what is needed."""

    def __init__(self) -> None:
        self._namespaces: list[str] = []
        self._opening: list[bytes] | None = None
        self._depth = self._angles = 0
        self._last = b""

    def names_declared(self, tokens: Iterable[bytes]) -> list[tuple[str, str]]:
        found = []
        for token in tokens:
            last, self._last = self._last, token
            if self._depth:
                self._depth += (token in (b"(", b"{", b"[")) - (token in (b")", b"}", b"]"))
                continue
            outermost = next(filter(None, self._namespaces), "")
            is_name = not self._angles and self._opening is None
            if token == b"{" and (self._opening is not None or last.startswith(b'"')):
                opened = [each.decode() for each in self._opening or () if _is_public(each)]
                found += [(outermost or opened[0], each) for each in opened[not outermost :]]
                self._namespaces.append(opened[0] if opened else "")
                self._opening = None
                continue
            if is_name and token in _AFTER_A_DECLARED_NAME and _is_public(last):
                found.append((outermost, last.decode()))
            elif is_name and last in _INTRODUCERS and _is_public(token):
                found.append((outermost, token.decode()))
            self._follow(token, last)
        return found

    def _follow(self, token: bytes, last: bytes) -> None:
        if token == b"namespace":
            self._opening = []
        elif token == b"}":
            del self._namespaces[-1:]
        elif token in (b"(", b"{", b"["):
            self._depth = 1
        elif token == b";":
            self._opening, self._angles = None, 0
        elif token == b"<" and (self._angles or last == b"template"):
            self._angles += 1
        elif token == b">" and self._angles:
            self._angles -= 1
        elif self._opening is not None:
            self._opening.append(token)


def _is_public(word: bytes) -> bool:
    return word[:1].isalpha() and word.isascii() and word.decode().isidentifier() and word not in _KEYWORDS
