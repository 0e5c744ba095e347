"""The public Python names: the tables of `ck-advisor analyze`, as pandas DataFrames. docs/api.md describes them."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from ck_advisor.errors import InputError
from ck_advisor.machine import usable_cores
from ck_advisor.report import table_data
from ck_advisor.traces import tables
from ck_advisor.traces.analysis import Traces

__all__ = ["Analysis", "InputError", "TemplateUse", "analyze"]


@dataclass(frozen=True, eq=False, repr=False)
class TemplateUse:
    """Who asks for the family `name`, which sources pay for it, and its costliest instantiations."""

    name: str
    askers: pd.DataFrame
    sources: pd.DataFrame
    instantiations: pd.DataFrame

    def __repr__(self) -> str:
        return f"<TemplateUse of {self.name}: askers, sources, instantiations>"


@dataclass(frozen=True, eq=False, repr=False)
class Analysis:
    """Where a build's time goes. Columns and totals are named as in `analyze --json`; times are microseconds."""

    totals: dict[str, int | None]
    warnings: list[str]
    templates: pd.DataFrame
    causes: pd.DataFrame
    instantiations: pd.DataFrame
    repeated: pd.DataFrame
    headers: pd.DataFrame
    sources: pd.DataFrame
    passes: pd.DataFrame
    files: pd.DataFrame
    phases: pd.DataFrame
    optimizer: pd.DataFrame
    optimized: pd.DataFrame
    skipped: pd.DataFrame
    _use_of: Callable[[str], tables.TemplateUse] = field(kw_only=True)

    def template(self, name: str) -> TemplateUse:
        """`name` is a family, or the end of just one's name. Raises InputError for any other."""
        use = self._use_of(name)
        return TemplateUse(use.template.name, **_frames(use, TemplateUse))

    def __repr__(self) -> str:
        return f"<Analysis of {self.totals['traces']:,} traces: {', '.join(_table_names(Analysis))}>"


def analyze(*paths: str | os.PathLike[str], jobs: int | None = None) -> Analysis:
    """Reads the traces at each path, `jobs` at a time or on every core. Raises InputError if there is none."""
    if not paths:
        raise InputError("analyze() was given no path.", "Name a trace, or a folder that holds traces.")
    if jobs is not None and jobs < 1:
        raise InputError(f"jobs={jobs} is not a number of processes.", "Give 1 or more, or leave it out.")
    traces = Traces([Path(path).absolute() for path in paths], jobs or usable_cores())
    found = traces.analyze()
    totals, frames = table_data.totals_of(found), _frames(found, Analysis)
    return Analysis(totals, found.warnings, **frames, _use_of=lambda name: traces.use_of(name, found))


def _table_names(shown_as: type) -> list[str]:
    return [name for name, kind in shown_as.__annotations__.items() if kind is pd.DataFrame]


def _frames(owner: tables.Analysis | tables.TemplateUse, shown_as: type) -> dict[str, pd.DataFrame]:
    frames = {}
    for name in _table_names(shown_as):
        columns = table_data.columns_of(owner, name)
        frames[name] = pd.DataFrame(table_data.records_of(owner, name), columns=list(columns)).astype(columns)
    return frames
