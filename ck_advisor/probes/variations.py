"""Varies a case that works towards the edges, where a rewrite goes wrong."""

import itertools
import re
import zlib
from collections.abc import Iterator, Sequence

from ck_advisor.probes.cases import LOOKALIKE, STANDIN, UNTOUCHABLE, Case, Target, deduced_names, expand
from ck_advisor.probes.material import Material, plain_type
from ck_advisor.probes.numbers import BEYOND_INT, default_numbers
from ck_advisor.probes.places import IS_USED, Place, all_declared, at_length, places_in
from ck_advisor.probes.rows import (
    DECLARATORS,
    UNPASSABLE,
    Row,
    declared,
    is_number,
    reordered,
    twin_of,
    type_rows,
    value_rows,
)
from ck_advisor.probes.seeds import is_made_and_called
from ck_advisor.syntax.tokens import lex, texts

LONGEST_PACK = 300
FRAGILE = f"{STANDIN}fragile"
TRACKED = f"{STANDIN}tracked"
NUMBER_RESULTS = ("unsigned", "short", "double")
_LONGEST_DOUBLED = 40
_WITH_TIES = (("5", "4", "4", "5", "1"), ("3", "1", "0", "2"))
_ELEMENT = re.compile(r"(?:\b(?:unsigned|bool|char|short|int|long|float|double)\b ?)+(?=[\[*,>])")
_IS_NO_CLASS = re.compile(r"standin::|[*&\])]$|^(?:const )?(?:unsigned|bool|char|short|int|long|float|double|void)\b")


def variations(case: Case, target: Target, material: Material, with_long: bool) -> Iterator[Case]:
    places = list(places_in(case, target, material))
    lists = [place for place in places if place.is_list]
    scalars = [place for place in places if not place.is_list]
    numbers = [place for place in scalars if place.kind == "value" and is_number(place.row[0])]
    # A type that a call passes cannot be void or a function; one that is only written out can be anything.
    is_passed = not deduced_names(target.definition).isdisjoint(case)
    for length in (0, 1, 2, 5, *(n for n in material.literals if n < 70), *([64] if with_long else [])):
        resized = case
        for place in lists:
            resized = place.put(resized, at_length(place, length))
        yield resized
        for place in (each for each in lists if each.kind == "value" and length > 2 and IS_USED.search(str(case))):
            yield place.put(resized, _cheap_extents(length))
        for place in numbers if lists else ():
            yield from (place.put(resized, (str(at),)) for at in {0, max(length - 1, 0), length})
    # A mask or a counter may be too narrow only for an element that counts, and only far out.
    for place in (each for each in lists if each.kind == "type" and with_long):
        for item in material.special_types[:4]:
            yield from (place.put(case, row) for row in ((*at_length(place, 39), item), (item,) * 64))
    for place in places:
        yield from (place.put(case, row) for row in _rows(place, lists, material, is_passed))
    # One that is only an argument of what is passed can.
    passed = {plain_type(each) for each in target.definition.parameters}
    for name in (name for name, row in case.items() if is_passed and len(row) == 1 and name not in passed):
        yield from (case | {name: (odd,)} for odd in UNPASSABLE if target.slots[name].kind == "type")
    yield from _together(case, [each for each in places if each.kind == "type"], is_passed, material.tailoring.catches)
    yield from _one_head(case, scalars, lists, material)
    yield from _grid(case, numbers)
    wide = case
    for place in (each for each in lists if each.kind == "value"):
        wide = place.put(wide, (BEYOND_INT, "1"))
    yield from ([wide] if not IS_USED.search(str(case)) else [])
    yield from _other_callables(case, material)
    for given in _defaults_given(case, target, material):
        yield given
        yield from (place.put(given, row) for place in lists[:1] if place.kind == "value" for row in _WITH_TIES)
    if given_numbers := default_numbers(case, target):
        grown = case | given_numbers
        own = [place for place in places_in(grown, target, material) if not place.is_list and is_number(place.row[0])]
        yield from _grid(grown, own)


def with_longest_packs(case: Case, target: Target, material: Material) -> Iterator[Case]:
    """All lists at once, since they may have to be of one length, and then each by itself."""
    places = list(places_in(case, target, material))
    lists = [place for place in places if place.is_list]
    for chosen in (lists, *([each] for each in lists)):
        resized = case
        for place in chosen:
            resized = place.put(resized, at_length(place, LONGEST_PACK))
        yield resized
        for place in (each for each in chosen if each.kind == "value" and IS_USED.search(str(case))):
            yield place.put(resized, _cheap_extents(LONGEST_PACK))
    if material.has_fold:  # a number may be the length of a pack that is made inside
        yield from (each.put(case, (str(LONGEST_PACK),)) for each in places if each.holds_numbers and not each.is_list)


def _cheap_extents(length: int) -> Row:
    """A list of numbers may be the extents of nested loops."""
    return ("2", *("0",) * (length - 2), "1")


def with_elements_kept(case: Case, target: Target, material: Material) -> Iterator[Case]:
    """They show a search that no longer stops at the first element that fits, takes another, or misses a deep one."""
    for place in places_in(case, target, material):
        if place.is_list and place.kind == "type" and place.row:
            yield place.put(case, (*place.row, f"{UNTOUCHABLE}<{_serial(case)}>"))
            for head in material.opened_lists:
                yield place.put(case, (f"{head}<{head}<{', '.join(place.row)}>>",))
            if len(place.row) <= _LONGEST_DOUBLED:
                yield place.put(case, (*place.row, *map(twin_of, place.row)))
                if not any(_IS_NO_CLASS.search(each) for each in place.row):
                    yield place.put(case, (*place.row, *(f"{LOOKALIKE}<{each}>" for each in place.row)))


