"""Calls native/library.cpp, which reads traces and adds them up. Other threads run during a call."""

import ctypes
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from ck_advisor.errors import InputError

PATH = Path(__file__).with_name("native") / "reader.so"
Decoded = TypeVar("Decoded")


class _Given(ctypes.Structure):
    _fields_ = (("data", ctypes.c_char_p), ("size", ctypes.c_size_t))


class _Answer(ctypes.Structure):
    _fields_ = (("data", ctypes.POINTER(ctypes.c_char)), ("size", ctypes.c_size_t))


try:
    _LIBRARY = ctypes.CDLL(str(PATH))
    # For calls so short that letting other threads run would cost more.
    _BRIEFLY = ctypes.PyDLL(str(PATH))
except OSError as error:
    fix = "Installing compiles it: run `pip install .` in ck-advisor's checkout, or `pip install --editable .`."
    raise InputError(f"The trace reader cannot be loaded: {error}.", fix) from error


class Native:
    """An object of the library, with the functions whose names begin with its `kind`. For one thread at a time."""

    def __init__(self, kind: str, *arguments: "Argument") -> None:
        self._kind, self._held = kind, arguments
        self.pointer = ctypes.c_void_p(_call(_BRIEFLY, f"{kind}_new", ctypes.c_void_p, arguments))
        # Another thread may still be using it at the exit.
        weakref.finalize(self, getattr(_BRIEFLY, f"{kind}_delete"), self.pointer).atexit = False

    def number(self, name: str) -> int:
        return int(_call(_BRIEFLY, f"{self._kind}_{name}", ctypes.c_int, [self]))

    def answer(self, name: str, *arguments: "Argument") -> bytes:
        return _taken(_call(_LIBRARY, f"{self._kind}_{name}", _Answer, [self, *arguments]))

    def decoded(self, type_: type[Decoded], name: str, *arguments: "Argument") -> Decoded:
        """A trace holds files' names as they are, which need not be UTF-8."""
        return msgspec.json.decode(self.answer(name, *arguments).decode(errors="replace"), type=type_)


Argument = Native | bytes | int


def of_text(function: str, text: str) -> str:
    answer = _call(_BRIEFLY, function, _Answer, [text.encode(errors="surrogateescape")])
    return _taken(answer).decode(errors="surrogateescape")


def _call(library: ctypes.CDLL, name: str, result: type, arguments: Sequence[Argument]) -> Any:
    function = getattr(library, name)
    function.restype = result
    return function(*map(_passed, arguments))


def _passed(argument: Argument) -> object:
    if isinstance(argument, bytes):
        return _Given(argument, len(argument))
    return argument.pointer if isinstance(argument, Native) else argument


def _taken(answer: _Answer) -> bytes:
    copy: bytes = answer.data[: answer.size]
    _BRIEFLY.release(answer)
    return copy
