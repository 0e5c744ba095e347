"""A class that computes a value from the head of a pack and its own value for the rest → a fold expression."""

from collections.abc import Iterator

from ck_advisor.propose.rules.folding import Step, as_operand, fold, read_step, value_within_fold_limit
from ck_advisor.propose.rules.recursion import (
    Peeled,
    class_definitions,
    joined,
    member_named,
    outside_uses,
    own_arguments,
    peeled,
    renamed,
    renaming,
    self_references,
)
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.propose.rules.writing import replacing
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import Tokens, arguments_of, lex, names_in, spell, texts, unparenthesised

_NEEDS_NO_CAST = ("", "int", "bool", "auto")


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    for cost, family in survey.costly:
        found = class_definitions(family)
        if not found or len(found[1]) != 1:
            continue
        recursive, [base] = found
        pack = peeled(recursive)
        references = self_references(recursive.tokens, recursive)
        if not pack or len(references) != 1 or joined(references[0].arguments) != pack.with_items(pack.rest, "..."):
            continue
        member = references[0].member
        expression, value_type = _value(recursive, member)
        step = read_step(expression, recursive.tokens[references[0].start : references[0].end], recursive.values)
        others = {pack.rest, *(each.name for each in recursive.members)} - {member}
        if not step or pack.head not in names_in(step.operand) or others & names_in(step.operand):
            continue
        folded = _folded(step, pack, base, member, "" if value_type in _NEEDS_NO_CAST else value_type, recursive)
        if folded and not survey.dialect.folds_long_packs:
            # C++17 allows no lambda among a base's arguments.
            declared = member_named(recursive, member)
            folded = value_within_fold_limit(pack.rest, folded, spell(step.recursion), declared) if declared else None
        if folded:
            yield Rewrite(
                cost,
                recursive.family,
                f"Fold over the pack in {recursive.name}",
                f"{recursive.name} instantiated itself once for each element of its pack. A fold expression computes "
                "the same value in one instantiation.",
                cost.count - outside_uses(cost, family),
                {recursive.file: [replacing(step.recursion, folded)]},
                replaces=True,
            )


def _value(definition: Definition, member: str) -> tuple[Tokens, str]:
    """The expression behind a member and its type, whether it is declared or inherited from a constant."""
    if declared := member_named(definition, member):
        return declared.initialiser if declared.kind != "alias" else (), declared.declared_type
    if member != "value" or len(definition.bases) != 1:
        return (), ""
    base = definition.bases[0]
    if base[-1].text in ("true_type", "false_type"):
        return lex(base[-1].text.removesuffix("_type")), "bool"
    _, arguments = arguments_of(base, definition.values) or ((), [()])
    return arguments[-1] if arguments else (), spell(arguments[0]) if len(arguments) == 2 else ""


def _folded(step: Step, pack: Peeled, base: Definition, member: str, cast: str, recursive: Definition) -> str | None:
    expression, _ = _value(base, member)
    words = joined(own_arguments(base))
    packs = {pack.head: pack.rest}
    if not expression:
        return None
    names = renaming(words, pack.with_items(), base)
    if base.pattern is None and not names_in(expression) & {each.name for each in base.template_parameters}:
        names = {}  # the primary template takes whatever the recursion does not
    if names is not None:
        return fold(step, packs, as_operand(renamed(expression, names), recursive.values), recursive.values, cast)
    names = renaming(words, pack.with_items(pack.head), base)
    if names is not None and texts(unparenthesised(renamed(expression, names))) == texts(unparenthesised(step.operand)):
        return fold(step, packs, None, recursive.values, cast)
    return None


RULE = Rule(
    "class-fold",
    "A class that recurses over a pack becomes a fold expression, with the base case as its seed.",
    "value = sizeof(Head) + bytes<Tail...>::value;",
    "value = sizeof(Head) + (sizeof(Tail) + ... + 0);",
    _rewrites,
    standard=17,
)
