"""Tries each thing that the other commands rest on, and says how to mend what fails."""

import os
import tempfile
from collections.abc import Callable, Iterator
from enum import StrEnum
from importlib.metadata import version
from pathlib import Path

import msgspec

from ck_advisor.cache_folder import cache_cap, cache_folder, cached_files
from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.executors import open_executor
from ck_advisor.compiler.jobs import Assemble, Check, Trace
from ck_advisor.compiler.local import LocalExecutor
from ck_advisor.compiler.process import Outcome
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.toolchain import Unusable, ask, find_toolchain, tracing_clang
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.formatting import find_clang_format, has_style
from ck_advisor.edits.git import git_or_none
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import InputError
from ck_advisor.figures import counted, size
from ck_advisor.machine import available_memory, usable_cores
from ck_advisor.settings import BuildSettings, ModelSettings
from ck_advisor.settings_file import read_settings
from ck_advisor.syntax.parsing import Parse

_SAMPLES = Path(__file__).parent.with_name("probes") / "cpp"
_MOST_FLAG_SETS = 200


class Health(StrEnum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "problem"


class Checkup(msgspec.Struct, frozen=True):
    name: str
    status: Health
    detail: str
    fix: str = ""


class Doctor:
    """Without a database, `settings` is None, and the clang on PATH is tried."""

    def __init__(self, settings: BuildSettings | None, compiler: str | None, root: Path | None) -> None:
        self._settings, self._compiler, self._root = settings, compiler, os.path.realpath(root or ".")
        self._units: list[Unit] = []

    def run(
        self, settings_file: Path | None, formatter: str | None, model: ModelSettings, scheduler: str | None
    ) -> Iterator[Checkup]:
        steps: dict[str, Callable[[], Iterator[Checkup]]] = {
            "settings": lambda: _settings(settings_file),
            "database": self._database,
            "compiler": self._compilers,
            "clang-format": lambda: self._formatter(formatter),
            "machine": _machine,
            "cluster": lambda: self._cluster(scheduler),
            "model": lambda: _model(model),
        }
        for name, step in steps.items():
            try:
                yield from step()
            except InputError as error:
                yield Checkup(name, Health.PROBLEM, error.cause, error.fix)
            except (OSError, Unusable) as error:
                yield Checkup(name, Health.PROBLEM, str(error), "Mend that, and run `ck-advisor doctor` again.")

    def _database(self) -> Iterator[Checkup]:
        if self._settings is None:
            yield Checkup("database", Health.NOTE, "None is named.", "Give -p BUILD to check your build too.")
            return
        build = Build(self._settings)
        self._root = build.snapshot.root
        present = [entry for entry in build.named or build.selected if entry.exists]
        one_each = list({entry.flag_set: entry for entry in reversed(present)}.values())[::-1][:_MOST_FLAG_SETS]
        usable = list(build.units(one_each))
        self._units = list(
            {(unit.passes[0].compiler, bool(unit.passes[0].side)): unit for unit in usable[::-1]}.values()
        )
        outcome = "all can be used" if len(usable) == len(one_each) else f"{len(usable):,} of those can be used"
        detail = (
            f"{build.database.path}: {counted(len(build.database.entries), 'source')}, under the root {self._root}. "
            f"Tried the commands of {len(one_each):,}, one for each set of flags, and {outcome}. "
            "Only a sample of our own is compiled here, so see that the project builds."
        )
        yield Checkup("database", Health.OK, detail)
        if absent := sum(not entry.exists for entry in build.selected):
            fix = "Build once if they are generated, or generate the database again. Until then they are skipped."
            status = Health.NOTE if present else Health.PROBLEM
            yield Checkup("database", status, f"{absent:,} of the sources cannot be found.", fix)
        for why, name in {why: name for name, why in reversed(build.skipped.items())}.items():
            cause, _, fix = why.partition("; ")
            status = Health.NOTE if self._units else Health.PROBLEM
            yield Checkup(
                "database", status, f"{name}: {cause}.", f"{fix[:1].upper()}{fix[1:]}." if fix else "It is skipped."
            )
        if git_or_none(self._root, "rev-parse") is None:
            fix = "`compare --base`, `history` and `apply --commit` need one, and git."
            yield Checkup("git", Health.NOTE, "The root is not in a git repository.", fix)

    def _compilers(self) -> Iterator[Checkup]:
        passes = [unit.search_passes for unit in self._units]
        if self._settings is None:
            compiler = find_toolchain([self._compiler], os.getcwd()) if self._compiler else tracing_clang()
            tracer = None if compiler.is_clang else Pass("", "", self._root, tracing_clang(), ())
            passes = [(Pass("a sample", "", self._root, compiler, (), tracer=tracer),)]
        # With a cache of its own, so that each check really runs.
        with tempfile.TemporaryDirectory(prefix="ck-advisor-") as name, LocalExecutor(1, Path(name)) as executor:
            for own in passes:
                yield from _toolchain(own[-1], executor)
                if own[-1].side:
                    yield _hip(own, executor)
        if self._units and not any(own[-1].side for own in passes):
            yield Checkup("HIP", Health.OK, "No source here needs it.")

    def _formatter(self, named: str | None) -> Iterator[Checkup]:
        if program := find_clang_format(named):
            runs, banner = ask([program, "--version"])
            if not runs:
                raise InputError(f"{program} does not run: {banner.strip()}", "Name another with --clang-format.")
            yield Checkup("clang-format", Health.OK, f"{program}: {banner.strip()}")
        elif has_style(Path(self._root, "any.cpp")):
            detail = "None is on PATH, so patches will not follow the project's .clang-format."
            yield Checkup("clang-format", Health.NOTE, detail, "Install clang-format, or name it with --clang-format.")
        else:
            yield Checkup("clang-format", Health.OK, "None is needed: the root has no .clang-format.")

    def _cluster(self, scheduler: str | None) -> Iterator[Checkup]:
        if scheduler:
            with open_executor(1, scheduler, lambda _: None) as executor:
                for unit in self._units:
                    executor.submit(Check(_on(unit.passes[0], "sample.cpp"), Snapshot(str(_SAMPLES)))).result()
                yield Checkup(
                    "cluster", Health.OK, f"{scheduler} runs {counted(executor.workers, 'compile')} at a time."
                )


def _on(pass_: Pass, sample: str) -> Pass:
    """With the build's flags. Its warnings are for its own code."""
    options = (*pass_.options, ("-w",))
    return msgspec.structs.replace(pass_, source=str(_SAMPLES / sample), options=options, tracer=None)


def _why(outcome: Outcome) -> str:
    return outcome.ended or trim_diagnostics(outcome.diagnostics, 2)


def _toolchain(pass_: Pass, executor: Executor) -> Iterator[Checkup]:
    tree, compiler, traced = Snapshot(str(_SAMPLES)), pass_.compiler, _on(pass_.traced, "sample.cpp")
    about = f"{compiler.name} ({compiler.command[0]})"
    if not (outcome := executor.submit(Check(_on(pass_, "sample.cpp"), tree)).result().outcome).ok:
        fix = "Install its C++ library and headers, check that the project builds, or name another with --compiler."
        yield Checkup(
            "compiler", Health.PROBLEM, f"{about} fails with the flags of {pass_.label}: {_why(outcome)}", fix
        )
        return
    helper = f". It cannot show where its time goes, so {traced.compiler.name} does that" if pass_.tracer else ""
    yield Checkup("compiler", Health.OK, about + helper)
    trace = executor.submit(Trace(traced, tree)).result()
    if not trace.costs.instantiations:
        detail = f"{traced.compiler.name} gives no trace. {_why(trace.outcome)}"
        yield Checkup("traces", Health.PROBLEM, detail, "Name a newer clang with --compiler.")
    elif not traced.compiler.locates_templates:
        detail = "They do not say where a template is defined, so some tables have no file."
        yield Checkup("traces", Health.NOTE, detail, "Use clang 19 or newer, which has -ftime-trace-verbose.")
    else:
        yield Checkup("traces", Health.OK, "-ftime-trace shows the time and the place of each template.")
    if (parsed := executor.submit(Parse(traced, tree)).result()).nodes:
        yield Checkup("libclang", Health.OK, f"Version {version('libclang')} reads a template with these flags.")
    else:
        fix = "Install ck-advisor again in a new environment; the `clang` package clashes with `libclang`."
        yield Checkup("libclang", Health.PROBLEM, f"It reads nothing: {_why(parsed.outcome)}", fix)


def _hip(passes: tuple[Pass, ...], executor: Executor) -> Checkup:
    for pass_ in passes:
        outcome = executor.submit(Assemble(_on(pass_, "sample.hip"), Snapshot(str(_SAMPLES)))).result().outcome
        if not outcome.ok:
            fix = "Install ROCm's headers and device libraries, or give the build --rocm-path. No GPU is needed."
            return Checkup("HIP", Health.PROBLEM, f"The {pass_.side} pass fails: {_why(outcome)}", fix)
    return Checkup("HIP", Health.OK, f"A kernel compiles for {passes[-1].arch}.")


def _settings(file: Path | None) -> Iterator[Checkup]:
    if file:
        settings = read_settings(file)
        yield Checkup("settings", Health.OK, f"{file} sets: {', '.join(settings.values) or 'nothing'}.")
        for key in settings.ignored:
            yield Checkup("settings", Health.NOTE, f"`{key}` is ignored in a file.", f"Give --{key} instead.")


def _machine() -> Iterator[Checkup]:
    yield Checkup(
        "machine", Health.OK, f"{counted(usable_cores(), 'core')} and {size(available_memory())} of free memory."
    )
    folder, cap = cache_folder(), cache_cap()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        yield Checkup("cache", Health.PROBLEM, f"Cannot write to {folder}: {error.strerror}.", "Set XDG_CACHE_HOME.")
    else:
        held = sum(each[1] for each in cached_files(folder))
        yield Checkup("cache", Health.OK, f"{folder} holds {size(held)}, of at most {size(cap)}.")


def _model(settings: ModelSettings) -> Iterator[Checkup]:
    if settings.name:
        from ck_advisor.propose.model.endpoint import Endpoint

        endpoint = Endpoint(settings.name, settings.base_url)
        endpoint.require_access()
        endpoint.greet(settings.timeout)
        yield Checkup("model", Health.OK, f"{settings.name} answers. It was sent a greeting, and no code.")
