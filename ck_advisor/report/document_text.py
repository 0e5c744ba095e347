"""Writes a report as text for a terminal."""

import textwrap
from collections.abc import Iterator

import click

from ck_advisor.figures import one_line
from ck_advisor.report.analysis_terminal import laid_out
from ck_advisor.report.document import Block, Bullets, Caution, Document, Facts, Heading, Line, Paragraph, Plot, Table

_LONGEST_BAR = 40
_FILLS = "█▒░▓"


def as_text(document: Document, width: int) -> str:
    parts = [click.style(one_line(document.title), bold=True)]
    for section in document.sections:
        blocks = [text for block in section.blocks if (text := "\n".join(block_lines(block, width)))]
        if blocks and section.title:
            blocks[0] = click.style(one_line(section.title), bold=True, underline=True) + "\n" + blocks[0]
        parts += blocks
    return "\n\n".join(parts)


def _wrapped(line: Line, width: int, first: str = "", rest: str = "") -> list[str]:
    wrapper = textwrap.TextWrapper(width, first, rest, break_long_words=False, break_on_hyphens=False)
    return wrapper.wrap(one_line("".join(line)))


def block_lines(block: Block, width: int) -> Iterator[str]:
    match block:
        case Paragraph(line):
            yield from _wrapped(line, width)
        case Heading(line):
            yield click.style(one_line("".join(line)), bold=True)
        case Caution(text):
            yield from (click.style(line, fg="yellow") for line in _wrapped([f"Warning: {text}"], width))
        case Bullets(lines):
            yield from (text for line in lines for text in _wrapped(line, width, "- ", "  "))
        case Facts(pairs):
            room = max((len(label) for label, _ in pairs), default=0) + 2
            for label, text in pairs:
                yield from _wrapped([text], width, label.ljust(room), " " * room)
        case Table():
            yield from laid_out(block, width) if block.rows else ["None."]
            if len(block.rows) < block.whole:
                yield f"The first {len(block.rows):,} of {block.whole:,}."
        case Plot():
            yield from _bars(block, width)


def _bars(plot: Plot, width: int) -> Iterator[str]:
    fills = {name: _FILLS[at % len(_FILLS)] for at, name in enumerate(plot.series)}
    legend = "".join(f"  {fill} {name}" for name, fill in fills.items()) if len(fills) > 1 else ""
    yield one_line(plot.column.title + legend)
    room = max(map(len, plot.labels))
    longest = max(min(_LONGEST_BAR, width - room - 16), 8)
    for at, label in enumerate(plot.labels):
        for number, (name, row) in enumerate(plot.series.items()):
            bar = fills[name] * round(longest * (row[at] or 0) / plot.greatest)
            mark = " ← jump" if at in plot.marks and not number else ""
            yield one_line(f"{'' if number else label:>{room}} │{bar} {plot.column.show(row[at])}{mark}")
