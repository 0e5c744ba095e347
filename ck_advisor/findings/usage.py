"""What a file's text uses and what it adds to others, in every #if branch."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from ck_advisor.edits.include_lines import includes_in
from ck_advisor.edits.lines import whole_lines
from ck_advisor.edits.snapshot import Edit
from ck_advisor.findings.inclusions import MACRO
from ck_advisor.syntax.bodies import KEYWORDS
from ck_advisor.syntax.conditionals import conditional_groups
from ck_advisor.syntax.outline import declarations_in
from ck_advisor.syntax.tokens import Token, closing, code_tokens, encode, lex, names_in, texts

Name = tuple[str, str]
"""After its outermost namespace, or after MACRO."""
_OF_THE_PREPROCESSOR = frozenset({"ifdef", "ifndef", "elif", "endif", "define", "defined", "undef", "pragma", "error"})
_OF_THE_LANGUAGE = KEYWORDS | _OF_THE_PREPROCESSOR | {"__cplusplus", "extern", "namespace", "std"}
_SPECIALISES = re.compile(r"^(?:struct|class|union) (?:\w+ :: )*\w+ <|\w+ < [^=(]* > [=(]")


class Declared(NamedTuple):
    """One that `acts_unnamed` changes what other code means, although that never names it."""

    name: str
    words: set[str]
    is_function: bool
    acts_unnamed: bool


class Usage:
    def __init__(self, text: bytes) -> None:
        self.text = text

    @cached_property
    def words(self) -> set[str]:
        """In comments too, where a configuration header keeps the options that are off."""
        return set(re.findall(r"[A-Za-z_]\w*", self.text.decode(errors="replace")))

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        return [(group.directives[0].start, group.directives[-1].end) for group in conditional_groups(self.text)]

    def _is_conditional(self, token: Token) -> bool:
        return any(start <= token.start < end for start, end in self._spans)

    @cached_property
    def conditional_words(self) -> set[str]:
        """Those that stand only in an #if or under one."""
        tokens = [token for token in code_tokens(self.text) if not _included(token)] if self._spans else []
        always = names_in(token for token in tokens if not self._is_conditional(token))
        return names_in(filter(self._is_conditional, tokens)) - always - _OF_THE_LANGUAGE

    @cached_property
    def conditional_includes(self) -> set[str]:
        tokens = code_tokens(self.text) if self._spans else ()
        return {name for token in tokens for name in _included(token) if self._is_conditional(token)}

    @cached_property
    def plain_includes(self) -> set[str]:
        return {name for _, name in includes_in(self.text)} - self.conditional_includes

    def without_include(self, name: str) -> list[Edit]:
        """Removes its #include lines that come before any code and under no condition."""
        edits = []
        for token in code_tokens(self.text):
            if token.kind != "directive":
                break
            start, end = whole_lines(self.text, token.start, token.end)
            is_plain = not self.text[start : token.start].strip() and not self._is_conditional(token)
            if is_plain and name in _included(token):
                edits.append(Edit(start, end, b""))
        return edits

    def first_use(self, names: Collection[Name]) -> str | None:
        """A name in a namespace counts only where the file names that too, and one of std's only after `std::`."""
        scopes: dict[str, list[str]] = {}
        for scope, name in names:
            if name in self.words:
                scopes.setdefault(name, []).append(scope)
        words = []
        for token in code_tokens(self.text) if scopes else ():
            if token.kind != "directive":
                words.append(token.text)
            elif not _included(token):
                words += [each.text for each in lex(token.text.replace("#", " "))]
        present, is_open = set(words), b"using namespace" in self.text
        for qualifier, last, word in zip(["", "", *words], ["", *words], words, strict=False):
            for scope in sorted(scopes.get(word, ())) if last not in (".", "->") else ():
                if scope in ("", MACRO):
                    return word
                if scope in present and (scope != "std" or (qualifier, last) == ("std", "::") or is_open):
                    return f"{scope}::{word}"
        return None

    def definitions(self) -> Iterator[Declared]:
        """Its functions, operators, specialisations and using-directives, and the classes that it completes."""
        for declaration in declarations_in(self.text):
            tokens = [token for token in declaration if token.kind != "directive"]
            words = texts(tokens)
            end = words.index("{") if "{" in words else len(words)
            opener = words.index("template") + 1 if "template" in words[:end] else None
            start = 0 if opener is None else (closing(tokens, opener) or opener) + 1
            head, named = words[start:end], names_in(tokens[start:end])
            is_special = opener is not None and (start == opener + 2 or bool(_SPECIALISES.search(" ".join(head))))
            if is_special or "operator" in head or head[:2] == ("using", "namespace"):
                yield Declared(" ".join(head)[:60], named, False, True)
            elif kinds := [at for at, word in enumerate(head[:-1]) if word in ("class", "struct", "union", "enum")]:
                yield from (Declared(name, named, False, False) for name in head[kinds[-1] + 1 :] if "{" in words)
            elif "(" in head[1:]:
                yield Declared(head[head.index("(", 1) - 1], named, True, False)


def _included(token: Token) -> list[str]:
    """Empty unless it is an #include line."""
    return [name for _, name in includes_in(encode(token.text))] if token.kind == "directive" else []
