"""What came of a case, and of its mutants."""

import msgspec

from ck_advisor.verify.verdict import Kind


class CaseResult(msgspec.Struct, frozen=True):
    """It is `verified` if it passed every gate but time, and `right` if the hidden checks agree.

    `gain` is the share of the instantiations that a right rewrite saves. `right_samples` of the first round's `samples`
    were right. `missing` is "stale" or "unanswered" where an answer was wanted, from a file or a server.
    """

    name: str
    technique: str
    kind: str
    split: str
    proposed: bool = False
    compiles: bool = False
    verified: bool = False
    right: bool = False
    declined: bool = False
    gain: float = 0.0
    share_of_reference: float = 0.0
    samples: int = 0
    right_samples: int = 0
    rounds: int = 0
    tokens: int = 0
    seconds: float = 0.0
    missing: str = ""
    reason: str = ""

    @property
    def is_hit(self) -> bool:
        """A case that is cheap already is to be declined."""
        return self.declined and not self.verified if self.kind == "cheap" else self.right


class Tried(msgspec.Struct, frozen=True):
    """The verifier on a case's mutant, which is numbered from 1, or on its reference, which is 0.

    A wrong change counts as `offered` unless a gate of correctness refused it.
    """

    case: str
    number: int
    kind: str
    verdict: Kind
    offered: bool
    reason: str
    seconds: float


class Fault(msgspec.Struct, frozen=True):
    name: str
    fault: str


class Outcome(msgspec.Struct, frozen=True):
    """All that one case gave."""

    results: list[CaseResult] = []
    tried: list[Tried] = []
    malformed: list[Fault] = []
