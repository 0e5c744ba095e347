"""Talks to an OpenAI-compatible server."""

import asyncio
import itertools
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

import msgspec

from ck_advisor.errors import InputError, Stopped
from ck_advisor.propose.model.reply import SCHEMA, BadReply

if TYPE_CHECKING:
    import openai

Message = dict[str, Any]
CUT_SHORT = "the reply was cut short"
MOST_ATTEMPTS = 3
_GREETING_TOKENS, _LEAST_ROOM = 16, 500
_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Request:
    """It is about `subject`, and has about this many `tokens`. Without `tools`, the reply is to be a rewrite's JSON."""

    subject: str
    round: int
    messages: Sequence[Message]
    tokens: int
    tools: Sequence[Message] = ()


class ToolCall(msgspec.Struct, frozen=True):
    id: str
    name: str
    arguments: str


@dataclass(frozen=True)
class Completion:
    """With a `problem`, the text is of no use. The counts are 0 where the server gave none."""

    text: str
    problem: str = ""
    prompt_tokens: int = 0
    reply_tokens: int = 0
    calls: tuple[ToolCall, ...] = ()


@dataclass
class Allowance:
    """A reply may have `room` tokens, in so many `attempts`. Those that may be charged for in vain are `lost`."""

    room: int
    attempts: int = MOST_ATTEMPTS
    lost: int = 0


class _Form(NamedTuple):
    """How a request is put. A server whose context is short wants less room for the reply, by `divisor`."""

    divisor: int
    has_schema: bool
    limit: str


