"""A function that handles its first argument and calls itself with the rest → a fold expression."""

from collections.abc import Iterator
from dataclasses import dataclass

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.rules.folding import as_operand, comma_fold, fold, read_step, within_fold_limit
from ck_advisor.propose.rules.recursion import renamed, respelled
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.propose.rules.writing import member_indent, replacing
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.bodies import expression_statements
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import Tokens, closing, find, names_in, spell, split, text_at, texts, unparenthesised

_BEFORE_A_STATEMENT = (";", "{", "}", ")", "else")


@dataclass(frozen=True)
class _Recursion:
    """`packs` gives the pack that follows each head; `fixed` names the parameters that are handed on as they are."""

    function: Definition
    body: Tokens
    call: Tokens
    packs: dict[str, str]
    fixed: list[str]


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    for cost, family in survey.costly:
        overloads = [each for each in family if each.kind == "function" and each.body is not None]
        if len(overloads) not in (1, 2) or not all(each.is_plain_text for each in overloads):
            continue
        for function in overloads:
            recursion = _read_recursion(function)
            base = next((each for each in overloads if each is not function), None)
            if recursion and (folded := _fold_values(recursion, base) or _fold_statements(recursion, base)):
                yield Rewrite(
                    cost,
                    function.family,
                    f"Fold over the arguments of {function.name}",
                    f"{function.name} instantiated itself once for each argument. A fold expression does the same, "
                    "in the same order, in one instantiation.",
                    cost.count - cost.outermost,
                    {function.file: [_edit(recursion, folded, survey.dialect.folds_long_packs)]},
                )


def _edit(recursion: _Recursion, folded: str, folds_long_packs: bool) -> Edit:
    """Where the compiler limits a fold, a long pack keeps the statement with the recursion."""
    function, body, call = recursion.function, recursion.body, recursion.call
    if folds_long_packs:
        return replacing(call, folded.replace("\n", f"\n{member_indent(function)}"))
    at = body.index(call[0])
    start = at if body[at - 1].text in _BEFORE_A_STATEMENT else max(each for each in find(body, "return") if each < at)
    statement = body[start : at + len(split(body[at:], ";")[0]) + 1]
    short = f"{spell(body[start:at])} {folded}{spell(statement[at - start + len(call) :])}".lstrip()
    pack = function.template_parameters[-1].name
    text = within_fold_limit(pack, short, spell(statement), function, statement[0].start)
    return replacing(statement, f"{{ {text} }}" if start and body[start - 1].text in (")", "else") else text)


def _read_recursion(function: Definition) -> _Recursion | None:
    body = function.body or ()
    types, parameters = function.template_parameters, function.parameters
    calls = find(body, function.name)
    if len(calls) != 1 or len(types) < 2 or not types[-1].is_pack or types[-2].is_pack:
        return None
    packs = {types[-2].name: types[-1].name}
    if parameters and parameters[-1].is_pack:
        if len(parameters) < 2 or texts(renamed(parameters[-2].type, packs)) != texts(parameters[-1].type):
            return None
        packs[parameters[-2].name], parameters = parameters[-1].name, parameters[:-2]
    start = calls[0]
    opener = (closing(body, start + 1) or start) + 1 if text_at(body, start + 1) == "<" else start + 1
    end = closing(body, opener) if text_at(body, opener) == "(" else None
    if end is None or "..." not in texts(body[start:end]):
        return None
    passed = [argument for argument in split(body[opener + 1 : end]) if argument[-1].text != "..."]
    fixed = [each.name for each in parameters]
    if [_forwarded(argument) for argument in passed] != fixed:
        return None
    while start >= 2 and body[start - 1].text == "::" and body[start - 2].text in function.node.scope:
        start -= 2
    return _Recursion(function, body, body[start : end + 1], packs, fixed)


def _forwarded(argument: Tokens) -> str:
    """The parameter in `f` or `std::forward<F>(f)`."""
    return argument[-2].text if "forward" in texts(argument) and argument[-1].text == ")" else spell(argument)


def _base_names(recursion: _Recursion, base: Definition) -> tuple[dict[str, str], bool]:
    """The base case's names as the recursive overload has them, and whether it takes a last element."""
    function = recursion.function
    pairs = [*zip(base.parameters, function.parameters, strict=False)]
    pairs += zip(base.template_parameters, function.template_parameters, strict=False)
    return {old.name: new.name for old, new in pairs}, len(base.parameters) > len(recursion.fixed)


def _returned(body: Tokens) -> list[Tokens]:
    return [split(body[at + 1 :], ";")[0] for at in find(body, "return") if text_at(body, at + 1) != ";"]


def _per_element(tokens: Tokens, recursion: _Recursion) -> bool:
    """Whether it uses the head and not the rest, so that it can be repeated for each element."""
    return bool(names_in(tokens) & recursion.packs.keys()) and not names_in(tokens) & set(recursion.packs.values())


def _fold_values(recursion: _Recursion, base: Definition | None) -> str | None:
    values = recursion.function.values
    returned = _returned(recursion.body)
    step = next(filter(None, (read_step(each, recursion.call, values) for each in returned)), None)
    if not step or step.recursion_first or not _per_element(step.operand, recursion):
        return None
    if texts(recursion.body).count(";") != len(returned):
        return None
    if base is None:  # the base case is the other branch of an `if constexpr`
        last, takes_element = [each for each in returned if recursion.call[0] not in each], True
    else:
        names, takes_element = _base_names(recursion, base)
        body = base.body or ()
        last = [renamed(each, names) for each in _returned(body)] if len(split(body, ";")) == 1 else []
    if len(last) != 1 or (base and len(returned) != 1):
        return None
    if takes_element and texts(unparenthesised(last[0])) != texts(unparenthesised(step.operand)):
        return None
    return fold(step, recursion.packs, None if takes_element else as_operand(last[0], values), values)


def _fold_statements(recursion: _Recursion, base: Definition | None) -> str | None:
    body, call = recursion.body, recursion.call
    at = body.index(call[0])
    if set(texts(body[at + len(call) :])) - {";", "}"}:
        return None
    guards = find(body, "if", "constexpr", "(", "sizeof", "...")
    if len(guards) != (base is None):
        return None
    inside = (closing(body, guards[0] + 2) or at) + 1 if guards else at
    each = expression_statements(body[: guards[0] if guards else at])
    between = expression_statements(body[inside + (body[inside].text == "{") : at])
    if not each or between is None or not _per_element([token for one in each for token in one], recursion):
        return None
    if names_in(token for one in between for token in one) & {*recursion.packs, *recursion.packs.values()}:
        return None
    finish = ""
    if base is not None:
        names, takes_element = _base_names(recursion, base)
        if takes_element and texts(renamed(base.body or (), names)) != texts(body[:at]):
            return None
        if not takes_element and base.body:
            finish = f";\n{base.name}({', '.join(recursion.fixed)})"
    return comma_fold([respelled(one, recursion.packs) for one in (*between, *each)]) + finish


RULE = Rule(
    "function-fold",
    "A function that recurses over its arguments becomes a fold expression.",
    "emit(first); log(rest...);",
    "emit(first); (void(emit(rest)), ...);",
    _rewrites,
    standard=17,
)
