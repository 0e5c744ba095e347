"""A change that someone proposes, and the same with its verdict."""

import re
from enum import StrEnum

import msgspec

from ck_advisor.edits.snapshot import Change
from ck_advisor.verify.verdict import Gate, Verdict

UNPROVEN = "Unproven: no probe could check a part of this rewrite."
BUILTIN, STANDARD = "builtin", "standard"

# What must hold for each kind of change, besides being faster. One that tidies aims at no gain.
REWRITE = (Gate.COMPILES, Gate.WORK, Gate.PROBES, Gate.CODE)
KERNEL_BODIES = (Gate.COMPILES, Gate.WORK, Gate.KERNELS, Gate.CODE)
BUILD_CHANGE = (Gate.COMPILES, Gate.PROGRAM)
TIDYING = (Gate.TOKENS,)


class Metric(StrEnum):
    """What a candidate is screened by."""

    FRONT_END = "front end"
    IR = "ir"


class Target(msgspec.Struct, frozen=True):
    """It rewrites `template` to lighten the family `hotspot`, by about `saving` instantiations, and edits `families`.

    The hotspot's work may go on under another family's name, its `heir`. No other may add its `helpers` again.
    """

    template: str
    hotspot: str = ""
    saving: int = 0
    families: tuple[str, ...] = ()
    helpers: tuple[str, ...] = ()
    heir: str = ""


class Origin(msgspec.Struct, frozen=True):
    """`by` is "rule", "model" or "edit". A model's has its `reply` and `round`."""

    by: str = msgspec.field(name="origin")
    technique: str
    reply: str = ""
    round: int = 0


class Message(msgspec.Struct, frozen=True):
    """`title` is a commit's subject."""

    title: str
    reason: str
    caveats: tuple[str, ...] = ()


class Idea(msgspec.Struct, frozen=True):
    """What a candidate does, apart from its text."""

    technique: str
    template: str
    families: tuple[str, ...] = ()

    def is_like(self, other: "Idea") -> bool:
        """A rewrite of several templates is named for the costliest, which may be another one tomorrow."""
        overlaps = self.template == other.template or not set(self.families).isdisjoint(other.families)
        return self.technique == other.technique and overlaps


class Candidate(msgspec.Struct, frozen=True):
    """Not yet verified. Where `change` uses a compiler's builtin, `portable` may hold the same in standard C++."""

    change: Change
    target: Target
    origin: Origin
    message: Message
    proof: tuple[Gate, ...] = REWRITE
    portable: Change | None = None
    metric: Metric = Metric.FRONT_END

    @property
    def key(self) -> tuple[str, str]:
        """The same idea for the same template, whatever else has changed in its file since."""
        return self.origin.technique, self.target.template

    @property
    def id(self) -> str:
        """The same text in the same files, whichever run proposed it."""
        return self.change.digest[:16]

    @property
    def idea(self) -> Idea:
        return Idea(*self.key, self.target.families)

    @property
    def only_tidies(self) -> bool:
        return self.proof == TIDYING

    @property
    def changes_the_build(self) -> bool:
        return self.proof == BUILD_CHANGE

    @property
    def is_unproven(self) -> bool:
        return UNPROVEN in self.message.caveats

    def file_stem(self, number: int) -> str:
        words = re.sub(r"[^a-z0-9]+", "-", self.message.title.lower())
        return f"{number:04}-{words[:60].strip('-') or 'rewrite'}"

    def with_caveats(self, caveats: tuple[str, ...]) -> "Candidate":
        return msgspec.structs.replace(self, message=msgspec.structs.replace(self.message, caveats=caveats))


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
