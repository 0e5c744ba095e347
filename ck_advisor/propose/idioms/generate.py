"""Generates a list from numbers: a range, a repeated item, or a functor's values."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ck_advisor.propose.idioms.idiom import Code, Idiom, Names, Undefined, Variant, Yields
from ck_advisor.propose.idioms.inputs import Inputs
from ck_advisor.propose.idioms.shapes import Role, Shape
from ck_advisor.propose.rules.shared import cpp


@dataclass(frozen=True)
class _Formula:
    """In terms of the numbers `{0}`, `{1}` and `{2}`, in some order, and of a position."""

    numbers: int
    size: str
    each: str
    length: Callable[..., int]
    item: Callable[..., int]


def _quotient(a: int, b: int) -> int:
    if b == 0:
        raise Undefined
    return int(a / b)


_FORMULAS = (
    _Formula(1, "{0}", "Ks", lambda n: n, lambda k, _: k),
    _Formula(1, "{0}", "Ks + 1", lambda n: n, lambda k, _: k + 1),
    _Formula(1, "{0}", "{0} - 1 - Ks", lambda n: n, lambda k, n: n - 1 - k),
    _Formula(1, "{0}", "{0} - Ks", lambda n: n, lambda k, n: n - k),
    _Formula(2, "{0}", "{1} + Ks", lambda n, _: n, lambda k, _, first: first + k),
    _Formula(2, "{0}", "Ks * {1}", lambda n, _: n, lambda k, _, step: k * step),
    _Formula(2, "{0}", "(static_cast<void>(Ks), {1})", lambda n, _: n, lambda _, __, item: item),
    _Formula(2, "{1} - {0}", "{0} + Ks", lambda a, b: b - a, lambda k, first, _: first + k),
    _Formula(2, "({0} < {1} ? {1} - {0} : 0)", "{0} + Ks", lambda a, b: max(b - a, 0), lambda k, first, _: first + k),
    _Formula(3, "{0}", "{1} + Ks * {2}", lambda n, *_: n, lambda k, _, first, step: first + k * step),
    _Formula(
        3, "({1} - {0}) / {2}", "{0} + Ks * {2}", lambda a, b, s: _quotient(b - a, s), lambda k, a, _, s: a + k * s
    ),
)


def _variant(formula: _Formula, order: Sequence[int], wrap: Role | None) -> Variant:
    def model(inputs: Inputs) -> list[int]:
        numbers = [inputs.numbers[at] for at in order]
        if (length := formula.length(*numbers)) < 0:
            raise Undefined
        items = [formula.item(position, *numbers) for position in range(length)]
        if wrap == Role.ELEMENT:
            return [inputs.element] * length
        return list(map(inputs.functors[0].unary, items)) if wrap else items

    def code(names: Names) -> Code:
        size, each = (text.format(*(names.numbers[at] for at in order)) for text in (formula.size, formula.each))
        if wrap == Role.ELEMENT:
            return Code(size=size, each="typename again<Ks>::type", helper=cpp("again", element=names.element))
        return (
            Code(size=size, each=f"Later{{}}({each})", later=names.functors[0]) if wrap else Code(size=size, each=each)
        )

    return Variant(Yields.ELEMENTS if wrap == Role.ELEMENT else Yields.VALUES, model, code)


def _variants(shape: Shape) -> Iterator[Variant]:
    count = shape.count(Role.NUMBER)
    wrap = next((role for role in (Role.FUNCTOR, Role.ELEMENT) if shape.count(role)), None)
    for formula in _FORMULAS if not shape.rows else ():
        if formula.numbers == count:
            yield from (_variant(formula, order, wrap) for order in itertools.permutations(range(count)))


IDIOM = Idiom(
    "generate",
    "Generate",
    "one pack expansion",
    "A template that makes a range, repeats an item or tabulates a functor expands a pack of positions.",
    "using type = concat<typename range<Begin, Middle>::type, typename range<Middle, End>::type>;",
    "template <int... Ks> static list<(Begin + Ks)...> expand(std::integer_sequence<int, Ks...>);",
    _variants,
)
