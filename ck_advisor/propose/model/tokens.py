"""Counts a prompt's tokens with tiktoken, or estimates them where its vocabulary cannot be had."""

import contextlib
import math
import threading
from collections.abc import Callable

_FALLBACK_ENCODING = "o200k_base"
_LONGEST_WAIT = 3.0
# C++ with long names and deep indentation runs to about four; three errs on the safe side.
_CHARACTERS_PER_TOKEN = 3


class TokenCounter:
    """tiktoken knows only OpenAI's models. Any other is counted as the newest of those."""

    def __init__(self, model: str, may_download: bool) -> None:
        loaded: list[Callable[[str], list[int]]] = []
        if may_download:
            # It downloads its vocabulary at first use, with no time-out of its own.
            loader = threading.Thread(target=_load, args=(model, loaded), daemon=True)
            loader.start()
            loader.join(_LONGEST_WAIT)
        self._encode = loaded[0] if loaded else None

    @property
    def is_estimate(self) -> bool:
        return self._encode is None

    def count(self, text: str) -> int:
        return len(self._encode(text)) if self._encode else math.ceil(len(text) / _CHARACTERS_PER_TOKEN)


def _load(model: str, loaded: list[Callable[[str], list[int]]]) -> None:
    import tiktoken

    with contextlib.suppress(OSError, ValueError):
        try:
            encoding = tiktoken.encoding_for_model(model)
        except KeyError:
            encoding = tiktoken.get_encoding(_FALLBACK_ENCODING)
        loaded.append(encoding.encode_ordinary)
