"""What is shown of an evaluation."""

import os
import re
from collections.abc import Callable, Mapping, Sequence

from ck_advisor.evaluation.replay import Replayed
from ck_advisor.evaluation.results import CaseResult, Fault
from ck_advisor.evaluation.scores import Mean, ProposerScores, Rate, RunScores, Scores, VerifierScores
from ck_advisor.figures import counted, duration
from ck_advisor.report.document import (
    Block,
    Bullets,
    Caution,
    Code,
    Column,
    Document,
    Facts,
    Paragraph,
    Plot,
    Section,
    Table,
)
from ck_advisor.verify.timing import describe

_LONG_HASH = re.compile(r"(?<=[0-9a-f]{8})[0-9a-f]{32}")
_PLOTTED: dict[str, Callable[[Scores], Mean]] = {
    "Proposed": lambda each: each.proposed,
    "Compiles": lambda each: each.compiles,
    "Verified": lambda each: each.verified,
    "Right": lambda each: each.right,
    "Of the reference's gain": lambda each: each.share_of_reference,
    "Right refusals": lambda each: each.right_refusals,
}
_INTERVALS = "In brackets are 95% intervals."


def _shown(figure: Mean) -> str:
    interval = f"({figure.low:.0%}–{figure.high:.0%})".replace("%–", "–")
    if isinstance(figure, Rate):
        return f"{figure.count} of {figure.of} {interval}" if figure.of else "–"
    return f"{figure.value:.0%} {interval}"


