"""What a report says of a saved run: its suggestions, with their evidence."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from ck_advisor.edits.diffs import unified_diff
from ck_advisor.report.document import Block, Code, Column, Diff, Facts, Heading, Paragraph, Section, Table
from ck_advisor.report.evidence import estimate_text, gain_lines, time_text, verdict_lines
from ck_advisor.report.finding_sections import finding_sections
from ck_advisor.report.patch_files import CLEANUP, PATCHES, TESTED, UNPROVEN, named_patches
from ck_advisor.store.records import Run
from ck_advisor.verify.candidate import Suggestion
from ck_advisor.verify.verdict import Verdict


def run_facts(run: Run) -> list[tuple[str, str]]:
    ending = f"took {run.seconds:,.0f} s" if run.seconds else "has not ended, or was interrupted"
    ending += "; the budget ended it" if run.budget_spent else ""
    facts = [
        ("Run", f"started {run.started}, {ending}"),
        ("Suggestions", f"{len(run.suggestions)} offered, {len(run.unproven)} unproven, {len(run.refused)} refused"),
    ]
    if run.levers:
        shares = "; ".join(f"{share:.0%} {what}" for what, share in run.levers.shares)
        facts.append(("Where the time can be won", f"{shares}, going by {run.levers.sources} sources"))
    if run.stack and run.stack.time:
        facts.append(("Their gain", time_text(run.stack.time)))
    if run.stack and run.stack.estimate:
        facts.append(("Estimate for the whole build", estimate_text(run.stack.estimate)))
    return facts


def run_sections(run: Run, folder: Path) -> Iterator[Section]:
    if run.suggestions:
        command = f"git -C {shlex.quote(run.root)} apply {shlex.quote(str((folder / PATCHES).absolute()))}/*.patch"
        lead = Paragraph(["They were checked as a whole. To apply them: ", Code(command)])
        yield Section("Suggestions", [lead, *_stack(PATCHES, run.suggestions, run.stack)])
    else:
        yield Section("Suggestions", [Paragraph(["This run offers none."])])
    if run.unproven:
        lead = Paragraph(["These are not offered: less work for the compiler, but no proven gain or too few probes."])
        yield Section("Unproven changes", [lead, *_stack(UNPROVEN, run.unproven, run.unproven_stack)])
    if run.tested:
        lead = Paragraph(["These change the machine code. They pass your tests, and apply after the suggestions."])
        yield Section("Tested changes", [lead, *_stack(TESTED, run.tested, None)])
    if run.cleanup:
        lead = Paragraph(["These only tidy: the compiler gets the same tokens, and takes the same time."])
        yield Section("Cleanup", [lead, *_stack(CLEANUP, run.cleanup, None)])
    yield from finding_sections(run)
    if run.refused:
        columns = [Column(title, "text") for title in ("Candidate", "Verdict", "Reason")]
        rows = [(each.candidate.message.title, each.verdict.verdict.value, each.verdict.reason) for each in run.refused]
        yield Section("Refused candidates", [Table("Refused candidates", columns, rows)])


def _stack(folder: str, suggestions: Sequence[Suggestion], stack: Verdict | None) -> Iterator[Block]:
    if stack:
        yield Heading(["The whole stack"])
        yield Facts(_evidence(stack, ()))
    for number, (patch, each) in enumerate(named_patches(folder, suggestions).items(), 1):
        candidate = each.candidate
        yield Heading([f"{number}. {candidate.message.title}"])
        yield Paragraph([candidate.message.reason])
        origin = [("Patch", patch), ("From", f"{candidate.origin.by}: {candidate.origin.technique}")]
        yield Facts([*origin, *gain_lines(each), *_evidence(each.verdict, candidate.message.caveats)])
        yield Diff(unified_diff(each.change).decode(errors="replace"))


def _evidence(verdict: Verdict, caveats: Sequence[str]) -> list[tuple[str, str]]:
    return [("Verdict", f"{verdict.verdict.value}: {verdict.reason}"), *verdict_lines(verdict, caveats)]
