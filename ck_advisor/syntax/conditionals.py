"""The #if groups of a file."""

import re
from dataclasses import dataclass, field

from ck_advisor.syntax.tokens import Token, code_tokens, lex, texts

_CONDITIONAL = re.compile(r"#\s*(if|ifdef|ifndef|elif|elifdef|elifndef|else|endif)\b")


@dataclass(eq=False)
class Group:
    """`directives` holds the #if, each #elif and #else, and the #endif. `parent` is the branch that it lies in."""

    parent: "tuple[Group, int] | None"
    directives: list[Token] = field(default_factory=list)

    @property
    def key(self) -> tuple[tuple[str, ...], ...]:
        """Its conditions, by which the same group is known in another file or another version."""
        return tuple(texts(lex(token.text[1:])) for token in self.directives if _word(token) not in ("else", "endif"))

    @property
    def has_else(self) -> bool:
        return any(_word(token) == "else" for token in self.directives)


def _word(token: Token) -> str:
    match = _CONDITIONAL.match(token.text) if token.kind == "directive" else None
    return match[1] if match else ""


def conditional_groups(source: bytes) -> list[Group]:
    """Without include guards and stand-ins for `__has_builtin`, which make no choice between pieces of code."""
    tokens = code_tokens(source)
    groups: list[Group] = []
    stack: list[Group | None] = []
    for at, token in enumerate(tokens):
        word = _word(token)
        if word.startswith("if"):
            around = next(filter(None, reversed(stack)), None)
            group = Group((around, len(around.directives) - 1) if around else None, [token])
            stack.append(None if _is_guard(tokens, at) else group)
        elif word and stack:
            if (top := stack[-1]) is not None:
                top.directives.append(token)
            if word == "endif" and (closed := stack.pop()):
                groups.append(closed)
    return groups


def leading_directives(source: bytes) -> bytes:
    """The preprocessor lines that a source opens with, as far as their #if groups are closed."""
    depth = end = 0
    for token in code_tokens(source):
        if token.kind != "directive":
            break
        word = token.text[1:].lstrip()
        depth += word.startswith("if") - word.startswith("endif")
        end = end if depth else token.end
    return source[:end] + b"\n"


def _is_guard(tokens: tuple[Token, ...], at: int) -> bool:
    tested = re.fullmatch(r"#\s*(?:ifndef\s+|if\s*!\s*defined\s*\(?\s*)(\w+)\s*\)?\s*(?:/\*.*)?", tokens[at].text)
    if not tested or at + 1 == len(tokens) or not re.match(rf"#\s*define\s+{tested[1]}\b", tokens[at + 1].text):
        return False
    opens_the_file = all(token.text.startswith("#pragma") for token in tokens[:at])
    return tested[1].startswith("__has_") or (opens_the_file and at + 3 < len(tokens))
