"""Gathers one round's candidates from the proposers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.jobs import Traced
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.formatting import Formatter
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import InputError
from ck_advisor.propose.dialect import Dialect
from ck_advisor.propose.protocol import Candidate, Declined, HotspotContext, Proposer
from ck_advisor.store.records import Run
from ck_advisor.syntax.index import Index
from ck_advisor.traces.ranking import Hotspot, rank
from ck_advisor.verify.trial import Bench
from ck_advisor.verify.verdict import Refusal
from ck_advisor.workflows.events import Emit, Notice, Step

_MOST_HOTSPOTS = 300
_MOST_CANDIDATES = 8
# Shares of all template time. Below the first no rewrite can show a gain; below the second none is worth a request.
_WORTH_A_RULE = 0.001
_WORTH_A_REQUEST = 0.01
_REQUESTS_PER_ROUND = 3


class Proposing:
    """`failure` is what stopped a proposer, such as a wrong key. The others go on."""

    def __init__(
        self, build: Build, bench: Bench, proposers: Sequence[Proposer], formatter: Formatter, emit: Emit
    ) -> None:
        self._build, self._bench, self._formatter, self._emit = build, bench, formatter, emit
        self._proposers = list(proposers)
        self._dialect = cache(lambda pass_: Dialect(bench.executor, pass_, build.snapshot))
        self._offered: set[tuple[str, str]] = set()
        self._asked: set[str] = set()
        self.failure: InputError | None = None

    def forget(self, candidate: Candidate) -> None:
        """Lets it be proposed again, on a newer snapshot."""
        self._offered.discard(candidate.key)
        self._asked.discard(candidate.template)

    def round(self, snapshot: Snapshot, traces: Mapping[Pass, Traced], run: Run) -> list[tuple[Candidate, Pass]]:
        """New candidates, each with the pass that pays most for its hotspot."""
        hotspots = rank({pass_.label: traced.costs for pass_, traced in traces.items()})
        whole = sum(hotspot.self_us for hotspot in hotspots)
        wanted = [hotspot for hotspot in hotspots if hotspot.inclusive_us >= _WORTH_A_RULE * whole][:_MOST_HOTSPOTS]
        found: list[tuple[Candidate, Pass]] = []
        requests = 0
        for context in self._contexts(snapshot, traces, wanted):
            name, before = context.hotspot.name, len(found)
            for proposer in list(self._proposers):
                if proposer.is_costly:
                    is_worth_it = context.hotspot.self_us >= _WORTH_A_REQUEST * whole and context.is_editable
                    if len(found) > before or not is_worth_it or name in self._asked or requests >= _REQUESTS_PER_ROUND:
                        continue
                    self._emit(Step(f"Asking the model about {name}"))
                    self._asked.add(name)
                candidates = self._propose(proposer, context, run)
                requests += proposer.is_costly and bool(candidates)
                found += [(candidate, context.dialect.pass_) for candidate in candidates]
            if len(found) >= _MOST_CANDIDATES:
                break
        return found

    def _propose(self, proposer: Proposer, context: HotspotContext, run: Run) -> list[Candidate]:
        name = context.hotspot.name
        attempts = [(each.candidate, each.verdict) for each in run.refused if each.candidate.template == name]
        try:
            proposal = proposer.propose(context, attempts)
        except InputError as error:
            self.failure = error
            self._proposers.remove(proposer)
            return []
        if isinstance(proposal, Declined):
            run.declined[name] = proposal.reason
            self._emit(Notice(f"Nothing for {name}: {proposal.reason}"))
            return []
        new = [candidate for candidate in proposal if candidate.key not in self._offered]
        self._offered.update(candidate.key for candidate in new)
        return [self._formatted(candidate) for candidate in new]

    def _formatted(self, candidate: Candidate) -> Candidate:
        change, caveats = self._formatter.format(candidate.change)
        return msgspec.structs.replace(candidate, change=change, caveats=(*candidate.caveats, *caveats))

    def _contexts(
        self, snapshot: Snapshot, traces: Mapping[Pass, Traced], hotspots: Sequence[Hotspot]
    ) -> Iterator[HotspotContext]:
        passes = {pass_.label: pass_ for pass_ in traces}
        index_of: Callable[[Pass], Index | None] = cache(lambda pass_: self._index(pass_, snapshot))
        costs = {pass_: {each.name: each for each in traced.costs.families} for pass_, traced in traces.items()}
        for hotspot in hotspots:
            pass_ = passes[hotspot.costliest_pass]
            if index := index_of(pass_):
                yield HotspotContext(hotspot, index, costs[pass_], self._dialect(pass_), self._may_edit)

    def _index(self, pass_: Pass, snapshot: Snapshot) -> Index | None:
        try:
            return self._bench.indexes(pass_, [snapshot])[0]
        except Refusal as refusal:
            self._emit(Notice(refusal.reason))
            return None

    def _may_edit(self, path: str) -> bool:
        return self._build.tree.refusal(path) is None
