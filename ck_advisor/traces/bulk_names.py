"""The families of all a trace's names at once. One by one, that would take longer than decoding the trace."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ck_advisor.traces.names import family_of
from ck_advisor.traces.nesting import Integers

# Few enough that their text stays in the processor's cache.
_NAMES_AT_A_TIME = 2048
_MOST_KNOWN, _LONGEST_KNOWN = 30_000, 1000
_of_small_traces: dict[str, str] = {}
_OPERATOR = np.frombuffer(b"operator", np.uint8)
_family_of_outline = lru_cache(maxsize=1 << 14)(family_of)


def families_of(names: Sequence[str]) -> list[str]:
    """The same as family_of for each."""
    if len(names) > _NAMES_AT_A_TIME:
        return _all_families(names)
    # The small traces of one build mostly hold the same names.
    families = list(map(_of_small_traces.get, names))
    new = [name for name, family in zip(names, families, strict=True) if family is None]
    found = dict(zip(new, _all_families(new), strict=True))
    if len(_of_small_traces) < _MOST_KNOWN:
        _of_small_traces.update({name: family for name, family in found.items() if len(name) <= _LONGEST_KNOWN})
    return [found[name] if family is None else family for name, family in zip(names, families, strict=True)]


def _all_families(names: Sequence[str]) -> list[str]:
    batches = (names[at : at + _NAMES_AT_A_TIME] for at in range(0, len(names), _NAMES_AT_A_TIME))
    return [family for batch in batches for family in _families(batch)]


def _families(names: Sequence[str]) -> list[str]:
    """Cuts out the outermost argument lists. Few distinct outlines are left, and family_of reads those."""
    text = np.frombuffer("\0".join([*names, ""]).encode(), np.uint8)
    marks = np.flatnonzero(((text | 2) == ord(">")) | (text == 0))
    is_end = text[marks] == 0
    if np.count_nonzero(is_end) != len(names):
        return list(map(family_of, names))
    steps = np.where(is_end, 0, ord("=") - text[marks].astype(np.int64))
    owners = np.cumsum(is_end) - is_end
    is_odd = np.bincount(owners, steps) != 0
    is_odd[owners[_are_no_brackets(text, marks) & ~is_end]] = True
    steps[is_odd[owners]] = 0
    depths = np.cumsum(steps)
    starts = np.append(0, marks[(steps == -1) & (depths == 0)] + 1)
    lengths = np.append(marks[(steps == 1) & (depths == 1)], len(text)) - starts
    kept = np.repeat(starts - np.cumsum(lengths) + lengths, lengths) + np.arange(lengths.sum())
    outlines = text[kept].tobytes().decode().split("\0")
    return [
        (not odd and _family_of_outline(outline)) or family_of(name)
        for name, outline, odd in zip(names, outlines, is_odd.tolist(), strict=False)
    ]


def _are_no_brackets(text: NDArray[np.uint8], marks: Integers) -> NDArray[np.bool_]:
    """The angles of `->`, `'<'` and `operator<`."""
    before = text[marks - 1]
    is_quoted = (before == ord("'")) & (text.take(marks + 1, mode="clip") == before)
    found: NDArray[np.bool_] = (before == ord("-")) | is_quoted
    after_r = np.flatnonzero(before == _OPERATOR[-1])
    words = text.take(marks[after_r, None] + np.arange(-len(_OPERATOR), 0), mode="clip")
    found[after_r] = (words == _OPERATOR).all(axis=1)
    return found
