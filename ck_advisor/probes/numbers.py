"""Cases whose numbers overflow, tip a rounding, or fit no pattern."""

import itertools
import random
import re
from collections.abc import Iterator, Sequence

from ck_advisor.probes.cases import STANDIN, Case, Target
from ck_advisor.probes.material import Material
from ck_advisor.probes.places import IS_USED, Place, places_in
from ck_advisor.probes.rows import MOST_INNER, Row, is_number, levelled, shifted
from ck_advisor.syntax.tokens import spell, texts
from ck_advisor.traces.names import split_arguments

BEYOND_INT = "4294967298"
_FAR_APART = (("-2147483647", "2147483647"), ("1", "4294967294"), ("1", "18446744073709551614U"))
_OVERFLOWING = (
    *(("2048", "2048", "2048", "3"), ("2147483647", "2147483647", "3", "1"), (BEYOND_INT, "3", "1")),
    *((str(2**bits - 1),) * 2 + ("1",) for bits in (8, 16, 32)),  # a carry that brings another
    # Further apart than a signed difference holds.
    *((low, high)[::way] for low, high in _FAR_APART for way in (1, -1)),
)
# A rewrite may take one of these to mean that there is none yet.
_LIMITS = (str(-(2**31)), str(2**31 - 1), str(2**32 - 1), f"(-{2**63 - 1} - 1)", str(2**63 - 1), f"{2**64 - 1}U", "-1")
_NARROW_LIMITS = ("-128", "127", "255", "-32768", "32767", "65535")
_NARROW = re.compile(r"char|short|u?int(?:_least|_fast)?(?:8|16)_t")
# An index that 8 or 16 bits do not hold, and what lets it in as a number of bits or as an extent.
BEYOND_8_BITS, BEYOND_16_BITS = ("300", ("12", "400")), ("70001", ("20", "100000"))
_WIDTHS = {"unsigned long long": ("0", f"{2**64 - 1}U"), "long long": (str(1 - 2**63), str(2**63 - 1))}
_WIDTHS |= {"unsigned": ("0", str(2**32 - 1)), "signed char": ("-128", "127")}
_TYPED_LIST = re.compile(r"(?<=<)(?:(?:unsigned|char|short|int|long) ?)+(?=, -?\d)")
# A shift by one of these shows an operand that is narrower, or signed.
_TOP_BITS = ("31", "32", "63")
_SHIFTS = (-100, 70_000)
# Deeper than a compiler recurses from what the source has instantiated, and short enough for a list.
BEYOND_DEPTH = "2100"
_LARGE = (70_001, 998_244_353, 2**31 - 1, 2**32 - 5, 2**40, 10**18 + 3, 2**63 - 1, -70_001, 1 - 2**31)
_LONG_STRIDES = (
    *(("-2000000000", "2000000000", "1000000000"), ("2000000000", "-2000000000", "-1000000000")),
    *(("0", "4000000000", "2000000000"), ("0", f"{2**64 - 2}U", str(2**63 - 1))),
)
# The last is negative as a char.
_LETTERS = ("a", "b", "a", "b", r"\351")
_LARGEST_DRAWN, _LARGEST_FIELD, _LONGEST_DRAWN, _MOST_DRAWN_ITEMS = 13, 4, 7, 4


def with_hard_numbers(case: Case, target: Target, material: Material, with_long: bool) -> Iterator[Case]:
    """They show a narrower accumulator, a maximum that starts at 0, or other rounding."""
    if IS_USED.search(str(case)):
        return
    for at, by in itertools.product(range(MOST_INNER), _SHIFTS):
        yield {name: tuple(shifted(each, at, by) for each in row) for name, row in case.items()}
    places = list(places_in(case, target, material))
    for place in (each for each in places if each.kind == "type" and each.is_list and with_long):
        kinds = {split_arguments(each)[0]: levelled(each) for each in place.row if levelled(each) != each}
        yield from (place.put(case, (each,) * 64) for each in itertools.islice(kinds.values(), 2))
    places = [each for each in places if each.holds_numbers]
    for place, bit in itertools.product(places, _TOP_BITS if "<<" in texts(material.tokens) else ()):
        yield place.put(case, ("1", bit) if place.is_list else (bit,))
    if not any(each.is_list for each in places):
        return
    limits = (*_LIMITS, *(_NARROW_LIMITS if _has_a_narrow_type(material) else ()))
    for limit in limits:
        yield from (_with_row(case, places, row, "0") for row in ((limit,), (limit, "1", "2"), ("1", "2", limit)))
    # Of two special values, either may be the one that decides.
    for special, way in itertools.product((*limits, *map(str, material.literals[1::3])), (1, -1)):
        yield _with_row(case, places, (special, "0")[::way], "0")
    for row in (*_OVERFLOWING, *((f"{sign}{n}",) for n in material.operands for sign in ("", "-"))):
        yield from (_with_row(case, places, row, str(at)) for at in {max(len(row) - 1, 1), len(row)})


