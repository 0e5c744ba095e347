"""A declaration with its tokens: its template parameters, its pattern, its bases, its body."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ck_advisor.edits.lines import line_number, line_start
from ck_advisor.syntax.nodes import Node
from ck_advisor.syntax.tokens import (
    Token,
    Tokens,
    all_tokens,
    closing,
    code_tokens,
    spell,
    split,
    text_at,
    texts,
    top_level,
)

_TEMPLATE_PARTS = ("type-parameter", "value-parameter", "template-parameter")
_PARTS = (*_TEMPLATE_PARTS, "parameter", "base")
_INTERNAL = re.compile(r"(?:^|_|::|(?<=[a-z])(?=[A-Z]))(?i:details?|impl|internal|helpers?|aux)(?:$|_|::)")
_TYPE_WORDS = frozenset({"int", "long", "short", "char", "bool", "unsigned", "auto", "typename", "class"})


@dataclass(frozen=True)
class Parameter:
    """Of a template (`kind` is type, value or template) or of a function. `type` has no name, `...` or default."""

    kind: str
    name: str
    type: Tokens
    is_pack: bool
    has_default: bool
    default: Tokens = ()


def _parameter(kind: str, name: str, tokens: Tokens) -> Parameter:
    while texts(tokens[:2]) == ("[", "["):
        tokens = tokens[(closing(tokens, 0) or 0) + 1 :]
    equals = next((at for at in top_level(tokens) if tokens[at].text == "="), len(tokens))
    declared = list(tokens[:equals])
    if named := [at for at, token in enumerate(declared) if token.text == name]:
        del declared[named[-1]]
    dots = [at for at in top_level(declared) if declared[at].text == "..."]
    kept = [token for at, token in enumerate(declared) if at not in dots]
    return Parameter(kind, name, kept, bool(dots), equals < len(tokens), tokens[equals + 1 :])


def _parameter_from_tokens(tokens: Tokens) -> Parameter:
    """For a variable template, whose parameters libclang does not show."""
    declared = split(tokens, "=")[0]
    words = [token for token in declared if token.text != "..."]
    is_type = words[0].text in ("typename", "class") and len(words) <= 2
    kind = "type" if is_type else "template" if words[0].text == "template" else "value"
    last = words[-1]
    is_named = len(words) > 1 and last.kind == "name" and last.text not in _TYPE_WORDS and words[-2].text != "::"
    return _parameter(kind, last.text if is_named else "", tokens)


class Definition:
    """One declaration: a primary template, a specialisation, an overload, or a plain class, alias or variable."""

    def __init__(self, node: Node, source: bytes, owner: "Definition | None", namespaces: tuple[Node, ...]) -> None:
        self.node = node
        self.source = source
        self.owner = owner
        self.namespaces = namespaces
        self.members: list[Definition] = []
        self.kind, self.name, self.file = node.kind, node.name, node.file
        self.family = "::".join((*node.scope, node.name))

    def __repr__(self) -> str:
        return f"<{self.kind} {self.family} at {self.file}:{self.line}>"

    @property
    def line(self) -> int:
        return line_number(self.source, self.start)

    @property
    def is_function(self) -> bool:
        return self.kind in ("function", "constructor")

    @property
    def start(self) -> int:
        return self.tokens[0].start if self.tokens else self.node.start

    @property
    def end(self) -> int:
        return self.tokens[-1].end if self.tokens else self.node.end

    @property
    def comment_start(self) -> int:
        """Where the comments on the lines right above it begin."""
        source, start = self.source, self.start
        for token in reversed([token for token in all_tokens(source) if token.end <= start]):
            alone = not source[line_start(source, token.start) : token.start].strip()
            if token.kind != "comment" or not alone or source.count(b"\n", token.end, start) > 1:
                break
            start = token.start
        return start

    def _position(self, offset: int) -> int:
        return bisect_left(code_tokens(self.source), offset, key=lambda token: token.start)

    def position_of(self, offset: int) -> int:
        """Among its own tokens."""
        return bisect_left(self.tokens, offset, key=lambda token: token.start)

    def _tokens_of(self, node: Node) -> Tokens:
        return code_tokens(self.source)[self._position(node.start) : self._position(node.end)]

    @cached_property
    def tokens(self) -> Tokens:
        """With the closing `;`, and with what libclang's extent leaves out in front, such as a macro for nothing."""
        every = code_tokens(self.source)
        first, last = self._position(self.node.start), self._position(self.node.end)
        if self.kind == "enumerator":
            return every[first:last]
        if not self.is_from_macro:
            while first and every[first].text != "template" and _continues(every[first - 1]):
                first -= 1
            # Nor does it hold an initialiser or a body that libclang could not make sense of.
            rest = every[last : last + 2000]
            if last and every[last - 1].text not in ("}", ";"):
                stop = next((at for at in top_level(rest) if rest[at].text in (";", "{", "}")), 0)
                last += (closing(rest, stop) or stop) + 1 if rest and rest[stop].text == "{" else stop
        return every[first : last + (text_at(every, last) == ";")]

    @cached_property
    def is_from_macro(self) -> bool:
        return not self.source.startswith(self.name.encode()[:8], self.node.name_at) and self.name.isidentifier()

    @cached_property
    def name_index(self) -> int:
        return next((at for at, token in enumerate(self.tokens) if token.start >= self.node.name_at), 0)

    @property
    def _template_parts(self) -> list[Node]:
        """Without those that an `auto` parameter invents."""
        return [child for child in self.node.children if child.kind in _TEMPLATE_PARTS and ":" not in child.name]

    @cached_property
    def header(self) -> Tokens:
        """`template <...>`, or nothing."""
        tokens = self.tokens
        if texts(tokens[:2]) != ("template", "<"):
            return ()
        ends = [part.end for part in self._template_parts]
        after = (at for at, token in enumerate(tokens) if token.text == ">" and token.start >= max(ends))
        return tokens[: (next(after, 0) if ends else closing(tokens, 1) or 0) + 1]

    @property
    def before_name(self) -> Tokens:
        """What follows the header: attributes, specifiers and a type."""
        return self.tokens[len(self.header) : self.name_index]

    @cached_property
    def template_parameters(self) -> list[Parameter]:
        parts = self._template_parts
        if not parts:
            return [_parameter_from_tokens(part) for part in split(self.header[2:-1])]
        spelled = split(self.header[2:-1], ",", [part.name for part in parts if part.kind == "value-parameter"])
        if len(spelled) != len(parts):
            spelled = [self._tokens_of(part) for part in parts]
        pairs = zip(parts, spelled, strict=True)
        return [_parameter(part.kind.removesuffix("-parameter"), part.name, tokens) for part, tokens in pairs]

    @property
    def template_parameters_in_scope(self) -> list[Parameter]:
        """Those of the classes around it, and then its own."""
        return [each for level in (*self.owners, self) for each in level.template_parameters]

    @property
    def parameter_names(self) -> set[str]:
        """Of both its lists."""
        return {each.name for each in self.template_parameters + self.parameters}

    @cached_property
    def values(self) -> frozenset[str]:
        """Names after which `<` compares."""
        return frozenset(each.name for each in self.template_parameters_in_scope if each.kind == "value")

    @cached_property
    def pattern(self) -> list[Tokens] | None:
        """A specialisation's arguments; None for a primary template."""
        at = self.name_index + 1
        if not self.header or text_at(self.tokens, at) != "<":
            return None
        return split(self.tokens[at + 1 : closing(self.tokens, at, self.values)], ",", self.values)

    @cached_property
    def parameters(self) -> list[Parameter]:
        body_at = self.tokens[self._body_index].start if self._body_index else self.end
        parts = [child for child in self.node.children if child.kind == "parameter"]
        parts = [part for part in parts if part.start > self.node.name_at and part.end <= body_at]
        spelled = split(self.tokens[self._parameter_list], ",", self.values)
        if len(spelled) != len(parts):
            spelled = [self._tokens_of(part) for part in parts]
        return [_parameter("parameter", part.name, tokens) for part, tokens in zip(parts, spelled, strict=True)]

    @cached_property
    def _parameter_list(self) -> slice:
        """Between the parentheses."""
        start, end = self.name_index + (3 if self.name == "operator()" else 1), len(self.tokens)
        at = next((at for at in range(start, end) if self.tokens[at].text == "("), None)
        return slice(end, end) if at is None else slice(at + 1, closing(self.tokens, at) or end)

    @cached_property
    def bases(self) -> list[Tokens]:
        spelled = (self._tokens_of(child) for child in self.node.children if child.kind == "base")
        return [[t for t in base if t.text not in ("public", "private", "protected", "virtual")] for base in spelled]

    @cached_property
    def _body_index(self) -> int:
        last = len(self.tokens) - 1 - (text_at(self.tokens, -1) == ";")
        depth = 0
        for at in range(last, 0, -1):
            depth += (self.tokens[at].text == "}") - (self.tokens[at].text == "{")
            if depth == 0:
                return at if at < last else 0
        return 0

    @property
    def body(self) -> Tokens | None:
        """Between the braces of a class or function; None for a mere declaration."""
        closer = -2 if text_at(self.tokens, -1) == ";" else -1
        return self.tokens[self._body_index + 1 : closer] if self._body_index else None

    @property
    def head(self) -> Tokens:
        """All that stands before the body."""
        return self.tokens[: self._body_index] if self._body_index else self.tokens

    @cached_property
    def initialiser(self) -> Tokens:
        """What an alias, a variable or an enumerator stands for."""
        tokens = [token for token in self.tokens[len(self.header) :] if token.text != ";"]
        words = texts(tokens)
        if "typedef" in words:
            return tokens[words.index("typedef") + 1 : -1] if words[-1] == self.name else ()
        rest = [token for token in tokens if token.start > self.node.name_at]
        if text_at(rest, 0) == "{":
            return rest[1:-1]
        return next((rest[at + 1 :] for at in top_level(rest, self.values) if rest[at].text == "="), ())

    @property
    def declared_type(self) -> str:
        """A variable's type, without `const` and all that stands up to its last `static`, `inline` or `constexpr`."""
        before = self.before_name
        specifiers = [at for at, token in enumerate(before) if token.text in ("static", "inline", "constexpr")]
        return spell(token for token in before[max(specifiers, default=-1) + 1 :] if token.text != "const")

    @property
    def is_const_member(self) -> bool:
        after = text_at(self.head, self._parameter_list.stop + 1)
        return self.is_function and self.owner is not None and after == "const"

    @property
    def is_internal(self) -> bool:
        """Whether its name or its namespace marks it as no part of the library's interface."""
        return _INTERNAL.search(self.family) is not None

    @property
    def has_directives(self) -> bool:
        return any(token.kind == "directive" for token in self.tokens)

    @property
    def is_plain_text(self) -> bool:
        """Whether the preprocessor neither declares it nor has a line in it."""
        return not self.has_directives and not self.is_from_macro

    @property
    def signature(self) -> tuple[str, ...]:
        """The shape of its parameter lists, whatever the parameters are called."""
        return tuple(p.kind + ("..." if p.is_pack else "") for p in self.template_parameters + self.parameters)

    @property
    def owners(self) -> list["Definition"]:
        """The classes around it, the outermost first."""
        return [*self.owner.owners, self.owner] if self.owner else []

    def text(self) -> str:
        return self.source[self.start : self.end].decode(errors="replace")

    def descendants(self) -> Iterator["Definition"]:
        for member in self.members:
            yield member
            yield from member.descendants()


def _continues(token: Token) -> bool:
    return token.kind != "directive" and token.text not in (";", "{", "}", ":", ")", ",")


def is_part(node: Node) -> bool:
    return node.kind in _PARTS
