"""A compile-time loop that only the compiler ever runs → a plain `for`."""

from collections.abc import Iterator

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.loops import Loop, loops_in
from ck_advisor.propose.rules.placing import moved
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.bodies import free_positions, in_argument_list, lambdas_in
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.evaluation import is_only_compile_time
from ck_advisor.syntax.tokens import Tokens, closing, encode, find, names_in, spell, texts

_NEEDS_A_CONSTANT = {"return", "static_assert", "decltype", "using", "typename", "template", "static", "sizeof"}
_OPERATORS = {"=", "+", "-", "*", "/", "%", "==", "!=", "<=", ">=", "<", ">", "+=", "-=", "*=", "&&", "||", "?", ":"}


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    for loop in loops_in(survey):
        site = loop.site
        saving = site.cost.steps + 2 * site.cost.calls
        if saving < survey.least_saving or (indexed := _indexed_by(loop)) is None:
            continue
        header = _header(loop, survey)
        # At run time, a plain loop could change the machine code.
        if not header or not is_only_compile_time(site.function, loop.start, survey.index):
            continue
        caveat = f"{' and '.join(indexed)} must now accept an index that is no constant, in every instantiation."
        yield Rewrite(
            site.function_cost,
            f"{site.function.family}, the loop over {loop.index}",
            f"Loop over {loop.index} with a plain for in {site.function.name}",
            f"This loop only ever runs inside the compiler, yet {loop.helper.name} instantiated its body once for each "
            "index. A plain for statement computes the same with no instantiation.",
            saving,
            {site.function.file: _edits(loop, header)},
            caveats=(caveat,) if indexed else (),
        )


def _indexed_by(loop: Loop) -> list[str] | None:
    """The constants that the index subscripts. None unless the body can do with an index that is a plain integer."""
    function, closure = loop.site.function, loop.site.closure
    body = closure.body
    is_statement = function.tokens[loop.end].text == ";" and function.tokens[loop.start - 1].text in (";", "{", "}")
    constants = [at for at in find(body, "constexpr") if not _is_plain_if(body, at)]
    if not is_statement or constants or names_in(body) & _NEEDS_A_CONSTANT or any(lambdas_in(body)):
        return None
    if any(each[0].text != "&" for each in closure.captures) or any(token.kind == "directive" for token in body):
        return None
    indexed = []
    for at in free_positions(body, [loop.index]):
        before, after = body[at - 1].text, body[at + 1].text
        if in_argument_list(body, at, function.values | {loop.index}):
            return None
        if (before, after) == ("[", "]") and at >= 2 and _is_declared_constexpr(body[at - 2].text, function):
            indexed.append(body[at - 2].text)
        elif texts(body[at + 1 : at + 3]) != (".", "value") and not {before, after} & _OPERATORS:
            return None
    return list(dict.fromkeys(indexed))


def _is_plain_if(body: Tokens, at: int) -> bool:
    """An `if constexpr` that only assigns, so that what it discards would compile all the same."""
    condition_end = closing(body, at + 1) if at and body[at - 1].text == "if" else None
    return condition_end is not None and not set(texts(body[condition_end + 1 :])) & {"(", "[", "<", "."}


def _is_declared_constexpr(name: str, function: Definition) -> bool:
    members = (each.tokens for owner in function.owners for each in owner.members if each.name == name)
    return any(
        "constexpr" in texts(tokens[max(at - 3, 0) : at])
        for tokens in (function.tokens, *members)
        for at in find(tokens, name, "=")
    )


def _header(loop: Loop, survey: Survey) -> str | None:
    first, last, step = (spell(each) for each in loop.range)
    function, name = loop.site.function, loop.index
    if step not in ("1", "-1") or not loop.helper.template_parameters:
        return None
    kind = spell(moved(loop.helper.template_parameters[0].type, loop.helper, function, survey.index))
    last = f"({last})" if set(texts(loop.range[1])) & (_OPERATORS - set("+-*/%")) else last
    space = "" if b"for(" in function.source or b"if(" in function.source else " "
    stepping = f"{name} < {last}; ++{name}" if step == "1" else f"{name} > {last}; --{name}"
    header = f"for{space}({kind} {name} = {first}; {stepping})"
    takes_types = any(each.kind == "type" for each in function.template_parameters_in_scope)
    if takes_types and not (first + last).isdecimal() and survey.dialect.standard >= 17:
        # Without a round, the body was never compiled, and for some types it may not compile.
        header = f"if constexpr{space}({first} {'<' if step == '1' else '>'} {last}) {header}"
    # A helper that takes only a count has no meaning for a negative one.
    wants_order = "static_assert" in names_in(loop.helper.tokens) or len(loop.helper.template_parameters) == 1
    if wants_order and (first != "0" or last in function.values):
        check = f'static_assert({first} {"<=" if step == "1" else ">="} {last}, "the loop\'s bounds are out of order");'
        header = f"{check}\n{writing.indent_at(function.source, function.tokens[loop.start].start)}{header}"
    return header


def _edits(loop: Loop, header: str) -> list[Edit]:
    function, body = loop.site.function, loop.site.closure.body
    tokens = function.tokens
    indent = writing.indent_at(function.source, tokens[loop.start].start)
    inner = indent + writing.indent_step(function)
    brace = f"\n{indent}{{" if writing.breaks_before_braces(function) else " {"
    # Comments between the braces stay where they are.
    opener = tokens[loop.site.closure.end - len(body) - 2]
    is_one_line = b"\n" not in function.source[opener.end : body[0].start]
    edits = [
        Edit(tokens[loop.start].start, body[0].start if is_one_line else opener.end, encode(header + brace)),
        writing.inserting(body[0].start, f"\n{inner}" if is_one_line else ""),
        Edit(body[-1].end, tokens[loop.end].end, encode(f"\n{indent}}}")),
    ]
    edits += [Edit(body[at].end, body[at + 1].end, b"") for at in find(body, "if", "constexpr")]
    for ending in ((loop.index, ".", "value"), (loop.index, "]", ".", "value")):
        edits += [writing.replacing(body[at + len(ending) - 2 : at + len(ending)], "") for at in find(body, *ending)]
    return edits


RULE = Rule(
    "plain-loop",
    "A compile-time loop inside constant evaluation becomes a plain for.",
    "static_for<0, N>{}([&](auto i) { total += sizes[i].value; });",
    "for (int i = 0; i < N; ++i) { total += sizes[i]; }",
    _rewrites,
)
