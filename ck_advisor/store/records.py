"""What a run holds."""

from enum import StrEnum

import msgspec

from ck_advisor.edits.snapshot import Change
from ck_advisor.propose.protocol import Candidate, Idea
from ck_advisor.store.finding_records import Finding
from ck_advisor.traces.ranking import Hotspot
from ck_advisor.verify.verdict import Verdict

BUILTIN, STANDARD = "builtin", "standard"


class OwnCost(msgspec.Struct, frozen=True):
    """A family with all that it brings about, before and after a change. The times come from one trace each."""

    family: str
    instantiations_before: int
    instantiations_after: int
    traced_us_before: int
    traced_us_after: int


class Form(msgspec.Struct, frozen=True):
    """One way to write a candidate: BUILTIN or STANDARD. The one that was not chosen keeps its `change` here."""

    name: str
    verdict: Verdict
    change: Change | None = None


class Judged(msgspec.Struct, frozen=True):
    """Where a candidate has two `forms`, the chosen one comes first."""

    candidate: Candidate
    verdict: Verdict
    own_cost: OwnCost | None = None
    forms: tuple[Form, ...] = ()


class Suggestion(Judged, frozen=True, kw_only=True):
    """`change` is the candidate's, as it applies on top of the suggestions before it.

    It `needs` some of those, given by their positions from 0. The unproven ones are counted on after the offered.
    """

    change: Change
    needs: tuple[int, ...] = ()


class Exchange(msgspec.Struct, frozen=True):
    """One reply. `prompts` is the hash of the prompt files. With a `problem`, the reply was of no use."""

    model: str
    prompts: str
    hotspot: str
    round: int
    sample: int
    prompt: str
    reply: str
    problem: str = ""
    prompt_tokens: int = 0
    reply_tokens: int = 0


class Usage(msgspec.Struct):
    """What a run asked of a server, and how many of those `failed`. It `reused` replies from earlier runs."""

    model: str
    requests: int = 0
    reused: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0
    is_estimate: bool = False
    failed: int = 0


class State(StrEnum):
    DONE = "done"
    REFUSED = "refused"
    REMAINING = "remaining"


class Standing(msgspec.Struct, frozen=True):
    """Where the work on a template stands, over a chain of runs."""

    template: str
    state: State
    reason: str


class Setup(msgspec.Struct, frozen=True):
    """What it takes to check more changes as the run checked its own. `files` are its sources, from the root."""

    files: tuple[str, ...] = ()
    compiler: str | None = None
    arch: str | None = None
    portable: bool = False
    clang_format: str | None = None


class Run(msgspec.Struct):
    """One `advise`. `stack` is the verdict on `suggestions` as a whole. `declined` gives a reason by template.

    `rejected` and `standings` come from the earlier runs that it goes on from.
    A run of `findings` has those, and the suggestions that only tidy as `cleanup`.
    """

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
    awaiting: dict[str, str] = {}
    usage: Usage | None = None
    setup: Setup = Setup()
    rejected: list[Idea] = []
    standings: list[Standing] = []
    cleanup: list[Suggestion] = []
    findings: list[Finding] | None = None

    @property
    def stacked(self) -> list[Suggestion]:
        return [*self.suggestions, *self.unproven, *self.cleanup]