def _table(first: str, titles: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    return Table(first, [Column(first, "text"), *(Column(title, "figure") for title in titles)], rows)


def _malformed(faults: Sequence[Fault]) -> list[Block]:
    return [Caution(f"{each.name} is malformed, and is left out: {each.fault}") for each in faults]


def proposers_document(runs: Sequence[ProposerScores]) -> Document:
    """One run with its misses, or several side by side."""
    names = [each.proposer for each in runs]
    names = [name if names.count(name) == 1 else f"{name} [{at}]" for at, name in enumerate(names, 1)]
    blocks = [
        *(block for each in runs for block in _cautions(each)),
        _table("Score", names, _overall(runs)),
        Paragraph([f"{_INTERVALS} A case without an answer counts as a miss."]),
    ]
    if len({(each.compiler, *(result.name for result in each.results)) for each in runs}) > 1:
        blocks.insert(0, Caution("These runs differ in their cases or their compiler."))
    if len(runs) == 1:
        missed = [[Code(each.name), f": {_why_missed(each)}"] for each in runs[0].results if not each.is_hit]
        details = [
            Section("By technique", [_parts("Technique", runs[0].by_technique)]),
            Section("By split", [_parts("Split", runs[0].by_split)]),
            Section("Missed", [Bullets(missed)] if missed else []),
        ]
    else:
        values = [[figure(each).value for figure in _PLOTTED.values()] for each in runs]
        series = dict(zip(names, values, strict=True))
        blocks.append(Plot(Column("Scores", "share"), list(_PLOTTED), series, as_bars=True))
        details = [
            Section("Right, by technique", [_right_by("Technique", names, [each.by_technique for each in runs])]),
            Section("Right, by split", [_right_by("Split", names, [each.by_split for each in runs])]),
        ]
    return Document(f"{counted(runs[0].cases, 'case')}, with {runs[0].compiler}", [Section("", blocks), *details])


def _why_missed(result: CaseResult) -> str:
    return "it is cheap already, and was rewritten" if result.right else result.reason[:160] or "nothing was proposed"


def _cautions(run: ProposerScores) -> list[Block]:
    wrong = [f"{each.name} ({each.reason})" for each in run.results if each.verified and not each.right]
    lists = {
        "a wrong rewrite would be offered for": wrong,
        "the answer was recorded for another prompt, so it is stale and not scored, for": run.stale,
        "there is no answer for": run.unanswered,
    }
    cautions = [Caution(f"{run.proposer}: {what} {', '.join(names)}.") for what, names in lists.items() if names]
    return [*_malformed(run.malformed), *cautions]


def _overall(runs: Sequence[ProposerScores]) -> list[list[str]]:
    rows = [[name, *(_shown(figure(each)) for each in runs)] for name, figure in _PLOTTED.items()]
    rows.insert(4, ["Instantiations saved", *(_shown(each.gain) for each in runs)])
    for k in sorted({1, *(max(each.pass_at) for each in runs)}, reverse=True):
        rows.insert(4, [f"pass@{k}", *(_shown(each.pass_at[k]) if k in each.pass_at else "–" for each in runs)])
    return [
        *rows,
        ["Offered, but wrong", *(str(each.offered_wrong) for each in runs)],
        ["Rounds", *(f"{each.rounds:.2f}" if each.rounds else "–" for each in runs)],
        ["Tokens", *(f"{'about ' if e.tokens_are_estimates else ''}{e.tokens:,}" if e.tokens else "–" for e in runs)],
        ["Time", *(duration(each.seconds * 1e6) for each in runs)],
    ]


def _parts(title: str, parts: Mapping[str, Scores]) -> Table:
    rows = [
        [name, _shown(e.right), _shown(e.share_of_reference) if e.right.of else "–", _shown(e.right_refusals)]
        for name, e in parts.items()
    ]
    return _table(title, ("Right", "Of the reference's gain", "Right refusals"), rows)


def _right_by(title: str, names: Sequence[str], parts: Sequence[Mapping[str, Scores]]) -> Table:
    keys = sorted({key for each in parts for key, scores in each.items() if scores.right.of})
    return _table(title, names, [[key, *(_shown(e[key].right) if key in e else "–" for e in parts)] for key in keys])


def verifier_document(scores: VerifierScores) -> Document:
    facts = [
        ("Wrong mutants refused", _shown(scores.mutants_refused)),
        ("References offered", _shown(scores.references_offered)),
    ]
    slipped = [[Code(f"{e.case} {e.number}"), f": {e.kind}"] for e in scores.results if e.number and e.offered]
    refused = [[Code(e.case), f": {e.verdict}, {e.reason}"] for e in scores.results if not e.number and not e.offered]
    kinds = _table("Kind", ["Refused"], [[kind, _shown(each)] for kind, each in scores.by_kind.items()])
    sections = [
        Section("", [*_malformed(scores.malformed), Facts(facts), kinds, Paragraph([_INTERVALS])]),
        Section("Wrong, and not refused", [Bullets(slipped)] if slipped else []),
        Section("Right, and refused", [Bullets(refused)] if refused else []),
    ]
    return Document(f"The verifier on {counted(scores.mutants, 'mutant')}, with {scores.compiler}", sections)


def run_document(name: str, scores: Mapping[str, RunScores]) -> Document:
    own = scores.values()
    rows = [
        [kind, *(_shown(e.verdicts[kind]) if kind in e.verdicts else "0" for e in own)]
        for kind in scores["all"].verdicts
    ]
    rows += [
        ["Offered", *(_shown(e.offered) for e in own)],
        ["Accepted, of those decided", *(_shown(e.accepted) for e in own)],
    ]
    title = f"{counted(scores['all'].candidates, 'candidate')} in {name}"
    return Document(title, [Section("", [_table("Verdict", list(scores), rows), Paragraph([_INTERVALS])])])


def replay_document(replayed: Sequence[Replayed]) -> Document:
    names = [f"{os.path.basename(each.checkout)} {_LONG_HASH.sub('', each.commit)}" for each in replayed]
    rows = [
        (
            name,
            "they show none" if each.share is None else f"{each.share:.0%}",
            *(describe(timing) if timing else "–" for timing in (each.theirs, each.ours)),
        )
        for name, each in zip(names, replayed, strict=True)
    ]
    table = Table("Commits", [Column(e, "text") for e in ("Commit", "Share of their gain", "Theirs", "Ours")], rows)
    verdicts = [
        [Code(name), f": {each.verdict}: {each.reason.splitlines()[0]}"]
        for name, each in zip(names, replayed, strict=True)
    ]
    return Document(
        "Against maintainers' commits", [Section("", [table]), Section("Our verdict on theirs", [Bullets(verdicts)])]
    )
