"""What grew and what shrank between two profiles."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

import msgspec

from ck_advisor.errors import InputError
from ck_advisor.store.profiles import FamilyWork, PassProfile, Profile


class Delta(msgspec.Struct, frozen=True):
    name: str
    before: int
    after: int

    @property
    def change(self) -> int:
        return self.after - self.before

    @property
    def growth(self) -> float:
        return self.change / max(self.before, 1)


class SourceDelta(msgspec.Struct, frozen=True):
    name: str
    instantiations_before: int
    instantiations_after: int
    ast_bytes_before: int
    ast_bytes_after: int


class Comparison(msgspec.Struct, frozen=True):
    """All but `new_sources` and `removed_sources` covers the passes that both sides have.

    `families` and `headers` count instantiations, and hold only what changed, the greatest growth first.
    """

    before: str
    after: str
    granularity_us: int
    instantiations: Delta
    ast_bytes: Delta
    frontend_us: Delta
    sources: list[SourceDelta]
    families: list[Delta]
    headers: list[Delta]
    newly_included: list[str]
    no_longer_included: list[str]
    new_sources: list[SourceDelta]
    removed_sources: list[SourceDelta]
    skipped: dict[str, str] = {}

    def above(self, limit: float) -> list[Delta]:
        """The totals that grew by more than this share."""
        if self.granularity_us:
            cause = f"At a granularity of {self.granularity_us} µs the counts vary, so --fail-above would flake."
            raise InputError(cause, "Make both profiles without --backend.")
        return [total for total in (self.instantiations, self.ast_bytes) if total.growth > limit]


def compare(before: Profile, after: Profile, names: tuple[str, str]) -> Comparison:
    olds, news = ({each.label: each for each in side.passes} for side in (before, after))
    old, new = ([side[label] for label in news if label in olds] for side in (olds, news))
    if why := incomparable(before, after):
        raise InputError(f"{names[0]} and {names[1]} were made with {why}.", "Profile both in the same way.")

    def total(name: str, figure: Callable[[PassProfile], int]) -> Delta:
        return Delta(name, sum(map(figure, old)), sum(map(figure, new)))

    was_read, is_read = ({path for each in side for path in each.files} for side in (old, new))
    return Comparison(
        *names,
        after.granularity_us,
        total("instantiations", lambda each: each.instantiations),
        total("bytes of syntax tree", lambda each: each.ast_bytes),
        total("microseconds in the front end", lambda each: each.frontend_us),
        _by_source(old, new),
        _changed(old, new, lambda name, _: name),
        _changed(old, new, lambda _, work: work.file),
        _own_first(is_read - was_read),
        _own_first(was_read - is_read),
        _by_source([], [each for label, each in news.items() if label not in olds]),
        _by_source([each for label, each in olds.items() if label not in news], []),
    )


def incomparable(before: Profile, after: Profile) -> str | None:
    if before.granularity_us != after.granularity_us:
        return f"different granularities, {before.granularity_us} µs and {after.granularity_us} µs (--backend)"
    compilers = {each.label: each.compiler for each in before.passes}
    for each in after.passes:
        if compilers.get(each.label, each.compiler) != each.compiler:
            return f"different compilers, {compilers[each.label]} and {each.compiler}, whose counts differ"
    return None


def _own_first(paths: Iterable[str]) -> list[str]:
    return sorted(paths, key=lambda path: (path.startswith("/"), path.count("/"), path))


def _by_source(old: Sequence[PassProfile], new: Sequence[PassProfile]) -> list[SourceDelta]:
    sums: dict[str, list[int]] = {}
    for at, side in enumerate((old, new)):
        for each in side:
            row = sums.setdefault(each.source, [0, 0, 0, 0])
            row[at] += each.instantiations
            row[at + 2] += each.ast_bytes
    return [SourceDelta(name, *row) for name, row in sorted(sums.items(), key=lambda item: item[1][0] - item[1][1])]


def _changed(
    old: Sequence[PassProfile], new: Sequence[PassProfile], key: Callable[[str, FamilyWork], str]
) -> list[Delta]:
    before, after = Counter[str](), Counter[str]()
    for counts, side in ((before, old), (after, new)):
        for each in side:
            for name, work in each.families.items():
                counts[key(name, work)] += work.count
    deltas = (Delta(name, before[name], after[name]) for name in {*before, *after} if name)
    return sorted((each for each in deltas if each.change), key=lambda each: (-each.change, each.name))
