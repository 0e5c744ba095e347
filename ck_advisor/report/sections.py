"""Puts a report together from traces, a saved run, or both."""

import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path

from ck_advisor.compiler.cmake_model import CMAKE_TARGET
from ck_advisor.figures import counted, duration, share, size
from ck_advisor.report.cost_tables import causes, families, table_of
from ck_advisor.report.document import (
    Block,
    Bullets,
    Caution,
    Code,
    Column,
    Document,
    Facts,
    Flame,
    Heading,
    Paragraph,
    Section,
    Table,
)
from ck_advisor.report.insights import build_insights, family_insights
from ck_advisor.report.recommendations import recommend
from ck_advisor.report.run_sections import run_facts, run_sections
from ck_advisor.store.records import Run
from ck_advisor.traces.discovery import printable
from ck_advisor.traces.tables import Analysis, Cause, Template

_MOST_INSTANTIATIONS, _MOST_FAMILIES, _MOST_FILES, _MOST_OTHER = 30, 50, 500, 30
_MOST_TARGETS, _MOST_CAUSES = 5, 80
_SELF_AND_INCLUSIVE = (
    "Self time leaves out nested instantiations, so it adds up. Inclusive time has them, with recursion counted once. "
    "Shares are of all instantiation time."
)


def make_document(path: Path, analysis: Analysis | None, run: Run | None, trend: Sequence[Section]) -> Document:
    """A run without traces has only its families to show."""
    templates = analysis.templates if analysis else _templates_of(run)
    target = run.root if run else _target(path, analysis)
    insights = build_insights(analysis) if analysis else family_insights(templates)
    sections = [
        _summary(target, path, analysis, run),
        *trend,
        *(run_sections(run, path) if run else ()),
        Section("Key insights", [Bullets(list(insights))]),
        _recommendations(templates, analysis),
        *(_where_time_goes(analysis) if analysis else ()),
        *_causes(analysis.causes if analysis else run.causes if run else ()),
        *_families(templates, analysis is not None),
        *(_details(analysis) if analysis else ()),
    ]
    return Document(f"Compile time of {target}", sections)


def _templates_of(run: Run | None) -> list[Template]:
    return [
        Template(each.name, each.count, each.self_us, each.inclusive_us, each.kind, 0, 1, each.file, each.line)
        for each in (run.hotspots if run else ())
    ]


def _target(path: Path, analysis: Analysis | None) -> str:
    """CMake's targets, where every trace lies in one's folder."""
    matches = [CMAKE_TARGET.search(str(Path(file.path).absolute())) for file in (analysis.files if analysis else ())]
    names = list(dict.fromkeys(match[1] for match in matches if match))
    return ", ".join(names) if all(matches) and 0 < len(names) <= _MOST_TARGETS else printable(str(path.resolve()))


def _granularity(analysis: Analysis) -> str:
    """A trace with few events may have none as short as its granularity, so the longest of all says little."""
    shortest = [file.granularity_us for file in analysis.files]
    least, usual = min(shortest), statistics.median_low(shortest)
    return f"{least:,} µs" + (f" to {usual:,} µs" if usual > 2 * least + 10 else "") + ", by the shortest event"


def _summary(target: str, path: Path, analysis: Analysis | None, run: Run | None) -> Section:
    facts = [("Target", target)]
    notes: list[Block] = []
    if analysis:
        wall = analysis.wall_us
        skipped = f"; {len(analysis.skipped):,} skipped" if analysis.skipped else ""
        instantiation = f"{duration(analysis.instantiation_us)}, {share(analysis.instantiation_us, analysis.total_us)}"
        facts += [
            ("Granularity", _granularity(analysis)),
            ("Files", f"{counted(analysis.traces, 'trace')} of {counted(len(analysis.sources), 'source')}{skipped}"),
            (
                "Trace time",
                f"{duration(analysis.total_us)}: front end {duration(analysis.frontend_us)}, "
                f"back end {duration(analysis.backend_us)}. A trace holds wall times, which a busy machine stretches",
            ),
            *([("Wall time", f"{duration(wall)}, by .ninja_log")] if wall is not None else []),
            ("Instantiation time", f"{instantiation} of the trace time"),
            ("Events", f"{sum(file.events for file in analysis.files):,}"),
            ("Instantiations", f"{analysis.instantiation_count:,}"),
            ("Families", f"{len(analysis.templates):,}"),
        ]
        notes += map(Caution, analysis.warnings)
    elif run:
        facts += [
            ("Granularity", "0 µs, front end only"),
            ("Sources searched", ", ".join(run.sources) or "none"),
            ("Instantiation time", duration(sum(each.self_us for each in run.hotspots))),
            ("Instantiations", f"{sum(each.count for each in run.hotspots):,}"),
            ("Families", f"{len(run.hotspots):,}"),
        ]
        command = Code(f"ck-advisor profile -p {run.database} --out {printable(str(path))}")
        more = "A run keeps no traces. For files, phases, single instantiations and flame graphs too, first run "
        notes.append(Paragraph([more, command, "."]))
    return Section("Executive summary", [Facts(facts + (run_facts(run) if run else [])), *notes])


