"""The search: propose, keep what makes the compiler do less, and confirm it while there is still time."""

import dataclasses
import time
from collections.abc import Callable, Sequence

from ck_advisor.compiler.units import Pass
from ck_advisor.errors import Stopped
from ck_advisor.events import Notice
from ck_advisor.search.budget import Budget
from ck_advisor.session.screening import Screening
from ck_advisor.session.session import Session
from ck_advisor.session.tools import Batch, Proposer, Tools
from ck_advisor.verify.candidate import Candidate, Judged
from ck_advisor.verify.confirm import Extent, Timed
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.work import shares, total

# With less left than this many confirmations, what there is gets confirmed before more is sought.
_CONFIRMATIONS_IN_HAND = 3
# A round parses a source, asks it probes, and screens its candidates.
_FRONT_ENDS_PER_ROUND = 6


class Search:
    """`stack` holds what has passed so far. `aside` holds a model's rewrites that no probe reaches.

    The budget cut off the `unscreened` candidates, and the proposers that are named in `unfinished`.
    Without an `extent`, nothing is confirmed. Nor is what the rules alone find, if it stays under `least_saving`.
    """

    def __init__(
        self,
        session: Session,
        budget: Budget,
        extent: Callable[[], Extent] | None,
        probes_each: bool = False,
        least_saving: float = 0.0,
    ) -> None:
        self._session, self._budget, self._extent, self._probes_each = session, budget, extent, probes_each
        self._confirmation, self._run = session.confirmation, session.run
        self.stack = Stack.on(session.base)
        self._least_saving = least_saving
        self.aside: list[Judged] = []
        self.unscreened: list[Candidate] = []
        self.unfinished: set[str] = set()
        self.on_confirmed: Callable[[], None] = lambda: None

    def run(self, proposers: Sequence[Proposer]) -> None:
        """What a confirmation takes out, a proposer may mend. Raises Stopped if the budget ends in one."""
        confirmed = None
        while True:
            for proposer in proposers:
                self._exhaust(proposer)
            if not self._extent or not self.stack.suggestions or confirmed == self.stack.files:
                return
            if confirmed is None and self._saves_too_little():
                least = f"{self._least_saving:.0%}"
                why = f"the rewrites together save under {least} of the work, which no timing would show"
                self._run.declined |= {each.candidate.target.hotspot: why for each in self.stack.suggestions}
                self._session.emit(Notice(f"Not checked further: {why}."))
                self.stack = self.stack.up_to(0)
                return
            refused = len(self._run.refused)
            self._confirm(self._extent())
            confirmed = self.stack.files
            if len(self._run.refused) == refused:
                return

    def round_seconds(self, pass_: Pass) -> float:
        bench = self._session.verifier.bench
        return bench.on_the_clock(_FRONT_ENDS_PER_ROUND * bench.prices.front_end(pass_))

    def _exhaust(self, proposer: Proposer) -> None:
        while True:
            deadline = self._budget.confirming_ends - self._reserve(1)
            if not self.stack.suggestions:  # a first candidate is always tried
                deadline = max(deadline, time.monotonic() + self._budget.left / 2)
            try:
                if self.stack.suggestions and time.monotonic() + self.round_seconds(self._session.passes[0]) > deadline:
                    raise Stopped
                with Tools.until(deadline, self._session, self.stack, self._least_gain) as tools:
                    if not (batch := proposer.propose(tools)):
                        self.unfinished.discard(proposer.name)
                        return
                self._screen(batch)
            except Stopped:
                if self._session.executor.is_cancelled:
                    raise
                self._run.budget_spent = True
                self.unfinished.add(proposer.name)
                return
            if self._extent and self._is_time_to_confirm():
                self._confirm(dataclasses.replace(self._extent(), others=(), timed=Timed.ONE_SOURCE))

    def _saves_too_little(self) -> bool:
        own = self.stack.suggestions
        if self._confirmation.confirmed.suggestions or any(each.candidate.origin.by != "rule" for each in own):
            return False
        return sum(-min(shares(total(each.verdict.work))) for each in own) < self._least_saving

    def _reserve(self, more: int = 0) -> float:
        return self._confirmation.seconds_for(self.stack, more) if self._extent else 0.0

    @property
    def _least_gain(self) -> float:
        """A rewrite may have the share of the budget that it is expected to save of the work."""
        return (self._reserve(2) - self._reserve(1)) / self._budget.seconds

    def _is_time_to_confirm(self) -> bool:
        is_at_risk = self.stack.suggestions and not self._confirmation.confirmed.suggestions
        return bool(is_at_risk) and self._budget.left < _CONFIRMATIONS_IN_HAND * self._reserve()

    def _screen(self, batch: Batch) -> None:
        """Until what has passed needs all the time that is left."""
        session, known = self._session, batch.verdicts
        self.aside += [Judged(each, known[each.id]) for each in batch.candidates if each.is_unproven]
        self.unscreened = [each for each in batch.candidates if not each.is_unproven]
        finishing = self._confirmation.seconds_to_finish if self._extent and self.stack.suggestions else 0
        with Tools.until(self._budget.confirming_ends - finishing, session, self.stack) as tools:
            screening = Screening(tools, dataclasses.replace(batch, candidates=[*self.unscreened]), self._probes_each)
            for judged in screening.verdicts():
                self.unscreened = [each for each in self.unscreened if each.key != judged.candidate.key]
                if judged.verdict is not known.get(judged.candidate.id):
                    session.tell(judged)
                if judged.verdict.verdict.is_gain:
                    self.stack = self.stack.pushed([judged])
                if self.unscreened and self.stack.suggestions and self._reserve() > self._budget.left:
                    raise Stopped
        for each in (each for each in self.unscreened if each.id in known):
            self._run.declined[each.target.hotspot] = "its rewrite passed, but a better one overlaps it"
        self.unscreened = []

    def _confirm(self, extent: Extent) -> None:
        try:
            self._confirmation.confirm(self.stack, self._budget.confirming_ends, extent)
        finally:
            self.stack = self._confirmation.stack
        self.on_confirmed()
