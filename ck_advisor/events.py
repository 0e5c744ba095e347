"""What a workflow tells whoever watches it."""

from collections.abc import Callable
from dataclasses import dataclass

from ck_advisor.store.records import Judged
from ck_advisor.traces.ranking import Hotspot


@dataclass(frozen=True)
class Step:
    """What is being done now, and how many seconds the whole command may still need, where that is known."""

    text: str
    seconds_left: float | None = None


@dataclass(frozen=True)
class Notice:
    text: str


@dataclass(frozen=True)
class Ranked:
    hotspots: list[Hotspot]
    root: str


@dataclass(frozen=True)
class Shown:
    """A result in itself, for standard output as it is."""

    text: str


Event = Step | Notice | Shown | Ranked | Judged
Emit = Callable[[Event], None]
