"""What a run holds."""

from enum import StrEnum

import msgspec

from ck_advisor.store.finding_records import Finding
from ck_advisor.traces.ranking import Hotspot
from ck_advisor.traces.tables import Cause
from ck_advisor.verify.candidate import Idea, Judged, Suggestion
from ck_advisor.verify.verdict import Verdict


class Exchange(msgspec.Struct, frozen=True):
    """One reply. `prompts` is the hash of the prompt files. With a `problem`, the reply was of no use.

    `calls` has its tool calls, as JSON.
    """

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
    calls: str = ""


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
    """What it takes to check more changes as the run checked its own.

    `files` are its sources, from the root. Those that were too slow as a whole are `cut_down`.
    Patches stay out of what a `protected` glob matches.
    """

    files: tuple[str, ...] = ()
    compiler: str | None = None
    arch: str | None = None
    portable: bool = False
    clang_format: str | None = None
    cut_down: tuple[str, ...] = ()
    protected: tuple[str, ...] = ()
    max_pack: int | None = None


class Unchecked(msgspec.Struct, frozen=True):
    """What the budget cut off: a candidate, which has a `template`, or what was not searched."""

    title: str
    reason: str
    template: str = ""


class Levers(msgspec.Struct, frozen=True):
    """Shares of the compile time of the `sources` that were tried. Recursion may lie in the first two."""

    repeated_parsing: float
    repeated_instantiation: float
    recursion: float
    back_end: float
    sources: int

    @property
    def shares(self) -> list[tuple[str, float]]:
        """The largest first."""
        shares = {
            "parsing headers that several sources read": self.repeated_parsing,
            "instantiating what several sources do": self.repeated_instantiation,
            "the project's own recursive templates": self.recursion,
            "generating and optimising code": self.back_end,
        }
        return sorted(shares.items(), key=lambda pair: -pair[1])


class SlowSource(msgspec.Struct, frozen=True):
    """It holds about this many `instances` that do not depend on one another."""

    source: str
    seconds: float
    instances: int


class Bottleneck(msgspec.Struct, frozen=True):
    """The untouched build takes at least these `seconds` on the clock. Any `slowest` sources set that."""

    jobs: int
    seconds: float
    slowest: list[SlowSource]


class HeaderToWireIn(msgspec.Struct, frozen=True, array_like=True):
    """With HIP, it is for one pass of its sources."""

    includes: tuple[str, ...]
    sources: list[str]
    side: str = ""
    arch: str = ""


class ToWireIn(msgspec.Struct, frozen=True):
    """Checked precompiled headers for a build that cannot be patched."""

    headers: list[HeaderToWireIn]
    is_clang: bool
    verdict: Verdict


class Run(msgspec.Struct):
    """One `advise`. `stack` is the verdict on `suggestions` as a whole. `declined` gives a reason by template.

    A change to the build is the last of the suggestions, and has a verdict of its own. The `tested` changes
    give other machine code, and apply after the suggestions.

    `rejected` and `standings` come from the earlier runs that it goes on from.
    A run of `findings` has those, and the suggestions that only tidy as `cleanup`.
    An agent's run has the changes that were `kept` for it, until they are confirmed.
    `budget_needed` is a guess, in seconds, at what would leave nothing `unchecked`.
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
    unchecked: list[Unchecked] = []
    budget_needed: float | None = None
    levers: Levers | None = None
    bottleneck: Bottleneck | None = None
    to_wire_in: ToWireIn | None = None
    tested: list[Suggestion] = []
    causes: list[Cause] = []
    kept: list[Judged] | None = None

    @property
    def rewrites(self) -> list[Suggestion]:
        return [each for each in self.suggestions if not each.candidate.changes_the_build]

    @property
    def build_change(self) -> Suggestion | None:
        return next((each for each in self.suggestions if each.candidate.changes_the_build), None)

    @property
    def stacked(self) -> list[Suggestion]:
        return [*self.suggestions, *self.unproven, *self.cleanup]
