"""Where a request's replies come from: a server, whose exchanges are saved and whose spending is bounded."""

import hashlib
import json
import threading

import msgspec

from ck_advisor.compiler.executor import IsOver
from ck_advisor.errors import InputError
from ck_advisor.events import Emit, Shown
from ck_advisor.propose.model.endpoint import (
    CUT_SHORT,
    MOST_ATTEMPTS,
    Allowance,
    Completion,
    Endpoint,
    Request,
    ToolCall,
)
from ck_advisor.propose.model.prompt import Prompt
from ck_advisor.propose.model.protocol import Awaiting, Declined
from ck_advisor.propose.model.reply import BadReply
from ck_advisor.propose.model.tokens import TokenCounter
from ck_advisor.settings import MOST_TOKENS, ModelSettings
from ck_advisor.store.records import Exchange, Usage
from ck_advisor.store.run_folder import RunFolder

# A request is made only with this much room for its reply, and gets at most the second.
_LEAST_REPLY, _LONGEST_REPLY = 500, 16_000
# A server that counts less than this share of a prompt's tokens has cut it, as Ollama does without a word.
_LEAST_SEEN = 0.4


class Server:
    """`usage` counts what this run spent, or may have in requests that went unanswered. A saved exchange is free."""

    def __init__(
        self,
        endpoint: Endpoint,
        settings: ModelSettings,
        prompts_digest: str,
        counter: TokenCounter,
        folder: RunFolder,
        emit: Emit,
    ) -> None:
        self._endpoint, self._settings, self._digest, self._counter = endpoint, settings, prompts_digest, counter
        self._folder, self._emit = folder, emit
        self._turn = threading.Condition()
        self._reserved = 0
        self.usage = Usage(endpoint.model)

    def __call__(self, prompt: Prompt, is_over: IsOver) -> list[Completion] | Declined | Awaiting:
        messages = [{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.user}]
        return self.ask(Request(prompt.hotspot, prompt.round, messages, prompt.tokens), is_over, self._settings.samples)

    def ask(self, request: Request, is_over: IsOver, samples: int) -> list[Completion] | Declined | Awaiting:
        completions = []
        for sample in range(samples):
            if saved := self._folder.exchange(self._endpoint.model, _text_of(request), sample):
                with self._turn:
                    self.usage.reused += 1
                calls = msgspec.json.decode(saved.calls or "[]", type=tuple[ToolCall, ...])
                completions.append(Completion(saved.reply, saved.problem, calls=calls))
            elif self._settings.dry_run:
                self._show(request, samples - sample)
                return Awaiting("not sent")
            elif completion := self._asked(request, sample, is_over):
                completions.append(completion)
        return completions or Declined("--max-tokens-total leaves no room for its request")

    def _show(self, request: Request, times: int) -> None:
        self._emit(Shown(json.dumps(self._endpoint.body(request, self._room(request)), ensure_ascii=False) + "\n"))
        with self._turn:
            self.usage.requests += times
            self.usage.prompt_tokens += times * request.tokens
            self.usage.is_estimate |= self._counter.is_estimate

    @property
    def _left(self) -> int:
        spent = self.usage.prompt_tokens + self.usage.reply_tokens
        return (self._settings.max_tokens_total or MOST_TOKENS) - spent - self._reserved

    def _room(self, request: Request) -> int:
        """For the reply, in tokens."""
        return min(self._left - request.tokens, _LONGEST_REPLY)

    def _asked(self, request: Request, sample: int, is_over: IsOver) -> Completion | None:
        """Requests in flight hold their whole allowance, retries included, so together they keep the limit."""
        with self._turn:
            while (room := self._room(request)) < _LEAST_REPLY:
                if not self._reserved:
                    return None
                self._turn.wait()
            allowance = Allowance(room, min(self._left // (request.tokens + room), MOST_ATTEMPTS))
            self._reserved += (held := allowance.attempts * (request.tokens + room))
            self.usage.requests += 1
        seen = written = 0
        try:
            completion = self._endpoint.complete(request, allowance, self._settings.timeout, is_over)
            seen = completion.prompt_tokens or request.tokens
            written = completion.reply_tokens or self._counter.count(completion.text + str(completion.calls or ""))
            self.usage.is_estimate |= not (completion.prompt_tokens and completion.reply_tokens)
        except BadReply as error:  # nothing was answered, so a later run may ask again
            with self._turn:
                self.usage.failed += 1
            return Completion("", str(error))
        finally:
            with self._turn:
                self.usage.prompt_tokens += seen + allowance.lost * request.tokens
                self.usage.reply_tokens += written + allowance.lost * room
                self.usage.is_estimate |= allowance.lost > 0
                self._reserved -= held
                self._turn.notify_all()
        if seen < _LEAST_SEEN * request.tokens:
            cause = f"The server read only {seen:,} of the prompt's {request.tokens:,} tokens, so it has cut the rest."
            raise InputError(cause, "Raise its context length, or lower --context-tokens.")
        if completion.problem != CUT_SHORT or room == _LONGEST_REPLY:  # or else a run with more tokens asks again
            about = self._endpoint.model, self._digest, request.subject, request.round, sample, _text_of(request)
            calls = msgspec.json.encode(completion.calls).decode() if completion.calls else ""
            self._folder.add_exchange(Exchange(*about, completion.text, completion.problem, seen, written, calls))
        return completion


def _text_of(request: Request) -> str:
    """Of a conversation, what is new since the model last spoke, after a hash of the whole."""
    spoke = max((at + 1 for at, each in enumerate(request.messages) if each["role"] == "assistant"), default=0)
    text = "\n\n".join(each["content"] for each in request.messages[spoke:]) + "\n"
    whole = hashlib.sha256(msgspec.json.encode((request.messages, request.tools))).hexdigest()
    return f"{whole}\n\n{text}" if request.tools else text
