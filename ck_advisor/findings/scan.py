"""Looks for what costs beyond templates, and verifies the patches for it."""

import contextlib
import time
from collections.abc import Iterator

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.executors import Outdated, unchanged_files
from ck_advisor.errors import InputError, Stopped
from ck_advisor.events import Emit, Notice, Step
from ck_advisor.figures import counted
from ck_advisor.findings.cleanup import OUT_OF_TIME, Tidying
from ck_advisor.findings.disabled import disabled_blocks
from ck_advisor.findings.duplicates import near_identical
from ck_advisor.findings.include_patches import Dropping
from ck_advisor.findings.includes import Includes
from ck_advisor.findings.inclusions import Inclusions
from ck_advisor.findings.repeated import repeated_work
from ck_advisor.findings.texts import Texts
from ck_advisor.findings.unused import unbuilt_sources, unused_templates
from ck_advisor.session.record import new_run, record_stack
from ck_advisor.session.session import Session
from ck_advisor.settings import FindingSettings
from ck_advisor.store.finding_records import Finding, Topic
from ck_advisor.store.records import Run
from ck_advisor.store.run_folder import RunFolder
from ck_advisor.syntax.index import Index
from ck_advisor.traces.analysis import Traces
from ck_advisor.traces.tables import Analysis
from ck_advisor.trends.profile import profile
from ck_advisor.verify.baseline import Baseline
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.equivalence import Equivalence
from ck_advisor.verify.estimate import with_estimate
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Refusal
from ck_advisor.verify.verifier import Verifier

# Shares of the time that is left when each step begins.
_TIDYING_SHARE, _TRACING_SHARE = 0.5, 0.5


class Findings:
    def __init__(
        self, build: Build, settings: FindingSettings, executor: Executor, folder: RunFolder, emit: Emit
    ) -> None:
        self._build, self._settings, self._executor, self._folder, self._emit = build, settings, executor, folder, emit
        self._topics = {Topic(kind) for kind in settings.kinds} or set(Topic)
        self._started = time.monotonic()
        self._ends = self._started + settings.budget
        self._sources = Texts(build.tree)
        self._run, self._stack = new_run(build, clang_format=settings.clang_format), Stack.on(build.snapshot)
        self._session = Session(build, executor, self._run, emit)
        self._tidied = Stack.on(build.snapshot)
        self._found: list[Finding] = []

    def run(self) -> Run:
        run, needs_traces = self._run, any(topic.needs_traces for topic in self._topics)
        self._folder.save(run)
        with unchanged_files(self._executor) as self._require_unchanged:
            self._session.on_verdict = self._store
            with self._within(_TIDYING_SHARE if needs_traces else 1) as verifier:
                self._from_the_text(verifier.bench.executor)
            if needs_traces:
                with self._within(1) as verifier:
                    self._from_traces(verifier)
        run.cleanup = list(self._tidied.suggestions)
        wanted = (each for each in self._found if each.kind in self._topics)
        saving = (each for each in wanted if each.saves_us or each.kind != Topic.INCLUDE)
        run.findings = sorted(
            saving, key=lambda each: (-each.saves_us, -each.saves_lines, list(Topic).index(each.kind))
        )
        run.budget_spent |= any(each.no_patch == OUT_OF_TIME for each in run.findings)
        stack = self._stack
        record_stack(run, stack.judged(with_estimate(stack.verdict, self._build)) if stack.verdict else stack)
        run.seconds = max(round(time.monotonic() - self._started, 1), 0.1)
        self._folder.save(run)
        return run

    @contextlib.contextmanager
    def _within(self, share: float) -> Iterator[Verifier]:
        try:
            with self._session.verifier.until(time.monotonic() + share * (self._ends - time.monotonic())) as verifier:
                yield verifier
        except Stopped:
            self._run.budget_spent = True

    def _from_the_text(self, executor: Executor) -> None:
        sources, top = self._sources, self._settings.top
        blocks = disabled_blocks(sources) if Topic.DISABLED in self._topics else []
        groups = near_identical(sources) if Topic.DUPLICATES in self._topics else []
        self._found += sorted(unbuilt_sources(self._build, sources), key=lambda each: -each.saves_lines)
        seconds = time.monotonic() - self._started
        self._emit(Notice(f"Scanned the text of {counted(len(sources.of), 'file')} in {seconds:.1f} s."))
        tidying = Tidying(self._session, sources, Equivalence(self._build, executor))
        self._found += sorted(tidying.remove(blocks, top > 0), key=lambda each: -each.saves_lines)
        self._found += tidying.merge(groups, top)
        self._tidied = tidying.stack

    def _from_traces(self, verifier: Verifier) -> None:
        build, run, baseline = self._build, self._run, None
        with self._within(_TRACING_SHARE) as tracing:
            try:
                baseline = profile(build, tracing.bench, self._folder, False, self._emit, with_every_arch=False)
            except InputError as error:
                if isinstance(error, Outdated) or not any(each.kind in self._topics for each in self._found):
                    raise
                self._emit(Notice(f"Only the text was scanned. {error}"))
        if baseline is None:
            return
        run.hotspots = baseline.hotspots()
        self._session.adopt(self._session.base, baseline)
        self._emit(Step("Reading the traces"))
        analysis = Traces([self._folder.path / "traces"], self._executor.workers).analyze()
        self._found += repeated_work(analysis, build.snapshot)
        if Topic.UNUSED in self._topics:
            is_whole = {unit.source for unit in baseline.units} >= {entry.source for entry in build.database.entries}
            instantiated = {each.name for each in run.hotspots}
            unused = unused_templates(self._indexes(baseline, verifier), instantiated, self._sources, is_whole)
            self._found += sorted(unused, key=lambda each: -each.saves_lines)
        if Topic.INCLUDE in self._topics:
            self._includes(baseline, analysis, verifier.bench.executor)

    def _indexes(self, baseline: Baseline, verifier: Verifier) -> Iterator[Index]:
        for unit in baseline.units:
            self._emit(Step(f"Reading the declarations of {unit.name}"))
            try:
                yield from verifier.bench.indexes(unit.search_passes[-1], [self._build.snapshot])
            except Refusal as refusal:
                self._emit(Notice(refusal.reason))

    def _includes(self, baseline: Baseline, analysis: Analysis, executor: Executor) -> None:
        tree = self._build.snapshot
        self._emit(Step("Following the includes"))
        pending = {pass_: executor.submit(Inclusions(pass_.traced, tree)) for pass_ in baseline.traces}
        graphs = {pass_: each.result() for pass_, each in pending.items()}
        costly = Includes(graphs, analysis, self._sources, self._build.tree).costly()
        found, self._stack = Dropping(self._session, self._tidied.files, self._ends).run(costly, self._settings.top)
        self._found += found

    def _store(self, judged: Judged) -> None:
        self._require_unchanged()
        self._folder.add_verdict(judged)
