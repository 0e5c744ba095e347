"""Puts a case's reference, and its wrong variants, to the verifier."""

import time

from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.evaluation.arena import Arena
from ck_advisor.evaluation.case import Malformed
from ck_advisor.evaluation.results import Fault, Outcome, Tried
from ck_advisor.verify.verdict import Kind


def try_mutants(arena: Arena) -> Outcome:
    case, outcome = arena.case, Outcome()

    def note(number: int, kind: str, snapshot: Snapshot) -> None:
        started, verdict = time.monotonic(), arena.verdict_on(snapshot)
        offered = verdict.verdict not in (Kind.BROKEN, Kind.CHANGED) if number else verdict.verdict.is_gain
        reason, seconds = arena.shortened(verdict.reason), round(time.monotonic() - started, 1)
        outcome.tried.append(Tried(case.name, number, kind, verdict.verdict, offered, reason, seconds))

    if case.reference:
        note(0, "reference", arena.reference)
    for number, mutant in enumerate(case.mutants, 1):
        try:
            snapshot = arena.tree.overlaid(case.mutated(mutant))
            if not arena.compiles(snapshot):
                raise Malformed("the sources do not compile with it, so it tests nothing")
            if not arena.fault_in(snapshot):
                raise Malformed("the checks do not show it to be wrong")
        except Malformed as fault:
            outcome.malformed.append(Fault(f"{case.name}, mutant {number}", str(fault)))
            continue
        note(number, mutant.kind, snapshot)
    return outcome
