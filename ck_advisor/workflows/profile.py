"""Traces every pass of some sources and keeps the traces."""

import re
from collections.abc import Sequence
from concurrent.futures import Future
from pathlib import Path

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.jobs import SavedTrace, Traced
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.verify.trial import Bench
from ck_advisor.workflows.baseline import Baseline, choose_units, take_baseline
from ck_advisor.workflows.events import Emit, Ranked


def profile(build: Build, executor: Executor, folder: Path, backend: bool, emit: Emit) -> Baseline:
    """Replaces the traces in `folder`."""
    units = choose_units(build, build.spread(build.database.entries), emit)
    folder.mkdir(exist_ok=True)
    written: list[Path] = []

    def passes_of(unit: Unit) -> Sequence[Pass]:
        return unit.search_passes if build.settings.arch else unit.passes

    def trace(pass_: Pass) -> Future[Traced]:
        stem = re.sub(r"[^\w.+-]+", "-", pass_.label).strip("-.")[-120:]
        path = folder.absolute() / f"{stem}.json"
        written.append(path.with_name(f"{stem}-{len(written)}.json") if path in written else path)
        return executor.submit(SavedTrace(pass_.traced, build.snapshot, str(written[-1]), backend))

    baseline = take_baseline(build, Bench(executor), units, emit, passes_of, trace)
    for earlier in set(folder.absolute().glob("*.json")) - set(written):
        earlier.unlink()
    emit(Ranked(baseline.hotspots(), build.snapshot.root))
    return baseline
