"""Groups a build's sources by what they instantiate, and weighs each group by its share of the build."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.database import Entry
from ck_advisor.figures import counted
from ck_advisor.search.trials import Tried
from ck_advisor.verify.estimate import Costing
from ck_advisor.verify.prices import Prices
from ck_advisor.verify.timing import student

_SAME_GROUP = 0.95
# Instances share much of what they instantiate. A further one is taken to cost this share of the first: the least,
# the likeliest and the most.
_FURTHER_INSTANCE = (0.1, 0.3, 0.7)


@dataclass(frozen=True)
class Group:
    """Tried sources that instantiate the same families. They stand for `sources`, with this `share` of the build."""

    members: list[Tried]
    sources: int
    share: float


class Census:
    """Each source that was not tried is taken to be as the tried one whose headers and flags are most like its own."""

    def __init__(self, build: Build, tried: Sequence[Tried], prices: Prices) -> None:
        self._build, self._prices = build, prices
        self._tried = [each for each in tried if each.is_sound] + [each for each in tried if not each.traced]
        self._entries = [entry for entry in build.database.entries if entry.exists]
        entries = [build.entry_of(each.whole) for each in self._tried]
        self._nearest = build.likeness.nearest(entries)
        # One that was too slow to trace tells what its like cost at least, but not what they instantiate.
        self._traced = build.likeness.nearest(entries[: sum(each.is_sound for each in self._tried)])

    def seconds(self, entry: Entry) -> float:
        """For every pass of its whole compile."""
        weights = self._build.weights
        return weights.of(entry) if weights.are_times else self._seconds(self._tried[self._nearest[id(entry)]])

    def _seconds(self, tried: Tried, further: float = _FURTHER_INSTANCE[1]) -> float:
        front = tried.seconds + further * tried.further_seconds
        return front * len(tried.whole.passes) * self._prices.whole_per_front_end

    def groups(self) -> list[Group]:
        """The costliest first."""
        cost, count = [0.0] * len(self._tried), Counter[int]()
        for entry in filter(self._build.is_selected, self._entries):
            cost[self._traced[id(entry)]] += self.seconds(entry)
            count[self._traced[id(entry)]] += 1
        rows: list[list[int]] = []
        for at in sorted((at for at, each in enumerate(self._tried) if each.is_sound), key=lambda at: -cost[at]):
            row = next((row for row in rows if _likeness(self._tried[row[0]], self._tried[at]) >= _SAME_GROUP), None)
            if row is None:
                rows.append(row := [])
            row.append(at)
        whole = sum(cost) or 1
        groups = (
            Group([self._tried[at] for at in row], sum(count[at] for at in row), sum(cost[at] for at in row) / whole)
            for row in rows
        )
        return sorted(groups, key=lambda group: -group.share)

    def costing(self, searched: Sequence[Tried]) -> Costing:
        """A source is like the searched one of its group, if that has any."""
        build, tree = self._build, self._build.snapshot
        speakers = {id(each): each for each in searched}
        for group in self.groups():
            speaker = next((each for each in group.members if id(each) in speakers), group.members[0])
            speakers = {id(each): speaker for each in group.members} | speakers
        names = [tree.relative(speakers.get(id(each), each).whole.source) for each in self._tried]
        like = {id(entry): names[self._traced[id(entry)]] for entry in self._entries}
        seconds = {id(entry): self.seconds(entry) for entry in self._entries}
        if build.weights.are_times:
            return Costing(seconds, build.weights.basis, like=like)
        cut = sum(bool(each.cut) for each in self._tried)
        basis = f"short compiles of {counted(len(self._tried), 'source')}"
        basis += f", {cut} of them cut down" if cut else ""
        return Costing(seconds, basis, *self._bounds(sum(seconds.values())), like)

    def _bounds(self, whole: float) -> tuple[float, float]:
        """From what a further instance may cost, and from how much the tried sources differ."""
        counts = Counter(self._nearest[id(entry)] for entry in self._entries)
        least, most = (
            sum(counts[at] * self._seconds(each, further) for at, each in enumerate(self._tried)) / whole
            for further in _FURTHER_INSTANCE[::2]
        )
        mean = whole / len(self._entries)
        gaps = [(counts[at] - 1) * (self._seconds(each) - mean) for at, each in enumerate(self._tried)]
        # One trial shows no spread, so each other source may be as far off as it is large.
        spread = student(len(gaps)) * math.hypot(*gaps) / whole if len(gaps) > 1 else 1 - 1 / len(self._entries)
        below, above = (math.hypot(math.log(each), math.log1p(spread)) for each in (least, most))
        return math.exp(-below), math.exp(above)


def _likeness(one: Tried, other: Tried) -> float:
    """The cosine of their instantiations by family, which repeat exactly."""
    mine, theirs = (
        {e.name: e.count for e in each.traced.costs.families} if each.traced else {} for each in (one, other)
    )
    lengths = math.hypot(*mine.values()) * math.hypot(*theirs.values())
    return sum(count * theirs.get(name, 0) for name, count in mine.items()) / lengths if lengths else 0.0
