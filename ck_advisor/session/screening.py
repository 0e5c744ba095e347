"""Counts what each candidate of a batch saves, on top of the stack. The other gates come with the stack."""

import contextlib
import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from ck_advisor.compiler.executor import results
from ck_advisor.compiler.jobs import Trace
from ck_advisor.edits.snapshot import Conflict, Snapshot
from ck_advisor.events import Step
from ck_advisor.probes.prelude import CHEAP_SOURCE_SECONDS
from ck_advisor.session.tools import Batch, Tools
from ck_advisor.traces.costs import FamilyCost
from ck_advisor.verify.candidate import BUILTIN, STANDARD, Candidate, Form, Judged, Metric, OwnCost
from ck_advisor.verify.verdict import Gate, Verdict
from ck_advisor.verify.work import is_lighter

_MOST_TOGETHER = 5
# Of a pass's instantiations. A smaller gain, or a loss, would not show among those of the others.
_LEAST_SHARE_TOGETHER = 0.02
_LEAST_OF_ITS_PROMISE = 1 / 3

Group = Sequence[Candidate]


class Screening:
    """On a slow pass, candidates with disjoint edits share one compile. With `probes_each`, a quick one probes too."""

    def __init__(self, tools: Tools, batch: Batch, probes_each: bool = False) -> None:
        self._tools, self._batch, self._pass, self._verifier = tools, batch, batch.pass_, tools.verifier
        self._bench, self._top = tools.verifier.bench, tools.files
        self._is_slow = self._bench.prices.front_end(self._pass) > CHEAP_SOURCE_SECONDS
        self._judge = self._verifier.screen if probes_each and not self._is_slow else self._verifier.count
        self._helpers: set[str] = set()

    def verdicts(self) -> Iterator[Judged]:
        """Each is counted on top of the gains before it. One that no longer fits there gets no verdict."""
        waiting, ahead = deque(self._groups()), contextlib.ExitStack()
        while waiting:
            with ahead:  # calls off the earlier guesses, once the new ones have joined what is in flight
                ahead = self._traced_ahead(waiting)
            group, above = self._fitting(waiting.popleft(), self._top)
            if len(group) == 1:
                yield from self._kept([self._alone(group[0], above)])
            elif group:
                self._tools.session.emit(Step(f"Screening {len(group)} candidates in one compile"))
                verdict = self._verifier.count(self._top, above, self._pass)
                if parts := self._parts(group, verdict, above):
                    waiting.extendleft(reversed(parts))
                else:
                    yield from self._kept([self._share(each, verdict, len(group)) for each in group])

    def _groups(self) -> list[Group]:
        candidates = self._batch.candidates
        if not self._is_slow or self._batch.verdicts:
            return [[each] for each in candidates]
        least = _LEAST_SHARE_TOGETHER * self._bench.trace(self._pass, self._top).result().costs.instantiations
        counted = (each for each in candidates if each.metric == Metric.FRONT_END)
        large, _ = self._fitting([each for each in counted if each.target.saving >= least], self._top)
        together = [large[at : at + _MOST_TOGETHER] for at in range(0, len(large), _MOST_TOGETHER)]
        return [*together, *([each] for each in candidates if each not in large)]

    def _fitting(self, group: Group, top: Snapshot) -> tuple[list[Candidate], Snapshot]:
        fitting, helpers = [], set(self._helpers)
        for candidate in (each for each in group if helpers.isdisjoint(each.target.helpers)):
            with contextlib.suppress(Conflict):
                top = top.apply(candidate.change)
                fitting.append(candidate)
                helpers.update(candidate.target.helpers)
        return fitting, top

    def _traced_ahead(self, waiting: Iterable[Group]) -> contextlib.ExitStack:
        """Keeps every worker busy, on the guess that the next few will all be kept."""
        scope, top, snapshots = contextlib.ExitStack(), self._top, list[Snapshot]()
        bench = scope.enter_context(self._verifier.until(math.inf)).bench
        for group in waiting:
            if len(snapshots) >= bench.executor.workers:
                break
            fitting, above = self._fitting(group, top)
            snapshots += [above] if fitting else []
            if len(fitting) == 1 and fitting[0].portable:
                with contextlib.suppress(Conflict):
                    snapshots.append(top.apply(fitting[0].portable))
            top = above
        for snapshot in snapshots:
            bench.submit(Trace(self._pass.traced, snapshot), self._pass)
        return scope

    def _parts(self, group: Group, verdict: Verdict, above: Snapshot) -> list[Group]:
        """Nothing, if each shows its gain in the one compile. Else the likely ones, and then the others apart."""
        if verdict.verdict.is_gain:
            doubtful = [each for each in group if not self._shows(each, above)]
            sure = [each for each in group if each not in doubtful]
            return [sure, *([each] for each in doubtful)] if doubtful else []
        error = "".join(verdict.reason.splitlines()[1:2])
        suspects = [each for each in group if any(path in error for path in each.change.paths)]
        if 0 < len(suspects) < len(group):
            return [[each for each in group if each not in suspects], suspects]
        return [group[: len(group) // 2], group[len(group) // 2 :]]

    def _shows(self, candidate: Candidate, above: Snapshot) -> bool:
        own = self._own_cost(candidate, above)
        promised = min(candidate.target.saving, own.instantiations_before)
        return own.instantiations_before - own.instantiations_after > _LEAST_OF_ITS_PROMISE * promised

    def _share(self, candidate: Candidate, verdict: Verdict, together: int) -> Judged:
        own = {"files": tuple(candidate.change.paths), "caveats": (), "counted_with": together - 1}
        reason = f"{verdict.reason}, in one compile with {together - 1} more"
        return Judged(candidate, msgspec.structs.replace(verdict, reason=reason, **own))

    def _alone(self, candidate: Candidate, above: Snapshot) -> Judged:
        """The builtin must earn its #if. It has the standard form under its #else, where the stack's check meets it."""
        below, known = self._top, self._batch.verdicts.get(candidate.id)
        if known and (below == self._tools.files or self._batch.is_stacked):
            return Judged(candidate, known)
        self._tools.session.emit(Step(f"Screening: {candidate.message.title}"))
        if candidate.metric == Metric.IR:
            return Judged(candidate, self._verifier.count(below, above, self._pass, Metric.IR))
        judge = self._judge if Gate.PROBES in candidate.proof and not known else self._verifier.count
        verdict = judge(below, above, self._pass)
        if candidate.portable is None:
            return Judged(candidate, verdict)
        try:
            plain = self._verifier.count(below, below.apply(candidate.portable), self._pass)
        except Conflict:
            return Judged(candidate, verdict)
        if verdict.verdict.is_gain and (not plain.verdict.is_gain or is_lighter(verdict.work, plain.work)):
            return Judged(candidate, verdict, forms=(Form(BUILTIN, verdict), Form(STANDARD, plain, candidate.portable)))
        if verdict.verdict.is_gain and not self._is_slow:
            verdict = self._verifier.screen(below, above, self._pass)
        forms = (Form(STANDARD, plain), Form(BUILTIN, verdict, candidate.change))
        return Judged(msgspec.structs.replace(candidate, change=candidate.portable, portable=None), plain, forms=forms)

    def _kept(self, group: Sequence[Judged]) -> Sequence[Judged]:
        if not group[0].verdict.verdict.is_gain:
            return group
        _, above = self._fitting([each.candidate for each in group], self._top)
        kept = [msgspec.structs.replace(each, own_cost=self._own_cost(each.candidate, above)) for each in group]
        self._top = above
        self._helpers.update(helper for each in group for helper in each.candidate.target.helpers)
        return kept

    def _own_cost(self, candidate: Candidate, above: Snapshot) -> OwnCost:
        name = candidate.target.hotspot
        traces = results(self._bench.trace(self._pass, snapshot) for snapshot in (self._top, above))
        old, new = (
            next((each for each in traced.costs.families if each.name == wanted), FamilyCost(wanted, ""))
            for traced, wanted in zip(traces, (name, candidate.target.heir or name), strict=True)
        )
        return OwnCost(name, old.inclusive_count, new.inclusive_count, old.inclusive_us, new.inclusive_us)
