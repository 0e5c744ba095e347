"""Keeps the items that meet a condition, or those that do not."""

from collections.abc import Iterator

from ck_advisor.propose.idioms.conditions import Condition, conditions
from ck_advisor.propose.idioms.idiom import Code, Idiom, Variant, Yields
from ck_advisor.propose.idioms.shapes import Shape
from ck_advisor.propose.rules.shared import cpp


def _variant(row: int, condition: Condition, keeps: bool) -> Variant:
    return Variant(
        Yields.POSITIONS,
        lambda inputs: [at for at in range(len(inputs.rows[row])) if condition.holds(inputs, at) == keeps],
        lambda names: Code(cpp("filter", truths=condition.truths(names), keeps=keeps)),
        row,
        condition.takes_mask,
    )


def _variants(shape: Shape) -> Iterator[Variant]:
    for row in range(len(shape.rows)):
        yield from (_variant(row, each, keeps) for each in conditions(shape, row) for keeps in (True, False))


IDIOM = Idiom(
    "filter",
    "Compute",
    "a constexpr array",
    "A template that keeps or drops items by a predicate, a mask or a value gathers their positions in a loop.",
    "using type = conditional_t<Pred<First>::value, prepend<First, rest>, rest>;",
    "for (int i = 0; i < count; ++i) { if (holds[i]) { out.at[out.size++] = i; } }",
    _variants,
)
