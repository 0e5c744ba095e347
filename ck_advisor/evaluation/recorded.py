"""Answers that were written for exported prompts. Each file's name holds the hash of its prompt."""

import glob
import hashlib
from pathlib import Path

from ck_advisor.propose.model.endpoint import Completion
from ck_advisor.propose.model.mailbox import read_saved_text
from ck_advisor.propose.model.prompt import Prompt
from ck_advisor.propose.model.protocol import Awaiting
from ck_advisor.propose.model.tokens import TokenCounter
from ck_advisor.store.records import Exchange

STALE, UNANSWERED = "stale", "unanswered"


def answer_files(folder: Path | None, case: str, rest: str = "*") -> list[Path]:
    return sorted(folder.glob(f"{glob.escape(case)}.{rest}.answer*")) if folder else []


class Recorded:
    """`CASE.ROUND.HASH.prompt.md` is answered in `CASE.ROUND.HASH.answer.md`; more endings are more samples."""

    def __init__(self, case: str, answers: Path | None, exports: Path | None, counter: TokenCounter) -> None:
        self._case, self._answers, self._exports, self._counter = case, answers, exports, counter
        self.exchanges: list[Exchange] = []

    def __call__(self, prompt: Prompt, _: object) -> list[Completion] | Awaiting:
        name = f"{prompt.round}.{hashlib.sha256(prompt.text.encode()).hexdigest()[:10]}"
        if not (files := answer_files(self._answers, self._case, name)):
            if self._exports:
                self._exports.mkdir(parents=True, exist_ok=True)
                (self._exports / f"{self._case}.{name}.prompt.md").write_text(prompt.text, encoding="utf-8")
            return Awaiting(STALE if answer_files(self._answers, self._case, f"{prompt.round}.*") else UNANSWERED)
        replies = list(map(read_saved_text, files))
        for sample, reply in enumerate(replies):
            tokens = prompt.tokens, self._counter.count(reply)
            self.exchanges.append(
                Exchange("", "", prompt.hotspot, prompt.round, sample, prompt.text, reply, "", *tokens)
            )
        return [Completion(reply, "" if reply.strip() else "the reply is empty") for reply in replies]
