"""LLVM's types, laid out as on a 64-bit little-endian machine."""

from collections.abc import Sequence
from dataclasses import dataclass


class Unsupported(Exception):
    """The IR holds something that is not modelled here, so it shows nothing."""


@dataclass(frozen=True)
class Type:
    """A scalar has `bits`. An aggregate has `members`, each with its offset, or else `count` times its `element`."""

    name: str
    size: int = 0
    alignment: int = 1
    bits: int = 0
    members: tuple[tuple[int, "Type"], ...] = ()
    element: "Type | None" = None
    count: int = 0

    def member(self, index: int) -> tuple[int, "Type"]:
        return (index * self.element.size, self.element) if self.element else self.members[index]

    @property
    def parts(self) -> list[tuple[int, "Type"]]:
        return [self.member(index) for index in range(self.count)]

    @property
    def is_real(self) -> bool:
        return self.name in ("float", "double")


VOID = Type("void")
_BITS = {"ptr": 64, "float": 32, "double": 64}


def scalar(name: str) -> Type:
    bits = _BITS.get(name) or int(name[1:])
    size = 1 << max((bits - 1).bit_length() - 3, 0)
    return Type(name, size, min(size, 16), bits)


def array(element: Type, count: int) -> Type:
    return Type("array", element.size * count, element.alignment, element=element, count=count)


def struct(fields: Sequence[Type], is_packed: bool) -> Type:
    members, end = [], 0
    for field in fields:
        end += 0 if is_packed else -end % field.alignment
        members.append((end, field))
        end += field.size
    alignment = 1 if is_packed else max((field.alignment for field in fields), default=1)
    return Type("struct", end + -end % alignment, alignment, members=tuple(members), count=len(members))
