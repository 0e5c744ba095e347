"""The scores of an evaluation, as a file."""

import re
from pathlib import Path

import msgspec

from ck_advisor.edits.writing import write_whole
from ck_advisor.errors import InputError
from ck_advisor.evaluation.results import Outcome
from ck_advisor.evaluation.running import Examination
from ck_advisor.evaluation.scores import ProposerScores, VerifierScores, proposer_scores, verifier_scores
from ck_advisor.propose.model.mailbox import read_saved_text
from ck_advisor.store.json_text import as_json


def store_scores(
    examination: Examination, outcome: Outcome, label: str | None
) -> tuple[ProposerScores | VerifierScores, Path]:
    if not outcome.results and not outcome.tried:
        faults = "".join(f"\n{each.name}: {each.fault}" for each in outcome.malformed)
        raise InputError(f"No case can be scored.{faults}", "Mend the cases, or choose others.")
    task, model, compiler = examination.task, examination.search.model, examination.toolchain.name
    proposers = ["rules"] if examination.search.rules else []
    proposers += [model.name or "recorded answers"] if model.is_wanted else []
    label = label or (" and ".join(proposers) if task == "proposer" else task)
    scores = (
        verifier_scores(outcome, compiler)
        if task == "mutants"
        else proposer_scores(outcome, label, compiler, not model.name)
    )
    file = examination.out / f"{re.sub(r'[^A-Za-z0-9_.]+', '-', label)}.json"
    write_whole(file, as_json(scores))
    return scores, file


def read_scores(file: Path) -> ProposerScores:
    try:
        return msgspec.json.decode(read_saved_text(file), type=ProposerScores)
    except (OSError, msgspec.DecodeError) as error:
        fix = "Name a file that `ck-advisor eval` stored for a proposer, such as ck-advisor-eval/rules.json."
        raise InputError(f"{file} holds no proposer's scores: {getattr(error, 'strerror', error)}.", fix) from error
