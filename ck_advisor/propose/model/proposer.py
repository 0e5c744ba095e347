"""Asks a model for one rewrite of a hotspot."""

from collections.abc import Callable, Sequence

from ck_advisor.propose.model.prompt import Prompt, build_prompt
from ck_advisor.propose.model.reply import BadReply, parse_reply, reply_change
from ck_advisor.propose.protocol import Attempt, Candidate, Declined, HotspotContext

_LONGEST_PROMPT = 60_000


class ModelProposer:
    is_costly = True

    def __init__(self, name: str, complete: Callable[[Prompt], str]) -> None:
        self._name = name
        self._complete = complete

    def propose(self, context: HotspotContext, attempts: Sequence[Attempt]) -> list[Candidate] | Declined:
        prompt = build_prompt(context, attempts)
        if len(prompt.user) > _LONGEST_PROMPT:
            return Declined("the template is too long for a prompt")
        try:
            reply = parse_reply(self._complete(prompt))
            if not reply.edits:
                return Declined(f"the model declined: {_one_line(reply.reason, 300)}")
            change = reply_change(reply, context, prompt.shown)
        except BadReply as error:
            return Declined(str(error))
        name = context.hotspot.name
        title = _one_line(reply.title, 72) or f"Rewrite {name}"
        caveat = f"The rewrite and its explanation are model-written ({self._name})."
        return [Candidate(name, "model", "model", title, _one_line(reply.reason, 1200), change, (caveat,), name)]


def _one_line(text: str, longest: int) -> str:
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())[:longest]