def with_one_way_to_throw(case: Case, target: Target, material: Material) -> Iterator[Case]:
    """They show a condition of noexcept that has lost one of the operations."""
    places = [each for each in places_in(case, target, material) if each.kind == "type"]
    for way in range(4 if material.has_conditional_noexcept else 0):
        yield all_declared(case, places, f"{STANDIN}risky<{way}>")


def with_stand_ins_inside(case: Case, target: Target, material: Material) -> Iterator[Case]:
    """A call on the elements of an array or a container looks for a function beside their type."""
    types = {name: row for name, row in case.items() if target.slots[name].kind == "type"}
    if material.tailoring.decoys:
        yield case | {name: tuple(_ELEMENT.sub(f"{STANDIN}value", each) for each in row) for name, row in types.items()}


def _serial(case: Case) -> int:
    """A compiler instantiates a stand-in once, so each probe needs its own."""
    return zlib.crc32(repr(case).encode()) % 10**6


def _rows(place: Place, lists: Sequence[Place], material: Material, is_passed: bool) -> list[Row]:
    if place.enumerators:
        sizes = (1, 2) if place.is_list else (1,)
        return [row for size in sizes for row in itertools.product(place.enumerators, repeat=size)]
    if place.kind == "type":
        rows = type_rows(place.row, material, is_passed)
    else:
        rows = value_rows(place.row, material) if place.is_list else _scalar_rows(place, lists, material)
    return [(), *reordered(place.row), *rows] if place.is_list else rows


def _scalar_rows(place: Place, lists: Sequence[Place], material: Material) -> list[Row]:
    value = place.row[0]
    if value in ("true", "false"):
        return [("true",), ("false",)]
    if not is_number(value):
        return []
    number = int(value.rstrip("UL"))
    edges = [len(each.row) + step for each in lists for step in (-1, 0, 1)]
    values = (0, 1, 2, 3, -1, number - 1, number + 1, 64, *edges, *material.literals, *material.characters)
    return [(str(each),) for each in values]


def _together(case: Case, places: Sequence[Place], is_passed: bool, may_throw: bool) -> Iterator[Case]:
    """Every type changed at once, for templates that want their arguments to match."""
    passed = ("{}&", "const {}&", "const {}", TRACKED, TRACKED + "&", "const char*", "float", "bool")
    forms = passed if is_passed else DECLARATORS[:2]
    for form in (*forms, *([FRAGILE] if may_throw else [])):
        yield all_declared(case, places, form)


def _one_head(case: Case, scalars: Sequence[Place], lists: Sequence[Place], material: Material) -> Iterator[Case]:
    """`<Head, Rest...>` with an unusual head and no rest, which selects a recursion's base case."""
    for head in (place for place in scalars[-1:] if lists and place.kind == "type"):
        alone = lists[-1].put(case, ())
        yield from (head.put(alone, (declared(form, head.row[0]),)) for form in DECLARATORS[:3])
        yield from (head.put(alone, (item,)) for item in material.special_types)


def _grid(case: Case, numbers: Sequence[Place]) -> Iterator[Case]:
    """Some faults need two edges at once, such as an empty range with a negative step."""
    places = numbers[-3:] if len(numbers) > 1 else []
    for values in itertools.product(("-3", "0", "2", "7"), repeat=len(places)):
        varied = case
        for place, value in zip(places, values, strict=True):
            varied = place.put(varied, (value,))
        yield varied


def _other_callables(case: Case, material: Material) -> Iterator[Case]:
    """The same calls, made of something that answers in another way."""
    functor, result = f"{STANDIN}functor<{STANDIN}value>", f"<{STANDIN}value>"
    swaps = [(result, f"<{STANDIN}judgement>"), (result, "<void>"), (result, "<bool>")]
    swaps += [(given, f"<{number}>") for given in (result, "<unsigned>") for number in NUMBER_RESULTS]
    witness = f"witness<{_serial(case)}>"
    swaps += [(functor, STANDIN + other) for other in ("lender", "tracked_functor", witness)]
    wary = [f"{STANDIN}wary<{way}>" for way in range(4) if material.has_conditional_noexcept]
    swaps.append((f"object{result}", f"object<{STANDIN}guard>"))
    for old, new in swaps:
        yield {
            name: tuple(each.replace(old, new) if IS_USED.search(each) else each for each in row)
            for name, row in case.items()
        }
    for other in (form.format(each) for each in wary for form in ("{}", "{}&")):
        yield {
            name: tuple(other if each.rstrip("& ") == functor else each for each in row) for name, row in case.items()
        }


def _defaults_given(case: Case, target: Target, material: Material) -> Iterator[Case]:
    """The first parameter with a default is given another argument, and so is each callable after it."""
    if target.definition.is_function:
        return
    for number, (name, slot) in enumerate([each for each in target.slots.items() if each[0] not in case]):
        others = ("true", "false") if "bool" in texts(slot.type) else ("0", "3") if slot.kind == "value" else ("long",)
        if slot.name and is_made_and_called(name, material.tokens):
            yield from (case | {name: (STANDIN + other,)} for other in ("less", "greater", "just_below"))
        elif slot.name and slot.kind != "template" and not number:
            yield from (case | {name: (other,)} for other in others)
        default = lex(material.qualified(slot.default, target.definition))
        if not default:
            return
        case = case | {name: tuple(expand(default, case, target.definition.values))}
