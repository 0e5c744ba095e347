"""For rules that make small edits in every function that is instantiated often: one rewrite for each file."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from ck_advisor.edits.snapshot import Edit
from ck_advisor.figures import first_few
from ck_advisor.propose.rules.rule import Rewrite
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.conditionals import conditional_groups
from ck_advisor.syntax.definitions import Definition
from ck_advisor.traces.costs import FamilyCost


def rewrites_by_file(
    survey: Survey, edits_of: Callable[[Definition], Iterable[Edit]], title: str, reason: str, saved_share: float
) -> Iterator[Rewrite]:
    """`saved_share` is a guess at the saving, as a share of the edited functions' instantiations."""
    by_file: defaultdict[str, list[tuple[FamilyCost, Definition, list[Edit]]]] = defaultdict(list)
    for cost, family in survey.costly:
        for function in family if cost.count >= survey.least_saving else ():
            if function.is_function and not function.is_from_macro and (edits := _live(function, edits_of)):
                by_file[function.file].append((cost, function, edits))
    for file, found in by_file.items():
        costs = {cost.name: cost for cost, _, _ in found}
        cost, function, _ = max(found, key=lambda each: each[0].count)
        yield Rewrite(
            cost,
            ", ".join(costs),
            f"{title} in {first_few([function.name, *(costs.keys() - {cost.name})], 1)}",
            reason,
            sum(each.count for each in costs.values()) * saved_share,
            {file: list(dict.fromkeys(edit for _, _, edits in found for edit in edits))},
        )


def _live(function: Definition, edits_of: Callable[[Definition], Iterable[Edit]]) -> list[Edit]:
    """Code under `#if 0` may no longer compile, and an edit there could then not be checked."""
    groups = conditional_groups(function.source) if function.has_directives else []
    dead = [(each.directives[0].end, each.directives[1].start) for each in groups if each.key[0] == ("if", "0")]
    return [edit for edit in edits_of(function) if not any(start <= edit.start < end for start, end in dead)]
