"""Lays text out in lines of a given width."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise

from pygments.lexers.c_cpp import CppLexer
from pygments.token import Comment, Keyword, Number, String
from rich.cells import cell_len, chop_cells, set_cell_size
from rich.console import Console
from rich.text import Text

from ck_advisor.figures import one_line
from ck_advisor.report.terminal import plain

Line = Text | Callable[[], Text]
"""A line that is slow to make is made only when it is seen."""
Page = Callable[[int], Iterable[Line]]

_LONGEST_PROSE = 3000
_LONGEST_HIGHLIGHTED = 400
_WIDEST_LABEL = 16
_WIDEST_BAR = 40
_CONSOLE = Console()
_LEXER = CppLexer()
_COLOURS = ((Comment.Preproc, "cyan"), (Comment, "dim"), (Keyword, "bright_blue"), (String, "yellow"), (Number, "cyan"))


def clipped(text: str, longest: int = _LONGEST_PROSE) -> str:
    return text if len(text) <= longest else f"{text[:longest]}… ({len(text) - longest:,} more characters)"


def fitted(text: str, width: int, keeps_end: bool = False) -> str:
    """Exactly that wide."""
    shown = one_line(text[-width - 1 :] if keeps_end else text[: width + 1])
    if cell_len(shown) <= width:
        return set_cell_size(shown, width)
    return "…" + set_cell_size(shown[::-1], width - 1)[::-1] if keeps_end else set_cell_size(shown, width - 1) + "…"


def fitted_name(name: str, width: int) -> str:
    """A qualified name loses its outer scopes first."""
    while len(name) > width and "::" in name:
        name = name[-width - 2 :].partition("::")[2] or name.rpartition("::")[2] or name[:width]
    return fitted(name, width)


def prose(text: str, width: int, style: str = "") -> list[Text]:
    return list(plain(clipped(text), style).wrap(_CONSOLE, max(width, 8), overflow="fold"))


def heading(text: str) -> list[Text]:
    return [Text(), Text(text, "bold underline")]


def fields(rows: Sequence[tuple[str, str]], width: int) -> Iterator[Text]:
    """Labels on the left. A long one gets a line of its own."""
    indent = min(max((len(label) for label, _ in rows), default=0), _WIDEST_LABEL) + 2
    for label, text in rows:
        if len(label) > _WIDEST_LABEL:
            yield Text(label, "bold")
            label = ""
        for line in prose(text, width - indent):
            yield Text.assemble((label.ljust(indent), "bold"), line)
            label = ""


def bar(part: float, whole: float, width: int, style: str) -> Text:
    width = max(min(width, _WIDEST_BAR), 1)
    full, half = divmod(math.ceil(2 * width * part / whole) if whole else 0, 2)
    return Text(("━" * full + "╸" * half).ljust(width), style)


def _pieces(line: str, width: int) -> list[str]:
    """Broken at a space where one is near. Unlike prose, they keep every character."""
    if not line.isascii():
        return chop_cells(line, width)
    pieces, start = [], 0
    while len(line) - start > width:
        space = line.rfind(" ", start + width * 2 // 3, start + width)
        pieces.append(line[start : (start := space if space > start else start + width)])
    return [*pieces, line[start:]]


def _cleaned(line: str) -> str:
    return one_line(line.rstrip("\r\n").expandtabs(4))


def verbatim(text: str, width: int) -> list[Line]:
    return [partial(Text, piece) for line in text.split("\n") for piece in _pieces(_cleaned(line), max(width, 8))]


def code(line: bytes, width: int) -> list[Callable[[], Text]]:
    """One line of C++, highlighted, in as many pieces as it needs."""
    text = _cleaned(clipped(line.decode(errors="replace")))
    ends = accumulate(map(len, _pieces(text, max(width, 8))), initial=0)
    return [partial(_highlighted_piece, text, start, end) for start, end in pairwise(ends)]


def _highlighted_piece(line: str, start: int, end: int) -> Text:
    return _highlighted(line)[start:end] if 0 < len(line) <= _LONGEST_HIGHLIGHTED else Text(line[start:end])


@lru_cache(maxsize=1024)
def _highlighted(line: str) -> Text:
    if line.lstrip().startswith(("* ", "*/")) or line.strip() == "*":  # inside a block comment
        return Text(line, "dim")
    text = Text(line)
    # From its root state, the lexer would search every line for a function's head, which takes most of its time.
    for start, kind, value in _LEXER.get_tokens_unprocessed(line + "\n", ("root", "statement")):
        if colour := next((colour for family, colour in _COLOURS if kind in family), None):
            text.stylize(colour, start, start + len(value))
    return text
