"""Writes a report as GitHub's Markdown."""

import re

from ck_advisor.figures import one_line
from ck_advisor.report.document import (
    Block,
    Bullets,
    Caution,
    Code,
    Diff,
    Document,
    Facts,
    Flame,
    Heading,
    Line,
    Paragraph,
    Plot,
    Table,
)

_LONGEST_CELL = 240
_MARKUP = re.compile(r"[\\`*\[\]<>&|~$#!]|(?<![^\W_])_|_(?![^\W_])")
_LIST_START = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)](?= ))")


def as_markdown(document: Document) -> str:
    parts = [f"# {_text(document.title)}"]
    for section in document.sections:
        if blocks := [text for block in section.blocks if (text := _block(block))]:
            parts += ([f"## {_text(section.title)}"] if section.title else []) + blocks
    return "\n\n".join(parts) + "\n"


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))


def _fence(text: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", text))])


def _code(text: str) -> str:
    fence, padding = _fence(text, 1), " " if "`" in text else ""
    return f"{fence}{padding}{one_line(text)}{padding}{fence}" if text.strip() else ""


def _line(line: Line) -> str:
    return "".join(_code(part) if isinstance(part, Code) else _text(part) for part in line)


def _paragraph(line: Line) -> str:
    return _LIST_START.sub(r"\1\\\2", _line(line).strip())


def _block(block: Block) -> str:
    match block:
        case Paragraph(line):
            return _paragraph(line)
        case Heading(line):
            return f"### {_line(line)}"
        case Caution(text):
            return f"> **Warning:** {_text(text)}"
        case Bullets(lines):
            return "\n".join(f"- {_paragraph(line)}" for line in lines)
        case Facts(pairs):
            return "\n".join(f"- **{_text(label)}:** {_text(text)}" for label, text in pairs)
        case Diff(text):
            return f"{_fence(text, 3)}diff\n{text.removesuffix(chr(10))}\n{_fence(text, 3)}"
        case Table():
            return _table(block)
        case Flame() | Plot():
            return ""


def _table(table: Table) -> str:
    if not table.rows:
        return "None."
    rows = [
        [column.title for column in table.columns],
        ["---:" if column.is_number else "---" for column in table.columns],
    ]
    for row in table.rows:
        cells = ((column, column.show(value, _LONGEST_CELL)) for column, value in zip(table.columns, row, strict=True))
        # A bar ends a cell even within backticks.
        rows.append([_code(t).replace("|", r"\|") if c.kind in ("name", "path") else _text(t) for c, t in cells])
    rest = f"\n\nThe first {len(table.rows):,} of {table.whole:,}." if len(table.rows) < table.whole else ""
    return "\n".join(f"| {' | '.join(row)} |" for row in rows) + rest
