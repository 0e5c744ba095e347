"""A loop helper that handles one index and calls itself for the next → one expansion over all of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.folding import for_each
from ck_advisor.propose.rules.placing import Place
from ck_advisor.propose.rules.recursion import own_arguments, respelled, self_references
from ck_advisor.propose.rules.rule import Edits, Rewrite, Rule
from ck_advisor.propose.rules.shared import Shared
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.bodies import expression_statements
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import Tokens, closing, names_in, spell, split, texts, top_level


@dataclass(frozen=True)
class _Recursion:
    """`template` has the moving `index`. The indices run from `first` by `step`, `count` of them."""

    function: Definition
    template: Definition
    statements: list[Tokens]
    replaced: Tokens
    index: str
    first: str
    step: str
    count: str


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    for cost, family in survey.costly:
        recursion = next(filter(None, (_read(each, survey) for each in family if each.kind == "function")), None)
        if not recursion:
            continue
        plain, guarded = Shared(recursion.template, survey, False), Shared(recursion.template, survey, True)
        yield Rewrite(
            cost,
            recursion.function.family,
            f"Expand the loop of {recursion.template.name} at once",
            f"{recursion.template.name} instantiated itself once for each index. One pack expansion makes the same "
            "calls in the same order.",
            cost.count - 2 * cost.outermost,
            _expanded(recursion, plain, survey),
            _expanded(recursion, guarded, survey),
            helpers=plain.added,
        )


def _read(function: Definition, survey: Survey) -> _Recursion | None:
    body, template = function.body or (), function.owner or function
    if not function.is_plain_text or template.pattern is not None or template.owner:
        return None
    guard: Tokens = ()
    if texts(body[:3]) == ("if", "constexpr", "(") and (closer := closing(body, 2)) and body[closer + 1].text == "{":
        guard, body = (
            (body[3:closer], body[closer + 2 : -1]) if closing(body, closer + 1) == len(body) - 1 else ((), ())
        )
    statements = expression_statements(body) or []
    calls = [at for at, each in enumerate(statements) if self_references(each, template)]
    if len(statements) < 2 or calls not in ([0], [len(statements) - 1]):
        return None
    call = statements.pop(calls[0])
    stepping = _stepping(call, template)
    if not stepping or not _hands_on_references(call, function):
        return None
    index, sign = stepping
    end = _end(index, sign, guard, template, survey)
    if end is None or index not in names_in(token for each in statements for token in each):
        return None
    count = f"{end} - {index}" if sign == "+" else index if end == "0" else f"{index} - {end}"
    first = index
    if calls == [0]:  # the deepest call acts first
        sign = "-" if sign == "+" else "+"
        first = f"{end} {sign} 1"
    return _Recursion(function, template, statements, body, index, first, sign, count)


def _stepping(call: Tokens, template: Definition) -> tuple[str, str] | None:
    """The one argument that the recursive call changes, if it goes up or down by one; and the sign."""
    pairs = zip(own_arguments(template), self_references(call, template)[0].arguments, strict=False)
    moved = [(own[0].text, texts(new)) for own, new in pairs if texts(own) != texts(new)]
    steps = ((index, sign) for index, new in moved for sign in "+-" if new == (index, sign, "1"))
    return next(steps, None) if len(moved) == 1 else None


def _hands_on_references(call: Tokens, function: Definition) -> bool:
    """With a parameter by value, each level would have its own copy."""
    opener = top_level(call)[-1]
    handed = [spell(each) for each in split(call[opener + 1 : -1])]
    return len(handed) == len(function.parameters) and all(
        "&" in spell(each.type)
        and re.fullmatch(rf"{each.name}|(?:std::forward|static_cast)<[^()]*>\({each.name}\)", text)
        for text, each in zip(handed, function.parameters, strict=True)
    )


def _end(index: str, sign: str, guard: Tokens, template: Definition, survey: Survey) -> str | None:
    """The index at which it stops without acting, from an `if constexpr` or a specialisation that does nothing."""
    others = [each for each in survey.index.family(template.family) if each is not template and each.body is not None]
    if guard:
        stops = texts(guard[:2]) in ((index, "!="), (index, "<" if sign == "+" else ">"))
        return guard[2].text if stops and len(guard) == 3 and not others else None
    if (
        len(others) != 1
        or not (pattern := others[0].pattern)
        or any(member.body or member.body is None for member in others[0].members)
    ):
        return None
    own = [each[0].text for each in own_arguments(template)]
    stop = spell(pattern[own.index(index)])
    twins = [name for name, each in zip(own, pattern, strict=False) if name != index and spell(each) == stop]
    return stop if stop.isdecimal() else twins[0] if twins else None


def _expanded(recursion: _Recursion, shared: Shared, survey: Survey) -> Edits:
    function, template = recursion.function, recursion.template
    kind = spell(next(each.type for each in template.template_parameters if each.name == recursion.index))
    pack = writing.fresh_name(function, "Ks", "Steps")
    pattern, positions = shared.positions(kind, pack, recursion.count)
    value = f"{recursion.first.removeprefix('0 + ')} {recursion.step} {pack}"
    steps = [respelled(each, {recursion.index: f"({value})"}) for each in recursion.statements]
    steps = [re.sub(rf"([<(])\({re.escape(value)}\)([>)])", rf"\g<1>{value}\2", each) for each in steps]
    used = [each for each in function.parameters if each.name in names_in(t for s in recursion.statements for t in s)]
    visible = function.template_parameters
    declared = [f"{spell(each.type)} {each.name}" for each in visible]
    parameters = [f"{spell(each.type).rstrip('& ')}& {each.name}" for each in used]
    specifiers = spell(t for t in function.before_name if t.text != "static")
    place = Place.beside(template, survey.index)
    name = (
        writing.fresh_name(function, "expand")
        if function.owner
        else place.fresh(f"{function.name}_expand", survey.index)
    )
    # GCC warns of a parameter that only an empty expansion names.
    lines = [f"(void){each.name};" for each in used if not survey.dialect.pass_.compiler.is_clang]
    lines += for_each(steps, survey.dialect, function)
    body = writing.indented("\n".join(lines), "    ")
    helper = (
        f"template <{', '.join([*declared, f'{kind}... {pack}'])}>\n{'static ' if function.owner else ''}{specifiers} "
        f"{name}({', '.join([*parameters, pattern])})\n{{\n{body}\n}}"
    )
    explicit = f"<{', '.join(each.name for each in visible)}>" if visible else ""
    passed = ", ".join([*(each.name for each in used), positions + "{}"])
    call = f"{name if function.owner else place.called(name)}{explicit}({passed});"
    if function.owner:
        indent = writing.indent_of(function)
        text = writing.indented(writing.in_style_of(template, helper), indent).lstrip()
        added = writing.inserting(function.comment_start, f"{text}\n\n{indent}")
    else:
        added = place.before(helper)
    return {function.file: [*shared.edits(), added, writing.replacing(recursion.replaced, call)]}


RULE = Rule(
    "loop-expansion",
    "A loop helper that recurses from one index to the next makes all its calls in one expansion.",
    "static void run(F&& f) { f(number<I>{}); unroll<I + 1, N>::run(f); }",
    "static void expand(F& f, std::integer_sequence<int, Ks...>) { (void(f(number<I + Ks>{})), ...); }",
    _rewrites,
    standard=14,
)
