"""What is shown of a run's findings."""

import itertools
import shlex
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ck_advisor.figures import counted, file_and_line, first_few
from ck_advisor.report.document import (
    Block,
    Bullets,
    Caution,
    Code,
    Column,
    Document,
    Facts,
    Heading,
    Paragraph,
    Section,
    Table,
    shortened,
)
from ck_advisor.report.patch_files import series_of
from ck_advisor.report.summary import finding_entries
from ck_advisor.store.finding_records import Topic
from ck_advisor.store.records import Run

_TITLES = {
    Topic.INCLUDE: "Costly includes",
    Topic.DUPLICATES: "Near-identical sources",
    Topic.DISABLED: "#if 0 blocks",
    Topic.UNUSED: "Templates never instantiated",
    Topic.UNBUILT: "Sources never built",
    Topic.EXTERN: "Candidates for extern templates",
    Topic.PRECOMPILE: "A precompiled header",
}
_LISTS = (Topic.DISABLED, Topic.UNUSED, Topic.UNBUILT)
_LONGEST_LIST = 90
Entry = Mapping[str, Any]


def findings_document(run: Run, out: Path, most: int) -> Document:
    sections = list(finding_sections(run, most)) or [Section("", [Paragraph(["Nothing was found."])])]
    return Document(f"Findings in {run.root}", [*sections, Section("What next", list(_next_steps(run, out)))])


def finding_sections(run: Run, most: int = 200) -> Iterator[Section]:
    entries = finding_entries(run)
    for topic in dict.fromkeys(Topic(each["kind"]) for each in entries):
        own = [each for each in entries if each["kind"] == topic]
        blocks = _listed(topic, own, most) if topic in _LISTS else _described(own, most)
        yield Section(f"{_TITLES[topic]} ({len(own):,})", list(blocks))


def _outcome(entry: Entry) -> str:
    return f"{entry['patch']} ({entry['verdict']})" if entry["patch"] else f"none: {entry['no_patch'][:400]}"


def _some(names: Sequence[str]) -> str:
    """As many as fit in about a line."""
    ends = itertools.accumulate(len(name) + 2 for name in names)
    return first_few(names, max(sum(end <= _LONGEST_LIST for end in ends), 1))


def _described(entries: Sequence[Entry], most: int) -> Iterator[Block]:
    for entry in entries[:most]:
        varies = [("Varies", _some(list(dict.fromkeys(column)))) for column in entry["varies"]]
        facts = [("Chain", " → ".join(entry["chain"])), ("Evidence", entry["evidence"])]
        facts += [("Files", _some(entry["files"]))] if len(entry["files"]) > 1 or not entry["chain"] else []
        facts += [*varies, ("Saves", entry["saving"]), ("Patch", _outcome(entry))]
        yield Heading([shortened(entry["title"], 300)])
        yield Facts([(label, text) for label, text in facts if text])
    if (rest := entries[most:]) and rest[0]["kind"] == Topic.INCLUDE:
        columns = Column("Smaller ones", "path"), Column("Included by", "text"), Column("Would go", "time")
        yield Table("Smaller ones", columns, [(e["title"], e["chain"][-2], e["saves_us"]) for e in rest])
    elif rest:
        yield Paragraph([f"{len(rest):,} more are smaller."])


def _listed(topic: Topic, entries: Sequence[Entry], most: int) -> Iterator[Block]:
    lines = counted(sum(each["saves_lines"] for each in entries), "line")
    yield Paragraph([f"They hold {lines}. Removing them saves little or no compile time."])
    places = [file_and_line(each["files"][0], each["line"]) for each in entries]
    columns = [Column("Template", "name"), Column("Place", "path"), Column("Lines", "count")]
    rows = [[entry["title"], place, entry["saves_lines"]] for entry, place in zip(entries, places, strict=True)]
    if topic != Topic.UNUSED:
        columns, rows = columns[1:], [row[1:] for row in rows]
    yield Table(_TITLES[topic], columns, rows[:most], len(entries))
    outcomes: dict[str, list[str]] = {}
    for entry, place in zip(entries, places, strict=True):
        outcomes.setdefault(_outcome(entry), []).append(place)
    texts = [f"{text}, for {_some(own)}" if len(own) <= len(entries) / 2 else text for text, own in outcomes.items()]
    yield Facts([("Patch", text) for text in texts[:most]])


def _next_steps(run: Run, out: Path) -> Iterator[Block]:
    if run.budget_spent:
        yield Caution("The budget ended a step. Give a larger --budget, or fewer kinds with --kind.")
    series = series_of(run).items()
    held = [f"{out / name} holds {counted(len(own), 'patch', 'patches')}. " for name, own in series if own]
    traced = f"Times are of {counted(len(run.sources), 'traced source')}. " if run.sources else ""
    yield Paragraph([traced, *held, f"{out / 'summary.json'} has every finding."])
    if held:
        yield Bullets([[Code(f"ck-advisor review {shlex.quote(str(out))}")]])
