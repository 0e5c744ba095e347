"""Searches every file under the root for a name, also those that no source being checked includes."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path

from ck_advisor.edits.lines import line_number
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.edits.tree import Tree
from ck_advisor.graphs import reached
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import qualified_name
from ck_advisor.syntax.tokens import Tokens, closing, code_tokens, names_in, text_at, texts

_GAP = r"(?:\s|/\*[^;]*?\*/|//[^\n]*\n)*"
_AS_A_MEMBER = rf"(?:::|\.|->|template){_GAP}{{}}"
_AS_A_BASE = rf"(?:[^:]:|public|protected|private){_GAP}[\w:]*{{}}"
_AFTER_A_HEADER = r"template\s*<(?:[^;{]|\{\})*?{}\s*<"
_AFTER_AN_EMPTY_HEADER = r"template\s*<\s*>[^;{]*?{}"
_AFTER_NAMESPACE = r"(?:using\s+namespace|namespace\s+\w+\s*=)[\s\w:]*?{}"
_IN_A_MACRO = r"#\s*define(?:\\\r?\n|[^\n])*?{}"
_MACRO = re.compile(r"[A-Z][A-Z_\d]{3,}")
# After any other word, a name and a parenthesis start a declaration.
_BEFORE_A_CALL = re.compile(r"return|throw|else|do|new|delete|case|and|or|not|sizeof|template|co_\w+|[A-Z][A-Z_\d]+")


@dataclass(frozen=True)
class Mention:
    """`at` is the name's position in `tokens`, which are the whole file's. `is_local`: in an unnamed namespace.

    `braces` has the positions of those around it that are no namespace's. `namespaces` lacks those that macros name.
    """

    file: str
    line: int
    tokens: Tokens
    at: int
    namespaces: tuple[str, ...]
    braces: tuple[int, ...]
    is_local: bool

    @property
    def at_namespace_level(self) -> bool:
        return not self.braces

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
    def is_of_a_class(self) -> bool:
        """Whether it follows an object or a specialisation, and so can be no namespace's."""
        if self.in_macro or self.at < 3:
            return False
        end = self.at - (self.tokens[self.at - 1].text == "template")
        owner, access = self.tokens[end - 2 : end]
        # An arrow may also start a return type, and in `a > ::b` the name is a global one.
        is_called = text_at(self.tokens, self.at + 1) == "(" or end < self.at
        follows_arguments = owner.text == ">" and owner.end == access.start
        return access.text == "." or (access.text == "->" and is_called) or (access.text == "::" and follows_arguments)

    @property
    def declares_a_member_function(self) -> bool:
        if not self.braces or self.in_macro or text_at(self.tokens, self.at + 1) != "(":
            return False
        before = self.tokens[self.at - 1]
        is_a_friend = "friend" in texts(self.tokens[self._statement_start : self.at])
        return before.kind == "name" and not _BEFORE_A_CALL.fullmatch(before.text) and not is_a_friend

    @property
    def _statement_start(self) -> int:
        tokens, start = self.tokens, self.at
        while start and tokens[start - 1].text not in (";", "{", "}") and tokens[start - 1].kind != "directive":
            start -= 1
        return start

    @property
    def may_pass_on(self) -> bool:
        """For a namespace's name: whether it stands in a using-directive or an alias."""
        words = names_in(self.tokens[self.at if self.in_macro else self._statement_start : self.at + 1])
        has_a_value = self.in_macro or "=" in texts(self.tokens[self._statement_start : self.at])
        return "namespace" in words and ("using" in words or has_a_value)

    def reaches_member(self, name: str) -> bool:
        if self.in_macro:
            return bool(re.search(rf"(?:::|\.|->|template|##)\s*{re.escape(name)}\b", self.tokens[self.at].text))
        return self.is_member_access

    @property
    def _qualifiers(self) -> list[str]:
        return qualified_name(self.tokens, self.at)[:-1]

    @property
    def is_base(self) -> bool:
        before = self.tokens[max(self.at - 2 * len(self._qualifiers) - 1, 0)].text
        return before in (":", "public", "protected", "private")

    @property
    def _parameter_tokens(self) -> int | None:
        """How many its template header holds, if this is the name that a template declares."""
        tokens, start = self.tokens, self._statement_start
        if texts(tokens[start : start + 2]) != ("template", "<"):
            return None
        header_end = closing(tokens, start + 1) or self.at
        between = texts(tokens[header_end + 1 : self.at])
        if header_end >= self.at or {*between} & {"=", ":", "(", "using", "friend"}:
            return None
        is_an_argument = between.count("<") > between.count(">")
        return None if is_an_argument else header_end - start - 2

    @property
    def specialises(self) -> bool:
        """Whether it is the name in a specialisation of a class, a variable or a function."""
        tokens = self.tokens
        if self.in_macro:
            return bool(re.search(r"\btemplate\s*<", tokens[self.at].text))
        if (parameters := self._parameter_tokens) is None:
            return False
        end = closing(tokens, self.at + 1) if text_at(tokens, self.at + 1) == "<" else None
        after = text_at(tokens, (end or self.at) + 1)
        if not parameters:
            return after in ("{", ":", ";", "=", "final", "(", "::")
        return end is not None and after in ("{", ":", ";", "=", "final")

    def means_its_own_copy(self, member: Definition) -> bool:
        """For a member: whether this is another library, which never names that one and declares such a member too."""
        words, name = texts(self.tokens), self.tokens[self.at].text
        if not self.namespaces or member.node.scope[0] in words or _namespace_macros(member):
            return False
        declared = (words[at - 1 : at + 2] for at, word in enumerate(words) if word == name and at)
        return any(
            before in ("struct", "class") or (after == "=" and before not in ("::", ".", "->"))
            for before, _, after in declared
        )

    @property
    def place(self) -> tuple[str, ...]:
        """The scope of what is declared here."""
        return (*self.namespaces, *self._qualifiers)

    @property
    def is_primary(self) -> bool:
        before, after = (text_at(self.tokens, self.at + step) for step in (-1, 1))
        is_class = before in ("struct", "class") and after in ("{", ";", ":")
        is_other = after in ("(", "=") and before != "::" and bool(self._parameter_tokens)
        return self.at_namespace_level and (is_class or is_other)

    def is_hidden_by(self, other: "Mention", scope: tuple[str, ...]) -> bool:
        """Whether lookup from here finds what `other` declares no later than a name in this scope."""
        if other.at > self.at or self.in_macro or self.is_member_access:
            return False
        depth = len(other.place)
        is_closer = len(scope) > depth and self.namespaces[: depth + 1] == scope[: depth + 1]
        return self.namespaces[:depth] == other.place and not is_closer

    def is_qualified_apart(self, leads_in: Callable[[str], bool]) -> bool:
        """Whether it follows the name of another namespace or class."""
        qualifiers = qualified_name(self.tokens, self.at - (self.tokens[self.at - 1].text == "template"))[:-1]
        return bool(qualifiers and qualifiers[0]) and not leads_in(qualifiers[-1])

    def may_mean(self, definition: Definition) -> bool:
        """False only where the text shows that it is a name of the same spelling in another library."""
        scope, around = definition.node.scope, (*self._qualifiers, *self.namespaces)
        if not scope or self.in_macro or scope[0] in around or _namespace_macros(definition):
            return True
        if any(map(_MACRO.fullmatch, self._qualifiers)) or {*self.namespaces[:1]} & {*scope}:
            return True
        words = texts(self.tokens)
        before = (words[at - 1] for at, word in enumerate(words) if word == scope[0])
        aliased = any(word in ("namespace", "=", "using") for word in before)
        return aliased or self._qualifiers[:1] == [""] or not (self._qualifiers or self.namespaces)


