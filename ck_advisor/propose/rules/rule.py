"""What a rule is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.protocol import HotspotContext


@dataclass(frozen=True)
class Rewrite:
    """`edits` are by file. Their text ends its lines with LF, whatever the file does."""

    template: str
    title: str
    reason: str
    edits: Mapping[str, Sequence[Edit]]


@dataclass(frozen=True)
class Rule:
    name: str
    description: str
    rewrites: Callable[[HotspotContext], Iterable[Rewrite]]
