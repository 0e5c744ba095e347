"""A function's symbol, as C++ spells it."""

import ctypes
import re
from dataclasses import dataclass
from functools import cache

_LONGEST_CLASS, _LONGEST_SIGNATURE = 600, 4000
_OPERATOR = re.compile(r"\boperator(?:\(\)|\[\]|<=>|<<=?|>>=?|->\*?|\+\+|--|&&|\|\||[-+*/%^&|=!<>]=?|[~,])")
_INNERMOST = re.compile(r"<[^<>()]*>|\([^<>()]*\)")
# In an outline, these stand for each character of a list in angle brackets, and of one in parentheses.
_ANGLES, _PARENTHESES = "\0", "\1"
_SIGNATURE = re.compile(
    r"(?:.* )??(?:(?P<scope>[\w:\0]+)::)?(?P<name>operator \w+|~?\w+) ?(?P<arguments>\x00*)"
    r"(?P<parameters>\x01+)(?P<qualifiers>[ a-z&]*)"
)
_NO_NAME = re.compile(r"[{$]|anonymous")
_LEFT_UNSAID = re.compile(r"\[abi:\w+\]|(?<=::)(?:__cxx11|__1)::")


@dataclass(frozen=True)
class Signature:
    """`arguments` are the function's own template arguments, with their brackets. `qualifiers` follow its list."""

    scope: str
    name: str
    arguments: str
    parameters: tuple[str, ...]
    qualifiers: str

    @property
    def is_instantiated(self) -> bool:
        """A class template's friend operator shows it only in its parameters."""
        return "<" in self.scope + self.arguments or (self.is_free_operator and "<" in "".join(self.parameters))

    @property
    def is_free_operator(self) -> bool:
        return bool(_OPERATOR.fullmatch(self.name)) and len(self.parameters) == 2 and self.name != "operator()"

    @property
    def is_constructor(self) -> bool:
        return _outline(self.scope).rpartition("::")[2].rstrip(_ANGLES) == self.name


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL("libstdc++.so.6")
    library.__cxa_demangle.restype = ctypes.c_void_p
    library.free.argtypes = [ctypes.c_void_p]
    return library


def _demangled(symbol: str) -> str:
    if not (text := _library().__cxa_demangle(symbol.encode(), None, None, None)):
        return ""
    spelt = ctypes.string_at(text).decode()
    _library().free(text)
    return spelt


def _outline(text: str) -> str:
    """Of the same length, with all that lies in brackets blotted out."""
    outline, changed = _OPERATOR.sub(lambda found: "x" * len(found[0]), text), 1
    while changed:
        outline, changed = _INNERMOST.subn(lambda e: (_ANGLES if e[0][0] == "<" else _PARENTHESES) * len(e[0]), outline)
    return outline


def signature_of(symbol: str) -> Signature | None:
    """None unless it is a function that can be written down: a lambda or a local type cannot."""
    spelt = _LEFT_UNSAID.sub("", _demangled(symbol))
    if len(spelt) > _LONGEST_SIGNATURE or not (found := _SIGNATURE.fullmatch(_outline(spelt))):
        return None
    scope, name, arguments, listed, qualifiers = (spelt[slice(*found.span(at))] for at in range(1, 6))
    if _NO_NAME.search(scope + arguments + listed):
        return None
    inner = listed[1:-1]
    places = (each.span() for each in re.finditer("[^,]+", _outline(inner)))
    return Signature(scope, name, arguments, tuple(inner[a:b].strip() for a, b in places), qualifiers.strip())


def owning_class(symbol: str) -> str:
    """Empty unless an explicit instantiation of a class template would define it, and can be written down."""
    found = signature_of(symbol)
    is_plain_member = found and found.scope.endswith(">") and not found.arguments
    return found.scope if found and is_plain_member and len(found.scope) <= _LONGEST_CLASS else ""
