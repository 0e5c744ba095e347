"""What the commands that compile share."""

import contextlib
import signal
import socket
import threading
from collections.abc import Iterator
from typing import Any

from ck_advisor.cli.defaults import settings_in_use
from ck_advisor.cli.progress import Progress
from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.executors import open_executor
from ck_advisor.errors import InputError
from ck_advisor.settings import BuildSettings
from ck_advisor.settings_file import read_settings


def build_from(options: dict[str, Any]) -> Build:
    if not options["database"]:
        raise InputError("No build is named.", "Give -p with the folder that holds compile_commands.json.")
    # Naming sources sets aside the settings file's choice of them, but not what it keeps patches out of.
    file = None if options["exclude"] else settings_in_use()
    protected = read_settings(file).values.get("exclude", ()) if file else ()
    return Build(BuildSettings(**options, protected=tuple(protected)))


@contextlib.contextmanager
def working(
    jobs: int, scheduler: str | None = None, most_hotspots: int = 10, keeps_output_clear: bool = False
) -> Iterator[tuple[Executor, Progress]]:
    with (
        Progress(most_hotspots, keeps_output_clear) as progress,
        open_executor(jobs, scheduler, progress) as executor,
        _cancelled_by_signals(executor),
    ):
        yield executor, progress


@contextlib.contextmanager
def _cancelled_by_signals(executor: Executor) -> Iterator[None]:
    """A signal may land on a worker's thread, and Python heeds it only once the main one stops waiting for a job."""

    def listen() -> None:
        while number := heard.recv(1):
            if number[0] in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                executor.cancel()

    heard, told = socket.socketpair()
    with heard, told:
        told.setblocking(False)
        earlier = signal.set_wakeup_fd(told.fileno())
        (listener := threading.Thread(target=listen, daemon=True)).start()
        try:
            yield
        finally:
            signal.set_wakeup_fd(earlier)
            told.shutdown(socket.SHUT_WR)
            listener.join()
