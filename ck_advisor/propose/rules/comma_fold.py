"""A pack expanded into a constructor that does nothing → a comma fold."""

from collections.abc import Iterator

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.folding import comma_fold, within_fold_limit
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import Tokens, closing, find, names_in, spell, split, texts
from ck_advisor.verify.candidate import Metric


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    for cost, family in survey.costly:
        edits: dict[str, list[Edit]] = {}
        for function in family:
            for statement in _expansions(function.body or ()) if function.is_function else ():
                if edit := _without_sink(statement, function, survey.index):
                    edits.setdefault(function.file, []).append(edit)
        if edits:
            owner = family[0].owner
            yield Rewrite(
                cost,
                family[0].family,
                f"Fold over the comma in {owner.name if owner else family[0].name}",
                "Each element of the pack made a temporary for a constructor that does nothing, and the optimiser had "
                "to take them all out again. A comma fold runs the same expressions in the same order, without them.",
                cost.count,
                edits,
                metric=Metric.IR,
            )


def _expansions(body: Tokens) -> Iterator[Tokens]:
    """The statements that end in `...};`, unless the body has its fold already and keeps one for long packs."""
    for last in find(body, "...", "}", ";") if not find(body, ",", "...", ")") else ():
        start = next(at for at in range(last, -1, -1) if body[at].text == "{" and closing(body, at) == last + 1)
        while start and body[start - 1].text not in (";", "{", "}") and body[start - 1].kind != "directive":
            start -= 1
        yield body[start : last + 3]


def _without_sink(statement: Tokens, function: Definition, index: Index) -> Edit | None:
    """It must be `sink{expression...};`. Only braces give an order that a fold can keep."""
    call = statement[3:] if texts(statement[:3]) == ("(", "void", ")") else statement
    words = texts(call)
    brace = words.index("{")
    if brace % 2 == 0 or set(words[1:brace:2]) - {"::"} or writing.has_comments(function.source, statement):
        return None
    members = [member for each in index.resolve(words[:brace:2], function) for member in each.members]
    if [(each.kind, each.body is not None and not each.body) for each in members] != [("constructor", True)]:
        return None
    element = call[brace + 1 : -3]
    declared = function.template_parameters_in_scope + function.parameters
    named = names_in(element)
    pack = next((each.name for each in declared if each.is_pack and each.name in named), None)
    if not pack or len(split(element, ",", function.values)) != 1:
        return None
    short = f"{comma_fold([spell(element)])};"
    return writing.replacing(statement, within_fold_limit(pack, short, spell(statement), function, statement[0].start))


RULE = Rule(
    "comma-fold",
    "A pack that is expanded into a constructor which does nothing is folded over the comma.",
    "swallow{(f(Number<Is>{}), 0)...};",
    "(void((f(Number<Is>{}), 0)), ...);",
    _rewrites,
    standard=17,
    may_move_kernels=True,
)
