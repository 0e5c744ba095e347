"""A function template that only computes with its index → one function that takes the index as a value."""

import itertools
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ck_advisor.edits.lines import line_start
from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.bodies import free_positions, in_argument_list, lambdas_in, statements_around
from ck_advisor.syntax.conditionals import taken, tested_in
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import (
    Tokens,
    arguments_of,
    closing,
    encode,
    find,
    names_in,
    spell,
    split,
    text_at,
    texts,
)

_ARITHMETIC = {"+", "-", "*", "/", "%"}
_NEED_A_CONSTANT = {"static_assert", "static", "using", "typedef", "case", "enum", "struct", "class"}
_BLANK_LINES = re.compile(rb"(?:[ \t]*\r?\n)+")
_DEAD_CODE = "Its code under `#if 0` is gone, since that took the index for a constant."


@dataclass(frozen=True)
class _Body:
    """The `tokens` that the preprocessor leaves, without the `checks` that they open with.

    `wrapper` is the template that makes a type of the index, as the function's parameter spells it.
    """

    function: Definition
    index: str
    wrapper: tuple[str, ...]
    checks: list[Tokens]
    tokens: Tokens


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    for cost, family in survey.costly:
        function = family[0]
        if len(family) > 1 or cost.outermost < 2 or cost.inclusive_count < 2 * cost.outermost:
            continue
        if not (body := _body_of(function)) or (edits := _as_values(body)) is None:
            continue
        is_camel = function.name != function.name.lower()
        endings = ("Value", "Result") if is_camel else ("_value", "_result")
        name, cache = (writing.fresh_name(function, function.name + ending) for ending in endings)
        caveats = [f"{function.name} must now give a constant, in every instantiation."]
        caveats += [_DEAD_CODE] if function.has_directives else []
        if not any(survey.index.resolve([each], function) for each in (name, cache)):
            yield Rewrite(
                cost,
                function.family,
                f"Compute {function.name} on a plain index",
                f"{function.name} only computes with {body.index}, yet all that is in it was instantiated again for "
                f"each value. {name} takes it as an argument, and is instantiated once. {cache} keeps each result, "
                "which the compiler would otherwise compute again at every call.",
                cost.inclusive_count - cost.outermost,
                {function.file: _split(body, name, cache, edits)},
                caveats=tuple(caveats),
            )


def _body_of(function: Definition) -> _Body | None:
    """For a static constexpr function of one index, whose return type does not depend on that."""
    own, before = function.template_parameters, names_in(function.before_name)
    if function.kind != "function" or not function.body or function.is_from_macro or tested_in(function.tokens):
        return None
    if len(own) != 1 or own[0].kind != "value" or own[0].is_pack or "auto" in texts(own[0].type):
        return None
    index, is_static = own[0].name, "static" in before or not function.owner
    if not is_static or "constexpr" not in before or before & {"auto", "void", index}:
        return None
    if {"&", "*"} & {*texts(function.before_name)} or not function.name.isidentifier() or function.parameters[1:]:
        return None
    wrapper: tuple[str, ...] = ()
    for tag in function.parameters:
        listed = arguments_of(tag.type, function.values)
        if not listed or [texts(each) for each in listed[1]] != [(index,)] or tag.name in names_in(function.body):
            return None
        wrapper = texts(listed[0])
    tokens, checks = taken(function.body, ()), list[Tokens]()
    while text_at(tokens, 0) == "static_assert" and tokens[0] == function.body[sum(map(len, checks))]:
        checks.append(tokens[: len(split(tokens, ";")[0]) + 1])
        tokens = tokens[len(checks[-1]) :]
    return _Body(function, index, wrapper, checks, tokens)


def _as_values(body: _Body) -> list[Edit] | None:
    """None if anything that depends on the index has to be a constant."""
    tokens, declared = body.tokens, _depending(body)
    names = {body.index, *declared}
    edits = [writing.replacing([tokens[at]], "const") for at in declared.values() if tokens[at].text == "constexpr"]
    unwrapped, numbers = set[int](), set[str]()
    for start, end in _wrapped(body, names):
        inside = tokens[start + len(body.wrapper) + 1 : end - 3]
        is_declared = texts(tokens[start - 3 : start : 2]) == ("auto", "=") and tokens[start - 2].text in declared
        if tokens[end].text != ";" or not (is_declared or tokens[start - 1].text == "return"):
            return None
        numbers |= {tokens[start - 2].text} if is_declared else set()
        unwrapped |= {*range(start, end)}
        kind = spell(body.function.template_parameters[0].type)
        members = {at + n for name in numbers for at in find(inside, name, ".", "value") for n in (1, 2)}
        plain = spell(token for at, token in enumerate(inside) if at not in members)
        value = plain if plain == body.index else f"static_cast<{kind}>({plain})"
        edits.append(writing.replacing(tokens[start:end], value))
    captured = {token.start for each in lambdas_in(tokens) for capture in each.captures for token in capture}
    for at in (at for at in free_positions(tokens, names) if at not in unwrapped):
        if _is_constant_context(tokens, at, body.function.values | names):
            return None
        if tokens[at].text not in numbers or tokens[at].start in captured or tokens[at + 1].text == "=":
            continue
        if texts(tokens[at + 1 : at + 3]) == (".", "value"):
            edits.append(writing.replacing(tokens[at + 1 : at + 3], ""))
        elif not {tokens[at - 1].text, tokens[at + 1].text} & _ARITHMETIC:
            return None  # handed on, its type may pick an overload
    return [*edits, *_captures(body, declared)]


