"""Talks to an OpenAI-compatible server."""

import asyncio
import os
from collections.abc import Callable
from typing import Any

import openai

from ck_advisor.errors import InputError, Stopped
from ck_advisor.propose.model.prompt import Prompt
from ck_advisor.propose.model.reply import SCHEMA, BadReply
from ck_advisor.propose.model.rewriter import Completion

_GREETING, _GREETING_TOKENS = Prompt("", 0, "Reply in JSON.", "Hello.", {}, 0), 16
_POLL_SECONDS = 0.1


class Endpoint:
    """It sends no temperature, which reasoning models refuse. Any other parameter that is refused is left out."""

    def __init__(self, model: str, base_url: str | None) -> None:
        self.model = model
        self._key = os.environ.get("OPENAI_API_KEY", "").strip()
        self._base_url = base_url or os.environ.get("OPENAI_BASE_URL") or None
        self._refused: set[str] = set()
        if self._base_url and not self._base_url.startswith(("http://", "https://")):
            raise InputError("The model's base URL is not an HTTP address.", "Write it as http://localhost:8000/v1.")

    def require_access(self) -> None:
        if not self._key and not self._base_url:
            raise InputError("--model needs a server or a key.", "Give --base-url, or set OPENAI_API_KEY.")

    def request(self, prompt: Prompt, most_tokens: int | None) -> dict[str, Any]:
        messages = [{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.user}]
        schema = {"type": "json_schema", "json_schema": {"name": "rewrite", "strict": True, "schema": SCHEMA}}
        # Ollama ignores the newer name without a word. A server that wants it refuses the older one.
        limit = "max_tokens" if self._base_url and "max_tokens" not in self._refused else "max_completion_tokens"
        optional = {"response_format": schema} | ({limit: most_tokens} if most_tokens else {})
        kept = {name: value for name, value in optional.items() if name not in self._refused}
        return {"model": self.model, "messages": messages, **kept}

    def complete(self, prompt: Prompt, room: int | None, timeout: float, should_stop: Callable[[], bool]) -> Completion:
        """`room` limits the reply's tokens. Once it `should_stop`, it hangs up and raises Stopped."""

        async def watched() -> Completion:
            asking = asyncio.create_task(self._ask(prompt, room, timeout))
            while not asking.done():
                if should_stop():
                    raise Stopped  # asyncio.run cancels the request on its way out
                await asyncio.wait([asking], timeout=_POLL_SECONDS)
            return asking.result()

        return asyncio.run(watched())

    async def _ask(self, prompt: Prompt, room: int | None, timeout: float) -> Completion:
        """The client itself retries twice after a 429, a 5xx or a time-out, and heeds Retry-After."""
        request = self.request(prompt, room)
        try:
            # A client belongs to one event loop. It insists on a key, even for a local server that needs none.
            async with openai.AsyncOpenAI(api_key=self._key or "none", base_url=self._base_url) as client:
                response = await client.chat.completions.create(**request, timeout=timeout)
        except (openai.AuthenticationError, openai.PermissionDeniedError) as error:
            raise InputError("The model's server refused the key.", "Check OPENAI_API_KEY.") from error
        except openai.NotFoundError as error:
            lacks_version = self._base_url and not self._base_url.rstrip("/").endswith("/v1")
            fix = f"Check --model and --base-url{', which for most servers ends in /v1' if lacks_version else ''}."
            raise InputError(f"The server has no model {self.model} at that address.", fix) from error
        except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
            if refused := _refused_parameter(request, str(error)):
                self._refused.add(refused)
                return await self._ask(prompt, room, timeout)
            raise BadReply(f"the server refused the request: {self._without_key(str(error))[:300]}") from error
        except openai.APITimeoutError as error:
            raise BadReply("the model did not answer in time") from error
        except openai.APIConnectionError as error:
            raise InputError("The model's server cannot be reached.", "Start it, or check --base-url.") from error
        except Exception as error:  # whatever a response does to the client, it costs only this round
            raise BadReply(f"the request failed: {self._without_key(str(error))[:300]}") from error
        return self._completion(response)

    def greet(self, seconds: float) -> None:
        """Raises InputError unless the model answers."""
        try:
            self.complete(_GREETING, _GREETING_TOKENS, seconds, lambda: False)
        except BadReply as error:
            raise InputError(f"{self.model}: {error}.", "Check the server's log, --model and --base-url.") from error

    def _completion(self, response: Any) -> Completion:
        """The client does not validate a response, so any field may be missing or of another type."""
        choices, usage = getattr(response, "choices", None), getattr(response, "usage", None)
        choice = choices[0] if isinstance(choices, list) and choices else None
        content = getattr(getattr(choice, "message", None), "content", None)
        text = self._without_key(content).encode(errors="replace").decode() if isinstance(content, str) else ""
        counts = (getattr(usage, name, None) for name in ("prompt_tokens", "completion_tokens"))
        seen, written = (count if isinstance(count, int) and count > 0 else 0 for count in counts)
        problem = ""
        if getattr(choice, "finish_reason", None) == "length":
            problem = "the reply was cut short"
        elif not text.strip():
            problem = "the reply is empty"
        return Completion(text, problem, seen, written)

    def _without_key(self, text: str) -> str:
        """A server may echo the key. One this short is a placeholder, and may well be a word of the code."""
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text


def _refused_parameter(request: dict[str, Any], message: str) -> str | None:
    words = {"response_format": ("response_format", "schema", "grammar")}
    sent = (name for name in request if name not in ("model", "messages"))
    return next((name for name in sent if any(word in message for word in words.get(name, (name,)))), None)
