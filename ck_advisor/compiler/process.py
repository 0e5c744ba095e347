"""Runs compilers as child processes: measured, limited, and never left behind."""

import contextlib
import errno
import math
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import psutil

from ck_advisor.compiler.shelf import Shelf
from ck_advisor.errors import Stopped

_GIB = 2**30
_MOST_OUTPUT = 256 * 2**20
_CHECK_EVERY = 0.2
_OUT_OF_SPACE = re.compile(
    r"(?im)(?:No space left on device|File too large|Disk quota exceeded)'?$|^\S+: .*: File size limit exceeded"
)


class Limits(msgspec.Struct, frozen=True):
    """`silence` is the longest that it may run without printing."""

    seconds: float = 4 * 3600.0
    memory: int = int(psutil.virtual_memory().total * 0.8)
    silence: float = math.inf

    @classmethod
    def around(cls, seconds: float, memory: int) -> "Limits":
        """Room for a candidate, given what the untouched source took."""
        return cls(20 + 10 * seconds, min(2 * _GIB + 3 * memory, cls().memory))


@dataclass(frozen=True)
class Workspace:
    """What a job may use: a folder that is removed after it, its limits, a way to hear that it must stop, a shelf."""

    folder: Path
    limits: Limits
    should_stop: Callable[[], bool]
    shelf: Shelf

    def part(self) -> "Workspace":
        """With a new folder inside its own, for one of several compiles."""
        return Workspace(Path(tempfile.mkdtemp(dir=self.folder)), self.limits, self.should_stop, self.shelf)


class Outcome(msgspec.Struct, frozen=True):
    """`ended` says which limit ended the process. `read` holds the real paths of the files that it read."""

    ok: bool
    diagnostics: str = ""
    cpu_seconds: float = 0.0
    memory: int = 0
    ended: str = ""
    read: tuple[str, ...] = ()


def child_environment() -> dict[str, str]:
    """A compile database can name any program, and none of them needs the model's key."""
    return {name: value for name, value in os.environ.items() if name != "OPENAI_API_KEY"} | {"LC_ALL": "C"}


class Child(contextlib.AbstractContextManager["Child"]):
    """A process group of its own, so that the driver and the compiler proper pause and end together."""

    def __init__(self, command: Sequence[str], directory: str, workspace: Workspace) -> None:
        self._workspace = workspace
        self._log = workspace.folder / "output.txt"
        self._ran = self._checked = self._last_heard = 0.0
        self._printed = 0
        self._outcome: Outcome | None = None
        environment = {**child_environment(), "TMPDIR": str(workspace.folder), "CCACHE_DISABLE": "1"}
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                command,
                cwd=directory,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=0,
            )

    def __exit__(self, *_: object) -> None:
        if self._outcome is None:
            self._signal(signal.SIGKILL)
            self._process.wait()

    def pause(self) -> None:
        if self._outcome is None:
            self._signal(signal.SIGSTOP)

    def run_for(self, seconds: float) -> Outcome | None:
        """Lets it run on for that long. Gives the outcome once there is one."""
        if self._outcome is None:
            self._signal(signal.SIGCONT)
        started, ran_before = time.monotonic(), self._ran
        while self._outcome is None and self._ran - ran_before < seconds:
            if self._workspace.should_stop():
                raise Stopped
            time.sleep(min(0.02, 0.002 + self._ran / 20))
            self._ran = ran_before + time.monotonic() - started
            if ended := self._limit_passed():
                self._signal(signal.SIGKILL)
            self._reap(ended)
        return self._outcome

    def _signal(self, number: int) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, number)

    def _limit_passed(self) -> str:
        if self._ran - self._checked < _CHECK_EVERY:
            return ""
        self._checked = self._ran
        limits = self._workspace.limits
        if (printed := self._log.stat().st_size) > self._printed:
            self._printed, self._last_heard = printed, self._ran
        if self._ran > limits.seconds or self._ran - self._last_heard > limits.silence:
            return f"the compile was ended after {self._ran:.0f} s"
        if printed > _MOST_OUTPUT:
            return f"the compile was ended for printing more than {_MOST_OUTPUT // 2**20} MB"
        with contextlib.suppress(psutil.Error):
            driver = psutil.Process(self._process.pid)
            if sum(each.memory_info().rss for each in (driver, *driver.children(recursive=True))) > limits.memory:
                return f"the compile was ended for using more than {limits.memory / _GIB:.1f} GB of memory"
        return ""

    def _reap(self, ended: str) -> None:
        pid, status, usage = os.wait4(self._process.pid, 0 if ended else os.WNOHANG)
        if not pid:
            return
        code = self._process.returncode = os.waitstatus_to_exitcode(status)
        if code < 0 and not ended:
            ended = f"the compiler died of signal {-code}"
        memory = usage.ru_maxrss * 1024
        # A limit on silence is for a caller that reads what was printed until then.
        is_wanted = not ended or (self._workspace.limits.silence < math.inf and self._printed <= _MOST_OUTPUT)
        printed = self._log.read_text(errors="replace") if is_wanted else ended
        self._outcome = Outcome(code == 0 and not ended, printed, usage.ru_utime + usage.ru_stime, memory, ended)
        # That is the machine's fault, and must not become a verdict.
        folder = self._workspace.folder
        if code and (code == -signal.SIGXFSZ or _OUT_OF_SPACE.search(printed[-4000:]) or _is_full(folder)):
            raise OSError(errno.ENOSPC, "The compiler has no room for its files", str(folder.parent))


def _is_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < 2**20


def run(command: Sequence[str], directory: str, workspace: Workspace) -> Outcome:
    with Child(command, directory, workspace) as child:
        while (outcome := child.run_for(60)) is None:
            pass
        return outcome
