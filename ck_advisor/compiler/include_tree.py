"""The job that learns which header includes which, and how much text each brings."""

import os
import re
from collections import Counter
from functools import cache

import msgspec

from ck_advisor.compiler.jobs import Compile, Result
from ck_advisor.compiler.process import Workspace

_MARK = re.compile(rb'(?m)^# \d+ "((?:\\.|[^"\\\n])*)"( 1)?[ \d]*$|^#include(?:_next)? ([<"][^>"\n]*[>"]).*$')


class Included(msgspec.Struct, frozen=True, array_like=True):
    """`spelling` has its brackets or quotes."""

    path: str
    spelling: str


class IncludeTree(Result, frozen=True):
    """By real path. `sizes` are in bytes of preprocessed text. The `reread` files have no guard."""

    includes: dict[str, list[Included]] = msgspec.field(default_factory=dict)
    sizes: dict[str, int] = msgspec.field(default_factory=dict)
    reread: tuple[str, ...] = ()


class ReadIncludes(Compile, frozen=True):
    def run(self, workspace: Workspace) -> IncludeTree:
        output, stage = workspace.folder / "out.i", self.stage(workspace)
        if not (outcome := stage.compile(["-E", "-dI", "-w", "-o", str(output)])).ok:
            return IncludeTree(outcome)

        @cache
        def real(name: bytes) -> str:
            plain = os.fsdecode(name.decode("unicode_escape").encode("latin-1"))
            return os.path.realpath(os.path.join(self.pass_.directory, stage.overlay.restore(plain)))

        text, sizes, entered = output.read_bytes(), Counter[str](), Counter[str]()
        named: list[tuple[str, str, str]] = []
        current, end = "", 0
        for mark in _MARK.finditer(text):
            sizes[current] += mark.start() - end
            end = mark.end()
            if mark[3]:
                named.append((current, os.fsdecode(mark[3]), ""))
                continue
            path = real(mark[1])
            if mark[2]:
                entered[path] += 1
                if named and named[-1][0] == current and not named[-1][2]:
                    named[-1] = (current, named[-1][1], path)
            current = path
        read, includes = set(outcome.read), dict[str, list[Included]]()
        by_spelling = {spelling[1:-1]: path for _, spelling, path in named[::-1] if path}
        for includer, spelling, path in named:
            # A guard hides where a second #include leads.
            name = spelling[1:-1]
            beside = os.path.normpath(os.path.join(os.path.dirname(includer), name)) if spelling[0] == '"' else ""
            path = path or (beside if beside in read else by_spelling.get(name, ""))
            if path := path or next((each for each in outcome.read if each.endswith(f"/{name}")), ""):
                includes.setdefault(includer, []).append(Included(path, spelling))
        reread = tuple(path for path, times in entered.items() if times > 1)
        return IncludeTree(outcome, includes, {path: sizes[path] for path in outcome.read}, reread)
