"""Makes and judges more candidates during a review: an edit, another try by the model, a proposal for a hotspot."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property

import msgspec

from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.units import Pass
from ck_advisor.compiler.variant import Variant
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import InputError
from ck_advisor.events import Emit, Event, Notice, Step
from ck_advisor.propose.catalogue import RULES
from ck_advisor.propose.lineup import make_model
from ck_advisor.propose.model.proposer import ModelProposer, attempt_of
from ck_advisor.propose.model.protocol import Attempt, HotspotContext
from ck_advisor.propose.rules.proposer import RuleRewriter
from ck_advisor.review.ledger import Ledger
from ck_advisor.session.session import Session, build_verdict, equivalence_for
from ck_advisor.session.survey import Survey
from ck_advisor.session.tools import Tools
from ck_advisor.settings import ReviewSettings
from ck_advisor.store.review_records import Added
from ck_advisor.traces.ranking import Hotspot, rank
from ck_advisor.verify.candidate import REWRITE, Judged
from ck_advisor.verify.needs import linked
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Kind, Verdict

_EDITED = " (edited)"


class Reworking:
    """One task for the position `place`, or for a new one on top. `made` holds every candidate that it judged.

    The executor has the task's deadline.
    """

    def __init__(
        self, ledger: Ledger, place: int | None, settings: ReviewSettings, executor: Executor, emit: Emit
    ) -> None:
        height = len(ledger.places) if place is None else place
        self._ledger, self._place, self._settings, self._executor, self._emit = ledger, place, settings, executor, emit
        self._stack, self._below = ledger.stack_below(height), ledger.snapshot_below(height)
        ledger.require_unchanged(path for path, _ in self._below.files)
        self.made: list[Added] = []

    @cached_property
    def _tools(self) -> Tools:
        """What is refused and declined in its session is this task's alone."""
        session = Session.reopened(self._ledger.run, self._settings.jobs, self._executor, math.inf, self._progress)
        return Tools(session, Stack.on(Variant(self._below, session.base.build)), session.verifier)

    def edit(self, judged: Judged, contents: Mapping[str, bytes | None]) -> None:
        """The reviewer's text is taken as it is, and not formatted."""
        old, above, replace = judged.candidate, self._below.overlaid(contents), msgspec.structs.replace
        message = replace(old.message, title=old.message.title.removesuffix(_EDITED) + _EDITED)
        change, origin = self._below.change_to(above), replace(old.origin, by="edit")
        candidate = replace(old, change=change, origin=origin, message=message, portable=None)
        if old.only_tidies:
            self._emit(Step("Comparing the preprocessed tokens of your edit"))
            equivalence = equivalence_for(self._ledger.run, self._settings.jobs, self._executor)
            self._keep(Judged(candidate, equivalence.check(self._below, above)))
            return
        if old.changes_the_build:
            run, tree = self._ledger.run, Snapshot(self._below.root)
            unjudged = Judged(candidate, Verdict(Kind.NO_GAIN, ""))
            verdict = build_verdict(run, self._settings.jobs, self._executor, self._progress, unjudged, tree, math.inf)
            self._keep(Judged(candidate, verdict))
            return
        pass_ = self._pass_of(judged)
        target = replace(old.target, families=self._tools.survey(pass_).index.families_edited_by(change))
        self._emit(Step(f"Verifying your edit on {pass_.label}"))
        # An edit may change anything, so it is probed whatever kind of change it began as.
        self._keep(self._tools.judge(replace(candidate, target=target, proof=REWRITE), pass_))

    def ask_again(self, judged: Judged, hint: str) -> None:
        if not (hotspot := judged.candidate.target.hotspot):
            raise InputError("A model is asked only about templates, and this patch rewrites none.", "Edit it instead.")
        others = [item.suggestion for item in self._ledger.places[self._place]] if self._place is not None else []
        outcome = "unwanted by the maintainer"
        attempts = [attempt_of(each, 0, outcome, "Take another way.") for each in others if each is not judged]
        if not judged.verdict.verdict.is_gain:
            outcome, hint = judged.verdict.verdict, f"{judged.verdict.reason[:2000]}\n\nThe maintainer's hint: {hint}"
        attempts.append(attempt_of(judged, 0, outcome, hint or "Take another way."))
        self._consult(self._context(hotspot, self._tools.survey(self._pass_of(judged))), attempts)

    def propose(self, hotspot: Hotspot) -> None:
        """The rules first; the model if there is one and they gave nothing."""
        tools, pass_ = self._tools, self._pass(hotspot.costliest_pass)
        context = self._context(hotspot.name, tools.survey(pass_))
        for each in RuleRewriter(RULES, lambda text: self._emit(Notice(text))).round(tools, context.survey):
            candidate = tools.finished(each, context.survey)
            if hotspot.name in (candidate.target.hotspot, *candidate.target.families):
                self._emit(Step(f"Verifying: {candidate.message.title}"))
                self._keep(judged := tools.judge(candidate, pass_))
                if judged.verdict.verdict.is_gain:
                    return
        if self._settings.model.is_wanted:
            self._consult(context, [attempt_of(each.suggestion, 0) for each in self.made])
        elif not self.made:
            is_rewritten = any(hotspot.name in each.candidate.target.families for each in self._stack)
            cause = f"No {'further ' if is_rewritten else ''}rule fits {hotspot.name}."
            raise InputError(cause, "Start the review with --model NAME to ask a model.")

    def _consult(self, context: HotspotContext, attempts: Sequence[Attempt]) -> None:
        session, name, verdicts = self._tools.session, context.hotspot.name, list[Judged]()
        model = make_model(self._settings.model, self._ledger.folder, self._emit)
        assert model is not None
        if not context.is_editable:
            raise InputError(f"{name} is defined where ck-advisor may not edit.", "Choose a template that uses it.")
        self._emit(Step(f"Asking the model about {name}"))
        session.on_verdict, proposer = verdicts.append, ModelProposer(model)
        best = proposer.converse(self._tools, context, attempts)
        for each in verdicts:
            if each is best or not each.verdict.verdict.is_gain:
                self._keep(each)
        if proposer.failure:
            raise proposer.failure
        if not verdicts:
            why = session.run.declined.get(name) or session.run.awaiting.get(name)
            raise InputError(f"Nothing for {name}: {why}", "Try again, with another hint.")

    def _progress(self, event: Event) -> None:
        """Its verdicts reach the review through `made`."""
        if not isinstance(event, Judged):
            self._emit(event)

    def _keep(self, judged: Judged) -> None:
        [suggestion] = Stack.on(self._below, [judged]).suggestions
        self.made.append(Added(linked([*self._stack, suggestion])[-1], self._place))

    def _context(self, name: str, survey: Survey) -> HotspotContext:
        label = survey.dialect.pass_.label
        if hotspot := next((each for each in rank({label: survey.costs}) if each.name == name), None):
            return HotspotContext(hotspot, survey)
        raise InputError(f"With the suggestions so far, {label} no longer instantiates {name}.", "Choose another.")

    def _pass_of(self, judged: Judged) -> Pass:
        hotspots = (each for each in self._ledger.run.hotspots if each.name == judged.candidate.target.hotspot)
        costliest = next((each.costliest_pass for each in hotspots), "")
        return self._pass(judged.verdict.work[0].pass_ if judged.verdict.work else costliest)

    def _pass(self, label: str) -> Pass:
        return min(self._tools.session.passes, key=lambda each: each.label != label)
