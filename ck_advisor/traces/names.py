"""The names that clang prints for instantiations."""

import difflib
import re
from collections.abc import Collection, Iterable

from ck_advisor.errors import InputError
from ck_advisor.traces.library import of_text

# Text whose brackets do not nest. `operator<<int>` is `operator<` with arguments, `operator<<<int>` is `operator<<`.
_OPAQUE = (
    r"\((?:lambda|(?:unnamed|anonymous) \w+) at .*?:\d+:\d+\)|\(anonymous \w+\)|'(?:\\.[^']*|[^'\\])'|->"
    r"|\boperator(?:\(\)|\[\]|<=>|<<=|>>=|<=|>=|->\*?|<<(?=[<(,:]|$)|<|>>|>|,)"
)
_PIECES = re.compile(f"({_OPAQUE}|[<>(),{{}}]|::)")
_ANGLES = re.compile(f"({_OPAQUE}|[<>(])")
LAMBDA = re.compile(r"\(lambda at .*?:\d+:\d+\)")
_MOST_NAMED = 6
ANONYMOUS_NAMESPACE = "(anonymous namespace)::"


def family_of(name: str) -> str:
    """The name without template arguments. A function's lambdas and local classes count as the function."""
    return of_text("family_of", name)


def source_name(symbol: str) -> str:
    """The leading names of a mangled symbol, without its template arguments and parameters."""
    return of_text("source_name", symbol)


def are_ambiguous(names: Iterable[str]) -> list[bool]:
    """A lambda or an unnamed type is printed alike in every instantiation, and in every source, that holds one."""
    return ["(" in name and ("(lambda " in name or "(anonymous " in name or "(unnamed " in name) for name in names]


def split_top_level(text: str, separator: str) -> list[str]:
    """Splits at `,` or `::` outside every bracket."""
    parts = [""]
    depth = 0
    for piece in _PIECES.split(text):
        depth += (piece in ("<", "(", "{")) - (piece in (">", ")", "}"))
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


def families_called(families: Collection[str], name: str) -> list[str]:
    """By its whole name, or by its end. Template arguments are ignored. Raises InputError if several fit."""
    wanted = family_of(name.strip()).removeprefix("::")
    found = [wanted] if wanted in families else [each for each in families if each.endswith(f"::{wanted}")]
    # A class is meant, and not its constructor.
    found = [each for each in found if each.removesuffix(f"::{wanted}") not in set(found) - {each}]
    if len(found) > 1:
        names = ", ".join(found[:_MOST_NAMED])
        raise InputError(f"{name} fits {len(found)} template families.", f"Name one in full, such as: {names}")
    return found


def did_you_mean(families: Collection[str], name: str) -> str:
    """Empty if none is near."""
    wanted = family_of(name.strip()).removeprefix("::")
    by_end = {each.rpartition("::")[2]: each for each in families}
    near = [each for each in families if wanted.lower() in each.lower()][:_MOST_NAMED]
    near = near or [by_end[each] for each in difflib.get_close_matches(wanted.rpartition("::")[2], by_end)]
    return f"Did you mean: {', '.join(near)}" if near else ""
