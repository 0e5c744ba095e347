"""Splits a compile's time into phases that do not overlap."""

import re
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np

from ck_advisor.traces.events import Events
from ck_advisor.traces.nesting import Spans

PARSING, INSTANTIATION, QUEUE = "Parsing", "Instantiation", "Instantiation queue"
EVALUATION, IR_GENERATION = "Constant evaluation", "IR generation"
OPTIMISATION, MACHINE_CODE, OTHER = "Optimisation", "Machine code", "Other"
FRONT_END = (PARSING, INSTANTIATION, QUEUE, EVALUATION, IR_GENERATION)
BACK_END = (OPTIMISATION, MACHINE_CODE)
PHASES = (*FRONT_END, *BACK_END, OTHER)


# An instant belongs to the first of these that has an event open. Clang's events do not always nest (a header can
# begin inside a declaration and outlast it), so this goes by instants and not by parents.
_CLAIMS = {
    INSTANTIATION: "Instantiate(?:Class|Function)$",
    MACHINE_CODE: "CodeGenPasses$",
    OPTIMISATION: "Backend$",
    EVALUATION: "Evaluate|isIntegerConstantExpr|isPotentialConstantExpr",
    IR_GENERATION: "CodeGen |Debug",
    QUEUE: "PerformPendingInstantiations$",
    PARSING: "Frontend$",
    OTHER: "ExecuteCompiler$",
}


@lru_cache(maxsize=1 << 12)
def _claim_of(name: str) -> int:
    return next((at for at, pattern in enumerate(_CLAIMS.values()) if re.match(pattern, name)), len(_CLAIMS))


def open_spans(events: Events) -> dict[str, Spans]:
    """For each phase, when one of its events is open."""
    claims = np.frombuffer(bytes(map(_claim_of, events.names)), np.uint8).take(events.kinds)
    return {phase: events.spans[(claims == at).nonzero()[0]].merged() for at, phase in enumerate(_CLAIMS)}


def phase_times(events: Events, spans: dict[str, Spans]) -> dict[str, int]:
    unions = accumulate(spans.values(), lambda claimed, more: (claimed + more).merged())
    covered = pairwise([0, *(union.length for union in unions)])
    times = {phase: now - before for phase, (before, now) in zip(spans, covered, strict=True)}
    # The granularity applies to these events too, and then only clang's totals tell of them.
    for name, phase in (("Frontend", PARSING), ("Backend", OPTIMISATION), ("ExecuteCompiler", OTHER)):
        if name in events.totals and not len(spans[phase].starts):
            unwritten = events.totals[name][1]
            times[OTHER] = max(times[OTHER] - unwritten, 0)
            times[phase] += max(unwritten - sum(times.values()), 0) if phase == OTHER else unwritten
    return times
