"""Finds the database entry that a trace came from. A trace need not name its source, and may have been moved."""

import operator
import os
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from ck_advisor.compiler.database import Entry

Words = tuple[str, ...]


def _words(path: str) -> Words:
    """The last first. `profile` names a trace after its source's path, with dashes for slashes."""
    return tuple(re.findall(r"[\w+]+", path)[::-1])


@dataclass(frozen=True)
class _Spelling:
    """A path that a trace may be named after."""

    entry: Entry
    words: Words
    is_source: bool


class TraceMatcher:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._by_name: defaultdict[Words, list[_Spelling]] = defaultdict(list)
        for entry in entries:
            for path in (entry.source, os.path.splitext(entry.source)[0], entry.output_stem):
                spelling = _Spelling(entry, _words(path), path == entry.source)
                self._by_name[_words(os.path.basename(path))].append(spelling)

    def entry_of(self, unit: str, source: str) -> Entry | None:
        """`source` is what the trace says, or else repeats `unit`. None unless one source fits best."""
        name = _words(os.path.basename(unit))
        by_place = [each for length in range(len(name)) for each in self._by_name.get(name[: length + 1], ())]
        if source == unit:
            fitting = _closest(by_place, os.path.realpath(unit))
        else:
            by_source = self._by_name.get(_words(os.path.basename(source)), ())
            named = _closest([each for each in by_source if each.is_source], source)
            # A source that is built in several ways has an object file for each.
            fitting = _closest([each for each in by_place if each.entry in named], os.path.realpath(unit)) or named
        return fitting[0] if len({entry.source for entry in fitting}) == 1 else None


def _closest(spellings: Sequence[_Spelling], path: str) -> list[Entry]:
    """Those that share the longest ending with the path."""
    words = _words(path)
    shared = [sum(takewhile(bool, map(operator.eq, each.words, words))) for each in spellings]
    longest = max(shared, default=0)
    return [each.entry for each, length in zip(spellings, shared, strict=True) if length == longest]
