"""The tables of an analysis as people see them, in the terminal and in reports."""

import dataclasses
import os
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any

from ck_advisor.figures import file_and_line, shares_of_whole
from ck_advisor.report.document import Column, Table, short_path
from ck_advisor.traces.tables import Analysis, Cause, Cost, Instantiation, TemplateUse

Field = tuple[Column, Callable[[Any], Any]]


def _field(title: str, kind: Any, name: str) -> Field:
    return Column(title, kind), lambda row: getattr(row, name)


def _share(name: str, whole: int) -> Field:
    return Column("Share", "share"), lambda row: getattr(row, name) / max(whole, 1)


_COUNT = _field("Count", "count", "count")
_SELF = _field("Self", "time", "self_us")
_INCLUSIVE = _field("Inclusive", "time", "inclusive_us")
_SOURCES = _field("Sources", "count", "sources")
_TIMES = (
    _field("Total", "time", "total_us"),
    _field("Front end", "time", "frontend_us"),
    _field("Back end", "time", "backend_us"),
    _field("In templates", "time", "instantiation_us"),
    _field("Instantiations", "count", "instantiation_count"),
)


def _table(title: str, rows: Sequence[Any], most: int, *fields: Field) -> Table:
    """A column that is empty throughout is left out."""
    fields = tuple(each for each in fields if each[0].is_number or not rows or any(map(each[1], rows[:most])))
    cells = [[read(row) for _, read in fields] for row in rows[:most]]
    return Table(title, [column for column, _ in fields], cells, len(rows))


def _paths(title: str, rows: Sequence[Any], name: str) -> Field:
    """Without the folder that all of them share."""
    folders = zip(*(getattr(row, name).split("/")[:-1] for row in rows), strict=False)
    start = sum(len(parts[0]) + 1 for parts in takewhile(lambda parts: len(set(parts)) == 1, folders))
    return Column(title, "path"), lambda row: getattr(row, name)[start:]


def families(title: str, rows: Sequence[Cost], most: int, of_traces: bool = True) -> Table:
    """A saved run's families have neither depths nor a count of sources."""
    place: Field = (
        Column("Defined at", "path"),
        lambda row: row.file and file_and_line(os.path.basename(row.file), row.line),
    )
    extra = (_field("Depth", "count", "depth"), _SOURCES) if of_traces else ()
    share = _share("self_us", sum(row.self_us for row in rows))
    return _table(title, rows, most, _field("Family", "name", "name"), _SELF, share, _INCLUSIVE, _COUNT, *extra, place)


def _instantiations(title: str, rows: Sequence[Instantiation], most: int, time: Field) -> Table:
    """The rows are only the costliest, so their number says nothing."""
    name = _field("Instantiation", "name", "name")
    return _table(title, rows[:most], most, name, time, _INCLUSIVE, _COUNT, _SOURCES)


def cause_text(cause: Cause) -> str:
    return "· " * cause.depth + (short_path(cause.name) if cause.kind == "line" else cause.name)


def cause_note(cause: Cause) -> str:
    notes = ("kernel" if cause.kind == "kernel" else "", "" if cause.is_emitted else "never emitted")
    return ", ".join(filter(None, notes))


def causes(rows: Sequence[Cause], most: int) -> Table:
    """The costliest. No row costs more than the one that it lies in, so they still make a tree."""
    kept = [rows[at] for at in sorted(sorted(range(len(rows)), key=lambda at: -rows[at].inclusive_us)[:most])]
    passes = [_field("Pass", "path", "pass_")] if len({row.pass_ for row in rows}) > 1 else []
    fields = (Column("Cause", "name"), cause_text), _INCLUSIVE, _COUNT, (Column("Note", "text"), cause_note)
    return dataclasses.replace(_table("Causes", kept, most, *fields, *passes), whole=len(rows))


def _phases(analysis: Analysis) -> Table:
    phases = [phase for phase in analysis.phases if phase.self_us]
    shares = shares_of_whole([phase.self_us for phase in phases])
    columns = Column("Phase", "text"), Column("Time", "time"), Column("Share", "share")
    rows = [(phase.name, phase.self_us, share) for phase, share in zip(phases, shares, strict=True)]
    return Table("Phases", columns, rows)


def table_of(analysis: Analysis, name: str, most: int) -> Table:
    rows = getattr(analysis, name)
    repeated = _field("Repeated", "time", "repeated_us")
    match name:
        case "templates":
            return families("Template families", rows, most)
        case "causes":
            return causes(rows, most)
        case "instantiations":
            return _instantiations("Instantiations", rows, most, _SELF)
        case "repeated":
            return _instantiations("Instantiated again in several sources", rows, most, repeated)
        case "headers":
            header = _field("Header", "path", "name")
            return _table("Headers", rows, most, header, _SELF, _INCLUSIVE, repeated, _COUNT, _SOURCES)
        case "sources":
            return _table("Sources", rows, most, _paths("Source", rows, "name"), *_TIMES)
        case "passes":
            about = _field("Pass", "text", "name"), _field("Traces", "count", "traces")
            return _table("Passes", rows, most, *about, *_TIMES)
        case "files":
            about = _paths("Trace", rows, "path"), _field("Pass", "text", "pass_")
            return _table("Trace files", rows, most, *about, *_TIMES, _field("Events", "count", "events"))
        case "optimizer":
            share = _share("self_us", analysis.backend_us)
            return _table("LLVM's passes", rows, most, _field("Name", "name", "name"), _SELF, share, _INCLUSIVE, _COUNT)
        case "optimized":
            family = _field("Family", "name", "name"), _SELF, _share("self_us", analysis.backend_us)
            slowest = _field("Slowest pass", "text", "llvm_pass"), _field("Its time", "time", "llvm_pass_us")
            return _table("Back end, by function", rows, most, *family, *slowest)
        case "skipped":
            about = _field("File", "name", "path"), _field("Reason", "text", "reason")
            return _table("Skipped files", rows, most, *about)
    return _phases(analysis)


def table_of_use(use: TemplateUse, name: str, most: int) -> Table:
    share = _share("inclusive_us", use.template.inclusive_us)
    if name == "askers":
        about = _field("Asked for by", "name", "name"), _field("Kind", "text", "kind")
        return _table("Who asks for it", use.askers, most, *about, _INCLUSIVE, share, _COUNT)
    if name == "sources":
        source = _paths("Source", use.sources, "name")
        return _table("Which sources pay", use.sources, most, source, _SELF, _INCLUSIVE, share, _COUNT)
    return _instantiations("Its instantiations", use.instantiations, most, _SELF)
