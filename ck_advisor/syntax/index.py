"""The declarations under the root, as one pass of one snapshot sees them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from ck_advisor.edits.lines import hunks, line_offsets, split_lines
from ck_advisor.edits.snapshot import Change, Snapshot
from ck_advisor.syntax.definitions import Definition, is_part
from ck_advisor.syntax.nodes import Node
from ck_advisor.syntax.parsing import Parsed
from ck_advisor.syntax.tokens import Tokens, code_tokens
from ck_advisor.traces.names import ANONYMOUS_NAMESPACE


@dataclass(frozen=True)
class Use:
    """A name at bytes [start, end) of `file`, inside `user` where that is known."""

    file: str
    start: int
    end: int
    user: Definition | None


def qualified_name(tokens: Tokens, at: int) -> list[str]:
    """The name at `at` with the plain qualifiers in front of it. After `X<...>::` the first part is empty."""
    parts = [tokens[at].text]
    while at >= 2 and tokens[at - 1].text == "::":
        if tokens[at - 2].kind != "name" or tokens[at - 2].text in ("typename", "return"):
            return ["", *parts] if tokens[at - 2].text in (">", ")") else parts
        at -= 2
        parts.insert(0, tokens[at].text)
    return parts


class Index:
    def __init__(self, parsed: Parsed, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.files = [path for path in parsed.outcome.read if snapshot.contains(path)]
        self.definitions: list[Definition] = []
        self.source = cache(lambda path: snapshot.read(path) or b"")
        self._families: defaultdict[str, list[Definition]] = defaultdict(list)
        self._by_file: defaultdict[str, list[Definition]] = defaultdict(list)
        self.namespaces: set[tuple[str, ...]] = set()
        self._inline_namespaces: set[str] = set()
        self._add(parsed.nodes, None, ())

    def _add(self, nodes: Iterable[Node], owner: Definition | None, namespaces: tuple[Node, ...]) -> None:
        for node in nodes:
            if node.kind == "namespace":
                self._inline_namespaces |= {node.name} if node.is_inline else set()
                self.namespaces.add((*node.scope, node.name))
                self._add(node.children, None, (*namespaces, node))
            elif not is_part(node) and not (node.is_friend and node.kind == "class"):
                # A member that is defined outside its class belongs to it all the same.
                outside = next((d for d in self.family("::".join(node.scope)) if d.kind == "class" and d.members), None)
                definition = Definition(node, self.source(node.file), owner or outside, namespaces)
                self.definitions.append(definition)
                self._families[definition.family].append(definition)
                self._by_file[node.file].append(definition)
                if owner:
                    owner.members.append(definition)
                if node.kind in ("class", "enum"):
                    self._add(node.children, definition if node.kind == "class" else owner, namespaces)

    def family(self, name: str) -> list[Definition]:
        """The primary template with every specialisation, or every overload, by the name that a trace prints."""
        parts = name.replace(ANONYMOUS_NAMESPACE, "").split("::")
        return self._families.get("::".join(part for part in parts if part not in self._inline_namespaces), [])

    def primary(self, name: str) -> Definition | None:
        """The definition of the primary template, or its declaration if it has none."""
        primaries = [definition for definition in self.family(name) if definition.pattern is None]
        return next((each for each in primaries if each.body is not None), primaries[0] if primaries else None)

    def in_file(self, path: str) -> list[Definition]:
        return self._by_file.get(path, [])

    def resolve(self, parts: Sequence[str], seen_from: Definition) -> list[Definition]:
        """What a name means inside a definition, by looking outwards through its scopes."""
        scope = (*seen_from.node.scope, seen_from.name) if seen_from.kind == "class" else seen_from.node.scope
        for depth in reversed(range(len(scope) + 1)):
            found = self.family("::".join((*scope[:depth], *parts)))
            if found and found[0].kind != "constructor":
                return found
        return []

    def named_by(self, definition: Definition, tokens: Tokens | None = None) -> list[str]:
        """The families under the root that a definition names, or that these of its tokens name."""
        tokens = definition.tokens if tokens is None else tokens
        own = definition.parameter_names
        names = {tuple(qualified_name(tokens, at)): 0 for at, token in enumerate(tokens) if token.kind == "name"}
        found = (self.resolve(parts, definition) for parts in names if parts[0] and parts[0] not in own)
        return list(dict.fromkeys(family[0].family for family in found if family))

    def named_among(self, family: str, among: Collection[str]) -> list[str]:
        """Those of these families that any definition of one names."""
        return [name for each in self.family(family) for name in self.named_by(each) if name in among]

    def enclosing(self, path: str, offset: int) -> Definition | None:
        """The innermost definition at a byte."""
        return next((d for d in reversed(self.in_file(path)) if d.node.start <= offset < d.node.end), None)

    def families_edited_by(self, change: Change) -> tuple[str, ...]:
        """Those with a definition whose lines the change replaces or adds to."""
        families = []
        for file in change.files:
            lines = split_lines(file.base or b"")
            offsets = line_offsets(lines)
            for hunk in hunks(lines, split_lines(file.result or b"")):
                start, end = offsets[hunk.old_start], offsets[hunk.old_end]
                inside = self.in_file(self.snapshot.absolute(file.path))
                families += [each.family for each in inside if each.node.start < end and start < each.node.end]
        return tuple(dict.fromkeys(families))

    def uses(self, name: str) -> list[Use]:
        """Where a family is named outside its own definitions. A name that only an instantiation resolves counts."""
        family = self.family(name)
        if not family:
            return []
        return [
            use
            for use, parts in self._occurrences(family[0].name)
            if not any(d.file == use.file and d.start <= use.start < d.end for d in family)
            and not (use.user and parts[0] and self.resolve(parts, use.user) not in ([], family))
        ]

    def users_of(self, word: str) -> list[Definition]:
        """The definitions that hold an identifier, such as a macro's name."""
        return list(dict.fromkeys(use.user for use, _ in self._occurrences(word) if use.user))

    def _occurrences(self, word: str) -> Iterable[tuple[Use, list[str]]]:
        for path in self.files:
            if word.encode() in self.source(path):
                tokens = code_tokens(self.source(path))
                for at in (at for at, token in enumerate(tokens) if token.text == word):
                    use = Use(path, tokens[at].start, tokens[at].end, self.enclosing(path, tokens[at].start))
                    is_member = at and tokens[at - 1].text in (".", "->", "template")
                    yield use, ["", word] if is_member else qualified_name(tokens, at)
