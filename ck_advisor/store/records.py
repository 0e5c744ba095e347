"""What a run holds."""

import msgspec

from ck_advisor.edits.snapshot import Change
from ck_advisor.propose.protocol import Candidate
from ck_advisor.traces.ranking import Hotspot
from ck_advisor.verify.verdict import Verdict


class Judged(msgspec.Struct, frozen=True):
    candidate: Candidate
    verdict: Verdict


class Suggestion(Judged, frozen=True):
    """`change` is the candidate's, as it applies on top of the suggestions before it."""

    change: Change


class Run(msgspec.Struct):
    """One `advise`. `stack` is the verdict on `suggestions` as a whole. `declined` gives a reason by template."""

    root: str
    database: str
    started: str
    seconds: float = 0.0
    sources: list[str] = []
    skipped: dict[str, str] = {}
    dropped_flags: list[str] = []
    hotspots: list[Hotspot] = []
    suggestions: list[Suggestion] = []
    stack: Verdict | None = None
    unproven: list[Suggestion] = []
    unproven_stack: Verdict | None = None
    refused: list[Judged] = []
    declined: dict[str, str] = {}
    budget_spent: bool = False
