"""Splits a compile's time into phases that do not overlap."""

from collections.abc import Callable

from ck_advisor.traces.events import INSTANTIATIONS, Events
from ck_advisor.traces.nesting import Spans

PARSING, INSTANTIATION, QUEUE = "Parsing", "Instantiation", "Instantiation queue"
EVALUATION, IR_GENERATION = "Constant evaluation", "IR generation"
OPTIMISATION, MACHINE_CODE, OTHER = "Optimisation", "Machine code", "Other"
FRONT_END = (PARSING, INSTANTIATION, QUEUE, EVALUATION, IR_GENERATION)
BACK_END = (OPTIMISATION, MACHINE_CODE)
PHASES = (*FRONT_END, *BACK_END, OTHER)
PENDING_EVENT = "PerformPendingInstantiations"


def is_evaluation(name: str) -> bool:
    return name.startswith(("Evaluate", "isIntegerConstantExpr", "isPotentialConstantExpr"))


# An instant belongs to the first of these that has an event open. Clang's events do not always nest (a header can
# begin inside a declaration and outlast it), so this goes by instants and not by parents.
_CLAIMS: dict[str, Callable[[str], bool]] = {
    INSTANTIATION: lambda name: name in INSTANTIATIONS,
    MACHINE_CODE: lambda name: name == "CodeGenPasses",
    OPTIMISATION: lambda name: name == "Backend",
    EVALUATION: is_evaluation,
    IR_GENERATION: lambda name: name.startswith(("CodeGen ", "Debug")),
    QUEUE: lambda name: name == PENDING_EVENT,
    PARSING: lambda name: name == "Frontend",
    OTHER: lambda name: name == "ExecuteCompiler",
}


def phase_times(events: Events) -> dict[str, int]:
    times = {}
    claimed = Spans(events.spans.starts[:0], events.spans.ends[:0])
    for phase, claims in _CLAIMS.items():
        before, claimed = claimed.length, (claimed + events.spans[events.matching(claims)]).merged()
        times[phase] = claimed.length - before
    # The granularity applies to these events too, and then only clang's totals tell of them.
    for name, phase in (("Frontend", PARSING), ("Backend", OPTIMISATION), ("ExecuteCompiler", OTHER)):
        if name in events.totals and not len(events.named({name})):
            unwritten = events.totals[name][1]
            times[OTHER] = max(times[OTHER] - unwritten, 0)
            times[phase] += max(unwritten - sum(times.values()), 0) if phase == OTHER else unwritten
    return times
