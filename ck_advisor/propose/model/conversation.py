"""Puts hotspots to the model, and each refusal back to it, while the compiles of other hotspots run."""

import threading
from collections.abc import Callable, Mapping, Sequence

import msgspec

from ck_advisor.compiler.executor import waiters
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.diffs import unified_diff
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import InputError, Stopped
from ck_advisor.events import Emit, Notice, Step
from ck_advisor.figures import counted
from ck_advisor.propose.lineup import Model
from ck_advisor.propose.protocol import UNPROVEN, Attempt, Awaiting, Candidate, Declined, HotspotContext, Unusable
from ck_advisor.session.survey import Survey
from ck_advisor.session.tools import Proposing
from ck_advisor.store.records import Judged, Run
from ck_advisor.traces.ranking import rank
from ck_advisor.verify.verdict import Kind
from ck_advisor.verify.verifier import Verifier
from ck_advisor.verify.work import shares, total

# A share of all template time. Below it, no hotspot is worth a request.
_WORTH_A_REQUEST = 0.005
_REQUESTS_AT_A_TIME = 4


class Consulting:
    """Every candidate is made and judged on the survey's snapshot, so no prompt depends on which reply came first.

    `failure` is what stopped the model, such as a wrong key.
    """

    def __init__(
        self,
        model: Model,
        proposing: Proposing,
        verifier: Verifier,
        run: Run,
        tell: Callable[[Judged], None],
        emit: Emit,
    ) -> None:
        self._model, self._proposing, self._verifier = model, proposing, verifier
        self._run, self._tell, self._emit = run, tell, emit
        self.failure: InputError | None = None
        self._attempts: dict[str, list[Attempt]] = {}
        self._last_round: dict[str, int] = {}
        self._refusals_seen = 0
        # Verified all at once, none would be done when the time is up.
        self._verifying = threading.Semaphore(verifier.bench.executor.workers)

    def consult(self, survey: Survey, can_go_on: Callable[[], bool]) -> list[Judged]:
        """The best that passed for each hotspot, the greatest saving first."""
        contexts = self._hotspots(survey)
        self._emit(Step(f"Asking the model about {counted(len(contexts), 'hotspot')}"))
        return self._ask({context: self._refusals(context) for context in contexts}, can_go_on)

    def late_faults(self) -> dict[str, list[Attempt]]:
        """By hotspot, what was found wrong since the model was last asked, where a round is left to mend it."""
        faults: dict[str, list[Attempt]] = {}
        for each in self._run.refused[self._refusals_seen :]:
            name = each.candidate.hotspot
            # A rule's try counts as round 1, so that a repeated run does not take its hotspot for a chosen one.
            number = self._last_round.get(name, 1)
            may_ask = name in self._last_round or not self._model.is_asked_nothing_new
            is_open = may_ask and number < self._model.settings.rounds and name not in self._run.awaiting
            if is_open and not self.failure and each.verdict.verdict in (Kind.BROKEN, Kind.CHANGED):
                faults.setdefault(name, []).append(attempt_of(each, number))
        return faults

    def repair(self, survey: Survey, can_go_on: Callable[[], bool]) -> list[Judged]:
        """As `consult`, for the late faults. The survey shows the model what stayed in the stack."""
        faults = self.late_faults()
        contexts = [each for each in self._editable(survey) if each.hotspot.name in faults]
        self._emit(Step(f"Asking the model again about {counted(len(contexts), 'hotspot')}"))
        earlier = {name: self._attempts.get(name, []) + late for name, late in faults.items()}
        return self._ask({context: earlier[context.hotspot.name] for context in contexts}, can_go_on)

    def _ask(self, earlier: Mapping[HotspotContext, Sequence[Attempt]], can_go_on: Callable[[], bool]) -> list[Judged]:
        executor = self._verifier.bench.executor

        def in_time(context: HotspotContext) -> Judged | None:
            try:
                return self.converse(context, earlier[context], can_go_on)
            except Stopped:
                if executor.is_cancelled:
                    raise
                self._run.budget_spent = True
                self._leave(context.hotspot.name, Declined("the rest of --budget is needed to check the stack"))
                return None

        with waiters(executor, _REQUESTS_AT_A_TIME) as threads:
            found = list(threads.map(in_time, earlier))
        self._refusals_seen = len(self._run.refused)
        return sorted(filter(None, found), key=_cost)

    def _editable(self, survey: Survey) -> list[HotspotContext]:
        rejected = {each.template for each in self._run.rejected if each.technique == "model"}
        ranked = rank({survey.dialect.pass_.label: survey.costs})
        contexts = (HotspotContext(each, survey) for each in ranked if each.name not in rejected)
        return [each for each in contexts if each.is_editable]

    def _hotspots(self, survey: Survey) -> list[HotspotContext]:
        """Times vary, so those that an earlier run asked about come first. Where a rule failed, the model may not."""
        editable = self._editable(survey)
        least = _WORTH_A_REQUEST * sum(each.self_us for each in survey.costs.families)
        asked = [each for each in editable if self._model.has_asked(each.hotspot.name)]
        if self._model.is_asked_nothing_new:
            return asked
        failed = {each.candidate.hotspot for each in self._run.refused}
        costly = [each for each in editable if each.hotspot.self_us >= least and each not in asked]
        chosen = (asked + costly)[: self._model.settings.hotspots]
        return chosen + [each for each in editable if each.hotspot.name in failed and each not in chosen]

    def _refusals(self, context: HotspotContext) -> list[Attempt]:
        return [attempt_of(each, 0) for each in self._run.refused if each.candidate.hotspot == context.hotspot.name]

    def converse(
        self, context: HotspotContext, earlier: Sequence[Attempt], can_go_on: Callable[[], bool]
    ) -> Judged | None:
        """The best of the first round in which any rewrite passes."""
        name, attempts = context.hotspot.name, list(earlier)
        self._attempts[name] = attempts
        for number in range(1 + max((each.round for each in earlier), default=0), self._model.settings.rounds + 1):
            if self.failure or not can_go_on():
                return None
            self._last_round[name] = number
            try:
                proposal = self._model.proposer.propose(context, attempts)
            except InputError as error:
                self.failure = error
                return None
            if isinstance(proposal, Declined | Awaiting):
                self._leave(name, proposal)
                return None
            passed = []
            for each in proposal:
                if isinstance(each, Unusable):
                    self._emit(Notice(f"No candidate for {name} in round {number}: {each.reason}"))
                    attempts.append(Attempt("model", number, each.text, "unusable", each.reason))
                elif (judged := self._judge(each, context.survey, number)).verdict.verdict.is_gain:
                    passed.append(judged)
                else:
                    attempts.append(attempt_of(judged, number))
            if passed:
                self._run.declined.pop(name, None)
                return min(passed, key=lambda judged: (judged.candidate.is_unproven, _cost(judged)))
        self._run.declined[name] = f"no rewrite passed; the last was {attempts[-1].outcome}: {attempts[-1].reason}"
        return None

    def _leave(self, name: str, why: Declined | Awaiting) -> None:
        if isinstance(why, Awaiting):
            self._run.awaiting[name] = why.what
        else:
            self._run.declined[name] = why.reason
            self._emit(Notice(f"Nothing for {name}: {why.reason}"))

    def _judge(self, candidate: Candidate, survey: Survey, number: int) -> Judged:
        candidate = msgspec.structs.replace(self._proposing.finished(candidate, survey), round=number)
        with self._verifying:
            self._emit(Step(f"Verifying the model's rewrite, round {number}: {candidate.title}"))
            judged = judge_alone(self._verifier, candidate, survey.index.snapshot, survey.dialect.pass_)
        self._tell(judged)
        return judged


def judge_alone(verifier: Verifier, candidate: Candidate, below: Snapshot, pass_: Pass) -> Judged:
    """With the machine code too, so that a difference there can be repaired. Only a rule is trusted without probes."""
    verdict = verifier.screen(below, below.apply(candidate.change), pass_, with_code=True)
    probes, caveats = verdict.probes, [each for each in candidate.caveats if each != UNPROVEN]
    is_unprobed = not probes or not probes.answered or bool(probes.unprobed)
    caveats += [UNPROVEN] * (verdict.verdict.is_gain and is_unprobed and candidate.origin != "rule")
    return Judged(msgspec.structs.replace(candidate, caveats=tuple(caveats)), verdict)


def _cost(judged: Judged) -> tuple[float, float]:
    return shares(total(judged.verdict.work))


def attempt_of(judged: Judged, number: int, outcome: str = "", reason: str = "") -> Attempt:
    """The outcome and the reason are its verdict's, unless they are given."""
    candidate, verdict = judged.candidate, judged.verdict
    text = candidate.reply if candidate.origin == "model" else unified_diff(candidate.change).decode(errors="replace")
    return Attempt(candidate.origin, number, text, outcome or verdict.verdict, reason or verdict.reason, candidate.key)
