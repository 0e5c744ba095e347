"""A class that walks a pack to find its Nth type → one lookup."""

from collections.abc import Iterator

from ck_advisor.propose.rules.class_body import with_results
from ck_advisor.propose.rules.recursion import (
    class_definitions,
    joined,
    member_named,
    own_arguments,
    peeled,
    renaming,
    respelled,
    self_references,
)
from ck_advisor.propose.rules.rule import Edits, Rewrite, Rule
from ck_advisor.propose.rules.shared import Shared
from ck_advisor.propose.rules.writing import replacing_whole
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    for cost, family in survey.costly:
        found = class_definitions(family)
        if not found or len(found[1]) != 1:
            continue
        recursive, [base] = found
        plain, guarded = Shared(recursive, survey, False), Shared(recursive, survey, True)
        if edits := _looking_up(recursive, base, plain):
            yield Rewrite(
                cost,
                recursive.family,
                f"Pick the type by its position in {recursive.name}",
                f"{recursive.name} instantiated itself once for each type that it stepped over. It now picks the type "
                "by its position.",
                cost.count - cost.outermost,
                edits,
                _looking_up(recursive, base, guarded),
                replaces=True,
                helpers=plain.added,
            )


def _looking_up(recursive: Definition, base: Definition, shared: Shared) -> Edits | None:
    pack = peeled(recursive)
    references = self_references(recursive.tokens, recursive)
    counters = [each.name for each in recursive.template_parameters if each.kind == "value"]
    if not pack or len(references) != 1 or len(counters) != 1 or pack.head in counters:
        return None
    [reference], [counter] = references, counters
    stepped = tuple(
        new for word in pack.with_items(pack.rest, "...") for new in ((word, "-", "1") if word == counter else (word,))
    )
    first = tuple("0" if word == counter else word for word in joined(own_arguments(recursive)))
    names = renaming(joined(own_arguments(base)), first, base)
    if (
        joined(reference.arguments) != stepped
        or names is None
        or base.bases
        or [m.kind for m in base.members] != ["alias"]
    ):
        return None
    [result] = base.members
    own = member_named(recursive, result.name)
    inherits = len(recursive.bases) == 1 and not reference.member and not recursive.members
    if not inherits and not (
        own and tuple(own.initialiser) == tuple(recursive.tokens[reference.start : reference.end])
    ):
        return None
    element = f"{shared.pack_element()}<{counter} - 1, {pack.rest}...>"
    looked_up = respelled(result.initialiser, {old: element if new == pack.head else new for old, new in names.items()})
    declarations = {result.name: f"using {result.name} = {{}};"}
    kept = [each.name for each in recursive.members]
    text = with_results(recursive, "", {result.name: looked_up}, declarations, kept, "" if inherits else None)
    return {recursive.file: [*shared.edits(), replacing_whole(recursive, text)]}


RULE = Rule(
    "type-lookup",
    "A recursive lookup of a pack's Nth type becomes one overload resolution, or __type_pack_element.",
    "using type = typename at<I - 1, Tail...>::type;",
    "using type = pack_element<I - 1, Tail...>;",
    _rewrites,
)
