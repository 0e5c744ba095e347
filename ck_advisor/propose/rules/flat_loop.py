"""Compile-time loops that hold nothing but one another → one loop over every combination of their indices."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence

from ck_advisor.edits.snapshot import Edit
from ck_advisor.graphs import reached
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.loops import Loop, loops_in
from ck_advisor.propose.rules.placing import moved
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import Tokens, arguments_of, closing, find, names_in, spell, texts


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    loops = [each for each in loops_in(survey) if _is_plain(each)]
    inner_of = {outer: inner for outer in loops for inner in loops if _holds_only(outer, inner)}
    for outermost in (each for each in inner_of if each not in inner_of.values()):
        nest, function = _nest_from(outermost, inner_of), outermost.site.function
        if len(nest) > 1 and (index_type := _index_type(outermost, survey.index)):
            indices = " and ".join(each.index for each in nest)
            yield Rewrite(
                outermost.site.function_cost,
                f"{function.family}, the loops over {indices}",
                f"Loop over {indices} at once in {function.name}",
                f"Each step of an outer loop made a new lambda, and instantiated {outermost.helper.name} again for it. "
                "One loop makes the same steps in the same order.",
                3 * sum(each.site.cost.calls for each in nest[1:]),
                {function.file: _edits(nest, index_type)},
            )


def _is_plain(loop: Loop) -> bool:
    """It begins a statement, counts from 0 by 1, and its lambda copies nothing."""
    first, _, step = loop.range
    closure, before = loop.site.closure, loop.site.function.tokens[loop.start - 1]
    only_refers = [texts(each) for each in closure.captures] == [("&",)] and not closure.specifiers
    return before.text in (";", "{", "}") and texts([*first, *step]) == ("0", "1") and only_refers


def _holds_only(outer: Loop, inner: Loop) -> bool:
    function, body = outer.site.function, outer.site.closure.body
    if inner.site.function is not function or inner.helper is not outer.helper or not function.is_plain_text:
        return False
    braces = function.tokens[outer.site.closure.end - len(body) - 2 : outer.site.closure.end]
    around = braces[:2], braces[-3:]
    is_alone = list(body[:-1]) == list(function.tokens[inner.start : inner.end])
    return is_alone and not any(writing.has_comments(function.source, each) for each in around)


def _nest_from(outermost: Loop, inner_of: Mapping[Loop, Loop]) -> list[Loop]:
    """As deep as no bound depends on an index, and no index hides another."""
    nest = [outermost]
    while (inner := inner_of.get(nest[-1])) and not {e.index for e in nest} & {inner.index, *names_in(inner.range[1])}:
        nest.append(inner)
    return nest


def _index_type(loop: Loop, index: Index) -> str | None:
    """The type that the helper hands to its functor, up to its last argument, such as `constant<int, `."""
    families = reached([loop.helper.family], lambda name: (n for e in index.family(name) for n in index.named_by(e)))
    definitions = (each for name in families for own in index.family(name) for each in (own, *own.members))
    for function in (each for each in definitions if each.is_function):
        tokens, own = function.tokens, {each.name for each in function.template_parameters_in_scope}
        for at in (at for each in function.parameters for at in find(tokens, each.name, "(")):
            handed = tokens[at + 2 : closing(tokens, at + 1)]
            listed = (
                arguments_of(handed[:-2], function.values) if texts(handed[-2:]) in (("{", "}"), ("(", ")")) else None
            )
            if listed and listed[1] and not own & names_in(t for each in (listed[0], *listed[1][:-1]) for t in each):
                opening = [token for token in handed if token.start < listed[1][-1][0].start]
                return spell(moved(opening, function, loop.site.function, index)) + (" " if listed[1][1:] else "")
    return None


def _factor(bound: Tokens) -> str:
    return spell(bound) if len(bound) == 1 else f"({spell(bound)})"


def _edits(nest: Sequence[Loop], index_type: str) -> list[Edit]:
    outermost, innermost, function = nest[0], nest[-1].site.closure, nest[0].site.function
    source, tokens, factors = function.source, function.tokens, [_factor(each.range[1]) for each in nest]
    step = writing.fresh_name(function, "_".join(each.index for each in nest), "step")
    lines = []
    for at, loop in enumerate(nest):
        value = " / ".join([f"decltype({step})::value", *factors[at + 1 :]]) + (f" % {factors[at]}" if at else "")
        lines += [f"auto {loop.index} = {index_type}{value}>{{}};"] if loop.index in names_in(innermost.body) else []
    opener, closer = tokens[innermost.end - len(innermost.body) - 2], tokens[innermost.end - 1]
    body = source[opener.end : closer.start].decode(errors="surrogateescape").replace("\r\n", "\n")
    lines.append(textwrap.dedent(body).strip())
    indent, closure = writing.indent_at(source, tokens[outermost.start].start), outermost.site.closure
    block = writing.indented("\n".join(lines), indent + writing.indent_step(function))
    # The helper may refuse a negative count, which a product could hide.
    counts = " && ".join(f"{each} >= 0" for each in dict.fromkeys(factors) if not each.isdecimal())
    check = f'static_assert({counts}, "a count is negative");\n{indent}' if counts else ""
    return [
        writing.inserting(tokens[outermost.start].start, check),
        writing.replacing(outermost.range[1], " * ".join(factors)),
        writing.replacing(tokens[closure.start : closure.end], f"[&](auto {step}) {{\n{block}\n{indent}}}"),
    ]


RULE = Rule(
    "flat-loop",
    "Compile-time loops that hold nothing but one another become one loop.",
    "repeat<M>{}([&](auto i) { repeat<N>{}([&](auto j) { work(i, j); }); });",
    "repeat<M * N>{}([&](auto i_j) { auto i = number<decltype(i_j)::value / N>{}; … work(i, j); });",
    _rewrites,
    may_move_kernels=True,
    standard=14,
)
