"""The run's build, set up again to check more changes."""

import dataclasses
import time
from functools import cached_property
from pathlib import Path

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.errors import InputError
from ck_advisor.events import Emit
from ck_advisor.settings import BuildSettings, ReviewSettings
from ck_advisor.store.records import Run
from ck_advisor.verify.baseline import Baseline, choose_units, take_baseline
from ck_advisor.verify.equivalence import Equivalence
from ck_advisor.verify.verifier import Verifier


def build_settings(run: Run, jobs: int) -> BuildSettings:
    """Without the sources that are gone since."""
    root, setup = Path(run.root), run.setup
    if not Path(run.database).exists():
        raise InputError(f"The run's compile database {run.database} does not exist.", "Name today's with -p.")
    files = tuple(root / name for name in setup.files if (root / name).exists())
    return BuildSettings(Path(run.database), files, root, setup.compiler, setup.arch, jobs)


class Workshop:
    def __init__(self, run: Run, settings: ReviewSettings, executor: Executor, emit: Emit) -> None:
        executor.deadline = time.monotonic() + settings.budget
        self.settings = settings
        self.build = build = Build(build_settings(run, settings.jobs))
        self.verifier = Verifier(build, executor)
        self._emit = emit

    @cached_property
    def baseline(self) -> Baseline:
        """The untouched sources' traces, which the cache has unless they changed."""
        return take_baseline(self.build, self.verifier.bench, choose_units(self.build, self._emit), self._emit)

    @cached_property
    def equivalence(self) -> Equivalence:
        """On the whole build, since what is tidied need not be in the run's sources."""
        return Equivalence(Build(dataclasses.replace(self.build.settings, files=())), self.verifier.bench.executor)
