"""Tables and text for the terminal. Everything is plain text: Rich's markup would eat `[N]` and `[[nodiscard]]`."""

import os
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ck_advisor.figures import counted, one_line
from ck_advisor.report.evidence import coverage_text, covered_text, estimate_text, verdict_lines
from ck_advisor.report.patch_files import PATCHES, UNPROVEN
from ck_advisor.store.records import Run
from ck_advisor.traces.ranking import Hotspot
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.timing import describe
from ck_advisor.verify.verdict import Gate, Kind, Verdict
from ck_advisor.verify.work import shares, total

_STYLES = {Kind.FASTER: "bold green", Kind.LIGHTER: "green", Kind.EQUIVALENT: "green", Kind.NO_GAIN: "yellow"}
_GATES = {Gate.COMPILES: "Compiles", Gate.PROBES: "Probed", Gate.CODE: "Same machine code", Gate.TIME: "Timed"}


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


def make_table(*columns: str) -> Table:
    """A column whose title starts with `>` holds numbers."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for title in columns:
        is_number = title.startswith(">")
        table.add_column(
            title.lstrip(">"), justify="right" if is_number else "left", no_wrap=is_number, overflow="fold"
        )
    return table


def show_ranking(console: Console, hotspots: Sequence[Hotspot], root: str, most: int) -> None:
    if not hotspots:
        console.print("These sources instantiate no template.")
        return
    whole = max(sum(each.self_us for each in hotspots), 1)
    table = make_table("Template family", ">Self time", ">Share", ">Count", "Defined at")
    for each in hotspots[:most]:
        name = os.path.basename(each.file)
        file = name if Path(each.file).is_relative_to(root) else f"<{name}>"
        figures = (f"{each.self_us / 1000:,.0f} ms", f"{each.self_us / whole:.1%}", f"{each.count:,}")
        table.add_row(plain(each.name[:200]), *figures, plain(f"{file}:{each.line}" if each.file else ""))
    console.print()
    console.print(table)
    instantiations = counted(sum(each.count for each in hotspots), "instantiation")
    console.print(f"{instantiations} of {counted(len(hotspots), 'family', 'families')} take {whole / 1e6:.2f} s.\n")


def show_verdict(console: Console, verdict: Verdict) -> None:
    console.print(verdict_word(verdict.verdict), plain(verdict.reason), sep=": ", soft_wrap=True)
    lines = verdict_lines(verdict)
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for label, text in lines:
        table.add_row(label, plain(text))
    if lines:
        console.print()
        console.print(table)


def _figures(verdict: Verdict) -> tuple[Text, str, str]:
    saved = f"{shares(total(verdict.work))[0]:+.1%}" if verdict.work else ""
    return verdict_word(verdict.verdict), saved, describe(verdict.time) if verdict.time else "–"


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
    stack = run.stack or run.unproven_stack
    if run.standings:
        table = make_table("State", "Template", "Why")
        for standing in run.standings:
            table.add_row(standing.state, plain(standing.template[:200]), plain(standing.reason[:200]))
        console.print()
        console.print(table)
    if shown := run.suggestions or run.unproven:
        table = make_table(">#", "Suggestion", "Verdict", ">Own cost", ">Instantiations", ">CPU time (95%)")
        for number, each in enumerate(shown, 1):
            word, saved, timed = _figures(each.verdict)
            saved += f" by {each.verdict.counted_with + 1}" if each.verdict.counted_with else ""
            cost = each.own_cost
            own = f"{cost.instantiations_before:,} → {cost.instantiations_after:,}" if cost else ""
            table.add_row(str(number), plain(each.candidate.message.title), word, own, saved, timed)
            for form in each.forms[1:]:
                word, saved, timed = _figures(form.verdict)
                table.add_row("", f"  in {form.name} form instead", word, "", saved, timed, style="dim")
        table.add_section()
        if stack:
            word, saved, timed = _figures(stack)
            table.add_row("", "The whole stack", word, "", saved, timed, style="bold")
        console.print()
        console.print(table)
    lines = [f"\nThe stack was {coverage_text(stack)}."] if stack else [""]
    lines += [f"  {_GATES[each.gate]}: {covered_text(each)}" for each in stack.covered] if stack else []
    if run.refused:
        lines.append(f"{counted(len(run.refused), 'candidate')} refused; {out / 'summary.json'} has the reasons.")
    if run.unproven:
        lines.append(
            f"{out / UNPROVEN} holds {len(run.unproven)} not offered: less work, but no proven gain or too few probes."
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
    if run.suggestions:
        folder, patches = shlex.quote(str(out)), shlex.quote(str((out / PATCHES).absolute()))
        lines += ["Review the patches, or read them and apply them:", f"\n  ck-advisor review {folder}"]
        lines.append(f"  git -C {shlex.quote(run.root)} apply {patches}/*.patch")
        if run.stack and len(run.stack.checked) + run.stack.swept < run.stack.affected:
            lines.append(
                f"\nBefore you merge, build the project, or check the rest: ck-advisor verify {folder} --all-sources"
            )
    elif not run.unproven and not run.budget_spent and not run.awaiting:
        model = "another model" if run.usage else "--model"
        lines.append(f"Nothing to offer. Try other sources, another --root than {run.root}, or {model}.")
    console.print(plain("\n".join(lines)), soft_wrap=True)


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
