"""What is shown of a template's growth."""

from collections.abc import Sequence

from ck_advisor.report.document import Block, Caution, Column, Document, Facts, Plot, Section, Table
from ck_advisor.traces.fitting import Fit
from ck_advisor.trends.growth import Growth


def growth_document(growth: Growth) -> Document:
    curves = {"before": growth.before, "after": growth.after} if growth.after else {"": growth.before}
    sizes = max((each.sizes for each in curves.values()), key=len)

    def padded(costs: Sequence[int]) -> list[int | None]:
        return [*costs, *[None] * (len(sizes) - len(costs))]

    counts = {name: padded(each.instantiations) for name, each in curves.items()}
    times = {name: padded(each.frontend_us) for name, each in curves.items()}
    facts = [
        ("Use", growth.use),
        ("With the flags of", growth.pass_),
        ("Instantiations", "; ".join(_fit_text(name, each.instantiations_fit) for name, each in curves.items())),
        ("Time", "; ".join(_fit_text(name, each.time_fit) for name, each in curves.items())),
    ]
    columns = [Column("N", "text"), *(Column(f"Instantiations {name}".strip(), "count") for name in curves)]
    columns += [Column(f"Time {name}".strip(), "time") for name in curves]
    rows = list(zip(map(str, sizes), *counts.values(), *times.values(), strict=True))
    blocks: list[Block] = [Facts(facts)]
    blocks += [Caution(f"{name}, {each.stopped}".lstrip(", ")) for name, each in curves.items() if each.stopped]
    blocks.append(Table("Growth", columns, rows))
    plots = (Column("Instantiations by N", "count"), counts), (Column("Front-end time by N", "time"), times)
    blocks += [Plot(column, list(map(str, sizes)), series, sizes) for column, series in plots if sizes]
    return Document(f"Growth of {growth.template}", [Section("", blocks)])


def _fit_text(name: str, fit: Fit | None) -> str:
    text = fit.shape if fit else "too few sizes to tell"
    if fit and fit.exponent:
        text += f" (N^{fit.exponent:g}, within {fit.error:.0%})"
    return f"{name}: {text}" if name else text
