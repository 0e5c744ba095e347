"""Verifies a chosen subset of the suggestions as a whole."""

import itertools
import time
from collections.abc import Sequence
from typing import NoReturn

from ck_advisor.compiler.executor import Executor, until
from ck_advisor.compiler.executors import unchanged_files
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.events import Emit, Step
from ck_advisor.review.apply import Subset
from ck_advisor.review.ledger import Item, Ledger
from ck_advisor.session.session import Session, build_verdict, equivalence_for
from ck_advisor.settings import MOST_SOURCES, ReviewSettings
from ck_advisor.store.review_records import Decision, Measured
from ck_advisor.verify.build.verdicts import together
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.caveats import with_evidence
from ck_advisor.verify.confirm import Extent, Timed
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Kind, Refusal, Verdict


def verify_subset(
    ledger: Ledger, items: Sequence[Item], settings: ReviewSettings, executor: Executor, emit: Emit, timed: bool = True
) -> Subset:
    """Raises Refusal, which names the suggestion at fault. The same subset is timed only once."""
    ledger.require_unchanged(path for item in items for path in item.suggestion.change.paths)
    tree, deadline = Snapshot(ledger.run.root), time.monotonic() + settings.budget
    stack = Stack.on(tree, [item.suggestion for item in items])
    if misfit := next((item for item in items if not stack.holds(item.suggestion)), None):
        raise Refusal(Kind.BROKEN, f"#{misfit.name} does not apply with the others: they changed its lines.")
    tidying = [item for item in items if item.suggestion.candidate.only_tidies]
    for_build = [item for item in items if item.suggestion.candidate.changes_the_build]
    verdict, for_speed = None, [item for item in items if item not in tidying + for_build]
    below = Stack.on(tree, [each.suggestion for each in for_speed]).files
    with unchanged_files(executor):
        if for_speed:
            session = Session.reopened(ledger.run, settings.jobs, executor, deadline, emit)
            verdict = _for_speed(ledger, for_speed, session, deadline, timed and not for_build)
        suggestions = with_evidence(stack.suggestions, verdict) if verdict else stack.suggestions
        for item in for_build if not verdict or verdict.verdict.holds else ():
            with until(executor, deadline) as limited:
                both = build_verdict(ledger.run, settings.jobs, limited, emit, item.suggestion, below, deadline)
            verdict = together(verdict, both)
        if tidying:
            emit(Step("Comparing the preprocessed tokens"))
            with until(executor, deadline) as limited:
                tidied = equivalence_for(ledger.run, settings.jobs, limited).check(below, stack.files)
            verdict = verdict if verdict and tidied.verdict.holds else tidied
    assert verdict is not None
    if not verdict.verdict.holds:
        raise Refusal(verdict.verdict, verdict.reason)
    return Subset(items, suggestions, tree.change_to(stack.files), verdict)


def _for_speed(ledger: Ledger, items: Sequence[Item], session: Session, deadline: float, timed: bool) -> Verdict:
    def refuse(judged: Judged) -> NoReturn:
        name = next(item.name for item in items if item.id == judged.candidate.id)
        culprit = f"#{name} ({judged.candidate.message.title})"
        raise Refusal(judged.verdict.verdict, f"with {culprit}: {judged.verdict.reason}")

    session.on_verdict, build, known = refuse, session.build, ledger.measured(items)
    including = build.units(build.including({path for item in items for path in item.suggestion.change.paths}))
    others = list(map(session.cheapened, itertools.islice(including, 2 * MOST_SOURCES)))
    extent = Extent(others, compares_others=False, timed=Timed.WHOLE if timed else Timed.NOT, known=known)
    verdict = session.confirm([item.suggestion for item in items], deadline, extent).verdict
    assert verdict is not None
    is_new = verdict.verdict.is_gain and verdict.time and (known is None or known.time != verdict.time)
    if is_new and not ledger.decided(Decision.APPLIED):
        ledger.note(Measured(frozenset(item.id for item in items), verdict))
    return verdict
