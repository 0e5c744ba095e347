"""A trace's instantiations, nested and grouped."""

from ck_advisor.traces.bulk_names import families_of
from ck_advisor.traces.events import INSTANTIATIONS, Events
from ck_advisor.traces.grouping import Groups
from ck_advisor.traces.nesting import Nest


class Instantiations:
    """Only instantiations are nested, so constant evaluation is charged to the one around it.

    `origins` has, for each family, its kind and the file and line of its definition.
    """

    def __init__(self, events: Events) -> None:
        positions = events.named(INSTANTIATIONS)
        self.nest = Nest(events.spans[positions])
        positions = positions[self.nest.order]
        arguments = events.arguments(positions)
        self.names = [each.detail for each in arguments]
        self.families = Groups(self.nest, families_of(self.names))
        self.origins = [
            (INSTANTIATIONS[events.names[events.kinds[positions[at]]]], arguments[at].file, arguments[at].line)
            for at in self.families.firsts.tolist()
        ]
