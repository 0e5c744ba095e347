"""The main job: learn the build, search, and keep the best confirmed stack where the user will find it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.executors import Outdated, unchanged_files
from ck_advisor.errors import InputError, Stopped
from ck_advisor.events import Emit, Event, Notice, Ranked, Step
from ck_advisor.propose.catalogue import chosen_rules
from ck_advisor.propose.lineup import make_model, model_proposer, rule_proposers
from ck_advisor.propose.model.proposer import Model
from ck_advisor.propose.rules.proposer import RuleProposer
from ck_advisor.review.carried import Carried
from ck_advisor.search.bottleneck import bottleneck_of
from ck_advisor.search.budget import Budget
from ck_advisor.search.build_changes import BuildChanges
from ck_advisor.search.loop import Search
from ck_advisor.search.sample import Sample
from ck_advisor.search.traced_sources import traced_sources
from ck_advisor.session.causes import causes_of
from ck_advisor.session.record import new_run, record_stack
from ck_advisor.session.session import Session
from ck_advisor.session.tools import Proposer
from ck_advisor.settings import SearchSettings
from ck_advisor.store.records import Run, Unchecked
from ck_advisor.store.run_folder import RunFolder
from ck_advisor.traces.ranking import with_details
from ck_advisor.trends.profile import profile_of
from ck_advisor.verify.candidate import Candidate, Judged
from ck_advisor.verify.confirm import Extent, Timed
from ck_advisor.verify.estimate import with_coverage, with_estimate
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.tested import UsersTests, differs_only_in_code
from ck_advisor.verify.unit_tests import tests_for

# Where not one source could be traced, its cost is only known to be greater.
_WITHOUT_A_SOURCE = 4
_FOR_THE_TESTS = 1 / 3
# Of the compiler's work. Checking less takes minutes, and ends in "within the noise".
_SHOWS_IN_TIME = 0.02


class Advise:
    """`publish` is handed the run whenever what it offers has changed. A cancelled run raises Stopped."""

    _is_led = False

    def __init__(
        self,
        build: Build,
        settings: SearchSettings,
        executor: Executor,
        folder: RunFolder,
        emit: Emit,
        carried: Carried | None = None,
        model: Model | None = None,
        budget: Budget | None = None,
    ) -> None:
        self._settings, self._folder, self._emit, self._carried = settings, folder, emit, carried
        self._budget = budget or Budget(settings.budget)
        rules = rule_proposers(settings, bool(model) or settings.model.is_wanted or self._is_led, emit)
        self._proposers: list[Proposer] = [*filter(None, [carried]), *rules]
        run = self._run = new_run(build, settings.portable, settings.clang_format)
        self.session = Session(build, executor, run, self._tell_time)
        model = model or make_model(settings.model, folder, emit)
        self._model = model_proposer(model) if model else None
        self._proposers += filter(None, [self._model])
        run.rejected = carried.rejected if carried else []
        run.usage = model.server.usage if model and model.server else None
        self._search: Search | None = None
        self._changes: BuildChanges | None = None
        self.publish: Callable[[Run], None] = lambda _: None

    @property
    def failure(self) -> InputError | None:
        """What stopped the model. The run holds what was verified all the same."""
        return self._model.failure if self._model else None

    def run(self) -> Run:
        run, session = self._run, self.session
        try:
            with unchanged_files(session.executor) as self._require_unchanged:
                session.on_verdict = self._store
                try:
                    self._work()
                except Stopped:
                    run.budget_spent = True
        except Outdated:
            if run.seconds:
                self._search = self._changes = run.to_wire_in = None
                run.tested = []
                self._save()
            raise
        if session.executor.is_cancelled:
            raise Stopped
        self._note_what_is_left()
        self._save()
        return run

    def tests(self, folder: Path) -> dict[str, str]:
        """For the offered patches, by name, as far as the budget goes."""
        session, tests = self.session, dict[str, str]()
        if self._run.rewrites:
            stack = Stack.on(session.base, self._run.rewrites)
            try:
                with session.verifier.until(self._budget.ends) as verifier:
                    tests.update(tests_for(stack, session.baseline.units, verifier, folder, self._tell_time))
            except Stopped:
                self._emit(Notice("The budget ended before all tests were written. The same command goes on."))
        return tests

    def _learn(self) -> None:
        session, run, settings, budget = self.session, self._run, self._settings, self._budget
        build, is_confirmed, emit = session.build, not settings.model.only_asks, session.emit
        traced = settings.traces and traced_sources(settings.traces, build, emit, budget.started + budget.learning)
        self._sample = Sample(session, traced.choices if traced else None, budget, is_confirmed)
        baseline = session.baseline
        self._folder.add_profile(profile_of(build.snapshot.root, baseline.traces))
        run.dropped_flags = baseline.dropped_flags
        run.hotspots = with_details(traced.hotspots if traced else baseline.hotspots(), baseline.costs)
        run.causes = [row for pass_, own in baseline.traces.items() for row in causes_of(pass_, own, build.snapshot)]
        run.bottleneck = bottleneck_of(build, self._sample.census.seconds)
        emit(Ranked(run.hotspots, build.snapshot.root))
        self._folder.save(run)

    def _work(self) -> None:
        session, run, settings, budget = self.session, self._run, self._settings, self._budget
        is_confirmed = not settings.model.only_asks
        self._learn()
        listed = chosen_rules(settings.only, settings.skip) if settings.rules and settings.is_timed else []
        changes = self._changes = BuildChanges(session, budget, self._earlier_build_change if is_confirmed else None)
        changes.assess(self._sample, listed if is_confirmed else [])
        if changes.goes_first:
            changes.find()
            self._save_what_is_offered()
        kept_back = max(changes.seconds_wanted, _FOR_THE_TESTS * budget.left if settings.test else 0)
        least_saving = _SHOWS_IN_TIME / changes.share_left if settings.is_timed and not self._carried else 0
        extent = self._extent if is_confirmed else None
        search = self._search = Search(session, budget.keeping_back(kept_back), extent, bool(self._model), least_saving)
        search.on_confirmed = self._save_what_is_offered
        session.confirmation.on_loss = lambda: self._save() if run.seconds else None
        try:
            search.run(self._proposers)
        except Stopped:
            if session.executor.is_cancelled:
                raise
            run.budget_spent = True
        if not changes.goes_first:
            changes.find()
        changes.join(session.confirmation.confirmed)
        if settings.test and is_confirmed:
            self._test_what_changes_code(UsersTests(settings.test, session.emit))

    @property
    def _earlier_build_change(self) -> Judged | None:
        return self._carried.build_change if self._carried else None

    def _test_what_changes_code(self, tests: UsersTests) -> None:
        """Each goes on top of what is offered, and of those that were tested before it."""
        session, run = self.session, self._run
        self._save()
        stack = offered = Stack.on(session.base, run.suggestions)
        for each in [each for each in run.refused if differs_only_in_code(each.verdict)]:
            if (above := stack.pushed([each])).files == stack.files:
                continue
            with session.verifier.until(self._budget.confirming_ends) as verifier:
                judged = Judged(each.candidate, tests.verdict(verifier, stack.files, above.files, session.passes))
            run.refused.remove(each)
            session.tell(judged)
            stack = stack.pushed([judged] if judged.verdict.verdict.holds else [])
            run.tested = list(stack.suggestions[len(offered.suggestions) :])

    def _extent(self) -> Extent:
        timed = Timed.PARTS_TOO if self._settings.is_timed else Timed.NOT
        return Extent(self._sample.others(), self._sample.varied, timed=timed, may_stop_short=True, needs_probes=True)

    def _save_what_is_offered(self) -> None:
        """So that a run which is interrupted later has it."""
        if self.session.confirmation.confirmed.is_offered or (self._changes and self._changes.offer):
            self._require_unchanged()
            self._save()

    def _save(self) -> None:
        session, run, search = self.session, self._run, self._search
        stack, aside = Stack.on(session.base), list[Judged]()
        if search:
            confirmation = session.confirmation
            stack, aside = confirmation.confirmed, [*confirmation.unproven, *confirmation.unprobed, *search.aside]
            if stack.verdict:
                costing = self._sample.costing
                verdict = with_coverage(stack.verdict, session.build, costing, confirmation.reached)
                stack = stack.judged(with_estimate(verdict, session.build, costing))
        if self._changes:
            self._changes.record(stack, aside)
        else:
            record_stack(run, stack, aside)
        if self._carried:
            run.standings = self._carried.standings(run)
        # A run that only asks has no results, and is not the one that a report or a review should open.
        run.seconds = 0.0 if self._settings.model.only_asks else max(round(self._budget.spent, 1), 0.1)
        self._folder.save(run)
        if run.seconds:
            self.publish(run)

    def _note_what_is_left(self) -> None:
        run, search, session = self._run, self._search, self.session
        if search is None:
            run.budget_needed = self._budget.enough_with(_WITHOUT_A_SOURCE * self._budget.seconds)
            return
        if self._settings.model.only_asks:
            return
        confirmation, confirmed = session.confirmation, session.confirmation.confirmed
        waiting = self._unconfirmed(search)
        rules = [each for each in self._proposers if isinstance(each, RuleProposer)]
        known = {each.candidate.key for each in (*search.stack.suggestions, *confirmation.unprobed, *run.refused)}
        proposed = {each.key: each for own in rules for each in own.postponed.values()}
        proposed |= {each.key: each for each in search.unscreened}
        unscreened = [each for key, each in proposed.items() if key not in known]
        passes = [pass_ for own in rules for pass_ in session.passes if pass_ not in own.searched]
        is_untimed = self._settings.is_timed and confirmed.verdict and not confirmed.verdict.time
        run.budget_spent |= bool(waiting or is_untimed) or self._budget.left <= 0
        run.unchecked = [
            *waiting,
            *_unchecked(unscreened, "the budget ended before it was screened"),
            *(Unchecked(pass_.label, "the budget ended before it was searched") for pass_ in passes),
            *(Unchecked(f"more from {name}", "the budget ended first") for name in sorted(search.unfinished)),
            *run.unchecked,
        ]
        if run.budget_spent:
            rounds = sum(map(search.round_seconds, session.passes)) * (1 + bool(unscreened))
            building = session.verifier.bench.on_the_clock(self._changes.seconds_missing) if self._changes else 0.0
            confirming = confirmation.seconds_for(search.stack, len(unscreened))
            run.budget_needed = self._budget.enough_with(rounds + building + confirming)

    def _unconfirmed(self, search: Search) -> list[Unchecked]:
        confirmation = self.session.confirmation
        settled = [each.candidate for each in (*confirmation.confirmed.suggestions, *confirmation.unproven)]
        waiting = [each.candidate for each in search.stack.suggestions if each.candidate not in settled]
        return _unchecked(waiting, "it saves work, but the budget ended before it was confirmed")

    def _store(self, judged: Judged) -> None:
        self._require_unchanged()
        self._folder.add_verdict(judged)

    def _tell_time(self, event: Event) -> None:
        """The search goes on while it finds something, so all that is known of its end is the budget's."""
        if isinstance(event, Step):
            left = max(self._budget.seconds - self._budget.spent, 0)
            event = Step(event.text, left, is_at_most=True)
        self._emit(event)


def _unchecked(candidates: Sequence[Candidate], reason: str) -> list[Unchecked]:
    return [Unchecked(each.message.title, reason, each.target.template) for each in candidates]
