"""Reads ck-advisor.toml, which holds a project's defaults for the flags."""

import difflib
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, get_args

import msgspec

from ck_advisor.errors import InputError

NAME = "ck-advisor.toml"
# The file comes with a checkout. These say where code or the key goes, what is written where, or what is run.
_FLAGS_ONLY = (
    *("model", "base-url", "api-key", "scheduler", "trusted-network", "prompts", "export-prompts", "answers"),
    *("compiler", "test", "clang-format", "root", "out"),
)


_Text = Annotated[str, msgspec.Meta(description="a string in quotes")]
_Count = Annotated[int, msgspec.Meta(ge=1, description="a whole number from 1")]
_List = Annotated[list[str], msgspec.Meta(description="a list of strings")]
_Switch = Annotated[bool, msgspec.Meta(description="true or false")]


class _Settings(msgspec.Struct, rename="kebab"):
    build: _Text
    arch: _Text
    budget: _Text
    timeout: _Text
    fail_above: _Text
    jobs: _Count
    hotspots: _Count
    rounds: _Count
    samples: _Count
    context_tokens: _Count
    max_tokens_total: _Count
    max_pack: _Count
    include: _List
    exclude: _List
    target: _List
    only: _List
    skip: _List
    portable: _Switch
    emit_tests: _Switch


@dataclass(frozen=True)
class SettingsFile:
    """`values` are by the flags' names. The `ignored` keys are those that only a flag may set."""

    path: Path
    values: dict[str, Any] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)


def nearest(folder: Path) -> Path | None:
    """In this folder or above it, within its git repository."""
    for each in (folder, *folder.parents):
        if (each / NAME).is_file():
            return each / NAME
        if (each / ".git").exists():
            break
    return None


def read_settings(path: Path) -> SettingsFile:
    try:
        table = tomllib.loads(path.read_bytes().decode("utf-8-sig", errors="replace"))
    except tomllib.TOMLDecodeError as error:
        fix = 'Save it in UTF-8, and write each setting as `budget = "20m"`.'
        raise InputError(f"{path} is not valid TOML: {error}.", fix) from error
    settings = SettingsFile(path)
    for key, value in ((key.replace("_", "-"), value) for key, value in table.items()):
        if key in _FLAGS_ONLY:
            settings.ignored.append(key)
        else:
            settings.values[key] = _checked(path, key, value)
    if "build" in settings.values:
        settings.values["build"] = str(path.parent / settings.values["build"])
    return settings


def _checked(path: Path, key: str, value: Any) -> Any:
    known = {each.encode_name: each.type for each in msgspec.structs.fields(_Settings)}
    if key not in known:
        near = difflib.get_close_matches(key, known, 1)
        fix = f"Did you mean `{near[0]}`?" if near else f"It takes, with no [table] above them: {', '.join(known)}."
        raise InputError(f"{path} has the unknown setting `{key}`.", fix)
    try:
        return msgspec.convert([value] if known[key] == _List and isinstance(value, str) else value, known[key])
    except msgspec.ValidationError as error:
        wanted = get_args(known[key])[1].description
        raise InputError(f"{path} sets `{key}` to {value!r}.", f"Make it {wanted}.") from error
