"""Takes out of a stack whatever makes it fail."""

from collections.abc import Callable, Iterator

from ck_advisor.compiler.executor import Executor, waiters
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Verdict

Check = Callable[[Snapshot], Verdict]


class Fault(Exception):
    """A gate's no to a `stack`, whose first `sound` suggestions are not to blame. `check` repeats that gate alone."""

    def __init__(self, stack: Stack, refusal: Verdict, check: Check, sound: int = 0) -> None:
        super().__init__(refusal.reason)
        self.stack, self.refusal, self.check, self.sound = stack, refusal, check, sound

    def is_in(self, verdict: Verdict) -> bool:
        """A part of a stack may well save too little to count, which makes it no culprit of a wrong answer."""
        return verdict.verdict.is_wrong if self.refusal.verdict.is_wrong else not verdict.verdict.is_gain

    def culprits(self, executor: Executor) -> Iterator[Judged]:
        """At least one. Without them and what builds on them, the stack passes that gate."""
        stack, sound, refusal = self.stack, self.sound, self.refusal
        while self.is_in(refusal):
            sound, refusal = self._first_fault(stack, sound, refusal, executor)
            yield Judged(stack.suggestions[sound].candidate, refusal)
            stack = stack.up_to(sound).pushed(stack.suggestions[sound + 1 :])
            if len(stack.suggestions) == sound:
                return
            refusal = self.check(stack.files)

    def _first_fault(self, stack: Stack, sound: int, refusal: Verdict, executor: Executor) -> tuple[int, Verdict]:
        """How many suggestions hold together, and the verdict with one more. Each worker tries another height."""
        failing, named = len(stack.suggestions), set(refusal.failure.families if refusal.failure else ())
        suspects = (at for at in range(sound, failing) if named & {*stack.suggestions[at].candidate.target.families})
        guesses = next(([at, at + 1] for at in suspects), [])
        while failing - sound > 1:
            parts = executor.workers + 1
            spread = (sound + max((failing - sound) * part // parts, 1) for part in range(1, parts))
            heights = [height for height in guesses if sound < height < failing] or sorted(set(spread))
            with waiters(executor) as threads:
                verdicts = list(threads.map(self.check, (stack.up_to(height).files for height in heights)))
            for height, verdict in zip(heights, verdicts, strict=True):
                if self.is_in(verdict):
                    failing, refusal = height, verdict
                    break
                sound = height
        return sound, refusal
