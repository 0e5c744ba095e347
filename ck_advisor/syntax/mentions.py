"""Searches every file under the root for a name, also those that no source being checked includes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ck_advisor.edits.lines import line_number
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.edits.tree import Tree
from ck_advisor.syntax.index import qualified_name
from ck_advisor.syntax.tokens import Tokens, closing, code_tokens, names_in, texts


@dataclass(frozen=True)
class Mention:
    """`at` is the name's position in `tokens`, which are the whole file's."""

    file: str
    line: int
    tokens: Tokens
    at: int
    namespaces: tuple[str, ...]
    at_namespace_level: bool

    @property
    def offset(self) -> int:
        return self.tokens[self.at].start

    @property
    def in_macro(self) -> bool:
        return self.tokens[self.at].kind == "directive"

    def defines(self, macro: str) -> bool:
        return re.match(rf"#\s*define\s+{re.escape(macro)}\b", self.tokens[self.at].text) is not None

    @property
    def is_member_access(self) -> bool:
        return self.at > 0 and self.tokens[self.at - 1].text in ("::", ".", "->", "template")

    @property
    def _qualifiers(self) -> list[str]:
        return qualified_name(self.tokens, self.at)[:-1]

    @property
    def is_base(self) -> bool:
        before = self.tokens[max(self.at - 2 * len(self._qualifiers) - 1, 0)].text
        return before in (":", "public", "protected", "private")

    @property
    def specialises(self) -> bool:
        """Whether it is the name in a specialisation of a class, a variable or a function."""
        tokens = self.tokens
        if self.in_macro:
            return bool(re.search(r"\btemplate\s*<", tokens[self.at].text))
        start = self.at
        while start and tokens[start - 1].text not in (";", "{", "}") and tokens[start - 1].kind != "directive":
            start -= 1
        if texts(tokens[start : start + 2]) != ("template", "<"):
            return False
        header_end = closing(tokens, start + 1) or self.at
        between = set(texts(tokens[header_end + 1 : self.at]))
        if header_end >= self.at or between & {"=", ":", "(", "using", "friend"}:
            return False
        if header_end == start + 2:
            return True
        end = closing(tokens, self.at + 1) if self.at + 1 < len(tokens) and tokens[self.at + 1].text == "<" else None
        return end is not None and texts(tokens[end + 1 : end + 2]) in (("{",), (":",), (";",), ("=",), ("final",))

    def may_mean(self, scope: tuple[str, ...]) -> bool:
        """False only where the text shows that it is a name of the same spelling in another library."""
        if not scope or self.in_macro or scope[0] in (*self._qualifiers, *self.namespaces):
            return True
        words = texts(self.tokens)
        aliased = any(
            word == scope[0] and words[at - 1] in ("namespace", "=", "using") for at, word in enumerate(words)
        )
        return aliased or self._qualifiers[:1] == [""] or not (self._qualifiers or self.namespaces)


class RootSearch:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._on_disk = cache(lambda path: Path(path).read_bytes())

    def mentions(self, name: str, snapshot: Snapshot) -> Iterator[Mention]:
        """Comments and strings do not count."""
        laid = {snapshot.absolute(path): content or b"" for path, content in snapshot.files}
        word = re.compile(rb"\b%s\b" % re.escape(name.encode()))
        for path in dict.fromkeys([*laid, *self._tree.sources]):
            source = laid[path] if path in laid else self._on_disk(path)
            if name.encode() in source and word.search(source):
                yield from _mentions_in(path, source, name)


def _mentions_in(path: str, source: bytes, name: str) -> Iterator[Mention]:
    tokens = code_tokens(source)
    scopes: list[tuple[str, ...]] = []
    opening: list[str] | None = None
    for at, token in enumerate(tokens):
        is_macro = token.kind == "directive" and re.match(r"#\s*define", token.text) is not None
        if token.text == name or (is_macro and name in token.text and name in names_in([token])):
            namespaces = tuple(part for scope in scopes for part in scope)
            yield Mention(path, line_number(source, token.start), tokens, at, namespaces, all(scopes))
        if token.text == "namespace":
            opening = []
        elif token.text in ("{", ";"):
            scopes += [tuple(opening or ())] if token.text == "{" else []
            opening = None
        elif token.text == "}":
            del scopes[-1:]
        elif opening is not None and token.kind == "name":
            opening.append(token.text)
