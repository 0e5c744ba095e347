"""Answers a model's calls, and holds the changes that it has had kept."""

import dataclasses
import os

import msgspec

from ck_advisor.compiler.units import Pass
from ck_advisor.edits.lines import with_line_ends_of
from ck_advisor.edits.patch_reader import parsed_patch, patch_change
from ck_advisor.edits.snapshot import Change, Conflict
from ck_advisor.errors import InputError
from ck_advisor.events import Step
from ck_advisor.figures import counted
from ck_advisor.propose.agent import looking
from ck_advisor.propose.agent.calls import BadCall, Call, Hotspots, Probe, Read, Search, TryPatch, Undo
from ck_advisor.propose.model.applying import check_additions
from ck_advisor.propose.model.reply import BadReply
from ck_advisor.propose.model.rewriter import model_message
from ck_advisor.session.tools import Tools
from ck_advisor.syntax.tokens import code_tokens, names_in
from ck_advisor.verify.candidate import Candidate, Judged, Origin, Target
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.trial import Trial
from ck_advisor.verify.verdict import Refusal, Verdict

_LONGEST_REPLY = 16_000
# Two single compiles can differ by nearly this factor for no reason.
_BEYOND_NOISE = 1.5
# Counts miss constant evaluation, so a pass that compiles within this many seconds is timed at every try.
_CHEAP_TO_TIME, _ROUNDS = 2.5, 4


class Toolbox:
    """`stack` is the one that it was given, with the `kept` changes on top. `author` names the model.

    If it `is_replayed`, its replies hold no fresh timing, which would make the next run's conversation another.
    """

    def __init__(self, stack: Stack, author: str, is_replayed: bool = False) -> None:
        self._is_replayed = is_replayed
        self.stack, self._height, self._author = stack, len(stack.suggestions), author

    @property
    def kept(self) -> list[Judged]:
        return list(self.stack.suggestions[self._height :])

    def answer(self, tools: Tools, call: Call) -> str:
        """To any call but `finish`. Raises BadCall, and Stopped at the deadline of `tools`."""
        tools = dataclasses.replace(tools, stack=self.stack)
        try:
            text = self._answer(tools, call)
        except (Conflict, BadReply, Refusal, OSError) as error:
            raise BadCall(error.reason if isinstance(error, Refusal) else str(error)) from error
        except InputError as error:
            raise BadCall(error.cause) from error
        text = text.replace(tools.files.root + "/", "").encode(errors="replace").decode()
        if len(text) <= _LONGEST_REPLY:
            return text
        whole_lines = text[:_LONGEST_REPLY].rpartition("\n")[0]
        return f"{whole_lines or text[:_LONGEST_REPLY]}\n… The rest is cut off."

    def _answer(self, tools: Tools, call: Call) -> str:
        match call:
            case Hotspots():
                return looking.hotspots(tools, call)
            case Read():
                return looking.read(tools, call)
            case Search():
                return looking.search(tools, call)
            case Probe():
                return looking.probe(tools, call)
            case TryPatch():
                return self._try(tools, call)
            case Undo() if self.kept:
                title = self.kept[-1].candidate.message.title
                self.stack = self.stack.up_to(len(self.stack.suggestions) - 1)
                return f"Took back: {title}"
        raise BadCall("you have had nothing kept")

    def _try(self, tools: Tools, call: TryPatch) -> str:
        session, change = tools.session, _change_of(tools, call)
        paths = {tools.files.absolute(path) for path in change.paths}
        readers = [each for each, traced in session.baseline.traces.items() if paths & {*traced.outcome.read}]
        costliest = looking.chosen_pass(tools)
        pass_ = costliest if costliest in readers or not readers else next(p for p in session.passes if p in readers)
        survey = tools.survey(pass_)
        for file in change.files:
            check_additions(file, survey, change.paths)
        costs = (survey.cost_of(survey.index.family(name)[0]) for name in survey.index.families_edited_by(change))
        hotspot = max(filter(None, costs), key=lambda each: each.inclusive_count, default=None)
        name = hotspot.name if hotspot else change.paths[0]
        message = model_message(call.title, call.reason, name, self._author)
        origin = Origin("model", "model", msgspec.json.encode(call).decode(), 1)
        candidate = Candidate(change, Target(name, hotspot.name if hotspot else ""), origin, message)
        session.emit(Step(f"Verifying: {message.title}"))
        judged = tools.judge(tools.finished(candidate, survey), pass_)
        timed = _timed(tools, judged, pass_)
        session.tell(judged := judged if timed.verdict.is_gain else Judged(judged.candidate, timed))
        verdict = judged.verdict
        if not verdict.verdict.is_gain:
            return f"Not kept. {verdict.verdict}: {verdict.reason}{self._way_round(verdict)}"
        if judged.candidate.is_unproven:
            unprobed = ", ".join(verdict.probes.unprobed) if verdict.probes else ""
            return f"Not kept. It saves work, but no probe could check {unprobed or 'it'}. Leave that as it is."
        above = self.stack.pushed([judged])
        was, now = (tools.verifier.bench.trace(pass_, each).result().outcome for each in (tools.files, above.files))
        self.stack = above
        gain, (least, most) = verdict.reason, sorted((was.cpu_seconds, now.cpu_seconds))
        if timed.time and not self._is_replayed:
            gain = timed.reason
        elif most > _BEYOND_NOISE * least:
            gain += f"; one traced front end took {was.cpu_seconds:.2f} s, and now {now.cpu_seconds:.2f} s"
        checks = [f"{counted(verdict.probes.asked, 'probe')} ended alike"] if verdict.probes else []
        checks += [f"also checked with {each}" for each in verdict.branches]
        return f"Kept. In {pass_.label}, {gain}. {'; '.join(checks)}."

    def _way_round(self, verdict: Verdict) -> str:
        """Each patch must hold by itself, even towards a helper that only the one before it brought."""
        names = {family.rpartition("::")[2] for family in verdict.failure.families} if verdict.failure else set()
        for file in self.kept[-1].candidate.change.files if self.kept else ():
            was, now = (names_in(code_tokens(each or b"")) for each in (file.base, file.result))
            if added := sorted(name for name in names if name in now and name not in was):
                return f"\n{added[0]} came with your last change. To rework it, undo that and try both as one."
        return ""


