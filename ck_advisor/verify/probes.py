"""The gate that asks: does each touched template still answer the same, also where this build never asks?"""

import os
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field

from ck_advisor.compiler.executor import results
from ck_advisor.compiler.jobs import Traced
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.probes.asking import Answers, Ask, Context
from ck_advisor.probes.differences import answer_difference, code_differences, meets_fold_limit
from ck_advisor.probes.records import Probe
from ck_advisor.syntax.tokens import find
from ck_advisor.traces.names import ANONYMOUS_NAMESPACE
from ck_advisor.verify.line_numbers import with_changed_lines_alike
from ck_advisor.verify.names import check_assertions
from ck_advisor.verify.probe_plans import beyond_probes, direct_families, plans_for
from ck_advisor.verify.touched import Touched
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Kind, Probing, Refusal

# A source that takes longer than this is cut after its #includes, if they bring in all that is touched.
CHEAP_SOURCE_SECONDS = 6.0
_FOLD_CAVEAT = "A fold over more than 256 elements is an error on clang 19 and 20, unless -fbracket-depth is raised."


@dataclass
class Findings:
    """`families` says of each touched family whether any probe of it ended in an answer."""

    asked: int = 0
    answered: int = 0
    compiled: int = 0
    families: dict[str, bool] = field(default_factory=dict)
    caveats: list[str] = field(default_factory=list)


def evidence_of(findings: Sequence[Findings]) -> Probing:
    families = tuple(dict.fromkeys(family for each in findings for family in each.families))
    return Probing(
        asked=sum(each.asked for each in findings),
        answered=sum(each.answered for each in findings),
        compiled=sum(each.compiled for each in findings),
        families=families,
        unprobed=tuple(family for family in families if not any(each.families.get(family) for each in findings)),
    )


class ProbeGate:
    """Puts the same probes to the old and the new source of one pass."""

    def __init__(self, bench: Bench, trial: Trial, pass_: Pass, touched: Touched, traced: Traced) -> None:
        self._bench, self._trial, self._pass, self._touched, self._traced = bench, trial, pass_, touched, traced
        self._needed = {each.file for name in touched.families + touched.bypassed for each in touched.old.family(name)}
        in_source = os.path.realpath(pass_.source) in self._needed
        self._includes_only = traced.outcome.cpu_seconds > CHEAP_SOURCE_SECONDS and not in_source

    def run(self) -> Findings:
        trial, touched = self._trial, self._touched
        findings = Findings(families=dict.fromkeys(direct_families(touched) + beyond_probes(touched), False))
        tripped: set[tuple[str, int]] = set()
        if probes := self._choose_probes():
            old, new = self._ask((trial.before, trial.after), probes)
            for probe, was, now in zip(probes, old.answers, new.answers, strict=True):
                if difference := answer_difference(probe, was, now):
                    raise Refusal(Kind.CHANGED, f"a probe differs in {trial.where(self._pass)}: {difference}")
                if meets_fold_limit(probe, was, now):
                    findings.caveats.append(_FOLD_CAVEAT)
                findings.families[probe.family] = findings.families.get(probe.family, False) or was.is_informative
            self._compare_code(probes, old, new, findings)
            findings.asked, findings.answered = len(probes), sum(answer.is_informative for answer in old.answers)
            places = (answer.error_at for answer in old.answers if answer.error)
            tripped = {(os.path.realpath(os.path.join(self._pass.directory, file)), line) for file, line in places}
        check_assertions(touched, tripped)
        return findings

    def _choose_probes(self) -> tuple[Probe, ...]:
        samples = {each.name.replace(ANONYMOUS_NAMESPACE, ""): each.samples for each in self._traced.costs.families}
        plans = plans_for(self._touched, samples)
        seeds = tuple(dict.fromkeys(probe for plan in plans for probe in plan.seeds))
        if not seeds:
            return ()
        first = self._submit(self._trial.before, seeds, with_code=False).result()
        if self._includes_only and not (first.outcome.ok and self._needed <= set(first.outcome.read)):
            self._includes_only = False
            first = self._submit(self._trial.before, seeds, with_code=False).result()
        seeded = dict(zip(seeds, self._checked(first).answers, strict=True))
        return tuple(dict.fromkeys(probe for plan in plans for probe in plan.probes(seeded)))

    def _submit(self, snapshot: Snapshot, probes: tuple[Probe, ...], with_code: bool) -> Future[Answers]:
        context = Context(self._pass, snapshot, self._includes_only, _decoys(self._touched))
        return self._bench.submit(Ask(context, probes, with_code), self._pass)

    def _ask(self, snapshots: Sequence[Snapshot], probes: tuple[Probe, ...]) -> list[Answers]:
        return [self._checked(each) for each in results(self._submit(s, probes, with_code=True) for s in snapshots)]

    def _checked(self, answers: Answers) -> Answers:
        if not answers.outcome.ok:
            why = trim_diagnostics(answers.outcome.diagnostics)
            raise Refusal(Kind.BROKEN, f"the probes do not compile after {self._trial.where(self._pass)}:\n{why}")
        return answers

    def _compare_code(self, probes: tuple[Probe, ...], old: Answers, new: Answers, findings: Findings) -> None:
        trial = self._trial
        if old.assembly_error:
            findings.caveats.append(
                "The probes' calls gave no machine code; only their types and values were compared."
            )
            return
        if new.assembly_error:
            raise Refusal(Kind.CHANGED, f"the probes' calls no longer compile:\n{trim_diagnostics(new.assembly_error)}")
        findings.compiled, differences = code_differences(probes, old.assembly, new.assembly)
        if differences:  # it may only be the line number of an assert
            probes = tuple(differences)
            old, new = self._ask(with_changed_lines_alike(trial.before, trial.after, trial.change), probes)
            if old.assembly and new.assembly:
                _, differences = code_differences(probes, old.assembly, new.assembly)
        for difference in differences.values():
            raise Refusal(Kind.CHANGED, f"a probe differs in {trial.where(self._pass)}: {difference}")


def _decoys(touched: Touched) -> tuple[str, ...]:
    """The new helpers that are called without qualification, so that a user's function could capture the call."""
    helpers = [
        each for family in touched.added for each in touched.new.family(family) if each.is_function and not each.owner
    ]
    bodies = [each.body or () for each in touched.definitions(touched.new)]
    names = {each.name for each in helpers if each.name.isidentifier()}
    return tuple(
        sorted(
            n
            for n in names
            if any(at == 0 or body[at - 1].text != "::" for body in bodies for at in find(body, n, "("))
        )
    )
