"""Varies a case that works towards the edges, where a rewrite goes wrong."""

import itertools
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ck_advisor.probes.cases import STANDIN, Case, Target, expand
from ck_advisor.probes.material import SPECIAL, Material, plain_type
from ck_advisor.probes.seeds import is_made_and_called
from ck_advisor.syntax.tokens import lex, names_in, spell, texts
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
_UNPASSABLE = (*_ODD_TYPES[:2], *(STANDIN + name for name in ("pinned", "fussy", "unique")))
_BEYOND_INT = "4294967298"
_MOST_ENUMERATORS, _MOST_INNER = 6, 4
_WITH_TIES = (("5", "4", "4", "5", "1"), ("3", "1", "0", "2"))
# Stand-ins that are called or written to, and so cannot be swapped for any type.
_IS_USED = re.compile(r"standin::(?:functor|object|stream)\b")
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
        for place in (each for each in lists if each.kind == "value" and length > 2 and _IS_USED.search(str(case))):
            yield place.put(resized, ("2", *("0",) * (length - 2), "1"))  # cheap, even as the extents of nested loops
        for place in numbers if lists and length != LONGEST_PACK else ():
            yield from (place.put(resized, (str(at),)) for at in {0, max(length - 1, 0), length})
    for place in places:
        yield from (place.put(case, row) for row in _rows(place, lists, material, is_passed))
    # One that is only an argument of what is passed can.
    passed = {plain_type(each) for each in target.definition.parameters}
    for name in (name for name, row in case.items() if is_passed and len(row) == 1 and name not in passed):
        yield from (case | {name: (odd,)} for odd in _UNPASSABLE if target.slots[name].kind == "type")
    yield from _together(case, [place for place in places if place.kind == "type"], is_passed)
    yield from _one_head(case, scalars, lists, material)
    yield from _grid(case, numbers)
    wide = case
    for place in (each for each in lists if each.kind == "value"):
        wide = place.put(wide, (_BEYOND_INT, "1"))
    yield from [wide] * (not _IS_USED.search(str(case)))
    yield from _other_callables(case)
    for given in _defaults_given(case, target, material):
        yield given
        yield from (place.put(given, row) for place in lists[:1] if place.kind == "value" for row in _WITH_TIES)
    if given_numbers := _default_numbers(case, target):
        grown = case | given_numbers
        own = [place for place in _places(grown, target, material) if not place.is_list and _is_number(place.row[0])]
        yield from _grid(grown, own)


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
    rows += [(*start, str(number)) for number in material.literals for start in (row[:-1], ())]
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
    rows += _near_twins(row, material)
    if len(row) < 2:
        return rows if row else [*rows, _EQUALLY_LARGE, _EQUALLY_LARGE[::-1]]
    for form in ("{}*", "{}&", "const {}"):
        rows += [(_declared(form, row[0]), *row[1:]), (*row[:-1], _declared(form, row[-1]))]
    return [*rows, _EQUALLY_LARGE, _EQUALLY_LARGE[::-1]]


def _with_argument(element: str, at: int, argument: str) -> str:
    head, inner = split_arguments(element)
    return f"{head}<{', '.join([*inner[:at], argument, *inner[at + 1 :]])}>" if inner and at < len(inner) else element


def _near_twins(row: Row, material: Material) -> list[Row]:
    """Elements that differ in just one of their own arguments, and so tie in all the others."""
    head, inner = split_arguments(row[0]) if len(row) > 1 else ("", None)
    if head.endswith("standin::record"):
        odd, bases = range(1, len(material.tailoring.constants) + 1), (3, 5000, *material.literals[1::3])
        return [tuple(f"{head}<{base}, {at}, {by}>" for by in (1, 0, 2)) for at in odd for base in bases]
    if not inner or len(inner) > _MOST_INNER or STANDIN in head:
        return []
    rows = []
    for at, argument in enumerate(inner):

        def with_it(others: Sequence[str], at: int = at) -> Row:
            return tuple(_with_argument(row[0], at, each) for each in others)

        if _is_number(argument):
            number = int(argument.rstrip("UL"))
            rows += [with_it([str(number + by) for by in (3, 0, 4, 1, 2)]), with_it(("-2147483647", "2147483647", "0"))]
        else:
            for item in (*material.special_types, f"const ::cka::id<{argument}>"):
                rows += [(*with_it([item]), *row[1:]), tuple(_with_argument(each, at, item) for each in row)]
            rows += [with_it([f"{SPECIAL}<{n}>" for n in (1, 0, 2)])] * bool(material.tailoring.traits)
    return rows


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
    outer = [place for place in places if not any(_IS_USED.search(each) for each in place.row)]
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


def _grid(case: Case, numbers: Sequence[_Place]) -> Iterator[Case]:
    """Some faults need two edges at once, such as an empty range with a negative step."""
    places = numbers[-3:] if len(numbers) > 1 else []
    for values in itertools.product(("-3", "0", "2", "7"), repeat=len(places)):
        varied = case
        for place, value in zip(places, values, strict=True):
            varied = place.put(varied, (value,))
        yield varied


def _other_callables(case: Case) -> Iterator[Case]:
    """The same calls, made of something that answers in another way."""
    functor, result = f"{STANDIN}functor<{STANDIN}value>", f"<{STANDIN}value>"
    swaps = [(result, f"<{STANDIN}judgement>"), (result, "<void>"), (result, "<bool>")]
    witness = f"witness<{zlib.crc32(repr(case).encode()) % 10**6}>"
    swaps += [(functor, STANDIN + other) for other in ("lender", "tracked_functor", witness)]
    swaps.append((f"object{result}", f"object<{STANDIN}guard>"))
    for old, new in swaps:
        yield {
            name: tuple(each.replace(old, new) if _IS_USED.search(each) else each for each in row)
            for name, row in case.items()
        }


def _default_numbers(case: Case, target: Target) -> Case:
    """The parameters that come next, as far as their default is a plain number."""
    absent = ((name, slot) for name, slot in target.slots.items() if name not in case)
    numbers = itertools.takewhile(lambda each: each[1].name and _is_number(spell(each[1].default)), absent)
    return {name: (spell(slot.default),) for name, slot in numbers if "enable_if" not in spell(slot.type)}


def _defaults_given(case: Case, target: Target, material: Material) -> Iterator[Case]:
    """The first parameter with a default is given another argument, and so is each callable after it."""
    if target.definition.is_function:
        return
    tokens = [token for each in material.related for token in each.tokens]
    for number, (name, slot) in enumerate([each for each in target.slots.items() if each[0] not in case]):
        others = ("true", "false") if "bool" in texts(slot.type) else ("0", "3") if slot.kind == "value" else ("long",)
        if slot.name and is_made_and_called(name, tokens):
            yield from (case | {name: (STANDIN + other,)} for other in ("less", "greater", "just_below"))
        elif slot.name and slot.kind != "template" and not number:
            yield from (case | {name: (other,)} for other in others)
        default = lex(material.qualified(slot.default, target.definition))
        if not default:
            return
        case = case | {name: tuple(expand(default, case, target.definition.values))}
