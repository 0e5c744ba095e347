"""Times one compile against another."""

import contextlib
import os
from typing import ClassVar

import msgspec

from ck_advisor.compiler.jobs import Pair, Result, object_mode
from ck_advisor.compiler.precompiled import as_built, precompiled
from ck_advisor.compiler.process import Child, Outcome, Workspace
from ck_advisor.compiler.stage import Stage
from ck_advisor.edits.snapshot import Snapshot

_TURN_SECONDS = 0.02


class Timed(Result, frozen=True):
    """`outcome` is the compile after the change."""

    before: Outcome


class TimedPair(Pair, frozen=True):
    """The two compiles take turns of 20 ms, so that whatever slows the machine slows both alike."""

    cached: ClassVar[bool] = False
    after_first: bool

    def run(self, workspace: Workspace) -> Timed:
        # Both sides pay for an overlay of the same files.
        before = self.before.overlaid({file.path: file.base for file in self.before.change_to(self.after).files})
        snapshots = [self.after, before] if self.after_first else [before, self.after]
        with contextlib.ExitStack() as running:
            stages, ahead = zip(*(self._staged(each, workspace.part(), running) for each in snapshots), strict=True)
            for stage in stages if self.pass_.compiler.is_clang else ():
                stage.compile(["-E", "-w", "-o", os.devnull])  # finds the files that are reached through links
            children = []
            for stage in stages:
                command = stage.command(object_mode(self.pass_, stage.workspace))
                children.append(running.enter_context(Child(command, self.pass_.directory, stage.workspace)))
                children[-1].pause()
            outcomes: list[Outcome | None] = [None, None]
            while outcomes[0] is None or outcomes[1] is None:
                for number, child in enumerate(children):
                    outcomes[number] = child.run_for(_TURN_SECONDS)
                    child.pause()
        first, second = (
            msgspec.structs.replace(outcome, cpu_seconds=outcome.cpu_seconds + share)
            for outcome, share in zip((outcomes[0], outcomes[1]), ahead, strict=True)
        )
        return Timed(first, second) if self.after_first else Timed(second, first)

    def _staged(self, snapshot: Snapshot, workspace: Workspace, held: contextlib.ExitStack) -> tuple[Stage, float]:
        """With the build's precompiled header, if it has one, and this source's share of the time that it takes."""
        plain, header = as_built(self.pass_)
        if header and (made := held.enter_context(precompiled(header, plain.view_of(snapshot), workspace))).outcome.ok:
            return made.stage(plain, workspace), made.outcome.cpu_seconds / self.pass_.sharers
        return Stage(self.pass_, snapshot, workspace), 0.0
