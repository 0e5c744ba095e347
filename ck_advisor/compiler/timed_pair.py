"""Times one compile against another."""

import contextlib
import os
from typing import ClassVar

import msgspec

from ck_advisor.compiler.jobs import Result, object_mode
from ck_advisor.compiler.process import Child, Outcome, Workspace
from ck_advisor.compiler.stage import Stage
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot

_TURN_SECONDS = 0.02


class Timed(Result, frozen=True):
    """`outcome` is the compile after the change."""

    before: Outcome


class TimedPair(msgspec.Struct, frozen=True):
    """The two compiles take turns of 20 ms, so that whatever slows the machine slows both alike."""

    cached: ClassVar[bool] = False
    pass_: Pass
    before: Snapshot
    after: Snapshot
    after_first: bool

    def run(self, workspace: Workspace) -> Timed:
        # Both sides pay for an overlay of the same files.
        before = self.before.overlaid({file.path: file.base for file in self.before.change_to(self.after).files})
        snapshots = [self.after, before] if self.after_first else [before, self.after]
        stages = [Stage(self.pass_, snapshot, workspace.part()) for snapshot in snapshots]
        for stage in stages if self.pass_.compiler.is_clang else ():
            stage.compile(["-E", "-w", "-o", os.devnull])  # finds the files that are reached through links
        with contextlib.ExitStack() as running:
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
        return Timed(outcomes[0], outcomes[1]) if self.after_first else Timed(outcomes[1], outcomes[0])
