"""What the commands that compile share."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ck_advisor.errors import InputError
from ck_advisor.settings import BuildSettings

if TYPE_CHECKING:
    from ck_advisor.cli.progress import Progress
    from ck_advisor.compiler.build import Build
    from ck_advisor.compiler.executor import Executor


def build_from(options: dict[str, Any]) -> "Build":
    from ck_advisor.compiler.build import Build

    if not options["database"]:
        raise InputError("No build is named.", "Give -p with the folder that holds compile_commands.json.")
    return Build(BuildSettings(**options))


@contextlib.contextmanager
def working(
    jobs: int, scheduler: str | None = None, most_hotspots: int = 10, keeps_output_clear: bool = False
) -> Iterator[tuple["Executor", "Progress"]]:
    from ck_advisor.cli.progress import Progress
    from ck_advisor.compiler.executors import open_executor

    with Progress(most_hotspots, keeps_output_clear) as progress, open_executor(jobs, scheduler, progress) as executor:
        yield executor, progress
