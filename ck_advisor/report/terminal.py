"""Tables and text for the terminal. Everything is plain text: Rich's markup would eat `[N]` and `[[nodiscard]]`."""

import os
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from ck_advisor.figures import clock, counted, file_and_line, first_few, one_line
from ck_advisor.report.by_hand import BY_HAND
from ck_advisor.report.document import Block, Column, Facts, Table
from ck_advisor.report.document_text import block_lines
from ck_advisor.report.evidence import build_lines, coverage_text, covered_text, estimate_text, verdict_lines
from ck_advisor.report.patch_files import PATCHES, TESTED, UNPROVEN
from ck_advisor.store.records import Bottleneck, Run
from ck_advisor.traces.ranking import Hotspot
from ck_advisor.verify.candidate import Judged, OwnCost
from ck_advisor.verify.timing import describe
from ck_advisor.verify.verdict import Gate, Kind, Verdict
from ck_advisor.verify.work import shares, total

_LONG_SECONDS = 30
_STYLES = {Kind.FASTER: "bold green", Kind.LIGHTER: "green", Kind.EQUIVALENT: "green", Kind.NO_GAIN: "yellow"}
_STYLES |= {Kind.TESTED: "green"}
_GATES = {Gate.COMPILES: "Compiles", Gate.PROBES: "Probed", Gate.CODE: "Same machine code", Gate.TIME: "Timed"}
_RANKING = [Column("Template family", "name"), Column("Self time", "time"), Column("Share", "share")]
_RANKING += [Column("Count", "count"), Column("Defined at", "text")]
_STANDINGS = [Column("Template", "name"), Column("State", "text"), Column("Why", "text")]
_SUGGESTIONS = [Column(" #  Suggestion", "name"), Column("Verdict", "text")]
_SUGGESTIONS += [Column(title, "figure") for title in ("CPU time (95%)", "Instantiations", "Own cost")]


