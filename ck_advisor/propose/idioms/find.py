"""Finds the first item that meets a condition, tells whether there is one, or counts them."""

from collections.abc import Iterator

from ck_advisor.propose.idioms.conditions import Condition, conditions
from ck_advisor.propose.idioms.idiom import Code, Idiom, Names, Undefined, Variant, Yields
from ck_advisor.propose.idioms.inputs import Inputs
from ck_advisor.propose.idioms.shapes import Role, Shape
from ck_advisor.propose.rules.shared import cpp

# What is asked for; with a position, also what stands for "nowhere".
_QUESTIONS = (("position", "count"), ("position", "-1"), ("position", ""), ("any", ""), ("number", ""))
_FOUND = (("compute() >= 0", "no item is the one that is looked for"),)


def _variant(condition: Condition, asked: str, missing: str, has_offset: bool) -> Variant:
    def model(inputs: Inputs) -> int:
        count, offset = len(inputs.rows[0]), inputs.numbers[0] if has_offset else 0
        found = [at for at in range(count) if condition.holds(inputs, at)]
        if asked != "position":
            return offset + (len(found) if asked == "number" else bool(found))
        if not found and not missing:
            raise Undefined
        return offset + found[0] if found else -1 if missing == "-1" else offset + count

    def code(names: Names) -> Code:
        offset = f"{names.numbers[0]} + " if has_offset else ""
        facts = {"truths": condition.truths(names), "asked": asked, "offset": offset}
        steps = cpp("find", missing=offset + "count" if missing == "count" else "-1", **facts)
        checks = _FOUND if asked == "position" and not missing else ()
        return Code(steps, checks=checks, returns="bool" if asked == "any" else "int")

    return Variant(Yields.NUMBER, model, code)


def _variants(shape: Shape) -> Iterator[Variant]:
    for condition in conditions(shape, 0) if len(shape.rows) == 1 else ():
        has_offset = bool(shape.count(Role.NUMBER)) and not condition.takes_number
        yield from (_variant(condition, *question, has_offset) for question in _QUESTIONS)


IDIOM = Idiom(
    "find",
    "Compute",
    "a constexpr loop",
    "A template that finds, counts or tests for an item loops over an array of truths.",
    "static constexpr int value = 1 + index_of<T, Rest...>::value;",
    "for (int i = 0; i < count; ++i) { if (holds[i]) { return i; } }",
    _variants,
)
