"""Gives the running totals of a list."""

import itertools
from collections.abc import Iterator

from ck_advisor.propose.idioms.idiom import Code, Idiom, Names, Variant, Yields
from ck_advisor.propose.idioms.inputs import Inputs
from ck_advisor.propose.idioms.operations import Operation, Seed, operations, seeds
from ck_advisor.propose.idioms.shapes import Shape
from ck_advisor.propose.rules.shared import cpp


def _variant(row: int, operation: Operation, seed: Seed, backwards: bool, inclusive: bool) -> Variant:
    def model(inputs: Inputs) -> list[int]:
        direction, start = -1 if backwards else 1, seed.value(inputs)
        items = inputs.rows[row][::direction]
        totals = list(itertools.accumulate(items, lambda a, b: operation.apply(inputs, a, b), initial=start))
        return (totals if start is None else totals[1:] if inclusive else totals[:-1])[::direction]

    def code(names: Names) -> Code:
        step = operation.spelled(names, "total", "items[i]")
        start = seed.spelled(names)
        return Code(
            cpp("scan", kind=names.kind, start=start, step=step, backwards=backwards, inclusive=inclusive), "count"
        )

    return Variant(Yields.VALUES, model, code, row)


def _variants(shape: Shape) -> Iterator[Variant]:
    rows = [at for at, row in enumerate(shape.rows) if not row.holds_types]
    for row, operation, seed in itertools.product(rows, operations(shape), seeds(shape)):
        for backwards, inclusive in itertools.product((False, True), repeat=2):
            if inclusive or seed != Seed():
                yield _variant(row, operation, seed, backwards, inclusive)


IDIOM = Idiom(
    "scan",
    "Compute",
    "a constexpr array",
    "A template that gives running totals, such as strides, fills an array in a loop.",
    "using type = prepend<Op{}(First, front<rest>), rest>;",
    "for (int i = count - 1; i >= 0; --i) { total = Op{}(items[i], total); out.at[i] = total; }",
    _variants,
)
