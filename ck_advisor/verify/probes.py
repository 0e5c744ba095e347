"""The gate that asks: does each touched template still answer the same, also where this build never asks?"""

import itertools
import math
import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field

import msgspec

from ck_advisor.compiler.executor import results
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.probes.asking import Answers, Ask
from ck_advisor.probes.differences import (
    Effects,
    answer_difference,
    compare_codes,
    first_certain,
    fold_limit_difference,
    fold_limit_met,
    may_do_the_same,
)
from ck_advisor.probes.prelude import Context, is_slow_to_probe
from ck_advisor.probes.records import Answer, Probe, Tailoring
from ck_advisor.verify.depth import Depth
from ck_advisor.verify.line_numbers import with_changed_lines_alike
from ck_advisor.verify.probe_plans import answering_callers, beyond_probes, direct_families, plans_for
from ck_advisor.verify.tailoring import tailoring_for
from ck_advisor.verify.touched import View
from ck_advisor.verify.trial import Bench
from ck_advisor.verify.verdict import Gate, Kind, Probing, Refusal

# A family's probes are asked in waves, so that a wrong change costs only the first few.
_FIRST_WAVE, _WAVE = 48, 144
_MANY_INSTANTIATIONS = 1000
_NO_CODE_CAVEAT = "The probes' calls gave no machine code; only their types and values were compared."

Batch = tuple[Probe, ...]


@dataclass
class Findings:
    """`families` says of each touched family whether any probe of it ended in an answer.

    `tripped` holds the file and line of each static_assert in the old text that a probe made fail.
    The code of some calls of the `cut_short` families took too long to make, so what they do was not compared.
    """

    asked: int = 0
    answered: int = 0
    compiled: int = 0
    families: dict[str, bool] = field(default_factory=dict)
    caveats: list[str] = field(default_factory=list)
    fold_limited: set[str] = field(default_factory=set)
    cut_short: set[str] = field(default_factory=set)
    tripped: set[tuple[str, int]] = field(default_factory=set)


def evidence_of(findings: Sequence[Findings], removed: Sequence[str]) -> Probing:
    families = tuple(dict.fromkeys(family for each in findings for family in each.families))
    probed = {family for each in findings for family, has_answered in each.families.items() if has_answered}
    probed -= {family for each in findings for family in each.cut_short}
    unprobed = [family for family in families if family not in probed]
    return Probing(
        asked=sum(each.asked for each in findings),
        answered=sum(each.answered for each in findings),
        compiled=sum(each.compiled for each in findings),
        families=families,
        unprobed=tuple(unprobed),
        fold_limited=tuple(sorted({family for each in findings for family in each.fold_limited})),
        removed=tuple(dict.fromkeys(removed)),
    )


