"""Adds up the folds of a build's traces."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

import msgspec

from ck_advisor.traces.causes import causes_in
from ck_advisor.traces.discovery import HOST, printable
from ck_advisor.traces.instantiation_tally import MOST_ROWS, InstantiationTally, Reread
from ck_advisor.traces.library import Native
from ck_advisor.traces.reading import Fold
from ck_advisor.traces.specialisations import MOST_PLACED, definition_of
from ck_advisor.traces.tables import (
    Analysis,
    Cost,
    File,
    Frame,
    Header,
    Optimized,
    Phase,
    Statistics,
    Subtotal,
    Template,
    Times,
)

Row = TypeVar("Row", bound=Cost | Optimized)
# Past either of these, the ranking of the traces that show less would mislead.
_MUCH_HIDDEN_TIME = 0.1
_MANY_HIDDEN = 0.5
_KERNEL_STUB = "__device_stub__"


class _Sums(msgspec.Struct):
    """As native/sums.hpp gives them. `costliest_traces` has a trace's number for each of the `templates`."""

    templates: list[Template]
    costliest_traces: list[int]
    headers: list[Header]
    optimizer: list[Cost]
    optimized: list[Optimized]
    events: list[tuple[str, int]]
    phases: list[tuple[str, int]]
    frames_by_pass: list[list[Frame]]
    template_frames: list[Frame]
    header_frames: list[Frame]
    evaluation_us: int
    written: int
    outermost: int
    distinct: int
    repeated_self_us: int
    is_exact: bool


def by_self_time(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (-row.self_us, row.name))


def place_of(fold: Fold) -> bytes:
    """Where the search for the files with relative names starts."""
    return os.fsencode(os.path.abspath(fold.trace.path))


def source_name(named: Iterable[str], folds: Sequence[Fold]) -> str:
    """One pass's trace may name the source where another's does not."""
    return next(filter(None, named), folds[0].trace.unit)


class Merger:
    """Takes one source at a time, and keeps nothing of it but the sums."""

    def __init__(self, tally: InstantiationTally) -> None:
        self._analysis = Analysis()
        self._tally, self._sums = tally, Native("sums", tally.native)
        self._passes: dict[str, Subtotal] = {}
        self._paths: dict[int, str] = {}

    def add_source(self, folds: Sequence[Fold]) -> None:
        files = [self._add(fold) for fold in folds]
        source = Subtotal(source_name((file.source for file in files), folds))
        self._analysis.sources.append(source)
        self._analysis.files += files
        for file in files:
            file.source = source.name
            for total in (self._analysis, source, self._passes[file.pass_]):
                total.traces += 1
                for field in Times.__struct_fields__:
                    setattr(total, field, getattr(total, field) + getattr(file, field))

    def _add(self, fold: Fold) -> File:
        """What follows from the file's name is no part of its fold, since that depends on how it was reached."""
        trace = fold.trace
        self._passes.setdefault(trace.pass_, Subtotal(trace.pass_))
        origin = fold.number, len(self._analysis.sources), list(self._passes).index(trace.pass_)
        file = self._sums.decoded(File, "add", fold.packed, place_of(fold), *origin)
        file.path, file.pass_, file.size = printable(trace.path), trace.pass_, trace.size
        self._paths[fold.number] = file.path
        return file

    def finish(self, reread: Reread) -> Analysis:
        analysis, sums = self._analysis, self._sums.decoded(_Sums, "finish")
        instantiations, repeated = self._tally.tables(reread)
        whole, templates = max(analysis.total_us, 1), by_self_time(sums.templates)
        for each in (each for each in templates[:MOST_PLACED] if each.kind == "class" and each.line):
            each.file, each.line = definition_of(each.name, each.file, each.line, ((t.name, t.file) for t in templates))
        passes = sorted(self._passes.values(), key=lambda row: -row.total_us)
        frames = dict(zip(self._passes, sums.frames_by_pass, strict=True))
        # A kernel is known by the stub that the host's back end compiles in its place.
        kernels = {row.name.replace(_KERNEL_STUB, "") for row in sums.optimized if _KERNEL_STUB in row.name}
        causes = (causes_in(frames[each.name], each.name, kernels.__contains__, each.name == HOST) for each in passes)
        return msgspec.structs.replace(
            analysis,
            warnings=self._warnings(sums),
            templates=templates,
            causes=[row for own in causes for row in own],
            instantiations=instantiations,
            repeated=repeated,
            headers=by_self_time(sums.headers),
            sources=sorted(analysis.sources, key=lambda row: -row.total_us),
            passes=passes,
            files=sorted(analysis.files, key=lambda row: -row.total_us),
            phases=[Phase(name, us, us / whole) for name, us in sums.phases],
            optimizer=by_self_time(sums.optimizer),
            optimized=by_self_time(sums.optimized)[:MOST_ROWS],
            statistics=Statistics(
                dict(Counter(dict(sums.events)).most_common()),
                sums.distinct,
                sums.repeated_self_us,
                sum(row.self_us - row.self_us // row.sources for row in sums.headers),
                sums.evaluation_us,
                {row.name: self._paths[at] for row, at in zip(sums.templates, sums.costliest_traces, strict=True)},
                sums.template_frames,
                sums.header_frames,
            ),
        )

    def _warnings(self, sums: _Sums) -> list[str]:
        warnings = []
        hidden_us = sum(file.hidden_us for file in self._analysis.files)
        hidden_share = hidden_us / max(self._analysis.instantiation_us, hidden_us, 1)
        unwritten = sums.outermost - sums.written
        if hidden_share >= _MUCH_HIDDEN_TIME or unwritten > sums.outermost * _MANY_HIDDEN:
            warnings.append(
                f"The granularity hides much of the cost: {unwritten:,} of the {sums.outermost:,} outermost "
                f"instantiations ({hidden_us / 1000:,.0f} ms or more) were too short to be written, and the short ones "
                "nested deeper are not even counted. Their time goes to what lies around them, so small templates that "
                "are used often rank too low. Trace with -ftime-trace-granularity=0, as ck-advisor profile does."
            )
        if not sums.is_exact:
            warnings.append(
                "There are too many distinct instantiations to hold, so the cheapest were dropped on the way. "
                "The figures of single instantiations are lower bounds; those of families are exact."
            )
        return warnings
