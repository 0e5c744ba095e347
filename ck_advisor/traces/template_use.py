"""Who asks for one family, and which sources pay for it."""

from collections.abc import Sequence

import msgspec

from ck_advisor.errors import InputError
from ck_advisor.traces.instantiation_tally import InstantiationTally, Reread
from ck_advisor.traces.library import Native
from ck_advisor.traces.merging import by_self_time, place_of, source_name
from ck_advisor.traces.names import did_you_mean, families_called
from ck_advisor.traces.reading import Fold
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


class _Use(Cost):
    """A family's cost in one trace, under the name of the source."""

    askers: list[Asker] = msgspec.field(default_factory=list)


class UseMerger:
    def __init__(self, template: Template) -> None:
        self._template = template
        self._askers: dict[tuple[str, str], Asker] = {}
        self._sources: list[Cost] = []
        self._tally = InstantiationTally()
        self._use = Native("use", self._tally.native, template.name.encode())

    def add_source(self, folds: Sequence[Fold]) -> None:
        uses = [
            self._use.decoded(_Use, "add", each.packed, place_of(each), each.number, len(self._sources))
            for each in folds
        ]
        source = Cost(source_name((use.name for use in uses), folds))
        for use in uses:
            source.count += use.count
            source.self_us += use.self_us
            source.inclusive_us += use.inclusive_us
            for asker in use.askers:
                total = self._askers.setdefault((asker.name, asker.kind), Asker(asker.name, asker.kind))
                total.count += asker.count
                total.inclusive_us += asker.inclusive_us
        if source.count:
            self._sources.append(source)

    def finish(self, reread: Reread) -> TemplateUse:
        askers = sorted(self._askers.values(), key=lambda row: (-row.inclusive_us, row.name))
        instantiations = [row for row in self._tally.tables(reread)[0] if row.count]
        return TemplateUse(self._template, askers, by_self_time(self._sources), instantiations)
