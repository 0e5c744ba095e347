"""A report's content, apart from its format. Every string in it is text, never markup."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from ck_advisor.figures import duration, size
from ck_advisor.traces.tables import Frame


class Code(str):
    """A name, a path or a command within a sentence."""


Line = Sequence[str]


@dataclass(frozen=True)
class Column:
    title: str
    kind: Literal["name", "path", "text", "count", "time", "share", "size", "change", "growth", "figure"]

    @property
    def is_number(self) -> bool:
        return self.kind not in ("name", "path", "text")

    def show(self, value: Any, longest: int = 4000) -> str:
        """A name that is too long loses its end, and a path its start. A "figure" is a number in words already."""
        if value is None:
            return "–"
        match self.kind:
            case "change":
                return f"{value:+,}" if value else "0"
            case "growth":
                return f"{value:+.1%}" if value else "0"
            case "count":
                return f"{value:,}"
            case "time":
                return duration(value)
            case "share":
                return f"{value:.1%}"
            case "size":
                return size(value)
        text = str(value)
        if len(text) <= longest:
            return text
        return "…" + text[1 - longest :] if self.kind == "path" else text[: longest - 1] + "…"


@dataclass(frozen=True)
class Table:
    """`rows` are the first of `whole`, or else all."""

    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Any]]
    whole: int = 0


@dataclass(frozen=True)
class Paragraph:
    line: Line


@dataclass(frozen=True)
class Caution:
    text: str


@dataclass(frozen=True)
class Heading:
    line: Line


@dataclass(frozen=True)
class Bullets:
    lines: Sequence[Line]


@dataclass(frozen=True)
class Facts:
    pairs: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Diff:
    text: str


@dataclass(frozen=True)
class Flame:
    """Shown in HTML only."""

    title: str
    frames: Sequence[Frame]


@dataclass(frozen=True)
class Plot:
    """Each of `series` has a value or None for each of `labels`, which lie at `places` or else evenly.

    `marks` holds a text for some of those positions. Markdown leaves a plot out, so a table should go with it.
    """

    column: Column
    labels: Sequence[str]
    series: Mapping[str, Sequence[float | None]]
    places: Sequence[float] | None = None
    marks: Mapping[int, str] = field(default_factory=dict)
    as_bars: bool = False

    @property
    def greatest(self) -> float:
        """What the scale must reach. It is never 0."""
        return max((value or 0 for row in self.series.values() for value in row), default=0) or 1


Block = Table | Paragraph | Caution | Heading | Bullets | Facts | Diff | Flame | Plot


@dataclass(frozen=True)
class Section:
    """The first may have no title."""

    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Document:
    title: str
    sections: Sequence[Section]


def shortened(name: str, longest: int = 120) -> Code:
    return Code(Column("", "name").show(name, longest))


def short_path(path: str) -> Code:
    """The last folder and the file's name, where the whole is long."""
    return Code(path if len(path) <= 40 else "/".join(path.split("/")[-2:]))
