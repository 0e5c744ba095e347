"""The text of the files under the root, read once."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from ck_advisor.edits.include_lines import includes_in
from ck_advisor.edits.tree import Tree
from ck_advisor.graphs import reached

_COMPILED = (".cc", ".cpp", ".cxx", ".c++", ".cu", ".hip")


def is_compiled_alone(path: str) -> bool:
    return path.lower().endswith(_COMPILED)


def is_another_language(path: str) -> bool:
    return path.removesuffix(".in").endswith((".c", ".m", ".mm", ".s", ".S", ".cl", ".i"))


class Texts:
    """By the path from the root. `readable` has all that a compiler may read, and `of` the C++ that may be patched.

    A file with no suffix may be anything, and a `.in` file is not C++ yet.
    """

    def __init__(self, tree: Tree) -> None:
        self.readable = {os.path.relpath(path, tree.root): Path(path).read_bytes() for path in tree.sources}
        own = (os.path.relpath(path, tree.root) for path in tree.own_sources if not is_another_language(path))
        self.of = {path: self.readable[path] for path in own if os.path.splitext(path)[1] not in ("", ".in")}

    @cached_property
    def words(self) -> Counter[bytes]:
        """How often each occurs, in comments too."""
        counts = Counter[bytes]()
        for text in self.readable.values():
            counts.update(re.findall(rb"\w+", text))
        return counts

    @cached_property
    def _includers(self) -> dict[str, set[str]]:
        found = defaultdict(set)
        for path, text in self.readable.items():
            for _, name in includes_in(text):
                found[os.path.basename(name)].add(path)
        return found

    def direct_includers(self, path: str) -> set[str]:
        """Those that include any file of that name, since flags for them may not be known."""
        return self._includers.get(os.path.basename(path), set())

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for path in self.readable:
            found[os.path.basename(path)].append(path)
        return found

    def included_by(self, path: str) -> list[str]:
        """Every file whose path ends as one of its includes does."""
        names = [name.rpartition("./")[2] for _, name in includes_in(self.readable[path])]
        alike = ((name, each) for name in names for each in self._by_name.get(os.path.basename(name), ()))
        return [each for name, each in alike if f"/{each}".endswith(f"/{name}") or name.endswith(f"/{each}")]

    def includers(self, paths: Iterable[str]) -> set[str]:
        return set(reached((each for path in paths for each in self.direct_includers(path)), self.direct_includers))
