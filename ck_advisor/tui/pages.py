"""What is shown about one candidate, or one hotspot."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from rich.text import Text

from ck_advisor.edits.lines import split_lines
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.figures import counted, duration, file_and_line, size
from ck_advisor.report.evidence import build_lines, check_lines, gain_lines, time_text, work_text
from ck_advisor.report.terminal import verdict_word
from ck_advisor.store.records import Exchange
from ck_advisor.traces.costs import Share
from ck_advisor.traces.ranking import Hotspot
from ck_advisor.traces.tables import Cause
from ck_advisor.tui.diff import diff_lines
from ck_advisor.tui.lines import Line, bar, clipped, code, fields, fitted, heading, prose, verbatim
from ck_advisor.verify.candidate import Judged, Suggestion
from ck_advisor.verify.verdict import Verdict
from ck_advisor.verify.work import total

_SOURCE_LINES, _LINES_ABOVE = 80, 4
_LABEL, _FIGURE = 15, 10


def change_page(judged: Judged, remarks: Sequence[str], width: int, side_by_side: bool) -> Iterator[Line]:
    candidate = judged.candidate
    yield from prose(candidate.message.title, width, "bold")
    yield from prose(candidate.message.reason, width)
    for remark in remarks:
        yield from prose(remark, width, "yellow")
    yield from diff_lines(judged.change if isinstance(judged, Suggestion) else candidate.change, width, side_by_side)


def evidence_page(judged: Judged, stack: Verdict | None, width: int) -> Iterator[Line]:
    """`stack` is the verdict on the stack that it was timed in, if any."""
    candidate, verdict = judged.candidate, judged.verdict
    yield Text.assemble(
        verdict_word(verdict.verdict), f"  {candidate.origin.by}, ", fitted(candidate.origin.technique, 30)
    )
    if not verdict.verdict.holds:
        yield from verbatim(clipped(verdict.reason, 20_000), width)
    yield from _bars(judged, width)
    if caveats := dict.fromkeys([*candidate.message.caveats, *verdict.caveats]):
        yield from heading("Caveats")
        yield from fields([("!", each) for each in caveats], width)
    rows = check_lines(verdict)[::-1]  # the long list of sources last
    rows += [("Work", work_text(verdict))] if verdict.work else []
    rows += [("Time", time_text(verdict.time))] if verdict.time else []
    rows += build_lines(verdict.build)
    if stack and stack.time and stack.time != verdict.time:
        rows.append(("Time, whole stack", time_text(stack.time)))
    if verdict.verdict.is_gain and not verdict.time:
        rows += [("Time", "not measured by itself")]
    yield from heading("Checks")
    yield from fields([*rows, *gain_lines(judged), ("Changes", candidate.target.template)], width)
    if verdict.flags:
        yield from heading("Flags")
    for source, flags in verdict.flags.items():
        yield from prose(source, width, "bold")
        yield from prose(flags, width, "dim")


def _bars(judged: Judged, width: int) -> Iterator[Text]:
    room = width - _LABEL - _FIGURE - len("before ") - 1

    def pair(label: str, old: float, new: float, show: Callable[[Any], str] = "{:,}".format) -> Iterator[Text]:
        for name, when, value in ((label, "before", old), ("", "after", new)):
            drawn = bar(value, max(old, new), room, "dim" if name else "green" if new < old else "yellow")
            yield Text.assemble((name.ljust(_LABEL), "bold"), f"{when:7}{show(value):>{_FIGURE}} ", drawn)

    if time := judged.verdict.time:
        yield from pair("CPU time", time.seconds_before, time.seconds_after, lambda seconds: duration(seconds * 1e6))
    if judged.verdict.work:
        work = total(judged.verdict.work)
        yield from pair("Instantiations", work.instantiations_before, work.instantiations_after)
        yield from pair("Syntax tree", work.bytes_before, work.bytes_after, size)
    if own := judged.own_cost:
        yield from pair("Its own cost", own.instantiations_before, own.instantiations_after)


def exchange_page(exchange: Exchange | None, reply: str, width: int) -> Iterator[Line]:
    if exchange:
        tokens = f"; {exchange.prompt_tokens:,} tokens in and {exchange.reply_tokens:,} out"
        yield from prose(f"{exchange.model}, round {exchange.round}{tokens if exchange.prompt_tokens else ''}", width)
    yield from heading("The model's reply")
    yield from verbatim(reply, width)
    if exchange:
        yield from heading("The prompt")
        yield from verbatim(exchange.prompt, width)


def source_page(name: str, file: str, at: int, root: str, width: int) -> Iterator[Line]:
    yield from prose(name, width, "bold")
    if not file:
        yield from prose("The trace does not say where it is defined. Before clang 19, none does.", width)
        return
    yield from prose(file_and_line(Snapshot(root).relative(file), at), width)
    try:
        lines = split_lines(Path(file).read_bytes())
    except OSError as error:
        yield from prose(f"It cannot be read: {error.strerror}.", width)
        return
    first = max(at - 1 - _LINES_ABOVE, 0)
    for number, line in enumerate(lines[first : first + _SOURCE_LINES], first + 1):
        gutter = Text(f"{number:>5}{'▸' if number == at else ' '}", "dim")
        for piece in code(line, width - len(gutter)):
            yield lambda gutter=gutter, piece=piece: gutter + piece()  # type: ignore[misc]
            gutter = Text(" " * len(gutter))


def cause_page(rows: Sequence[Cause], width: int) -> Iterator[Line]:
    """About the last of the rows."""
    cause = rows[-1]
    most = f"{counted(cause.count, 'instantiation')}, which take {duration(cause.inclusive_us)}"
    yield from prose(f"In {cause.pass_}, this brings about {most}. Without it, at most that would be saved.", width)
    if not cause.is_emitted:
        yield from prose("It is in a kernel's body, which the host pass never emits.", width, "yellow")
    if askers := {each.depth: each.name for each in rows if each.depth < cause.depth}:
        yield from heading("Asked for by")
        for depth in sorted(askers, reverse=True):
            yield from prose(askers[depth], width)


def cost_page(hotspot: Hotspot, remarks: Sequence[str], width: int) -> Iterator[Line]:
    times = (
        f"{duration(hotspot.self_us)} by itself, and {duration(hotspot.inclusive_us)} with all that they bring about"
    )
    yield from prose(f"{counted(hotspot.count, 'instantiation')}: {times}.", width)
    for remark in remarks:
        yield from prose(remark, width, "yellow")
    yield from _shares("Sources that pay, in self time", hotspot.payers, width)
    yield from _shares("Costliest instantiations, in inclusive time", hotspot.instantiations, width)


def _shares(title: str, shares: Sequence[Share], width: int) -> Iterator[Text]:
    yield from heading(title)
    if not shares:
        yield from prose("None in the sources that this run traced.", width)
    for each in shares:
        start = Text.assemble(f"{duration(each.us):>8} ", bar(each.us, shares[0].us, 6, "cyan"), " ")
        for line in prose(each.name, width - len(start)):
            yield start + line
            start = Text(" " * len(start))