class RootSearch:
    """Lexing thousands of files is slow, so a pattern first picks those whose text may hold what is looked for."""

    def __init__(self, tree: Tree) -> None:
        self._on_disk = cache(lambda path: Path(path).read_bytes())
        self._holding = cache(lambda name: [path for path in tree.sources if name.encode() in self._on_disk(path)])
        self._found_in = cache(_found_in)

    def mentions(self, name: str, snapshot: Snapshot, hint: str = "{}") -> Iterator[Mention]:
        """Comments and strings do not count. Only in the files that match `hint`, with the name for its braces."""
        laid = _laid(snapshot)
        for path in dict.fromkeys([*laid, *self._holding(name)]):
            yield from self._found_in(path, laid[path] if path in laid else self._on_disk(path), name, hint)

    def specialisations(self, template: Definition, snapshot: Snapshot) -> Iterator[Mention]:
        hint = _AFTER_AN_EMPTY_HEADER if template.is_function else _AFTER_A_HEADER
        found = self.mentions(template.name, snapshot, hint)
        own = tuple(node.name for node in template.namespaces if node.name)
        own_names = {*own, *_namespace_macros(template)}
        is_local = any(not node.name for node in template.namespaces)
        for each in (each for each in found if each.specialises and each.may_mean(template)):
            if each.is_local and not is_local:  # a specialisation stands in a namespace that encloses its template
                continue
            # Where macros open the namespaces, the text does not show the template's own place. Only one with a
            # name that its own lacks is then plainly another.
            is_apart = each.place not in (own, template.node.scope)
            primaries = {m.place for m in self.mentions(template.name, snapshot) if m.is_primary} if is_apart else set()
            if each.place not in primaries or (own not in primaries and {*each.place} <= own_names):
                yield each

    def _leads_to(self, definition: Definition, snapshot: Snapshot, qualifier: str) -> bool:
        """Whether its namespace's members are reached under this name: an alias, say, or a namespace that uses it."""
        named = [node for node in definition.namespaces if node.name]
        start = max((at for at, node in enumerate(named) if not node.is_inline), default=0)
        inner, macros = [node.name for node in named[start:]], _namespace_macros(definition)
        if not named or qualifier in (*inner, *definition.node.scope[-1:]):
            return True
        if _MACRO.fullmatch(qualifier) and macros.get(qualifier, inner[0]) in inner:
            return True
        if not any(each.may_pass_on for name in inner for each in self.mentions(name, snapshot, _AFTER_NAMESPACE)):
            return False
        own = [*(node.name for node in named), *macros]  # the text may not show in which a using-directive stands
        return qualifier in reached(own, lambda name: self._passing_on(name, snapshot))

    def _passing_on(self, namespace: str, snapshot: Snapshot) -> Iterator[str]:
        for each in self.mentions(namespace, snapshot, _AFTER_NAMESPACE):
            start = each.at - 2 * (len(each.place) - len(each.namespaces))
            before = [word for word in texts(each.tokens[max(start - 4, 0) : start]) if word != "::"]
            if before[-2:] == ["using", "namespace"]:
                yield from each.namespaces
            elif before[-3::2] == ["namespace", "="]:
                yield before[-2]

    def uses(self, definition: Definition, inside: Sequence[Definition], snapshot: Snapshot) -> Iterator[Mention]:
        """What may name a definition, outside those given. A member is reached through an object, a type or an heir."""
        name = definition.name
        if definition.owner is None:
            leads_in = cache(partial(self._leads_to, definition, snapshot))
            found: Iterable[Mention] = (
                each
                for each in _not_hidden(self.mentions(name, snapshot), definition)
                if each.may_mean(definition) and not each.is_of_a_class
                if not (each.is_member_access and each.is_qualified_apart(leads_in))
            )
        else:
            heirs = {each.file for each in self.mentions(definition.owner.name, snapshot, _AS_A_BASE) if each.is_base}
            reaching = (m for m in self.mentions(name, snapshot, _AS_A_MEMBER) if m.reaches_member(name))
            sources = ((path, _laid(snapshot).get(path) or self._on_disk(path)) for path in heirs)
            inherited = (m for path, source in sources for m in self._found_in(path, source, name, "{}"))
            found = (each for each in itertools.chain(reaching, inherited) if not each.means_its_own_copy(definition))
        return (m for m in found if not any(d.file == m.file and d.start <= m.offset < d.end for d in inside))


