"""Gives proposers their view of a pass."""

from collections.abc import Sequence
from functools import cache

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import results
from ck_advisor.compiler.jobs import Traced
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.probes.asking import Ask
from ck_advisor.probes.prelude import CHEAP_SOURCE_SECONDS, Context
from ck_advisor.probes.records import Answer, Probe
from ck_advisor.session.dialect import Dialect
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.mentions import RootSearch
from ck_advisor.verify.trial import Bench

_PROBES_PER_JOB = 96


class Surveyor:
    def __init__(self, build: Build, bench: Bench, search: RootSearch, is_portable: bool = False) -> None:
        self._build, self._bench, self._search, self._is_portable = build, bench, search, is_portable
        self._dialect = cache(lambda pass_: Dialect(bench.executor, pass_, build.snapshot))
        self._answers: dict[tuple[Pass, Probe], Answer] = {}

    def survey(self, pass_: Pass, snapshot: Snapshot) -> Survey:
        """Raises Refusal if libclang cannot read the pass."""
        tracing = self._bench.trace(pass_, snapshot)
        [index] = self._bench.indexes(pass_, [snapshot])
        traced = tracing.result()

        def is_named_elsewhere(definition: Definition, inside: Sequence[Definition]) -> bool:
            return any(self._search.uses(definition, inside, snapshot))

        return Survey(
            index,
            traced.costs,
            self._dialect(pass_),
            lambda path: self._build.tree.refusal(path) is None,
            lambda probes: self._ask(pass_, traced, probes),
            is_named_elsewhere,
            self._is_portable,
        )

    def _ask(self, pass_: Pass, traced: Traced, probes: Sequence[Probe]) -> list[Answer]:
        context = Context(pass_, self._build.snapshot, traced.outcome.cpu_seconds > CHEAP_SOURCE_SECONDS)
        new = [probe for probe in dict.fromkeys(probes) if (pass_, probe) not in self._answers]
        batches = [tuple(new[at : at + _PROBES_PER_JOB]) for at in range(0, len(new), _PROBES_PER_JOB)]
        asked = results(self._bench.submit(Ask(context, batch), pass_) for batch in batches)
        for batch, answered in zip(batches, asked, strict=True):
            self._answers.update(zip(((pass_, probe) for probe in batch), answered.answers, strict=False))
        return [self._answers.get((pass_, probe), Answer(error="it could not be asked")) for probe in probes]
