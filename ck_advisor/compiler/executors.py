"""The executor that the settings ask for, and the guard against results that an edit has outdated."""

import contextlib
import time
from collections.abc import Callable, Iterator

from ck_advisor.cache_folder import cache_folder
from ck_advisor.compiler.cache import changed_since
from ck_advisor.compiler.executor import CachingExecutor, Executor
from ck_advisor.compiler.local import LocalExecutor
from ck_advisor.errors import InputError
from ck_advisor.events import Emit, Notice


def open_executor(jobs: int, scheduler: str | None, emit: Emit) -> CachingExecutor:
    if scheduler:
        from ck_advisor.compiler.cluster import ClusterExecutor

        return ClusterExecutor(scheduler, cache_folder(), lambda text: emit(Notice(text)))
    executor = LocalExecutor(jobs, cache_folder())
    if executor.workers < jobs:
        emit(Notice(f"Running {executor.workers} at a time, not {jobs}: there are no more cores."))
    return executor


class Outdated(InputError):
    """A file changed while it was being compiled."""


def watch_files(executor: Executor) -> Callable[[], None]:
    """What it gives raises Outdated if a file that a compile has read was changed since now."""
    started = time.time_ns()

    def require() -> None:
        if path := changed_since(list(executor.read), started):
            cause = f"{path} changed during the run, so its verdicts would be on text that is gone."
            raise Outdated(cause, "Run the same command again. What the change does not touch is cached.")

    return require


@contextlib.contextmanager
def unchanged_files(executor: Executor) -> Iterator[Callable[[], None]]:
    """Raises Outdated at the end, and whenever what it yields is called. That also explains any other error."""
    require = watch_files(executor)
    try:
        yield require
    except Exception:
        require()
        raise
    require()
