"""Chooses the sources to start on, and checks that they compile untouched."""

import itertools
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.jobs import Check, Result, Traced
from ck_advisor.compiler.sampling import Choice
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.errors import InputError, Stopped
from ck_advisor.events import Emit, Notice, Step
from ck_advisor.figures import first_few
from ck_advisor.settings import MOST_SOURCES
from ck_advisor.traces.costs import Costs
from ck_advisor.traces.ranking import Hotspot, rank
from ck_advisor.verify.trial import Bench

_MOST_NAMED = 10


@dataclass(frozen=True)
class Baseline:
    """The units that compile, and the trace of each pass that was asked for."""

    units: list[Unit]
    traces: dict[Pass, Traced]

    @property
    def dropped_flags(self) -> list[str]:
        return list(dict.fromkeys(flag for unit in self.units for flag in unit.dropped))

    @property
    def costs(self) -> dict[str, Costs]:
        return {pass_.label: traced.costs for pass_, traced in self.traces.items()}

    def hotspots(self) -> list[Hotspot]:
        return rank(self.costs)


def choose_units(
    build: Build, emit: Emit, choices: Iterable[Choice] | None = None, most: int | None = MOST_SOURCES
) -> list[Unit]:
    """The FILE arguments; or else the first few `choices`, by default a sample of the whole build."""
    if build.named:
        choices, most = [Choice(entry, "") for entry in build.named], None
    reasons: dict[Unit, str] = {}
    for choice in build.sample(build.selected) if choices is None else choices:
        for unit in build.units([choice.entry]):
            reasons.setdefault(unit, choice.reason)
        if len(reasons) == most:
            break
    units = list(reasons)
    archs = {pass_.arch for unit in units for pass_ in unit.passes if pass_.side}
    wanted = build.settings.arch
    if wanted and archs and wanted not in archs | {arch.partition(":")[0] for arch in archs}:
        fix = f"Give --arch one of: {', '.join(sorted(archs))}."
        raise InputError(f"The build does not compile for {wanted}.", fix)
    absent = [] if build.named else [entry for entry in build.selected if not entry.exists]
    if units:
        emit(Notice(_chosen_text(build, reasons, len(absent))))
    elif not build.skipped:
        list(build.units(absent[:1]))  # which notes why it cannot be used
    return units


def _chosen_text(build: Build, reasons: dict[Unit, str], absent: int) -> str:
    whole, selected = len(build.database.entries), len(build.selected)
    count = f"{len(reasons):,} of the {whole:,} in the database"
    count += f", {selected:,} selected" if selected < whole else ""
    count += f"; skipped {absent:,} that the build has not generated yet" if absent else ""
    if any(reasons.values()) and len(reasons) < selected - absent:
        return "\n".join(
            [f"Sources to look at closely ({count}):", *(f"  {unit.name}: {why}" for unit, why in reasons.items())]
        )
    return f"Sources ({count}): {first_few([unit.name for unit in reasons], _MOST_NAMED)}"


def includers_first(build: Build, paths: Collection[str]) -> Iterator[Choice] | None:
    """A sample of the sources that include these files; None if there is none."""
    including = build.to_check(paths)
    return build.sample(including) if including else None


def take_baseline(
    build: Build,
    bench: Bench,
    units: Sequence[Unit],
    emit: Emit,
    passes_of: Callable[[Unit], Sequence[Pass]] = lambda unit: unit.search_passes,
    trace: Callable[[Pass], Future[Traced]] | None = None,
    takes_what_is_in_time: bool = False,
) -> Baseline:
    """A source that fails is skipped and named. It is an error only if none is left."""
    passes = [pass_ for unit in units for pass_ in passes_of(unit)]
    pending = {pass_: trace(pass_) if trace else bench.trace(pass_, build.snapshot) for pass_ in passes}
    own = {pass_: bench.executor.submit(Check(pass_, build.snapshot)) for pass_ in passes if pass_.tracer}
    baseline = Baseline([], {})
    for number, unit in enumerate(units, 1):
        emit(Step(f"Tracing {unit.name} ({number} of {len(units)})"))
        try:
            compiles: list[tuple[Pass, Result]] = [(p, own[p].result()) for p in passes_of(unit) if p in own]
            compiles += [(pass_.traced, pending[pass_].result()) for pass_ in passes_of(unit)]
        except Stopped:
            if not takes_what_is_in_time or (unit is units[-1] and not baseline.units):
                raise
            build.skipped[unit.name] = "the budget ended before it was traced"
            continue
        if failed := [(pass_, result.outcome) for pass_, result in compiles if not result.outcome.ok]:
            pass_, outcome = failed[0]
            why = f"{pass_.compiler.name} does not compile it"
            if pass_ not in pending:
                why += ". GCC does, but cannot trace; put a clang++ that accepts it first on PATH"
            build.skipped[unit.name] = f"{why}:\n{trim_diagnostics(outcome.diagnostics, 4)}"
            continue
        baseline.units.append(unit)
        baseline.traces.update({pass_: pending[pass_].result() for pass_ in passes_of(unit)})
        for pass_, result in compiles:
            bench.prices.note_front_end(pass_, result.outcome.cpu_seconds)
            bench.learn_limits(pass_, result.outcome.cpu_seconds, result.outcome.memory)
    if not baseline.units:
        name, why = next(iter(build.skipped.items()))
        tried = f" ({len(build.skipped)} tried)" if len(build.skipped) > 1 else ""
        cause = f"No source can be used{tried}. {name}: {why}"
        raise InputError(cause, "Make sure that the project builds as it stands, or name other sources.")
    for name, why in itertools.islice(build.skipped.items(), _MOST_NAMED):
        emit(Notice(f"Skipped {name}: {why}"))
    if len(build.skipped) > _MOST_NAMED:
        emit(Notice(f"Skipped {len(build.skipped) - _MOST_NAMED} more."))
    if baseline.dropped_flags:
        emit(Notice(f"Dropped from the build's commands: {' '.join(baseline.dropped_flags)}"))
    if tracers := {pass_.tracer.compiler.name for pass_ in baseline.traces if pass_.tracer}:
        emit(Notice(f"GCC cannot trace, so {', '.join(tracers)} traces and counts; GCC does every other check."))
    return baseline
