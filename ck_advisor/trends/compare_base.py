"""Profiles the working tree and a git revision of it, on the sources that their differences reach."""

import itertools
from collections.abc import Sequence

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.executors import unchanged_files
from ck_advisor.compiler.jobs import Traced
from ck_advisor.compiler.sampling import Choice
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.revisions import find_commit
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import InputError
from ck_advisor.events import Emit, Notice, Step
from ck_advisor.settings import MOST_SOURCES
from ck_advisor.trends.compare import Comparison, compare
from ck_advisor.trends.profile import profile_of
from ck_advisor.trends.revision import reached_by, snapshot_at
from ck_advisor.verify.baseline import choose_units, take_baseline
from ck_advisor.verify.trial import Bench


def compare_with_base(revision: str, build: Build, executor: Executor, on_all_sources: bool, emit: Emit) -> Comparison:
    root, bench = build.snapshot.root, Bench(executor)
    commit = find_commit(root, revision)
    base = snapshot_at(commit, build)
    with unchanged_files(executor):
        baseline = take_baseline(build, bench, _units(build, base, executor, on_all_sources, emit), emit)
        earlier = traces_in(base, commit.name, baseline.units, build, bench, emit)
    if not earlier and any(base.read(unit.source) is not None for unit in baseline.units):
        name, why = list(build.skipped.items())[-1]
        fix = (
            "Today's flags and generated files are used for both. If those changed, profile each checkout and compare."
        )
        raise InputError(f"No source can be compared. {name}: {why}", fix)
    today = {p: baseline.traces[p] for u in baseline.units if u.name not in build.skipped for p in u.search_passes}
    names = revision if commit.id.startswith(revision) else f"{revision} ({commit.name})", "the working tree"
    comparison = compare(profile_of(root, earlier, commit=commit), profile_of(root, today), names)
    return msgspec.structs.replace(comparison, skipped=build.skipped)


def traces_in(
    snapshot: Snapshot, name: str, units: Sequence[Unit], build: Build, bench: Bench, emit: Emit
) -> dict[Pass, Traced]:
    """Of the units that exist in it. One that does not compile there is noted in the build's `skipped`."""
    present = [unit for unit in units if snapshot.read(unit.source) is not None]
    pending = {pass_: bench.trace(pass_, snapshot) for unit in present for pass_ in unit.search_passes}
    traces: dict[Pass, Traced] = {}
    for number, unit in enumerate(present, 1):
        emit(Step(f"Tracing {unit.name} at {name} ({number} of {len(present)})"))
        own = {pass_: pending[pass_].result() for pass_ in unit.search_passes}
        if failed := next((each.outcome for each in own.values() if not each.outcome.ok), None):
            build.skipped[unit.name] = f"it does not compile at {name}:\n{trim_diagnostics(failed.diagnostics, 4)}"
            emit(Notice(f"Skipped {unit.name}: {build.skipped[unit.name]}"))
        else:
            traces |= own
    return traces


def _units(build: Build, base: Snapshot, executor: Executor, on_all_sources: bool, emit: Emit) -> list[Unit]:
    """New sources get a sample of their own, so that many of them cannot crowd out those that can be compared."""
    if build.named or not (reached := reached_by(base, build, executor, on_all_sources, emit)):
        return choose_units(build, emit)
    old = [entry for entry in reached if base.read(entry.source) is not None]
    new = [entry for entry in reached if base.read(entry.source) is None]
    most = None if on_all_sources else MOST_SOURCES
    unread = {base.absolute(path) for path, _ in base.files}
    first = []
    for entry in old:
        if seen := unread & (build.includes.headers_of(entry) | {entry.source}):
            first.append(Choice(entry, f"it reads {base.relative(min(seen))}, which changed"))
            unread -= seen
        if not unread or len(first) == most:
            break
    rest = (each for each in build.sample(old) if all(each.entry is not chosen.entry for chosen in first))
    choices = [*itertools.islice(itertools.chain(first, rest), most)]
    choices += [Choice(each.entry, "it is new") for each in itertools.islice(build.sample(new), most)]
    if len(choices) < len(reached):
        emit(Notice(f"The changes reach {len(reached):,} sources; --all-sources takes them all."))
    return choose_units(build, emit, choices, None)
