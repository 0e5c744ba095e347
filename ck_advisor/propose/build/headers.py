"""Chooses the headers to precompile, and the compiles that share them."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.include_tree import Included, IncludeTree
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.git import git_or_none, names_in_listing
from ck_advisor.graphs import reached
from ck_advisor.propose.build.macros import settings_of

Compile = tuple[Pass, ...]
"""One source, or a batch."""

FEWEST_USERS = 3
# In readings of its text: what compiling a header ahead costs, and what loading it does.
_MAKING, _LOADING = 2.2, 0.08
_LEAST_SAVING, _KEYS_TRIED = 0.08, 8
SHARES = (0.2, 0.4, 1.0)
"""Of its users, so many must read a header today. Where one share changes their code, the next is tried."""
_WORTH_A_LINE, _AS_GOOD = 0.01, 0.97
_COMMITS, _OFTEN = 200, 0.05
_GUARD = re.compile(rb"#\s*pragma\s+once|#\s*if(?:ndef\s+|\s*!\s*defined[\s(]*)(\w+)\W[^#]*#\s*define\s+\1\b")


@dataclass(frozen=True)
class Choice:
    """It is `lenient` if some of its `users` do not read all of its headers today.

    `size` and `saving` are in bytes of text. `macros` are the #define lines that all of them have ahead of an include.
    """

    includes: tuple[str, ...]
    users: tuple[Compile, ...]
    size: int
    saving: float
    is_lenient: bool
    macros: tuple[str, ...]


class Headers:
    """What the sources read. A spelling in `unfit` does not compile ahead.

    For a source in `keeps_macros`, a header that its macro may steer is not precompiled.
    """

    def __init__(self, build: Build, trees: Mapping[Pass, IncludeTree]) -> None:
        self._build, self._trees = build, trees
        self.unfit: set[str] = set()
        self.keeps_macros: set[Pass] = set()
        self.text = cache(lambda path: build.snapshot.read(path) or b"")
        self.mentions = cache(lambda path, macro: re.search(rb"\b%s\b" % macro, self.text(path)) is not None)
        self.settings = cache(lambda path: settings_of(self.text(path)))
        self._is_built = cache(build.tree.is_built)
        self.steered = cache(self._steered)

    def _steered(self, pass_: Pass) -> dict[str, str]:
        """The headers that name a macro which the source sets before an include, each with that macro."""
        macros = dict.fromkeys(each.macro for each in self.settings(pass_.source))
        return {path: macro.decode() for path in self._read(pass_) for macro in macros if self.mentions(path, macro)}

    def macros(self, compile_: Compile) -> tuple[str, ...]:
        """The lines that steer its headers, if a precompiled header can repeat them all."""
        if compile_[0] in self.keeps_macros or len(compile_) > 1 or not self.steered(compile_[0]):
            return ()
        read, settings = self._read(compile_[0]), self.settings(compile_[0].source)
        lines = tuple(line for macro, line in settings if any(self.mentions(path, macro) for path in read))
        return lines if all(lines) else ()

    def _read(self, pass_: Pass) -> list[str]:
        source = os.path.realpath(pass_.source)
        return [path for path in self._trees[pass_].sizes if path != source]

    @cached_property
    def _often_changed(self) -> set[str]:
        root = self._build.snapshot.root
        log = git_or_none(root, "log", f"-{_COMMITS}", "--format=", "--name-only", "--relative", "-z") or b""
        commits = int(git_or_none(root, "rev-list", "--count", f"-{_COMMITS}", "HEAD") or 0)
        changes = Counter(name.lstrip("\n") for name in names_in_listing(log))
        return {os.path.join(root, name) for name, times in changes.items() if times > max(2, _OFTEN * commits)}

    def best(self, targets: Mapping[Compile, object], share: float) -> Choice | None:
        """For compiles with the same flags, each with its target. Each header is read by that `share` of the users.

        A small header that suits all is passed over, if a large one for most and another for the rest save more.
        """

        def with_a_second(first: Choice) -> float:
            served = {targets[each] for each in first.users}
            rest = _Group(self, [each for each, target in targets.items() if target not in served])
            return first.saving + max((each.saving for each in rest.choices(share)), default=0)

        savings = {each: with_a_second(each) for each in _Group(self, list(targets)).choices(share)}
        # Of those that are as good, the fullest: only what a header declares can be instantiated in it.
        good = [each for each, saving in savings.items() if saving >= _AS_GOOD * max(savings.values())]
        return max(good, key=lambda each: (each.size, savings[each]), default=None)

    def tree(self, pass_: Pass) -> IncludeTree:
        return self._trees[pass_]

    def is_own(self, path: str) -> bool:
        return self._build.snapshot.contains(path) or self._build.tree.is_built(path)

    def must_be_read_by_all(self, paths: Collection[str]) -> bool:
        """A change to one would rebuild the others. And they may not wait for one that the build writes."""
        return not self._often_changed.isdisjoint(paths) or any(map(self._is_built, paths))

    def spelling(self, includer: str, included: Included) -> str:
        """As a list of headers can name it; empty if it cannot, or if it is meant to be read more than once."""
        path, name = included.path, included.spelling[1:-1]
        if name in ("cassert", "assert.h") or re.search(r'[;"\\$]', path + name):
            return ""
        if self.is_own(path) and not _GUARD.search(self.text(path)):
            return ""
        spelling = f"<{name}>"
        if included.spelling[0] == '"' and self._build.snapshot.contains(path) and not self._build.tree.is_built(path):
            spelling = f'"{path}"'
        elif included.spelling[0] == '"' and os.path.exists(os.path.join(os.path.dirname(includer), name)):
            return ""
        return "" if spelling in self.unfit else spelling


class _Group:
    def __init__(self, headers: Headers, compiles: Sequence[Compile]) -> None:
        self._headers, self._compiles = headers, compiles
        trees = {pass_: headers.tree(pass_) for each in compiles for pass_ in each}
        self.read = {each: frozenset(path for pass_ in each for path in trees[pass_].sizes) for each in compiles}
        self._steered = {each: {path for pass_ in each for path in headers.steered(pass_)} for each in compiles}
        self._sizes = {path: size for tree in trees.values() for path, size in tree.sizes.items()}
        self._reread = {path for tree in trees.values() for path in tree.reread if headers.is_own(path)}
        self._edges: dict[str, dict[str, Included]] = {}
        for includer, included in (pair for tree in trees.values() for pair in tree.includes.items()):
            own = self._edges.setdefault(includer, {})
            own.update({each.path: each for each in included if each.path not in own})
        self._brings = cache(lambda path: frozenset(reached([path], lambda each: self._edges.get(each, ()))))

    def size(self, paths: Collection[str]) -> int:
        return sum(self._sizes.get(path, 0) for path in paths)

    def choices(self, share: float) -> list[Choice]:
        """Those that pay."""
        alike: defaultdict[tuple[str, ...], list[Compile]] = defaultdict(list)
        for each in self._compiles:
            alike[self._headers.macros(each)].append(each)
        parties: list[tuple[tuple[Compile, ...], tuple[str, ...]]] = [
            (each, ()) for each in dict.fromkeys(self._parties())
        ]
        parties += [(tuple(users), macros) for macros, users in alike.items() if macros]
        found = filter(None, (self._choice(users, macros, share) for users, macros in parties))
        return [c for c in found if c.saving > _LEAST_SAVING * sum(self.size(self.read[each]) for each in c.users)]

    def _parties(self) -> list[tuple[Compile, ...]]:
        """All, and those that can share one of the costliest headers; each also without any that set a macro."""
        named = {path for includer, own in self._edges.items() if self._headers.is_own(includer) for path in own}
        readers = Counter(path for read in self.read.values() for path in read & named)
        keys = sorted(sorted(readers), key=lambda path: -self.size(self._brings(path)) * (readers[path] - _MAKING))
        sharing = (
            tuple(e for e in self._compiles if key in self.read[e] and self._steered[e].isdisjoint(self._brings(key)))
            for key in keys[:_KEYS_TRIED]
        )
        parties = [tuple(self._compiles), *sharing]
        return [*parties, *(tuple(each for each in party if not self._steered[each]) for party in parties)]

    def _choice(self, users: tuple[Compile, ...], macros: tuple[str, ...], share: float) -> Choice | None:
        if len(users) < FEWEST_USERS:
            return None
        readers = Counter(path for each in users for path in self.read[each])
        enough = max(share * len(users), FEWEST_USERS)
        steered = set() if macros else {path for each in users for path in self._steered[each]}
        taken = self._taken(users, readers, enough, steered)
        held, whole = frozenset[str](), self.size({path for each in taken for path in self._brings(each)})
        for path in sorted(taken, key=lambda each: -self.size(self._brings(each))):
            if self.size(self._brings(path) - held) < _WORTH_A_LINE * whole:
                del taken[path]
            else:
                held |= self._brings(path)
        size = self.size(held)
        savings = {each: self.size(held & self.read[each]) - _LOADING * size for each in users}
        users = tuple(each for each in users if savings[each] > 0)
        if not taken or len(users) < FEWEST_USERS:
            return None
        is_lenient = any(readers[path] < len(savings) for path in taken)
        saving = sum(map(savings.__getitem__, users)) - _MAKING * size
        return Choice(tuple(taken.values()), users, size, saving, is_lenient, macros)

    def _taken(
        self, users: Sequence[Compile], readers: Counter[str], enough: float, steered: set[str]
    ) -> dict[str, str]:
        """The outermost headers that enough of them read, in the order in which they do, with their spellings."""
        headers = self._headers
        taken: dict[str, str] = {}
        seen: set[str] = set()

        def walk(includer: str) -> None:
            for path, included in self._edges.get(includer, {}).items():
                if path in seen or not readers[path]:
                    continue
                seen.add(path)
                brought = self._brings(path)
                is_costly = headers.must_be_read_by_all([each for each in brought if readers[each] < len(users)])
                is_fit = readers[path] >= enough and path not in self._reread and steered.isdisjoint(brought)
                if is_fit and not is_costly and (spelling := headers.spelling(includer, included)):
                    # It stands where the first of those did that it brings, since the ones after may rely on that.
                    placed = {path if e in brought else e: spelling if e in brought else taken[e] for e in taken}
                    taken.clear()
                    taken.update(placed | {path: spelling})
                    seen.update(brought)
                elif headers.is_own(path):
                    walk(path)

        for each in sorted(users, key=lambda each: -self.size(self.read[each])):
            for pass_ in each:
                walk(os.path.realpath(pass_.source))
        return taken
