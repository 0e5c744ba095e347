"""Spares the optimiser what of a large source's code no probe needs. It edits LLVM IR that is not yet optimised."""

import re
from collections.abc import Iterator, Mapping

from ck_advisor.graphs import reached

_NAME = re.compile(r'@(?:"[^"]*"|[\w.$-]+)', re.ASCII)
_CALLEE = re.compile(rf"({_NAME.pattern})\(", re.ASCII)
_LOCAL_VARIABLE = re.compile(rf"(?m)^({_NAME.pattern} = )internal (?=(?:thread_local\S* )?global )")
_PROBE = "@cka_run_"
# Far more than the calls of stand-ins that are ever compared. A real argument can bring a whole parser with it.
_MOST_LINES_INLINED = 50_000
# Any other argument beside one that brings this many has them all instantiated again.
_MANY_FUNCTIONS = 400


def for_probes_alone(ir: str) -> str:
    """No variable stays local, or one that only the rest of the source writes would be taken for a constant."""
    parts = list(_parts(ir))
    defined = {name: text for name, text in parts if name}
    sizes = _inlined_lines(defined)
    probes = (name for name, lines in sizes.items() if name.startswith(_PROBE) and lines <= _MOST_LINES_INLINED)
    needed = {"", *reached(probes, lambda name: _NAME.findall(defined.get(name, "")))}
    return _LOCAL_VARIABLE.sub(r"\1linkonce_odr ", "\n".join(text for name, text in parts if name in needed))


def heavy_probes(ir: str) -> list[int]:
    """The numbers of those whose calls reach a large part of the program."""
    callees = {name: _CALLEE.findall(text) for name, text in _parts(ir) if name}
    counts = {e: len(reached([e], lambda name: callees.get(name, ()))) for e in callees if e.startswith(_PROBE)}
    return [int(name.removeprefix(_PROBE)) for name, count in counts.items() if count > _MANY_FUNCTIONS]


def _parts(ir: str) -> Iterator[tuple[str, str]]:
    """Each function and variable with its name, and the other lines with none."""
    lines = iter(ir.split("\n"))
    for line in lines:
        name = _NAME.search(line) if line.startswith(("define ", "@")) else None
        body = [*iter(lines.__next__, "}"), "}"] if line.startswith("define ") else []
        yield name[0] if name else "", "\n".join([line, *body])


def _inlined_lines(bodies: Mapping[str, str]) -> dict[str, int]:
    """Of the probes and all that they call. A call that recurses, or whose function is only declared, adds none."""
    sizes: dict[str, int] = {}
    callees: dict[str, list[str]] = {}
    waiting = [(name, False) for name in bodies if name.startswith(_PROBE)]
    while waiting:
        name, is_last_visit = waiting.pop()
        if is_last_visit:
            sizes[name] = bodies[name].count("\n") + sum(sizes.get(each, 0) for each in callees[name])
        elif name not in callees:
            callees[name] = _CALLEE.findall(bodies[name])[1:]
            waiting += [(name, True), *((each, False) for each in callees[name] if each in bodies)]
    return sizes
