"""The text of the project's own C++ files, read once."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from ck_advisor.compiler.includes import includes_in
from ck_advisor.edits.tree import Tree
from ck_advisor.graphs import reached

_COMPILED = (".cc", ".cpp", ".cxx", ".c++", ".cu", ".hip")


def is_compiled_alone(path: str) -> bool:
    return path.lower().endswith(_COMPILED)


class Texts:
    """By the path from the root. A file with no suffix may be anything, and a `.in` file is not C++ yet."""

    def __init__(self, tree: Tree) -> None:
        wanted = (path for path in tree.own_sources if os.path.splitext(path)[1] not in ("", ".in"))
        self.of = {os.path.relpath(path, tree.root): Path(path).read_bytes() for path in wanted}

    @cached_property
    def words(self) -> Counter[bytes]:
        """How often each occurs, in comments too."""
        counts = Counter[bytes]()
        for text in self.of.values():
            counts.update(re.findall(rb"\w+", text))
        return counts

    @cached_property
    def _includers(self) -> dict[str, set[str]]:
        found = defaultdict(set)
        for path, text in self.of.items():
            for _, name in includes_in(text):
                found[os.path.basename(name)].add(path)
        return found

    def direct_includers(self, path: str) -> set[str]:
        """Those that include any file of that name, since flags for them may not be known."""
        return self._includers.get(os.path.basename(path), set())

    def includers(self, paths: Iterable[str]) -> set[str]:
        return set(reached((each for path in paths for each in self.direct_includers(path)), self.direct_includers))