class ProbeGate:
    """Puts the same probes to the old and the new source of one pass. No pack is longer than `max_pack`, if given."""

    def __init__(self, bench: Bench, view: View, depth: Depth, max_pack: int | None) -> None:
        self._max_pack, self._instantiations = max_pack, view.traced.costs.instantiations
        self._bench, self._trial, self._pass, touched = bench, view.trial, view.pass_, view.touched
        self._tailoring = tailoring_for(touched)
        self._needed = {each.file for name in touched.families + touched.bypassed for each in touched.old.family(name)}
        self._needed |= {trait.file for trait in self._tailoring.traits}
        in_source = os.path.realpath(view.pass_.source) in self._needed
        self._includes_only = is_slow_to_probe(view.pass_, view.traced) and not in_source
        self._fit_the_prelude()
        self._helpers = {each for each in touched.edited if answering_callers(touched, each)}
        self._may_take_other_arguments = set(filter(touched.has_other_parameters, self._helpers))
        self._too_many_calls = defaultdict[str, float](lambda: math.inf)
        self._effects = defaultdict[str, Effects](Effects)
        self._takes_other_code = depth.takes_other_code
        self._plans = plans_for(touched, view.traced.costs, depth, self._tailoring)
        self._findings = Findings(families=dict.fromkeys(direct_families(touched) + beyond_probes(touched), False))

    def _fit_the_prelude(self) -> None:
        """Stand-ins that are made for the change may not compile after it, which is no fault of the change."""
        plain = Tailoring(self._tailoring.decoys)
        if self._tailoring != plain and not results(self._submit([self._trial.before], ()))[0].outcome.ok:
            self._tailoring = plain

    def run(self) -> Findings:
        """A refusal names every family that differs in the first wave where one does."""
        trial = self._trial
        differences: dict[str, str] = {}
        for wave in _waves(self._choose_probes()):
            batches = {family: tuple(map(self._affordable, batch)) for family, batch in wave.items()}
            pending = {family: self._submit((trial.before, trial.after), batch) for family, batch in batches.items()}
            for family, futures in pending.items():
                if difference := self._compare(batches[family], *self._answers(futures)):
                    differences[family] = difference
            if differences:
                reason = f"a probe differs in {trial.where(self._pass)}: {next(iter(differences.values()))}"
                raise Refusal(Kind.CHANGED, reason, trial.failure(Gate.PROBES, self._pass, differences))
        return self._findings

    def _affordable(self, probe: Probe) -> Probe:
        """Code that is too large to compare is also what takes longest to make."""
        return probe if probe.calls < self._too_many_calls[probe.family] else msgspec.structs.replace(probe, code="")

    def _choose_probes(self) -> dict[str, Batch]:
        before = self._trial.before
        seeds = {
            family: batch
            for family, plans in self._plans.items()
            if (batch := tuple(dict.fromkeys(probe for plan in plans for probe in plan.seeds)))
        }
        if seeds and self._includes_only:
            [prelude] = results(self._submit([before], ()))
            self._includes_only = prelude.outcome.ok and self._needed <= set(prelude.outcome.read)
        pending = {family: self._submit([before], batch, False, marks_heavy=True) for family, batch in seeds.items()}
        chosen = {}
        for family, futures in pending.items():
            seeded = dict(zip(seeds[family], self._answers(futures)[0].answers, strict=True))
            rows = itertools.zip_longest(*(plan.probes(seeded) for plan in self._plans[family]))
            chosen[family] = tuple(dict.fromkeys(probe for row in rows for probe in row if probe))
        return chosen

    def _submit(
        self, snapshots: Sequence[Snapshot], probes: Batch, with_code: bool = True, **options: bool
    ) -> list[Future[Answers]]:
        has_much_code = self._instantiations > _MANY_INSTANTIATIONS and not self._includes_only
        contexts = (Context(self._pass, e, self._includes_only, self._tailoring, has_much_code) for e in snapshots)
        return [self._bench.submit(Ask(context, probes, with_code, **options), self._pass) for context in contexts]

    def _answers(self, futures: Sequence[Future[Answers]]) -> list[Answers]:
        answers = results(futures)
        for failed in (each.outcome for each in answers if not each.outcome.ok):
            problem = f"the probes do not compile after {self._trial.where(self._pass)}"
            raise Refusal.broken(problem, failed, self._trial.failure(Gate.PROBES, self._pass))
        return answers

    def _compare(self, probes: Batch, old: Answers, new: Answers) -> str | None:
        """The first difference."""
        findings, compared = self._findings, list(probes)
        for at, (probe, was, now) in enumerate(zip(probes, old.answers, new.answers, strict=True)):
            if self._is_left_to_callers(probe, was, now):
                compared[at] = msgspec.structs.replace(probe, code="")
                continue
            if now.was_ended and not was.error and not probe.is_far_out:  # perhaps only because the machine is busy
                [now] = self._answers(self._submit([self._trial.after], (probe,), False, is_patient=True))[0].answers
            if limit := fold_limit_met(was, now):
                if not self._max_pack or self._max_pack > limit:
                    return fold_limit_difference(probe, limit)
                findings.fold_limited.add(probe.family)
            elif difference := answer_difference(probe, was, now):
                return difference
            findings.families[probe.family] = findings.families.get(probe.family, False) or was.is_informative
        findings.asked += len(probes)
        findings.answered += sum(answer.is_informative for answer in old.answers)
        # A far-out number may be let in with no difference, so it shows a check only if that still stops it.
        asked = zip(probes, old.answers, new.answers, strict=True)
        shown = (was for probe, was, now in asked if now.failed_an_assertion or not probe.is_far_out)
        places = {answer.error_at for answer in shown if answer.failed_an_assertion}
        findings.tripped |= {(os.path.realpath(os.path.join(self._pass.directory, f)), line) for f, line in places}
        return self._compare_code(tuple(compared), old, new)

    def _is_left_to_callers(self, probe: Probe, was: Answer, now: Answer) -> bool:
        """Their probes show whether they can pass a helper such arguments."""
        if probe.family in self._may_take_other_arguments:
            return not (was.is_informative and now.is_informative)
        return probe.family in self._helpers and was.ran_out_of_depth

    def _compare_code(self, probes: Batch, old: Answers, new: Answers) -> str | None:
        trial = self._trial
        if old.assembly_error:
            self._findings.caveats.append(_NO_CODE_CAVEAT)
            self._findings.cut_short |= {probes[0].family} if old.assembly_was_ended else set()
            return None
        if new.assembly_error:
            return f"the calls of {probes[0].family} no longer compile:\n{trim_diagnostics(new.assembly_error)}"
        compiled, differences, too_large = compare_codes(probes, old.assembly, new.assembly)
        for probe in (each for each in too_large if each.calls):
            self._too_many_calls[probe.family] = min(probe.calls, self._too_many_calls[probe.family])
        self._findings.compiled += compiled
        snapshots: Sequence[Snapshot] = (trial.before, trial.after)
        if differences and self._may_use_line_numbers(old.assembly):
            probes = tuple(differences)
            snapshots = with_changed_lines_alike(trial.before, trial.after, trial.change)
            old, new = self._answers(self._submit(snapshots, probes))
            if old.assembly and new.assembly:
                differences = compare_codes(probes, old.assembly, new.assembly).differences
        if self._takes_other_code:  # only what is seen to do something else then counts
            differences = {msgspec.structs.replace(probe, code="effects"): each for probe, each in differences.items()}
        return self._compare_effects(snapshots, differences) if differences else None

    def _compare_effects(self, snapshots: Sequence[Snapshot], differences: dict[Probe, str]) -> str | None:
        """Other instructions may do the same. A kernel's must stay as they are, and GCC has no such IR."""
        certain = [each for each in differences.values() if not may_do_the_same(each)]
        if certain or self._pass.side == "device" or not self._pass.compiler.is_clang:
            return certain[0] if certain else first_certain(differences)
        old, new = self._answers(self._submit(snapshots, tuple(differences), as_ir=True))
        family = next(iter(differences)).family
        if difference := self._effects[family].difference(differences, old.assembly, new.assembly):
            return difference
        self._findings.caveats.append(f"Some calls of {family} compile to other instructions, which do the same.")
        return None

    def _may_use_line_numbers(self, assembly: str) -> bool:
        """Asking again with __LINE__ held still takes two more preludes, so a slow source must show a file's name."""
        return not self._includes_only or any(os.path.basename(path) in assembly for path in self._trial.change.paths)


def _waves(probes: Mapping[str, Batch]) -> Iterator[dict[str, Batch]]:
    longest = max(map(len, probes.values()), default=0)
    for start, end in itertools.pairwise([0, *range(_FIRST_WAVE, longest, _WAVE), longest]):
        yield {family: batch[start:end] for family, batch in probes.items() if batch[start:end]}
