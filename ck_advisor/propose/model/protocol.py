"""What a model is told of one hotspot, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.traces.ranking import Hotspot
from ck_advisor.verify.candidate import Candidate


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


Proposal = Sequence[Candidate | Unusable] | Declined | Awaiting
