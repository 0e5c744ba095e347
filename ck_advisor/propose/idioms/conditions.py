"""What a filter or a search may ask of each item."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ck_advisor.propose.idioms.idiom import Names
from ck_advisor.propose.idioms.inputs import Inputs
from ck_advisor.propose.idioms.shapes import Role, Shape


@dataclass(frozen=True)
class Condition:
    """`truths` spells one bool for each item, for a braced list. It may take up the template's number, or a mask."""

    holds: Callable[[Inputs, int], bool]
    truths: Callable[[Names], str]
    takes_number: bool = False
    takes_mask: bool = False


def conditions(shape: Shape, row: int) -> Iterator[Condition]:
    def each(names: Names, form: str) -> str:
        return names.rows[row].each(form)

    def applies(inputs: Inputs, at: int) -> bool:
        return bool(inputs.functors[0].unary(inputs.rows[row][at]))

    def same_type(names: Names) -> str:
        tag = names.shared.type_tag()
        return each(names, f"(&{tag}<{{}}>::id == &{tag}<{names.element}>::id)")

    if shape.arity in (0, 1):
        yield Condition(applies, lambda names: each(names, f"static_cast<bool>({names.metafunction}<{{}}>::value)"))
    elif shape.count(Role.FUNCTOR):
        yield Condition(applies, lambda names: each(names, names.truth(names.functors[0] + "{{}}({})")))
    elif shape.count(Role.ELEMENT):
        yield Condition(lambda inputs, at: inputs.rows[row][at] == inputs.element, same_type)
    elif shape.count(Role.NUMBER) and not shape.rows[row].holds_types:
        yield Condition(
            lambda inputs, at: inputs.rows[row][at] == inputs.numbers[0],
            lambda names: each(names, f"({{}} == {names.numbers[0]})"),
            takes_number=True,
        )
    elif len(shape.rows) == 2 and not shape.rows[1 - row].holds_types:
        yield Condition(
            lambda inputs, at: bool(inputs.rows[1 - row][at]),
            lambda names: names.rows[1 - row].each("static_cast<bool>({})"),
            takes_mask=True,
        )
