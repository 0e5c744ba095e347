"""The search: propose on one pass, keep what makes the compiler do less, and trace again on top of it."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence

import msgspec

from ck_advisor.compiler.executor import at_most, results
from ck_advisor.compiler.jobs import Trace
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.snapshot import Conflict, Snapshot
from ck_advisor.events import Emit, Notice, Step
from ck_advisor.propose.model.conversation import Consulting, judge_alone
from ck_advisor.propose.protocol import Candidate
from ck_advisor.search.budget import Budget
from ck_advisor.session.survey import Survey
from ck_advisor.session.surveyor import Surveyor
from ck_advisor.session.tools import Proposing
from ck_advisor.store.records import BUILTIN, STANDARD, Form, Judged, OwnCost, Run
from ck_advisor.traces.costs import FamilyCost
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Refusal, Verdict
from ck_advisor.verify.verifier import Verifier
from ck_advisor.verify.work import is_lighter, shares, total

_SHARE_OF_THE_BEST = 0.025
_FRONT_ENDS_TO_JUDGE = 6
# To count the model's rewrites again in the stack, and to probe them there.
_FRONT_ENDS_TO_STACK = 16


class Search:
    """`stack` holds what has passed so far. `aside` holds a model's rewrites that no probe reaches."""

    def __init__(
        self,
        surveyor: Surveyor,
        tree: Snapshot,
        verifier: Verifier,
        proposing: Proposing,
        consulting: Consulting | None,
        budget: Budget,
        run: Run,
        tell: Callable[[Judged], None],
        emit: Emit,
    ) -> None:
        self._verifier, self._proposing, self._budget = verifier, proposing, budget
        self._run, self._tell, self._emit = run, tell, emit
        self._surveyor, self._consulting = surveyor, consulting
        self.stack = Stack(tree)
        self.aside: list[Judged] = []

    def run(self, units: Sequence[Unit], with_rules: bool, carried: Sequence[Judged] = ()) -> None:
        """The model gets what the rules leave."""
        passes = self._in_order(units)
        self._carry(carried, passes, units)
        for pass_ in passes if with_rules else ():
            while self._can_afford(2, pass_, units) and (waiting := self._propose(pass_, units)):
                self._screen_all(deque(waiting), pass_, units)
        if self._consulting:
            self._consult(self._consulting.consult, passes[0], units)

    def repair(self, settled: Stack, units: Sequence[Unit]) -> bool:
        """Goes on from what the stack's check left. Tells whether the model mended anything that it took out."""
        self.stack, pass_ = Stack(settled.top, settled.suggestions), self._in_order(units)[0]
        if self._consulting and self._consulting.late_faults() and self._can_afford(_FRONT_ENDS_TO_JUDGE, pass_, units):
            self._consult(self._consulting.repair, pass_, units)
        return len(self.stack.suggestions) > len(settled.suggestions)

    def _in_order(self, units: Sequence[Unit]) -> list[Pass]:
        """Device passes come first: they hold what the host's do, and the kernels too."""
        passes = (pass_ for unit in units for pass_ in unit.search_passes)
        return sorted(passes, key=lambda each: (each.side == "host", -self._budget.instantiations(each), each.label))

    def _carry(self, carried: Sequence[Judged], passes: Sequence[Pass], units: Sequence[Unit]) -> None:
        """An earlier run's suggestions, each on the pass where it was found. They were large enough then."""
        for earlier in carried:
            candidate, below = earlier.candidate, self.stack.top
            found_on = {each.pass_ for each in earlier.verdict.work}
            pass_ = next((each for each in passes if each.label in found_on), passes[0])
            if not self._can_afford(1, pass_, units):
                return
            self._emit(Step(f"Screening again: {candidate.title}", self._reserve(units)))
            try:
                if candidate.origin == "rule":
                    judged = Judged(candidate, self._verifier.count(below, below.apply(candidate.change), pass_))
                else:
                    judged = judge_alone(self._verifier, candidate, below, pass_)
            except Conflict as conflict:
                self._emit(Notice(f"No longer applies, since {conflict}: {candidate.title}"))
                continue
            if judged.candidate.is_unproven:
                self.aside.append(judged)
            else:
                self._keep(judged, pass_)

    def _reserve(self, units: Sequence[Unit]) -> float:
        return self._budget.finishing(units, len(self.stack.suggestions) + 1)

    def _can_afford(self, traces: int, pass_: Pass, units: Sequence[Unit]) -> bool:
        """A first candidate is always tried."""
        fits = traces * self._budget.front_ends([pass_]) + self._reserve(units) <= self._budget.left
        self._run.budget_spent |= not fits and bool(self.stack.suggestions)
        return fits or not self.stack.suggestions

    def _survey(self, pass_: Pass, units: Sequence[Unit]) -> Survey | None:
        self._emit(Step(f"Looking for rewrites in {pass_.label}", self._reserve(units)))
        try:
            return self._surveyor.survey(pass_, self.stack.top)
        except Refusal as refusal:
            self._emit(Notice(refusal.reason))
            return None

    def _propose(self, pass_: Pass, units: Sequence[Unit]) -> list[Candidate]:
        survey = self._survey(pass_, units)
        found = self._proposing.round(survey, self._run) if survey else []
        worth_a_trace = self._budget.least_gain(pass_) / 2 * self._budget.instantiations(pass_)
        if self.stack.suggestions and (small := [each for each in found if each.saving < worth_a_trace]):
            self._pass_over(small)
            found = [each for each in found if each not in small]
        # The small ones wait: the large ones may take their cost away, or open the way for better ones.
        least = max((each.saving for each in found), default=0) * _SHARE_OF_THE_BEST
        later = [each for each in found if each.saving < least]
        for each in later:
            self._proposing.forget(each)
        return [each for each in found if each not in later]

    def _screen_all(self, waiting: deque[Candidate], pass_: Pass, units: Sequence[Unit]) -> None:
        """Each is counted on top of those before it, so its saving is its own, and one made idle by them shows."""
        height = len(self.stack.suggestions)
        while waiting and self._can_afford(1, pass_, units):
            self._trace_ahead(waiting, pass_)
            needed = len(waiting) * self._budget.front_ends([pass_]) + self._reserve(units)
            candidate = waiting.popleft()
            try:
                if any({*each.candidate.helpers} & {*candidate.helpers} for each in self.stack.suggestions[height:]):
                    raise Conflict("both add the same helper")
                self._screen(candidate, pass_, needed)
            except Conflict:
                self._proposing.forget(candidate)
        self._verifier.bench.work_ahead([], pass_)

    def _trace_ahead(self, waiting: Iterable[Candidate], pass_: Pass) -> None:
        """Keeps every worker busy, on the guess that the next few will all be kept."""
        bench, top = self._verifier.bench, self.stack.top
        snapshots: list[Snapshot] = []
        for candidate in waiting:
            if len(snapshots) >= bench.executor.workers:
                break
            try:
                forms = [top.apply(change) for change in (candidate.change, candidate.portable) if change]
            except Conflict:
                continue
            snapshots, top = snapshots + forms, forms[0]
        bench.work_ahead([Trace(pass_.traced, snapshot) for snapshot in snapshots], pass_)

    def _screen(self, candidate: Candidate, pass_: Pass, needed: float) -> None:
        """The other gates come with the stack. Only a model could do something with an earlier refusal."""
        below = self.stack.top
        above = below.apply(candidate.change)
        self._emit(Step(f"Screening: {candidate.title}", needed))
        judge = self._verifier.screen if self._consulting else self._verifier.count
        judged = self._lighter_form(candidate, judge(below, above, pass_), pass_)
        is_small = judged.verdict.verdict.is_gain and -min(
            shares(total(judged.verdict.work))
        ) < self._budget.least_gain(pass_)
        if is_small and self.stack.suggestions:
            self._pass_over([candidate])
        else:
            self._keep(judged, pass_)

    def _pass_over(self, candidates: Sequence[Candidate]) -> None:
        for each in candidates:
            self._run.declined[each.template] = f"{each.title}: too small a gain to check within this --budget"
        self._emit(Notice(f"Too small to check within this budget: {'; '.join(each.title for each in candidates)}"))

    def _keep(self, judged: Judged, pass_: Pass) -> None:
        if judged.verdict.verdict.is_gain:
            judged = msgspec.structs.replace(judged, own_cost=self._own_cost(judged.candidate, pass_))
            self.stack = self.stack.pushed([judged])
        self._tell(judged)

    def _consult(
        self, ask: Callable[[Survey, Callable[[], bool]], list[Judged]], pass_: Pass, units: Sequence[Unit]
    ) -> None:
        """A slow model must not use up the time that the stack needs. What passed alone is counted again on top."""
        if not (survey := self._survey(pass_, units)):
            return
        left = self._budget.left
        spare = left - self._reserve(units) - _FRONT_ENDS_TO_STACK * self._budget.front_ends([pass_])
        with at_most(self._verifier.bench.executor, spare if self.stack.suggestions else max(spare, left / 2)):
            passed = ask(survey, lambda: self._can_afford(_FRONT_ENDS_TO_JUDGE, pass_, units))
        for judged in passed:
            below = self.stack.top
            try:
                above = below.apply(judged.candidate.change)
            except Conflict:
                self._run.declined[judged.candidate.hotspot] = "its rewrite passed, but a better one overlaps it"
                continue
            if judged.candidate.is_unproven:
                self.aside.append(judged)
            elif below == survey.index.snapshot:
                own_cost = self._own_cost(judged.candidate, pass_)
                self.stack = self.stack.pushed([msgspec.structs.replace(judged, own_cost=own_cost)])
            else:
                self._keep(Judged(judged.candidate, self._verifier.count(below, above, pass_)), pass_)

    def _lighter_form(self, candidate: Candidate, verdict: Verdict, pass_: Pass) -> Judged:
        """The builtin must earn its #if. It has the standard form under its #else, where the stack's check meets it."""
        if candidate.portable is None:
            return Judged(candidate, verdict)
        below = self.stack.top
        plain = self._verifier.count(below, below.apply(candidate.portable), pass_)
        if verdict.verdict.is_gain and (not plain.verdict.is_gain or is_lighter(verdict.work, plain.work)):
            return Judged(candidate, verdict, forms=(Form(BUILTIN, verdict), Form(STANDARD, plain, candidate.portable)))
        if verdict.verdict.is_gain:
            verdict = self._verifier.screen(below, below.apply(candidate.change), pass_)
        forms = (Form(STANDARD, plain), Form(BUILTIN, verdict, candidate.change))
        return Judged(msgspec.structs.replace(candidate, change=candidate.portable, portable=None), plain, forms=forms)

    def _own_cost(self, candidate: Candidate, pass_: Pass) -> OwnCost:
        bench, below, name = self._verifier.bench, self.stack.top, candidate.hotspot
        traces = results(bench.trace(pass_, snapshot) for snapshot in (below, below.apply(candidate.change)))
        old, new = (
            next((each for each in traced.costs.families if each.name == wanted), FamilyCost(wanted, ""))
            for traced, wanted in zip(traces, (name, candidate.heir or name), strict=True)
        )
        return OwnCost(name, old.inclusive_count, new.inclusive_count, old.inclusive_us, new.inclusive_us)
