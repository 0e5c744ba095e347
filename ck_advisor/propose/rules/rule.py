"""What a rule is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ck_advisor.edits.snapshot import Edit
from ck_advisor.session.survey import Survey
from ck_advisor.traces.costs import FamilyCost
from ck_advisor.verify.candidate import Metric

Edits = Mapping[str, Sequence[Edit]]
"""By file. Their text ends its lines with LF, whatever the file does."""


@dataclass(frozen=True)
class Rewrite:
    """`edits` are in standard C++, and `with_builtin` is the same idea with a compiler's builtin. One may be missing,
    or the two may be the same.

    `saving` is a guess at the instantiations saved, which orders the search. A rewrite that `replaces` its template
    waits while another rule's does. `helpers` are those that it adds for other rewrites to share.
    Where the hotspot's work goes on under another family's name, that is its `heir`.
    """

    hotspot: FamilyCost
    template: str
    title: str
    reason: str
    saving: float
    edits: Edits | None
    with_builtin: Edits | None = None
    caveats: tuple[str, ...] = ()
    replaces: bool = False
    helpers: tuple[str, ...] = ()
    heir: FamilyCost | None = None
    metric: Metric = Metric.FRONT_END


@dataclass(frozen=True)
class Listed:
    """As `ck-advisor rules` shows it. `kind` is "rule" if it matches syntax, "idiom" if behaviour, or "build"."""

    name: str
    description: str
    before: str
    after: str
    kind: str = field(default="rule", kw_only=True)


@dataclass(frozen=True)
class Rule(Listed):
    """`standard` is the oldest C++ that it is tried on. One that `may_move_kernels` was seen to change GPU code."""

    rewrites: Callable[[Survey], Iterable[Rewrite]]
    may_move_kernels: bool = False
    standard: int = 11
