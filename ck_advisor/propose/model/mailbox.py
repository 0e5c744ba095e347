"""A folder of prompts and their answers, for a model that is a chat window or a coding agent."""

import hashlib
import re
from pathlib import Path

from ck_advisor.errors import InputError, require_at_most
from ck_advisor.events import Emit, Notice
from ck_advisor.propose.model.endpoint import Completion
from ck_advisor.propose.model.prompt import Prompt
from ck_advisor.propose.model.protocol import Awaiting
from ck_advisor.store.records import Exchange
from ck_advisor.store.run_folder import RunFolder

NAME = "answers from files"
_LARGEST = 20 * 10**6
_PROMPT, _ANSWER = ".prompt.md", ".answer"


def _stem(hotspot: str) -> str:
    """Names that differ only in case or in their marks, as operators do, differ in the hash."""
    return (
        f"{re.sub(r'[^A-Za-z0-9_]+', '-', hotspot).strip('-')[-80:]}-{hashlib.sha256(hotspot.encode()).hexdigest()[:4]}"
    )


class Mailbox:
    """`NAME.1.prompt.md` is answered in `NAME.1.answer.md`, or under any other ending. Round 2 follows a refusal."""

    def __init__(self, path: Path, takes_answers: bool, prompts_digest: str, folder: RunFolder, emit: Emit) -> None:
        self._path, self._takes_answers, self._digest = path, takes_answers, prompts_digest
        self._folder, self._emit = folder, emit
        if takes_answers and not any(path.glob(f"*{_PROMPT}")):
            raise InputError(f"{path} holds no exported prompt.", f"Write them first, with --export-prompts {path}.")
        path.mkdir(parents=True, exist_ok=True)

    def has_asked(self, hotspot: str) -> bool:
        return (self._path / f"{_stem(hotspot)}.1{_PROMPT}").exists()

    def __call__(self, prompt: Prompt, _: object) -> list[Completion] | Awaiting:
        stem = f"{_stem(prompt.hotspot)}.{prompt.round}"
        file, answers = self._path / (stem + _PROMPT), sorted(self._path.glob(f"{stem}{_ANSWER}*"))
        if not answers:
            file.write_text(prompt.text, encoding="utf-8")
            return Awaiting(f"answer {file} in {stem}{_ANSWER}.md")
        if not self._takes_answers:
            return Awaiting(f"{answers[0]} is there already; take it with --answers")
        if not file.exists() or read_saved_text(file).replace("\r\n", "\n") != prompt.text:
            self._emit(Notice(f"{answers[0].name} answers a prompt that has changed since. It is tried all the same."))
        replies = [read_saved_text(each) for each in answers]
        for sample, reply in enumerate(replies):
            self._folder.add_exchange(
                Exchange(NAME, self._digest, prompt.hotspot, prompt.round, sample, prompt.text, reply)
            )
        return [Completion(reply, "" if reply.strip() else "the reply is empty") for reply in replies]


def read_saved_text(file: Path) -> str:
    require_at_most(file, _LARGEST, "file", "Put the reply alone in it.")
    return file.read_bytes().decode("utf-8-sig", errors="replace")
