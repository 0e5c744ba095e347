"""One pass with a snapshot laid over the tree, ready to be compiled in any mode."""

import os
import re
from collections.abc import Sequence

import msgspec

from ck_advisor.compiler.flags import FORCED_INCLUDES, SEARCH_FLAGS
from ck_advisor.compiler.overlay import MirrorOverlay, Overlay, VirtualOverlay
from ck_advisor.compiler.process import Outcome, Workspace, run
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot


class Stage:
    def __init__(self, pass_: Pass, snapshot: Snapshot, workspace: Workspace, overlay: Overlay | None = None) -> None:
        """An `overlay` that is given is one of the same snapshot."""
        self.pass_, self.workspace, files = pass_, workspace, pass_.view_of(snapshot)
        kind = VirtualOverlay if pass_.compiler.is_clang or not files.files else MirrorOverlay
        self.overlay: Overlay = overlay or kind(files, workspace.folder)

    def command(self, mode: Sequence[str], source: str | None = None) -> list[str]:
        """`mode` comes after the user's flags, and must send any output to the workspace."""
        pass_ = self.pass_
        words = list(pass_.compiler.command)
        for flag, *values in pass_.options:
            if flag in SEARCH_FLAGS + FORCED_INCLUDES:
                values = [self.overlay.path(values[0])]
            # Clang's driver would swap in a precompiled header that lies beside the file.
            past_driver = flag == "-include" and pass_.compiler.is_clang
            words += ["-Xclang", flag, "-Xclang", *values] if past_driver else [flag, *values]
        if pass_.compiler.is_clang:
            words += ["-Qunused-arguments", "-fno-crash-diagnostics"]
        return [*words, *self.overlay.flags, *pass_.language_flags, *mode, source or self.overlay.path(pass_.source)]

    def run(self, mode: Sequence[str], source: str | None = None, workspace: Workspace | None = None) -> Outcome:
        outcome = run(self.command(mode, source), self.pass_.directory, workspace or self.workspace)
        return msgspec.structs.replace(outcome, diagnostics=self.overlay.restore(outcome.diagnostics))

    def compile(self, mode: Sequence[str], source: str | None = None) -> Outcome:
        """As `run`, and also notes the files read and makes sure that they were the snapshot's."""
        rule = self.workspace.folder / "dependencies.d"
        for _ in range(2):
            rule.unlink(missing_ok=True)
            outcome = self.run([*mode, *self._dependency_flags(str(rule))], source)
            listed = _prerequisites(os.fsdecode(rule.read_bytes())) if rule.exists() else []
            names = [os.path.join(self.pass_.directory, name) for name in listed]
            if not (missed := self.overlay.cover(names)):
                read = (os.path.realpath(self.overlay.restore(_through_links(name))) for name in names)
                scratch = os.path.realpath(self.workspace.folder) + "/"
                return msgspec.structs.replace(outcome, read=tuple({p: 0 for p in read if not p.startswith(scratch)}))
        return Outcome(False, f"error: {missed[0]} is included by a path that cannot be redirected to its new text")

    def _dependency_flags(self, rule: str) -> list[str]:
        if not self.pass_.compiler.is_clang:
            return ["-MD", "-MF", rule, "-MT", "out"]
        # The driver's -MD is ignored for a device pass.
        return [
            word for flag in ("-dependency-file", rule, "-MT", "out", "-sys-header-deps") for word in ("-Xclang", flag)
        ]


def _through_links(name: str) -> str:
    return os.path.join(os.path.realpath(os.path.dirname(name)), os.path.basename(name))


def _prerequisites(rule: str) -> list[str]:
    first = rule.replace("\\\n", " ").partition("\n")[0].partition(":")[2]
    return [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in re.findall(r"(?:\\ |[^ \t])+", first)]


def trim_diagnostics(diagnostics: str, most_lines: int = 12) -> str:
    """The first error and what follows it, short enough to show."""
    lines = diagnostics.strip().splitlines()
    first = next((at for at, line in enumerate(lines) if re.search(r"\berror\b.*:", line)), 0)
    return "\n".join(line if len(line) <= 400 else line[:400] + "…" for line in lines[first : first + most_lines])
