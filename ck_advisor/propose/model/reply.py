"""Reads a model's reply, which is data: JSON, or fenced code from a server that ignores the schema."""

import json
import re
from collections.abc import Collection
from typing import Any, get_args

import msgspec

# Some chat templates put the opening tag in the prompt.
_THOUGHTS = re.compile(r"\A.*?</think>|<think>.*?</think>", re.DOTALL)
_FENCED = re.compile(r"^(`{3,})[ \t]*(?:c\+\+|cpp|hip|cxx)?[ \t]*\r?\n(.*?)\r?\n\1[ \t]*\r?$", re.DOTALL | re.MULTILINE)
_JSON_START = re.compile(r'\{\s*"(?:reason|title|edits)"')
_MOST_CHARACTERS = 400_000


class BadReply(Exception):
    """The reply cannot be used. It costs one candidate."""


class TextEdit(msgspec.Struct, kw_only=True):
    """An empty `old` stands for the whole excerpt."""

    excerpt: str
    old: str = ""
    new: str


class Reply(msgspec.Struct, kw_only=True):
    """A model writes the fields in this order, so it reasons before it edits."""

    reason: str = ""
    title: str = ""
    edits: list[TextEdit]


def _strict_schema(kind: Any) -> dict[str, Any]:
    """A strict server wants every field required, which msgspec's own schema would not say."""
    if kind is str:
        return {"type": "string"}
    if items := get_args(kind):
        return {"type": "array", "items": _strict_schema(*items)}
    properties = {each.name: _strict_schema(each.type) for each in msgspec.structs.fields(kind)}
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


SCHEMA = _strict_schema(Reply)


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
    return Reply(edits=edits, reason=_FENCED.sub("", text))


def _fenced_edit(code: str, ids: Collection[str]) -> TextEdit:
    """It replaces the excerpt that its first line names, or the template if that is one excerpt."""
    first, _, rest = code.partition("\n")
    if (named := first.removeprefix("//").strip()) in ids:
        return TextEdit(excerpt=named, new=rest)
    if "T2" in ids:
        raise BadReply("the template has several excerpts, and a block of code does not say which it replaces")
    return TextEdit(excerpt="T1", new=code)
