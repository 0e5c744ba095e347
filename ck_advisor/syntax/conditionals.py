"""The #if groups of a file."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from ck_advisor.syntax.tokens import Token, Tokens, code_tokens, lex, spell, split, texts, unparenthesised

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


def tested_in(tokens: Tokens) -> set[str]:
    """The macros that its conditions ask for, and the text of each comparison among them."""
    found: set[str] = set()

    def note(term: str) -> bool:
        found.add(term)
        return False

    for token in tokens:
        _holds(token, note)
    return found


def taken(tokens: Tokens, holding: Collection[str]) -> list[Token]:
    """What the preprocessor leaves, if just these of `tested_in` hold."""
    kept: list[Token] = []
    groups: list[list[bool]] = []
    for token in tokens:
        word = _word(token)
        if word.startswith("if"):
            groups.append([_holds(token, holding.__contains__)])
        elif word == "endif" and groups:
            groups.pop()
        elif word and groups:
            groups[-1].append(not any(groups[-1]) and (word == "else" or _holds(token, holding.__contains__)))
        elif all(branches[-1] for branches in groups):
            kept.append(token)
    return kept


def _holds(directive: Token, is_true: Callable[[str], bool]) -> bool:
    word = _word(directive)
    return word not in ("", "else", "endif") and _value(lex(directive.text[1:])[1:], is_true) != word.endswith("ndef")


def _value(condition: Tokens, is_true: Callable[[str], bool]) -> bool:
    """Every term is asked, also where the result is known already."""
    condition = unparenthesised(condition)
    for operator, combined in (("||", any), ("&&", all)):
        if len(parts := split(condition, operator, texts(condition))) > 1:
            values = [_value(each, is_true) for each in parts]
            return combined(values)
    if texts(condition[:1]) in (("!",), ("defined",)):
        return _value(condition[1:], is_true) != (condition[0].text == "!")
    term = spell(condition)
    return int(term) != 0 if term.isdecimal() else is_true(term)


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