def _recommendations(templates: Sequence[Template], analysis: Analysis | None) -> Section:
    whole = analysis.total_us if analysis else sum(row.self_us for row in templates)
    if not (found := recommend(templates, analysis, whole)):
        return Section("Recommendations", [Paragraph(["Nothing in these figures is large enough to act on."])])
    note = (
        "Each figure is a bound, not a forecast, with its share of the "
        f"{'trace' if analysis else 'instantiation'} time. The bounds overlap, so they do not add up. "
    )
    blocks: list[Block] = [Paragraph([note, Code("ck-advisor advise"), " looks for rewrites and verifies them."])]
    for each in found:
        blocks.append(Heading([*each.title, f": at most {duration(each.most_us)} ({share(each.most_us, whole)})"]))
        blocks.append(Paragraph(each.reason))
    return Section("Recommendations", blocks)


def _where_time_goes(analysis: Analysis) -> Iterator[Section]:
    note = "Each instant counts in one phase. Constant evaluation within an instantiation counts as instantiation."
    passes = [table_of(analysis, "passes", _MOST_OTHER)] if len(analysis.passes) > 1 else []
    yield Section("Phases", [Paragraph([note]), table_of(analysis, "phases", _MOST_OTHER), *passes])
    frames = ("Instantiations", analysis.statistics.template_frames), ("Includes", analysis.statistics.header_frames)
    yield Section("Flame graphs", [Flame(title, each) for title, each in frames if each])
    yield Section("Per file", [table_of(analysis, "files", _MOST_FILES)])
    table = table_of(analysis, "instantiations", _MOST_INSTANTIATIONS)
    yield Section("Costliest instantiations", [Paragraph(["By self time, summed over every trace."]), table])


def _causes(rows: Sequence[Cause]) -> Iterator[Section]:
    note = (
        "Each row has all that it was the first to ask for, and so the most that would go with it. "
        "The rows with one more dot below it are its parts."
    )
    if rows:
        yield Section("Causes", [Paragraph([note]), causes(rows, _MOST_CAUSES)])


def _families(templates: Sequence[Template], of_traces: bool) -> Iterator[Section]:
    depth = " Depth is the most instantiations of a family that were open at once." if of_traces else ""
    note = _SELF_AND_INCLUSIVE + depth
    yield Section("Families by time", [Paragraph([note]), families("Families", templates, _MOST_FAMILIES, of_traces)])
    by_count = sorted(templates, key=lambda row: -row.count)
    yield Section("Families by count", [families("Families", by_count, _MOST_FAMILIES, of_traces)])


def _details(analysis: Analysis) -> Iterator[Section]:
    repeated = "“Repeated” is the inclusive time beyond one source's share."
    if analysis.repeated:
        note = f"{repeated} What one asks for in a single source is left out, and so are names with a lambda."
        table = table_of(analysis, "repeated", _MOST_OTHER)
        yield Section("Instantiated in several sources", [Paragraph([note]), table])
    if analysis.headers:
        note = f"Self time leaves out the headers that one includes, and has the instantiations within it. {repeated}"
        yield Section("Headers", [Paragraph([note]), table_of(analysis, "headers", _MOST_OTHER)])
    if analysis.optimizer:
        yield Section("Back end", [table_of(analysis, name, _MOST_OTHER) for name in ("optimized", "optimizer")])
    events = list(analysis.statistics.events.items())
    table = Table("Events", (Column("Event", "name"), Column("Count", "count")), events[:_MOST_OTHER], len(events))
    yield Section("Detailed statistics", [Facts(_statistics(analysis)), table])
    if analysis.skipped:
        yield Section("Skipped files", [table_of(analysis, "skipped", len(analysis.skipped))])


def _statistics(analysis: Analysis) -> list[tuple[str, str]]:
    times = [file.total_us for file in analysis.files]
    middle = f"median {duration(statistics.median(times))}, mean {duration(statistics.mean(times))}"
    facts = [
        ("Size of the traces", size(sum(file.size for file in analysis.files))),
        ("Time of a trace", f"least {duration(min(times))}, {middle}, most {duration(max(times))}"),
        ("Headers", f"{len(analysis.headers):,}, entered {sum(row.count for row in analysis.headers):,} times"),
        ("Constant evaluation", f"{duration(analysis.statistics.evaluation_us)}, within instantiations too"),
        ("Hidden by the granularity", f"at least {duration(sum(file.hidden_us for file in analysis.files))}"),
        ("Distinct instantiations", f"{analysis.statistics.distinct_instantiations:,}"),
    ]
    for kind in ("class", "function"):
        rows = [row for row in analysis.templates if row.kind == kind]
        count, time = sum(row.count for row in rows), sum(row.self_us for row in rows)
        if count:
            amounts = f"{counted(len(rows), 'family', 'families')}, {counted(count, 'instantiation')}"
            facts.append((f"{kind.title()} templates", f"{amounts}, {duration(time)}; {duration(time / count)} each"))
    return facts
