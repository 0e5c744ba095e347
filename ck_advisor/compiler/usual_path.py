"""A function's code, apart from how it is prepared for exceptions.

Clang leaves out a call's landing pad if it has already seen that the callee does not throw. So the same function has
other jumps and another stack frame in a batch, where more has been seen.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache

from ck_advisor.graphs import reached

_OWN_LABEL = re.compile(r"<self \d+>")
_LEAVES = re.compile(r"(?:jmpq?|b|br|retq?|ud2|brk)\b|callq?\s+(?:__cxa_(?:re)?throw|_ZSt\d+__throw|_Unwind_Resume)")
_FRAME = re.compile(r"(?:-|(?<!\w))\w*\(%r[bs]p\)|\[(?:sp|x29)[^]]*\]")
_REGISTER = re.compile(r"%\w+|\b[xwvqdsbh]\d+\b")
# What only carries a value from one place in the frame or the registers to another.
_CARRIES = re.compile(
    r"(?:mov|lea|ld|st)\w*\s+[%@, ]+$|andb\s+\$1, %$|\.|jmpq?\s+<|b\s+<|(?:sub|add)\w*\s.*(?:%rsp|\bsp\b)"
)


def split_by_path(shape: Sequence[str]) -> tuple[list[str], list[str]]:
    """Its lines that run while nothing throws, and the others."""
    places = {line[:-1]: at for at, line in enumerate(shape) if line[-1] == ":"}
    is_computed = any(re.match(r"jmpq?\s+\*|br\s", line) for line in shape)
    # A switch's table may lead to any label but a landing pad.
    cases = [at for at in places.values() if is_computed and not _is_landing_pad(shape[at + 1 : at + 4])]

    def onward(at: int) -> list[int]:
        jumps = [places[label] for label in _OWN_LABEL.findall(shape[at]) if label in places]
        if _LEAVES.match(shape[at]):
            return jumps + cases[bisect_right(cases, at) :]
        return jumps + ([at + 1] if at + 1 < len(shape) else [])

    usual = set(reached([0], onward))
    return [line for at, line in enumerate(shape) if at in usual], [e for at, e in enumerate(shape) if at not in usual]


def _is_landing_pad(lines: Sequence[str]) -> bool:
    return any(line.endswith(("%edx, %eax", "%rax, %rdi")) or line[-1] == ":" for line in lines[:2])


def operations(lines: Sequence[str]) -> list[str]:
    """With their constants, offsets and symbols, and without their registers and places in the frame."""
    return list(filter(None, map(_operation, lines)))


# Unoptimised code repeats most of its lines.
@lru_cache(maxsize=1 << 16)
def _operation(line: str) -> str:
    if line[-1] == ":" or _CARRIES.match(line):
        return ""
    masked = _REGISTER.sub("%", _FRAME.sub("@", _OWN_LABEL.sub("", line)))
    return "" if _CARRIES.match(masked) else masked
