"""Writes a series of patches, each with a message fit for a commit."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path

from ck_advisor.edits.diffs import unified_diff
from ck_advisor.edits.patch_reader import TIDINESS_LINE
from ck_advisor.edits.writing import write_whole
from ck_advisor.report.evidence import build_lines, check_lines, gain_lines, time_text, work_text
from ck_advisor.store.records import Run
from ck_advisor.syntax.tokens import encode
from ck_advisor.verify.candidate import Suggestion
from ck_advisor.verify.verdict import Verdict

PATCHES, UNPROVEN, CLEANUP, ACCEPTED, TESTS = "patches", "unproven", "cleanup", "accepted", "tests"
TESTED = "tested"
_WIDTH = 72
# What git or patch would take for the start of the diff.
_LOOKS_LIKE_DIFF = re.compile(r"^(?=---|\+\+\+|\*\*\*|@@|diff |Index:|From )", re.MULTILINE)


def named_patches(folder: str, suggestions: Sequence[Suggestion]) -> dict[str, Suggestion]:
    return {f"{folder}/{each.candidate.file_stem(number)}.patch": each for number, each in enumerate(suggestions, 1)}


def series_of(run: Run) -> dict[str, list[Suggestion]]:
    """By folder."""
    return {PATCHES: run.suggestions, UNPROVEN: run.unproven, CLEANUP: run.cleanup}


def write_patches(run: Run, out: Path) -> None:
    """Replaces an earlier run's patches, which stay in the saved run."""
    write_series(out, PATCHES, run.suggestions, run.stack)
    write_series(out, UNPROVEN, run.unproven, run.unproven_stack)
    if run.cleanup or (out / CLEANUP).exists():
        write_series(out, CLEANUP, run.cleanup, None)
    if run.tested or (out / TESTED).exists():
        write_series(out, TESTED, run.tested, None)


def write_tests(tests: Mapping[str, str], out: Path) -> None:
    for earlier in (out / TESTS).glob("[0-9][0-9][0-9][0-9]-*.cpp"):
        earlier.unlink()
    for name, text in tests.items():
        (out / TESTS).mkdir(exist_ok=True)
        write_whole(out / TESTS / f"{name}.cpp", encode(text))


def series_in(folder: Path) -> list[Path]:
    return list(folder.glob("[0-9][0-9][0-9][0-9]-*.patch"))


def write_series(out: Path, folder: str, suggestions: Sequence[Suggestion], stack: Verdict | None) -> None:
    (out / folder).mkdir(exist_ok=True)
    for earlier in series_in(out / folder):
        earlier.unlink()
    for name, text in zip(named_patches(folder, suggestions), patch_texts(suggestions, stack), strict=True):
        write_whole(out / name, text)


def patch_texts(suggestions: Sequence[Suggestion], stack: Verdict | None) -> list[bytes]:
    pairs = zip(messages(suggestions, stack), suggestions, strict=True)
    return [text.encode() + b"---\n" + unified_diff(each.change) for text, each in pairs]


def messages(suggestions: Sequence[Suggestion], stack: Verdict | None) -> list[str]:
    covered = set(stack.files if stack else ())
    return [_message(each, stack if set(each.change.paths) <= covered else None) for each in suggestions]


def _message(suggestion: Suggestion, stack: Verdict | None) -> str:
    candidate, own = suggestion.candidate, suggestion.verdict
    gains = [("Work", work_text(own)), *gain_lines(suggestion)] if own.work else []
    if own.time:
        gains += [("Time", time_text(own.time)), *build_lines(own.build)]
    if stack and stack.time and stack.time != own.time:
        gains.append(("Time of the whole series", time_text(stack.time)))
    if not own.time and not (stack and stack.time):
        gains.append(("Time", "not measured"))
    if candidate.only_tidies:
        gains = [("Verdict", f"{own.verdict}, {own.reason}")]
    caveats = dict.fromkeys([*candidate.message.caveats, *own.caveats])
    paragraphs = [
        candidate.message.title,
        _wrapped(candidate.message.reason),
        "\n".join(_wrapped(f"{label}: {text}", "  ") for label, text in gains),
        "\n".join(_wrapped(f"{label}: {text}", "  ") for label, text in check_lines(own)),
        "\n".join(["Caveats:", *(_wrapped(f"- {caveat}", "  ") for caveat in caveats)]) if caveats else "",
        TIDINESS_LINE if candidate.only_tidies else "",
    ]
    return _LOOKS_LIKE_DIFF.sub("> ", "\n\n".join(filter(None, paragraphs))) + "\n"


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, _WIDTH, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)
