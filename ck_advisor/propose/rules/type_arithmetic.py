"""Arithmetic that makes a type of each intermediate result → one expression on values."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.placing import moved
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import Tokens, arguments_of, closing, find, names_in, spell, text_at, texts

_OPERATORS = {"+", "-", "*", "/", "%", "(", ")"}


class _Value(NamedTuple):
    """What `wrapper`, such as `constant<int, `, holds after this many `operations`."""

    expression: str
    wrapper: str = ""
    operations: int = 0


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    for cost, family in survey.costly:
        users = (each for each in family if each.is_plain_text and not each.owner and survey.may_edit(each.file))
        found = [(user, *each) for user in users for each in _chains(user, survey.index)]
        if found and len({user.file for user, _, _ in found}) == 1:
            operations = sum(value.operations for _, _, value in found)
            edits = [writing.replacing(tokens, f"{value.wrapper}{value.expression}>") for _, tokens, value in found]
            yield Rewrite(
                cost,
                family[0].family,
                f"Compute with values in {family[0].name}",
                f"{family[0].name} instantiated a class for each of {operations} steps of arithmetic, and a constant's "
                "type for each result. One expression gives the same result with one type.",
                operations * cost.count,
                {found[0][0].file: edits},
            )


def _chains(user: Definition, index: Index) -> Iterator[tuple[Tokens, _Value]]:
    """The outermost expressions of two operations or more."""
    tokens, done = user.tokens, len(user.header)
    for opener in find(tokens, "<"):
        if opener <= done or (closer := closing(tokens, opener, user.values)) is None:
            continue
        start = opener - 1
        while start > 1 and tokens[start - 1].text == "::" and tokens[start - 2].kind == "name":
            start -= 2
        start -= text_at(tokens, start - 1) == "typename"
        end = closer + (3 if texts(tokens[closer + 1 : closer + 3]) == ("::", "type") else 1)
        stands_alone = tokens[start - 1].text not in ("::", "template") and text_at(tokens, end) != "::"
        if stands_alone and (value := _value(tokens[start:end], user, index)).operations > 1:
            done = end
            if not writing.has_comments(user.source, tokens[start:end]):
                yield tokens[start:end], value


def _value(type_: Tokens, user: Definition, index: Index, is_operand: bool = False) -> _Value:
    """Of a type as `user` spells it. One that is no operation is asked for its `value`."""
    type_ = type_[type_[0].text == "typename" :]
    if not (found := _operation(type_, user, index, is_operand)):
        return _Value(f"{spell(type_)}::value")
    operation, result, arguments = found
    *_, formula = (arguments_of(result) or ((), [()]))[1]
    wrapper = spell(moved([each for each in result if each.start < formula[0].start], operation, user, index))
    wrapper += " " if wrapper.endswith(",") else ""
    operands = [_value(each, user, index, is_operand=True) for each in arguments]
    if any(each.operations and each.wrapper != wrapper for each in operands):  # which would convert on the way
        return _Value(f"{spell(type_)}::value")
    names = (each.name for each in operation.template_parameters)
    values = {
        name: f"({e.expression})" if e.operations else e.expression for name, e in zip(names, operands, strict=True)
    }
    kept = (token for token in formula if token.text not in ("::", "value"))
    expression = spell(token._replace(text=values.get(token.text, token.text)) for token in kept)
    return _Value(expression, wrapper, 1 + sum(each.operations for each in operands))


def _operation(
    type_: Tokens, user: Definition, index: Index, is_operand: bool = False
) -> tuple[Definition, Tokens, Sequence[Tokens]] | None:
    """For `name<…>::type`, or an alias of that: the class, the constant that it gives, and its arguments.

    An operand is asked only for its `value`, so it needs no `::type` if it inherits the constant.
    """
    has_member = texts(type_[-2:]) == ("::", "type")
    if not (listed := arguments_of(type_[:-2] if has_member else type_, user.values)):
        return None
    family, arguments = index.resolve(texts(listed[0][::2]), user), listed[1]
    if len(family) != 1 or family[0].owner or any(each[-1].text == "..." for each in arguments):
        return None
    template, parameters = family[0], family[0].template_parameters
    if len(parameters) != len(arguments) or any(each.kind != "type" or each.is_pack for each in parameters):
        return None
    if template.kind == "alias" and not has_member:
        inner = _operation(template.initialiser[text_at(template.initialiser, 0) == "typename" :], template, index)
        hands_on = inner and [texts(each) for each in inner[2]] == [(each.name,) for each in parameters]
        return (inner[0], inner[1], arguments) if inner and hands_on else None
    gives_it = has_member or (is_operand and bool(template.bases))
    # Users may specialise a public one for their own types.
    result = _result(template) if gives_it and template.kind == "class" and template.is_internal else None
    return (template, result, arguments) if result else None


def _result(operation: Definition) -> Tokens | None:
    """Its `type` or its base, if that is all that it has, and holds mere arithmetic on the parameters' values."""
    results = [*operation.bases, *(each.initialiser if each.name == "type" else () for each in operation.members)]
    listed = arguments_of(results[0]) if len(results) == 1 else None
    if not listed or not listed[1] or "static_assert" in texts(operation.tokens) or not operation.is_plain_text:
        return None
    *leading, formula = listed[1]
    names = {each.name for each in operation.template_parameters}
    reads = [at for name in names for at in find(formula, name, "::", "value")]
    rest = [token for at, token in enumerate(formula) if not any(read <= at < read + 3 for read in reads)]
    is_arithmetic = all(token.kind == "number" or token.text in _OPERATORS for token in rest)
    is_fixed = not names & names_in(token for each in (listed[0], *leading) for token in each)
    return results[0] if is_arithmetic and is_fixed and names <= names_in(formula) else None


RULE = Rule(
    "type-arithmetic",
    "Arithmetic by nested class templates becomes one expression on their values.",
    "using offset = typename detail::add<typename detail::times<Row, Stride>::type, Column>::type;",
    "using offset = number<(Row::value * Stride::value) + Column::value>;",
    _rewrites,
)
