"""Varies a case that works towards the edges, where a rewrite goes wrong."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ck_advisor.probes.cases import STANDIN, Case, Target
from ck_advisor.probes.material import Material
from ck_advisor.syntax.tokens import names_in, texts
from ck_advisor.traces.names import split_arguments

LONGEST_PACK = 300
TRACKED = f"{STANDIN}tracked"
_DECLARATORS = (
    "const {}",
    "{}&",
    "const {}&",
    "{}&&",
    "volatile {}",
    "{}*",
    "const {}*",
    "{}* const",
    "{}[3]",
    "const {}[]",
)
_ARGUMENT_DECLARATORS = ("{}&", "const {}&", "{}*", "const {}(&)[3]")
_ODD_TYPES = (
    "void",
    f"{STANDIN}incomplete",
    "int(char)",
    "char* __restrict",
    f"{STANDIN}empty",
    f"{STANDIN}colour",
    "double",
)
_RARE_TYPES = (
    *(STANDIN + name for name in ("loose", "either", "sealed", "heir", "initialised", "aligned", "abstract", "unique")),
    *(f"{STANDIN}fussy", f"int {STANDIN}initialised::*", "decltype(nullptr)", "unsigned", "bool"),
)
_MOST_ENUMERATORS = 6
_EQUALLY_LARGE = ("int", "float", "char", "unsigned")

Row = tuple[str, ...]


@dataclass(frozen=True)
class _Place:
    """Arguments that can be replaced: a parameter's own, or those of a list that is its argument."""

    kind: str
    row: Row
    is_list: bool
    put: Callable[[Case, Row], Case]
    enumerators: Row = ()


def variations(case: Case, target: Target, material: Material, with_long: bool) -> Iterator[Case]:
    places = list(_places(case, target, material))
    lists = [place for place in places if place.is_list]
    scalars = [place for place in places if not place.is_list]
    numbers = [place for place in scalars if place.kind == "value" and _is_number(place.row[0])]
    # A type that a call passes cannot be void or a function; one that is only written out can be anything.
    is_passed = any(names_in(each.type) & case.keys() for each in target.definition.parameters)
    for length in (0, 1, 2, 5, *(n for n in material.literals if n < 70), *((64, LONGEST_PACK) if with_long else ())):
        resized = case
        for place in lists:
            resized = place.put(resized, _resized(place, length))
        yield resized
        for place in numbers if lists and length != LONGEST_PACK else ():
            yield from (place.put(resized, (str(at),)) for at in {0, max(length - 1, 0), length})
    for place in places:
        yield from (place.put(case, row) for row in _rows(place, lists, material, is_passed))
    yield from _together(case, [place for place in places if place.kind == "type"], is_passed)
    yield from _one_head(case, scalars, lists, material)
    yield from _defaults_given(case, target)


def _rows(place: _Place, lists: Sequence[_Place], material: Material, is_passed: bool) -> list[Row]:
    if place.enumerators:
        sizes = (1, 2) if place.is_list else (1,)
        return [row for size in sizes for row in itertools.product(place.enumerators, repeat=size)]
    if place.kind == "type":
        rows = _type_rows(place.row, material, is_passed)
    else:
        rows = _value_rows(place.row, material) if place.is_list else _scalar_rows(place, lists, material)
    return [(), *_reordered(place.row), *rows] if place.is_list else rows


def _places(case: Case, target: Target, material: Material) -> Iterator[_Place]:
    for name, row in case.items():
        slot = target.slots[name]
        if slot.kind == "template":
            continue
        if row or slot.is_pack:
            enumerators = material.enumerators(slot, target.definition)[:_MOST_ENUMERATORS]
            yield _Place(slot.kind, row, slot.is_pack, _direct(name), enumerators)
        for at, argument in enumerate(row[:2] if slot.kind == "type" else ()):
            head, inner = split_arguments(argument)
            shape = material.list_shape(head.removeprefix("const "), target.definition) if inner is not None else None
            if inner is not None and shape and shape[1] != "template":
                yield _Place(shape[1], tuple(inner[shape[0] :]), True, _nested(name, at, head, inner[: shape[0]]))


def _direct(name: str) -> Callable[[Case, Row], Case]:
    return lambda case, row: case | {name: row}


def _nested(name: str, at: int, head: str, leading: Sequence[str]) -> Callable[[Case, Row], Case]:
    def put(case: Case, row: Row) -> Case:
        outer = case[name]
        replaced = f"{head}<{', '.join([*leading, *row])}>"
        return case | {name: (*outer[:at], replaced, *outer[at + 1 :])} if at < len(outer) else case

    return put


def _is_number(argument: str) -> bool:
    return re.fullmatch(r"-?\d+[UL]*", argument) is not None


