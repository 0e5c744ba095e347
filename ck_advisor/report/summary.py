"""A run as JSON: summary.json, and what the commands print."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from ck_advisor.edits.writing import write_whole
from ck_advisor.report.by_hand import write_headers
from ck_advisor.report.patch_files import CLEANUP, PATCHES, TESTED, UNPROVEN, named_patches, series_of, write_patches
from ck_advisor.store.json_text import as_json
from ck_advisor.store.records import Run
from ck_advisor.verify.candidate import Judged, Suggestion
from ck_advisor.verify.verdict import Kind, Verdict

_FORMAT_VERSION = 1
_MOST_HOTSPOTS = 50


def _entry(judged: Judged) -> dict[str, Any]:
    candidate = judged.candidate
    about: dict[str, Any] = {"template": candidate.target.template, "technique": candidate.origin.technique}
    about |= {"origin": candidate.origin.by, "title": candidate.message.title, "round": candidate.origin.round}
    caveats = [*candidate.message.caveats, *judged.verdict.caveats]
    forms = [{"form": form.name, **msgspec.to_builtins(form.verdict)} for form in judged.forms]
    evidence = {**msgspec.to_builtins(judged.verdict), "caveats": caveats, "own_cost": judged.own_cost, "forms": forms}
    return {**about, "explanation": candidate.message.reason, **evidence}


def _entries(folder: str, suggestions: list[Suggestion]) -> list[dict[str, Any]]:
    return [{"patch": name, **_entry(each)} for name, each in named_patches(folder, suggestions).items()]


def write_results(run: Run, out: Path) -> None:
    write_patches(run, out)
    write_headers(run.to_wire_in, run.root, out)
    write_whole(out / "summary.json", as_json(summary_of(run)))


def run_check_summary(run: Run, withdrawn: Sequence[Judged]) -> dict[str, Any]:
    """The verdict on what is left, or else on what was withdrawn last."""
    verdict = run.stack or run.unproven_stack or (withdrawn[-1].verdict if withdrawn else None)
    return {
        **msgspec.to_builtins(verdict or Verdict(Kind.NO_GAIN, "the run offers nothing")),
        "suggestions": list(named_patches(PATCHES, run.suggestions)),
        "withdrawn": [_entry(each) for each in withdrawn],
        "skipped": summary_of(run)["skipped"],
    }


def findings_summary(run: Run) -> dict[str, Any]:
    names = "format_version", "root", "seconds", "budget_spent", "sources", "skipped", "findings"
    summary = summary_of(run)
    return {name: summary[name] for name in (*names, "stack", "suggestions", "unproven", "cleanup", "refused")}


def finding_entries(run: Run) -> list[dict[str, Any]]:
    """Each with the patch that holds its candidate, or the verdict that refused it."""
    outcomes: dict[str, tuple[str | None, Verdict]] = {each.candidate.id: (None, each.verdict) for each in run.refused}
    for folder, suggestions in series_of(run).items():
        for name, each in named_patches(folder, suggestions).items():
            outcomes[each.candidate.id] = name, each.verdict
    entries = []
    for finding in run.findings or ():
        entry = msgspec.to_builtins(finding)
        patch, verdict = outcomes.get(entry.pop("candidate"), (None, None))
        if verdict and not patch:
            entry["no_patch"] = f"{verdict.verdict}: {verdict.reason}"
        entries.append({**entry, "patch": patch, "verdict": verdict and verdict.verdict})
    return entries


def summary_of(run: Run) -> dict[str, Any]:
    return {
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
        "unchecked": run.unchecked,
        "budget_needed": run.budget_needed,
        "awaiting": [{"template": name, "next": what} for name, what in run.awaiting.items()],
        "usage": run.usage,
        "templates": run.standings,
        "tested": _entries(TESTED, run.tested),
        "levers": run.levers,
        "bottleneck": run.bottleneck,
        "to_wire_in": run.to_wire_in,
        "hotspots": run.hotspots[:_MOST_HOTSPOTS],
        "causes": run.causes,
        "cleanup": _entries(CLEANUP, run.cleanup),
        "findings": finding_entries(run),
    }
