"""The back end's time, by LLVM's passes and by the functions that they work on."""

import numpy as np

from ck_advisor.traces.events import Events
from ck_advisor.traces.grouping import Groups
from ck_advisor.traces.names import source_name
from ck_advisor.traces.nesting import Nest, Spans, sum_by
from ck_advisor.traces.tables import Cost

# The older pass manager calls every pass RunPass, with its name as the detail.
_PASS_RUNNERS = {"RunPass", "RunLoopPass"}
_ON_A_FUNCTION = {"OptFunction", "PassManager<Function>", "PassManager<llvm::Function>"}
DESCRIBED = _PASS_RUNNERS | _ON_A_FUNCTION
WHOLE_MODULE = "(the whole module)"

Worked = list[tuple[str, str, int]]
"""A function's family, one of LLVM's passes, and the self time of that pass there."""


def back_end_costs(events: Events, backend: Spans) -> tuple[list[Cost], Worked]:
    if not backend.length:
        return [], []
    inside = np.flatnonzero(backend.hold(events.spans.starts))
    nest = Nest(events.spans[inside])
    inside = inside[nest.order]
    kinds = events.kinds[inside]
    names = np.array(events.names, object)[kinds]
    runs = np.flatnonzero(np.array([name in _PASS_RUNNERS for name in events.names])[kinds])
    names[runs] = [each.detail for each in events.arguments(inside[runs])]
    passes = Groups(nest, names.tolist())

    # One function's events lie in no other's, so the last that began is the one around, if it has not ended.
    functions = np.flatnonzero(np.array([name in _ON_A_FUNCTION for name in events.names])[kinds])
    families = {WHOLE_MODULE: 0}
    keys = [families.setdefault(source_name(e.detail), len(families)) for e in events.arguments(inside[functions])]
    ends = np.maximum.accumulate(np.append(0, nest.after[functions]))
    last = functions.searchsorted(np.arange(len(inside)), "right")
    owners = np.where(np.arange(len(inside)) < ends[last], np.array([0, *keys])[last], 0)
    pairs, pair_of = np.unique(owners * len(passes.names) + passes.keys, return_inverse=True)
    listed, times = list(families), sum_by(pair_of, nest.own, 0).tolist()
    places = (divmod(pair, len(passes.names)) for pair in pairs.tolist())
    worked = [(listed[owner], passes.names[key], us) for (owner, key), us in zip(places, times, strict=True) if us]
    return [cost for cost in passes.costs() if cost.name not in ("Backend", "Frontend")], worked
