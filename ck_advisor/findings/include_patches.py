"""Verifies patches that drop an include. Any source may lean on one, so every source that they reach is checked."""

from collections.abc import Callable, Sequence

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.units import Unit
from ck_advisor.edits.snapshot import Conflict, Snapshot
from ck_advisor.errors import Stopped
from ck_advisor.events import Emit, Step
from ck_advisor.figures import counted
from ck_advisor.findings.cleanup import NOT_TRIED, OUT_OF_TIME
from ck_advisor.findings.includes import CostlyInclude
from ck_advisor.search.budget import Budget
from ck_advisor.store.finding_records import Finding
from ck_advisor.store.records import Judged
from ck_advisor.verify.confirm import Checking
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.stack_timing import StackTiming
from ck_advisor.verify.sweep import Sweep
from ck_advisor.verify.verdict import Refusal
from ck_advisor.verify.verifier import Verifier

# Each source is compiled whole before and after, and its front end once more.
_COMPILES_PER_SOURCE = 2.5
_SHARE_OF_WHAT_IS_LEFT = 0.6


class Dropping:
    """`tidied` is the tree with the patches that only tidy, which must still apply on top."""

    def __init__(
        self,
        build: Build,
        verifier: Verifier,
        units: Sequence[Unit],
        budget: Budget,
        tidied: Snapshot,
        tell: Callable[[Judged], None],
        emit: Emit,
    ) -> None:
        self._build, self._verifier, self._units, self._budget = build, verifier, units, budget
        self._tidied, self._tell, self._emit = tidied, tell, emit
        self._sweep = Sweep(build, verifier, emit)

    def run(self, includes: Sequence[CostlyInclude], most_patches: int) -> tuple[list[Finding], Stack]:
        tree = self._build.snapshot
        stack, whys = Stack(tree), dict[str, str]()
        wanted = [(each.candidate, each.pass_) for each in includes if each.candidate and each.pass_]
        whys |= {candidate.id: NOT_TRIED for candidate, _ in wanted[most_patches:]}
        try:
            for candidate, pass_ in wanted[:most_patches]:
                self._emit(Step(f"Screening: {candidate.title}"))
                try:
                    above = stack.top.apply(candidate.change)
                    above.apply(tree.change_to(self._tidied))
                except Conflict:
                    whys[candidate.id] = "another patch edits the lines beside it; apply that, and look again"
                    continue
                if why := self._too_dear(above):
                    whys[candidate.id] = why
                    continue
                self._tell(judged := Judged(candidate, self._verifier.count(stack.top, above, pass_)))
                stack = stack.pushed([judged] * judged.verdict.verdict.is_gain)
            stack = self._checked(stack)
        except (Stopped, Refusal) as no:
            stack = Stack(tree)
            whys = {candidate.id: getattr(no, "reason", OUT_OF_TIME) for candidate, _ in wanted} | whys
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

    def _too_dear(self, top: Snapshot) -> str | None:
        affected = self._affected(top)
        needed = _COMPILES_PER_SOURCE * self._budget.whole_compiles(p for unit in affected for p in unit.passes)
        if needed <= _SHARE_OF_WHAT_IS_LEFT * self._budget.left:
            return None
        minutes = needed / _SHARE_OF_WHAT_IS_LEFT / 60
        sources = counted(len(affected), "source")
        return f"it seems unused, but to check the {sources} that may lean on it needs {minutes:,.0f}m of --budget"

    def _checked(self, stack: Stack) -> Stack:
        build, verifier, budget = self._build, self._verifier, self._budget
        checking = Checking(build, verifier, self._units, (), budget, self._tell, self._emit)
        while stack.suggestions:
            stack = checking.settle(stack.suggestions)
            if (verdict := stack.verdict) is None:
                break
            others = [unit for unit in self._affected(stack.top) if unit not in self._units]
            if refusal := self._sweep.refusal(stack.top, others, self._units):
                stack = self._sweep.without_culprits(stack.suggestions, refusal, self._tell)
                continue
            stack = Stack(stack.top, stack.suggestions, self._sweep.credited(verdict))
            return StackTiming(build.snapshot, verifier, self._units, budget, self._tell, self._emit).time_whole(stack)
        return Stack(build.snapshot)
