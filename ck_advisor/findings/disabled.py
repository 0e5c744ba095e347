"""`#if 0` blocks, and the edits that remove them."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ck_advisor.edits.lines import line_number, whole_lines
from ck_advisor.edits.snapshot import Edit, Snapshot
from ck_advisor.figures import counted
from ck_advisor.findings.texts import Texts
from ck_advisor.store.finding_records import Finding, Topic
from ck_advisor.syntax.conditionals import Group, conditional_groups
from ck_advisor.syntax.tokens import Token, lex, texts, unparenthesised
from ck_advisor.verify.candidate import TIDYING, Candidate, Message, Origin, Target

_MAY_HOLD_ONE = re.compile(rb"#\s*(?:el)?if[\s(]*(?:0|false)\b")


@dataclass(frozen=True)
class Block:
    """The dead branches of one #if group."""

    finding: Finding
    edits: list[Edit]


def disabled_blocks(sources: Texts) -> list[Block]:
    return [block for path, text in sources.of.items() if _MAY_HOLD_ONE.search(text) for block in _blocks(path, text)]


def removal(blocks: Sequence[Block], tree: Snapshot) -> Candidate:
    edits: dict[str, list[Edit]] = {}
    for block in blocks:
        edits.setdefault(block.finding.files[0], []).extend(block.edits)
    lines = sum(block.finding.saves_lines for block in blocks)
    reason = (
        f"The preprocessor always skips them. Each #else stays. This takes {counted(lines, 'line')} out of "
        f"{counted(len(edits), 'file')}, and saves no compile time."
    )
    title = f"Remove {counted(len(blocks), '#if 0 block')}"
    return Candidate(
        tree.edited(edits), Target("#if 0"), Origin("rule", Topic.DISABLED.value), Message(title, reason), TIDYING
    )


def _words(directive: Token) -> list[Token]:
    return lex(directive.text[1:])


def _is_never(directive: Token) -> bool:
    word, *condition = _words(directive)
    return word.text in ("if", "elif") and texts(unparenthesised(condition)) in (("0",), ("false",))


def _lies_in_a_dead_branch(group: Group) -> bool:
    if group.parent is None:
        return False
    around, branch = group.parent
    return _is_never(around.directives[branch]) or _lies_in_a_dead_branch(around)


def _blocks(path: str, text: bytes) -> Iterator[Block]:
    for group in sorted(conditional_groups(text), key=lambda each: each.directives[0].start):
        dead = [each for each in group.directives if _is_never(each)]
        lines = [whole_lines(text, each.start, each.end) for each in group.directives]
        # Dead text may be prose, in which a # means nothing.
        opens_lines = not any(
            text[start : e.start].strip() for e, (start, _) in zip(group.directives, lines, strict=True)
        )
        if dead and opens_lines and not _lies_in_a_dead_branch(group):
            edits = _edits(text, group.directives, lines)
            count = sum(text.count(b"\n", each.start, each.end) for each in edits)
            line = line_number(text, dead[0].start)
            kept = "; its other branches stay" if len(dead) < len(group.directives) - 1 else ""
            finding = Finding(
                Topic.DISABLED,
                f"#if 0 at {path}:{line}",
                f"The preprocessor always skips this block{kept}.",
                f"{counted(count, 'line')}, and no compile time",
                saves_lines=count,
                files=(path,),
                line=line,
            )
            yield Block(finding, edits)


def _edits(text: bytes, directives: Sequence[Token], lines: Sequence[tuple[int, int]]) -> list[Edit]:
    live = [at for at, each in enumerate(directives[:-1]) if not _is_never(each)]
    if not live:
        start, end = lines[0][0], lines[-1][1]
        blank = re.match(rb"[ \t]*\r?\n", text[end : end + 200])
        is_between_blanks = blank and re.search(rb"\n[ \t]*\r?\n\Z", text[max(start - 200, 0) : start])
        return [Edit(start, end + (blank.end() if blank and is_between_blanks else 0), b"")]
    branches = enumerate(itertools.pairwise(start for start, _ in lines))
    edits = [Edit(start, end, b"") for at, (start, end) in branches if at not in live]
    first = directives[live[0]]
    word = _words(first)[0]
    if word.text == "else":
        edits += [Edit(*lines[live[0]], b""), Edit(*lines[-1], b"")]
    elif word.text.startswith("elif"):
        edits.append(Edit(first.start + 1 + word.start, first.start + 3 + word.start, b""))
    return edits
