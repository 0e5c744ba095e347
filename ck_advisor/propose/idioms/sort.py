"""Sorts a list. Ties, and a comparator that is no order, show how a library goes about it, so the method is matched."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ck_advisor.propose.idioms.idiom import Code, Idiom, Names, Variant, Yields
from ck_advisor.propose.idioms.inputs import Inputs
from ck_advisor.propose.idioms.shapes import Role, Shape
from ck_advisor.propose.rules.shared import cpp

_NEGATED = {"<": ">=", ">": "<="}


@dataclass(frozen=True)
class Test:
    """Whether the item at `a` goes before the one at `b`: `a by b`, or, if it is `lenient`, not `b by a`.

    `by` is "<", ">" or "given", for the template's own comparator.
    """

    by: str
    lenient: bool

    def holds(self, inputs: Inputs, a: int, b: int) -> bool:
        a, b = (b, a) if self.lenient else (a, b)
        given = inputs.functors[0].binary(a, b)
        return bool(a < b if self.by == "<" else a > b if self.by == ">" else given) != self.lenient

    def spelled(self, names: Names, row: int) -> str:
        a, b = ("b", "a") if self.lenient else ("a", "b")
        if self.by != "given":
            return f"items[{a}] {_NEGATED[self.by] if self.lenient else self.by} items[{b}]"
        negation = "!" if self.lenient else ""
        if names.rows[row].holds_types:
            return negation + f"less[{a}][{b}]"
        return negation + names.truth(f"{names.functors[0]}{{}}(items[{a}], items[{b}])")


@dataclass(frozen=True)
class Method:
    """Insertion starts at the "first" or the "last" item, and puts each before the first that `test` lets it.

    "merge" halves the list. With `pair`, a half of two items is ordered by that test instead.
    """

    kind: str
    test: Test
    pair: Test | None = None
    pair_at_top: bool = False

    def order(self, inputs: Inputs, row: int) -> list[int]:
        items = inputs.rows[row]
        if self.kind == "merge":
            return self._merged(inputs, items, list(range(len(items))), is_top=True)
        order: list[int] = []
        for at in range(len(items))[:: -1 if self.kind == "last" else 1]:
            passed = (n for n, other in enumerate(order) if self.test.holds(inputs, items[at], items[other]))
            order.insert(next(passed, len(order)), at)
        return order

    def _merged(self, inputs: Inputs, items: Sequence[int], part: list[int], is_top: bool) -> list[int]:
        if len(part) < 2:
            return part
        test = self.pair if self.pair and len(part) == 2 and (self.pair_at_top or not is_top) else self.test
        left, right = (
            self._merged(inputs, items, half, False) for half in (part[: len(part) // 2], part[len(part) // 2 :])
        )
        merged = []
        while left and right:
            merged.append((left if test.holds(inputs, items[left[0]], items[right[0]]) else right).pop(0))
        return merged + left + right

    def code(self, names: Names, row: int) -> Code:
        items = names.rows[row]
        tests = {"test": self.test, "pair": self.pair}
        spelled = {name: test and test.spelled(names, row) for name, test in tests.items()}
        facts = {"kind": self.kind, "pair_at_top": self.pair_at_top, "holds_types": items.holds_types, **spelled}
        if not items.holds_types:
            return Code(cpp("sort", **facts), "count")
        helper = cpp("sort_row", metafunction=names.metafunction, items=items)
        return Code(cpp("sort", rows=items.each("compared<{}>::with"), **facts), "count", helper=helper)


def methods(shape: Shape, row: int) -> Iterator[Method]:
    """The simplest first."""
    is_given = shape.arity in (0, 2) if shape.rows[row].holds_types else bool(shape.count(Role.FUNCTOR))
    kinds = (["given"] if is_given else []) + (["<", ">"] if not shape.rows[row].holds_types else [])
    tests = [Test(by, lenient) for by in kinds for lenient in (False, True)]
    yield from (Method(kind, test) for kind in ("first", "last", "merge") for test in tests)
    for test, pair in itertools.permutations(tests, 2):
        yield from (Method("merge", test, pair, at_top) for at_top in (True, False))


def _variant(method: Method, row: int) -> Variant:
    return Variant(
        Yields.POSITIONS, lambda inputs: method.order(inputs, row), lambda names: method.code(names, row), row
    )


def _variants(shape: Shape) -> Iterator[Variant]:
    return (_variant(method, row) for row in range(len(shape.rows)) for method in methods(shape, row))


IDIOM = Idiom(
    "sort",
    "Compute",
    "a constexpr array",
    "A template that sorts, by insertion or by merging, does the same on an array of positions, ties included.",
    "using type = typename insert<First, typename sort<list<Rest...>>::type>::type;",
    "for (int a = count - 1; a >= 0; --a) { /* insert position a into out.at */ }",
    _variants,
)
