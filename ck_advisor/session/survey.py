"""All that a proposer may know of one pass of one snapshot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ck_advisor.probes.records import Answer, Probe
from ck_advisor.session.dialect import Dialect
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.traces.costs import Costs, FamilyCost

# As a share of all instantiations. Below it, no rewrite can show a gain.
_LEAST_SHARE = 0.001


@dataclass(frozen=True, eq=False)
class Survey:
    """`ask` puts probes to the untouched tree, which answers as every verified snapshot does.

    `is_named_elsewhere` tells whether the root names a definition anywhere but in the given ones.
    If it `is_portable`, only standard C++ is wanted. `is_over` tells when the time for proposing is up.
    """

    index: Index
    costs: Costs
    dialect: Dialect
    may_edit: Callable[[str], bool]
    ask: Callable[[Sequence[Probe]], Sequence[Answer]]
    is_named_elsewhere: Callable[[Definition, Sequence[Definition]], bool]
    is_portable: bool
    is_over: Callable[[], bool]

    @cached_property
    def families(self) -> dict[str, FamilyCost]:
        """By the name that the trace prints."""
        return {each.name: each for each in self.costs.families}

    @cached_property
    def _by_declared_name(self) -> dict[str, FamilyCost]:
        found = ((self.index.family(each.name), each) for each in self.costs.families)
        return {family[0].family: cost for family, cost in found if family}

    def cost_of(self, definition: Definition) -> FamilyCost | None:
        return self._by_declared_name.get(definition.family)

    @cached_property
    def least_saving(self) -> float:
        """In instantiations."""
        return _LEAST_SHARE * self.costs.instantiations

    @cached_property
    def costly(self) -> list[tuple[FamilyCost, list[Definition]]]:
        """The families that may be edited and bring about enough to matter, the greatest first."""
        costs = (each for each in self._by_declared_name.values() if each.inclusive_count >= self.least_saving)
        ranked = sorted(costs, key=lambda each: (-each.inclusive_count, each.name))
        families = ((each, self.index.family(each.name)) for each in ranked)
        return [(cost, family) for cost, family in families if any(self.may_edit(each.file) for each in family)]
