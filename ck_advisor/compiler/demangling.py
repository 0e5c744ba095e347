"""The class that a symbol is a member of, as C++ spells it."""

import ctypes
import re
from functools import cache

_LONGEST = 600
_MEMBER = re.compile(r"(\w[\w:]*<.*>)::(?:~?\w+|operator\W+|operator \w+)(?:\[abi:\w+\])?")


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


def owning_class(symbol: str) -> str:
    """Empty unless an explicit instantiation of a class template would define it, and can be written down."""
    spelt, depth, opens = _demangled(symbol), 0, 0
    for opens in reversed(range(spelt.rfind(")") + 1)):
        if not (depth := depth + (spelt[opens] == ")") - (spelt[opens] == "(")):
            break
    found = _MEMBER.fullmatch(spelt[:opens])
    if not found or len(found[1]) > _LONGEST or re.search(r"[{$]|anonymous|abi:", found[1]):
        return ""
    outside = found[1]
    while (shorter := re.sub(r"<[^<>]*>", "", outside)) != outside:
        outside = shorter
    return "" if " " in outside else found[1].replace("std::__cxx11::", "std::").replace("std::__1::", "std::")
