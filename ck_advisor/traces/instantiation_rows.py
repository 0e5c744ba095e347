"""One trace's instantiations, packed. Their names are most of a trace's bytes, so a hash stands for each."""

import zlib
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from ck_advisor.traces.instantiations import Instantiations
from ck_advisor.traces.names import are_ambiguous
from ck_advisor.traces.nesting import Integers, sum_around, sum_by

# A row for each distinct name, sorted by key. `family` is a position among the trace's templates, `first` among SPANs.
ROW = np.dtype(
    [("key", "<u8"), ("count", "<i4"), ("self_us", "<i8"), ("inclusive_us", "<i8"), ("family", "<i4"), ("first", "<i4")]
)
# A span for each event, in the order of their Nest.
_SPAN = np.dtype([("row", "<i4"), ("after", "<i4"), ("self_us", "<i8")])
# The lowest bit of a key is set for a name that can stand for different instantiations.
AMBIGUOUS = np.uint64(1)
# How many of the costliest names are kept, and how many characters of each.
_KEPT_NAMES = ((4000, 240), (200, 4000))


class InstantiationRows(msgspec.Struct):
    packed_rows: bytes
    packed_spans: bytes
    packed_names: bytes

    def rows(self) -> NDArray[Any]:
        return np.frombuffer(self.packed_rows, ROW)

    def names(self) -> dict[int, str]:
        return msgspec.msgpack.decode(zlib.decompress(self.packed_names), type=dict[int, str])

    def shared_parts(self, wanted: Integers, is_shared: NDArray[np.bool_]) -> list[float]:
        """For each wanted row, the part of its time that lies in no nested row which is not shared."""
        spans = np.frombuffer(self.packed_spans, _SPAN)
        unshared_around = sum_around((~is_shared[spans["row"]]).astype(np.int64), spans["after"])
        parts = []
        for first in self.rows()["first"][wanted].tolist():
            within = slice(first, spans["after"][first])
            times = spans["self_us"][within]
            parts.append(int(times[unshared_around[within] == unshared_around[first]].sum()) / max(int(times.sum()), 1))
        return parts


def pack_rows(found: Instantiations) -> InstantiationRows:
    nest, size = found.nest, len(found.names)
    hashes = np.fromiter(map(xxh3_64_intdigest, map(str.encode, found.names)), np.uint64, size) & ~AMBIGUOUS
    hashes |= np.frombuffer(bytes(are_ambiguous(found.names)), bool)
    keys, firsts, row_of, counts = np.unique(hashes, return_index=True, return_inverse=True, return_counts=True)
    rows, spans = np.empty(len(keys), ROW), np.empty(size, _SPAN)
    rows["key"], rows["count"], rows["family"], rows["first"] = keys, counts, found.families.keys[firsts], firsts
    rows["self_us"] = sum_by(row_of, nest.own, len(keys))
    rows["inclusive_us"] = sum_by(row_of, nest.lengths * (nest.levels(row_of) == 0), len(keys))
    spans["row"], spans["after"], spans["self_us"] = row_of, nest.after, nest.own
    names = {}
    for most, longest in _KEPT_NAMES:
        is_kept = np.zeros(size, bool)
        for field in ("self_us", "inclusive_us"):
            is_kept[firsts[greatest(rows[field], most)]] = True
        # In the order of the trace, where neighbours are alike and so compress best.
        for key, at in zip(hashes[is_kept].tolist(), np.flatnonzero(is_kept).tolist(), strict=True):
            name = found.names[at]
            names[key] = name if len(name) <= longest else name[:longest] + "…"
    return InstantiationRows(rows.tobytes(), spans.tobytes(), zlib.compress(msgspec.msgpack.encode(names), 1))


def greatest(values: Integers, most: int) -> Integers:
    """Their positions, in no order."""
    return np.argpartition(values, -most)[-most:] if len(values) > most else np.arange(len(values))
