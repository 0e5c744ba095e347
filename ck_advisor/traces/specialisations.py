"""Where a class template is defined. A trace names its primary template, which may only be declared."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

# Of the costliest families. Reading the files of all would slow an analysis down.
MOST_PLACED = 100
_LOOKED_AT = 2000


def definition_of(family: str, file: str, line: int, families: Iterable[tuple[str, str]]) -> tuple[str, int]:
    """Where `file` only declares it, it is sought in the files of its members, among the `families` and theirs."""
    if found := defined_at(family, file, line):
        return file, found
    for other in dict.fromkeys(place for name, place in families if name.startswith(f"{family}::")):
        if head := next((each for each in _head(family).finditer(_text_of(other)) if each[2] == "{"), None):
            return other, head.string.count("\n", 0, head.start()) + 1
    return "", 0


def defined_at(family: str, file: str, line: int) -> int:
    """The line of the specialisation that does the work: the first that names the template again, or else the first.

    It is 0 where the file holds nothing but a declaration.
    """
    text = _text_of(file)
    start = len(text) - len(text.split("\n", line - 1)[-1])
    primary = _head(family).search(text, start, start + _LOOKED_AT)
    if not primary or primary[2] == "{":
        return line
    definitions = [each for each in _head(family).finditer(text) if each[2] == "{"]
    found = next((each for each in definitions if _names_again(family, each)), definitions[0] if definitions else None)
    return text.count("\n", 0, found.start()) + 1 if found else 0


def names_itself(family: str, file: str) -> bool:
    return any(each[2] == "{" and _names_again(family, each) for each in _head(family).finditer(_text_of(file)))


def _head(family: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:struct|class|union)\s[^;{{}}<>]*?\b{_name(family)}\b\s*(<)?[^;{{}}]*([;{{])")


def _name(family: str) -> str:
    return re.escape(family.rpartition("::")[2])


def _names_again(family: str, head: re.Match[str]) -> bool:
    start = head.end(1) if head[1] else head.start() + head[0].index(family.rpartition("::")[2]) + 1
    return re.compile(rf"\b{_name(family)}\s*<").search(head.string, start, _end_of(head)) is not None


def _end_of(head: re.Match[str]) -> int:
    depth = 1
    for brace in re.compile("[{}]").finditer(head.string, head.end()):
        if not (depth := depth + (1 if brace[0] == "{" else -1)):
            return brace.end()
    return len(head.string)


def _text_of(file: str) -> str:
    try:
        return _read(file, Path(file).stat().st_ctime_ns)
    except OSError:
        return ""


@lru_cache(maxsize=64)
def _read(file: str, _changed_ns: int) -> str:
    return Path(file).read_text(errors="replace")
