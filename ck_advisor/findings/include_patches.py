"""Verifies patches that drop an include. Any source may lean on one, so every source that they reach is checked."""

import time
from collections.abc import Sequence

import msgspec

from ck_advisor.compiler.units import Unit
from ck_advisor.edits.snapshot import Conflict, Snapshot
from ck_advisor.errors import Stopped
from ck_advisor.events import Step
from ck_advisor.figures import counted
from ck_advisor.findings.cleanup import NOT_TRIED, OUT_OF_TIME
from ck_advisor.findings.includes import CostlyInclude
from ck_advisor.session.session import Session
from ck_advisor.store.finding_records import Finding
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.confirm import Extent
from ck_advisor.verify.stack import Stack

# Each source is compiled whole before and after, and its front end once more.
_COMPILES_PER_SOURCE = 2.5
_SHARE_OF_WHAT_IS_LEFT = 0.6


class Dropping:
    """`tidied` is the tree with the patches that only tidy, which must still apply on top."""

    def __init__(self, session: Session, tidied: Snapshot, deadline: float) -> None:
        self._session, self._build, self._tidied, self._deadline = session, session.build, tidied, deadline

    def run(self, includes: Sequence[CostlyInclude], most_patches: int) -> tuple[list[Finding], Stack]:
        tree = self._build.snapshot
        stack = Stack.on(tree)
        wanted = [(each.candidate, each.pass_) for each in includes if each.candidate and each.pass_]
        whys = {candidate.id: NOT_TRIED for candidate, _ in wanted[most_patches:]}
        try:
            for candidate, pass_ in wanted[:most_patches]:
                self._session.emit(Step(f"Screening: {candidate.message.title}"))
                try:
                    above = stack.files.apply(candidate.change)
                    above.apply(tree.change_to(self._tidied))
                except Conflict:
                    whys[candidate.id] = "another patch edits the lines beside it; apply that, and look again"
                    continue
                if why := self._too_slow(above):
                    whys[candidate.id] = why
                    continue
                with self._session.verifier.until(self._deadline) as verifier:
                    self._session.tell(judged := Judged(candidate, verifier.count(stack.files, above, pass_)))
                stack = stack.pushed([judged] if judged.verdict.verdict.is_gain else [])
            stack = self._session.confirm(
                stack.suggestions, self._deadline, Extent(self._affected(stack.files), takes_all=True)
            )
        except Stopped:
            stack = Stack.on(tree)
            whys = {candidate.id: OUT_OF_TIME for candidate, _ in wanted} | whys
        findings = [
            msgspec.structs.replace(each.finding, candidate=each.candidate.id, no_patch=whys.get(each.candidate.id, ""))
            if each.candidate
            else each.finding
            for each in includes
        ]
        return findings, stack

    def _affected(self, top: Snapshot) -> list[Unit]:
        """Whatever --include and --exclude select."""
        return list(self._build.units(self._build.including([path for path, _ in top.files])))

    def _too_slow(self, top: Snapshot) -> str | None:
        affected = self._affected(top)
        bench, passes = self._session.verifier.bench, [pass_ for unit in affected for pass_ in unit.passes]
        needed = bench.on_the_clock(_COMPILES_PER_SOURCE * bench.prices.whole(*passes))
        if needed <= _SHARE_OF_WHAT_IS_LEFT * (self._deadline - time.monotonic()):
            return None
        minutes = needed / _SHARE_OF_WHAT_IS_LEFT / 60
        sources = counted(len(affected), "source")
        return f"it seems unused, but to check the {sources} that may lean on it needs {minutes:,.0f}m of --budget"
