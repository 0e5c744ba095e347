"""A report's content, apart from its format. Every string in it is text, never markup."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ck_advisor.report.figures import duration, size
from ck_advisor.traces.tables import Frame


class Code(str):
    """A name, a path or a command within a sentence."""


Line = Sequence[str]


@dataclass(frozen=True)
class Column:
    title: str
    kind: Literal["name", "path", "text", "count", "time", "share", "size"]

    @property
    def is_number(self) -> bool:
        return self.kind not in ("name", "path", "text")

    def show(self, value: Any, longest: int = 4000) -> str:
        """A name that is too long loses its end, and a path its start."""
        match self.kind:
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
    """`rows` are the first of `whole`."""

    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Any]]
    whole: int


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


Block = Table | Paragraph | Caution | Heading | Bullets | Facts | Diff | Flame


@dataclass(frozen=True)
class Section:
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
