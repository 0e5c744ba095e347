"""Cases for the places where two ways of writing C++ look alike and are not."""

import re
from collections.abc import Iterator

from ck_advisor.probes.cases import STANDIN, Case, Target, deduced_names
from ck_advisor.probes.material import SPECIAL, Material
from ck_advisor.probes.places import IS_USED, Place, all_declared, places_in, spread
from ck_advisor.probes.rows import MOST_INNER, Row, is_number, with_argument
from ck_advisor.syntax.tokens import texts
from ck_advisor.traces.names import split_arguments

_EMPTY, _HEIR = f"{STANDIN}empty", f"{STANDIN}heir"
# Each is tried from both ends.
_RELATED: tuple[Row, ...] = (
    (_EMPTY, _HEIR, f"{STANDIN}secret_heir<{_EMPTY}>"),
    (f"{_EMPTY}*", f"{_HEIR}*", f"{STANDIN}lookalike<{_EMPTY}>*"),
    ("int", f"{STANDIN}reluctant", f"{STANDIN}anything"),
    ("volatile int", "int", "const int"),
)
_CONVERTED: tuple[Row, ...] = (
    ("int", "unsigned", "long"),
    ("unsigned char", "signed char", "short"),
    ("float", "double", "int"),
)
# What a word in the text treats in a way of its own.
_BY_WORD = {
    r"addressof": (f"{STANDIN}elusive",),
    r"make_(?:tuple|pair)|reference_wrapper|unwrap_ref\w*": ("std::reference_wrapper<int>",),
    r"(?:make_|forward_as_)?tuple(?:_cat)?": ("std::tuple<int, char>", "std::pair<int, char>"),
}
_MIXED_VALUES = (("'A'", "65", "65U"), ("1", "true", "1L"), ("-1", "4294967295U", "-1L"))
_TEXTS = tuple(f"{STANDIN}{name}" for name in ("text", "same_text", "longer_text"))
_TUPLES = ("std::tuple<int, int, int>", "std::tuple<int, int>")
_TRAITS = ("masked", "negative", "holds", "fails")
_NO_NUMBER = ("0", "-1", f"{2**32 - 1}U", f"{2**64 - 1}U")
_MOST_BASES = 2


def hazards(case: Case, target: Target, material: Material) -> Iterator[Case]:
    places = list(places_in(case, target, material))
    types = [e for e in places if e.kind == "type" and not e.holds_a_list and not IS_USED.search(str(e.row))]
    is_passed = not deduced_names(target.definition).isdisjoint(case)
    for row in _CONVERTED if is_passed else _RELATED:
        yield from (spread(case, types, each) for each in (row, row[::-1]))
    for item in _singled_out(material, is_passed):
        yield all_declared(case, types, item)
        yield from (place.put(case, (item,)) for place in types if place.is_list)
        yield _with_every_number(all_declared(case, types, item), places, "1")
    if _has_word(material, r"(?:is_(?:nothrow_)?)?invo(?:ke|cable)\w*|mem_fn"):
        members = all_declared(case, types, f"{STANDIN}initialised")
        pointer = f"int {STANDIN}initialised::*"
        yield {name: tuple(pointer if IS_USED.search(e) else e for e in row) for name, row in members.items()}
        yield from (place.put(members, (pointer,)) for place in types)
    if is_passed and _has_word(material, r"tuple_size(?:_v)?"):
        yield from (spread(case, types, each) for each in (_TUPLES, _TUPLES[::-1]))
    for name in (name for name in case if target.slots[name].kind == "template" and target.slots[name].is_pack):
        yield from (case | {name: (f"{STANDIN}{first}", f"{STANDIN}never_asked")} for first in ("holds", "fails"))
    for name in (name for name, row in case.items() if row and target.slots[name].kind == "template"):
        yield from (case | {name: (STANDIN + trait,) * len(case[name])} for trait in _TRAITS)
    values = [each for each in places if each.kind == "value"]
    for row in _odd_values(target):
        yield from (spread(case, values, each) for each in (row, row[::-1]))


def found_to_hold_nothing(case: Case, target: Target, material: Material) -> Iterator[Case]:
    """A table's entry that fits the keys and holds what may stand for "not found", before another that fits."""
    places = list(places_in(case, target, material))
    keys = [each for each in places if not each.is_list and not each.holds_a_list]
    for table in (each for each in places if each.is_list and each.kind == "type" and each.row):
        entry = table.row[0]
        inner = () if STANDIN in entry else split_arguments(entry)[1] or ()
        if not 1 < len(inner) <= MOST_INNER:
            continue
        keyed = case
        for key, given in zip(keys, inner[:-1], strict=False):
            keyed = key.put(keyed, (given,)) if key.holds_numbers == is_number(given) else keyed
        numbers, types = (*_NO_NUMBER, *map(str, material.literals[1::3])), ("void", *material.special_types[:4])
        for nothing in numbers if is_number(inner[-1]) else types:
            yield table.put(keyed, (with_argument(entry, len(inner) - 1, nothing), entry))


def _has_word(material: Material, pattern: str) -> bool:
    return any(re.fullmatch(pattern, word) for word in material.words)


def _singled_out(material: Material, is_passed: bool) -> Iterator[str]:
    yield from (item for pattern, items in _BY_WORD.items() if _has_word(material, pattern) for item in items)
    if is_passed:
        yield f"{STANDIN}braced"
        yield from [f"{STANDIN}elusive"] if material.tailoring.hides_address else []
        return
    yield from (f"{SPECIAL}<{incomplete}>" for incomplete in (8, 9) if material.tailoring.traits)
    for base in material.bases[:_MOST_BASES]:
        yield from (f"{STANDIN}{heir}<{base}>" for heir in ("lookalike", "secret_heir"))


def _with_every_number(case: Case, places: list[Place], number: str) -> Case:
    for place in (each for each in places if each.holds_numbers and not each.is_list):
        case = place.put(case, (number,))
    return case


def _odd_values(target: Target) -> Iterator[Row]:
    """Those that are equal and not the same."""
    kinds = {texts(slot.type) for slot in target.slots.values() if slot.kind == "value"}
    if ("auto",) in kinds:
        yield from _MIXED_VALUES
    if ("char",) in kinds:
        yield r"'\351'", "'a'", r"'\0'"
    if any({"char", "*"} <= {*kind} for kind in kinds):
        yield _TEXTS
