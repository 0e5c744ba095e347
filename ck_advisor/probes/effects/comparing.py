"""Gives two versions of a call the same made-up inputs, and words the first effect in which they differ."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ck_advisor.probes.effects.arithmetic import Undefined, real, signed
from ck_advisor.probes.effects.ir_reader import Function, Module
from ck_advisor.probes.effects.ir_types import Type, Unsupported
from ck_advisor.probes.effects.stepping import MOST_STEPS, THROWS, Decision, Stepping, decisions_of
from ck_advisor.probes.effects.world import Effect, Inputs

_FEWEST_TRIALS, _MOST_TRIALS, _MOST_EDGES = 24, 600, 200
_LONGEST_ALIKE, _MOST_THROWS = 128, 70
_MOST_STEERED, _MOST_FILLINGS = 200, 12
_MOST_STEPS = 400_000
_LANES = {1: (32,), 2: (8, 16)}
_SMALL = tuple(range(-3, 10))
# As pointers, these make arrays overlap by whole elements.
_NEAR_ADDRESSES = ((0, 4, 8), (0, 8, 16))
# Read as a real, a small integer is all but zero. The second of these is 2 as a float and as a double.
_ZERO_AND_A_REAL = (0, 0x4000_0000_4000_0000)
# A view's length, and its address too: a multiple of every lane.
_LENGTHS = (8, 16)
# Once a trial has run away, as a loop over a made-up length does, the others get this many times the longest's steps.
_PATIENCE, _LEAST_STEPS = 10, 2000
# As support.hpp numbers them. A compound assignment has 100 more.
_OPERATORS = dict(enumerate(re.findall(r"\S+", "+ - * / % & | ^ << >> < > <= >= == != - ~ , && ||"), 1))
_DOINGS = {
    "": "returns",
    THROWS: "lets an exception pass",
    "called": "calls its functor",
    "truth": "converts a value to bool",
    "was_copied": "copies an argument",
    "was_moved": "moves an argument",
    "seen": "hands on the value",
    "escape": "hands on an object",
    "opaque": "takes an argument or a reference",
}


@dataclass(frozen=True)
class Outcome:
    """If it only `seems_alike`, enough trials found no difference, but they did not see all of the code."""

    is_alike: bool = False
    difference: str = ""
    seems_alike: bool = False


def compare_effects(old: Module, new: Module, name: str) -> Outcome:
    try:
        return _compare(old, new, f"@{name}")
    except Unsupported:
        return Outcome()


def all_do_the_same(modules: Sequence[str], names: Iterable[str]) -> bool:
    """One that differs only through others among them need not be stepped through."""
    try:
        old, new = map(Module, modules)
    except Unsupported:
        return False
    symbols = {f"@{name}" for name in names}
    if not symbols <= old.definitions.keys() & new.definitions.keys():
        return False
    differing = [each for each in sorted(symbols) if old.text_behind(each, symbols) != new.text_behind(each, symbols)]
    return bool(differing) and all(compare_effects(old, new, each[1:]).is_alike for each in differing)


def _compare(old: Module, new: Module, name: str) -> Outcome:
    entered, decided, compared = {old.function(name), new.function(name)}, set[Decision](), 0
    steps_left, steppings, steered = _MOST_STEPS, list[Stepping](), list[Inputs]()
    most_steps, longest = MOST_STEPS, 0
    for inputs, is_beyond_edges in itertools.islice(_trials(entered, steered), _MOST_TRIALS):
        if (steps_left := steps_left - sum(each.steps for each in steppings)) < 0:
            break
        before, after = steppings = [Stepping(old, inputs, most_steps), Stepping(new, inputs)]
        try:
            was = before.effects(name)
        except Undefined:
            if before.steps > most_steps and compared:
                most_steps = min(max(_PATIENCE * longest, _LEAST_STEPS), MOST_STEPS)
            continue
        if before.used_no_number:
            continue
        try:
            now = after.effects(name)
        except Undefined:
            now = None
        if was != now and not before.overflowed and not before.was_misaligned:
            return Outcome(difference=_worded(inputs, was, now) if now else "")
        if was == now and before.took_no_input and after.took_no_input:
            return Outcome(is_alike=True)
        if was == now:
            compared, longest = compared + 1, max(longest, before.steps)
            entered |= before.entered | after.entered
            for each in (each for each in steppings if not each.decided <= decided):
                steered += (inputs.with_number(*turn) for turn in each.turns)
                decided |= each.decided
            if is_beyond_edges and compared >= _FEWEST_TRIALS and all(decisions_of(f) <= decided for f in entered):
                return Outcome(is_alike=True)
    return Outcome(seems_alike=compared >= _FEWEST_TRIALS)


def _edges(functions: set[Function]) -> list[int]:
    """The numbers that the code compares with, and those beside them."""
    deciding = (each for function in functions for each, _ in decisions_of(function))
    operands = (operand for each in deciding for operand in each.operands)
    numbers = {signed(value, type_) for type_, value in operands if isinstance(value, int) and type_.bits > 1}
    if len(edges := {number + step for number in numbers for step in (-1, 0, 1)}) > _MOST_EDGES:
        raise Unsupported("too many cases")
    return sorted(edges)


def _trials(entered: set[Function], steered: list[Inputs]) -> Iterator[tuple[Inputs, bool]]:
    """Each with whether every edge has had its turn. `entered` grows meanwhile.

    So does `steered`, by each trial that got further than the others, with one of its last comparisons turned.
    """
    seeds, tried = itertools.count(), set[int]()
    for round_ in itertools.count():
        edges = _edges(entered)
        yield from ((Inputs(next(seeds), (edge,)), False) for edge in edges if edge not in tried)
        tried.update(edges)
        # Only a number in each narrow lane reaches a member that does not begin a word.
        for lane in _LANES.get(round_, ()):
            yield from ((Inputs(next(seeds), (edge,), lane=lane), False) for edge in edges)
        # A string or another view is short, and holds one of those numbers throughout, or here and there.
        for lane, elements in itertools.product((8, 32), _fillings(edges)) if round_ == 1 else ():
            yield Inputs(next(seeds), _LENGTHS, lane=lane, elements=elements), False
        for lane in (64, 32) if round_ == 1 else ():  # as a real number, that is -0.0
            yield Inputs(next(seeds), (1 << (lane - 1),), lane=lane), False
        throws = sum(each.opcode == "invoke" for f in entered for block in f.blocks.values() for each in block)
        for call in range(1, min(2 * throws, _MOST_THROWS) + 1) if round_ in (0, 2, 4) else ():
            yield Inputs(next(seeds), _SMALL, (0.5, 0.95, 0.05)[round_ // 2], throwing_call=call), False
        # Random objects differ at once, so that no comparison of them gets far.
        for at in range(_LONGEST_ALIKE) if round_ == 6 else ():
            yield Inputs(next(seeds), (1 + 2 * (at % 2),), lane=8, odd_byte=at), True
        for _ in itertools.takewhile(lambda _: steered, range(_MOST_STEERED if round_ in (3, 7) else 0)):
            yield steered.pop(), tried.issuperset(_edges(entered))
        share_true = (0.5, 0.95, 0.05)[round_ % 3]
        for numbers in (
            _SMALL,
            (),
            (*edges, *_SMALL),
            tuple(range(-997, 1000, 37)),
            _ZERO_AND_A_REAL,
            _NEAR_ADDRESSES[round_ % 2],
        ):
            inputs = Inputs(next(seeds), numbers, share_true, round_ % 4 == 3)
            yield inputs, round_ > 0 and tried.issuperset(_edges(entered))


def _fillings(edges: Sequence[int]) -> list[tuple[int, ...]]:
    few = edges[:: len(edges) // _MOST_FILLINGS + 1]
    return [*((edge,) for edge in few), *((*[edge] * 2 * len(few), *few) for edge in few), _SMALL]


def _worded(inputs: Inputs, was: list[Effect], now: list[Effect]) -> str:
    at = next(at for at, pair in enumerate(itertools.zip_longest(was, now)) if pair[0] != pair[1])
    number = "-0.0 or the least integer" if inputs.numbers == (1 << (inputs.lane - 1),) else str(*inputs.numbers[:1])
    is_even = len(inputs.numbers) == 1 and inputs.odd_byte < 0 and not inputs.pins
    given = f"where every run-time number is {number}, " if is_even else ""
    old, new = (_doing(each[at]) if at < len(each) else "ends" for each in (was, now))
    given += f"where its call number {inputs.throwing_call} throws, " if inputs.throwing_call else ""
    step = f"{given}at its step {sum('opaque' not in each.function for each in was[:at]) + 1}"
    if old != new:
        return f"{step} it {new}, where the old one {old}"
    if was[at].function != now[at].function:
        is_reordered = sorted(each.function for each in was) == sorted(each.function for each in now)
        return f"{step} it {new} {'in another order' if is_reordered else 'with other types or value categories'}"
    return f"{step} it {new}, {'after other writes' if was[at].writes != now[at].writes else 'with other values'}"


def _doing(effect: Effect) -> str:
    ours = re.match(r"@_ZN3cka(\d+)(\w+)", effect.function)
    name = ours[2][: int(ours[1])] if ours else effect.function
    if name == "combine":
        code, left, right = (_shown(*each) for each in effect.arguments)
        return f"computes {left} {_OPERATORS[int(code) % 100]}{'=' if int(code) > 100 else ''} {right}"
    if name == "seen":
        return f"{_DOINGS[name]} {_shown(*effect.arguments[0])}"
    return _DOINGS.get(name, "calls a function outside")


def _shown(type_: Type, value: int | bytes) -> str:
    if isinstance(value, bytes):
        return f'"{value.partition(bytes(1))[0].decode(errors="replace")}"'
    return repr(real(value, type_)) if type_.is_real else str(signed(value, type_) if type_.bits > 1 else value)
