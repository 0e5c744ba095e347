"""What stands in a function's body: statements, lambdas and calls. An uninstantiated template gives only tokens."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from ck_advisor.syntax.tokens import Tokens, closing, split, text_at, texts, top_level

KEYWORDS = frozenset(
    """alignof and auto bool break case catch char class const const_cast constexpr continue decltype default delete do
    double else enum false float for if inline int long mutable new noexcept not nullptr operator or reinterpret_cast
    return short signed sizeof static static_assert static_cast struct switch template this throw true try typedef
    typename unsigned using void volatile while""".split()  # noqa: SIM905
)
_OPENS_NO_EXPRESSION = frozenset(
    """auto break case const constexpr continue decltype do else for if return static static_assert struct switch throw
    try typedef typename using while {""".split()  # noqa: SIM905
)
_DECLARATION = re.compile(r"(?:name (?:< )?:: )*name (?:< )?(?:[*&] |&& )*name")


@dataclass(frozen=True, eq=False)
class Lambda:
    """It stands at positions [start, end) of the tokens in which it was found."""

    start: int
    end: int
    captures: list[Tokens]
    parameters: list[Tokens]
    specifiers: Tokens
    body: Tokens


def lambdas_in(tokens: Tokens, start: int = 0) -> Iterator[Lambda]:
    """Nested ones too. One with a template header is left out."""
    for at in range(max(start, 1), len(tokens)):
        if tokens[at].text != "[" or tokens[at - 1].text not in ("(", ",", "=", "{", "}", ";", "?", ":", "return"):
            continue
        captured = closing(tokens, at) or len(tokens)
        has_parameters = text_at(tokens, captured + 1) == "("
        after = (closing(tokens, captured + 1) or len(tokens) if has_parameters else captured) + 1
        brace = next((n for n in range(after, len(tokens)) if tokens[n].text in ("{", ";", ")", "]")), None)
        if brace is None or tokens[brace].text != "{" or (end := closing(tokens, brace)) is None:
            continue
        if text_at(tokens, after) != "<":
            parameters = split(tokens[captured + 2 : after - 1]) if has_parameters else []
            captures = split(tokens[at + 1 : captured])
            yield Lambda(at, end + 1, captures, parameters, tokens[after:brace], tokens[brace + 1 : end])


def expression_statements(body: Tokens) -> list[Tokens] | None:
    """None unless every statement is one expression."""
    statements = split(body, ";")
    if any(token.kind == "directive" for token in body):
        return None
    for statement in statements:
        outside = [statement[at] for at in top_level(statement)]
        shape = " ".join("name" if token.kind == "name" else token.text for token in outside)
        if statement[0].text in _OPENS_NO_EXPRESSION or _DECLARATION.match(shape) or "," in texts(outside):
            return None
    return statements


def statements_around(tokens: Tokens, at: int) -> Iterator[int]:
    """Where each statement that holds a position begins, from the innermost outwards."""
    depth, is_new = 0, True
    for position in range(at - 1, -1, -1):
        text = tokens[position].text
        ends_block = text == "}" and (tokens[position + 1].kind == "name" or tokens[position + 1].text == "{")
        if depth == 0 and is_new and (text == ";" or ends_block or _opens_block(tokens, position)):
            yield position + 1
            is_new = False
        depth += (text in ")]}") - (text in "([{")
        if depth < 0:
            depth, is_new = 0, is_new or text == "{"


def _opens_block(tokens: Tokens, at: int) -> bool:
    """A brace, but not that of an initialiser."""
    before = tokens[at - 1].text if at else ";"
    blocks = (")", "]", ";", "{", "}", "else", "do", "const", "constexpr", "mutable", "noexcept")
    return tokens[at].text == "{" and before in blocks


def in_argument_list(tokens: Tokens, at: int, values: Collection[str]) -> bool:
    """Whether a position lies between a template's angle brackets."""
    start = next(statements_around(tokens, at), 0)
    return any(tokens[n].text == "<" and (closing(tokens, n, values) or 0) > at for n in range(start, at))


def free_positions(tokens: Tokens, names: Collection[str] | None = None) -> list[int]:
    """Where a name stands that is no member of, and not qualified by, what comes before it."""
    return [
        at
        for at, token in enumerate(tokens)
        if token.kind == "name"
        and (token.text not in KEYWORDS if names is None else token.text in names)
        and (at == 0 or tokens[at - 1].text not in ("::", ".", "->", "template"))
    ]


def returned_after_asserts(body: Tokens) -> tuple[Sequence[Tokens], Tokens] | None:
    """For a body of static_asserts and one return: the assertions, and the expression."""
    *checks, last = split(body, ";") or [()]
    if not last or last[0].text != "return" or any(each[0].text != "static_assert" for each in checks):
        return None
    return checks, last[1:]
