"""Drops repeated items, perhaps after sorting them."""

from collections.abc import Iterator

from ck_advisor.propose.idioms.idiom import Code, Idiom, Names, Variant, Yields
from ck_advisor.propose.idioms.inputs import Inputs
from ck_advisor.propose.idioms.shapes import Shape
from ck_advisor.propose.idioms.sort import Method, methods
from ck_advisor.propose.rules.shared import cpp


def _variant(row: int, keeps: str, sorting: Method | None) -> Variant:
    """It keeps the "first" or the "last" of equal items, or the first of each "run" of them."""

    def model(inputs: Inputs) -> list[int]:
        order = sorting.order(inputs, row) if sorting else range(len(inputs.rows[row]))
        items = [inputs.rows[row][at] for at in order]
        rivals = [
            items[n + 1 :] if keeps == "last" else items[max(n - 1, 0) * (keeps == "run") : n]
            for n in range(len(items))
        ]
        return [at for n, at in enumerate(order) if items[n] not in rivals[n]]

    def code(names: Names) -> Code:
        items = names.rows[row]
        ids = items.each(f"&{names.shared.type_tag()}<{{}}>::id") if items.holds_types else ""
        first = sorting.code(names, row) if sorting else Code()
        steps = cpp("unique", keeps=keeps, ids=ids, is_sorted=bool(sorting))
        return Code(f"{first.steps}\n{steps}".lstrip(), helper=first.helper)

    return Variant(Yields.POSITIONS, model, code, row)


def _variants(shape: Shape) -> Iterator[Variant]:
    for row in range(len(shape.rows)):
        yield from (_variant(row, keeps, None) for keeps in ("first", "last", "run"))
        yield from (_variant(row, "run", method) for method in methods(shape, row))


IDIOM = Idiom(
    "unique",
    "Compute",
    "a constexpr array",
    "A template that drops repeated values or types, sorted or not, gathers the positions to keep in a loop.",
    "using type = conditional_t<contains<First, SoFar>, next<SoFar>, next<append<SoFar, First>>>;",
    "for (int i = 0; i < count; ++i) { /* keep i unless an earlier item equals it */ }",
    _variants,
)
