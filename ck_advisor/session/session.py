"""One build at work: its sources, the verifier, and what is told and stored about them."""

import dataclasses
import os
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.compiler.variant import Variant
from ck_advisor.edits.formatting import Formatter
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import InputError
from ck_advisor.events import Emit
from ck_advisor.probes.records import Answer, Probe
from ck_advisor.settings import BuildSettings
from ck_advisor.store.records import Run
from ck_advisor.syntax.instances import cut_down, only_its_includes
from ck_advisor.verify.baseline import Baseline, choose_units, take_baseline
from ck_advisor.verify.build.verdicts import verify_build_change
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.confirm import Confirmation, Extent
from ck_advisor.verify.equivalence import Equivalence
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Verdict
from ck_advisor.verify.verifier import Verifier


class Session:
    """`base` is the untouched project, with its slow sources cut down, and `baseline` the sources to work on.

    Both are set by `adopt`. `run` takes the notes, and `on_verdict` hears of each verdict first.
    """

    baseline: Baseline

    def __init__(self, build: Build, executor: Executor, run: Run, emit: Emit) -> None:
        self.build, self.executor, self.run, self.emit = build, executor, run, emit
        self.verifier, self.base = Verifier(build, executor), Variant(build.snapshot)
        self.formatter = Formatter(build.snapshot.root, run.setup.clang_format)
        self.on_verdict: Callable[[Judged], None] = lambda _: None
        self.answers: dict[tuple[Pass, Probe], Answer] = {}

    @classmethod
    def reopened(cls, run: Run, jobs: int, executor: Executor, deadline: float, emit: Emit) -> "Session":
        """To check more changes as that run checked its own. Its traces are in the cache, unless a source changed."""
        build = Build(build_settings(run, jobs))
        session = cls(build, executor, Run(run.root, run.database, "", setup=run.setup), emit)
        units = choose_units(build, emit)
        slow = (unit for unit in units if build.snapshot.relative(unit.source) in run.setup.cut_down)
        base = Variant(build.snapshot, tuple(filter(None, (cut_down(unit, build) for unit in slow))))
        with session.verifier.until(deadline) as verifier:
            session.adopt(base, take_baseline(build, verifier.bench, base.plan(units), emit))
        return session

    def adopt(self, base: Variant, baseline: Baseline) -> None:
        self.base, self.baseline, tree = base, baseline, self.build.snapshot
        self.verifier.includers = self._includers
        self.run.sources = [unit.name for unit in baseline.units]
        files = tuple(dict.fromkeys(tree.relative(unit.source) for unit in baseline.units))
        slow = tuple(tree.relative(unit.source) for unit in baseline.units if unit.is_cut_down)
        self.run.setup = msgspec.structs.replace(self.run.setup, files=files, cut_down=slow)

    @cached_property
    def passes(self) -> list[Pass]:
        """To search on. Device passes come first: they hold what the host's do, and the kernels too."""
        return sorted(self.baseline.traces, key=lambda each: each.side == "host")

    @cached_property
    def confirmation(self) -> Confirmation:
        return Confirmation(self.verifier, Stack.on(self.base), self.baseline.units, self.tell, self.emit)

    def confirm(self, suggestions: Sequence[Judged], deadline: float, extent: Extent) -> Stack:
        return self.confirmation.confirm(Stack.on(self.base, suggestions), deadline, extent)

    def tell(self, judged: Judged) -> None:
        self.on_verdict(judged)
        if not judged.verdict.verdict.holds:
            self.run.refused.append(judged)
        self.emit(judged)

    def cheapened(self, unit: Unit) -> Unit:
        """Where the build has slow sources, another one is taken to be slow too."""
        cut = cut_down(unit, self.build) if self.base.build else None
        return cut.applied(unit) if cut else unit

    def _includers(self, path: str) -> Iterator[Unit]:
        """Its own sources first. Of another slow one, a check needs only the header."""
        build = self.build
        yield from (u for u in self.baseline.units if path in self.baseline.traces[u.search_passes[-1]].outcome.read)
        for unit in build.units(build.including([path])):
            if self.base.build and os.path.realpath(unit.source) != path and build.snapshot.contains(unit.source):
                yield only_its_includes(unit, build).applied(unit)
            else:
                yield self.cheapened(unit)


def equivalence_for(run: Run, jobs: int, executor: Executor) -> Equivalence:
    """On the whole build, since what is tidied need not be in the run's sources."""
    return Equivalence(Build(dataclasses.replace(build_settings(run, jobs), files=())), executor)


def build_verdict(
    run: Run, jobs: int, executor: Executor, emit: Emit, judged: Judged, rewritten: Snapshot, deadline: float
) -> Verdict:
    """On a run's change to the build, on top of those files. Raises Stopped."""
    build = Build(dataclasses.replace(build_settings(run, jobs), files=()))
    known = judged.verdict if judged.verdict.build else None
    return verify_build_change(build, executor, emit, judged.candidate.change, deadline, rewritten, known)


def build_settings(run: Run, jobs: int) -> BuildSettings:
    """Without the sources that are gone since."""
    database, root, setup = Path(run.database), Path(run.root), run.setup
    if not database.exists():
        raise InputError(f"The run's compile database {run.database} does not exist.", "Name today's with -p.")
    files = tuple(root / name for name in setup.files if (root / name).exists())
    return BuildSettings(
        database, files, root, setup.compiler, setup.arch, jobs, protected=setup.protected, max_pack=setup.max_pack
    )
