"""Chooses the few sources that tell most about a large build, from the headers that they include and their flags."""

import itertools
import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ck_advisor.compiler.database import Entry
from ck_advisor.compiler.includes import IncludeGraph
from ck_advisor.compiler.weights import Weights
from ck_advisor.figures import counted

# Sources of one folder with the same flags mostly include the same headers, so only some are read.
_MOST_READ = 1200
_MOST_FEATURES = 8000


@dataclass(frozen=True)
class Choice:
    entry: Entry
    reason: str


class Likeness:
    """Two sources are alike as far as they share headers and flags that few others have.

    `headers` has those of each source in `read`. One that is not read is taken for the first of its folder that is.
    """

    def __init__(self, entries: Sequence[Entry], weights: Weights, graph: IncludeGraph) -> None:
        self._weights = weights
        folders: defaultdict[tuple[str, str], list[Entry]] = defaultdict(list)
        for entry in sorted(entries, key=lambda each: -weights.of(each)):
            folders[entry.flag_set, os.path.dirname(entry.source)].append(entry)
        rows = sorted(folders.values(), key=lambda row: -sum(map(weights.of, row)))
        self._in_turn = [entry for turn in itertools.zip_longest(*rows) for entry in turn if entry]
        self.read = self._in_turn[:_MOST_READ]
        self.headers = [graph.headers_of(entry) for entry in self.read]
        places = {id(entry): at for at, entry in enumerate(self.read)}
        self._place = {id(e): places.get(id(e), places.get(id(row[0]), 0)) for row in rows for e in row}
        spots = np.array([self._place[id(each)] for each in entries], dtype=int)
        self.weight = np.bincount(spots, [weights.of(each) for each in entries])
        self._count = np.bincount(spots)
        self._alike = _cosines([{*own, entry.flag_set} for entry, own in zip(self.read, self.headers, strict=True)])

    def choices(self) -> Iterator[Choice]:
        """Every entry in the end. Each next one is most like the greatest cost that none so far is like."""
        nearest, taken = np.zeros(len(self.read)), set()
        while self.read and (gains := (np.maximum(self._alike - nearest, 0) @ self.weight).round(2)).any():
            best = int(gains.argmax())
            entry, like = self.read[best], (self._alike[best] > nearest) & (self._alike[best] >= 0.5)
            share = f"{self.weight[like].sum() / self.weight.sum():.0%} of the build"
            sources = counted(int(self._count[like].sum()), "source")
            yield Choice(entry, f"its headers and flags are like those of {sources}, {share}{self._cost_of(entry)}")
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
