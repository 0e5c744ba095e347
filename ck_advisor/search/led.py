"""A run that has no proposer of its own: a coding agent builds its stack."""

from collections.abc import Sequence

from ck_advisor.compiler.executors import watch_files
from ck_advisor.errors import Stopped
from ck_advisor.review.carried import Again
from ck_advisor.search.advise import Advise
from ck_advisor.search.budget import Budget
from ck_advisor.search.build_changes import BuildChanges
from ck_advisor.search.loop import Search
from ck_advisor.store.records import Run
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.stack import Stack


class Led(Advise):
    """It takes `begin`, `keep` and `finish` in place of `run`."""

    _is_led = True

    def begin(self) -> Stack:
        """Learns the build, and gives what still holds of the earlier run and of unfinished work. Raises Stopped."""
        self._require_unchanged = watch_files(self.session.executor)
        self.session.on_verdict = self._store
        unfinished = self._unfinished()
        self._learn()
        search = Search(self.session, self._budget, None)
        search.run([*self._proposers, Again(unfinished)])
        if search.unfinished:
            raise Stopped
        return search.stack

    def _unfinished(self) -> Sequence[Judged]:
        """The earlier run and its review have the last word on what it holds."""
        own = (run for run in reversed(self._folder.runs()) if run.root == self._run.root)
        kept = next((run.kept for run in own if run.kept is not None), [])
        settled = {each.candidate.id for each in self._carried.run.stacked} if self._carried else set()
        return [each for each in kept if each.candidate.id not in settled]

    def keep(self, stack: Stack) -> None:
        """An agent's server is ended without warning."""
        self._run.kept = [Judged(each.candidate, each.verdict) for each in stack.suggestions]
        self._folder.save(self._run)

    def finish(self, stack: Stack) -> tuple[Run, Stack]:
        """Confirms it within a budget of its own, and saves the run. Gives what is left of the stack too."""
        self._require_unchanged()
        confirmation = self.session.confirmation
        budget = self._budget = Budget(self._settings.budget)
        changes = self._changes = BuildChanges(self.session, budget, self._earlier_build_change)
        changes.find()
        search = self._search = Search(self.session, budget.keeping_back(changes.seconds_wanted), self._extent)
        if not all(map(stack.holds, confirmation.confirmed.suggestions)):
            confirmation.confirmed = stack.up_to(0)
        search.stack = stack
        search.run([])
        changes.join(confirmation.confirmed)
        if self.session.executor.is_over():
            raise Stopped
        self._require_unchanged()
        self._run.kept = [each for each in search.stack.suggestions if not confirmation.confirmed.holds(each)]
        self._run.unchecked = self._unconfirmed(search)
        self._save()
        return self._run, search.stack
