"""All that a proposer may do. The rules, a model and the review's further tries use the same."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import msgspec

from ck_advisor.compiler.executor import results
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.events import Step
from ck_advisor.probes.asking import Ask
from ck_advisor.probes.prelude import CHEAP_SOURCE_SECONDS, Context
from ck_advisor.probes.records import Answer, Probe
from ck_advisor.session.dialect import Dialect
from ck_advisor.session.session import Session
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.verify.candidate import UNPROVEN, Candidate, Judged
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Verdict
from ck_advisor.verify.verifier import Verifier

_PROBES_PER_JOB = 96


@dataclass(frozen=True)
class Batch:
    """Candidates to screen on one pass, the most promising first. Those with `verdicts`, by id, were judged already.

    If it `is_stacked`, each was judged on top of those before it.
    """

    pass_: Pass
    candidates: Sequence[Candidate]
    verdicts: Mapping[str, Verdict] = field(default_factory=dict)
    is_stacked: bool = False


class Proposer(Protocol):
    name: str

    def propose(self, tools: "Tools") -> Batch | None:
        """None once it has nothing more for this stack."""


@dataclass(frozen=True)
class Tools:
    """They work on top of `stack`, until the deadline of `verifier`. A gain under `least_gain` should wait."""

    session: Session
    stack: Stack
    verifier: Verifier
    least_gain: float = 0.0

    @classmethod
    @contextlib.contextmanager
    def until(cls, deadline: float, session: Session, stack: Stack, least_gain: float = 0.0) -> Iterator["Tools"]:
        with session.verifier.until(deadline) as verifier:
            yield cls(session, stack, verifier, least_gain)

    @property
    def files(self) -> Snapshot:
        return self.stack.files

    def survey(self, pass_: Pass) -> Survey:
        """Its hotspots and its declarations. Raises Refusal if libclang cannot read the pass."""
        session, bench = self.session, self.verifier.bench
        session.emit(Step(f"Looking for rewrites in {pass_.label}"))
        tracing = bench.trace(pass_, self.files)
        [index] = bench.indexes(pass_, [self.files])
        traced = tracing.result()

        def is_named_elsewhere(definition: Definition, inside: Sequence[Definition]) -> bool:
            return any(self.verifier.search.uses(definition, inside, self.files))

        return Survey(
            index,
            traced.costs,
            Dialect(bench.executor, pass_, session.build.snapshot, session.build.settings.max_pack),
            session.build.tree.may_patch,
            lambda probes: self.probe(pass_, probes),
            is_named_elsewhere,
            session.run.setup.portable,
            bench.executor.is_over,
        )

    def probe(self, pass_: Pass, probes: Sequence[Probe]) -> list[Answer]:
        """Of the untouched tree, which answers as every verified snapshot does."""
        bench, known = self.verifier.bench, self.session.answers
        context = Context(pass_, self.session.build.snapshot, bench.prices.front_end(pass_) > CHEAP_SOURCE_SECONDS)
        new = [probe for probe in dict.fromkeys(probes) if (pass_, probe) not in known]
        batches = [tuple(new[at : at + _PROBES_PER_JOB]) for at in range(0, len(new), _PROBES_PER_JOB)]
        asked = results(bench.submit(Ask(context, batch), pass_) for batch in batches)
        for batch, answered in zip(batches, asked, strict=True):
            known.update(zip(((pass_, probe) for probe in batch), answered.answers, strict=False))
        return [known.get((pass_, probe), Answer(error="it could not be asked")) for probe in probes]

    def finished(self, candidate: Candidate, survey: Survey | None = None) -> Candidate:
        """Formatted, and with the families that it edits."""
        formatter, replace = self.session.formatter, msgspec.structs.replace
        change, caveats = formatter.format(candidate.change)
        families = survey.index.families_edited_by(change) if survey else ()
        return replace(
            candidate.with_caveats((*candidate.message.caveats, *caveats)),
            change=change,
            target=replace(candidate.target, families=families),
            portable=candidate.portable and formatter.format(candidate.portable)[0],
        )

    def judge(self, candidate: Candidate, pass_: Pass) -> Judged:
        """By itself, with the probes and the machine code."""
        verdict = self.verifier.screen(self.files, self.files.apply(candidate.change), pass_, with_code=True)
        probes, caveats = verdict.probes, [each for each in candidate.message.caveats if each != UNPROVEN]
        if verdict.verdict.is_gain and (not probes or not probes.answered or probes.unprobed):
            caveats.append(UNPROVEN)
        return Judged(candidate.with_caveats(tuple(caveats)), verdict)

    def is_new(self, candidate: Candidate, survey: Survey | None = None) -> bool:
        """Whether the same idea is neither in the stack, nor set aside, nor refused, nor rejected in a review."""
        run = self.session.run
        tried = (*self.stack.suggestions, *self.session.confirmation.unprobed, *run.refused)
        if any(each.candidate.key == candidate.key for each in tried):
            return False
        return not run.rejected or not any(map(self.finished(candidate, survey).idea.is_like, run.rejected))
