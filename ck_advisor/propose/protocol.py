"""What a proposer is given, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import msgspec

from ck_advisor.edits.snapshot import Change, Snapshot
from ck_advisor.propose.dialect import Dialect
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.traces.costs import FamilyCost
from ck_advisor.traces.ranking import Hotspot
from ck_advisor.verify.verdict import Verdict


class Candidate(msgspec.Struct, frozen=True):
    """A change that is not yet verified. `origin` is "rule" or "model"; `title` is a commit's subject."""

    template: str
    technique: str
    origin: str
    title: str
    reason: str
    change: Change
    caveats: tuple[str, ...] = ()

    @property
    def key(self) -> tuple[str, str]:
        """The same idea for the same template, whatever else has changed in its file since."""
        return self.technique, self.template


@dataclass(frozen=True)
class Declined:
    """A proposer looked, and has a reason to propose nothing."""

    reason: str


@dataclass(frozen=True)
class HotspotContext:
    """A hotspot as its costliest pass sees it. `costs` holds that pass's families."""

    hotspot: Hotspot
    index: Index
    costs: Mapping[str, FamilyCost]
    dialect: Dialect
    may_edit: Callable[[str], bool]

    @property
    def snapshot(self) -> Snapshot:
        return self.index.snapshot

    @cached_property
    def definitions(self) -> list[Definition]:
        """The primary template with every specialisation, or every overload. Empty outside the root."""
        return self.index.family(self.hotspot.name)

    @property
    def is_editable(self) -> bool:
        return any(self.may_edit(each.file) for each in self.definitions)


Attempt = tuple[Candidate, Verdict]


class Proposer(Protocol):
    """It neither verifies nor stores. One that `is_costly` is asked only about the hotspots that the others leave."""

    is_costly: bool

    def propose(self, context: HotspotContext, attempts: Sequence[Attempt]) -> Sequence[Candidate] | Declined: ...
