"""Runs the cases side by side, one process each, and keeps each outcome so that a run can be resumed."""

import contextlib
import dataclasses
import hashlib
import multiprocessing
import os
import shutil
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from ck_advisor.compiler.cache import code_digest
from ck_advisor.compiler.toolchain import Toolchain, Unusable, bundled_program, find_toolchain
from ck_advisor.edits.writing import write_whole
from ck_advisor.errors import InputError, Stopped
from ck_advisor.evaluation.arena import arena_for
from ck_advisor.evaluation.case import Case, Malformed, read_case
from ck_advisor.evaluation.mutating import try_mutants
from ck_advisor.evaluation.proposing import score_proposer, score_reference
from ck_advisor.evaluation.recorded import answer_files
from ck_advisor.evaluation.results import Fault, Outcome
from ck_advisor.events import Emit, Notice, Step
from ck_advisor.propose.model.prompt import Prompter
from ck_advisor.propose.model.tokens import TokenCounter
from ck_advisor.settings import SearchSettings


@dataclass(frozen=True)
class Examination:
    """`search` says who proposes. Without `compiler`, the bundled clang is used, so that scores compare."""

    task: Literal["proposer", "reference", "mutants"]
    search: SearchSettings
    compiler: str | None
    out: Path

    @property
    def program(self) -> list[str]:
        return [os.path.abspath(shutil.which(self.compiler) or self.compiler)] if self.compiler else bundled_program()

    @property
    def toolchain(self) -> Toolchain:
        try:
            return find_toolchain(self.program, "")
        except Unusable as error:
            raise InputError(
                f"--compiler {self.compiler} is not a clang or GCC that runs here.", "Give its path."
            ) from error


def examine(examination: Examination, folders: Sequence[Path], split: str | None, jobs: int, emit: Emit) -> Outcome:
    is_new = not examination.out.exists()
    (examination.out / "cases").mkdir(parents=True, exist_ok=True)
    if is_new:  # a new folder ignores itself in git
        (examination.out / ".gitignore").write_text("*\n")
    outcomes: dict[str, Outcome] = {}
    waiting: list[tuple[Case, Path]] = []
    for folder in folders:
        try:
            case = read_case(folder)
        except Malformed as fault:
            outcomes[folder.name] = Outcome(malformed=[Fault(folder.name, str(fault))])
            continue
        if split in (None, case.about.split):
            file = examination.out / "cases" / f"{case.name}.{_key(examination, case)}.json"
            if (kept := _kept(file)) and not any(each.missing for each in kept.results):
                outcomes[case.name] = kept
            else:
                waiting.append((case, file))
    if resumed := sum(not each.malformed for each in outcomes.values()):
        emit(Notice(f"{resumed:,} of the cases are taken from an earlier run in {examination.out}."))
    with _processes(jobs) as pool:
        pending = {pool.submit(_in_a_process, examination, case, file): case for case, file in waiting}
        for done, future in enumerate(as_completed(pending), 1):
            outcomes[pending[future].name] = future.result()
            emit(Step(f"Done with {pending[future].name} ({done} of {len(pending)})"))
    ordered = [outcomes[name] for name in sorted(outcomes)]
    return Outcome(*([row for each in ordered for row in getattr(each, part)] for part in Outcome.__struct_fields__))


def _key(examination: Examination, case: Case) -> str:
    model = examination.search.model
    search = dataclasses.replace(examination.search, model=dataclasses.replace(model, export_prompts=None))
    prompts = Prompter(model.prompts, TokenCounter("", may_download=False), model.context_tokens).digest
    answers = [(each.name, each.read_bytes()) for each in answer_files(model.answers, case.name)]
    asked = model.is_wanted, os.environ.get("OPENAI_BASE_URL") if model.name else None
    about = code_digest(), examination.task, examination.toolchain.stamp, search, asked, prompts, answers, case
    return hashlib.sha256(repr(about).encode()).hexdigest()[:12]


def _kept(file: Path) -> Outcome | None:
    try:
        return msgspec.json.decode(file.read_bytes(), type=Outcome)
    except (OSError, msgspec.DecodeError):
        return None


@contextlib.contextmanager
def _processes(count: int) -> Iterator[ProcessPoolExecutor]:
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _heed_only_the_parent)
    try:
        yield pool
    except BaseException:
        for child in multiprocessing.active_children():
            child.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _heed_only_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _leave)


def _leave(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sys.exit(1)


def _in_a_process(examination: Examination, case: Case, file: Path) -> Outcome:
    try:
        with arena_for(case, examination.program) as arena:
            if examination.task == "mutants":
                outcome = try_mutants(arena)
            elif examination.task == "reference":
                outcome = Outcome([score_reference(arena)])
            else:
                outcome = Outcome([score_proposer(arena, examination.search, file.with_suffix(""))])
    except (Malformed, Stopped) as fault:
        return Outcome(malformed=[Fault(case.name, str(fault) or "it took longer than --budget")])
    except SystemExit:  # its compilers have been ended, and the pool would hand it the next case
        os._exit(1)
    write_whole(file, msgspec.json.encode(outcome))
    return outcome
