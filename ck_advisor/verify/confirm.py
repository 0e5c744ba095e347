"""Checks a stack as a whole: every gate but time, every architecture, and a sample of the other sources."""

import itertools
from collections.abc import Callable, Sequence

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import results
from ck_advisor.compiler.jobs import Check as CheckJob
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.units import Unit
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.events import Emit, Notice, Step
from ck_advisor.search.budget import Budget
from ck_advisor.settings import MOST_SOURCES
from ck_advisor.store.records import Judged, Suggestion
from ck_advisor.verify.bisection import Check, Settling
from ck_advisor.verify.caveats import share_of
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Failure, Gate, Kind, Verdict
from ck_advisor.verify.verifier import Verifier


class Checking:
    """The `spare` units, which the budget kept out of the search, are sampled first."""

    def __init__(
        self,
        build: Build,
        verifier: Verifier,
        units: Sequence[Unit],
        spare: Sequence[Unit],
        budget: Budget,
        tell: Callable[[Judged], None],
        emit: Emit,
    ) -> None:
        self._build, self._verifier, self._units, self._spare = build, verifier, units, spare
        self._budget, self._emit = budget, emit
        self._passes = [pass_ for unit in units for pass_ in unit.search_passes]
        self._further = [pass_ for unit in units for pass_ in unit.passes if pass_ not in unit.search_passes]
        self._by_label = {pass_.label: pass_ for pass_ in self._passes + self._further}
        self._settling = Settling(build.snapshot, verifier.bench.executor, self._narrowed, tell, emit)

    def settle(self, suggestions: Sequence[Judged]) -> Stack:
        """The stack without whatever fails. What fails most often comes first: a loss later repeats more work."""
        tree, budget, verifier = self._build.snapshot, self._budget, self._verifier
        sample = self._sample(tree.change_to(Stack(tree).pushed(suggestions).top).paths)
        needed = budget.finishing(self._units, len(suggestions))
        if dear := budget.dearest(self._passes):
            self._emit(Step(f"Comparing the machine code of a stack of {len(suggestions)}", needed))
            failure = Failure(Gate.CODE, "")
            stack = self._settling.settle(suggestions, lambda top: verifier.recheck(tree, top, dear, failure))
            suggestions = stack.suggestions

        def check(top: Snapshot) -> Verdict:
            verdict = verifier.check(tree, top, self._passes, self._further, of_stack=len(suggestions) > 1)
            return self._compiled_on(sample, top, verdict) if verdict.verdict.is_gain else verdict

        archs = ", ".join(dict.fromkeys(pass_.arch for pass_ in self._further))
        others = f", also for {archs}" * bool(archs) + f", and compiling {len(sample)} more sources" * bool(sample)
        self._emit(Step(f"Checking a stack of {len(suggestions)}{others}", needed - budget.whole_compiles(dear)))
        stack = self._settling.settle(suggestions, check)
        return Stack(stack.top, with_evidence(stack.suggestions, stack.verdict), stack.verdict)

    def _narrowed(self, refusal: Verdict) -> Check | None:
        failure = refusal.failure
        if failure is None or failure.pass_ not in self._by_label:
            return None
        return lambda top: self._verifier.recheck(self._build.snapshot, top, [self._by_label[failure.pass_]], failure)

    def _sample(self, paths: Sequence[str]) -> list[Unit]:
        including = list(filter(self._build.is_selected, self._build.including(paths)))
        sources = {entry.source for entry in including}
        others = itertools.chain((unit for unit in self._spare if unit.source in sources), self._build.units(including))
        sample: list[Unit] = []
        for unit in (unit for unit in others if unit not in self._units and unit not in sample):
            passes = [pass_ for each in (*sample, unit) for pass_ in each.search_passes]
            if len(sample) >= 2 * MOST_SOURCES or self._budget.front_ends(passes) > self._budget.sampling:
                break
            sample.append(unit)
            self._by_label |= {pass_.label: pass_ for pass_ in unit.search_passes}
        return sample

    def _compiled_on(self, sample: Sequence[Unit], top: Snapshot, verdict: Verdict) -> Verdict:
        executor, tree = self._verifier.bench.executor, self._build.snapshot
        passes = [(unit, pass_) for unit in sample for pass_ in unit.search_passes]
        compiled = results(executor.submit(CheckJob(pass_, top)) for _, pass_ in passes)
        for (unit, pass_), result in zip(passes, compiled, strict=True):
            if result.outcome.ok or unit.name in self._build.skipped:
                continue
            why = trim_diagnostics(result.outcome.diagnostics)
            if executor.submit(CheckJob(pass_, tree)).result().outcome.ok:
                reason = f"{pass_.compiler.name} does not compile {pass_.label}:\n{why}"
                failure = Failure(Gate.COMPILES, pass_.label)
                return msgspec.structs.replace(verdict, verdict=Kind.BROKEN, reason=reason, failure=failure)
            self._build.skipped[unit.name] = f"it does not compile, even untouched:\n{why}"
            self._emit(Notice(f"Skipped {unit.name}: it does not compile, even untouched"))
        names = {tree.relative(unit.source) for unit in sample if unit.name not in self._build.skipped}
        return msgspec.structs.replace(verdict, compiled_only=tuple(sorted(names - set(verdict.checked))))


def with_evidence(suggestions: Sequence[Suggestion], whole: Verdict | None) -> tuple[Suggestion, ...]:
    """Each with its own counts, and what the stack's gates found about its templates."""
    return tuple(
        each
        if whole is None or each.candidate.only_tidies
        else msgspec.structs.replace(each, verdict=share_of(whole, each.verdict, each.candidate.families))
        for each in suggestions
    )
