"""Narrows a database by --include, --exclude and --target."""

import difflib
import fnmatch
import re
from collections.abc import Callable, Sequence

from ck_advisor.compiler.database import Entry
from ck_advisor.errors import InputError
from ck_advisor.settings import BuildSettings

_FIX = "A glob is matched against the path from the root, such as {}."


def included(
    entries: list[Entry], settings: BuildSettings, name_of: Callable[[Entry], str], targets: Callable[[], list[str]]
) -> list[Entry]:
    """By --include and --target."""
    entries = _of_targets(entries, targets(), settings.target) if settings.target else entries
    for glob in settings.include:
        if not any(map(matcher([glob]), map(name_of, entries))):
            raise InputError(f"--include {glob} matches no source.", _FIX.format(name_of(entries[0])))
    is_in = matcher(settings.include)
    return [entry for entry in entries if is_in(name_of(entry))] if settings.include else entries


def not_excluded(entries: list[Entry], settings: BuildSettings, name_of: Callable[[Entry], str]) -> list[Entry]:
    is_out = matcher(settings.exclude)
    if not (kept := [entry for entry in entries if not is_out(name_of(entry))] if settings.exclude else entries):
        raise InputError("--exclude leaves no source.", _FIX.format(name_of(entries[0])))
    return kept


def matcher(globs: Sequence[str]) -> Callable[[str], object]:
    """A glob may name a file in any folder, or a folder with all below it. `*` passes a slash too."""
    bare = [glob.removeprefix("./").rstrip("/") for glob in globs]
    bare += [glob.replace("**/", "") for glob in bare]
    forms = (
        form
        for glob in bare
        for form in (glob, f"{glob}/*", *([f"*/{glob}", f"*/{glob}/*"] if "/" not in glob else []))
    )
    return re.compile("|".join(map(fnmatch.translate, dict.fromkeys(forms))) or "(?!)").match


def _of_targets(entries: list[Entry], targets: list[str], wanted: Sequence[str]) -> list[Entry]:
    known = sorted(set(targets) - {""})
    if not known:
        raise InputError("--target needs a database that CMake wrote.", "Choose the sources with --include.")
    for name in (each for each in wanted if each not in known):
        near = ", ".join(difflib.get_close_matches(name, known, 5) or known[:5])
        raise InputError(f"The target {name} compiles no C++ source of its own.", f"These do, for example: {near}")
    return [entry for entry, target in zip(entries, targets, strict=True) if target in wanted]
