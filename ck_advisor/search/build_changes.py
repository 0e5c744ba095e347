"""The part of `advise` that changes how sources are compiled, and how it is offered together with the rewrites."""

import time
from collections import Counter
from collections.abc import Sequence

from ck_advisor.compiler.executor import until
from ck_advisor.compiler.process import Limits
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import Stopped
from ck_advisor.events import Notice
from ck_advisor.figures import first_few
from ck_advisor.propose.build.advice import THE_BUILD, BuildAdvice
from ck_advisor.propose.build.headers import FEWEST_USERS
from ck_advisor.propose.build.kinds import BUILD_KINDS
from ck_advisor.propose.rules.rule import Listed
from ck_advisor.search.budget import Budget
from ck_advisor.search.levers import levers_of, levers_text
from ck_advisor.search.sample import Sample
from ck_advisor.search.trials import slow_seconds
from ck_advisor.session.record import record_stack
from ck_advisor.session.session import Session, build_verdict
from ck_advisor.store.records import Unchecked
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Verdict

# A build that repeats less than this, as a share of its time or in CPU seconds, is not worth changing.
_LEAST_SHARE, _LEAST_SECONDS = 0.1, 2.0
# HIP gets headers alone, which spare only parsing, and each of its checks is a whole compile.
_LEAST_PARSING_OF_HIP = 0.25
_LEAST_LEFT = 0.2
_MOST_OF_THE_BUDGET, _TO_CHECK_AGAIN = 0.9, 0.25


class BuildChanges:
    """Tells where the time can be won. It `goes_first` if its levers are the larger ones.

    An `earlier` run's change is checked again, unless a new one is planned.
    """

    def __init__(self, session: Session, budget: Budget, earlier: Judged | None) -> None:
        self._session, self._budget, self._earlier = session, budget, earlier
        self._advice: BuildAdvice | None = None
        self._judged: Judged | None = None
        self._together: tuple[Stack, Verdict] | None = None
        self._share, self.goes_first = 0.0, bool(earlier)

    def assess(self, sample: Sample, listed: Sequence[Listed]) -> None:
        session, budget, build, run = self._session, self._budget, self._session.build, self._session.run
        if len(sample.costs) < FEWEST_USERS:
            return
        with until(session.executor, budget.confirming_ends) as executor:
            levers = run.levers = levers_of(session, executor, sample, Limits(slow_seconds(budget)))
        session.emit(Notice(levers_text(levers)))
        times = Counter(entry.source for entry in build.selected if entry.exists)
        if again := sorted(build.snapshot.relative(source) for source, count in times.items() if count > 1):
            names = first_few(again, 3)
            session.emit(Notice(f"Compiled more than once, where [2] marks a second set of flags: {names}."))
        repeated = levers.repeated_parsing + levers.repeated_instantiation
        seconds = sum(sample.census.seconds(entry) for entry in build.selected if entry.exists)
        kinds = [each for each in BUILD_KINDS if each in listed]
        is_open = not build.named and all(each.template != THE_BUILD for each in run.rejected)
        for_cpp = any(not each.side for each in session.passes) and repeated >= _LEAST_SHARE
        for_hip = any(each.side for each in session.passes) and levers.repeated_parsing >= _LEAST_PARSING_OF_HIP
        if kinds and is_open and (for_cpp or for_hip) and repeated * seconds >= _LEAST_SECONDS:
            self._advice = BuildAdvice(
                build, session.executor, session.emit, kinds, levers, sample.census.seconds, for_cpp, for_hip
            )
            self._share = min(repeated / (repeated + levers.recursion), _MOST_OF_THE_BUDGET)
            self.goes_first = repeated >= levers.recursion

    @property
    def seconds_wanted(self) -> float:
        """After the search: its own share of the budget, or else the time to compile with the rewrites."""
        if not self._advice:
            return _TO_CHECK_AGAIN * self._budget.left if self.offer else 0.0
        if not self.goes_first:
            return self._share * self._budget.left
        seconds = self._session.verifier.bench.on_the_clock(1.3 * self._advice.seconds) if self.offer else 0.0
        return min(seconds, self._budget.left / 2)

    def find(self) -> None:
        session, run = self._session, self._session.run
        if not (advice := self._advice):
            if self._earlier:
                self._judged = Judged(self._earlier.candidate, self._verdict(self._earlier, session.build.snapshot))
                session.tell(self._judged)
            return
        try:
            advice.find(time.monotonic() + (self._share if self.goes_first else 0.7) * self._budget.left)
        except Stopped:
            if session.executor.is_cancelled:
                raise
            advice.was_cut_short = True
        if advice.was_cut_short:
            run.budget_spent = True
            what = "precompiled headers and unity batches for more sources"
            run.unchecked.append(Unchecked(what, "the budget ended first"))
        run.to_wire_in = advice.to_wire_in
        if advice.judged:
            session.tell(advice.judged)

    @property
    def share_left(self) -> float:
        """Where a change is offered, the share of a source's time that is neither repeated parsing nor the back end."""
        levers = self._session.run.levers
        return max(1 - levers.repeated_parsing - levers.back_end, _LEAST_LEFT) if levers and self.offer else 1.0

    @property
    def seconds_missing(self) -> float:
        return self._advice.seconds_missing if self._advice else 0.0

    def join(self, rewrites: Stack) -> None:
        if self.offer and rewrites.is_offered:
            try:
                self._together = rewrites, self._verdict(self.offer, rewrites.files)
            except Stopped:
                self._session.run.budget_spent = True

    def _verdict(self, change: Judged, below: Snapshot) -> Verdict:
        session, ends = self._session, self._budget.confirming_ends
        if self._advice:
            return self._advice.with_rewrites(below, ends)
        jobs = session.build.settings.jobs
        return build_verdict(session.run, jobs, session.executor, session.emit, change, below, ends)

    def record(self, rewrites: Stack, aside: Sequence[Judged]) -> None:
        """Until both have been compiled together, only the one that gains more is offered."""
        run, offer = self._session.run, self.offer
        if not offer or not rewrites.is_offered:
            record_stack(run, rewrites, aside, offer)
        elif self._together and self._together[0].files == rewrites.files and self._together[1].verdict.is_gain:
            record_stack(run, rewrites, aside, offer, self._together[1])
        elif _ratio(offer.verdict) <= _ratio(rewrites.verdict):
            record_stack(run, rewrites.up_to(0), [*rewrites.suggestions, *aside], offer)
        else:
            record_stack(run, rewrites, [*aside, offer])

    @property
    def offer(self) -> Judged | None:
        judged = self._advice.judged if self._advice else self._judged
        return judged if judged and judged.verdict.verdict.is_gain else None


def _ratio(verdict: Verdict | None) -> float:
    return verdict.time.ratio if verdict and verdict.time else 1.0
