"""Writes the members that compute a match's results."""

from collections.abc import Collection
from dataclasses import dataclass

from ck_advisor.propose.idioms.binding import Binding
from ck_advisor.propose.idioms.idiom import Code, Names, Yields
from ck_advisor.propose.idioms.matching import Match, Output
from ck_advisor.propose.idioms.shapes import Role
from ck_advisor.propose.rules.placing import name_from, usual_attributes
from ck_advisor.propose.rules.shared import Shared, cpp
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.tokens import lex, names_in, top_level

_ARRAYS = ("items", "others")


@dataclass(frozen=True)
class Computation:
    """`members` come first in a class; `results` then gives each result's initialiser."""

    members: str
    results: dict[str, str]
    kind: str
    code: Code


def compute(match: Match, wanted: Collection[str], binding: Binding, shared: Shared, survey: Survey) -> Computation:
    subject, variant = match.subject, match.variant
    outputs = {name: output for name, output in match.outputs.items() if name in wanted}
    roles = binding.by_role
    kind = _result_kind(match, next(iter(outputs)), binding)
    names = Names(
        binding.rows,
        roles[Role.NUMBER],
        roles[Role.FUNCTOR],
        "".join(roles[Role.METAFUNCTION]),
        "".join(roles[Role.ELEMENT]),
        kind,
        shared,
        survey.dialect.folds_long_packs,
        match.wants_bools,
    )
    code = variant.code(names)
    expansions, results = [], {}
    for name, output in outputs.items():
        if variant.yields == Yields.NUMBER or code.joins:
            results[name] = "compute()" if code.steps else code.each
        elif variant.yields == Yields.POSITION:
            results[name] = _item(match, output, code.each, binding, shared)
        else:
            function = "expand" if len(outputs) == 1 else f"expand_{name}"
            pattern, positions = shared.positions("int", "Ks", code.size)
            listed = _list(match, name, _item(match, output, code.each, binding, shared), binding)
            usual, empty = ("const " if match.is_const(name, when_empty) else "" for when_empty in (False, True))
            later = f"typename Later = {code.later}, " if code.later else ""
            expansions.append(f"template <{later}int... Ks>\nstatic {usual}{listed} {function}({pattern});")
            if usual != empty:
                nothing = list_opening(match, name, binding).removesuffix(", ")
                expansions[-1] += f"\nstatic {empty}{nothing}> {function}({pattern.replace(', Ks...', '')});"
            results[name] = f"decltype({function}({positions}{{}}))"

    checks = dict(code.checks)
    if match.refuses_empty:
        checks["count > 0"] = "it needs at least one item"
    if variant.takes_both or any(each.source not in (None, variant.row) for each in outputs.values()):
        checks[f"{binding.rows[1 - variant.row].count} == count"] = "the lists differ in length"
    has_table = bool(code.steps) and variant.yields != Yields.NUMBER
    used = names_in(lex(" ".join([code.steps, *expansions, *results.values(), *checks])))
    rows = binding.rows[variant.row :] + binding.rows[: variant.row]
    members = cpp(
        "members",
        count=rows[0].count if has_table or used & {"count", "items"} else "",
        arrays={name: row for name, row in zip(_ARRAYS, rows, strict=False) if name in used},
        code=code,
        has_truth="truth" in used,
        entry=("int" if variant.yields == Yields.POSITIONS else kind) if has_table else "",
        returns=code.returns or kind,
        attributes=usual_attributes(subject.primary, survey.index),
        checks=checks,
        expansions=expansions,
    )
    return Computation(members, results, kind, code)


def _result_kind(match: Match, member: str, binding: Binding) -> str:
    declared = match.subject.members[member]
    if match.variant.yields == Yields.NUMBER and declared and declared.kind == "variable":
        visible = {each.name for each in declared.owners[-1].template_parameters} - {*binding.by_role[Role.VALUE_TYPE]}
        if declared.declared_type != "auto" and not names_in(lex(declared.declared_type)) & visible:
            return declared.declared_type
    if match.constant:
        return match.constant.leading or "int"
    return binding.rows[match.variant.row].kind if binding.rows else "int"


def _item(match: Match, output: Output, each: str, binding: Binding, shared: Shared) -> str:
    if output.source is None:
        return each
    row = binding.rows[output.source]
    if row.holds_types:
        return f"{shared.pack_element()}<{each}, {row.each()}>"
    return f"{_ARRAYS[output.source != match.variant.row]}[{each}]"


def _list(match: Match, member: str, item: str, binding: Binding) -> str:
    output, tokens = match.outputs[member], lex(item)
    is_one_term = not {tokens[at].text for at in top_level(tokens)} & {"+", "-", "*"}
    items = f"{item}..." if is_one_term else f"({item})..."
    other = binding.rows[1 - match.variant.row].each() if output.frame else ""
    ordered = [other, items] if output.frame == "before" else [items, other]
    return f"{list_opening(match, member, binding)}{', '.join(filter(None, ordered))}>"


def list_opening(match: Match, member: str, binding: Binding) -> str:
    """As a row of the same template is spelt, if there is one."""
    subject, seen, source = match.subject, match.lists[member], match.outputs[member].source
    alike = [at for at, row in enumerate(subject.shape.rows) if row.list_type and row.list_type.head == seen.head]
    if alike and (source is not None or match.variant.yields == Yields.VALUES):
        return binding.lists[source if source in alike else alike[0]]
    leading = "".join(binding.by_role[Role.VALUE_TYPE]) or seen.leading
    return f"{name_from(seen.head, subject.primary, subject.index)}<{f'{leading}, ' if seen.leading else ''}"
