"""Puts a new helper where its users see it, in the library's own namespace and attributes."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.rules import writing
from ck_advisor.syntax.bodies import free_positions
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index, qualified_name
from ck_advisor.syntax.tokens import Token, Tokens, closing, spell, text_at

_INNER_NAMESPACES = ("detail", "details", "impl", "internal", "aux")
_ATTRIBUTE = re.compile(r"__(?:host|device|forceinline)__|__attribute__|[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+|HD")


@dataclass(frozen=True)
class Place:
    """Beside `anchor`, a definition at namespace level. `inner` is the library's namespace for helpers, if any."""

    anchor: Definition
    inner: str

    @classmethod
    def beside(cls, definition: Definition, index: Index) -> "Place":
        anchor = (definition.owners or [definition])[0]
        scope = anchor.node.scope
        if any(name in _INNER_NAMESPACES for name in scope):
            return cls(anchor, "")
        return cls(anchor, next((name for name in _INNER_NAMESPACES if (*scope, name) in index.namespaces), ""))

    @property
    def scope(self) -> tuple[str, ...]:
        return (*self.anchor.node.scope, *filter(None, [self.inner]))

    def fresh(self, wanted: str, index: Index) -> str:
        names = (wanted, *(f"{wanted}{number}" for number in range(2, 99)))
        return next(name for name in names if not index.resolve([*filter(None, [self.inner]), name], self.anchor))

    def named(self, name: str) -> str:
        """As the anchor's own text names a helper."""
        return f"{self.inner}::{name}" if self.inner else name

    def called(self, name: str) -> str:
        """Always qualified, so that no function of an argument's namespace can capture the call."""
        return f"{self.inner or '::'.join(self.scope[-1:])}::{name}"

    def before(self, text: str) -> Edit:
        """Ahead of the anchor and its comments."""
        start = self.anchor.comment_start
        return writing.inserting(start, f"{self._block(text).lstrip()}\n\n{writing.indent_of(self.anchor)}")

    def after(self, text: str) -> Edit:
        rest = re.match(rb"[ \t]*//[^\r\n]*", self.anchor.source[self.anchor.end :])
        end = self.anchor.end + (rest.end() if rest else 0)
        return writing.inserting(end, f"\n\n{self._block(text)}")

    def _block(self, text: str) -> str:
        text = writing.in_style_of(self.anchor, text.strip())
        if self.inner:
            text = f"namespace {self.inner} {{\n\n{text}\n\n}} // namespace {self.inner}"
        return writing.indented(text, writing.indent_of(self.anchor))


def attributes_of(function: Definition) -> str:
    """Such as `__host__ __device__ `, or the library's macro for them."""
    leading = function.before_name
    own = {parameter.name for parameter in function.template_parameters_in_scope}
    kept: list[Token] = []
    for at, token in enumerate(leading):
        if _ATTRIBUTE.fullmatch(token.text) and token.text not in own and not re.search("CONSTEXPR|INLINE", token.text):
            has_arguments = text_at(leading, at + 1) == "("
            kept += leading[at : (closing(leading, at + 1) or at if has_arguments else at) + 1]
    return f"{spell(kept)} ".lstrip()


def usual_attributes(definition: Definition, index: Index) -> str:
    """Those that most constexpr functions of its file have."""
    functions = (each for each in index.in_file(definition.file) if each.kind == "function" and each.body is not None)
    found = [attributes_of(each) for each in functions if any(token.text == "constexpr" for token in each.head)]
    return max(found, key=found.count, default="")


def name_from(family: str, user: Definition, index: Index) -> str:
    """The shortest name by which `user` reaches a family."""
    parts = family.split("::")
    for count in range(1, len(parts) + 1):
        if (found := index.resolve(parts[-count:], user)) and found[0].family == family:
            return "::".join(parts[-count:])
    return family


def moved(tokens: Tokens, source: Definition, target: Definition, index: Index, keep: Collection[str] = ()) -> Tokens:
    """Text from one definition, with what it names at namespace level spelt so that it means the same in another."""
    result = list(tokens)
    for at in free_positions(tokens):
        last = at
        while last + 2 < len(tokens) and tokens[last + 1].text == "::" and not _resolves(tokens, last, source, index):
            last += 2
        found = index.resolve(qualified_name(tokens, last), source) if tokens[at].text not in keep else []
        if found and not found[0].owner:
            result[at] = tokens[at]._replace(text=name_from(found[0].family, target, index))
            result[at + 1 : last + 1] = [token._replace(text="", spaced=False) for token in tokens[at + 1 : last + 1]]
    return [token for token in result if token.text]


def _resolves(tokens: Tokens, at: int, seen_from: Definition, index: Index) -> bool:
    return bool(index.resolve(qualified_name(tokens, at), seen_from))
