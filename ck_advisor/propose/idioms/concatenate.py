"""Joins any number of lists."""

import functools
from collections.abc import Iterator

from ck_advisor.propose.idioms.idiom import Code, Idiom, Names, Undefined, Variant, Yields
from ck_advisor.propose.idioms.inputs import Inputs
from ck_advisor.propose.idioms.shapes import Role, Shape


def _joined(inputs: Inputs) -> list[int]:
    if inputs.form:
        raise Undefined
    return [item for row in inputs.rows for item in row]


def _code(names: Names) -> Code:
    *leading, pack = (f"static_cast<{name}*>(nullptr)" for name in names.rows[0].names)
    start = functools.reduce("({} + {})".format, leading, "joined<>{}")
    return Code(each=f"typename decltype(({start} + ... + {pack}))::type", joins=True)


def _variants(shape: Shape) -> Iterator[Variant]:
    if shape.count(Role.LISTS):
        yield Variant(Yields.ELEMENTS if shape.slots[0].holds_types else Yields.VALUES, _joined, _code)


IDIOM = Idiom(
    "concatenate",
    "Compute",
    "a fold expression",
    "A template that joins any number of lists folds over them. It needs C++17.",
    "using type = typename concat<First, typename concat<Rest...>::type>::type;",
    "using type = typename decltype((joined<>{} + ... + static_cast<Lists*>(nullptr)))::type;",
    _variants,
)
