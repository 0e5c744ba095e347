"""Takes the item at a position."""

from collections.abc import Iterator

from ck_advisor.propose.idioms.idiom import Code, Idiom, Names, Undefined, Variant, Yields
from ck_advisor.propose.idioms.inputs import Inputs
from ck_advisor.propose.idioms.shapes import Role, Shape


def _position(inputs: Inputs) -> int:
    if not 0 <= inputs.numbers[0] < len(inputs.rows[0]):
        raise Undefined
    return inputs.numbers[0]


def _code(names: Names) -> Code:
    position = names.numbers[0]
    inside = f"static_cast<unsigned long long>({position}) < {names.rows[0].count}"
    return Code(each=position, checks=((inside, "the position is out of range"),))


def _variants(shape: Shape) -> Iterator[Variant]:
    if len(shape.rows) == 1 == shape.count(Role.NUMBER):
        yield Variant(Yields.POSITION, _position, _code)


IDIOM = Idiom(
    "index",
    "Flatten",
    "one lookup",
    "A template that takes the value or type at a position reads an array, or looks the type up at once.",
    "enum { result = nth<I - 1, Rest...>::result };",
    "static constexpr int items[] = {First, Rest..., 0}; enum { result = items[I] };",
    _variants,
)