def _timed(tools: Tools, judged: Judged, pass_: Pass) -> Verdict:
    verifier, verdict = tools.verifier, judged.verdict
    if not verdict.verdict.is_gain or verifier.bench.prices.whole(pass_) > _CHEAP_TO_TIME:
        return verdict
    return verifier.timed(verdict, Trial(tools.files, tools.files.apply(judged.candidate.change), (pass_,)), _ROUNDS)


def _change_of(tools: Tools, call: TryPatch) -> Change:
    files, tree = tools.files, tools.session.build.tree
    if bool(call.patch) == bool(call.edits):
        raise BadCall("give either patch or edits")
    edited = files
    for edit in call.edits:
        path = files.relative(os.path.realpath(files.absolute(edit.path.replace("\0", ""))))
        text = looking.readable_text(tools, edit.path) and (edited.read(path) or b"")
        old, new = (with_line_ends_of(text, each.encode()) for each in (edit.old, edit.new))
        if (times := text.count(old)) != 1 and not (times and edit.everywhere):
            raise BadCall(f"the text to replace stands {times} times in {path}, not once: {edit.old[:200]}")
        edited = edited.overlaid({path: text.replace(old, new)})
    if call.patch:
        change = patch_change(parsed_patch(call.patch.rstrip("\n").encode() + b"\n", "The patch"), files)
    else:
        change = files.change_to(edited)
    if not change.files:
        raise BadCall("it changes nothing")
    for path in (path for path in change.paths if not tree.may_patch(path)):
        raise BadCall(f"it may not be edited: {tree.refusal(path) or f'{path} is excluded'}")
    return change
