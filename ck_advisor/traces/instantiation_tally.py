"""Adds up instantiations over any number of traces, in bounded memory."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ck_advisor.traces.fold import Fold
from ck_advisor.traces.instantiation_rows import AMBIGUOUS, greatest
from ck_advisor.traces.nesting import Integers
from ck_advisor.traces.tables import Instantiation

Columns = dict[str, NDArray[Any]]
_SUMS = ("count", "self_us", "inclusive_us", "sources")
_TRACE_BITS = 24
MOST_ROWS = 500


class InstantiationTally:
    """Past `most_held` distinct instantiations the cheapest are forgotten, and `is_exact` turns false.

    The column `best` holds the greatest time in one trace above that trace's number: there the name is surest to be.
    """

    def __init__(self, most_held: int = 1_500_000) -> None:
        self.is_exact = True
        self._most_held = most_held
        self._held: Columns = {"key": np.empty(0, np.uint64)} | {f: np.empty(0, np.int64) for f in (*_SUMS, "best")}
        self._waiting: list[Columns] = []
        self._waiting_rows = 0

    def add_source(self, traces: Mapping[int, NDArray[Any]]) -> None:
        """The rows of each of one source's traces, by the trace's number."""
        parts = [
            {field: rows[field] for field in ("key", *_SUMS[:-1])}
            | {"sources": np.ones(len(rows), np.int64), "best": rows["inclusive_us"] << _TRACE_BITS | number}
            for number, rows in traces.items()
        ]
        source = parts[0] if len(parts) == 1 else _combined(parts)
        source["sources"][:] = 1
        self._waiting.append(source)
        self._waiting_rows += len(source["key"])
        if self._waiting_rows > self._most_held // 3:
            self._settle()

    def _settle(self) -> Columns:
        if self._waiting:
            held = _combined([self._held, *self._waiting])
            if len(held["key"]) > self._most_held:
                kept = np.sort(greatest(held["inclusive_us"], self._most_held * 2 // 3))
                held, self.is_exact = {field: column[kept] for field, column in held.items()}, False
            self._held, self._waiting, self._waiting_rows = held, [], 0
        return self._held

    @property
    def distinct(self) -> int:
        return len(self._settle()["key"])

    @property
    def repeated_self_us(self) -> int:
        return int(self._repeated("self_us").sum())

    def _repeated(self, field: str) -> Integers:
        held = self._settle()
        return np.where(held["key"] & AMBIGUOUS, 0, held[field] - held[field] // held["sources"])

    def tables(self, fold_of: Callable[[int], Fold | None]) -> tuple[list[Instantiation], list[Instantiation]]:
        """The costliest by self time or by inclusive time, and the most repeated."""
        held, repeated_us = self._settle(), self._repeated("inclusive_us")
        costliest = {at for field in ("self_us", "inclusive_us") for at in greatest(held[field], MOST_ROWS).tolist()}
        most_repeated = {at for at in greatest(repeated_us, MOST_ROWS).tolist() if repeated_us[at]}
        wanted = np.array(sorted(costliest | most_repeated), int)
        traces = held["best"][wanted] % (1 << _TRACE_BITS)
        named: dict[int, Instantiation] = {}
        for number in set(traces.tolist()):
            if fold := fold_of(number):
                named |= self._named(wanted[traces == number], fold, repeated_us)
        repeated = sorted((row for row in named.values() if row.repeated_us), key=lambda r: (-r.repeated_us, r.name))
        by_self = sorted((named[at] for at in costliest & named.keys()), key=lambda row: (-row.self_us, row.name))
        return by_self, repeated[:MOST_ROWS]

    def _named(self, wanted: Integers, fold: Fold, repeated_us: Integers) -> dict[int, Instantiation]:
        """One name can mean other code in another source, as `run<Size>` does where each has its own typedefs.

        So what an instantiation asks for in this source alone is not counted as repeated.
        """
        held, rows, names = self._held, fold.instantiations.rows(), fold.instantiations.names()
        # One is missing only if the trace was written anew in the meantime.
        places, is_there = _find(rows["key"], held["key"][wanted])
        wanted, places = wanted[is_there], places[is_there]
        everywhere, is_held = _find(held["key"], rows["key"])
        is_shared = is_held & (held["sources"][everywhere] > 1)
        repeats = repeated_us[wanted] > 0
        parts = np.zeros(len(wanted))
        parts[repeats] = fold.instantiations.shared_parts(places[repeats], is_shared)
        named = {}
        for at, family_at, part in zip(wanted.tolist(), rows["family"][places].tolist(), parts.tolist(), strict=True):
            family = fold.templates[family_at]
            count, self_us, inclusive_us, sources = (int(held[field][at]) for field in _SUMS)
            name = names.get(int(held["key"][at]), f"{family.name}<…>")
            repeated = round(int(repeated_us[at]) * part)
            named[at] = Instantiation(name, count, self_us, inclusive_us, family.kind, family.name, sources, repeated)
        return named


def _find(keys: NDArray[np.uint64], wanted: NDArray[np.uint64]) -> tuple[Integers, NDArray[np.bool_]]:
    """Where each wanted key is among the sorted keys, and whether it is there at all."""
    if not len(keys):
        return np.zeros(len(wanted), np.int64), np.zeros(len(wanted), bool)
    places = np.minimum(keys.searchsorted(wanted), len(keys) - 1)
    return places, keys[places] == wanted


def _combined(parts: list[Columns]) -> Columns:
    keys = np.concatenate([part["key"] for part in parts])
    # Each part is sorted already, which the stable sort makes use of.
    order = np.argsort(keys, kind="stable")
    keys = keys[order]
    firsts = np.flatnonzero(np.append(True, keys[1:] != keys[:-1])[: len(keys)])
    combined = {"key": keys[firsts]}
    for field in (*_SUMS, "best"):
        column = np.concatenate([part[field] for part in parts], dtype=np.int64)[order]
        combined[field] = (np.maximum if field == "best" else np.add).reduceat(column, firsts)
    return combined
