"""Lets a proposer work on one case, through the same search as `advise`, and marks what it gave."""

import dataclasses
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.evaluation.arena import Arena
from ck_advisor.evaluation.recorded import UNANSWERED, Recorded
from ck_advisor.evaluation.results import CaseResult
from ck_advisor.propose.lineup import make_model
from ck_advisor.propose.model.prompt import Prompter
from ck_advisor.propose.model.proposer import Model
from ck_advisor.propose.model.rewriter import DECLINED, ModelRewriter
from ck_advisor.propose.model.tokens import TokenCounter
from ck_advisor.search.advise import Advise
from ck_advisor.settings import ModelSettings, SearchSettings
from ck_advisor.store.records import Run
from ck_advisor.store.run_folder import RunFolder, open_run_folder
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Kind


def score_reference(arena: Arena) -> CaseResult:
    if not arena.case.reference:
        return _result(arena, None, declined=True)
    started, verdict = time.monotonic(), arena.verdict_on(arena.reference)
    result = _result(
        arena,
        arena.reference if verdict.verdict.is_gain else None,
        proposed=True,
        compiles=verdict.verdict != Kind.BROKEN,
        seconds=round(time.monotonic() - started, 1),
        reason=f"{verdict.verdict}: {verdict.reason}",
    )
    return msgspec.structs.replace(result, samples=1, right_samples=int(result.right))


def score_proposer(arena: Arena, settings: SearchSettings, path: Path) -> CaseResult:
    """The model goes on from where the rules end, as in `advise`. `path` keeps its exchanges."""
    started = time.monotonic()
    with open_run_folder(path) as folder:
        model, recorded = _model(arena, settings, folder) if settings.model.is_wanted else (None, None)
        run = _advise(arena, settings, folder, model)
        exchanges = recorded.exchanges if recorded else folder.exchanges() if model else []
        tries = [*run.stacked, *run.refused, *folder.verdicts()]
    seconds, whys = round(time.monotonic() - started, 1), [*run.declined.values(), *run.awaiting.values()]
    whys += [f"{each.verdict.verdict}: {each.verdict.reason}" for each in run.refused[-1:]]
    whys += ["no probe reaches it" for each in run.stacked if each.candidate.is_unproven]
    is_asked = bool(exchanges or run.awaiting or not settings.rules)
    verified = _verified(arena, run)
    went_unanswered = run.usage and run.usage.failed and not verified
    result = _result(
        arena,
        verified,
        proposed=bool(tries),
        compiles=any(each.verdict.verdict != Kind.BROKEN for each in tries),
        declined=not verified and any(why.startswith(DECLINED) for why in whys) if is_asked else not tries,
        rounds=max((each.round for each in exchanges), default=0),
        tokens=sum(each.prompt_tokens + each.reply_tokens for each in exchanges),
        seconds=seconds,
        missing=next(iter(run.awaiting.values()), UNANSWERED if went_unanswered else ""),
        reason=next(iter(whys), ""),
    )
    first = [each.reply for each in exchanges if each.round == 1]
    by_rules = Stack.on(arena.tree, (each for each in run.stacked if each.candidate.origin.by == "rule"))
    right = sum(_is_right(arena, by_rules, reply, tries) for reply in first) if is_asked else int(result.right)
    return msgspec.structs.replace(result, samples=len(first) if is_asked else 1, right_samples=right)


def _advise(arena: Arena, settings: SearchSettings, folder: RunFolder, model: Model | None) -> Run:
    asking = dataclasses.replace(settings.model, export_prompts=None)
    untimed = dataclasses.replace(settings, is_timed=False, model=asking if model else ModelSettings())
    advice = Advise(arena.build, untimed, arena.executor, folder, lambda _: None, model=model)
    run = advice.run()
    if advice.failure:
        raise advice.failure
    return run


def _model(arena: Arena, settings: SearchSettings, folder: RunFolder) -> tuple[Model, Recorded | None]:
    chosen = dataclasses.replace(settings.model, hotspots=1, no_tools=bool(settings.model.name))
    recorded = None
    if not (model := make_model(chosen, folder, lambda _: None) if chosen.name else None):
        counter = TokenCounter("", may_download=False)
        recorded = Recorded(arena.case.name, chosen.answers, chosen.export_prompts, counter)
        proposer = ModelRewriter("recorded answers", Prompter(chosen.prompts, counter, chosen.context_tokens), recorded)
        model = Model(proposer, chosen, lambda _: False)
    if hotspot := arena.case.about.hotspot:
        model = dataclasses.replace(model, has_asked=lambda name: name == hotspot, is_asked_nothing_new=True)
    return model, recorded


def _verified(arena: Arena, run: Run) -> Snapshot | None:
    proven = [each for each in run.stacked if not each.candidate.is_unproven]
    return Stack.on(arena.tree, proven).files if proven else None


def _is_right(arena: Arena, by_rules: Stack, reply: str, tries: Sequence[Judged]) -> bool:
    """Whether the case would have a right rewrite with this reply alone."""
    own = [each for each in tries if each.candidate.origin.reply == reply and each.candidate.origin.round == 1]
    passed = all(each.verdict.verdict.is_gain and not each.candidate.is_unproven for each in own)
    stack = by_rules.pushed(own[:1] if passed else [])
    return bool(stack.suggestions) and not arena.fault_in(stack.files)


def _result(arena: Arena, verified: Snapshot | None, reason: str = "", **figures: Any) -> CaseResult:
    case, about = arena.case, arena.case.about
    if verified and (fault := arena.fault_in(verified)):
        figures, reason = figures | {"verified": True}, f"verified, but wrong: {fault}"
    elif verified:
        before, after, best = map(arena.work, (arena.tree, verified, arena.reference))
        # Some rewrites save no instantiation, and only shrink the syntax tree.
        at = int(best[0] >= before[0])
        share = min(max((before[at] - after[at]) / (before[at] - best[at]), 0), 1) if best[at] < before[at] else 1
        gain, reason = 1 - after[0] / max(before[0], 1), ""
        figures |= {"verified": True, "right": True, "gain": round(gain, 4), "share_of_reference": round(share, 4)}
    return CaseResult(case.name, about.technique, about.kind, about.split, reason=arena.shortened(reason), **figures)
