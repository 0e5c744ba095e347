"""What a proposer is given, and what it gives back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import msgspec

from ck_advisor.edits.snapshot import Change
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.traces.ranking import Hotspot

UNPROVEN = "Unproven: no probe could check a part of this rewrite."


class Candidate(msgspec.Struct, frozen=True):
    """A change that is not yet verified. `origin` is "rule", "model" or "edit"; `title` is a commit's subject.

    It is meant to lighten the family `hotspot`, by about `saving` instantiations, and edits `families`.
    Where `change` uses a compiler's builtin, `portable` may hold the same idea in standard C++.
    It adds the shared `helpers`, which no other candidate may add again. A model's has its `reply` and `round`.
    The hotspot's work may go on under another family's name, its `heir`. One that `only_tidies` aims at no gain.
    """

    template: str
    technique: str
    origin: str
    title: str
    reason: str
    change: Change
    caveats: tuple[str, ...] = ()
    hotspot: str = ""
    saving: int = 0
    families: tuple[str, ...] = ()
    portable: Change | None = None
    helpers: tuple[str, ...] = ()
    reply: str = ""
    round: int = 0
    heir: str = ""
    only_tidies: bool = False

    @property
    def key(self) -> tuple[str, str]:
        """The same idea for the same template, whatever else has changed in its file since."""
        return self.technique, self.template

    @property
    def id(self) -> str:
        """The same text in the same files, whichever run proposed it."""
        return self.change.digest[:16]

    def file_stem(self, number: int) -> str:
        return f"{number:04}-{re.sub(r'[^a-z0-9]+', '-', self.title.lower())[:60].strip('-') or 'rewrite'}"

    @property
    def is_unproven(self) -> bool:
        return UNPROVEN in self.caveats

    @property
    def idea(self) -> "Idea":
        return Idea(self.technique, self.template, self.families)


class Idea(msgspec.Struct, frozen=True):
    """What a candidate does, apart from its text."""

    technique: str
    template: str
    families: tuple[str, ...] = ()

    def is_like(self, other: "Idea") -> bool:
        """A rewrite of several templates is named for the costliest, which may be another one tomorrow."""
        overlaps = self.template == other.template or not set(self.families).isdisjoint(other.families)
        return self.technique == other.technique and overlaps


@dataclass(frozen=True)
class Declined:
    """A proposer looked, and has a reason to propose nothing."""

    reason: str


@dataclass(frozen=True)
class Awaiting:
    """The question is put, and someone has yet to answer it."""

    what: str


@dataclass(frozen=True)
class Unusable:
    """A reply that gave no candidate."""

    text: str
    reason: str


@dataclass(frozen=True, eq=False)
class HotspotContext:
    hotspot: Hotspot
    survey: Survey

    @cached_property
    def definitions(self) -> list[Definition]:
        """The primary template with every specialisation, or every overload. Empty outside the root."""
        return self.survey.index.family(self.hotspot.name)

    @property
    def is_editable(self) -> bool:
        return any(self.survey.may_edit(each.file) for each in self.definitions)


@dataclass(frozen=True)
class Attempt:
    """An earlier try for a hotspot, and why it failed. A rule's has round 0."""

    origin: str
    round: int
    text: str
    outcome: str
    reason: str
    key: tuple[str, str] | None = None


Proposal = Sequence[Candidate | Unusable] | Declined | Awaiting


class Proposer(Protocol):
    """It neither verifies nor stores."""

    def propose(self, context: HotspotContext, attempts: Sequence[Attempt]) -> Proposal: ...
