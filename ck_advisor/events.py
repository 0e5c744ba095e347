"""What a command tells whoever watches it."""

from collections.abc import Callable
from dataclasses import dataclass

from ck_advisor.traces.ranking import Hotspot
from ck_advisor.verify.candidate import Judged


@dataclass(frozen=True)
class Step:
    """What is being done now, and how many seconds the whole command may still need, where that is known.

    If it `is_at_most`, that is a limit and no forecast.
    """

    text: str
    seconds_left: float | None = None
    is_at_most: bool = False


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
