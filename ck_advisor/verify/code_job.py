"""The same-code gate as one job, whose small result can be kept for thousands of sources."""

from concurrent.futures import Future

from ck_advisor.compiler.executor import NO_LIMITS, Executor, IsOver, ResultT, finished
from ck_advisor.compiler.jobs import Job, Pair, Result
from ck_advisor.compiler.process import Limits, Outcome, Workspace
from ck_advisor.verify.same_code import compare_code
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Refusal


class Compared(Result, frozen=True):
    caveats: tuple[str, ...] = ()


class SameCode(Pair, frozen=True):
    def run(self, workspace: Workspace) -> Compared:
        here = _Here(workspace)
        try:
            _, caveats = compare_code(Bench(here), Trial(self.before, self.after, (self.pass_,)))
        except Refusal as refusal:
            return Compared(Outcome(False, refusal.reason, ended=here.ended))
        return Compared(Outcome(True, memory=here.memory, read=tuple(here.read)), tuple(caveats))


class _Here(Executor):
    """Runs each job at once, within the one that is running."""

    workers, pace, is_cancelled = 1, 1.0, False

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self.read = workspace, set()
        self.memory, self.ended = 0, ""

    def submit(self, job: Job[ResultT], limits: Limits = NO_LIMITS, is_over: IsOver = bool) -> Future[ResultT]:
        result = job.run(self._workspace.part())
        self.read.update(result.outcome.read)
        self.memory = max(self.memory, result.outcome.memory)
        self.ended = self.ended or result.outcome.ended
        return finished(result)