def make_console(stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not console.is_terminal and "COLUMNS" not in os.environ:
        console.width = 120
    return console


def plain(text: str, style: str = "") -> Text:
    """Without terminal escapes, which a name or a diagnostic may carry."""
    return Text("\n".join(map(one_line, text.split("\n"))), style)


def harmless(content: bytes) -> str:
    """A file's text, for a terminal."""
    return plain(content.decode(errors="replace").expandtabs()).plain


def verdict_word(kind: Kind) -> Text:
    return Text(kind, _STYLES.get(kind, "red"))


def _show(console: Console, block: Block) -> None:
    console.print(Text.from_ansi("\n".join(["", *block_lines(block, console.width)])), soft_wrap=True)


def show_ranking(console: Console, hotspots: Sequence[Hotspot], root: str, most: int) -> None:
    if not hotspots:
        console.print("These sources instantiate no template.")
        return
    whole, rows = max(sum(each.self_us for each in hotspots), 1), []
    for each in hotspots[:most]:
        name = os.path.basename(each.file)
        place = file_and_line(name if Path(each.file).is_relative_to(root) else f"<{name}>", each.line) if name else ""
        rows.append((each.name, each.self_us, each.self_us / whole, each.count, place))
    _show(console, Table("", _RANKING, rows))
    instantiations = counted(sum(each.count for each in hotspots), "instantiation")
    console.print(f"{instantiations} of {counted(len(hotspots), 'family', 'families')} take {whole / 1e6:.2f} s.\n")


def show_verdict(console: Console, verdict: Verdict) -> None:
    console.print(verdict_word(verdict.verdict), plain(verdict.reason), sep=": ", soft_wrap=True)
    if lines := verdict_lines(verdict):
        _show(console, Facts(lines))


def _row(title: str, verdict: Verdict, cost: OwnCost | None = None) -> tuple[str, ...]:
    saved = f"{shares(total(verdict.work))[0]:+.1%}" if verdict.work else ""
    saved += f" by {verdict.counted_with + 1}" if verdict.counted_with else ""
    own = f"{cost.instantiations_before:,} → {cost.instantiations_after:,}" if cost else ""
    return title, verdict.verdict, describe(verdict.time) if verdict.time else "–", saved, own


def model_lines(run: Run, was_sent: bool = True) -> list[str]:
    if (usage := run.usage) is None:
        return [f"Waiting: {what}" for what in run.awaiting.values()]
    about, requests = "about " if usage.is_estimate else "", counted(usage.requests, "request")
    if not was_sent:
        return [f"Nothing was sent. {requests} would be, with {about}{usage.prompt_tokens:,} tokens; repairs add more."]
    reused = f"; {counted(usage.reused, 'reply', 'replies')} taken from earlier runs" if usage.reused else ""
    requests += f" ({usage.failed:,} unanswered)" if usage.failed else ""
    return [
        f"{usage.model}: {requests}, {about}{usage.prompt_tokens:,} tokens in and {usage.reply_tokens:,} out{reused}."
    ]


def show_run(console: Console, run: Run, out: Path) -> None:
    """The closing table, and the next command to type."""
    stack, folder = run.stack or run.unproven_stack, shlex.quote(str(out))
    if run.standings:
        _show(console, Table("", _STANDINGS, [(each.template, each.state, each.reason) for each in run.standings]))
    rows = []
    for number, each in enumerate(run.suggestions or run.unproven, 1):
        rows.append(_row(f"{number:>2}  {each.candidate.message.title}", each.verdict, each.own_cost))
        rows += [_row(f"      in {form.name} form instead", form.verdict) for form in each.forms[1:]]
    if rows:
        rows += [_row("    The whole stack", stack)] if stack and len(rows) > 1 else []
        filled = [at for at in range(len(_SUGGESTIONS)) if any(row[at] for row in rows)]
        _show(console, Table("", [_SUGGESTIONS[at] for at in filled], [[row[at] for at in filled] for row in rows]))
    lines = [f"\nThe stack was {coverage_text(stack)}."] if stack else [""]
    lines += [f"  {_GATES[each.gate]}: {covered_text(each)}" for each in stack.covered] if stack else []
    if run.refused:
        lines.append(f"{counted(len(run.refused), 'candidate')} refused; `ck-advisor review {folder}` shows why.")
    if run.unproven:
        lines.append(
            f"{out / UNPROVEN} holds {len(run.unproven)} not offered: less work, but no proven gain or too few probes."
        )
    if run.tested:
        lines.append(
            f"{out / TESTED} holds {len(run.tested)} that change the machine code, pass your tests and are faster."
        )
    lines += model_lines(run)
    if run.unchecked:
        number = sum(bool(each.template) for each in run.unchecked)
        what = counted(number, "candidate") if number else "a part of the search"
        lines.append(f"Left unchecked: {what}; {out / 'summary.json'} has the list.")
    if run.budget_spent:
        larger = f"--budget {_budget_text(run.budget_needed)}" if run.budget_needed else "a larger --budget"
        lines.append(
            f"The budget ended the search. The same command with {larger} goes on from here, and should finish."
        )
    if run.stack and run.stack.estimate:
        lines.append(f"\nThe whole build: {estimate_text(run.stack.estimate)}.")
        lines += [f"  {label}: {text}" for label, text in build_lines(run.stack.build)]
    lines += _bottleneck_lines(run.bottleneck)
    if (by_hand := run.to_wire_in) and by_hand.verdict.time:
        headers, gain = counted(len(by_hand.headers), "precompiled header"), describe(by_hand.verdict.time)
        lines.append(f"\nWith {headers}, compiling takes {gain} of its CPU time, and gives the same code.")
        lines.append(f"That is checked, and still to be wired in: each file in {out / BY_HAND} says how.")
    lines += _skipped_lines(run, out)
    if run.suggestions:
        patches = shlex.quote(str((out / PATCHES).absolute()))
        lines += ["\nGo through the patches, or apply them all; git does that too, but with no `apply --undo`:"]
        lines += [f"\n  ck-advisor review {folder}", f"  ck-advisor apply --all {folder}"]
        lines.append(f"  git -C {shlex.quote(run.root)} apply {patches}/*.patch")
        if run.stack and len(run.stack.checked) + run.stack.swept < run.stack.affected:
            lines.append(
                f"\nBefore you merge, build the project, or check the rest: ck-advisor verify {folder} --all-sources"
            )
    elif not (run.unproven or run.tested or run.to_wire_in or run.budget_spent or run.awaiting):
        lines.append(f"Nothing to offer. {_what_else(run)}")
    console.print(plain("\n".join(lines)), soft_wrap=True)


def _skipped_lines(run: Run, out: Path) -> list[str]:
    """The line that first said so has long scrolled away, and the next failing build would look like our fault."""
    told = run.stack.build.failing if run.stack and run.stack.build else ()
    skipped = [f"{name} ({why.splitlines()[0].rstrip(':')})" for name, why in run.skipped.items() if name not in told]
    where = f"{out / 'summary.json'} has the reasons"
    return [f"\nSkipped, before any patch: {first_few(skipped, 2)}. {where}."] if skipped else []


def _what_else(run: Run) -> str:
    if run.levers and run.levers.back_end > 0.5:
        return (
            f"{run.levers.back_end:.0%} of this build's time goes to generating and optimising code; "
            "`ck-advisor profile --backend` shows where. A build that optimises less, such as a Debug build, may gain."
        )
    return f"Try other sources, another --root than {run.root}, or {'another model' if run.usage else '--model'}."


def _bottleneck_lines(found: Bottleneck | None) -> list[str]:
    if not found or not found.slowest or found.seconds < _LONG_SECONDS:
        return []
    lines = [f"At -j{found.jobs} the untouched build takes at least {clock(found.seconds)}, because of:"]
    for each in found.slowest:
        split = f"; it holds about {each.instances} instances, and could be split" if each.instances > 1 else ""
        lines.append(f"  {each.source}: {clock(each.seconds)}{split}")
    return lines


def _budget_text(seconds: float) -> str:
    return f"{seconds / 60:.0f}m" if seconds % 60 == 0 else f"{seconds:.0f}s"


def show_run_check(
    console: Console, run: Run, withdrawn: Sequence[Judged], skipped: Mapping[str, str], out: Path
) -> None:
    for each in withdrawn:
        console.print(plain(f"Withdrawn: {each.candidate.message.title}", "bold"), soft_wrap=True)
        console.print(verdict_word(each.verdict.verdict), plain(each.verdict.reason + "\n"), sep=": ", soft_wrap=True)
    if stack := run.stack or run.unproven_stack:
        show_verdict(console, stack)
    if skipped:
        console.print(f"\nSkipped {counted(len(skipped), 'source')}; {out / 'summary.json'} has the reasons.")
    held = f"{out / PATCHES} holds {counted(len(run.suggestions), 'patch', 'patches')}"
    console.print(plain(f"\n{held}." if run.suggestions else "\nThe run offers nothing."), soft_wrap=True)
