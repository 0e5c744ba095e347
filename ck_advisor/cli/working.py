"""What the commands that compile share."""

import contextlib
from collections.abc import Iterator
from typing import Any

from ck_advisor.cli.progress import Progress
from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.executors import open_executor
from ck_advisor.errors import InputError
from ck_advisor.settings import BuildSettings


def build_from(options: dict[str, Any]) -> Build:
    if not options["database"]:
        raise InputError("No build is named.", "Give -p with the folder that holds compile_commands.json.")
    return Build(BuildSettings(**options))


@contextlib.contextmanager
def working(
    jobs: int, scheduler: str | None = None, most_hotspots: int = 10, keeps_output_clear: bool = False
) -> Iterator[tuple[Executor, Progress]]:
    with Progress(most_hotspots, keeps_output_clear) as progress, open_executor(jobs, scheduler, progress) as executor:
        yield executor, progress
