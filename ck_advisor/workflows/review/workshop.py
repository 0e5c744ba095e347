"""The run's build, set up again to check more changes."""

import time
from pathlib import Path

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.errors import InputError
from ck_advisor.settings import BuildSettings, ReviewSettings
from ck_advisor.store.records import Run
from ck_advisor.verify.verifier import Verifier
from ck_advisor.workflows.baseline import choose_units, take_baseline
from ck_advisor.workflows.events import Emit


def build_settings(run: Run, jobs: int) -> BuildSettings:
    """Without the sources that are gone since."""
    root, setup = Path(run.root), run.setup
    if not Path(run.database).exists():
        raise InputError(f"The run's compile database {run.database} does not exist.", "Name today's with -p.")
    files = tuple(root / name for name in setup.files if (root / name).exists())
    return BuildSettings(Path(run.database), files, root, setup.compiler, setup.arch, jobs)


class Workshop:
    """Making one traces the untouched sources, which the cache has unless they changed."""

    def __init__(self, run: Run, settings: ReviewSettings, executor: Executor, emit: Emit) -> None:
        executor.deadline = time.monotonic() + settings.budget
        self.settings = settings
        self.build = build = Build(build_settings(run, settings.jobs))
        self.verifier = Verifier(build, executor)
        units = choose_units(build, build.spread(build.database.entries), emit)
        self.baseline = take_baseline(build, self.verifier.bench, units, emit)
