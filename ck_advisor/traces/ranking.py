"""Ranks template families over many passes."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import msgspec

from ck_advisor.traces.costs import MOST_COSTLIEST, Costs, Share
from ck_advisor.traces.specialisations import MOST_PLACED, definition_of


class Hotspot(msgspec.Struct, frozen=True):
    """A family with its cost over all passes. `costliest_pass` is the label of the pass that pays most for it.

    `instantiations` are its costliest, by inclusive time. `payers` are the passes that have it, by its self time.
    """

    name: str
    kind: str
    count: int
    self_us: int
    inclusive_us: int
    file: str
    line: int
    costliest_pass: str
    instantiations: tuple[Share, ...] = ()
    payers: tuple[Share, ...] = ()


def rank(costs: Mapping[str, Costs]) -> list[Hotspot]:
    """By self time. Events nest, so inclusive times would count the same work many times over."""
    import pandas as pd  # slow to import, and most users of Hotspot never rank

    rows = pd.DataFrame(
        {**msgspec.structs.asdict(family), "costliest_pass": label}
        for label, table in costs.items()
        for family in table.families
    )
    if rows.empty:
        return []
    sums = dict.fromkeys(("count", "self_us", "inclusive_us"), "sum")
    firsts = dict.fromkeys(("kind", "file", "line", "costliest_pass"), "first")
    families = rows.sort_values("self_us", ascending=False).groupby("name", as_index=False).agg(sums | firsts)
    ranked = families.sort_values(["self_us", "name"], ascending=[False, True])
    found = ranked.to_dict("records")
    for each in (each for each in found[:MOST_PLACED] if each["kind"] == "class" and each["line"]):
        places = ((row["name"], row["file"]) for row in found)
        each["file"], each["line"] = definition_of(each["name"], each["file"], each["line"], places)
    return msgspec.convert(found, list[Hotspot])


def with_details(hotspots: Sequence[Hotspot], costs: Mapping[str, Costs]) -> list[Hotspot]:
    """Adds the instantiations and the payers that these passes show."""
    instantiations: defaultdict[str, Counter[str]] = defaultdict(Counter)
    payers: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for label, table in costs.items():
        for family in table.families:
            payers[family.name][label] = family.self_us
            instantiations[family.name].update({each.name: each.us for each in reversed(family.costliest)})
    return [
        msgspec.structs.replace(
            each,
            instantiations=tuple(Share(*pair) for pair in instantiations[each.name].most_common(MOST_COSTLIEST)),
            payers=tuple(Share(*pair) for pair in payers[each.name].most_common()),
        )
        for each in hotspots
    ]
