"""From paths to the tables of an analysis.

numpy and the folding code are imported late: a second look at unchanged traces needs neither.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from ck_advisor.cache_folder import cache_cap, cache_folder, trim
from ck_advisor.errors import InputError
from ck_advisor.traces.cache import Slot
from ck_advisor.traces.discovery import HOW_TO_TRACE, UNREADABLE, find_traces, printable
from ck_advisor.traces.ninja_log import wall_us
from ck_advisor.traces.tables import Analysis, Skipped, TemplateUse

if TYPE_CHECKING:
    from ck_advisor.traces.fold import Fold

OnProgress = Callable[[int, int], None]
_MOST_NAMED = 5


class Traces:
    """The traces at some paths. `on_progress` is told the bytes that are read, and those that have to be."""

    def __init__(self, paths: Sequence[Path], jobs: int, on_progress: OnProgress = lambda done, whole: None) -> None:
        self._paths, self._jobs, self._on_progress = paths, jobs, on_progress
        self.files, self._unlisted = find_traces(paths)

    def analyze(self) -> Analysis:
        slot = Slot([os.path.abspath(path) for path in self._paths], self.files)
        if (cached := slot.load()) is not None:
            analysis = msgspec.msgpack.decode(cached, type=Analysis)
        else:
            analysis = self._merge()
            if not any(each.reason.startswith(UNREADABLE) for each in analysis.skipped):
                slot.save(msgspec.msgpack.encode(analysis))
            trim(cache_folder(), cache_cap())
        analysis.skipped = sorted(analysis.skipped + self._unlisted, key=lambda each: each.path)
        if not analysis.traces:
            raise InputError(self._why_none(analysis.skipped), HOW_TO_TRACE)
        read = {file.path for file in analysis.files}
        analysis.wall_us = wall_us([trace for trace in self.files if printable(trace.path) in read])
        return analysis

    def use_of(self, name: str, analysis: Analysis) -> TemplateUse:
        from ck_advisor.traces.template_use import UseMerger, find_template

        merger = UseMerger(find_template(analysis.templates, name))
        for unit, folds in self._sources([]):
            merger.add_source(unit, folds)
        return merger.finish(self._fold_of)

    def _merge(self) -> Analysis:
        from ck_advisor.traces.merging import Merger

        merger = Merger()
        skipped: list[Skipped] = []
        for unit, folds in self._sources(skipped):
            merger.add_source(unit, folds)
        return msgspec.structs.replace(merger.finish(self._fold_of), skipped=skipped)

    def _sources(self, skipped: list[Skipped]) -> Iterator[tuple[str, dict[int, "Fold"]]]:
        from ck_advisor.traces.reading import read_folds

        results = enumerate(read_folds(self.files, self._jobs, self._on_progress))
        for unit, numbered in groupby(results, lambda pair: self.files[pair[0]].unit):
            folds = {}
            for number, fold in numbered:
                if isinstance(fold, Skipped):
                    skipped.append(fold)
                else:
                    folds[number] = fold
            if folds:
                yield unit, folds

    def _fold_of(self, number: int) -> "Fold | None":
        from ck_advisor.traces.reading import read_fold

        return read_fold(self.files[number])

    def _why_none(self, skipped: Sequence[Skipped]) -> str:
        lines = [f"There is no -ftime-trace file at {', '.join(printable(str(path)) for path in self._paths)}."]
        lines += [f"Skipped {each.path}: {each.reason}." for each in skipped[:_MOST_NAMED]]
        if len(skipped) > _MOST_NAMED:
            lines.append(f"Skipped {len(skipped) - _MOST_NAMED:,} more.")
        return "\n".join(lines)
