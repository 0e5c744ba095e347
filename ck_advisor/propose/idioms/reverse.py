"""Reverses a list."""

from collections.abc import Iterator

from ck_advisor.propose.idioms.idiom import Code, Idiom, Variant, Yields
from ck_advisor.propose.idioms.shapes import Shape


def _reversal(row: int) -> Variant:
    return Variant(
        Yields.POSITIONS,
        lambda inputs: range(len(inputs.rows[row]))[::-1],
        lambda _: Code(size="count", each="count - 1 - Ks"),
        row,
    )


def _variants(shape: Shape) -> Iterator[Variant]:
    return map(_reversal, range(len(shape.rows)))


IDIOM = Idiom(
    "reverse",
    "Flatten",
    "one pack expansion",
    "A template that reverses values or types picks them by position.",
    "using type = append<typename reverse<list<Rest...>>::type, First>;",
    "template <int... Ks> static list<items[count - 1 - Ks]...> expand(std::integer_sequence<int, Ks...>);",
    _variants,
)
