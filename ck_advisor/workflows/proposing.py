"""Gathers one round's candidates from the proposers."""

from collections.abc import Sequence

import msgspec

from ck_advisor.edits.formatting import Formatter
from ck_advisor.errors import InputError
from ck_advisor.propose.protocol import Candidate, Declined, HotspotContext, Proposer
from ck_advisor.propose.survey import Survey
from ck_advisor.store.records import Run
from ck_advisor.traces.ranking import rank
from ck_advisor.workflows.events import Emit, Notice, Step

# A share of all template time. Below it, no hotspot is worth a request.
_WORTH_A_REQUEST = 0.01
_REQUESTS_PER_ROUND = 3


class Proposing:
    """`failure` is what stopped a proposer, such as a wrong key. The others go on."""

    def __init__(self, proposers: Sequence[Proposer], formatter: Formatter, emit: Emit) -> None:
        self._proposers, self._formatter, self._emit = list(proposers), formatter, emit
        self._offered: set[tuple[str, str]] = set()
        self._asked: set[str] = set()
        self.failure: InputError | None = None

    def forget(self, candidate: Candidate) -> None:
        """Lets it be proposed again, on a newer snapshot."""
        self._offered.discard(candidate.key)
        self._asked.discard(candidate.template)

    def round(self, survey: Survey, run: Run) -> list[Candidate]:
        """New candidates, the most promising first."""
        hotspots = rank({survey.dialect.pass_.label: survey.costs})
        whole = sum(hotspot.self_us for hotspot in hotspots)
        found: list[Candidate] = []
        requests = 0
        for context in (HotspotContext(hotspot, survey) for hotspot in hotspots):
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
                found += [self._finished(candidate, survey) for candidate in candidates]
        return sorted(found, key=lambda candidate: (-candidate.saving, candidate.key))

    def _propose(self, proposer: Proposer, context: HotspotContext, run: Run) -> list[Candidate]:
        name = context.hotspot.name
        attempts = [(each.candidate, each.verdict) for each in run.refused if each.candidate.hotspot == name]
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
        return new

    def _finished(self, candidate: Candidate, survey: Survey) -> Candidate:
        change, caveats = self._formatter.format(candidate.change)
        return msgspec.structs.replace(
            candidate,
            change=change,
            caveats=(*candidate.caveats, *caveats),
            families=survey.index.families_edited_by(change),
            portable=candidate.portable and self._formatter.format(candidate.portable)[0],
        )
