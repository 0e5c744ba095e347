"""A run that is led from outside, one call at a time."""

import contextlib
import math
import threading
import time
from collections.abc import Callable

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor, Until
from ck_advisor.errors import InputError, Stopped
from ck_advisor.events import Emit, Event
from ck_advisor.propose.agent.calls import BadCall, Call, Finish
from ck_advisor.propose.agent.toolbox import Toolbox
from ck_advisor.review.carried import Carried
from ck_advisor.search.led import Led
from ck_advisor.session.tools import Tools
from ck_advisor.settings import SearchSettings
from ck_advisor.store.records import Run
from ck_advisor.store.run_folder import RunFolder

_AUTHOR = "through MCP"
_POLL_SECONDS = 0.1


class Serving:
    """It learns the build at once, whoever waits for that. The budget holds for the learning, and for each call."""

    def __init__(
        self,
        build: Build,
        settings: SearchSettings,
        executor: Executor,
        folder: RunFolder,
        carried: Carried | None,
        publish: Callable[[Run], None],
        describe: Callable[[Run], str],
    ) -> None:
        self._seconds, self._describe, self._executor = settings.budget, describe, Until(executor, math.inf)
        self._listener: Emit = lambda _: None
        self._advise = Led(build, settings, self._executor, folder, self._hear, carried)
        self._advise.publish = publish
        self._toolbox: Toolbox | None = None
        self._failure = "the build could not be learnt within --budget"
        self._turn = threading.Lock()
        self._learning = threading.Thread(target=self._learn)
        self._learning.start()

    def close(self) -> None:
        self._executor.cancel()
        self._learning.join()

    def answer(self, call: Call, emit: Emit, is_cancelled: Callable[[], bool]) -> str:
        """Raises BadCall. A call that is cancelled ends its compiles, and changes nothing."""
        with self._turn:
            self._listener = emit
            try:
                while self._learning.is_alive() and not is_cancelled():
                    self._learning.join(_POLL_SECONDS)
                if is_cancelled():
                    raise Stopped
                self._executor.is_called_off = is_cancelled
                return self._answer(call)
            except Stopped as error:
                why = "was cancelled" if is_cancelled() else f"took longer than the {self._seconds:.0f} s of --budget"
                raise BadCall(f"the call {why}, and changed nothing") from error
            except InputError as error:
                raise BadCall(str(error)) from error
            finally:
                self._listener = lambda _: None

    def _answer(self, call: Call) -> str:
        if not (toolbox := self._toolbox):
            raise BadCall(self._failure)
        if not isinstance(call, Finish):
            with Tools.until(time.monotonic() + self._seconds, self._advise.session, toolbox.stack) as tools:
                reply = toolbox.answer(tools, call)
            if toolbox.stack is not tools.stack:
                self._advise.keep(toolbox.stack)
            return reply
        run, stack = self._advise.finish(toolbox.stack)
        self._toolbox = Toolbox(stack, _AUTHOR)
        # It has heard of the refusals of its tries.
        was, now = ({each.candidate.id for each in own.suggestions} for own in (toolbox.stack, stack))
        lost = [each for each in run.refused if each.candidate.id in was - now]
        refused = (f"Refused: {e.candidate.message.title}: {e.verdict.reason[:600]}" for e in lost[-5:])
        return "\n".join([self._describe(run), *refused])

    def _learn(self) -> None:
        try:
            with contextlib.suppress(Stopped):
                self._toolbox = Toolbox(self._advise.begin(), _AUTHOR)
        except (InputError, OSError) as error:
            self._failure = str(error)

    def _hear(self, event: Event) -> None:
        self._listener(event)
