"""From paths to the tables of an analysis.

The folding code is imported late: a second look at unchanged traces does not need it.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from ck_advisor.cache_folder import cache_cap, cache_folder, trim
from ck_advisor.errors import InputError
from ck_advisor.traces.cache import Slot, slots_folder
from ck_advisor.traces.discovery import HOW_TO_TRACE, UNREADABLE, find_traces, printable
from ck_advisor.traces.ninja_log import wall_us
from ck_advisor.traces.tables import Analysis, Skipped, TemplateUse

if TYPE_CHECKING:
    from ck_advisor.traces.reading import Fold

OnProgress = Callable[[int, int], None]
_MOST_NAMED = 5


class Traces:
    """The traces at some paths. `on_progress` is told the bytes that are read, and those that have to be."""

    def __init__(self, paths: Sequence[Path], jobs: int, on_progress: OnProgress = lambda done, whole: None) -> None:
        self._paths, self._jobs, self._on_progress = paths, jobs, on_progress
        self.files, self._unlisted = find_traces(paths)

    def analyze(self) -> Analysis:
        slot = Slot(slots_folder(), [os.path.abspath(path) for path in self._paths], self.files)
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
        for folds in self._sources([]):
            merger.add_source(folds)
        return merger.finish(self._reread)

    def _merge(self) -> Analysis:
        from ck_advisor.traces.instantiation_tally import InstantiationTally
        from ck_advisor.traces.merging import Merger

        merger = Merger(InstantiationTally())
        skipped: list[Skipped] = []
        for folds in self._sources(skipped):
            merger.add_source(folds)
        return msgspec.structs.replace(merger.finish(self._reread), skipped=skipped)

    def _sources(self, skipped: list[Skipped]) -> Iterator[list["Fold"]]:
        folds = self._folds(range(len(self.files)), skipped, self._on_progress)
        return (list(own) for _, own in groupby(folds, lambda fold: fold.trace.unit))

    def _reread(self, numbers: Iterable[int]) -> Iterator["Fold"]:
        return self._folds(numbers, [], lambda done, whole: None)

    def _folds(self, numbers: Iterable[int], skipped: list[Skipped], on_progress: OnProgress) -> Iterator["Fold"]:
        from ck_advisor.traces.reading import read_folds

        return read_folds({number: self.files[number] for number in numbers}, self._jobs, skipped, on_progress)

    def _why_none(self, skipped: Sequence[Skipped]) -> str:
        lines = [f"There is no -ftime-trace file at {', '.join(printable(str(path)) for path in self._paths)}."]
        lines += [f"Skipped {each.path}: {each.reason}." for each in skipped[:_MOST_NAMED]]
        if len(skipped) > _MOST_NAMED:
            lines.append(f"Skipped {len(skipped) - _MOST_NAMED:,} more.")
        return "\n".join(lines)
