"""Reads recursive templates: where they name themselves, and with what."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import Token, Tokens, closing, lex, spell, split, text_at, texts
from ck_advisor.traces.costs import FamilyCost

Words = tuple[str, ...]
_USUAL_DEPTH = 8


@dataclass(frozen=True)
class SelfReference:
    """`name<arguments>::member`, at tokens [start, end) with any `typename` and qualifiers. `member` may be empty."""

    start: int
    end: int
    arguments: list[Tokens]
    member: str


def self_references(tokens: Tokens, definition: Definition) -> list[SelfReference]:
    found = []
    for at, token in enumerate(tokens[:-1]):
        closer = closing(tokens, at + 1, definition.values) if token.text == definition.name else None
        if closer is None or tokens[at + 1].text != "<" or token.start == definition.node.name_at:
            continue
        start = at
        while start >= 2 and tokens[start - 1].text == "::" and tokens[start - 2].text in definition.node.scope:
            start -= 2
        start -= start > 0 and tokens[start - 1].text == "::"
        start -= start > 0 and tokens[start - 1].text == "typename"
        member = text_at(tokens, closer + 2) if text_at(tokens, closer + 1) == "::" else ""
        arguments = split(tokens[at + 2 : closer], ",", definition.values)
        found.append(SelfReference(start, closer + (3 if member else 1), arguments, member))
    return found


def outside_uses(cost: FamilyCost, family: Sequence[Definition]) -> float:
    """A constant's initialiser is instantiated after its class, so a trace shows a recursion through one as flat."""
    is_recursive = any(self_references(each.tokens, each) for each in family if each.kind == "class")
    return min(cost.outermost, cost.count / _USUAL_DEPTH) if is_recursive else cost.outermost


def own_arguments(definition: Definition) -> list[Tokens]:
    """The arguments that name this very definition."""
    if definition.pattern is not None:
        return definition.pattern
    return [lex((each.name or "unnamed") + ("..." if each.is_pack else "")) for each in definition.template_parameters]


def joined(arguments: Sequence[Tokens]) -> Words:
    return tuple(word for argument in arguments for word in (*texts(argument), ","))[:-1]


def class_definitions(family: Sequence[Definition]) -> tuple[Definition, list[Definition]] | None:
    """The one definition that recurses, and the others: its base cases. None for any other family."""
    defined = [each for each in family if each.kind == "class" and each.body is not None]
    recursive = [each for each in defined if self_references(each.tokens, each)]
    if len(recursive) != 1 or not all(each.is_plain_text for each in defined):
        return None
    return recursive[0], [each for each in defined if each is not recursive[0]]


@dataclass(frozen=True)
class Peeled:
    """A definition's arguments, in which `head` stands right before the pack `rest...`."""

    head: str
    rest: str
    before: Words
    after: Words

    def with_items(self, *items: str) -> Words:
        """The same arguments with these words in place of the head and the rest."""
        before = self.before[:-1] if not items and self.before[-1:] == (",",) else self.before
        return (*before, *items, *self.after)


def peeled(definition: Definition) -> Peeled | None:
    words = joined(own_arguments(definition))
    singles = {each.name or "unnamed" for each in definition.template_parameters if not each.is_pack}
    places = [at for at in range(len(words) - 3) if words[at] in singles and words[at + 1 : at + 4 : 2] == (",", "...")]
    if len(places) != 1:
        return None
    at = places[0]
    return Peeled(words[at], words[at + 2], words[:at], words[at + 4 :])


def renaming(words: Words, wanted: Words, definition: Definition) -> dict[str, str] | None:
    """How to rename the definition's parameters so that `words` become `wanted`; None if no renaming does."""
    parameters = {each.name for each in definition.template_parameters}
    pairs = list(zip(words, wanted, strict=False))
    if len(words) != len(wanted) or any(word != other and word not in parameters for word, other in pairs):
        return None
    return {word: other for word, other in pairs if word in parameters}


def renamed(tokens: Tokens, names: Mapping[str, str]) -> list[Token]:
    """A member of the same name, after `::`, `.` or `->`, is left alone."""
    return [
        token._replace(text=names[token.text])
        if token.text in names and (at == 0 or tokens[at - 1].text not in ("::", ".", "->"))
        else token
        for at, token in enumerate(tokens)
    ]


def respelled(tokens: Tokens, names: Mapping[str, str]) -> str:
    return spell(renamed(tokens, names))


def member_named(definition: Definition, name: str) -> Definition | None:
    return next((each for each in definition.members if each.name == name), None)
