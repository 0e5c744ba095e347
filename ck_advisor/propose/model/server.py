"""Where a prompt's replies come from: a server, whose exchanges are saved and whose spending is bounded."""

import json
import threading
from typing import TYPE_CHECKING

from ck_advisor.compiler.executor import IsOver
from ck_advisor.events import Emit, Notice, Shown
from ck_advisor.propose.model.prompt import Prompt
from ck_advisor.propose.model.protocol import Awaiting, Declined
from ck_advisor.propose.model.reply import BadReply
from ck_advisor.propose.model.rewriter import Completion
from ck_advisor.propose.model.tokens import TokenCounter
from ck_advisor.settings import ModelSettings
from ck_advisor.store.records import Exchange, Usage
from ck_advisor.store.run_folder import RunFolder

if TYPE_CHECKING:
    from ck_advisor.propose.model.endpoint import Endpoint

# Under --max-tokens-total, a request is made only with this much room for its reply, and gets at most the second.
_LEAST_REPLY, _LONGEST_REPLY = 500, 16_000
# A server that counts less than this share of a prompt's tokens may have cut it, as Ollama does without a word.
_LEAST_SEEN = 0.4


class Server:
    """`usage` counts what this run spent. A saved exchange costs nothing."""

    def __init__(
        self,
        endpoint: "Endpoint",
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
        completions = []
        for sample in range(self._settings.samples):
            if saved := self._folder.exchange(self._endpoint.model, prompt.text, sample):
                with self._turn:
                    self.usage.reused += 1
                completions.append(Completion(saved.reply, saved.problem))
            elif self._settings.dry_run:
                self._show(prompt, self._settings.samples - sample)
                return Awaiting("not sent")
            elif completion := self._asked(prompt, sample, is_over):
                completions.append(completion)
        return completions or Declined("--max-tokens-total leaves no room for its request")

    def _show(self, prompt: Prompt, times: int) -> None:
        request = self._endpoint.request(prompt, self._room(prompt))
        self._emit(Shown(json.dumps(request, ensure_ascii=False) + "\n"))
        with self._turn:
            self.usage.requests += times
            self.usage.prompt_tokens += times * prompt.tokens
            self.usage.is_estimate |= self._counter.is_estimate

    def _room(self, prompt: Prompt) -> int | None:
        """For the reply, in tokens."""
        if (total := self._settings.max_tokens_total) is None:
            return None
        spent = self.usage.prompt_tokens + self.usage.reply_tokens
        return min(total - spent - self._reserved - prompt.tokens, _LONGEST_REPLY)

    def _asked(self, prompt: Prompt, sample: int, is_over: IsOver) -> Completion | None:
        """Requests in flight hold their whole allowance, so that together they cannot pass the limit."""
        with self._turn:
            while (room := self._room(prompt)) is not None and room < _LEAST_REPLY:
                if not self._reserved:
                    return None
                self._turn.wait()
            held = prompt.tokens + (room or 0)
            self._reserved += held
            self.usage.requests += 1
        try:
            completion = self._endpoint.complete(prompt, room, self._settings.timeout, is_over)
            seen = completion.prompt_tokens or prompt.tokens
            written = completion.reply_tokens or self._counter.count(completion.text)
            with self._turn:
                self.usage.prompt_tokens += seen
                self.usage.reply_tokens += written
                self.usage.is_estimate |= not (completion.prompt_tokens and completion.reply_tokens)
        except BadReply as error:  # nothing was answered, so a later run may ask again
            with self._turn:
                self.usage.failed += 1
            return Completion("", str(error))
        finally:
            with self._turn:
                self._reserved -= held
                self._turn.notify_all()
        if seen < _LEAST_SEEN * prompt.tokens:
            read = f"The server read only {seen:,} tokens of the prompt for {prompt.hotspot}"
            self._emit(Notice(f"{read}. If it cut the rest, raise its context length or lower --context-tokens."))
        about = self._endpoint.model, self._digest, prompt.hotspot, prompt.round, sample
        self._folder.add_exchange(Exchange(*about, prompt.text, completion.text, completion.problem, seen, written))
        return completion
