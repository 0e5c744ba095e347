"""Chooses the few sources that tell most about a large build."""

import itertools
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ck_advisor.compiler.database import Entry
from ck_advisor.compiler.includes import IncludeGraph
from ck_advisor.traces.ninja_log import logged_seconds

# Sources of one folder with the same flags mostly include the same headers, so only some are read.
_MOST_READ = 400
_TRACE_TAIL = 16_384
_WHOLE_COMPILE = re.compile(rb'"dur": ?(\d+), ?"name": ?"Total ExecuteCompiler"')
# Against the headers' 1. A source's own cost only settles ties.
_FLAGS_WEIGHT = 0.5


@dataclass(frozen=True)
class Choice:
    entry: Entry
    reason: str


class Weights:
    """What each source costs: by the build's own records if it has any, and else by its size."""

    def __init__(self, entries: Sequence[Entry], build_folder: str) -> None:
        logged = logged_seconds(build_folder)
        self.basis, self._seconds = (
            "ninja's log",
            {id(each): logged.get(each.output_stem) for each in entries if logged},
        )
        if not any(self._seconds.values()):
            self.basis, self._seconds = "its trace", {id(each): _traced_seconds(each) for each in entries}
        known = [each for each in self._seconds.values() if each]
        self.are_times = bool(known)
        self._usual = sum(known) / len(known) if known else 0.0

    def seconds(self, entry: Entry) -> float:
        """The mean of the others, for one that has no record."""
        return self._seconds.get(id(entry)) or self._usual

    def of(self, entry: Entry) -> float:
        return self.seconds(entry) if self.are_times else entry.size or 0

    def describe(self, entry: Entry) -> str:
        seconds = self._seconds.get(id(entry))
        return f"{seconds:,.1f} s in {self.basis}" if seconds else f"{entry.size or 0:,} bytes"


def _traced_seconds(entry: Entry) -> float | None:
    try:
        with open(entry.output_stem + ".json", "rb") as trace:
            trace.seek(max(trace.seek(0, os.SEEK_END) - _TRACE_TAIL, 0))
            found = _WHOLE_COMPILE.search(trace.read())
    except OSError:
        return None
    return int(found[1]) / 1e6 if found else None


@dataclass
class _Scout:
    """A source that is read for others like it. `weight` is theirs together."""

    entry: Entry
    weight: float
    headers: frozenset[str]


def sample(entries: Sequence[Entry], weights: Weights, graph: IncludeGraph) -> Iterator[Choice]:
    """Every entry in the end. Each next one brings most that is new: headers that costly sources include, and flags."""
    groups: defaultdict[tuple[str, str], list[Entry]] = defaultdict(list)
    flag_weights: defaultdict[str, float] = defaultdict(float)
    flag_counts: defaultdict[str, int] = defaultdict(int)
    for entry in sorted(entries, key=lambda each: -weights.of(each)):
        groups[entry.flag_set, os.path.dirname(entry.source)].append(entry)
        flag_weights[entry.flag_set] += weights.of(entry)
        flag_counts[entry.flag_set] += 1
    rows = sorted(groups.values(), key=lambda row: -sum(map(weights.of, row)))
    in_turn = [entry for turn in itertools.zip_longest(*rows) for entry in turn if entry]
    scouts = _scouts(rows, in_turn[:_MOST_READ], weights, graph)
    unseen: defaultdict[str, float] = defaultdict(float)
    for scout in scouts:
        for header in scout.headers:
            unseen[header] += scout.weight
    all_headers, all_flags = sum(unseen.values()) or 1, sum(flag_weights.values()) or 1

    def news(scout: _Scout) -> tuple[float, float]:
        headers = sum(unseen[each] for each in sorted(scout.headers & unseen.keys())) / all_headers
        return headers, flag_weights.get(scout.entry.flag_set, 0) / all_flags

    def worth(scout: _Scout) -> tuple[float, float]:
        headers, flags = news(scout)
        return round(headers + _FLAGS_WEIGHT * flags, 3), weights.of(scout.entry)

    taken: set[int] = set()
    while scouts and any(news(best := max(scouts, key=worth))):
        entry, reasons = best.entry, []
        if new := best.headers & unseen.keys():
            more = " more" * bool(taken)
            reasons.append(f"{len(new):,}{more} header{'s' * (len(new) > 1)}, {news(best)[0]:.0%} of all by cost")
        if flag_weights.pop(entry.flag_set, None) is not None:
            count = flag_counts[entry.flag_set]
            reasons.append(f"the flags of {count:,} source{'s' * (count > 1)}")
        yield Choice(entry, "; ".join([*reasons, weights.describe(entry)]))
        taken.add(id(entry))
        scouts.remove(best)
        for header in new:
            del unseen[header]
    for entry in (each for each in in_turn if id(each) not in taken):
        yield Choice(entry, f"the next by cost, folder by folder; {weights.describe(entry)}")


def _scouts(rows: list[list[Entry]], read: list[Entry], weights: Weights, graph: IncludeGraph) -> list[_Scout]:
    wanted, scouts = set(map(id, read)), []
    for row in rows:
        if own := [entry for entry in row if id(entry) in wanted]:
            scale = sum(map(weights.of, row)) / (sum(map(weights.of, own)) or 1)
            scouts += [_Scout(entry, scale * weights.of(entry), graph.headers_of(entry)) for entry in own]
    return scouts
