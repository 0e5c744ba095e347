"""The arguments that a template is tried with. A type stands for a number, so one model serves values and types."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ck_advisor.probes.cases import STANDIN
from ck_advisor.propose.idioms.shapes import Role, Shape

Row = tuple[int, ...]

_ROWS: tuple[Row, ...] = (
    (2, 0, 3, 1),
    (3, 1, 3, 0, 1),
    (),
    (0,),
    (4,),
    (1, 0),
    (2, 3),
    (1, 1),
    (1, 2, 0),
    (2, 2, 2),
    (0, 0, 0),
    (1, 1, 1, 1),
    (3, 2, 5, 4),
    (5, 4, 4, 7, 1, 6, 4),
    (3, 0, 4, 1, 5, 2),
    (0, 1, 1, 0, 0, 1),
    (6, 7, 2, 3, 3, 2, 7, 6, 1),
    (-3, 2, -1),
    (-2, -5),
)
_NUMBERS = (
    (5, 2, 3),
    (2, 8, 2),
    (0, 0, 1),
    (1, 4, 1),
    (3, 3, 2),
    (7, 1, 4),
    (1, 9, 3),
    (4, 0, 1),
    (9, 1, -2),
    (-2, 3, 1),
)
FIRST_TRIES = 2


@dataclass(frozen=True)
class Functor:
    """A stand-in of support.hpp, and what it computes."""

    name: str
    unary: Callable[[int], int]
    binary: Callable[[int, int], int]


_FUNCTORS = (
    Functor("coarse", lambda a: int(a % 2 != 0), lambda a, b: int(int(a / 2) < int(b / 2))),
    Functor("skewed", lambda a: a * 3 - 3, lambda a, b: a * 2 - b),
    Functor("greater", lambda a: int(a > 2), lambda a, b: int(a > b)),
)


@dataclass(frozen=True)
class Inputs:
    """A list is `const`, or `foreign`: of a template that the library has never seen."""

    rows: tuple[Row, ...] = ()
    numbers: Row = ()
    element: int = 0
    functors: tuple[Functor, ...] = _FUNCTORS[:1]
    form: str = ""

    @property
    def has_numeric_functor(self) -> bool:
        """A template that takes its functor's answer as a bool's template argument refuses this one."""
        return self.functors[0].name == "skewed"

    @property
    def is_unusual(self) -> bool:
        """Whether a template may refuse it just because its parameters are unsigned, or it wants a predicate."""
        return self.has_numeric_functor or any(number < 0 for number in itertools.chain(self.numbers, *self.rows))


def inputs_for(shape: Shape, are_truths: bool) -> list[Inputs]:
    """The first few are ordinary, so that a template which is something else is soon given up."""
    tries = list(_plain_inputs(shape, are_truths))
    lists = [slot for slot in shape.slots if slot.list_type]
    short = [each for each in tries if len(each.rows[0] if each.rows else ()) <= 4]
    tries += [replace(each, form="const") for each in short if lists]
    if lists and all(slot.holds_types for slot in lists):
        tries.append(replace(tries[0], form="foreign"))
    return tries


def _plain_inputs(shape: Shape, are_truths: bool) -> Iterator[Inputs]:
    count = shape.count(Role.NUMBER)
    kits = range(len(_FUNCTORS)) if shape.count(Role.FUNCTOR) else (0,)
    if shape.count(Role.LISTS):
        yield from (
            Inputs(_ROWS[start : start + size])
            for start, size in ((0, 3), (1, 4), (0, 1), (0, 0), (2, 2), (3, 7), (4, 5), (7, 3), (11, 4), (2, 3))
        )
        return
    if not shape.rows:
        yield from (Inputs((), numbers[:count], 6, _kit(kit)) for kit in kits for numbers in _NUMBERS)
        return
    for kit, (number, row) in itertools.product(kits, enumerate(_ROWS)):
        row = tuple(item % 2 for item in row) if are_truths else row
        # The second list serves as a mask, as ids that go along, and as an accumulator.
        second = tuple((at * 5 + number) % 3 if number % 2 else (at + number // 2) % 2 for at in range(len(row)))
        wanted = (1, 3, 0, 0, 4, 2, 1, 0, 3, 2, 1, 1, 4, 6, 5, 1, 8, 2, 1)[number]
        for rows in (
            [(row,)] if len(shape.rows) == 1 else [(row, second), (second, row)][: 1 + (number < 2 or number > 11)]
        ):
            yield Inputs(rows, (wanted,) * count, wanted, _kit(kit))


def _kit(first: int) -> tuple[Functor, ...]:
    return _FUNCTORS[first:] + _FUNCTORS[:first]


def arguments(shape: Shape, inputs: Inputs) -> list[str] | None:
    """As C++. None where the items are too few for the parameters that lead a pack."""
    rows, numbers, functors = iter(inputs.rows), iter(inputs.numbers), iter(inputs.functors)
    spelled: list[str] = []
    for slot in shape.slots:
        role, kind = slot.role, slot.list_type
        if role in (Role.ITEMS, Role.LISTS) and not slot.parameter.is_pack:
            continue
        if role == Role.ITEMS:
            spelled += _items(next(rows), slot.holds_types)
        elif kind:
            for row in rows if role == Role.LISTS else [next(rows)]:
                items = _items(row, kind.holds_types)
                listed = f"::cka::list<{', '.join(items)}>" if inputs.form == "foreign" else kind.of(items)
                spelled.append(("const " if inputs.form == "const" else "") + listed)
        elif role == Role.NUMBER:
            spelled.append(str(next(numbers)))
        elif role == Role.FUNCTOR:
            spelled.append(STANDIN + next(functors).name)
        elif role == Role.METAFUNCTION:
            spelled.append(STANDIN + ("coarse_before" if slot.arity == 2 else "coarse_holds"))
        else:
            spelled += ["int"] if role == Role.VALUE_TYPE else _items((inputs.element,), as_types=True)
    return spelled if len(spelled) >= sum(not slot.parameter.is_pack for slot in shape.slots) else None


def _items(row: Row, as_types: bool) -> list[str]:
    return [f"{STANDIN}constant<int, {item}>" if as_types else str(item) for item in row]
