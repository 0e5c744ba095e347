"""What is shown of a comparison."""

from collections.abc import Sequence
from typing import Any

import msgspec

from ck_advisor.figures import counted, duration, size
from ck_advisor.report.document import Block, Bullets, Caution, Code, Column, Document, Paragraph, Section, Table
from ck_advisor.trends.compare import Comparison, Delta, SourceDelta

_MOST_ROWS = 10
_COUNTS = Column("Before", "count"), Column("After", "count"), Column("Change", "change")


def comparison_json(comparison: Comparison, limit: float | None) -> dict[str, Any]:
    totals = {name: getattr(comparison, name) for name in ("instantiations", "ast_bytes", "frontend_us")}
    return {
        **msgspec.to_builtins(comparison),
        **{name: {"before": each.before, "after": each.after, "growth": each.growth} for name, each in totals.items()},
        "skipped": [{"source": name, "reason": reason} for name, reason in comparison.skipped.items()],
        "fail_above": limit,
        "failed": limit is not None and bool(comparison.above(limit) or comparison.skipped),
    }


def comparison_document(comparison: Comparison, limit: float | None) -> Document:
    changed = [each for each in comparison.sources if _growths(each) != (0, 0)]
    sections = [
        Section("", _summary(comparison, limit)),
        Section("By source", [_sources(changed)] if changed else []),
        Section("Instantiations by family", _deltas(Column("Family", "name"), comparison.families)),
        Section("Instantiations by defining header", _deltas(Column("Header", "path"), comparison.headers)),
        Section("Newly included", _paths(comparison.newly_included)),
        Section("No longer included", _paths(comparison.no_longer_included)),
        Section("New sources, which the totals leave out", _alone(comparison.new_sources)),
        Section("Sources that are gone", _alone(comparison.removed_sources)),
    ]
    return Document(f"Compile cost of {comparison.after} against {comparison.before}", sections)


def _summary(comparison: Comparison, limit: float | None) -> list[Block]:
    count, tree, time = comparison.instantiations, comparison.ast_bytes, comparison.frontend_us
    rows = [
        ("Instantiations", f"{count.before:,}", f"{count.after:,}", count.growth),
        ("Syntax tree", size(tree.before), size(tree.after), tree.growth),
        ("Front end, timed once", duration(time.before), duration(time.after), None),
    ]
    title = f"In {counted(len(comparison.sources), 'source')}"
    columns = Column(title, "text"), Column("Before", "figure"), Column("After", "figure"), Column("Growth", "growth")
    blocks: list[Block] = [Table("Totals", columns, rows)]
    if not comparison.sources:
        blocks = [Paragraph(["No source is on both sides, so there is nothing to compare."])]
    if limit is not None and (comparison.sources or comparison.skipped):
        blocks.insert(0, Paragraph(_outcome(comparison, limit)))
    if comparison.granularity_us:
        blocks.append(Caution(f"Only instantiations over {comparison.granularity_us} µs were counted, so these vary."))
    return blocks + [Caution(f"Skipped {name}: {why}") for name, why in list(comparison.skipped.items())[:_MOST_ROWS]]


def _outcome(comparison: Comparison, limit: float) -> list[str]:
    if not (above := comparison.above(limit)) and comparison.skipped:
        uncompared = counted(len(comparison.skipped), "source")
        return [f"Failed: {uncompared} cannot be compared. Mend that, or leave them out with --exclude."]
    if not above:
        return [f"Passed: neither count grew by more than {limit * 100:g}%."]
    grown = " and ".join(f"the {each.name} grew by {each.growth:.1%}" for each in above)
    line = [f"Failed: {grown}; the limit is {limit * 100:g}%."]
    if comparison.families and (first := comparison.families[0]).change > 0:
        line += [" The family that grew most is ", Code(first.name), f", by {first.change:,}."]
    return line


def _growths(source: SourceDelta) -> tuple[float, float]:
    return (
        Delta("", source.instantiations_before, source.instantiations_after).growth,
        Delta("", source.ast_bytes_before, source.ast_bytes_after).growth,
    )


def _sources(sources: Sequence[SourceDelta]) -> Table:
    columns = Column("Source", "path"), *_COUNTS[:2], Column("Instantiations", "growth"), Column("Tree", "growth")
    most_changed = sorted(sources, key=lambda each: -max(map(abs, _growths(each))))[:_MOST_ROWS]
    rows = [
        (e.name, e.instantiations_before, e.instantiations_after, *_growths(e)) for e in sources if e in most_changed
    ]
    return Table("Sources", columns, rows, len(sources))


def _deltas(first: Column, deltas: Sequence[Delta]) -> list[Block]:
    """The greatest changes, whichever way they go."""
    shown = sorted(sorted(deltas, key=lambda each: -abs(each.change))[:_MOST_ROWS], key=lambda each: -each.change)
    rows = [(each.name, each.before, each.after, each.change) for each in shown]
    return [Table(first.title, (first, *_COUNTS), rows, len(deltas))] if deltas else []


def _paths(paths: Sequence[str]) -> list[Block]:
    more = [[f"and {len(paths) - _MOST_ROWS:,} more"]] if len(paths) > _MOST_ROWS else []
    return [Bullets([[Code(path)] for path in paths[:_MOST_ROWS]] + more)] if paths else []


def _alone(sources: Sequence[SourceDelta]) -> list[Block]:
    columns = Column("Source", "path"), Column("Instantiations", "count"), Column("Syntax tree", "size")
    rows = [
        (e.name, e.instantiations_before + e.instantiations_after, e.ast_bytes_before + e.ast_bytes_after)
        for e in sources
    ]
    return [Table("Sources", columns, sorted(rows, key=lambda row: -row[1])[:_MOST_ROWS], len(rows))] if rows else []
