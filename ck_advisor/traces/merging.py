"""Adds up the folds of a build's traces."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

import msgspec

from ck_advisor.traces.causes import causes_in
from ck_advisor.traces.discovery import HOST
from ck_advisor.traces.fold import Fold
from ck_advisor.traces.frames import FrameTree
from ck_advisor.traces.instantiation_tally import MOST_ROWS, InstantiationTally
from ck_advisor.traces.phases import PHASES
from ck_advisor.traces.specialisations import MOST_PLACED, definition_of
from ck_advisor.traces.tables import (
    Analysis,
    Cost,
    File,
    Header,
    Optimized,
    Phase,
    Statistics,
    Subtotal,
    Template,
    Times,
)

Row = TypeVar("Row", bound=Cost)
# Past either of these, the ranking of the traces that show less would mislead.
_MUCH_HIDDEN_TIME = 0.1
_MANY_HIDDEN = 0.5
_KERNEL_STUB = "__device_stub__"


def add_cost(total: Cost, part: Cost) -> None:
    total.count += part.count
    total.self_us += part.self_us
    total.inclusive_us += part.inclusive_us


def by_self_time(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (-row.self_us, row.name))


def source_name(folds: Iterable[Fold], unit: str) -> str:
    """One pass's trace may name the source where another's does not."""
    return next((fold.file.source for fold in folds if fold.file.source != unit), unit)


class Merger:
    """Takes one source at a time, and keeps nothing of it but the sums."""

    def __init__(self) -> None:
        self._analysis = Analysis()
        self._templates: dict[str, Template] = {}
        self._costliest: dict[str, tuple[int, str]] = {}
        self._headers: dict[str, Header] = {}
        self._optimizer: dict[str, Cost] = {}
        self._worked: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._passes: dict[str, Subtotal] = {}
        self._phases: Counter[str] = Counter()
        self._events: Counter[str] = Counter()
        self._instantiations = InstantiationTally()
        self._template_frames, self._header_frames = defaultdict[str, FrameTree](FrameTree), FrameTree()
        self._evaluation_us = self._written = self._outermost = 0

    def add_source(self, unit: str, folds: Mapping[int, Fold]) -> None:
        """The folds of its passes, each by a number that `finish` can ask for again."""
        source = Subtotal(source_name(folds.values(), unit))
        self._analysis.sources.append(source)
        for fold in folds.values():
            fold.file.source = source.name
            self._add_file(fold.file, source)
            self._add_rows(fold)
        for name in {row.name for fold in folds.values() for row in fold.templates}:
            self._templates[name].sources += 1
        for name in {row.name for fold in folds.values() for row in fold.headers}:
            self._headers[name].sources += 1
        self._instantiations.add_source({number: fold.instantiations.rows() for number, fold in folds.items()})

    def _add_file(self, file: File, source: Subtotal) -> None:
        self._analysis.files.append(file)
        pass_ = self._passes.setdefault(file.pass_, Subtotal(file.pass_))
        for total in (self._analysis, source, pass_):
            total.traces += 1
            for field in Times.__struct_fields__:
                setattr(total, field, getattr(total, field) + getattr(file, field))

    def _add_rows(self, fold: Fold) -> None:
        for row in fold.templates:
            if not (total := self._templates.get(row.name)):
                total = self._templates[row.name] = Template(row.name, kind=row.kind)
            add_cost(total, row)
            total.depth = max(total.depth, row.depth)
            if not total.file:
                total.file, total.line = row.file, row.line
            if row.self_us > self._costliest.get(row.name, (-1, ""))[0]:
                self._costliest[row.name] = row.self_us, fold.file.path
        for cost in fold.headers:
            add_cost(self._headers.get(cost.name) or self._headers.setdefault(cost.name, Header(cost.name)), cost)
        for cost in fold.optimizer:
            add_cost(self._optimizer.setdefault(cost.name, Cost(cost.name)), cost)
        for family, llvm_pass, us in fold.worked:
            self._worked[family][llvm_pass] += us
        self._phases.update(fold.phases)
        self._events.update(fold.events)
        self._template_frames[fold.file.pass_].add(fold.template_frames)
        self._header_frames.add(fold.header_frames)
        self._evaluation_us += fold.evaluation_us
        self._written, self._outermost = self._written + fold.outermost[0], self._outermost + fold.outermost[1]

    def finish(self, fold_of: Callable[[int], Fold | None]) -> Analysis:
        analysis, tally = self._analysis, self._instantiations
        for header in self._headers.values():
            header.repeated_us = header.inclusive_us - header.inclusive_us // header.sources
        instantiations, repeated = tally.tables(fold_of)
        whole, templates = max(analysis.total_us, 1), by_self_time(self._templates.values())
        for each in (each for each in templates[:MOST_PLACED] if each.kind == "class" and each.line):
            each.file, each.line = definition_of(each.name, each.file, each.line, ((t.name, t.file) for t in templates))
        optimized = (Optimized(name, own.total(), *own.most_common(1)[0]) for name, own in self._worked.items())
        passes, flame = sorted(self._passes.values(), key=lambda row: -row.total_us), FrameTree(keeps_lines=False)
        frames = {pass_: tree.widest() for pass_, tree in self._template_frames.items()}
        for own in frames.values():
            flame.add(own)
        # A kernel is known by the stub that the host's back end compiles in its place.
        is_kernel = {name.replace(_KERNEL_STUB, "") for name in self._worked if _KERNEL_STUB in name}.__contains__
        return msgspec.structs.replace(
            analysis,
            warnings=self._warnings(),
            templates=templates,
            causes=[row for e in passes for row in causes_in(frames[e.name], e.name, is_kernel, e.name == HOST)],
            instantiations=instantiations,
            repeated=repeated,
            headers=by_self_time(self._headers.values()),
            sources=sorted(analysis.sources, key=lambda row: -row.total_us),
            passes=passes,
            files=sorted(analysis.files, key=lambda row: -row.total_us),
            phases=[Phase(name, self._phases[name], self._phases[name] / whole) for name in PHASES],
            optimizer=by_self_time(self._optimizer.values()),
            optimized=sorted(optimized, key=lambda row: (-row.self_us, row.name))[:MOST_ROWS],
            statistics=Statistics(
                dict(self._events.most_common()),
                tally.distinct,
                tally.repeated_self_us,
                sum(row.self_us - row.self_us // row.sources for row in self._headers.values()),
                self._evaluation_us,
                {name: path for name, (_, path) in self._costliest.items()},
                flame.widest(),
                self._header_frames.widest(),
            ),
        )

    def _warnings(self) -> list[str]:
        warnings = []
        hidden_us = sum(file.hidden_us for file in self._analysis.files)
        hidden_share = hidden_us / max(self._analysis.instantiation_us, hidden_us, 1)
        unwritten = self._outermost - self._written
        if hidden_share >= _MUCH_HIDDEN_TIME or unwritten > self._outermost * _MANY_HIDDEN:
            warnings.append(
                f"The granularity hides much of the cost: {unwritten:,} of the {self._outermost:,} outermost "
                f"instantiations ({hidden_us / 1000:,.0f} ms or more) were too short to be written, and the short ones "
                "nested deeper are not even counted. Their time goes to what lies around them, so small templates that "
                "are used often rank too low. Trace with -ftime-trace-granularity=0, as ck-advisor profile does."
            )
        if not self._instantiations.is_exact:
            warnings.append(
                "There are too many distinct instantiations to hold, so the cheapest were dropped on the way. "
                "The figures of single instantiations are lower bounds; those of families are exact."
            )
        return warnings
