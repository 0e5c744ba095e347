"""Talks to an OpenAI-compatible server."""

import os

import openai

from ck_advisor.errors import InputError
from ck_advisor.propose.model.prompt import Prompt
from ck_advisor.propose.model.reply import BadReply

_LONGEST_WAIT = 300.0


class Endpoint:
    def __init__(self, model: str, base_url: str | None) -> None:
        self.model = model
        self._key = os.environ.get("OPENAI_API_KEY", "")
        base_url = base_url or os.environ.get("OPENAI_BASE_URL")
        if not self._key and not base_url:
            raise InputError("--model needs a server or a key.", "Give --base-url, or set OPENAI_API_KEY.")
        if base_url and not base_url.startswith(("http://", "https://")):
            raise InputError("The model's base URL is not an HTTP address.", "Write it as http://localhost:8000/v1.")
        # The client insists on a key, even for a local server that needs none.
        self._client = openai.OpenAI(api_key=self._key or "none", base_url=base_url)

    def complete(self, prompt: Prompt, seconds: float) -> str:
        """Sends neither max_tokens nor temperature, which reasoning models refuse."""
        tries = 1 + self._client.max_retries
        try:
            completion = self._client.chat.completions.create(
                model=self.model,
                messages=[{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.user}],
                timeout=max(min(_LONGEST_WAIT, seconds / tries), 1.0),
            )
        except (openai.AuthenticationError, openai.PermissionDeniedError) as error:
            raise InputError("The model's server refused the key.", "Check OPENAI_API_KEY.") from error
        except openai.NotFoundError as error:
            raise InputError(f"The server has no model {self.model}.", "Check --model and --base-url.") from error
        except openai.APITimeoutError as error:
            raise BadReply("the model did not answer in time") from error
        except openai.APIConnectionError as error:
            raise InputError("The model's server cannot be reached.", "Start it, or check --base-url.") from error
        except (openai.OpenAIError, ValueError) as error:
            raise BadReply(f"the request failed: {self._without_key(str(error))[:300]}") from error
        choices = getattr(completion, "choices", None)
        content = choices[0].message.content if choices and choices[0].message else None
        if not choices or not isinstance(content, str) or choices[0].finish_reason == "length":
            raise BadReply("the reply is empty or cut short")
        return self._without_key(content)

    def _without_key(self, text: str) -> str:
        """A server may echo the key. One this short is a placeholder, and may well be a word of the code."""
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text
