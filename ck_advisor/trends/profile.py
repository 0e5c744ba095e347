"""Traces every pass of some sources and keeps the traces."""

import re
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from datetime import UTC, datetime
from pathlib import Path

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executors import unchanged_files
from ck_advisor.compiler.jobs import BACKEND_GRANULARITY_US, SavedTrace, Traced
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.revisions import Commit, current_commit
from ck_advisor.events import Emit, Ranked
from ck_advisor.store.profiles import FamilyWork, PassProfile, Profile
from ck_advisor.store.run_folder import RunFolder
from ck_advisor.verify.baseline import Baseline, choose_units, take_baseline
from ck_advisor.verify.trial import Bench

# A lambda's family is named for its place, which any edit above it moves.
_LINE_AND_COLUMN = re.compile(r":\d+:\d+(?=\))")


def profile(
    build: Build, bench: Bench, run_folder: RunFolder, backend: bool, emit: Emit, with_every_arch: bool = True
) -> Baseline:
    """Replaces the folder's traces."""
    units, executor = choose_units(build, emit), bench.executor
    folder = run_folder.path / "traces"
    folder.mkdir(exist_ok=True)
    paths: dict[Pass, Path] = {}

    def passes_of(unit: Unit) -> Sequence[Pass]:
        return unit.passes if with_every_arch and not build.settings.arch else unit.search_passes

    def trace(pass_: Pass) -> Future[Traced]:
        stem = re.sub(r"[^\w.+-]+", "-", pass_.label).strip("-.")[-120:]
        path = folder.absolute() / f"{stem}.json"
        paths[pass_] = path.with_name(f"{stem}-{len(paths)}.json") if path in paths.values() else path
        return executor.submit(SavedTrace(pass_.traced, build.snapshot, str(paths[pass_]), backend))

    with unchanged_files(executor):
        baseline = take_baseline(build, bench, units, emit, passes_of, trace, takes_what_is_in_time=True)
    run_folder.add_profile(profile_of(build.snapshot.root, baseline.traces, BACKEND_GRANULARITY_US if backend else 0))
    for earlier in set(folder.absolute().glob("*.json")) - {paths[pass_] for pass_ in baseline.traces}:
        earlier.unlink()
    emit(Ranked(baseline.hotspots(), build.snapshot.root))
    return baseline


def profile_of(
    root: str, traces: Mapping[Pass, Traced], granularity_us: int = 0, commit: Commit | None = None
) -> Profile:
    """Without `commit`, the traces are of the tree as it stands."""
    passes = tuple(_pass_profile(root.rstrip("/") + "/", pass_, traced) for pass_, traced in traces.items())
    taken = datetime.now(UTC).isoformat(timespec="seconds")
    commit = commit or current_commit(root, {path for each in passes for path in each.files})
    return Profile(root, taken, granularity_us, passes, commit)


def _pass_profile(prefix: str, pass_: Pass, traced: Traced) -> PassProfile:
    families: dict[str, FamilyWork] = {}
    for each in traced.costs.families:
        name = _LINE_AND_COLUMN.sub("", each.name).replace(f" at {prefix}", " at ")
        known = families.get(name, FamilyWork(0, 0, ""))
        families[name] = FamilyWork(
            known.count + each.count, known.self_us + each.self_us, each.file.removeprefix(prefix)
        )
    return PassProfile(
        pass_.label,
        pass_.source.removeprefix(prefix),
        pass_.traced.compiler.name,
        traced.costs.instantiations,
        traced.ast_bytes,
        traced.costs.frontend_us,
        families,
        tuple(sorted(path.removeprefix(prefix) for path in traced.outcome.read)),
    )
