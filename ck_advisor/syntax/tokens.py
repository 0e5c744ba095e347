"""C++ tokens with byte offsets.

libclang finds the declarations. Its tokens will not do: they raise on text that is not UTF-8, and they need a parsed
translation unit, which a search of the whole root does not have.
"""

import itertools
import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

_COMMENT = rb"//(?:\\\r?\n|[^\r\n])*|/\*.*?(?:\*/|\Z)"
_QUOTED = rb""""(?:\\\r?\n|\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'"""
_TOKEN = re.compile(
    rb"(?P<space>\A\xef\xbb\xbf|\s+|\\\r?\n)|(?P<comment>" + _COMMENT + rb")"
    rb"|(?P<directive>\#(?:\\\r?\n|" + _QUOTED + rb"|/\*.*?\*/|(?!//)[^\r\n])*)"
    rb'|(?P<literal>(?:u8|[uUL])?(?:R"(?P<fence>[^ ()\\\n]{0,16})\(.*?\)(?P=fence)"|' + _QUOTED + rb"))"
    rb"|(?P<number>\.?\d(?:[eEpP][+-]|'\w|[\w.])*)|(?P<name>[A-Za-z_$\x80-\xff][\w$\x80-\xff]*)"
    # `>>` stays two tokens, since it mostly closes two argument lists.
    rb"|(?P<mark>\.\.\.|::|->\*?|<=>|<<=?|\+\+|--|&&|\|\||[-+*/%^&|<>=!]=|.)",
    re.DOTALL,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Token(NamedTuple):
    """`kind` is name, number, literal, mark, comment, or directive for a whole preprocessor line."""

    kind: str
    text: str
    start: int
    end: int
    spaced: bool


Tokens = Sequence[Token]


def all_tokens(source: bytes) -> list[Token]:
    tokens = []
    spaced = False
    for match in _TOKEN.finditer(source):
        kind = match.lastgroup or ""
        if kind != "space":
            tokens.append(Token(kind, match[0].decode(errors="surrogateescape"), match.start(), match.end(), spaced))
        spaced = kind in ("space", "comment")
    return tokens


def token_texts(source: bytes) -> list[bytes]:
    """Without comments. For megabytes of text, where whole tokens would take too long."""
    return [match[0] for match in _TOKEN.finditer(source) if match.lastgroup not in ("space", "comment")]


@lru_cache(maxsize=1024)
def code_tokens(source: bytes) -> tuple[Token, ...]:
    return tuple(token for token in all_tokens(source) if token.kind != "comment")


def encode(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def lex(text: str) -> list[Token]:
    return [token for token in all_tokens(encode(text)) if token.kind != "comment"]


def texts(tokens: Iterable[Token]) -> tuple[str, ...]:
    return tuple(token.text for token in tokens)


def text_at(tokens: Tokens, at: int) -> str:
    """Empty where there is no such token."""
    return tokens[at].text if -len(tokens) <= at < len(tokens) else ""


def spell(tokens: Iterable[Token]) -> str:
    """On one line, spaced as the source was."""
    return "".join((" " if token.spaced else "") + token.text for token in tokens).strip()


def names_in(tokens: Iterable[Token]) -> set[str]:
    """The identifiers, also those inside preprocessor lines."""
    found = set()
    for token in tokens:
        if token.kind == "name":
            found.add(token.text)
        elif token.kind == "directive":
            found |= names_in(lex(token.text.replace("#", " ")))
    return found


def closing(tokens: Tokens, at: int, values: Collection[str] = ()) -> int | None:
    """Where the bracket at `at` closes. A `<` opens a list if it follows a name that is not one of `values`."""
    opener = tokens[at].text
    if opener in _CLOSERS:
        depth = 0
        for position in range(at, len(tokens)):
            depth += (tokens[position].text == opener) - (tokens[position].text == _CLOSERS[opener])
            if depth == 0:
                return position
        return None
    if not _opens_list(tokens, at, values):
        return None
    position, depth = at, 0
    while position < len(tokens) and tokens[position].text not in (";", ")", "]", "}"):
        depth += _opens_list(tokens, position, values) - (tokens[position].text == ">")
        if depth == 0:
            return position
        if tokens[position].text in _CLOSERS:
            position = closing(tokens, position) or len(tokens)
        position += 1
    return None


def _opens_list(tokens: Tokens, at: int, values: Collection[str]) -> bool:
    if tokens[at].text != "<" or at == 0 or tokens[at - 1].kind != "name" or tokens[at - 1].text in values:
        return False
    return texts(tokens[max(at - 2, 0) : at]) != ("::", "value") and tokens[at - 1].text != "operator"


def top_level(tokens: Tokens, values: Collection[str] = ()) -> list[int]:
    """The positions outside every bracket. An opening bracket counts as outside."""
    positions = []
    at = 0
    while at < len(tokens):
        positions.append(at)
        at = (closing(tokens, at, values) or at) + 1
    return positions


def split(tokens: Tokens, separator: str = ",", values: Collection[str] = ()) -> list[Tokens]:
    cuts = [-1, *(at for at in top_level(tokens, values) if tokens[at].text == separator), len(tokens)]
    return [tokens[start + 1 : end] for start, end in itertools.pairwise(cuts) if end > start + 1]


def find(tokens: Tokens, *wanted: str) -> list[int]:
    """Where this run of tokens starts."""
    return [at for at, t in enumerate(tokens) if t.text == wanted[0] and texts(tokens[at : at + len(wanted)]) == wanted]


def unparenthesised(tokens: Tokens) -> Tokens:
    while tokens and tokens[0].text == "(" and closing(tokens, 0) == len(tokens) - 1:
        tokens = tokens[1:-1]
    return tokens


def arguments_of(tokens: Tokens, values: Collection[str] = ()) -> tuple[Tokens, list[Tokens]] | None:
    """`a::b<x, y>` as `a::b` and its arguments; None for anything that does not end in a list."""
    last = top_level(tokens, values)[-1] if tokens else 0
    if not tokens or tokens[last].text != "<" or closing(tokens, last, values) != len(tokens) - 1:
        return None
    return tokens[:last], split(tokens[last + 1 : -1], ",", values)
