"""What a review adds to a run."""

from enum import StrEnum

import msgspec

from ck_advisor.edits.commits import Commits
from ck_advisor.edits.snapshot import Change
from ck_advisor.verify.candidate import Suggestion
from ck_advisor.verify.verdict import Verdict


class Decision(StrEnum):
    OPEN = "open"
    ACCEPTED = "accepted"
    REJECTED = "rejected"
    APPLIED = "applied"


class Added(msgspec.Struct, frozen=True, tag="added"):
    """A candidate that was made and judged in the review. It is another way for the position `place`, or a new one."""

    suggestion: Suggestion
    place: int | None


class Measured(msgspec.Struct, frozen=True, tag="measured"):
    """The verdict on these candidates together, by their ids."""

    candidates: frozenset[str]
    verdict: Verdict


Note = Added | Measured


class Journal(msgspec.Struct, frozen=True):
    """An `apply` that has begun to write, with all that it takes to complete it."""

    root: str
    candidates: tuple[str, ...]
    change: Change
    commits: Commits | None
