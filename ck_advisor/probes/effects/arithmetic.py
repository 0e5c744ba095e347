"""LLVM's operations on scalars. Each value is held as its bits."""

import math
import operator
import struct
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from ck_advisor.probes.effects.ir_types import Type, Unsupported


class Undefined(Exception):
    """The behaviour is undefined for these inputs, or leaves the finite numbers."""


def _quotient(left: int, right: int) -> int:
    return int(Fraction(left, right))


_EXACT: dict[str, Callable[[Any, Any], Any]] = {
    **{"add": operator.add, "sub": operator.sub, "mul": operator.mul},
    **{"and": operator.and_, "or": operator.or_, "xor": operator.xor},
    **{"udiv": operator.floordiv, "urem": operator.mod, "umax": max, "umin": min},
    **{"sdiv": _quotient, "srem": lambda a, b: a - b * _quotient(a, b), "smax": max, "smin": min},
    **{"fadd": operator.add, "fsub": operator.sub, "fmul": operator.mul, "fdiv": operator.truediv},
}
_SIGNED = {"add", "sub", "mul", "sdiv", "srem", "smax", "smin"}
_ORDERS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}


def signed(bits: int, type_: Type) -> int:
    return bits - ((bits >> (type_.bits - 1)) << type_.bits)


def real(bits: int, type_: Type) -> float:
    [number] = struct.unpack("<f" if type_.bits == 32 else "<d", bits.to_bytes(type_.size, "little"))
    return float(number)


def is_no_number(bits: int, type_: Type) -> bool:
    return type_.is_real and not math.isfinite(real(bits, type_))


def encoded(number: float | Fraction, type_: Type) -> int:
    if not type_.is_real:
        return int(number) % (1 << type_.bits)
    if not math.isfinite(number):
        raise Undefined
    return int.from_bytes(struct.pack("<f" if type_.bits == 32 else "<d", float(number)), "little")


def compared(predicate: str, left: int, right: int, type_: Type) -> bool:
    if not type_.is_real:
        is_signed = predicate[0] == "s"
        return bool(_ORDERS[predicate[-2:]](*(signed(each, type_) if is_signed else each for each in (left, right))))
    if predicate[1:] not in _ORDERS:
        raise Unsupported(predicate)
    numbers = real(left, type_), real(right, type_)
    return predicate[0] == "u" if any(map(math.isnan, numbers)) else bool(_ORDERS[predicate[1:]](*numbers))


def converted(opcode: str, bits: int, source: Type, target: Type) -> int:
    if opcode == "bitcast":
        return bits
    is_signed = opcode in ("sext", "sitofp")
    return encoded(real(bits, source) if source.is_real else signed(bits, source) if is_signed else bits, target)


def exactly(name: str, values: Sequence[int], type_: Type) -> float | Fraction:
    """An instruction's or an intrinsic's result, before it is cut to its type."""
    numbers: list[Any] = [real(each, type_) if type_.is_real else each for each in values]
    if type_.is_real and not all(map(math.isfinite, numbers)):
        raise Undefined
    if name in _EXACT:
        return _EXACT[name](*(signed(each, type_) if name in _SIGNED else each for each in numbers))  # type: ignore[no-any-return]
    first, width = numbers[0], type_.bits
    match name:
        case "shl":
            return signed(first, type_) << min(values[1], width)
        case "lshr" | "ashr":
            return (signed(first, type_) if name == "ashr" else values[0]) >> min(values[1], width)
        case "fshl" | "fshr":
            shift = values[2] % width
            return ((values[0] << width) | values[1]) >> (width - shift if name == "fshl" else shift)
        case "abs":
            return abs(signed(first, type_))
        case "ctpop":
            return values[0].bit_count()
        case "fneg" | "fabs":
            return -float(first) if name == "fneg" else abs(float(first))
        case "fmuladd":  # it may be fused, so it must not pass for a product and a sum
            return Fraction(first) * Fraction(numbers[1]) + Fraction(numbers[2])
    raise Unsupported(name)
