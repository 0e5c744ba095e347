"""One trace's instantiations, packed. Their names are most of a trace's bytes, so a hash stands for each."""

import zlib
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from ck_advisor.traces.instantiations import Instantiations
from ck_advisor.traces.nesting import Integers, sum_by

ROW = np.dtype([("key", "<u8"), ("family", "<i4"), ("count", "<i4"), ("self_us", "<i8"), ("inclusive_us", "<i8")])
# How many of the costliest names are kept, and how many characters of each.
_KEPT_NAMES = ((4000, 240), (200, 4000))


class InstantiationRows(msgspec.Struct):
    """`family` is a position among the trace's templates."""

    packed: bytes
    packed_names: bytes

    def rows(self) -> NDArray[Any]:
        return np.frombuffer(self.packed, ROW)

    def names(self) -> dict[int, str]:
        return msgspec.msgpack.decode(zlib.decompress(self.packed_names), type=dict[int, str])


def pack_rows(found: Instantiations) -> InstantiationRows:
    nest = found.nest
    hashes = np.fromiter(map(xxh3_64_intdigest, map(str.encode, found.names)), np.uint64, len(found.names))
    keys, firsts, row_of, counts = np.unique(hashes, return_index=True, return_inverse=True, return_counts=True)
    rows = np.empty(len(keys), ROW)
    rows["key"], rows["family"], rows["count"] = keys, found.families.keys[firsts], counts
    rows["self_us"] = sum_by(row_of, nest.own, len(keys))
    rows["inclusive_us"] = sum_by(row_of, nest.lengths * (nest.levels(row_of) == 0), len(keys))
    names = {}
    for most, longest in _KEPT_NAMES:
        kept = np.union1d(greatest(rows["self_us"], most), greatest(rows["inclusive_us"], most))
        # In the order of the trace, where neighbours are alike and so compress best.
        kept = np.sort(firsts[kept])
        for key, at in zip(hashes[kept].tolist(), kept.tolist(), strict=True):
            name = found.names[at]
            names[key] = name if len(name) <= longest else name[:longest] + "…"
    return InstantiationRows(rows.tobytes(), zlib.compress(msgspec.msgpack.encode(names), 1))


def greatest(values: Integers, most: int) -> Integers:
    """Their positions, in no order."""
    return np.argpartition(values, -most)[-most:] if len(values) > most else np.arange(len(values))
