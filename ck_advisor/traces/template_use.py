"""Who asks for one family, and which sources pay for it."""

import difflib
from collections.abc import Callable, Mapping, Sequence

from ck_advisor.errors import InputError
from ck_advisor.traces.fold import Fold
from ck_advisor.traces.instantiation_tally import InstantiationTally
from ck_advisor.traces.merging import add_cost, by_self_time, source_name
from ck_advisor.traces.names import family_of
from ck_advisor.traces.tables import Asker, Cost, Template, TemplateUse

_MOST_NAMED = 6


def find_template(templates: Sequence[Template], name: str) -> Template:
    """By its whole name, or by the end of just one family's. Template arguments are ignored."""
    wanted = family_of(name.strip()).removeprefix("::")
    found = [row for row in templates if row.name == wanted]
    found = found or [row for row in templates if row.name.endswith(f"::{wanted}")]
    # A class is meant, and not its constructor.
    constructors = {f"{row.name}::{wanted}" for row in found}
    found = [row for row in found if row.name not in constructors]
    if len(found) == 1:
        return found[0]
    if found:
        names = ", ".join(row.name for row in found[:_MOST_NAMED])
        raise InputError(f"{name} fits {len(found)} template families.", f"Name one in full, such as: {names}")
    near = [row.name for row in templates if wanted.lower() in row.name.lower()][:_MOST_NAMED]
    near = near or difflib.get_close_matches(wanted, [row.name for row in templates])
    raise InputError(
        f"The traces hold no instantiation of {name}.",
        f"Did you mean: {', '.join(near)}"
        if near
        else "Alias and variable templates leave no event, and short instantiations need -ftime-trace-granularity=0.",
    )


class UseMerger:
    def __init__(self, template: Template) -> None:
        self._template = template
        self._askers: dict[tuple[str, str], Asker] = {}
        self._sources: list[Cost] = []
        self._instantiations = InstantiationTally()

    def add_source(self, unit: str, folds: Mapping[int, Fold]) -> None:
        source = Cost(source_name(folds.values(), unit))
        own_rows = {}
        for number, fold in folds.items():
            family = next((at for at, row in enumerate(fold.templates) if row.name == self._template.name), None)
            if family is None:
                continue
            add_cost(source, fold.templates[family])
            # The other families' rows tell what is shared. With no time, they reach no table.
            rows = own_rows[number] = fold.instantiations.rows().copy()
            for field in ("count", "self_us", "inclusive_us"):
                rows[field][rows["family"] != family] = 0
            for asker in fold.askers_of(family):
                total = self._askers.setdefault((asker.name, asker.kind), Asker(asker.name, asker.kind))
                total.count += asker.count
                total.inclusive_us += asker.inclusive_us
        if own_rows:
            self._sources.append(source)
            self._instantiations.add_source(own_rows)

    def finish(self, fold_of: Callable[[int], Fold | None]) -> TemplateUse:
        askers = sorted(self._askers.values(), key=lambda row: (-row.inclusive_us, row.name))
        instantiations = [row for row in self._instantiations.tables(fold_of)[0] if row.count]
        return TemplateUse(self._template, askers, by_self_time(self._sources), instantiations)
