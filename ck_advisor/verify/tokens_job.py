"""The job that asks: does the preprocessor give the compiler the same tokens?"""

import os
from itertools import takewhile, zip_longest

import msgspec

from ck_advisor.compiler.jobs import Pair, Result
from ck_advisor.compiler.process import Outcome, Workspace
from ck_advisor.compiler.stage import Stage
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.syntax.tokens import token_texts

_HELD_STILL = ["-Wno-builtin-macro-redefined", "-D__LINE__=1", '-D__DATE__=""', '-D__TIME__=""', '-D__TIMESTAMP__=""']
_AROUND = 6


class Tokens(Result, frozen=True):
    """Unless it `was_sound`, the outcome is that of the old text. `absent` headers were taken to be empty."""

    was_sound: bool = True
    difference: str = ""
    absent: tuple[str, ...] = ()


class SameTokens(Pair, frozen=True):
    """With `together`, those files are included one after another in place of the source, which takes clang."""

    together: tuple[str, ...] = ()

    def run(self, workspace: Workspace) -> Tokens:
        old, old_text = self._preprocessed(self.before, workspace)
        if not old.ok:
            return Tokens(old, was_sound=False)
        new, new_text = self._preprocessed(self.after, workspace)
        if not new.ok:
            return Tokens(new)
        was_absent, absent = (
            [path for path in outcome.read if snapshot.read(path) is None]
            for outcome, snapshot in ((old, self.before), (new, self.after))
        )
        if missing := [path for path in absent if path not in was_absent]:
            return Tokens(Outcome(False, f"error: {os.path.basename(missing[0])} is not found"))
        outcome = msgspec.structs.replace(new, read=tuple({*old.read, *new.read}))
        names = tuple(os.path.relpath(path, self.pass_.directory) for path in absent)
        return Tokens(outcome, True, _first_difference(old_text, new_text), names)

    def _preprocessed(self, snapshot: Snapshot, workspace: Workspace) -> tuple[Outcome, bytes]:
        own = workspace.part()
        output, source = own.folder / "out.i", own.folder / "together.cpp"
        stage, mode = Stage(self.pass_, snapshot, own), ["-E", "-P", *_HELD_STILL, "-o", str(output)]
        if self.together:
            source.write_bytes(b"".join(b'#include "%s"\n' % os.fsencode(path) for path in self.together))
            outcome = stage.compile([*mode, "-w", "-Xclang", "-MG"], str(source))
        else:
            outcome = stage.compile(mode)
        return outcome, output.read_bytes() if outcome.ok else b""


def _first_difference(old: bytes, new: bytes) -> str:
    """Most of both is the same bytes, which need no lexing. A raw string may span lines, so none is cut."""
    if old == new:
        return ""
    pairs = zip(old.splitlines(True), new.splitlines(True), strict=False)
    same = sum(len(line) for line, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    if (raw := old.rfind(b'R"', 0, same)) >= 0:
        same = old.rfind(b"\n", 0, raw) + 1
    was, now = token_texts(old[same:]), token_texts(new[same:])
    if was == now:
        return ""
    at = next(at for at, pair in enumerate(zip_longest(was, now)) if pair[0] != pair[1])
    before, after = (
        b" ".join(each[max(at - _AROUND, 0) : at + _AROUND]).decode(errors="replace")[:300] for each in (was, now)
    )
    return f"`{before}` became `{after}`"
