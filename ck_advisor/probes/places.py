"""The places in a case where other arguments can be put."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from ck_advisor.probes.cases import BEARING, Case, Target
from ck_advisor.probes.material import Material
from ck_advisor.probes.rows import Row, declared, is_number
from ck_advisor.traces.names import split_arguments, split_top_level

_MOST_ENUMERATORS = 6
_SIGNATURE = re.compile(r"([^()]+\()([^()]*)\)")
# Stand-ins that are called or written to, and so cannot be swapped for any type.
IS_USED = re.compile(r"standin::(?:functor|object|stream)\b")


@dataclass(frozen=True)
class Place:
    """Arguments that can be replaced: a parameter's own, or those of a list that is its argument."""

    kind: str
    row: Row
    is_list: bool
    put: Callable[[Case, Row], Case]
    enumerators: Row = ()
    holds_a_list: bool = False

    @property
    def holds_numbers(self) -> bool:
        return self.kind == "value" and not self.enumerators and all(map(is_number, self.row))


def places_in(case: Case, target: Target, material: Material) -> Iterator[Place]:
    return map(_through_bearers, _places(case, target, material))


def _through_bearers(place: Place) -> Place:
    """Where the arguments only carry a member type, it is that type which is varied."""
    if not place.row or not all(each.startswith(f"{BEARING}<") for each in place.row):
        return place

    def put(case: Case, row: Row) -> Case:
        return place.put(case, tuple(f"{BEARING}<{each}>" for each in row))

    return replace(place, row=tuple(each[len(BEARING) + 1 : -1] for each in place.row), put=put)


def _places(case: Case, target: Target, material: Material) -> Iterator[Place]:
    for name, row in case.items():
        slot = target.slots[name]
        if slot.kind == "template":
            continue
        inner = [*_inner_places(name, row[:2], target, material)] if slot.kind == "type" else []
        if row or slot.is_pack:
            enumerators = material.enumerators(slot, target.definition)[:_MOST_ENUMERATORS]
            yield Place(slot.kind, row, slot.is_pack, _direct(name), enumerators, bool(inner))
        yield from inner


def _inner_places(name: str, row: Row, target: Target, material: Material) -> Iterator[Place]:
    for at, argument in enumerate(row):
        head, inner = split_arguments(argument)
        shape = material.list_shape(head.removeprefix("const "), target.definition) if inner is not None else None
        if inner is not None and shape and shape[1] != "template":
            opening = "".join([f"{head}<", *(f"{each}, " for each in inner[: shape[0]])])
            yield Place(shape[1], tuple(inner[shape[0] :]), True, _nested(name, at, opening, ">"))
        elif signature := _SIGNATURE.fullmatch(argument):
            yield Place("type", tuple(split_top_level(signature[2], ",")), True, _nested(name, at, signature[1], ")"))


def _direct(name: str) -> Callable[[Case, Row], Case]:
    return lambda case, row: case | {name: row}


def _nested(name: str, at: int, opening: str, ending: str) -> Callable[[Case, Row], Case]:
    def put(case: Case, row: Row) -> Case:
        outer = case[name]
        replaced = (opening + ", ".join(row)).removesuffix(", ") + ending
        return case | {name: (*outer[:at], replaced, *outer[at + 1 :])} if at < len(outer) else case

    return put


def at_length(place: Place, length: int) -> Row:
    row = place.row or (("1",) if place.kind == "value" else ("int",))
    if length > 16 and is_number(row[0]):  # a long product must not overflow
        return (*row[:2], *("1",) * (length - len(row[:2]) - 1), "3")
    return tuple(row[at % len(row)] for at in range(length))


def all_declared(case: Case, places: Sequence[Place], form: str) -> Case:
    for place in (each for each in reversed(places) if not any(map(IS_USED.search, each.row))):
        case = place.put(case, tuple(declared(form, argument) for argument in place.row))
    return case


def spread(case: Case, places: Sequence[Place], row: Row) -> Case:
    """One item for each place in turn, and all that are left for a list. So a head and its rest get a row together."""
    for at, place in enumerate(places):
        rest = row[min(at, len(row) - 1) :]
        case = place.put(case, rest if place.is_list else rest[:1])
    return case
