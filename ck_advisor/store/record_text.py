"""A record as the run file holds it: JSON, with the parts of each candidate side by side."""

from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec

from ck_advisor.verify.candidate import TIDYING

RecordT = TypeVar("RecordT")
_PARTS = ("target", "origin", "message")
_SERIES = ("suggestions", "unproven", "refused", "cleanup", "tested")


def encoded(record: msgspec.Struct) -> str:
    fields = msgspec.to_builtins(record)
    for candidate in _candidates(fields):
        for part in [candidate.pop(name) for name in _PARTS]:
            candidate.update(part)
        candidate["only_tidies"] = tuple(candidate["proof"]) == TIDYING
    return msgspec.json.encode(fields).decode()


def decoded(text: str | bytes, kind: type[RecordT]) -> RecordT:
    """Raises msgspec.DecodeError."""
    fields = msgspec.json.decode(text)
    try:
        for candidate in _candidates(fields):
            candidate.update({part: dict(candidate) for part in _PARTS})
            if candidate.get("only_tidies"):
                candidate["proof"] = TIDYING
    except (AttributeError, TypeError, ValueError) as error:
        raise msgspec.DecodeError(f"a record has the wrong shape: {error}") from error
    return msgspec.convert(fields, kind)


def _candidates(record: dict[str, Any]) -> Iterator[dict[str, Any]]:
    holders = [record, record.get("suggestion", {}), *(each for name in _SERIES for each in record.get(name, ()))]
    return (each["candidate"] for each in holders if "candidate" in each)
