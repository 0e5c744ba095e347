"""Who asks for one family, and which sources pay for it."""

from collections.abc import Callable, Mapping, Sequence

from ck_advisor.errors import InputError
from ck_advisor.traces.fold import Fold
from ck_advisor.traces.instantiation_tally import InstantiationTally
from ck_advisor.traces.merging import add_cost, by_self_time, source_name
from ck_advisor.traces.names import did_you_mean, families_called
from ck_advisor.traces.places import real_name
from ck_advisor.traces.tables import Asker, Cost, Template, TemplateUse


def find_template(templates: Sequence[Template], name: str) -> Template:
    by_name = {row.name: row for row in templates}
    for found in families_called(by_name, name):
        return by_name[found]
    raise InputError(
        f"The traces hold no instantiation of {name}.",
        did_you_mean(by_name, name)
        or "Alias and variable templates leave no event, and short instantiations need -ftime-trace-granularity=0.",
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
                name = real_name(fold.folder, asker.name) if asker.kind == "header" else asker.name
                total = self._askers.setdefault((name, asker.kind), Asker(name, asker.kind))
                total.count += asker.count
                total.inclusive_us += asker.inclusive_us
        if own_rows:
            self._sources.append(source)
            self._instantiations.add_source(own_rows)

    def finish(self, fold_of: Callable[[int], Fold | None]) -> TemplateUse:
        askers = sorted(self._askers.values(), key=lambda row: (-row.inclusive_us, row.name))
        instantiations = [row for row in self._instantiations.tables(fold_of)[0] if row.count]
        return TemplateUse(self._template, askers, by_self_time(self._sources), instantiations)
