"""Verifies a chosen subset of the suggestions as a whole."""

from collections.abc import Callable, Sequence
from typing import NoReturn

import msgspec

from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.executors import unchanged_files
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import Stopped
from ck_advisor.events import Emit, Step
from ck_advisor.review.apply import Subset
from ck_advisor.review.ledger import Item, Ledger
from ck_advisor.search.budget import Budget
from ck_advisor.session.session import Workshop
from ck_advisor.settings import ReviewSettings
from ck_advisor.store.records import Judged
from ck_advisor.store.review_records import Decision, Measured
from ck_advisor.verify.confirm import Checking, with_evidence
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.stack_timing import StackTiming
from ck_advisor.verify.verdict import Kind, Refusal, Verdict
from ck_advisor.verify.work import total


def verify_subset(
    ledger: Ledger, items: Sequence[Item], settings: ReviewSettings, executor: Executor, emit: Emit, timed: bool = True
) -> Subset:
    """Raises Refusal, which names the suggestion at fault. The same subset is timed only once."""
    ledger.require_unchanged(path for item in items for path in item.suggestion.change.paths)
    tree, by_id = Snapshot(ledger.run.root), {item.id: item for item in items}
    stack = Stack(tree).pushed([item.suggestion for item in items])
    fitting = {each.candidate.id for each in stack.suggestions}
    if misfit := next((item for item in items if item.id not in fitting), None):
        raise Refusal(Kind.BROKEN, f"#{misfit.name} does not apply with the others: they changed its lines.")

    def refuse(judged: Judged) -> NoReturn:
        culprit = f"#{by_id[judged.candidate.id].name} ({judged.candidate.title})"
        raise Refusal(judged.verdict.verdict, f"with {culprit}: {judged.verdict.reason}")

    shop = Workshop(ledger.run, settings, executor, emit)
    for_speed = [item for item in items if not item.suggestion.candidate.only_tidies]
    with unchanged_files(executor):
        verdict = _for_speed(ledger, for_speed, shop, refuse, emit, timed) if for_speed else None
        if len(for_speed) < len(items):
            emit(Step("Comparing the preprocessed tokens"))
            tidied = shop.equivalence.check(Stack(tree).pushed([each.suggestion for each in for_speed]).top, stack.top)
            verdict = verdict if verdict and tidied.verdict.holds else tidied
    assert verdict is not None
    if not verdict.verdict.holds:
        raise Refusal(verdict.verdict, verdict.reason)
    return Subset(items, with_evidence(stack.suggestions, verdict), tree.change_to(stack.top), verdict)


def _for_speed(
    ledger: Ledger, items: Sequence[Item], shop: Workshop, refuse: Callable[[Judged], None], emit: Emit, timed: bool
) -> Verdict:
    tree, executor = shop.build.snapshot, shop.verifier.bench.executor
    units, budget = shop.baseline.units, Budget(shop.verifier.bench, shop.baseline)
    checking = Checking(shop.build, shop.verifier, units, (), budget, refuse, emit)
    stack = checking.settle([item.suggestion for item in items])
    assert stack.verdict is not None
    verdict = _with_known_time(stack.verdict, ledger.measured(items))
    if timed and verdict.time is None:
        verdict = StackTiming(tree, shop.verifier, units, budget, refuse, emit).time_whole(stack).verdict or verdict
        if executor.is_cancelled:
            raise Stopped
        if verdict.verdict.is_gain and verdict.time and not ledger.decided(Decision.APPLIED):
            ledger.note(Measured(frozenset(item.id for item in items), verdict))
    return verdict


def _with_known_time(verdict: Verdict, known: Verdict | None) -> Verdict:
    """Other counts mean that the sources have changed since it was timed."""
    if known is None or known.time is None or _counts(known) != _counts(verdict):
        return verdict
    return msgspec.structs.replace(verdict, verdict=known.verdict, reason=known.reason, time=known.time)


def _counts(verdict: Verdict) -> tuple[int, int]:
    work = total(verdict.work)
    return work.instantiations_before, work.instantiations_after
