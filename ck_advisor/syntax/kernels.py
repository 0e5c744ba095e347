"""The GPU kernel templates of a file, from its text: they are wanted in headers that no parsed source includes."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from ck_advisor.syntax.tokens import Tokens, closing, code_tokens, find, split, texts

_MARKING_MACRO = re.compile(
    rb"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)\b(?:\\\r?\n|.)*?(?:\b__global__\b|\(\(\s*global\s*[,)])"
)
_QUALIFIERS = frozenset({"const", "volatile", "typename", "struct", "class", "enum", "__restrict__", "__restrict"})
_TYPE_WORDS = frozenset({"void", "bool", "char", "short", "int", "long", "signed", "unsigned", "float", "double"})


@dataclass(frozen=True)
class Kernel:
    """`body` has its braces, `head` no attributes. `parameters` are the named ones, each with whether it is a pack."""

    name: str
    parameters: tuple[tuple[str, bool], ...]
    body: Tokens
    head: Tokens


def kernel_marks(sources: Iterable[bytes]) -> set[str]:
    """`__global__`, and the macros that stand for it."""
    return {"__global__", *(name.decode() for text in sources for name in _MARKING_MACRO.findall(text))}


def kernel_templates(source: bytes, marks: Collection[str]) -> Iterator[Kernel]:
    """Only those whose parameters can be read for certain."""
    tokens = code_tokens(source) if any(mark.encode() in source for mark in marks) else ()
    for at in (at for at, token in enumerate(tokens) if token.text in marks):
        start = next((n + 1 for n in range(at, -1, -1) if tokens[n].text in (";", "{", "}")), 0)
        opener = next((n for n in range(at, len(tokens)) if tokens[n].text in (";", "{")), 0)
        closer = closing(tokens, opener) if tokens[opener].text == "{" and tokens[opener - 1].text == ")" else None
        lists = (n for n in range(at, opener) if tokens[n].text == "(" and closing(tokens, n) == opener - 1)
        if closer and "template" in texts(tokens[start:at]) and (parenthesis := next(lists, None)):
            declared = _without_attributes(tokens[parenthesis + 1 : opener - 1])
            is_plain = not any(each.kind == "directive" or each.text in ("(", "[", "=") for each in declared)
            if is_plain and tokens[parenthesis - 1].kind == "name":
                names = tuple(filter(None, map(_named, split(declared))))
                head = [each for each in _without_attributes(tokens[start:opener]) if each.kind != "directive"]
                yield Kernel(tokens[parenthesis - 1].text, names, tokens[opener : closer + 1], head)


def _without_attributes(tokens: Tokens) -> Tokens:
    for at in reversed(find(tokens, "[", "[")):
        tokens = [*tokens[:at], *tokens[(closing(tokens, at) or at) + 1 :]]
    return tokens


def _named(parameter: Tokens) -> tuple[str, bool] | None:
    words = [each for each in parameter if each.text not in _QUALIFIERS]
    if len(words) < 2 or words[-1].kind != "name" or words[-1].text in _TYPE_WORDS or words[-2].text == "::":
        return None
    return words[-1].text, words[-2].text == "..."