def with_other_widths(case: Case, target: Target, material: Material) -> Iterator[Case]:
    """Where an argument gives the type of a list's numbers, as in `integer_sequence`, other types at their limits."""
    typing = {spell(slot.type) for slot in target.slots.values() if slot.kind == "value"} & case.keys()
    for type_, (least, most) in _WIDTHS.items() if not IS_USED.search(str(case)) else ():
        retyped = {name: tuple(_TYPED_LIST.sub(type_, each) for each in row) for name, row in case.items()}
        retyped |= dict.fromkeys(typing, (type_,))
        places = [each for each in places_in(retyped, target, material) if each.holds_numbers]
        if retyped != case and any(each.is_list for each in places):
            rows = (("1", most), (most, "1"), (least, most), (most, most, "1"))
            yield from (_with_row(retyped, places, row, "1") for row in rows)


def _with_row(case: Case, places: Sequence[Place], row: Row, position: str) -> Case:
    """Any number beside the lists may be a position in them."""
    for place in places:
        case = place.put(case, row if place.is_list else (position,))
    return case


def default_numbers(case: Case, target: Target) -> Case:
    """The parameters that come next, as far as their default is a plain number."""
    absent = ((name, slot) for name, slot in target.slots.items() if name not in case)
    numbers = itertools.takewhile(lambda each: each[1].name and is_number(spell(each[1].default)), absent)
    return {name: (spell(slot.default),) for name, slot in numbers if "enable_if" not in spell(slot.type)}


def plain_numbers(case: Case, target: Target) -> list[str]:
    """The parameters that hold one number each."""
    slots = ((name, target.slots[name]) for name in case if not IS_USED.search(str(case)))
    return [name for name, slot in slots if slot.kind == "value" and not slot.is_pack and is_number(case[name][0])]


def with_large_numbers(case: Case, names: Sequence[str], others: Sequence[str]) -> Iterator[Case]:
    """For parameters that count no steps and no elements: each by itself, and all together with some of `others`."""
    for number in _LARGE:
        yield from (case | {name: (str(number),)} for name in names)
        together = case | {name: (str(number - 2 * at),) for at, name in enumerate(reversed(names))}
        yield from (together, together | dict.fromkeys(others, ("7",)))
    yield from (case | {name: (limit,)} for name in names for limit in _LIMITS)


def with_an_index_let_in(case: Case, target: Target, material: Material, index: str, bounds: Row) -> Iterator[Case]:
    """A large number by itself is refused where another parameter bounds it, and then shows no narrow type."""
    names = plain_numbers(case, target)
    for bound, name in itertools.product(bounds, names) if names[1:] and _has_a_narrow_type(material) else ():
        yield case | dict.fromkeys(names, (bound,)) | {name: (index,)}


def _has_a_narrow_type(material: Material) -> bool:
    return any(map(_NARROW.fullmatch, texts(material.tokens)))


def with_long_strides(case: Case, names: Sequence[str]) -> Iterator[Case]:
    """Few steps over a wide range, whose count a division gets wrong if a sum or a difference overflows."""
    last = names[-3:] if len(names) > 1 else []
    rows = (order for row in _LONG_STRIDES for order in itertools.permutations(row[-len(last) :]) if last)
    return (case | {name: (each,) for name, each in zip(last, row, strict=True)} for row in dict.fromkeys(rows))


def drawn(case: Case, target: Target, material: Material, count: int) -> Iterator[Case]:
    """Small numbers and the case's own items at random, for a fault that needs several of them to fall just so."""
    draw, case = random.Random(repr(case)), case | default_numbers(case, target)
    places = [each for each in places_in(case, target, material) if not IS_USED.search(str(each.row))]
    pools = [(place, pool) for place in places if (pool := _pool(place, material))]
    # In every third round, the places lend one another their types.
    types = [each for each in places if each.kind == "type" and not each.holds_a_list]
    lent = [*dict.fromkeys(item for place in types for item in place.row[:2])]
    mixed = [(place, pool) for place, pool in pools if place.kind != "type"] + [(each, lent) for each in types]
    for round_ in range(count):
        varied, length = case, draw.randint(2, _LONGEST_DRAWN)
        for place, pool in mixed if round_ % 3 == 2 and len(lent) > 1 else pools:
            # A short pool brings ties, and positions that lie within a list.
            items = draw.choices(pool[: length if round_ % 2 else None], k=length if place.is_list else 1)
            varied = place.put(varied, tuple(_with_other_fields(each, draw) for each in items))
        yield varied


def _pool(place: Place, material: Material) -> Sequence[str]:
    own = [*dict.fromkeys(place.row)][:_MOST_DRAWN_ITEMS]
    if place.holds_numbers:
        return [*map(str, range(_LARGEST_DRAWN))]
    if place.kind == "value":
        return place.enumerators or own
    own += [f"{STANDIN}aligned", f"{STANDIN}aligned_tag", "long double"] if material.asks_for_sizes else []
    return own if place.is_list and len(own) > 1 else ()


def _with_other_fields(value: str, draw: random.Random) -> str:
    """Of a class's value, such as `region{16, 4}` or `name<3>{"ab"}`, or of a string that stands for one."""

    def other(found: re.Match[str]) -> str:
        if found[0][0] != '"':
            return str(draw.randrange(_LARGEST_FIELD))
        return '"{}"'.format("".join(draw.choices(_LETTERS, k=len(found[0]) - 2)))

    fields = re.search(r'[{"].*|$', value)
    assert fields
    return value[: fields.start()] + re.sub(r'"[^"\\]*"|\b\d+\b', other, fields[0])
