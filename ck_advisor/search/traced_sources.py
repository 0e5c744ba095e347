"""Chooses sources and hotspots from the traces that a build has already written."""

import math
import os
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.database import Entry
from ck_advisor.compiler.sampling import Choice
from ck_advisor.compiler.trace_matcher import TraceMatcher
from ck_advisor.errors import InputError, Stopped
from ck_advisor.events import Emit, Notice, Step
from ck_advisor.figures import first_few
from ck_advisor.traces.analysis import Traces
from ck_advisor.traces.discovery import HOST, printable
from ck_advisor.traces.ranking import Hotspot
from ck_advisor.traces.tables import Analysis

_MOST_NAMED = 3


@dataclass(frozen=True)
class TracedSources:
    """`choices` are the sources that have a trace, the one whose templates cost most first.

    `hotspots` cover every trace.
    """

    choices: list[Choice]
    hotspots: list[Hotspot]


def traced_sources(folder: Path, build: Build, emit: Emit, deadline: float = math.inf) -> TracedSources:
    """Raises Stopped at the deadline. What was read by then is cached."""

    def in_time(*_: int) -> None:
        if time.monotonic() > deadline:
            raise Stopped

    traces = Traces([folder], build.settings.jobs, in_time)
    emit(Step(f"Reading the traces in {folder}"))
    analysis = traces.analyze()
    units = {printable(trace.path): trace.unit for trace in traces.files}
    matcher = TraceMatcher(build.database.entries)
    matched = ((file.path, matcher.entry_of(units[file.path], file.source)) for file in analysis.files)
    entries = {path: entry for path, entry in matched if entry}
    strangers = [file.path for file in analysis.files if file.path not in entries]
    if not entries:
        raise InputError(
            f"No trace in {folder} is of a source in {build.database.path}. For example: {strangers[0]}",
            "Name the traces and the compile database of the same build.",
        )
    if not any(file.instantiation_us for file in analysis.files if file.path in entries):
        raise InputError(
            f"The traces in {folder} show no template instantiation in this build's sources.",
            "Trace with -ftime-trace-granularity=0, or leave out --traces.",
        )
    for what, names in (
        ("Skipped", [f"{each.path} ({each.reason})" for each in analysis.skipped]),
        ("Not of one source in the compile database:", strangers),
    ):
        if names:
            emit(Notice(f"{what} {first_few(names, _MOST_NAMED)}"))

    costs: Counter[int] = Counter()
    for file in analysis.files:
        if file.path in entries:
            costs[id(entries[file.path])] += file.instantiation_us
    traced = sorted((entry for entry in build.selected if id(entry) in costs), key=lambda entry: -costs[id(entry)])
    if not traced:
        raise InputError(f"No selected source has a trace in {folder}.", "Select others, or leave out --traces.")
    choices = [Choice(entry, f"{costs[id(entry)] / 1e6:,.1f} s of instantiation in its traces") for entry in traced]
    return TracedSources(choices, _hotspots(analysis, entries, build))


def _hotspots(analysis: Analysis, entries: dict[str, Entry], build: Build) -> list[Hotspot]:
    files = {file.path: file for file in analysis.files}
    offloads = {file.source for file in analysis.files if file.pass_ != HOST}
    hotspots = []
    for row in analysis.templates:
        file = files[analysis.statistics.costliest_files[row.name]]
        entry = entries.get(file.path)
        label = build.name_of(entry) if entry else file.source
        label += f" ({file.pass_})" if file.source in offloads else ""
        place = os.path.realpath(os.path.join(entry.directory, row.file)) if entry and row.file else row.file
        hotspots.append(Hotspot(row.name, row.kind, row.count, row.self_us, row.inclusive_us, place, row.line, label))
    return hotspots
