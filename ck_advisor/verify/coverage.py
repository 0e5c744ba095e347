"""Chooses the passes to probe, so that every file that can make a change wrong is seen by one of them."""

import itertools
import os
from collections.abc import Callable, Iterable
from dataclasses import replace

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import results
from ck_advisor.compiler.jobs import Traced
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.syntax.mentions import RootSearch
from ck_advisor.verify.names import must_be_seen
from ck_advisor.verify.touched import Touched, View
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Kind, Refusal

MOST_CONFIGURATIONS = 4
_MOST_TRIES = 3

Includers = Callable[[str], Iterable[Unit]]
"""The sources that may read a file, in the order in which to try them."""


def configuration(pass_: Pass) -> object:
    """Its macros and its standard, which decide what text it sees."""
    return frozenset(option for option in pass_.options if option[0].startswith(("-D", "-U", "-std")))


class Coverage:
    """Unless it is `traced`, it takes every pass to read the edited files."""

    def __init__(
        self, bench: Bench, build: Build, search: RootSearch, trial: Trial, traced: bool, includers: Includers
    ) -> None:
        self._includers = includers
        self._bench, self._build, self._search, self._trial = bench, build, search, trial
        self._traced: dict[Pass, Traced] = {}
        self._is_traced = traced
        self._edited = {trial.before.absolute(path) for path in trial.change.paths}
        self._trace(trial.passes if traced else ())

    def _trace(self, passes: Iterable[Pass]) -> bool:
        """Whether all can be traced. One that cannot does not keep the others from their checks."""
        wanted = list(passes)
        traces = results(self._bench.trace(pass_, self._trial.before) for pass_ in wanted)
        for pass_, traced in zip(wanted, traces, strict=True):
            if traced.outcome.ok:
                self._traced[pass_] = traced
                self._bench.learn_limits(pass_, traced.outcome.cpu_seconds, traced.outcome.memory)
        return all(traced.outcome.ok for traced in traces)

    def _readers(self, path: str) -> list[Pass]:
        return [pass_ for pass_, traced in self._traced.items() if path in traced.outcome.read]

    def bring_in(self, path: str) -> list[Pass]:
        """The passes that read a file. If none does yet, those of a source of the build that includes it."""
        if not self._readers(path):
            for unit in itertools.islice(self._includers(path), _MOST_TRIES):
                if unit.passes[0] not in self._traced and self._trace(unit.search_passes) and self._readers(path):
                    break
        return self._readers(path)

    @property
    def trial(self) -> Trial:
        """With every pass that reads an edited file, and no other."""
        if not self._is_traced:
            return self._trial
        reading = (pass_ for pass_, traced in self._traced.items() if self._edited.intersection(traced.outcome.read))
        return replace(self._trial, passes=tuple(reading))

    def views(self) -> list[View]:
        views = [self.view(self.trial, pass_) for pass_ in self._telling_passes()]
        for view in views:
            for mention, family, why in must_be_seen(view.touched, self._search):
                is_edited = self._trial.before.relative(mention.file) in self._trial.change.paths
                if is_edited or any(mention.file in each.traced.outcome.read for each in views):
                    continue
                if not (readers := self.bring_in(mention.file)):
                    where = f"{self._trial.before.relative(mention.file)}:{mention.line}"
                    reason = f"{why} at {where}, and no source of this build that compiles sees that"
                    raise Refusal(Kind.CHANGED, reason, view.failure(family))
                if readers[0] in self.trial.passes:
                    sides = [self.view(self.trial, pass_) for pass_ in readers if pass_.source == readers[0].source]
                    views += sides[:2]
        return views

    def view(self, trial: Trial, pass_: Pass) -> View:
        """For a forced branch too, which borrows the real arguments of the build as it is."""
        old, new = self._bench.indexes(pass_, (trial.before, trial.after))
        return View(trial, pass_, Touched(old, new, trial.change, self._search), self.traced(pass_))

    def traced(self, pass_: Pass) -> Traced:
        return next(traced for each, traced in self._traced.items() if each.label == pass_.label)

    def _telling_passes(self) -> list[Pass]:
        """One for each edited file on each side, and a few with other macros or another standard."""
        seen: set[tuple[str, str]] = set()
        configurations: set[object] = set()
        chosen = []
        ranked = sorted(self.trial.passes, key=lambda p: (p.side == "host", -self._traced[p].costs.instantiations))
        for pass_ in ranked:
            sees = {(path, pass_.side) for path in self._edited.intersection(self._traced[pass_].outcome.read)}
            macros = configuration(pass_)
            is_other = macros not in configurations and len(configurations) < MOST_CONFIGURATIONS
            if sees - seen or is_other:
                chosen.append(pass_)
                seen |= sees
                configurations.add(macros)
        return chosen

    def orphans(self) -> list[Trial]:
        """For each edited C++ file that no source includes, a trial that includes it by force."""
        before, trials = self._trial.before, []
        for file in self._trial.change.files:
            path = before.absolute(file.path)
            is_cpp = os.path.splitext(path)[1] and path in self._build.tree.sources and not path.endswith(".in")
            if is_cpp and file.base is not None and not self.bring_in(path):
                passes = [p for p in self._traced if p.source == next(iter(self._traced)).source]
                forced = tuple(p.including(path) for p in passes)
                trials.append(replace(self._trial, passes=forced, branch=f"{file.path} included, which no source does"))
        return trials
