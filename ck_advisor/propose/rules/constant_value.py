"""Arithmetic on integral constants → arithmetic on their `.value`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.rules.busy_functions import rewrites_by_file
from ck_advisor.propose.rules.loops import loops_in
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.bodies import free_positions, in_argument_list, lambdas_in, statements_around
from ck_advisor.syntax.definitions import Definition, Parameter
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import Tokens, arguments_of, closing, find, names_in, texts

_ARITHMETIC = {"+", "-", "*", "/", "%"}
_COMPARISONS = {"==", "!=", "<=", ">="}
_OPENS = {"(", "[", ",", "=", "<", "?", ":", "&&", "||", "return", "{"}
_CLOSES = {")", "]", ",", ";", ">", "?", ":", "&&", "||", "}"}


@dataclass(frozen=True)
class _Scope:
    """A function's tokens, the positions of its integral constants, and the names of its plain integers."""

    function: Definition
    constants: frozenset[int]
    integers: frozenset[str]


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    special = _special_operators(survey.index)

    def edits_of(function: Definition) -> Iterable[Edit]:
        return _values(_scope_of(function, survey), special) if function.body else ()

    reason = (
        "An operator on an integral constant makes the compiler try every operator template of its namespace, and "
        "instantiate one or a conversion. On the plain value it gives the same number with none of that."
    )
    return rewrites_by_file(survey, edits_of, "Compute on .value", reason, saved_share=1 / 8)


def _special_operators(index: Index) -> set[str]:
    """The library's operators on constants that do more than the built-in ones: they assert, or take plain numbers."""
    special = set()
    for each in index.definitions:
        if each.name.startswith("operator") and not each.owner:
            others = [p.type for p in each.parameters if not _is_constant(p.type, each, index)]
            takes_numbers = len(others) == 1 < len(each.parameters) and "<" not in texts(others[0])
            if takes_numbers or (not others and "static_assert" in names_in(each.tokens)):
                special.add(each.name.removeprefix("operator"))
    return special


def _is_constant(kind: Tokens, seen_from: Definition, index: Index) -> bool:
    """Whether a type is a class with a static `value` to which it converts, or an alias of one."""
    head = texts((arguments_of(kind, seen_from.values) or ((), []))[0])
    if head == ("std", "::", "integral_constant"):
        return True
    for each in index.resolve(head[::2], seen_from)[:1] if head else ():
        if each.kind == "alias":
            return _is_constant(each.initialiser, each, index)
        names = [member.name for other in index.family(each.family) for member in other.members]
        return "value" in names and any(name.startswith("operator ") for name in names)
    return False


def _scope_of(function: Definition, survey: Survey) -> _Scope:
    tokens, index = function.tokens, survey.index
    body = len(function.head)
    spans = [(each.name, body, len(tokens)) for each in function.parameters if _is_constant(each.type, function, index)]
    loops = [loop for loop in loops_in(survey) if loop.site.function is function]
    spans += [(loop.index, loop.site.closure.start, loop.end) for loop in loops]
    members = [each for owner in function.owners for each in owner.members if each.kind == "variable"]
    spans += [(m.name, body, len(tokens)) for m in members if _is_constant(m.initialiser[:-2], m, index)]
    integers = {each.name for each in members if each.declared_type in _integer_types(function)}
    for at in find(tokens, "constexpr"):
        kind, name, equals = (*texts(tokens[at + 1 : at + 4]), "", "")[:3]
        end = next((n for n in range(at, len(tokens)) if tokens[n].text == ";"), at)
        if equals == "=" and len(find(tokens, name, "=")) == 1:
            integers |= {name} if kind in _integer_types(function) else set()
            if kind == "auto" and _is_constant(tokens[at + 4 : end - 2], function, index):
                spans.append((name, end, len(tokens)))
    own_loops = {loop.site.closure.start for loop in loops}
    others = [each for each in lambdas_in(tokens) if each.start not in own_loops]
    hidden = {parameter[-1].text for each in others for parameter in each.parameters}
    hidden |= {name for name, start, end in spans if find(tokens[start:end], name, "=")}
    constants = {
        at
        for name, start, end in spans
        if name not in hidden
        for at in free_positions(tokens, [name])
        if start < at < end
    }
    values = (each for each in _value_parameters(function) if not each.is_pack)
    integers |= {each.name for each in values if each.type[-1].text in _integer_types(function)}
    return _Scope(function, frozenset(constants), frozenset(integers - hidden))


def _value_parameters(function: Definition) -> list[Parameter]:
    """Its own and its classes'. One that a macro declares has no type that can be read."""
    return [each for each in function.template_parameters_in_scope if each.kind == "value" and each.type]


def _integer_types(function: Definition) -> set[str]:
    """The plain ones, and whatever the library declares its own indices as."""
    declared = (each.type[-1].text for each in _value_parameters(function))
    return {"int", "long", "unsigned", "size_t", *(name for name in declared if name.endswith("_t"))}


def _values(scope: _Scope, special: set[str]) -> Iterator[Edit]:
    """For each whole expression of known operands alone."""
    tokens = scope.function.tokens
    at = len(scope.function.head)
    while (at := at + 1) < len(tokens):
        end = at
        while _is_operand(scope, end) and tokens[end + 1].text in _ARITHMETIC | _COMPARISONS:
            end += 2
        is_whole = end > at and _is_operand(scope, end) and tokens[at - 1].text in _OPENS
        if is_whole and tokens[end + 1].text in _CLOSES and _keeps_its_meaning(scope, range(at, end + 1, 2), special):
            operands = (tokens[n] for n in range(at, end + 1, 2) if n in scope.constants)
            yield from (Edit(each.end, each.end, b".value") for each in operands)
        at = end


def _is_operand(scope: _Scope, at: int) -> bool:
    token = scope.function.tokens[at]
    return at in scope.constants or token.text.isdecimal() or token.text in scope.integers


def _keeps_its_meaning(scope: _Scope, operands: Sequence[int], special: set[str]) -> bool:
    tokens = scope.function.tokens
    operators = {tokens[at + 1].text for at in operands[:-1]}
    constants = [at for at in operands if at in scope.constants]
    if operators & special:
        return False
    if len(constants) < len(operands) or operators & _COMPARISONS:
        return True
    # The result was a constant too, so it must be one that is converted at once.
    start = next(statements_around(tokens, operands[0]), 0)
    declared = texts(tokens[start : operands[0]])
    if declared[-1] == "=" and tokens[operands[-1] + 1].text == ";":
        return len(declared) >= 3 and declared[-3] in _integer_types(scope.function)
    calls = (
        n for n in range(start, operands[0]) if tokens[n].text in "([{" and (closing(tokens, n) or 0) > operands[0]
    )
    return in_argument_list(tokens, operands[0], scope.function.values) and not any(
        in_argument_list(tokens, n, scope.function.values) for n in calls
    )


RULE = Rule(
    "constant-value",
    "Arithmetic on integral constants whose result is only a number uses their values.",
    "element<row * Columns + column>(tile)",
    "element<row.value * Columns + column.value>(tile)",
    _rewrites,
)
