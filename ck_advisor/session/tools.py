"""Gathers one round's candidates from the rules."""

import msgspec

from ck_advisor.edits.formatting import Formatter
from ck_advisor.propose.protocol import Attempt, Candidate, HotspotContext, Proposer
from ck_advisor.session.survey import Survey
from ck_advisor.store.records import Run
from ck_advisor.traces.ranking import rank


class Proposing:
    def __init__(self, rules: Proposer, formatter: Formatter) -> None:
        self._rules, self._formatter = rules, formatter
        self._offered: set[tuple[str, str]] = set()

    def forget(self, candidate: Candidate) -> None:
        """Lets it be proposed again, on a newer snapshot."""
        self._offered.discard(candidate.key)

    def round(self, survey: Survey, run: Run) -> list[Candidate]:
        """New candidates, the most promising first."""
        refused = [(each.candidate, each.verdict) for each in run.refused]
        found = []
        for hotspot in rank({survey.dialect.pass_.label: survey.costs}):
            own = ((candidate, verdict) for candidate, verdict in refused if candidate.hotspot == hotspot.name)
            attempts = [Attempt(c.origin, 0, "", verdict.verdict, verdict.reason, c.key) for c, verdict in own]
            proposal = self._rules.propose(HotspotContext(hotspot, survey), attempts)
            for each in proposal if isinstance(proposal, list) else ():
                if isinstance(each, Candidate) and each.key not in self._offered:
                    self._offered.add(each.key)
                    found.append(self.finished(each, survey))
        found = [each for each in found if not any(map(each.idea.is_like, run.rejected))]
        return sorted(found, key=lambda candidate: (-candidate.saving, candidate.key))

    def finished(self, candidate: Candidate, survey: Survey) -> Candidate:
        change, caveats = self._formatter.format(candidate.change)
        return msgspec.structs.replace(
            candidate,
            change=change,
            caveats=(*candidate.caveats, *caveats),
            families=survey.index.families_edited_by(change),
            portable=candidate.portable and self._formatter.format(candidate.portable)[0],
        )
