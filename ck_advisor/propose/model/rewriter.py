"""Asks a model for rewrites of a hotspot."""

from collections.abc import Callable, Sequence

from ck_advisor.figures import one_line
from ck_advisor.propose.model.applying import reply_change
from ck_advisor.propose.model.endpoint import Completion
from ck_advisor.propose.model.prompt import Prompt, Prompter, TooLong
from ck_advisor.propose.model.protocol import Attempt, Awaiting, Declined, HotspotContext, Proposal, Unusable
from ck_advisor.propose.model.reply import BadReply, parse_reply
from ck_advisor.verify.candidate import Candidate, Message, Origin, Target

DECLINED = "the model declined: "


Answering = Callable[[Prompt, Callable[[], bool]], Sequence[Completion] | Declined | Awaiting]
"""Gives a prompt's replies, one for each sample. It raises Stopped once the callable says that time is up."""


class ModelRewriter:
    def __init__(self, name: str, prompter: Prompter, answering: Answering) -> None:
        self._name, self.prompter, self._answering = name, prompter, answering

    def propose(self, context: HotspotContext, attempts: Sequence[Attempt]) -> Proposal:
        try:
            prompt = self.prompter.prompt(context, attempts)
        except TooLong as error:
            return Declined(str(error))
        completions = self._answering(prompt, context.survey.is_over)
        if isinstance(completions, Declined | Awaiting):
            return completions
        outcomes = [self._read(each, prompt, context) for each in dict.fromkeys(completions)]
        tries = [each for each in outcomes if not isinstance(each, Declined)]
        return tries or next(each for each in outcomes if isinstance(each, Declined))

    def _read(self, completion: Completion, prompt: Prompt, context: HotspotContext) -> Candidate | Unusable | Declined:
        if completion.problem:
            return Unusable("", completion.problem)
        try:
            reply = parse_reply(completion.text, prompt.excerpts)
            if not reply.edits:
                return Declined(f"{DECLINED}{_one_line(reply.reason, 300)}")
            change = reply_change(reply, prompt.excerpts, context.survey)
        except BadReply as error:
            return Unusable(completion.text, str(error))
        name = context.hotspot.name
        origin = Origin("model", "model", completion.text, prompt.round)
        return Candidate(change, Target(name, name), origin, model_message(reply.title, reply.reason, name, self._name))


def model_message(title: str, reason: str, template: str, author: str) -> Message:
    caveat = f"The rewrite and its explanation are model-written ({author})."
    return Message(_one_line(title, 72) or f"Rewrite {template}", _one_line(reason, 1200), (caveat,))


def _one_line(text: str, longest: int) -> str:
    """A longer text ends after a whole word."""
    line = " ".join(one_line(text).split())
    return line if len(line) <= longest else (line[:longest].rpartition(" ")[0] or line[: longest - 1]) + "…"