def _resized(place: _Place, length: int) -> Row:
    row = place.row or (("1",) if place.kind == "value" else ("int",))
    if length > 16 and _is_number(row[0]):  # a long product must not overflow
        return (*row[:2], *("1",) * (length - len(row[:2]) - 1), "3")
    return tuple(row[at % len(row)] for at in range(length))


def _reordered(row: Row) -> list[Row]:
    return [row[::-1], row[1:] + row[:1], row[:1] * 3, (*row, *row[:1]), row[:1] + row[-1:] * 2]


def _each_end(row: Row, item: str) -> list[Row]:
    return [(item,), (item, *row[1:]), (*row[:-1], item), (*row[:1], item, *row[1:])] if len(row) != 1 else [(item,)]


def _value_rows(row: Row, material: Material) -> list[Row]:
    if row and row[0] in ("true", "false"):
        return [
            tuple("true" if bits >> at & 1 else "false" for at in range(size))
            for size in (1, 2, 3)
            for bits in range(2**size)
        ]
    if row and not _is_number(row[0]):
        return []
    rows = [each for item in ("0", "-3") for each in _each_end(row, item)]
    rows += [(*row[:1], str(number), *row[2:]) for number in (64, *material.literals)]
    rows += [(*row[:-1], str(number)) for number in material.literals]
    rows += [(*row[:1], character, *row[1:]) for character in material.characters]
    return [
        *rows,
        ("-5", "-2", "-9"),
        ("0", "1", "2", "3"),
        ("3", "1", "0", "2"),
        ("5", "4", "4", "5", "1"),
        ("200", "100"),
        ("65536", "65536"),
    ]


def _declared(form: str, argument: str) -> str:
    return form.format(argument if re.fullmatch(r"[\w:]+(<.*>)?", argument) else f"::cka::id<{argument}>")


def _type_rows(row: Row, material: Material, is_passed: bool) -> list[Row]:
    forms = _ARGUMENT_DECLARATORS if is_passed else _DECLARATORS
    rows = [tuple(_declared(form, argument) for argument in row) for form in forms]
    for item in (*(_ODD_TYPES[4:] if is_passed else _ODD_TYPES), *material.special_types):
        rows += _each_end(row, item)[: 4 if item in material.special_types else 3]
    rows += [(*row[:-1], item) for item in (_RARE_TYPES[-2:] if is_passed else _RARE_TYPES)]
    return [*rows, _EQUALLY_LARGE, _EQUALLY_LARGE[::-1]] if len(row) != 1 else rows


def _scalar_rows(place: _Place, lists: Sequence[_Place], material: Material) -> list[Row]:
    value = place.row[0]
    if value in ("true", "false"):
        return [("true",), ("false",)]
    if not _is_number(value):
        return []
    number = int(value.rstrip("UL"))
    edges = [len(each.row) + step for each in lists for step in (-1, 0, 1)]
    return [
        (str(each),)
        for each in (0, 1, 2, 3, -1, number - 1, number + 1, 64, *edges, *material.literals, *material.characters)
    ]


def _together(case: Case, places: Sequence[_Place], is_passed: bool) -> Iterator[Case]:
    """Every type changed at once, for templates that want their arguments to match."""
    outer = [place for place in places if all("functor" not in each and "stream" not in each for each in place.row)]
    forms = (
        ("{}&", "const {}&", "const {}", TRACKED, TRACKED + "&", "const char*", "float", "bool")
        if is_passed
        else _DECLARATORS[:2]
    )
    for form in forms:
        varied = case
        for place in reversed(outer):
            varied = place.put(varied, tuple(_declared(form, argument) for argument in place.row))
        yield varied


def _one_head(case: Case, scalars: Sequence[_Place], lists: Sequence[_Place], material: Material) -> Iterator[Case]:
    """`<Head, Rest...>` with an unusual head and no rest, which selects a recursion's base case."""
    for head in (place for place in scalars[-1:] if lists and place.kind == "type"):
        alone = lists[-1].put(case, ())
        yield from (head.put(alone, (_declared(form, head.row[0]),)) for form in _DECLARATORS[:3])
        yield from (head.put(alone, (item,)) for item in material.special_types)


def _defaults_given(case: Case, target: Target) -> Iterator[Case]:
    """The first parameter with a default, given another argument."""
    if target.definition.is_function:
        return
    for name, slot in [each for each in target.slots.items() if each[0] not in case][:1]:
        others = ("true", "false") if "bool" in texts(slot.type) else ("0", "3") if slot.kind == "value" else ("long",)
        yield from (case | {name: (other,)} for other in others if slot.name and slot.kind != "template")
