"""JSON as every command prints and stores it."""

from typing import Any

import msgspec


def as_json(value: Any) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"