class Endpoint:
    """It sends no temperature, which reasoning models refuse, and always a limit on the reply."""

    def __init__(self, model: str, base_url: str | None) -> None:
        self.model = model
        self._key = os.environ.get("OPENAI_API_KEY", "").strip()
        self._base_url = base_url or os.environ.get("OPENAI_BASE_URL") or None
        if self._base_url and not self._base_url.startswith(("http://", "https://")):
            raise InputError("The model's base URL is not an HTTP address.", "Write it as http://localhost:8000/v1.")
        # Ollama ignores the newer name without a word. A server that wants it refuses the older one.
        self._form = _Form(1, True, "max_tokens" if self._base_url else "max_completion_tokens")

    def require_access(self) -> None:
        if not self._key and not self._base_url:
            raise InputError("--model needs a server or a key.", "Give --base-url, or set OPENAI_API_KEY.")

    def body(self, request: Request, room: int, form: _Form | None = None) -> dict[str, Any]:
        divisor, has_schema, limit = form or self._form
        body = {"model": self.model, "messages": request.messages, limit: max(room // divisor, min(room, _LEAST_ROOM))}
        if request.tools:
            return body | {"tools": request.tools}
        schema = {"type": "json_schema", "json_schema": {"name": "rewrite", "strict": True, "schema": SCHEMA}}
        return body | ({"response_format": schema} if has_schema else {})

    def complete(
        self, request: Request, allowance: Allowance, timeout: float, should_stop: Callable[[], bool]
    ) -> Completion:
        """Once it `should_stop`, it hangs up and raises Stopped."""

        async def watched() -> Completion:
            asking = asyncio.create_task(self._ask(request, allowance, timeout))
            while not asking.done():
                if should_stop():
                    raise Stopped  # asyncio.run cancels the request on its way out
                await asyncio.wait([asking], timeout=_POLL_SECONDS)
            return asking.result()

        return asyncio.run(watched())

    def greet(self, seconds: float) -> None:
        """Raises InputError unless the model answers."""
        greeting = [{"role": "system", "content": "Reply in JSON."}, {"role": "user", "content": "Hello."}]
        try:
            self.complete(Request("", 0, greeting, 0), Allowance(_GREETING_TOKENS), seconds, lambda: False)
        except BadReply as error:
            raise InputError(f"{self.model}: {error}.", "Check the server's log, --model and --base-url.") from error

    async def _ask(self, request: Request, allowance: Allowance, timeout: float) -> Completion:
        """A refusal's text is no guide to what was wrong, so other forms are tried, and the one that works is kept."""
        import openai

        refusals: list[openai.APIStatusError] = []
        forms = {str(self.body(request, allowance.room, each)): each for each in reversed(self._forms())}
        for form in (each for each in self._forms() if each in forms.values()):
            if allowance.lost >= allowance.attempts:
                break
            try:
                async with self._client(allowance) as client:
                    body = self.body(request, allowance.room, form)
                    response = await client.chat.completions.create(**body, timeout=timeout)
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                refusals.append(error)
            except Exception as error:  # whatever a response does to the client, it costs at most this round
                raise self._failure(error) from error
            else:
                self._form = form
                return self._completion(response)
        raise BadReply(f"the server refused the request: {self._reason(refusals[0])}")

    def _forms(self) -> list[_Form]:
        """Those that differ least from the last that worked come first."""
        now = self._form
        divisors = [each for each in (1, 4, 16) if each >= now.divisor]
        choices = itertools.product(divisors, {now.has_schema, False}, ("max_tokens", "max_completion_tokens"))
        forms = itertools.starmap(_Form, choices)
        return sorted(forms, key=lambda form: (sum(a != b for a, b in zip(form, now, strict=True)), form))

    def _client(self, allowance: Allowance) -> "openai.AsyncOpenAI":
        """It belongs to one event loop. It retries after a 429, a 5xx or a time-out, and heeds Retry-After."""
        import openai

        async def sent(_: object) -> None:
            allowance.lost += 1

        async def answered(response: Any) -> None:
            await response.aread()
            allowance.lost -= response.status_code < 500

        address = urlsplit(self._base_url or "")
        query = dict(parse_qsl(address.query))
        return openai.AsyncOpenAI(
            api_key=self._key or "none",  # it insists on one, even for a local server that needs none
            base_url=address._replace(query="").geturl() or None,
            default_query=query,
            default_headers={"api-key": self._key} if "api-version" in query else {},  # as Azure wants it
            max_retries=allowance.attempts - allowance.lost - 1,
            http_client=openai.DefaultAsyncHttpxClient(event_hooks={"request": [sent], "response": [answered]}),
        )

    def _failure(self, error: Exception) -> InputError | BadReply:
        import openai

        if isinstance(error, openai.APITimeoutError):
            return BadReply("the model did not answer in time")
        if isinstance(error, openai.APIConnectionError):
            return InputError("The model's server cannot be reached.", "Start it, or check --base-url.")
        status, reason = getattr(error, "status_code", 0), self._reason(error)
        if status in (401, 403):
            return InputError(f"The model's server refused access: {reason}", "Check OPENAI_API_KEY.")
        if status == 402 or getattr(error, "code", "") == "insufficient_quota":
            return InputError(f"The model's account has no credit: {reason}", "Add some, or name another model.")
        if status == 404:
            lacks_version = (
                self._base_url and "?" not in self._base_url and not self._base_url.rstrip("/").endswith("/v1")
            )
            fix = f"Check --model and --base-url{', which for most servers ends in /v1' if lacks_version else ''}."
            return InputError(f"The server has no model {self.model} for chat at that address: {reason}", fix)
        return BadReply(f"the request failed: {reason}")

    def _reason(self, error: Exception) -> str:
        body = getattr(error, "body", None)
        said = body.get("message") if isinstance(body, dict) else None
        return self._cleaned(said if isinstance(said, str) else str(error))[:300]

    def _completion(self, response: Any) -> Completion:
        """The client does not validate a response, so any field may be missing or of another type."""
        choices, usage = getattr(response, "choices", None), getattr(response, "usage", None)
        choice = choices[0] if isinstance(choices, list) and choices else None
        message, ending = getattr(choice, "message", None), getattr(choice, "finish_reason", None)
        text, refusal = (self._cleaned(getattr(message, name, None)) for name in ("content", "refusal"))
        counts = (getattr(usage, name, None) for name in ("prompt_tokens", "completion_tokens"))
        seen, written = (count if isinstance(count, int) and count > 0 else 0 for count in counts)
        made = getattr(message, "tool_calls", None)
        calls = tuple(self._call(each, at) for at, each in enumerate(made if isinstance(made, list) else ()))
        problem = ""
        if ending == "length":
            problem = CUT_SHORT
        elif refusal or ending == "content_filter":
            problem = f"the model refused: {refusal[:300] or 'the content filter of its server held the reply back'}"
        elif not text.strip() and not calls:
            problem = "the reply is empty"
        return Completion(text, problem, seen, written, calls)

    def _call(self, made: object, number: int) -> ToolCall:
        function = getattr(made, "function", None)
        arguments = getattr(function, "arguments", "")
        spelt = msgspec.json.encode(arguments).decode() if isinstance(arguments, dict) else arguments
        name, identity = self._cleaned(getattr(function, "name", None)), self._cleaned(getattr(made, "id", None))
        return ToolCall(identity or f"call_{number}", name, self._cleaned(spelt))

    def _cleaned(self, text: object) -> str:
        """A server may echo the key. One this short is a placeholder, and may well be a word of the code."""
        plain = text.encode(errors="replace").decode() if isinstance(text, str) else ""
        return plain.replace(self._key, "[key]") if len(self._key) >= 8 else plain
