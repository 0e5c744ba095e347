"""Rows of arguments near a row that works."""

import itertools
import re
from collections.abc import Sequence

from ck_advisor.probes.cases import STANDIN
from ck_advisor.probes.material import SPECIAL, Material
from ck_advisor.traces.names import split_arguments

MOST_INNER = 4
_POINTERS = ("{}*", "const {}*", "{}* const", "const volatile {}*")
DECLARATORS = ("const {}", "{}&", "const {}&", "{}&&", "volatile {}", *_POINTERS, "{}[3]", "const {}[]")
_ARGUMENT_DECLARATORS = ("{}&", "const {}&", "{}*", "const {}(&)[3]")
_INCOMPLETE = ("void", f"{STANDIN}incomplete")
_ODD_ARGUMENTS = (f"{STANDIN}empty", f"{STANDIN}colour", "double")
_ODD_TYPES = (*_INCOMPLETE, f"{STANDIN}incomplete&", "int(char)", "char* __restrict", *_ODD_ARGUMENTS)
_RARE_TYPES = (
    *(STANDIN + name for name in ("loose", "either", "sealed", "heir", "initialised", "aligned", "abstract", "unique")),
    *(STANDIN + name for name in ("reluctant", "anything", "thief", "segment", "aligned_tag")),
    *("int (*)(const char*, ...)", "void (*)() noexcept", f"int ({STANDIN}initialised::*)() const"),
    *("long double", "signed char", "char16_t"),
    *(f"{STANDIN}fussy", f"int {STANDIN}initialised::*", "decltype(nullptr)", "unsigned", "bool"),
)
UNPASSABLE = (*_INCOMPLETE, *(STANDIN + name for name in ("pinned", "fussy", "unique")))
_NESTINGS = ("{0}<>", "{0}<short, float>", "{0}<{0}<short, {0}<float>>, unsigned>")
_LARGE_TYPES = (f"{STANDIN}segment", "char[200]", "char[40000]", "char[3000000000]")
_EQUALLY_LARGE = ("int", "float", "char", "unsigned")
Row = tuple[str, ...]


def is_number(argument: str) -> bool:
    return re.fullmatch(r"-?\d+[UL]*", argument) is not None


def reordered(row: Row) -> list[Row]:
    return [row[::-1], row[1:] + row[:1], row[:1] * 3, (*row, *row[:1]), row[:1] + row[-1:] * 2]


def _each_end(row: Row, item: str) -> list[Row]:
    return [(item,), (item, *row[1:]), (*row[:-1], item), (*row[:1], item, *row[1:])] if len(row) != 1 else [(item,)]


def value_rows(row: Row, material: Material) -> list[Row]:
    if row and row[0] in ("true", "false"):
        return [each[::-1] for size in (1, 2, 3) for each in itertools.product(("false", "true"), repeat=size)]
    if row and not is_number(row[0]):
        return []
    rows = [each for item in ("0", "-3") for each in _each_end(row, item)]
    rows += [(*row[:1], str(number), *row[2:]) for number in (64, *material.literals)]
    rows += [(*start, str(number)) for number in material.literals for start in (row[:-1], ())]
    rows += [(*row[:1], character, *row[1:]) for character in material.characters]
    rows += [("-5", "-2", "-9"), ("0", "1", "2", "3"), ("3", "1", "0", "2"), ("5", "4", "4", "5", "1")]
    return [*rows, ("200", "100"), ("65536", "65536")]


def declared(form: str, argument: str) -> str:
    return form.format(argument if re.fullmatch(r"[\w:]+(<.*>)?", argument) else f"::cka::id<{argument}>")


def type_rows(row: Row, material: Material, is_passed: bool) -> list[Row]:
    forms = _ARGUMENT_DECLARATORS if is_passed else DECLARATORS
    rows = [tuple(declared(form, argument) for argument in row) for form in forms]
    for item in (*(_ODD_ARGUMENTS if is_passed else _ODD_TYPES), *material.special_types):
        rows += _each_end(row, item)[: 4 if item in material.special_types else 3]
    nested = (form.format(head) for head in material.opened_lists for form in _NESTINGS)
    rows += [each for item in nested for each in _each_end(row, item)[1:3] or [(item,)]]
    rows += [(*row[:-1], item) for item in (_RARE_TYPES[-2:] if is_passed else _RARE_TYPES)]
    rows += [(item, *row, twin_of(item)) for item in material.special_types if twin_of(item) != item and len(row) > 1]
    rows += [(item, *row[1:], item) for item in _LARGE_TYPES if material.asks_for_sizes and not is_passed]
    rows += _near_twins(row, material)
    if len(row) < 2:
        return rows if row else [*rows, _EQUALLY_LARGE, _EQUALLY_LARGE[::-1]]
    for form in ("{}*", "{}&", "const {}"):
        rows += [(declared(form, row[0]), *row[1:]), (*row[:-1], declared(form, row[-1]))]
    return [*rows, _EQUALLY_LARGE, _EQUALLY_LARGE[::-1]]


def with_argument(element: str, at: int, argument: str) -> str:
    head, inner = split_arguments(element)
    return f"{head}<{', '.join([*inner[:at], argument, *inner[at + 1 :]])}>" if inner and at < len(inner) else element


def shifted(element: str, at: int, by: int) -> str:
    """With more in its own argument at that position, if that is a number."""
    inner = split_arguments(element)[1] or ()
    if at >= len(inner) or len(inner) > MOST_INNER or not is_number(inner[at]):
        return element
    return with_argument(element, at, str(int(inner[at].rstrip("UL")) + by))


def levelled(element: str) -> str:
    """With one even number for all of its own. Those cancel step by step, but their product soon overflows."""
    head, inner = split_arguments(element)
    if not inner or len(inner) > MOST_INNER or STANDIN in head or not all(map(is_number, inner)):
        return element
    return f"{head}<{', '.join('6' * len(inner))}>"


def twin_of(element: str) -> str:
    """With the same key and another value, if it is a pair of some kind; else itself."""
    inner = split_arguments(element)[1] or ()
    if len(inner) < 2 or inner[-1] in ("true", "false") or STANDIN in element:
        return element
    return with_argument(element, len(inner) - 1, str(int(inner[-1]) + 1) if inner[-1].isdecimal() else "short")


def _near_twins(row: Row, material: Material) -> list[Row]:
    """Elements that differ in just one of their own arguments, and so tie in all the others."""
    head, inner = split_arguments(row[0]) if len(row) > 1 else ("", None)
    if head.endswith("standin::record"):
        odd = range(1, len(material.tailoring.constants) + 1)
        bases = (3, 0, -5, 5000, 70_000, 2_000_000_000, *material.literals[1::3])
        return [tuple(f"{head}<{base}, {at}, {by}>" for by in (1, 0, 2)) for at in odd for base in bases]
    if not inner or len(inner) > MOST_INNER or STANDIN in head:
        return []
    rows = []
    for at, argument in enumerate(inner):

        def with_it(others: Sequence[str], at: int = at) -> Row:
            return tuple(with_argument(row[0], at, each) for each in others)

        if is_number(argument):
            number = int(argument.rstrip("UL"))
            rows += [with_it([str(number + by) for by in (3, 0, 4, 1, 2)]), with_it(("-2147483648", "2147483647", "0"))]
        else:
            for item in (*material.special_types, f"const ::cka::id<{argument}>"):
                rows += [(*with_it([item]), *row[1:]), tuple(with_argument(each, at, item) for each in row)]
            rows += [with_it([f"{SPECIAL}<{n}>" for n in (1, 0, 2)])] if material.tailoring.traits else []
    return rows
