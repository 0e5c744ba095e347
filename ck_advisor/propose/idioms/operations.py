"""The binary operations that a reduction or a scan may use, and the seeds that it may start from."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ck_advisor.propose.idioms.idiom import Names
from ck_advisor.propose.idioms.inputs import Inputs
from ck_advisor.propose.idioms.shapes import Role, Shape


@dataclass(frozen=True)
class Operation:
    """`form` has `{so_far}`, `{item}` and `{functor}`. One with a `symbol` can be a fold expression."""

    form: str
    apply: Callable[[Inputs, int, int], int]
    symbol: str = ""

    def spelled(self, names: Names, so_far: str, item: str) -> str:
        return self.form.format(so_far=so_far, item=item, functor=names.functors[0] + "{}" if names.functors else "")


@dataclass(frozen=True)
class Seed:
    """A constant, or else the template's number, or else, if it has none, the first item."""

    constant: int | None = None
    is_number: bool = False

    def value(self, inputs: Inputs) -> int | None:
        return inputs.numbers[0] if self.is_number else self.constant

    def spelled(self, names: Names) -> str:
        return names.numbers[0] if self.is_number else "" if self.constant is None else str(self.constant)


def _built_in(symbol: str, apply: Callable[[int, int], int]) -> Operation:
    return Operation(f"{{so_far}} {symbol} {{item}}", lambda _, a, b: int(apply(a, b)), symbol)


_BUILT_IN = (
    *(_built_in(symbol, apply) for symbol, apply in (("+", operator.add), ("*", operator.mul))),
    _built_in("&&", lambda a, b: bool(a and b)),
    _built_in("||", lambda a, b: bool(a or b)),
    *(_built_in(symbol, apply) for symbol, apply in (("|", operator.or_), ("^", operator.xor), ("&", operator.and_))),
    Operation("{item} > {so_far} ? {item} : {so_far}", lambda _, a, b: max(a, b)),
    Operation("{item} < {so_far} ? {item} : {so_far}", lambda _, a, b: min(a, b)),
)
_THROUGH_A_FUNCTOR = (
    Operation("{functor}({so_far}, {item})", lambda inputs, a, b: inputs.functors[0].binary(a, b)),
    Operation("{functor}({item}, {so_far})", lambda inputs, a, b: inputs.functors[0].binary(b, a)),
)


def operations(shape: Shape) -> tuple[Operation, ...]:
    return _THROUGH_A_FUNCTOR if shape.count(Role.FUNCTOR) else _BUILT_IN


def seeds(shape: Shape) -> Iterator[Seed]:
    yield from [Seed(is_number=True)] if shape.count(Role.NUMBER) else (Seed(0), Seed(1), Seed())