def _depending(body: _Body) -> dict[str, int]:
    """The constants that are computed from the index, each with the position of its `constexpr` or `const`."""
    tokens, found = body.tokens, dict[str, int]()
    declarations = []
    for at in (at for at, token in enumerate(tokens) if token.text in ("constexpr", "const")):
        declarator, *value = split(split(tokens[at:], ";")[0], "=")
        if text_at(tokens, at - 1) in (";", "{", "}") and value and declarator[-1].kind == "name":
            used = {each[n].text for each in value for n in free_positions(each)}
            declarations.append((declarator[-1].text, at, used))
    while new := {name: at for name, at, used in declarations if name not in found and used & {body.index, *found}}:
        found |= new
    return found


def _wrapped(body: _Body, names: set[str]) -> Iterator[tuple[int, int]]:
    """Each `wrapper<…>{}` of something that depends on the index, as positions [start, end)."""
    tokens = body.tokens
    for start in find(tokens, *body.wrapper, "<") if body.wrapper else ():
        closer = closing(tokens, start + len(body.wrapper), body.function.values | names)
        if closer and texts(tokens[closer + 1 : closer + 3]) == ("{", "}") and names & names_in(tokens[start:closer]):
            yield start, closer + 3


def _is_constant_context(tokens: Tokens, at: int, values: Collection[str]) -> bool:
    start = next(statements_around(tokens, at), 0)
    opening = texts(tokens[start:at])
    asks = any((closing(tokens, start + n + 1) or 0) > at for n in find(tokens[start:at], "decltype", "("))
    is_condition = opening[:2] == ("if", "constexpr") and (closing(tokens, start + 2) or 0) > at
    return asks or is_condition or bool(_NEED_A_CONSTANT & {*opening}) or in_argument_list(tokens, at, values)


def _captures(body: _Body, declared: dict[str, int]) -> Iterator[Edit]:
    """A lambda could read a constant that it did not capture."""
    for each in lambdas_in(body.tokens):
        listed = {spell(capture) for capture in each.captures}
        outside = {body.index, *(name for name, at in declared.items() if at < each.start)}
        used = dict.fromkeys(each.body[at].text for at in free_positions(each.body, outside))
        missing = ", ".join(name for name in used if listed.isdisjoint({"=", "&", name, f"&{name}"}))
        if missing:
            end = (each.captures[-1] if each.captures else body.tokens[each.start : each.start + 1])[-1].end
            yield writing.inserting(end, f", {missing}" if each.captures else missing)


def _without_dead_code(function: Definition) -> Iterator[Edit]:
    """Each run of lines from one directive to another, with no code between that the preprocessor leaves."""
    source, live = function.source, set(taken(function.tokens, ()))
    for is_live, tokens in itertools.groupby(function.tokens, live.__contains__):
        if not is_live:
            first, *rest = tokens
            start, end = line_start(source, first.start), source.index(b"\n", (rest or [first])[-1].end) + 1
            blank = source[:start].rstrip().endswith(b"{") and _BLANK_LINES.match(source, end)
            yield Edit(start, blank.end() if blank else end, b"")


def _split(body: _Body, name: str, cache: str, edits: list[Edit]) -> list[Edit]:
    """The helper has the old body. The template keeps its head and its checks, and reads the helper's result."""
    function, source = body.function, body.function.source
    indent, kind = writing.indent_of(function), spell(function.template_parameters[0].type)
    opener, *_, closer = function.tokens[len(function.head) :][: len(function.body or ()) + 2]
    checked = [Edit(opener.end, body.checks[-1][-1].end, b"")] if body.checks else []
    edits = [*edits, *checked, *_without_dead_code(function)]
    after_head = writing.edited_span(source, function.head[-1].end, closer.end, edits)
    helper = encode(f"{spell(function.before_name)} {name}({kind} {body.index})")
    specifiers = "static constexpr" if function.owner or "static" in names_in(function.before_name) else "constexpr"
    variable = f"template <{kind} {body.index}>\n{indent}{specifiers} auto {cache} = {name}({body.index});"
    helper += after_head.replace(b"\r\n", b"\n") + encode(f"\n\n{indent}{variable}\n\n{indent}")
    inner = indent + writing.indent_step(function)
    result = writing.fresh_name(function, "result", "value")
    call = f"\n{inner}constexpr auto {result} = {cache}<{body.index}>;\n{inner}return {result};\n{indent}"
    kept = body.checks[-1][-1] if body.checks else opener
    start = function.comment_start
    return [Edit(start, start, helper), Edit(kept.end, closer.start, encode(call))]


RULE = Rule(
    "value-function",
    "A function template that only computes with its index hands it to one function as a value.",
    "template <int I> static constexpr point at(number<I>) { constexpr int row = I / width; … }",
    "static constexpr point at_value(int I) { const int row = I / width; … } … at_result = at_value(I);",
    _rewrites,
    standard=14,
)
