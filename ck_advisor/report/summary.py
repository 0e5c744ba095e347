"""Writes summary.json."""

from pathlib import Path
from typing import Any

import msgspec

from ck_advisor.report.patch_files import PATCHES, UNPROVEN, patch_names
from ck_advisor.store.records import Judged, Run, Suggestion

_FORMAT_VERSION = 1
_MOST_HOTSPOTS = 50


def as_json(value: Any) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"


def _entry(judged: Judged) -> dict[str, Any]:
    candidate = judged.candidate
    about = {name: getattr(candidate, name) for name in ("template", "technique", "origin", "title", "round")}
    caveats = [*candidate.caveats, *judged.verdict.caveats]
    forms = [{"form": form.name, **msgspec.to_builtins(form.verdict)} for form in judged.forms]
    evidence = {**msgspec.to_builtins(judged.verdict), "caveats": caveats, "own_cost": judged.own_cost, "forms": forms}
    return {**about, "explanation": candidate.reason, **evidence}


def _entries(folder: str, suggestions: list[Suggestion]) -> list[dict[str, Any]]:
    return [
        {"patch": name, **_entry(each)}
        for name, each in zip(patch_names(folder, suggestions), suggestions, strict=True)
    ]


def write_summary(run: Run, out: Path) -> None:
    summary = {
        "format_version": _FORMAT_VERSION,
        **{name: getattr(run, name) for name in ("root", "database", "started", "seconds", "budget_spent", "sources")},
        "skipped": [{"source": name, "reason": reason} for name, reason in run.skipped.items()],
        "dropped_flags": run.dropped_flags,
        "stack": run.stack,
        "suggestions": _entries(PATCHES, run.suggestions),
        "unproven_stack": run.unproven_stack,
        "unproven": _entries(UNPROVEN, run.unproven),
        "refused": [_entry(each) for each in run.refused],
        "declined": [{"template": name, "reason": reason} for name, reason in run.declined.items()],
        "awaiting": [{"template": name, "next": what} for name, what in run.awaiting.items()],
        "usage": run.usage,
        "templates": run.standings,
        "hotspots": run.hotspots[:_MOST_HOTSPOTS],
    }
    (out / "summary.json").write_bytes(as_json(summary))
