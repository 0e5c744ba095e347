"""A stateless class whose member only hands its arguments to a helper's → it inherits that member."""

import re
from collections.abc import Iterator

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.placing import Place
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import Tokens, arguments_of, closing, find, names_in, spell, split, texts


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    for cost, family in survey.costly:
        call, owner = family[0], family[0].owner
        if len(family) != 1 or call.name != "operator()" or not owner or not _is_stateless(owner, survey.index):
            continue
        if (found := _helper_of(call, owner, survey.index)) and (_checks(owner) or not _may_be_negative(owner)):
            helper, inherited = found
            yield Rewrite(
                cost,
                owner.family,
                f"Let {owner.name} inherit its call operator",
                f"{owner.name}'s call operator only handed its arguments to a helper's, so every call instantiated "
                "two functions. Inheriting the helper's leaves one.",
                cost.count,
                {owner.file: [writing.removing(call), *_inheriting(owner, helper, survey.index)]},
                heir=survey.cost_of(inherited),
            )


def _is_stateless(owner: Definition, index: Index) -> bool:
    defined = [each for each in index.family(owner.family) if each.body is not None]
    is_plain = defined == [owner] and owner.pattern is None and not owner.owner and not owner.has_directives
    return is_plain and not owner.bases and all(member.is_function for member in owner.members)


def _helper_of(call: Definition, owner: Definition, index: Index) -> tuple[Tokens, Definition] | None:
    """The type in `helper<…>{}(parameters)` and its call operator, if that is declared just as this one is."""
    statements = split(call.body or (), ";")
    statement = statements[0][statements[0][0].text == "return" :] if len(statements) == 1 else ()
    passed = ",".join(each.name for each in call.parameters)
    cut = next((at for at in find(statement, "{", "}", "(") if closing(statement, at + 2) == len(statement) - 1), 0)
    listed = arguments_of(statement[:cut], owner.values)
    own = call.parameter_names
    if not listed or "".join(texts(statement[cut + 3 : -1])) != passed or names_in(statement[:cut]) & own:
        return None
    classes = [each for each in index.resolve(texts(listed[0][::2]), owner) if each.body is not None]
    members = [member for each in classes for member in each.members if member.name != "at_once"]
    return (statement[:cut], members[0]) if [texts(each.head) for each in members] == [texts(call.head)] else None


def _may_be_negative(owner: Definition) -> bool:
    """The class itself would then fail with its base, where only its call did."""
    numbers = (each for each in owner.template_parameters if each.kind == "value")
    return any(not re.search(r"unsigned|size_t|uint|bool", spell(each.type)) for each in numbers)


def _checks(owner: Definition) -> list[Tokens]:
    constructors = [each.body or () for each in owner.members if each.kind == "constructor"]
    return [
        split(body[at + 2 : closing(body, at + 1)], ",", owner.values)[0]
        for body in constructors
        for at in find(body, "static_assert", "(")
    ]


def _inheriting(owner: Definition, helper: Tokens, index: Index) -> list[Edit]:
    """A base is instantiated with its class, so arguments that the constructor refuses must not reach the helper."""
    checks, end = _checks(owner), owner.head[-1].end
    if not checks:
        return [writing.inserting(end, writing.base_clause(owner, spell(helper)))]
    place = Place.beside(owner, index)
    name = place.fresh(f"{owner.name}_base", index)
    declared, passed = writing.declared_parameters(owner), writing.passed_parameters(owner)
    text = (
        f"// What {owner.name} inherits: nothing, for the arguments that its constructor refuses.\n"
        f"template <bool IsValid, {declared}>\nstruct {name}\n{{\n    using type = {spell(helper)};\n}};\n\n"
        f"template <{declared}>\nstruct {name}<false, {passed}>\n{{\n    using type = {name};\n}};"
    )
    valid = " && ".join(f"({spell(check)})" for check in checks)
    base = f"{place.named(name)}<{valid}, {passed}>::type"
    return [place.before(text), writing.inserting(end, writing.base_clause(owner, base))]


RULE = Rule(
    "loop-layer",
    "A loop helper whose call operator only forwards to another class's inherits that one.",
    "struct static_for { template <class F> void operator()(F f) const { expand<indices<N>>{}(f); } };",
    "struct static_for : expand<indices<N>> {};",
    _rewrites,
    may_move_kernels=True,
)
