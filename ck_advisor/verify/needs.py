"""Which suggestions of a stack build on which."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from ck_advisor.edits.lines import Hunk, hunks, split_lines
from ck_advisor.syntax.tokens import code_tokens, names_in
from ck_advisor.verify.candidate import Suggestion


class _Span(NamedTuple):
    """Lines [start, end) of a file, as the suggestion at `place` left them."""

    start: int
    end: int
    place: int


def linked(stack: Sequence[Suggestion]) -> list[Suggestion]:
    """Each needs those before it whose lines it touches, and those whose helpers it names."""
    spans: dict[str, list[_Span]] = {}
    adders: dict[str, set[int]] = {}
    result = []
    for place, suggestion in enumerate(stack):
        needs: set[int] = set()
        named: set[str] = set()
        for file in suggestion.change.files:
            lines = split_lines(file.result or b"")
            changed = hunks(split_lines(file.base or b""), lines)
            earlier = spans.get(file.path, [])
            needs |= {s.place for s in earlier for h in changed if h.old_start <= s.end and s.start <= h.old_end}
            moved = [_Span(_moved(s.start, changed), _moved(s.end, changed), s.place) for s in earlier]
            spans[file.path] = moved + [_Span(h.new_start, h.new_end, place) for h in changed]
            named |= names_in(code_tokens(b"".join(line for h in changed for line in lines[h.new_start : h.new_end])))
        own = {helper.rpartition("::")[2] for helper in suggestion.candidate.target.helpers}
        needs |= {adder for name in named - own for adder in adders.get(name, ())}
        for name in own:
            adders.setdefault(name, set()).add(place)
        result.append(msgspec.structs.replace(suggestion, needs=tuple(sorted(needs))))
    return result


def _moved(line: int, changed: Sequence[Hunk]) -> int:
    for hunk in reversed(changed):
        if hunk.old_start <= line:
            return hunk.new_end + max(line - hunk.old_end, 0)
    return line
