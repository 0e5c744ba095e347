"""std::forward → the cast that it stands for."""

from collections import defaultdict
from collections.abc import Iterator

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.propose.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import closing, find, spell, texts
from ck_advisor.traces.costs import FamilyCost


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    by_file: defaultdict[str, list[tuple[FamilyCost, Definition, list[Edit]]]] = defaultdict(list)
    for cost, family in survey.costly:
        for function in family if cost.count >= survey.least_saving else ():
            if function.is_function and not function.is_from_macro and (edits := list(_casts(function))):
                by_file[function.file].append((cost, function, edits))
    for file, found in by_file.items():
        costs = {cost.name: cost for cost, _, _ in found}
        cost, function, _ = max(found, key=lambda each: each[0].count)
        yield Rewrite(
            cost,
            ", ".join(costs),
            f"Forward with static_cast in {writing.and_more(function.name, len(costs))}",
            "std::forward is a function template, which the compiler specialises for every type, and remove_reference "
            "with it. The cast is all that it does.",
            sum(each.count for each in costs.values()) / 4,
            {file: list(dict.fromkeys(edit for _, _, edits in found for edit in edits))},
        )


def _casts(function: Definition) -> Iterator[Edit]:
    """Only of a forwarding reference as its own type: there, std::forward's check of its argument cannot fail."""
    tokens = function.tokens
    forwarding = {each.name: texts(each.type[:-1]) for each in function.parameters if texts(each.type[-1:]) == ("&&",)}
    for at in find(tokens, "std", "::", "forward", "<"):
        closer = closing(tokens, at + 3, function.values) or len(tokens)
        kind, call = tokens[at + 4 : closer], texts(tokens[closer + 1 : closer + 4])
        if call[::2] == ("(", ")") and texts(kind) in (forwarding.get(call[1]), ("decltype", *call)):
            start = at - (tokens[at - 1].text == "::")
            yield writing.replacing(tokens[start : closer + 1], f"static_cast<{spell(kind)}&&>")


RULE = Rule(
    "forward-cast",
    "std::forward in a function that is instantiated often becomes a static_cast.",
    "base(std::forward<Ts>(items)...)",
    "base(static_cast<Ts&&>(items)...)",
    _rewrites,
)
