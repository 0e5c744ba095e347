"""Guesses, from a template's real arguments, what part each of its parameters plays."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ck_advisor.syntax.definitions import Definition, Parameter
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import spell, split, texts
from ck_advisor.traces.names import split_arguments

_STANDARD_LISTS = {"std::tuple": "type", "std::variant": "type", "std::integer_sequence": "value"}
_MOST_SHAPES = 4


class Role(Enum):
    ITEMS = auto()  # the items themselves: a pack, or the parameter that takes its first
    LIST = auto()
    LISTS = auto()  # a pack of lists, or the parameter that takes its first
    NUMBER = auto()
    FUNCTOR = auto()
    METAFUNCTION = auto()
    ELEMENT = auto()
    VALUE_TYPE = auto()  # the T of `class T, T... Vs`


@dataclass(frozen=True)
class ListType:
    """A variadic template. `primary` is None for a standard one. A typed one takes its values' type first."""

    head: str
    holds_types: bool
    is_typed: bool
    primary: Definition | None

    def of(self, items: Sequence[str]) -> str:
        return f"::{self.head}<{', '.join(['int', *items] if self.is_typed else items)}>"


@dataclass(frozen=True)
class Slot:
    parameter: Parameter
    role: Role
    list_type: ListType | None = None

    @property
    def holds_types(self) -> bool:
        return self.list_type.holds_types if self.list_type else self.parameter.kind == "type"

    @property
    def arity(self) -> int:
        """Of a metafunction; 0 if it is variadic."""
        tokens = self.parameter.type
        return 0 if "..." in texts(tokens) else len(split(tokens[2:-2]))


@dataclass(frozen=True)
class Shape:
    slots: tuple[Slot, ...]

    def count(self, role: Role) -> int:
        return sum(slot.role == role for slot in self.slots)

    @property
    def rows(self) -> list[Slot]:
        """One for each list of items, be it a list type or the template's own pack."""
        return [s for s in self.slots if s.role == Role.LIST or (s.role == Role.ITEMS and s.parameter.is_pack)]

    @property
    def arity(self) -> int | None:
        """Of its metafunction, if it has one."""
        return next((slot.arity for slot in self.slots if slot.role == Role.METAFUNCTION), None)


def list_type_of(spelled: str, index: Index) -> ListType | None:
    head, inner = split_arguments(spelled.removeprefix("const "))
    if inner is None:
        return None
    if head in _STANDARD_LISTS:
        return ListType(head, _STANDARD_LISTS[head] == "type", _STANDARD_LISTS[head] == "value", None)
    primary = index.primary(head)
    if not primary or primary.kind != "class" or primary.owner or not primary.template_parameters:
        return None
    *leading, pack = primary.template_parameters
    is_typed = len(leading) == 1 and spell(pack.type) == leading[0].name
    if not pack.is_pack or pack.kind == "template" or (leading and not is_typed):
        return None
    return ListType(primary.family, pack.kind == "type", is_typed, primary)


def shapes_of(primary: Definition, samples: Sequence[Sequence[str]], index: Index) -> Iterator[Shape]:
    """`samples` hold real arguments."""
    parameters = primary.template_parameters
    choices = []
    for at, parameter in enumerate(parameters):
        seen = [each for sample in samples for each in (sample[at:] if parameter.is_pack else sample[at : at + 1])]
        choices.append(list(_roles(parameter, parameters[at + 1 :], seen, index)))
    shapes = (Shape(slots) for slots in itertools.product(*choices) if slots)
    return itertools.islice(filter(_is_coherent, shapes), _MOST_SHAPES)


def _roles(parameter: Parameter, later: Sequence[Parameter], seen: Sequence[str], index: Index) -> Iterator[Slot]:
    leads_pack = bool(later) and later[0].is_pack and texts(later[0].type) == texts(parameter.type)
    if parameter.kind == "template":
        yield Slot(parameter, Role.METAFUNCTION)
    elif parameter.kind == "value":
        yield from ([Slot(parameter, Role.ITEMS)] if parameter.is_pack or leads_pack else [])
        yield from ([Slot(parameter, Role.NUMBER)] if not parameter.is_pack else [])
    elif any(each.kind == "value" and spell(each.type) == parameter.name for each in later):
        yield Slot(parameter, Role.VALUE_TYPE)
    else:
        lists = [list_type_of(each, index) for each in seen]
        if lists and all(lists):
            yield from ([Slot(parameter, Role.LISTS, lists[0])] if parameter.is_pack or leads_pack else [])
            yield from ([Slot(parameter, Role.LIST, lists[0])] if not parameter.is_pack else [])
        yield from ([Slot(parameter, Role.ITEMS)] if parameter.is_pack or leads_pack else [])
        if not parameter.is_pack and not (lists and all(lists)):
            yield from (Slot(parameter, role) for role in (Role.ELEMENT, Role.FUNCTOR))


def _is_coherent(shape: Shape) -> bool:
    slots, rows = shape.slots, shape.rows
    for slot, following in itertools.pairwise(slots):
        if slot.role in (Role.ITEMS, Role.LISTS) and following.role != slot.role:
            return False
    if shape.count(Role.LISTS):
        return shape.count(Role.LISTS) == len(slots)
    has_types = any(row.holds_types for row in rows)
    if (shape.count(Role.FUNCTOR) and has_types) or (shape.count(Role.ELEMENT) and rows and not has_types):
        return False
    is_small = len(rows) <= 2 and shape.count(Role.ELEMENT) + shape.count(Role.METAFUNCTION) <= 1
    return is_small and shape.count(Role.NUMBER) <= (1 if rows else 3) and shape.count(Role.FUNCTOR) <= 2
