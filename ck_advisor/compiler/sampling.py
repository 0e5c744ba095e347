"""Chooses the few sources that tell most about a large build, from their headers, flags and own text."""

import bisect
import itertools
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ck_advisor.compiler.database import Entry
from ck_advisor.compiler.includes import IncludeGraph
from ck_advisor.compiler.weights import Weights
from ck_advisor.figures import counted

# Sources of one folder with the same flags mostly include the same headers, so only some are read.
_MOST_READ = 1200
_MOST_FEATURES = 8000
# Generated sources all have one header and one set of flags, and only their names show what each instantiates.
_SHARE_OF_NAMES = 0.25
_NAME, _MOST_NAMES = re.compile(rb"[A-Za-z_]\w+"), 2000


@dataclass(frozen=True)
class Choice:
    entry: Entry
    reason: str


class Likeness:
    """Two sources are alike as far as they share headers, flags and names that few others have.

    `headers` has those of each source in `read`. One that is not read is taken for its neighbour by name that is.
    """

    def __init__(self, entries: Sequence[Entry], weights: Weights, graph: IncludeGraph) -> None:
        self._weights = weights
        folders: defaultdict[tuple[str, str], list[Entry]] = defaultdict(list)
        for entry in entries:
            folders[entry.flag_set, os.path.dirname(entry.source)].append(entry)
        rows = [sorted(_spread(row), key=lambda each: -weights.of(each)) for row in folders.values()]
        rows.sort(key=lambda row: -sum(map(weights.of, row)))
        self._in_turn = [entry for turn in itertools.zip_longest(*rows) for entry in turn if entry]
        self.read = self._in_turn[:_MOST_READ]
        self.headers = [graph.headers_of(entry) for entry in self.read]
        places = {id(entry): at for at, entry in enumerate(self.read)}
        self._place = {key: place for row in rows for key, place in _neighbours(row, places)} | places
        spots = np.array([self._place[id(each)] for each in entries], dtype=int)
        self.weight = np.bincount(spots, [weights.of(each) for each in entries])
        self._count = np.bincount(spots)
        by_headers = _cosines([{*own, entry.flag_set} for entry, own in zip(self.read, self.headers, strict=True)])
        self._alike = (1 - _SHARE_OF_NAMES) * by_headers + _SHARE_OF_NAMES * _cosines(_shared_names(self.read))

    def choices(self) -> Iterator[Choice]:
        """Every entry in the end. Each next one is most like the greatest cost that none so far is like."""
        nearest, taken = np.zeros(len(self.read)), set()
        while self.read and (gains := (np.maximum(self._alike - nearest, 0) @ self.weight).round(2)).any():
            best = int(gains.argmax())
            entry, like = self.read[best], (self._alike[best] > nearest) & (self._alike[best] >= 0.5)
            share = f"{self.weight[like].sum() / self.weight.sum():.0%} of the build"
            sources = counted(int(self._count[like].sum()), "source")
            yield Choice(entry, f"it is like {sources}, {share}{self._cost_of(entry)}")
            nearest = np.maximum(nearest, self._alike[best])
            taken.add(id(entry))
        for entry in (each for each in self._in_turn if id(each) not in taken):
            yield Choice(entry, f"the next, folder by folder{self._cost_of(entry)}")

    def nearest(self, among: Sequence[Entry]) -> dict[int, int]:
        """By each entry's id, the position of the one of these that is most like it."""
        columns = self._alike[:, [self._place[id(each)] for each in among]]
        best = columns.argmax(axis=1).tolist()
        return {key: best[place] for key, place in self._place.items()} | {id(e): at for at, e in enumerate(among)}

    def like(self, entry: Entry, most_seconds: float) -> Iterator[Entry]:
        """Those that took no longer by the records, the most alike first, and of equals the slowest."""
        alike = self._alike[self._place[id(entry)]]
        order = sorted(range(len(self.read)), key=lambda at: (-alike[at], -self._weights.of(self.read[at])))
        return (self.read[at] for at in order if self._weights.of(self.read[at]) <= most_seconds)

    def _cost_of(self, entry: Entry) -> str:
        seconds = self._weights.recorded(entry)
        return f"; {seconds:,.1f} s in {self._weights.basis}" if seconds else ""


def _spread(row: Sequence[Entry]) -> list[Entry]:
    """Any first part of these lies evenly over the names, by which generated sources sort into their kinds."""
    by_name = enumerate(sorted(row, key=lambda each: each.source))
    return [entry for _, entry in sorted(by_name, key=lambda pair: f"{pair[0]:032b}"[::-1])]  # 0, 4, 2, 6, 1, …


def _neighbours(row: Sequence[Entry], places: Mapping[int, int]) -> Iterator[tuple[int, int]]:
    """Each entry's id, with the place of the last one up to it by name that was read."""
    read = sorted((each.source, places[id(each)]) for each in row if id(each) in places) or [("", 0)]
    for entry in row:
        yield id(entry), read[max(bisect.bisect(read, entry.source, key=lambda each: each[0]) - 1, 0)][1]


def _shared_names(entries: Sequence[Entry]) -> list[set[str]]:
    """The empty name makes those alike that share no other."""
    names = [_names_in(each.source) for each in entries]
    counts = Counter(itertools.chain(*names))
    return [{"", *(name for name in own if counts[name] > 1)} for own in names]


def _names_in(source: str) -> set[str]:
    try:
        text = Path(source).read_bytes()
    except OSError:  # the compiler says why, if the source is wanted
        return set()
    return {found[0].decode() for found in itertools.islice(_NAME.finditer(text), _MOST_NAMES)}


def _cosines(features: Sequence[set[str]]) -> np.ndarray:
    counts = Counter(each for own in features for each in sorted(own))
    columns = {name: at for at, (name, _) in enumerate(counts.most_common(_MOST_FEATURES))}
    rarity = np.log((len(features) + 1) / np.array([counts[name] for name in columns]))
    rows = np.zeros((len(features), len(columns)))
    for row, own in zip(rows, features, strict=True):
        row[[columns[each] for each in own if each in columns]] = 1
    rows *= rarity
    rows /= np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
    alike: np.ndarray = (rows @ rows.T).round(6)
    return alike