def _namespace_macros(definition: Definition) -> dict[str, str]:
    """The macros that name or open the namespaces around it, each with the innermost of those."""
    named = (node for node in definition.namespaces if node.name and node.file == definition.file)
    spelt = {node.name: re.match(rb"\w*", definition.source[node.name_at : node.name_at + 200]) for node in named}
    return {word[0].decode(): name for name, word in spelt.items() if word and word[0] != name.encode()}


def _not_hidden(mentions: Iterable[Mention], definition: Definition) -> Iterator[Mention]:
    """Macros may open its namespaces, so only a class in one that is plainly another can hide it."""
    scope, is_local = definition.node.scope, any(not node.name for node in definition.namespaces)

    def is_another(each: Mention) -> bool:
        is_apart = (each.is_local and not is_local) or bool({*each.namespaces} - {*scope})
        return is_apart and each.is_primary and text_at(each.tokens, each.at - 1) in ("struct", "class")

    for _, group in itertools.groupby(mentions, lambda each: each.file):
        in_file = list(group)
        others = list(filter(is_another, in_file))
        classes = {each.braces[-1] for each in in_file if each.declares_a_member_function}
        in_sight = (each for each in in_file if each.is_member_access or each.in_macro or not classes & {*each.braces})
        yield from (each for each in in_sight if not any(each.is_hidden_by(other, scope) for other in others))


@lru_cache(maxsize=8)
def _laid(snapshot: Snapshot) -> dict[str, bytes]:
    return {snapshot.absolute(path): content or b"" for path, content in snapshot.files}


def _found_in(path: str, source: bytes, name: str, hint: str) -> list[Mention]:
    word = rf"\b{re.escape(name)}\b"
    matches = re.search(hint.replace("{}", word).encode(), source) or (
        b"define" in source and re.search(_IN_A_MACRO.replace("{}", word).encode(), source)
    )
    return list(_mentions_in(path, source, name)) if matches else []


def _mentions_in(path: str, source: bytes, name: str) -> Iterator[Mention]:
    tokens = code_tokens(source)
    scopes: list[tuple[str, ...] | int] = []  # a namespace's names, or the position of another brace
    opening: list[str] | None = None
    for at, token in enumerate(tokens):
        is_macro = token.kind == "directive" and re.match(r"#\s*define", token.text) is not None
        if token.text == name or (is_macro and name in token.text and name in names_in([token])):
            namespaces = tuple(part for scope in scopes if isinstance(scope, tuple) for part in scope)
            namespaces = tuple(part for part in namespaces if not _MACRO.fullmatch(part))
            braces = tuple(scope for scope in scopes if isinstance(scope, int))
            yield Mention(path, line_number(source, token.start), tokens, at, namespaces, braces, () in scopes)
        if token.text == "namespace":
            opening = []
        elif token.text in ("{", ";"):
            scopes += [at if opening is None else tuple(opening)] if token.text == "{" else []
            opening = None
        elif token.text == "}":
            del scopes[-1:]
        elif opening is not None and token.kind == "name":
            opening.append(token.text)
