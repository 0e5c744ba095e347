"""Lets a server's model call the tools until it finishes, or its tokens or the time are spent."""

import json

from ck_advisor.errors import InputError, Stopped
from ck_advisor.events import Notice, Step
from ck_advisor.propose.agent.calls import BadCall, Finish, Hotspots, call_of, described_calls
from ck_advisor.propose.agent.looking import chosen_pass
from ck_advisor.propose.agent.toolbox import Toolbox
from ck_advisor.propose.model.endpoint import Completion, Message, Request
from ck_advisor.propose.model.prompt import Prompter
from ck_advisor.propose.model.proposer import ModelProposer
from ck_advisor.propose.model.protocol import Declined
from ck_advisor.propose.model.server import Server
from ck_advisor.session.tools import Batch, Tools
from ck_advisor.settings import ModelSettings

SUBJECT = "the tools"
_GO_ON = "Call a tool. When nothing more is to be gained, call finish."
_DROPPED = "This result was dropped to make room. Call the tool again if you need it."
_MOST_IDLE_TURNS, _MOST_CALLS_A_TURN = 3, 16


class ToolLoop:
    """If the model's first reply calls no tool, the one-prompt way takes over: `without_tools`."""

    name = "the model"

    def __init__(
        self, server: Server, prompter: Prompter, settings: ModelSettings, without_tools: ModelProposer
    ) -> None:
        self._server, self._prompter, self._settings, self._without_tools = server, prompter, settings, without_tools
        self._messages: list[Message] = []
        self._has_tools, self._refusals_seen, self._turns = True, 0, 0
        self._failure: InputError | None = None

    @property
    def failure(self) -> InputError | None:
        return self._failure or self._without_tools.failure

    def propose(self, tools: Tools) -> Batch | None:
        if not self._has_tools:
            return self._without_tools.propose(tools)
        run, toolbox = tools.session.run, Toolbox(tools.stack, self._server.usage.model, is_replayed=True)
        faults = [each for each in run.refused[self._refusals_seen :] if each.verdict.verdict.is_wrong]
        if self._failure or (self._messages and not faults):
            return None
        told = [f"{e.candidate.message.title}\nwas refused as {e.verdict.verdict}: {e.verdict.reason}" for e in faults]
        try:
            self._tell(tools, toolbox, [each.replace(tools.files.root + "/", "")[:2000] for each in told[-8:]])
            self._converse(tools, toolbox)
        except InputError as error:
            self._failure = error
        except BadCall as error:
            tools.session.emit(Notice(f"The model is not asked: {error}"))
        except Stopped:
            if tools.verifier.bench.executor.is_cancelled or not toolbox.kept:
                raise
            run.budget_spent = True
        self._refusals_seen = len(run.refused)
        if not self._has_tools:
            tools.session.emit(Notice("The model calls no tool, so it gets one prompt for each hotspot."))
            return self._without_tools.propose(tools)
        if not (kept := toolbox.kept):
            return None
        verdicts = {each.candidate.id: each.verdict for each in kept}
        return Batch(chosen_pass(tools), [each.candidate for each in kept], verdicts, is_stacked=True)

    def _tell(self, tools: Tools, toolbox: Toolbox, faults: list[str]) -> None:
        if self._messages:
            opening = ["The whole stack was checked on more sources, and these are no longer kept:", *faults, _GO_ON]
        else:
            self._messages.append(
                {"role": "system", "content": self._prompter.for_tools(tools.survey(chosen_pass(tools)))}
            )
            opening = [toolbox.answer(tools, Hotspots(limit=min(self._settings.hotspots, 60)))]
            opening += ["Tried before:", *faults] if faults else []
        self._messages.append({"role": "user", "content": "\n\n".join(opening)})

    def _converse(self, tools: Tools, toolbox: Toolbox) -> None:
        """A turn is idle if it calls no tool, or just what the last one did, to the same end."""
        idle, last = 0, None
        while idle < _MOST_IDLE_TURNS:
            self._turns += 1
            tools.session.emit(Step(f"Asking the model, turn {self._turns}"))
            replies = self._server.ask(self._request(), tools.verifier.bench.executor.is_over, samples=1)
            if not isinstance(replies, list):
                if isinstance(replies, Declined):
                    tools.session.run.declined[SUBJECT] = replies.reason
                    tools.session.emit(Notice(f"The model's work ends: {replies.reason}."))
                return
            [reply] = replies
            if self._turns == 1 and not reply.calls:
                self._has_tools = False
                return
            if reply.problem and not reply.calls:
                tools.session.emit(Notice(f"No use of turn {self._turns}: {reply.problem}"))
            if self._take(reply, tools, toolbox):
                return
            turn = [(each.name, each.arguments) for each in reply.calls], self._messages[-1]["content"]
            idle, last = idle + 1 if not reply.calls or turn == last else 0, turn
        tools.session.emit(Notice(f"The model's work ends: it did nothing new in {idle} turns."))

    def _take(self, reply: Completion, tools: Tools, toolbox: Toolbox) -> bool:
        """Whether the model has finished. Every call gets an answer, as servers demand."""
        if not reply.calls:
            self._messages += [{"role": "assistant", "content": reply.text or "…"}, {"role": "user", "content": _GO_ON}]
            return False
        calls, has_finished, answers = reply.calls[:_MOST_CALLS_A_TURN], False, list[Message]()
        for each in calls:
            try:
                call = call_of(each.name, each.arguments)
                has_finished |= isinstance(call, Finish)
                text = "Finished." if has_finished else toolbox.answer(tools, call)
            except BadCall as error:
                text = f"Error: {error}"
            answers.append({"role": "tool", "tool_call_id": each.id, "content": text})
        made = [
            {"id": each.id, "type": "function", "function": {"name": each.name, "arguments": _as_json(each.arguments)}}
            for each in calls
        ]
        self._messages += [{"role": "assistant", "content": reply.text, "tool_calls": made}, *answers]
        return has_finished

    def _request(self) -> Request:
        """The oldest results give way to the newest, and then the oldest turns."""
        described = [{"name": n, "description": text, "parameters": schema} for n, text, schema in described_calls()]
        offered, messages = [{"type": "function", "function": each} for each in described], self._messages

        def tokens() -> int:
            return self._prompter.count(json.dumps([messages, offered], ensure_ascii=False))

        turns = [at for at, each in enumerate(messages) if each["role"] == "assistant"]
        for each in messages[: turns[-1] if turns else 0]:
            if (
                each["role"] == "tool"
                and len(each["content"]) > len(_DROPPED)
                and tokens() > self._settings.context_tokens
            ):
                each["content"] = _DROPPED
        while len(turns) > 1 and tokens() > self._settings.context_tokens:
            del messages[turns[0] : turns[1]]
            turns = [at for at, each in enumerate(messages) if each["role"] == "assistant"]
        return Request(SUBJECT, self._turns, [dict(each) for each in messages], tokens(), offered)


def _as_json(arguments: str) -> str:
    """A server parses the arguments of earlier calls, and refuses a conversation in which some are malformed."""
    try:
        return arguments if isinstance(json.loads(arguments), dict) else "{}"
    except (ValueError, RecursionError):
        return "{}"
