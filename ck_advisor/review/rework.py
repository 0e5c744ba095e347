"""Makes and judges more candidates during a review: an edit, another try by the model, a proposal for a hotspot."""

from collections.abc import Mapping, Sequence

import msgspec

from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.formatting import Formatter
from ck_advisor.errors import InputError
from ck_advisor.events import Emit, Step
from ck_advisor.propose.lineup import make_model, make_rules
from ck_advisor.propose.model.conversation import Consulting, attempt_of, judge_alone
from ck_advisor.propose.protocol import Attempt, Candidate, HotspotContext
from ck_advisor.review.ledger import Ledger
from ck_advisor.session.session import Workshop
from ck_advisor.session.survey import Survey
from ck_advisor.session.surveyor import Surveyor
from ck_advisor.session.tools import Proposing
from ck_advisor.settings import ReviewSettings, SearchSettings
from ck_advisor.store.records import Judged, Run
from ck_advisor.store.review_records import Added
from ck_advisor.traces.ranking import Hotspot, rank
from ck_advisor.verify.needs import linked
from ck_advisor.verify.stack import Stack

_EDITED = " (edited)"


class Reworking:
    """One task for the position `place`, or for a new one on top. `made` holds every candidate that it judged."""

    def __init__(
        self, ledger: Ledger, place: int | None, settings: ReviewSettings, executor: Executor, emit: Emit
    ) -> None:
        height = len(ledger.places) if place is None else place
        self._ledger, self._place, self._emit = ledger, place, emit
        self._stack, self._below = ledger.stack_below(height), ledger.snapshot_below(height)
        ledger.require_unchanged(path for path, _ in self._below.files)
        self._shop = Workshop(ledger.run, settings, executor, emit)
        formatter = Formatter(ledger.run.root, ledger.run.setup.clang_format)
        self._proposing = Proposing(make_rules(SearchSettings(), emit), formatter)
        # What these proposers refuse and decline is this task's alone.
        self._notes = Run(ledger.run.root, ledger.run.database, "")
        self.made: list[Added] = []

    def edit(self, judged: Judged, contents: Mapping[str, bytes | None]) -> None:
        """The reviewer's text is taken as it is, and not formatted."""
        old, above = judged.candidate, self._below.overlaid(contents)
        change, title = self._below.change_to(above), old.title.removesuffix(_EDITED) + _EDITED
        candidate = msgspec.structs.replace(old, origin="edit", title=title, change=change, portable=None)
        if old.only_tidies:
            self._emit(Step("Comparing the preprocessed tokens of your edit"))
            self._keep(Judged(candidate, self._shop.equivalence.check(self._below, above)))
            return
        pass_ = self._pass_of(judged)
        self._emit(Step(f"Verifying your edit on {pass_.label}"))
        candidate = msgspec.structs.replace(candidate, families=self._survey(pass_).index.families_edited_by(change))
        self._keep(judge_alone(self._shop.verifier, candidate, self._below, pass_))

    def ask_again(self, judged: Judged, hint: str) -> None:
        if not judged.candidate.hotspot:
            raise InputError(
                "A model is asked only about templates, and this patch is a finding's.", "Edit it instead."
            )
        others = [item.suggestion for item in self._ledger.places[self._place]] if self._place is not None else []
        outcome = "unwanted by the maintainer"
        attempts = [attempt_of(each, 0, outcome, "Take another way.") for each in others if each is not judged]
        if not judged.verdict.verdict.is_gain:
            outcome, hint = judged.verdict.verdict, f"{judged.verdict.reason[:2000]}\n\nThe maintainer's hint: {hint}"
        attempts.append(attempt_of(judged, 0, outcome, hint or "Take another way."))
        self._consult(self._context(judged.candidate.hotspot, self._survey(self._pass_of(judged))), attempts)

    def propose(self, hotspot: Hotspot) -> None:
        """The rules first; the model if there is one and they gave nothing."""
        pass_ = self._pass(hotspot.costliest_pass)
        context = self._context(hotspot.name, self._survey(pass_))
        for candidate in self._proposing.round(context.survey, self._notes):
            if hotspot.name in (candidate.hotspot, *candidate.families):
                self._emit(Step(f"Verifying: {candidate.title}"))
                if self._verify(candidate, pass_):
                    return
        if self._shop.settings.model.is_wanted:
            self._consult(context, [attempt_of(each.suggestion, 0) for each in self.made])
        elif not self.made:
            is_rewritten = any(hotspot.name in each.candidate.families for each in self._stack)
            cause = f"No {'further ' * is_rewritten}rule fits {hotspot.name}."
            raise InputError(cause, "Start the review with --model NAME to ask a model.")

    def _verify(self, candidate: Candidate, pass_: Pass) -> bool:
        self._keep(judged := judge_alone(self._shop.verifier, candidate, self._below, pass_))
        return judged.verdict.verdict.is_gain

    def _consult(self, context: HotspotContext, attempts: Sequence[Attempt]) -> None:
        shop, name, verdicts = self._shop, context.hotspot.name, list[Judged]()
        model = make_model(shop.settings.model, self._ledger.folder, shop.verifier.bench.executor, self._emit)
        assert model is not None
        if not context.is_editable:
            raise InputError(f"{name} is defined where ck-advisor may not edit.", "Choose a template that uses it.")
        self._emit(Step(f"Asking the model about {name}"))
        consulting = Consulting(model, self._proposing, shop.verifier, self._notes, verdicts.append, self._emit)
        best = consulting.converse(context, attempts, lambda: True)
        for each in verdicts:
            if each is best or not each.verdict.verdict.is_gain:
                self._keep(each)
        if consulting.failure:
            raise consulting.failure
        if not verdicts:
            why = self._notes.declined.get(name) or self._notes.awaiting.get(name)
            raise InputError(f"Nothing for {name}: {why}", "Try again, with another hint.")

    def _keep(self, judged: Judged) -> None:
        [suggestion] = Stack(self._below).pushed([judged]).suggestions
        self.made.append(Added(linked([*self._stack, suggestion])[-1], self._place))

    def _survey(self, pass_: Pass) -> Survey:
        shop = self._shop
        surveyor = Surveyor(shop.build, shop.verifier.bench, shop.verifier.search, self._ledger.run.setup.portable)
        return surveyor.survey(pass_, self._below)

    def _context(self, name: str, survey: Survey) -> HotspotContext:
        label = survey.dialect.pass_.label
        if hotspot := next((each for each in rank({label: survey.costs}) if each.name == name), None):
            return HotspotContext(hotspot, survey)
        raise InputError(f"With the suggestions so far, {label} no longer instantiates {name}.", "Choose another.")

    def _pass_of(self, judged: Judged) -> Pass:
        costliest = (each.costliest_pass for each in self._ledger.run.hotspots if each.name == judged.candidate.hotspot)
        return self._pass(judged.verdict.work[0].pass_ if judged.verdict.work else next(costliest, ""))

    def _pass(self, label: str) -> Pass:
        return min(self._shop.baseline.traces, key=lambda each: (each.label != label, each.side == "host"))
