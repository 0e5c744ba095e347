"""The macros that a source sets ahead of an include. Sources that set the same can share a precompiled header."""

import os
import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import msgspec

from ck_advisor.compiler.precompiled import Header
from ck_advisor.edits.snapshot import Snapshot

STEM = "precompiled_macros"
_DIRECTIVE = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?[ \t]*#[ \t]*(\w+)[ \t]*(\w*)(.*)")
_COMMENT = re.compile(rb'^([^"]*?)//.*')
_OPENING = (
    "// Begins a precompiled header, whose sources each define these ahead of their includes.\n"
    "// A source that no longer does needs the property SKIP_PRECOMPILE_HEADERS.\n"
)


class Setting(NamedTuple):
    """`line` is empty unless it is a #define of one line that always holds."""

    macro: bytes
    line: str


def settings_of(source: bytes) -> list[Setting]:
    found, ahead, depth, directives = list[Setting](), 0, 0, _DIRECTIVE.findall(source)
    match directives:
        case [(b"ifndef", guard, _), (b"define", defined, _), *guarded] if guard == defined and _is_guard(guarded):
            directives = guarded
    for directive, macro, rest in directives:
        depth += directive.startswith(b"if") - (directive == b"endif")
        if directive == b"include":
            ahead = len(found)
        elif directive in (b"define", b"undef"):
            value = _COMMENT.sub(rb"\1", rest).rstrip()
            is_plain = directive == b"define" and not depth and not value.endswith(b"\\") and b"/*" not in value
            found.append(Setting(macro, os.fsdecode(b"#define " + macro + value) if is_plain else ""))
    return found[:ahead]


def _is_guard(following: Sequence[tuple[bytes, ...]]) -> bool:
    """Whether the condition ahead of these ends only with the last."""
    depths = accumulate(each[0].startswith(b"if") - (each[0] == b"endif") for each in following[:-1])
    return len(following) > 1 and all(depth >= 0 for depth in depths)


def with_macros(header: Header, lines: Sequence[str], path: str, tree: Snapshot) -> Header:
    """Begun by a new header at `path`."""
    text = os.fsencode(_OPENING + "".join(f"{line}\n" for line in lines))
    return msgspec.structs.replace(
        header, includes=(f'"{path}"', *header.includes), files=((tree.relative(path), text),)
    )


def holds_macros(path: str) -> bool:
    return os.path.basename(path).startswith(STEM)
