"""A change as highlighted lines: unified, or side by side."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import zip_longest
from typing import NamedTuple

from rich.text import Text

from ck_advisor.edits.lines import hunks, split_lines
from ck_advisor.edits.snapshot import Change, FileChange
from ck_advisor.tui.lines import Line, code, fitted

SIDE_BY_SIDE_FROM = 140
_CONTEXT = 3
_GUTTER = 8
_GROUNDS = {"-": "on #3b1d21", "+": "on #17331f", " ": ""}
_SIGNS = {"-": "bold red", "+": "bold green", " ": ""}


class _Row(NamedTuple):
    sign: str
    number: int
    text: bytes


_Block = tuple[list[_Row], list[_Row]]
"""Old lines and the new ones beside them. A gap in the file has neither."""


def diff_lines(change: Change, width: int, side_by_side: bool) -> Iterator[Line]:
    for file in change.files:
        blocks = _blocks(file)
        added, removed = (sum(row.sign == sign for pair in blocks for rows in pair for row in rows) for sign in "+-")
        counts = Text.assemble((f" +{added}", "green"), (f" -{removed}", "red"))
        name = fitted(file.path, width - len(counts), keeps_end=True).rstrip()
        yield Text()
        yield Text.assemble((name, "bold"), counts)
        for old, new in blocks:
            if not old and not new:
                yield Text("    ⋮", "dim")
            elif side_by_side:
                yield from _beside(old, new, (width - 1) // 2)
            else:
                for row in [*(row for row in old if row.sign == "-"), *new]:
                    yield from _drawn(row, width)


@lru_cache(maxsize=32)
def _blocks(file: FileChange) -> list[_Block]:
    old, new = split_lines(file.base or b""), split_lines(file.result or b"")

    def block(signs: str, old_range: range, new_range: range) -> list[_Block]:
        rows = (
            [_Row(signs[0], at + 1, old[at]) for at in old_range],
            [_Row(signs[1], at + 1, new[at]) for at in new_range],
        )
        return [rows] if any(rows) else []

    def context(start: int, end: int, shift: int) -> list[_Block]:
        return block("  ", range(start, end), range(start + shift, end + shift))

    blocks: list[_Block] = []
    done = 0
    changed = hunks(old, new)
    for hunk, limit in zip(changed, [*(each.old_start for each in changed[1:]), len(old)], strict=False):
        start = max(hunk.old_start - _CONTEXT, done)
        blocks += [([], [])] if blocks and start > done else []
        blocks += context(start, hunk.old_start, hunk.new_start - hunk.old_start)
        blocks += block("-+", range(hunk.old_start, hunk.old_end), range(hunk.new_start, hunk.new_end))
        done = min(hunk.old_end + _CONTEXT, limit)
        blocks += context(hunk.old_end, done, hunk.new_end - hunk.old_end)
    return blocks


def _drawn(row: _Row, width: int) -> list[Callable[[], Text]]:
    def draw(piece: Callable[[], Text], is_first: bool) -> Text:
        number, sign = (row.number, row.sign) if is_first else ("", "↪")  # a second + would read as code
        gutter = (f"{number:>{_GUTTER - 3}} ", "dim"), (f"{sign} ", _SIGNS[row.sign])
        line = Text.assemble(*gutter, piece())
        line.truncate(width, pad=True)
        line.stylize(_GROUNDS[row.sign])
        return line

    return [partial(draw, piece, at == 0) for at, piece in enumerate(code(row.text, width - _GUTTER))]


def _beside(old: list[_Row], new: list[_Row], half: int) -> Iterator[Line]:
    def join(left: Callable[[], Text], right: Callable[[], Text]) -> Text:
        return Text.assemble(left(), ("│", "dim"), right())

    for pair in zip_longest(old, new):
        left, right = (_drawn(row, half) if row else [] for row in pair)
        for pieces in zip_longest(left, right, fillvalue=partial(Text, " " * half)):
            yield partial(join, *pieces)
