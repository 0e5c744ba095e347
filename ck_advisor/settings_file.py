"""Reads ck-advisor.toml, which holds a project's defaults for the flags."""

import difflib
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ck_advisor.errors import InputError

NAME = "ck-advisor.toml"
_TEXTS = ("build", "arch", "budget", "timeout", "fail-above")
_COUNTS = ("jobs", "hotspots", "rounds", "samples", "context-tokens", "max-tokens-total")
_LISTS = ("include", "exclude", "target", "only", "skip")
_SWITCHES = ("portable", "emit-tests")
# The file comes with a checkout. These say where code or the key goes, what is written where, or what is run.
_FLAGS_ONLY = (
    *("model", "base-url", "api-key", "scheduler", "prompts", "export-prompts", "answers"),
    *("compiler", "clang-format", "root", "out"),
)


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
    if key in _LISTS:
        value = [value] if isinstance(value, str) else value
        fits, wanted = isinstance(value, list) and all(isinstance(each, str) for each in value), "a list of strings"
    elif key in _COUNTS:
        fits, wanted = type(value) is int and value > 0, "a whole number from 1"
    elif key in _SWITCHES:
        fits, wanted = isinstance(value, bool), "true or false"
    elif key in _TEXTS:
        fits, wanted = isinstance(value, str), "a string in quotes"
    else:
        known = [*_TEXTS, *_COUNTS, *_LISTS, *_SWITCHES]
        near = difflib.get_close_matches(key, known, 1)
        fix = f"Did you mean `{near[0]}`?" if near else f"It takes, with no [table] above them: {', '.join(known)}."
        raise InputError(f"{path} has the unknown setting `{key}`.", fix)
    if not fits:
        raise InputError(f"{path} sets `{key}` to {value!r}.", f"Make it {wanted}.")
    return value
