"""Runs one task at a time beside the screen."""

import threading
import time
from collections.abc import Callable
from typing import Any

from textual.message import Message

from ck_advisor.cache_folder import cache_folder
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.local import LocalExecutor
from ck_advisor.events import Emit, Event

Work = Callable[[Executor, Emit], Any]


class Heard(Message):
    def __init__(self, event: Event) -> None:
        super().__init__()
        self.event = event


class Ended(Message):
    """With the task's `result`, or the `error` that ended it."""

    def __init__(self, result: Any = None, error: Exception | None = None) -> None:
        super().__init__()
        self.result, self.error = result, error


class Task:
    """`step` and `ends` are what it last said of its progress."""

    def __init__(self, step: str, work: Work, then: Callable[[Any], None], jobs: int, post: Callable[[Message], Any]):
        self.step, self.then = step, then
        self.started, self.ends = time.monotonic(), 0.0
        self._executor = LocalExecutor(jobs, cache_folder())
        self.was_cancelled = False
        self._thread = threading.Thread(target=self._run, args=(work, post))
        self._thread.start()

    def cancel(self) -> None:
        self.was_cancelled = True
        self._executor.cancel()

    def end(self) -> None:
        """Returns once no compiler is left."""
        self.cancel()
        self._thread.join()

    def _run(self, work: Work, post: Callable[[Message], Any]) -> None:
        try:
            with self._executor:
                ended = Ended(work(self._executor, lambda event: post(Heard(event))))
        except Exception as error:
            ended = Ended(error=error)
        post(ended)
