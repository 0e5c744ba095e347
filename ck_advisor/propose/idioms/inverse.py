"""Inverts a permutation. Libraries differ in what they give for a list that is none."""

from collections.abc import Iterator

from ck_advisor.propose.idioms.idiom import Code, Idiom, Undefined, Variant, Yields
from ck_advisor.propose.idioms.inputs import Inputs
from ck_advisor.propose.idioms.shapes import Shape
from ck_advisor.propose.rules.shared import cpp

_VALID = (("computed.size >= 0", "it is no permutation"),)


def _by_writing(inputs: Inputs) -> list[int]:
    [row] = inputs.rows
    inverse = [0] * len(row)
    for position, item in enumerate(row):
        if not 0 <= item < len(row):
            raise Undefined
        inverse[item] = position
    return inverse


def _by_searching(missing: str) -> Variant:
    def model(inputs: Inputs) -> list[int]:
        [row] = inputs.rows
        if not missing and set(row) != set(range(len(row))):
            raise Undefined
        return [row.index(at) if at in row else -1 if missing == "-1" else len(row) for at in range(len(row))]

    steps = cpp("inverse", searches=True, missing=missing)
    return Variant(Yields.VALUES, model, lambda _: Code(steps, "count", checks=() if missing else _VALID))


def _variants(shape: Shape) -> Iterator[Variant]:
    if [row.holds_types for row in shape.rows] == [False]:
        yield Variant(
            Yields.VALUES, _by_writing, lambda _: Code(cpp("inverse", searches=False), "count", checks=_VALID)
        )
        yield from map(_by_searching, ("", "count", "-1"))


IDIOM = Idiom(
    "inverse",
    "Compute",
    "a constexpr array",
    "A template that inverts a permutation fills an array in a loop.",
    "using type = typename invert<Map, set<SoFar, at<Map, I>, I>, I + 1>::type;",
    "for (int i = 0; i < count; ++i) { out.at[items[i]] = i; }",
    _variants,
)
