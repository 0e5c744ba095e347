"""Reads a model's reply, which is data: JSON, or fenced code from a server that ignores the schema."""

import json
import re
from collections.abc import Collection
from typing import Any

import msgspec

_THOUGHTS = re.compile(r"<think>.*?</think>", re.DOTALL)
_FENCED = re.compile(r"^(`{3,})[ \t]*(?:c\+\+|cpp|hip|cxx)?[ \t]*\r?\n(.*?)\r?\n\1[ \t]*\r?$", re.DOTALL | re.MULTILINE)
_JSON_START = re.compile(r'\{\s*"(?:reason|title|edits)"')
_MOST_CHARACTERS = 400_000


class BadReply(Exception):
    """The reply cannot be used. It costs one candidate."""


class TextEdit(msgspec.Struct):
    """An empty `old` stands for the whole excerpt."""

    excerpt: str
    new: str
    old: str = ""


class Reply(msgspec.Struct):
    edits: list[TextEdit]
    title: str = ""
    reason: str = ""


def _strictly(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


_TEXT = {"type": "string"}
SCHEMA = _strictly(
    reason=_TEXT, title=_TEXT, edits={"type": "array", "items": _strictly(excerpt=_TEXT, old=_TEXT, new=_TEXT)}
)


def parse_reply(text: str, ids: Collection[str]) -> Reply:
    if len(text) > _MOST_CHARACTERS:
        raise BadReply(f"the reply is longer than {_MOST_CHARACTERS:,} characters")
    text = _THOUGHTS.sub("", text)
    if start := _JSON_START.search(text):
        try:
            # Models often leave line ends unescaped.
            reply = msgspec.convert(json.JSONDecoder(strict=False).raw_decode(text, start.start())[0], Reply)
            msgspec.json.encode(reply)  # refuses a lone surrogate
        except (ValueError, RecursionError, msgspec.ValidationError) as error:
            raise BadReply(f"the reply is not the JSON that was asked for ({error})") from error
        return reply
    edits = [_fenced_edit(block[2], ids) for block in _FENCED.finditer(text)]
    if not edits:
        raise BadReply("the reply holds neither the JSON that was asked for nor fenced code")
    return Reply(edits, reason=_FENCED.sub("", text))


def _fenced_edit(code: str, ids: Collection[str]) -> TextEdit:
    """It replaces the excerpt that its first line names, or the template if that is one excerpt."""
    first, _, rest = code.partition("\n")
    if (named := first.removeprefix("//").strip()) in ids:
        return TextEdit(named, rest)
    if "T2" in ids:
        raise BadReply("the template has several excerpts, and a block of code does not say which it replaces")
    return TextEdit("T1", code)
