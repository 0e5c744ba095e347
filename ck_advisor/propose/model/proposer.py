"""Puts hotspots to the model, and each refusal back to it, while the compiles of other hotspots run."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ck_advisor.compiler.executor import waiters
from ck_advisor.edits.diffs import unified_diff
from ck_advisor.errors import InputError, Stopped
from ck_advisor.events import Notice, Step
from ck_advisor.figures import counted
from ck_advisor.propose.model.protocol import Attempt, Awaiting, Declined, HotspotContext, Unusable
from ck_advisor.propose.model.rewriter import ModelRewriter
from ck_advisor.propose.model.server import Server
from ck_advisor.session.survey import Survey
from ck_advisor.session.tools import Batch, Tools
from ck_advisor.settings import ModelSettings
from ck_advisor.store.records import Run
from ck_advisor.traces.ranking import rank
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.verdict import Refusal
from ck_advisor.verify.work import shares, total

# A share of all template time. Below it, no hotspot is worth a request.
_WORTH_A_REQUEST = 0.005
_REQUESTS_AT_A_TIME = 4


@dataclass(frozen=True)
class Model:
    """`has_asked` tells whether an earlier run put a hotspot to it. A `server` can also give it the tools."""

    rewriter: ModelRewriter
    settings: ModelSettings
    has_asked: Callable[[str], bool]
    server: Server | None = None
    is_asked_nothing_new: bool = False


class ModelProposer:
    """Every candidate of a batch is made and judged on one snapshot, so no prompt depends on which reply came first.

    It asks about the hotspots once, and later only about faults. `failure` is what stopped it, such as a wrong key.
    """

    name = "the model"

    def __init__(self, model: Model) -> None:
        self._model = model
        self.failure: InputError | None = None
        self._attempts: dict[str, list[Attempt]] = {}
        self._last_round: dict[str, int] = {}
        self._refusals_seen: int | None = None
        self._verifying = threading.Semaphore()

    def propose(self, tools: Tools) -> Batch | None:
        """The best that passed for each hotspot, the greatest saving first."""
        session, is_first = tools.session, self._refusals_seen is None
        if not (faults := self._late_faults(session.run)) and not is_first:
            return None
        traces = session.baseline.traces
        pass_ = min(traces, key=lambda each: (each.side == "host", -traces[each].costs.instantiations, each.label))
        try:
            editable = self._editable(tools.survey(pass_), session.run)
        except Refusal as refusal:
            session.emit(Notice(refusal.reason))
            editable = []
        if is_first:
            earlier = {each: _refusals(each, session.run) for each in self._chosen(editable, session.run)}
        else:
            again = (each for each in editable if each.hotspot.name in faults)
            earlier = {each: self._attempts.get(each.hotspot.name, []) + faults[each.hotspot.name] for each in again}
        session.emit(Step(f"Asking the model {'' if is_first else 'again '}about {counted(len(earlier), 'hotspot')}"))
        passed = self._ask(tools, earlier)
        verdicts = {each.candidate.id: each.verdict for each in passed}
        return Batch(pass_, [each.candidate for each in passed], verdicts) if passed else None

    def _late_faults(self, run: Run) -> dict[str, list[Attempt]]:
        """By hotspot, what was found wrong since the model was last asked, where a round is left to mend it."""
        faults: dict[str, list[Attempt]] = {}
        for each in run.refused[self._refusals_seen :]:
            name = each.candidate.target.hotspot
            # A rule's try counts as round 1, so that a repeated run does not take its hotspot for a chosen one.
            number = self._last_round.get(name, 1)
            may_ask = name in self._last_round or not self._model.is_asked_nothing_new
            is_open = may_ask and number < self._model.settings.rounds and name not in run.awaiting
            if is_open and not self.failure and each.verdict.verdict.is_wrong:
                faults.setdefault(name, []).append(attempt_of(each, number))
        return faults

    def _ask(self, tools: Tools, earlier: Mapping[HotspotContext, Sequence[Attempt]]) -> list[Judged]:
        executor, run = tools.verifier.bench.executor, tools.session.run
        # Verified all at once, none would be done when the time is up.
        self._verifying = threading.Semaphore(executor.workers)

        def in_time(context: HotspotContext) -> Judged | None:
            try:
                return self.converse(tools, context, earlier[context])
            except Stopped:
                if executor.is_cancelled:
                    raise
                run.budget_spent = True
                _leave(tools, context.hotspot.name, Declined("the rest of --budget is needed to check the stack"))
                return None

        with waiters(executor, _REQUESTS_AT_A_TIME) as threads:
            found = list(threads.map(in_time, earlier))
        self._refusals_seen = len(run.refused)
        return sorted(filter(None, found), key=_cost)

    def _editable(self, survey: Survey, run: Run) -> list[HotspotContext]:
        rejected = {each.template for each in run.rejected if each.technique == "model"}
        ranked = rank({survey.dialect.pass_.label: survey.costs})
        contexts = (HotspotContext(each, survey) for each in ranked if each.name not in rejected)
        return [each for each in contexts if each.is_editable]

    def _chosen(self, editable: Sequence[HotspotContext], run: Run) -> list[HotspotContext]:
        """Times vary, so those that an earlier run asked about come first. Where a rule failed, the model may not."""
        asked = [each for each in editable if self._model.has_asked(each.hotspot.name)]
        if self._model.is_asked_nothing_new or not editable:
            return asked
        least = _WORTH_A_REQUEST * sum(each.self_us for each in editable[0].survey.costs.families)
        failed = {each.candidate.target.hotspot for each in run.refused}
        costly = [each for each in editable if each.hotspot.self_us >= least and each not in asked]
        chosen = (asked + costly)[: self._model.settings.hotspots]
        return chosen + [each for each in editable if each.hotspot.name in failed and each not in chosen]

    def converse(self, tools: Tools, context: HotspotContext, earlier: Sequence[Attempt]) -> Judged | None:
        """The best of the first round in which any rewrite passes."""
        name, attempts, session = context.hotspot.name, list(earlier), tools.session
        self._attempts[name] = attempts
        for number in range(1 + max((each.round for each in earlier), default=0), self._model.settings.rounds + 1):
            if context.survey.is_over():
                raise Stopped
            self._last_round[name] = number
            try:
                proposal = [] if self.failure else self._model.rewriter.propose(context, attempts)
            except InputError as error:
                self.failure, proposal = error, []
            if isinstance(proposal, Declined | Awaiting):
                _leave(tools, name, proposal)
                return None
            passed = []
            for each in proposal:
                if isinstance(each, Unusable):
                    session.emit(Notice(f"No candidate for {name} in round {number}: {each.reason}"))
                    attempts.append(Attempt("model", number, each.text, "unusable", each.reason))
                    continue
                with self._verifying:
                    session.emit(Step(f"Verifying the model's rewrite, round {number}: {each.message.title}"))
                    judged = tools.judge(tools.finished(each, context.survey), context.survey.dialect.pass_)
                session.tell(judged)
                if judged.verdict.verdict.is_gain:
                    passed.append(judged)
                else:
                    attempts.append(attempt_of(judged, number))
            if passed:
                session.run.declined.pop(name, None)
                return min(passed, key=lambda judged: (judged.candidate.is_unproven, _cost(judged)))
            if self.failure:
                return None
        session.run.declined[name] = f"no rewrite passed; the last was {attempts[-1].outcome}: {attempts[-1].reason}"
        return None


def _refusals(context: HotspotContext, run: Run) -> list[Attempt]:
    return [attempt_of(each, 0) for each in run.refused if each.candidate.target.hotspot == context.hotspot.name]


def _leave(tools: Tools, name: str, why: Declined | Awaiting) -> None:
    if isinstance(why, Awaiting):
        tools.session.run.awaiting[name] = why.what
    else:
        tools.session.run.declined[name] = why.reason
        tools.session.emit(Notice(f"Nothing for {name}: {why.reason}"))


def _cost(judged: Judged) -> tuple[float, ...]:
    return shares(total(judged.verdict.work))


def attempt_of(judged: Judged, number: int, outcome: str = "", reason: str = "") -> Attempt:
    """The outcome and the reason are its verdict's, unless they are given."""
    origin, verdict = judged.candidate.origin, judged.verdict
    text = origin.reply if origin.by == "model" else unified_diff(judged.candidate.change).decode(errors="replace")
    return Attempt(origin.by, number, text, outcome or verdict.verdict, reason or verdict.reason)
