"""Follows a type parameter into the helpers that it is handed to, since only they show what it is for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ck_advisor.graphs import reached
from ck_advisor.syntax.definitions import Definition, Parameter
from ck_advisor.syntax.tokens import Tokens, closing, find, names_in, split, text_at, texts

_HANDING_ON = frozenset({"std", "forward", "move", "static_cast", "decltype", "const"})


class Bearer(NamedTuple):
    """A definition, and the name that the type has in it."""

    definition: Definition
    slot: str

    @property
    def objects(self) -> list[str]:
        return [each.name for each in self.definition.parameters if self.slot in texts(each.type) and each.name]

    @property
    def is_called(self) -> bool:
        return any(calls_object(self.definition.tokens, each) for each in self.objects)


def bearers_of(start: Bearer, helpers: Sequence[Definition]) -> list[Bearer]:
    return reached([start], lambda bearer: [each for helper in helpers for each in _handed(bearer, helper)])


def _handed(bearer: Bearer, helper: Definition) -> Iterator[Bearer]:
    tokens, values = bearer.definition.tokens, bearer.definition.values
    slots = [each.name for each in helper.template_parameters if each.kind == "type" and each.name]
    for at in (at + 1 for at in find(tokens, helper.name) if at > bearer.definition.name_index):
        if text_at(tokens, at) == "<" and (end := closing(tokens, at, values)):
            written = split(tokens[at + 1 : end], ",", values)
            takers = _takers(written, {bearer.slot}, {bearer.slot}, helper.template_parameters)
            yield from (Bearer(helper, each.name) for each in takers if each.name in slots and helper.pattern is None)
            at = end + 1
        if text_at(tokens, at) == "(" and (end := closing(tokens, at)):
            objects = set(bearer.objects)
            allowed = objects | _HANDING_ON | {bearer.slot}
            for each in _takers(split(tokens[at + 1 : end], ",", values), objects, allowed, helper.parameters):
                yield from (Bearer(helper, name) for name in slots if name in texts(each.type))


def _takers(
    arguments: Sequence[Tokens], wanted: set[str], allowed: set[str], parameters: Sequence[Parameter]
) -> Iterator[Parameter]:
    """The parameters that get an argument which has a `wanted` name, and none but `allowed` ones."""
    for at, argument in enumerate(arguments):
        if wanted & names_in(argument) and names_in(argument) <= allowed:
            taking = parameters[at:] if argument[-1].text == "..." else parameters[at : at + 1]
            yield from taking or [each for each in parameters[-1:] if each.is_pack]


def calls_object(tokens: Tokens, name: str) -> bool:
    """Not a member of the same name, as in `lock.lock()`."""
    is_called = any(tokens[at - 1].text not in (".", "->", "::") for at in find(tokens, name, "("))
    return is_called or bool(find(tokens, "(", name, ")", "("))
