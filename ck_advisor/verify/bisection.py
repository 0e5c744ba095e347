"""Takes out of a stack whatever makes it fail."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ck_advisor.compiler.executor import Executor, waiters
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.events import Emit, Notice, Step
from ck_advisor.store.records import Judged
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Kind, Verdict

Check = Callable[[Snapshot], Verdict]


@dataclass(frozen=True)
class Settling:
    """`narrowed` gives, for a refusal, a check that repeats only the gate which refused; or None."""

    tree: Snapshot
    executor: Executor
    narrowed: Callable[[Verdict], Check | None]
    tell: Callable[[Judged], None]
    emit: Emit

    def settle(self, suggestions: Sequence[Judged], check: Check) -> Stack:
        stack = Stack(self.tree).pushed(suggestions)
        while stack.suggestions:
            verdict = check(stack.top)
            if verdict.verdict.is_gain:
                return Stack(stack.top, stack.suggestions, verdict)
            stack = self._without_culprits(stack, verdict, self.narrowed(verdict) or check)
        return stack

    def _without_culprits(self, stack: Stack, refusal: Verdict, check: Check) -> Stack:
        # A part of a stack may well save too little to count, which makes it no culprit of a wrong answer.
        is_wrong = refusal.verdict in (Kind.BROKEN, Kind.CHANGED)

        def fails(verdict: Verdict) -> bool:
            return verdict.verdict in (Kind.BROKEN, Kind.CHANGED) if is_wrong else not verdict.verdict.is_gain

        sound = 0
        while fails(refusal):
            self.emit(Step(f"Finding the suggestion at fault: {refusal.reason.splitlines()[0][:160]}"))
            sound, refusal = self._first_fault(stack, sound, refusal, check, fails)
            self.tell(Judged(stack.suggestions[sound].candidate, refusal))
            rest = [*stack.suggestions[:sound], *stack.suggestions[sound + 1 :]]
            stack = Stack(self.tree).pushed(rest)
            kept = [each.candidate for each in stack.suggestions]
            for lost in (each.candidate for each in rest if each.candidate not in kept):
                self.emit(Notice(f"Left out, since it builds on that: {lost.title}"))
            if len(stack.suggestions) == sound:
                break
            refusal = check(stack.top)
        return stack

    def _first_fault(
        self, stack: Stack, sound: int, refusal: Verdict, check: Check, fails: Callable[[Verdict], bool]
    ) -> tuple[int, Verdict]:
        """How many suggestions hold together, and the verdict with one more. Each worker tries another height."""
        suggestions, failing = stack.suggestions, len(stack.suggestions)
        named = set(refusal.failure.families if refusal.failure else ())
        suspect = next((at for at in range(sound, failing) if named & set(suggestions[at].candidate.families)), None)
        guesses = [] if suspect is None else [suspect, suspect + 1]
        while failing - sound > 1:
            parts = self.executor.workers + 1
            spread = (sound + max((failing - sound) * part // parts, 1) for part in range(1, parts))
            heights = [height for height in guesses if sound < height < failing] or sorted(set(spread))
            with waiters(self.executor) as threads:
                verdicts = list(threads.map(check, (Stack(self.tree).pushed(suggestions[:n]).top for n in heights)))
            for height, verdict in zip(heights, verdicts, strict=True):
                if fails(verdict):
                    failing, refusal = height, verdict
                    break
                sound = height
        return sound, refusal
