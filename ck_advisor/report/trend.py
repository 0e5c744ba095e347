"""What is shown of a history."""

from datetime import UTC, datetime

from ck_advisor.report.document import Block, Bullets, Caution, Code, Column, Line, Paragraph, Plot, Section, Table
from ck_advisor.trends.history import JUMP, Point, Trend

_COLUMNS = (
    Column("Commit", "text"),
    Column("Date", "figure"),
    Column("Sources", "count"),
    Column("Instantiations", "count"),
    Column("Growth", "growth"),
    Column("Syntax tree", "size"),
    Column("Growth", "growth"),
    Column("Front end", "time"),
)


def trend_sections(trend: Trend, last: int = 0) -> list[Section]:
    """The plot and the table hold the `last` commits, or all with 0; the jumps are those of all."""
    damaged: list[Block] = [Caution(f"The history's {each} is damaged, and is left out.") for each in trend.damaged]
    if not (points := trend.points[-last:]):
        return [Section("History", [*damaged, Paragraph(["No commit is recorded."])])]
    plot = Plot(
        _COLUMNS[3],
        [each.commit.name for each in points],
        {"instantiations": [each.instantiations for each in points]},
        marks={at: each.commit.name for at, each in enumerate(points) if each.is_jump},
    )
    notes = ["A growth is since the record before, on the sources that both have. Times are of one compile."]
    if any(each.commit.is_edited for each in points):
        notes.append(" A + marks a tree with changes that were not committed.")
    if len(points) < len(trend.points):
        notes.append(f" These are the last {len(points):,} of {len(trend.points):,}.")
    table = Table("History", _COLUMNS, list(map(_row, points)))
    jumps = [_jump(each) for each in trend.points if each.is_jump]
    breaks = [[Code(each.commit.name), f": {each.note}"] for each in points if each.note]
    return [
        Section("History", [*damaged, plot, table, Paragraph(notes)]),
        Section(f"Jumps of {JUMP:.0%} or more", [Bullets(jumps) if jumps else Paragraph(["None."])]),
        Section("Where the totals are not comparable", [Bullets(breaks)] if breaks else []),
    ]


def _row(point: Point) -> tuple[object, ...]:
    return (
        point.commit.name,
        datetime.fromtimestamp(point.commit.time, UTC).date().isoformat(),
        point.sources,
        point.instantiations,
        point.instantiations_growth,
        point.ast_bytes,
        point.ast_bytes_growth,
        point.frontend_us,
    )


def _jump(point: Point) -> Line:
    growths = f"instantiations {point.instantiations_growth:+.1%}, syntax tree {point.ast_bytes_growth:+.1%}"
    family = ["; chiefly ", Code(point.family.name), f" ({point.family.change:+,})"] if point.family else []
    return [Code(point.commit.name), f" “{point.commit.subject}”: {growths}", *family, "."]
