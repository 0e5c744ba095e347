"""What a Dask worker does with a job."""

import atexit
import os
import pickle
from functools import cache
from typing import Any, NamedTuple

from ck_advisor.compiler.cache import surroundings
from ck_advisor.compiler.local import Machine
from ck_advisor.compiler.toolchain import Unusable, identify
from ck_advisor.compiler.units import Pass
from ck_advisor.machine import available_memory


class Unfit(NamedTuple):
    worker: str
    reason: str


@cache
def _machine(threads: int) -> Machine:
    machine = Machine(threads, available_memory())
    atexit.register(machine.shelf.clear)
    return machine


def run_on_worker(request: bytes, expected: dict[str, str]) -> bytes | Unfit:
    """A timed pair is one job, so both of its compiles run here."""
    from distributed import get_worker

    worker: Any = get_worker()
    if other := [name for name, value in surroundings().items() if expected.get(name) != value]:
        return Unfit(worker.address, f"it has another {other[0]}")
    job, limits = pickle.loads(request)
    if reason := _why_not(job.pass_):
        return Unfit(worker.address, reason)
    task = worker.state.tasks[worker.get_current_task()]

    def should_stop() -> bool:
        """Dask cannot end a task that runs. It marks one that nobody waits for any more."""
        return bool(task.state == "cancelled")

    return pickle.dumps(_machine(worker.state.nthreads).run(job, limits, should_stop))


def _why_not(pass_: Pass) -> str:
    if not os.path.isfile(pass_.source) or not os.path.isdir(pass_.directory):
        return f"it does not see {pass_.source} or the build folder, so it does not share the file system"
    wanted = pass_.compiler
    try:
        found = identify(wanted.command)
    except (Unusable, OSError):
        return f"it has no compiler {wanted.command[0]}"
    if not found.is_like(wanted):
        return f"its {wanted.command[0]} is another compiler ({found.name}) than this machine's ({wanted.name})"
    return ""
