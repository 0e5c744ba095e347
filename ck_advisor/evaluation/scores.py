"""Sums results up, with 95% intervals."""

import math
import random
import statistics
from collections import Counter
from collections.abc import Iterable, Sequence

import msgspec

from ck_advisor.evaluation.recorded import STALE
from ck_advisor.evaluation.results import CaseResult, Fault, Outcome, Tried
from ck_advisor.store.records import Run
from ck_advisor.store.review_records import Decision

_Z = statistics.NormalDist().inv_cdf(0.975)
_RESAMPLES = 2000


class Mean(msgspec.Struct, frozen=True):
    value: float
    low: float
    high: float


class Rate(Mean, frozen=True):
    count: int
    of: int


class Scores(msgspec.Struct, frozen=True):
    """`right_refusals` is of the cases that are cheap already; the other rates and means are of the rest.

    A miss counts as no gain. `rounds` is the mean over the cases that a model answered.
    """

    cases: int
    offered_wrong: int
    proposed: Rate
    compiles: Rate
    verified: Rate
    right: Rate
    right_refusals: Rate
    pass_at: dict[int, Mean]
    gain: Mean
    share_of_reference: Mean
    rounds: float
    tokens: int
    seconds: float


class ProposerScores(Scores, frozen=True):
    """What `eval` stores and prints."""

    proposer: str
    compiler: str
    tokens_are_estimates: bool
    by_technique: dict[str, Scores]
    by_split: dict[str, Scores]
    stale: list[str]
    unanswered: list[str]
    malformed: list[Fault]
    results: list[CaseResult]
    format_version: int = 1


class VerifierScores(msgspec.Struct, frozen=True):
    """`by_kind` gives the mutants that were refused."""

    mutants: int
    offered_wrong: int
    references: int
    refused_right: int
    compiler: str
    mutants_refused: Rate
    references_offered: Rate
    by_kind: dict[str, Rate]
    malformed: list[Fault]
    results: list[Tried]
    format_version: int = 1


class RunScores(msgspec.Struct, frozen=True):
    """Of the candidates from one origin in a saved run. `accepted` is of those that a reviewer decided on."""

    candidates: int
    verdicts: dict[str, Rate]
    offered: Rate
    accepted: Rate


def rate(flags: Iterable[bool]) -> Rate:
    """With Wilson's interval, which holds up for few cases and at 0% and 100%."""
    every = list(flags)
    count, of = sum(every), len(every)
    if not of:
        return Rate(0, 0, 1, 0, 0)
    middle, spread = count + _Z**2 / 2, _Z * math.sqrt(count * (of - count) / of + _Z**2 / 4)
    low, high = (abs(round((middle + each) / (of + _Z**2), 4)) for each in (-spread, spread))
    return Rate(count / of, low, high, count, of)


def mean(values: Sequence[float]) -> Mean:
    """With a seeded bootstrap over the cases."""
    if not values:
        return Mean(0, 0, 0)
    chance = random.Random(0)
    means = sorted(statistics.fmean(chance.choices(values, k=len(values))) for _ in range(_RESAMPLES))
    return Mean(
        *(round(each, 4) for each in (statistics.fmean(values), means[_RESAMPLES // 40], means[-_RESAMPLES // 40]))
    )


def pass_at(k: int, samples: int, right: int) -> float:
    """The chance that k samples, drawn from those there are, hold a right one."""
    k = min(k, samples)
    return 1 - math.comb(samples - right, k) / math.comb(samples, k)


def scores_of(results: Sequence[CaseResult]) -> Scores:
    costly = [each for each in results if each.kind != "cheap"]
    most = max([1, *(each.samples for each in costly)])
    return Scores(
        len(results),
        sum(each.verified and not each.right for each in results),
        rate(each.proposed for each in costly),
        rate(each.compiles for each in costly),
        rate(each.verified for each in costly),
        rate(each.right for each in costly),
        rate(each.is_hit for each in results if each.kind == "cheap"),
        {k: mean([pass_at(k, each.samples, each.right_samples) for each in costly]) for k in range(1, most + 1)},
        mean([each.gain for each in costly]),
        mean([each.share_of_reference for each in costly]),
        round(statistics.fmean([each.rounds for each in results if each.rounds] or [0]), 2),
        sum(each.tokens for each in results),
        round(sum(each.seconds for each in results), 1),
    )


def proposer_scores(outcome: Outcome, proposer: str, compiler: str, tokens_are_estimates: bool) -> ProposerScores:
    results = outcome.results

    def by(field: str) -> dict[str, Scores]:
        names = sorted({getattr(each, field) for each in results})
        return {name: scores_of([each for each in results if getattr(each, field) == name]) for name in names}

    return ProposerScores(
        **msgspec.structs.asdict(scores_of(results)),
        proposer=proposer,
        compiler=compiler,
        tokens_are_estimates=tokens_are_estimates,
        by_technique=by("technique"),
        by_split=by("split"),
        stale=[each.name for each in results if each.missing == STALE],
        unanswered=[each.name for each in results if each.missing not in ("", STALE)],
        malformed=outcome.malformed,
        results=results,
    )


def verifier_scores(outcome: Outcome, compiler: str) -> VerifierScores:
    mutants = [each for each in outcome.tried if each.number]
    refused = rate(not each.offered for each in mutants)
    offered = rate(each.offered for each in outcome.tried if not each.number)
    kinds = sorted({each.kind for each in mutants})
    by_kind = {kind: rate(not each.offered for each in mutants if each.kind == kind) for kind in kinds}
    counts = refused.of, refused.of - refused.count, offered.of, offered.of - offered.count
    return VerifierScores(*counts, compiler, refused, offered, by_kind, outcome.malformed, outcome.tried)


def run_scores(run: Run, decisions: dict[str, Decision]) -> dict[str, RunScores]:
    """For all candidates, and by origin. One that was judged twice counts with its last verdict."""
    judged = {each.candidate.id: each for each in (*run.refused, *run.stacked)}
    offered = {each.candidate.id for each in (*run.suggestions, *run.cleanup)}
    decided = {Decision.ACCEPTED: True, Decision.APPLIED: True, Decision.REJECTED: False}
    scores = {}
    for origin in ["all", *sorted({each.candidate.origin.by for each in judged.values()})]:
        own = {
            name: each.verdict.verdict for name, each in judged.items() if origin in ("all", each.candidate.origin.by)
        }
        scores[origin] = RunScores(
            len(own),
            {kind.value: rate(each == kind for each in own.values()) for kind in Counter(own.values())},
            rate(name in offered for name in own),
            rate(decided[decisions[name]] for name in own if decisions.get(name) in decided),
        )
    return scores
