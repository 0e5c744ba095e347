"""Reduces a list to one number."""

import functools
import itertools
from collections.abc import Iterator

from ck_advisor.propose.idioms.idiom import Code, Idiom, Names, Undefined, Variant, Yields
from ck_advisor.propose.idioms.inputs import Inputs
from ck_advisor.propose.idioms.operations import Operation, Seed, operations, seeds
from ck_advisor.propose.idioms.shapes import Shape
from ck_advisor.propose.rules.shared import cpp


def _variant(operation: Operation, seed: Seed, backwards: bool) -> Variant:
    def model(inputs: Inputs) -> int:
        start, items = seed.value(inputs), inputs.rows[0][:: -1 if backwards else 1]
        if start is None and not items:
            raise Undefined
        return functools.reduce(functools.partial(operation.apply, inputs), items if start is None else (start, *items))

    def code(names: Names) -> Code:
        [row], start, symbol = names.rows, seed.spelled(names), operation.symbol
        value = "{}::value" if row.holds_types else "{}"
        if symbol and start and names.may_fold:
            form = value if names.kind == row.kind else f"static_cast<{names.kind}>({value})"
            start = {"0": "false", "1": "true"}.get(start, start) if symbol in ("&&", "||") else start
            *leading, pack = map(form.format, row.names)
            return Code(each=f" {symbol} ".join([*leading, f"({pack} {symbol} ... {symbol} {start})"]))
        step = operation.spelled(names, "total", "values[i]")
        steps = cpp("reduce", kind=names.kind, values=row.each(value), start=start, step=step, backwards=backwards)
        return Code(steps, checks=() if start else (("count > 0", "it needs at least one item"),))

    return Variant(Yields.NUMBER, model, code)


def _variants(shape: Shape) -> Iterator[Variant]:
    if len(shape.rows) == 1:
        yield from itertools.starmap(_variant, itertools.product(operations(shape), seeds(shape), (False, True)))


IDIOM = Idiom(
    "reduce",
    "Compute",
    "a fold or a loop",
    "A template that adds up, multiplies, or takes the extreme of its items becomes a fold or a constexpr loop.",
    "enum { result = sum<Total + First, Rest...>::result };",
    "enum { result = First + (Rest + ... + Total) };",
    _variants,
)
