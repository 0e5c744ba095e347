"""The #include lines of a text."""

import os
import re

_START = rb"^(?:\xef\xbb\xbf)?[ \t]*#[ \t]*(?:include(?:_next)?|import)"
_INCLUDE = re.compile(_START + rb'[ \t]*(["<])([^">\n]+)', re.MULTILINE)
_COMPUTED = re.compile(_START + rb"[ \t]+\w|__has_include\w*[ \t]*\([ \t]*\w", re.MULTILINE)


def includes_in(text: bytes) -> list[tuple[bool, str]]:
    """Each name, after whether it is in quotes."""
    return [(mark == b'"', os.fsdecode(name)) for mark, name in _INCLUDE.findall(text)]


def has_computed_include(text: bytes) -> bool:
    """Whether a macro names a file that it looks for."""
    return _COMPUTED.search(text) is not None
