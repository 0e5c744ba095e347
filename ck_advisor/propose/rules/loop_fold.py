"""A loop helper's lambda that holds only expressions → one lambda that takes every index and folds over them."""

from collections import defaultdict
from collections.abc import Iterator

from ck_advisor.edits.snapshot import Edit
from ck_advisor.figures import first_few
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.folding import comma_fold, within_fold_limit
from ck_advisor.propose.rules.loops import Loop, loops_in
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.bodies import expression_statements, free_positions, lambdas_in
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import Tokens, closing, encode, find, names_in, spell, texts

_MEMBER = "at_once"


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    """By file: a loop that runs may compile to other code once folded, and then takes only its neighbours with it."""
    groups: defaultdict[tuple[Definition, str], list[Loop]] = defaultdict(list)
    for loop in loops_in(survey):
        if _saving(loop) >= survey.least_saving and _can_fold(loop):
            groups[loop.helper, loop.site.function.file].append(loop)
    for (helper, _), loops in groups.items():
        if not (expanding := _expanding_call(helper, survey.index)):
            continue
        edits: defaultdict[str, list[Edit]] = defaultdict(list)
        edits[expanding[0].file] += (added := _member_added(*expanding))
        for loop in loops:
            edits[loop.site.function.file] += _folded(loop)
        sites = [loop.site for loop in sorted(loops, key=_saving, reverse=True)]
        yield Rewrite(
            sites[0].function_cost,
            ", ".join(dict.fromkeys(loop.site.function.family for loop in loops)),
            f"Fold over the indices of a loop in {first_few([site.function.name for site in sites], 1)}",
            f"{helper.name} instantiated each of these lambdas once for every index. Its member {_MEMBER} hands a "
            "lambda all the indices, so that one instantiation runs the same expressions in the same order.",
            sum(map(_saving, loops)),
            edits,
            helpers=(f"{expanding[0].family.rpartition('::')[0]}::{_MEMBER}",) if added else (),
        )


def _saving(loop: Loop) -> int:
    return loop.site.cost.steps - loop.site.cost.calls


def _can_fold(loop: Loop) -> bool:
    closure = loop.site.closure
    if texts(loop.suffix) not in (("{", "}"), ("(", ")")) or set(texts(closure.specifiers)) - {"constexpr"}:
        return False
    has_comments = writing.has_comments(loop.site.function.source, closure.body)
    if has_comments or any(lambdas_in(closure.body)) or "..." in texts(closure.body):
        return False
    return bool(expression_statements(closure.body) and free_positions(closure.body, [loop.index]))


def _expanding_call(helper: Definition, index: Index) -> tuple[Definition, Tokens] | None:
    """The call operator, its own or inherited, that has the indices as a pack; and what it makes of one."""
    classes = [helper]
    for each in classes:
        calls = [member for member in each.members if member.name == "operator()"]
        if calls:  # another specialisation would lack the new member
            bodies = [sum(d.body is not None for d in index.family(c.family)) for c in (helper, each)]
            return _passed_index(calls[0]) if len(calls) == 1 and bodies == [1, 1] else None
        named = [*(t for base in each.bases for t in base), *(t for m in each.members for t in m.initialiser)]
        found = (other for family in index.named_by(each, named) for other in index.family(family))
        classes += [other for other in found if other.kind == "class" and other not in classes and len(classes) < 24]
    return None


def _passed_index(call: Definition) -> tuple[Definition, Tokens] | None:
    body = call.body or ()
    packs = {each.name for each in call.owner.template_parameters if each.is_pack} if call.owner else set()
    places = find(body, call.parameters[0].name, "(") if len(call.parameters) == 1 else []
    arguments = [body[at + 2 : closing(body, at + 1)] for at in places]
    return (call, arguments[0]) if len(set(map(texts, arguments))) == 1 and names_in(arguments[0]) & packs else None


def _member_added(call: Definition, argument: Tokens) -> list[Edit]:
    if call.owner is None or any(member.name == _MEMBER for member in call.owner.members):
        return []
    name, body = call.tokens[call.name_index : call.name_index + 3], call.body or ()
    functor, indent = call.parameters[0].name, writing.indent_of(call)
    pack = next(each.name for each in call.owner.template_parameters if each.is_pack)
    lines = within_fold_limit(pack, f"{functor}({spell(argument)}...);", f"(*this)({functor});", call)
    text = writing.edited_text(call, [writing.replacing(name, _MEMBER), writing.replacing(body, lines)])
    comment = f"// Hands {functor} every index at once, for it to fold over."
    return [Edit(call.end, call.end, encode(f"\n\n{indent}{comment}\n{indent}") + text)]


def _folded(loop: Loop) -> list[Edit]:
    closure = loop.site.closure
    steps = [spell(each) for each in expression_statements(closure.body) or ()]
    return [
        writing.inserting(loop.suffix[-1].end, f".{_MEMBER}"),
        writing.replacing(closure.parameters[0][:1], "auto..."),
        writing.replacing(closure.body, f"{comma_fold(steps)};"),
    ]


RULE = Rule(
    "loop-fold",
    "A loop helper's lambda that holds only expressions is instantiated once, and folds over the indices.",
    "static_for<0, N>{}([&](auto i) { y(i) = x[i]; });",
    "static_for<0, N>{}.at_once([&](auto... i) { (void(y(i) = x[i]), ...); });",
    _rewrites,
    standard=17,
)
