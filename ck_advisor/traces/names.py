"""The names that clang prints for instantiations."""

import re
from functools import lru_cache

# Text whose brackets do not nest. `operator<<int>` is `operator<` with arguments, `operator<<<int>` is `operator<<`.
_OPAQUE = (
    r"\((?:lambda|(?:unnamed|anonymous) \w+) at .*?:\d+:\d+\)|\(anonymous \w+\)|'(?:\\.[^']*|[^'\\])'|->"
    r"|\boperator(?:\(\)|\[\]|<=>|<<=|>>=|<=|>=|->\*?|<<(?=[<(,:]|$)|<|>>|>|,)"
)
_PIECES = re.compile(f"({_OPAQUE}|[<>(),]|::)")
_ANGLES = re.compile(f"({_OPAQUE}|[<>(])")
_PLAIN_ANGLES = re.compile("([<>(])")
_OPAQUE_HINTS = ("(lambda", "(unnamed", "(anonymous", "'", "->", "operator")
_HARMLESS = re.compile(r"\(anonymous \w+\)|operator(?:\(\)|\[\])")
_UNNAMED = re.compile(r"\((?:lambda|\w+ \w+) at ")
_ANGLE_OPERATOR = re.compile("operator[<>]")
LAMBDA = re.compile(r"\(lambda at .*?:\d+:\d+\)")
ANONYMOUS_NAMESPACE = "(anonymous namespace)::"


def family_of(name: str) -> str:
    """The name without template arguments. A function's lambdas and local classes count as the function."""
    # Names run to kilobytes, so an argument list is leapt over: it can only matter again at a `>::`.
    outside, at = "", 0
    while True:
        start = name.find("<", at)
        outside += name[at:start] if start >= 0 else name[at:]
        family, goes_on = _family_so_far(outside)
        if not family:
            return _family_by_pieces(name)
        if start < 0 or not goes_on or (end := name.find(">::", start)) < 0:
            return family
        if not at and _defeats_leaping(name):
            return _family_by_pieces(name)
        depth = name.count("<", start, end) - name.count(">", start, end + 1)
        while depth:
            start, end = end + 1, name.find(">::", end + 1)
            if end < 0:
                return family
            depth += name.count("<", start, end) - name.count(">", start, end + 1)
        at = end + 1


@lru_cache(maxsize=1 << 14)
def _family_so_far(outside: str) -> tuple[str, bool]:
    """The family of a name that starts so, and whether more of it may follow. Empty where leaping is not safe."""
    head, parenthesis, _ = _HARMLESS.sub("", outside).partition("(")
    if "operator" in head or "'" in head or _UNNAMED.search(outside) or not head.strip():
        return "", False
    return _family_by_pieces(outside), not parenthesis


def _defeats_leaping(name: str) -> bool:
    """Angles that do not pair, or parameters right after arguments. One character is much the quickest to look for."""
    if "'" in name or ("-" in name and "->" in name) or _ANGLE_OPERATOR.search(name):
        return True
    return "(" in name and (">(" in name or name.count("<") != name.count(">"))


def _family_by_pieces(name: str) -> str:
    pattern = _ANGLES if any(hint in name for hint in _OPAQUE_HINTS) else _PLAIN_ANGLES
    kept = []
    depth = 0
    for piece in pattern.split(name):
        if piece == "<":
            depth += 1
        elif piece == ">":
            depth = max(depth - 1, 0)
        elif depth == 0:
            if piece == "(":
                break
            kept.append(piece)
    return "".join(kept).strip() or name


def split_top_level(text: str, separator: str) -> list[str]:
    """Splits at `,` or `::` outside every bracket."""
    parts = [""]
    depth = 0
    for piece in _PIECES.split(text):
        depth += (piece in ("<", "(")) - (piece in (">", ")"))
        if piece == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += piece
    return [part.strip() for part in parts if part.strip()]


def split_arguments(name: str) -> tuple[str, list[str] | None]:
    """`a<x>::b<y, z>` gives `a<x>::b` and [y, z]; a name that ends in no argument list gives None for it."""
    pieces = [piece for piece in _ANGLES.split(name.strip()) if piece]
    depth = 0
    if pieces and pieces[-1] == ">":
        for at in reversed(range(len(pieces))):
            depth += (pieces[at] == ">") - (pieces[at] == "<")
            if depth == 0:
                return "".join(pieces[:at]).strip(), split_top_level("".join(pieces[at + 1 : -1]), ",")
    return name.strip(), None
