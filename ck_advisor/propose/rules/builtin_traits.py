"""Aliases and constants that are built on standard type traits → the compiler's builtins."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ck_advisor.edits.snapshot import Edit
from ck_advisor.figures import first_few
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.propose.rules.writing import edited_text, guarded, has_builtin_stand_in, is_guarded, replacing
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import Token, Tokens, closing, spell, split, text_at, texts

# Left out on purpose: decay, remove_pointer and is_pointer, whose builtins treat __restrict in another way, and the
# arithmetic traits, whose builtins disagree with the libraries about _Float16 and __int128.
_TYPE_TRAITS = {name: f"__{name}" for name in ("remove_cv", "remove_const", "remove_volatile", "remove_cvref")} | {
    "remove_reference": "__remove_reference_t",
    **{name: f"__{name}" for name in ("add_lvalue_reference", "add_rvalue_reference", "remove_all_extents")},
}
_VALUE_TRAITS = {
    name: f"__{name}"
    for name in (
        "is_same",
        "is_base_of",
        "is_class",
        "is_enum",
        "is_union",
        "is_const",
        "is_function",
        "is_reference",
        "is_lvalue_reference",
        "is_rvalue_reference",
    )
}
_TRAITS = _TYPE_TRAITS | _VALUE_TRAITS
# A class's own members are worth an #if each only where the class makes up this share of all instantiations.
_BUSY_CLASS = 0.005
_MEMBERS_SHARE = 0.02


@dataclass(frozen=True)
class _Use:
    """A trait with its arguments, up to the token before `end`."""

    end: int
    trait: str
    arguments: list[Tokens]


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    costs = [each for each in survey.costs.families if each.name.rpartition("::")[2] in _TRAITS]
    if sum(each.inclusive_count for each in costs) < survey.least_saving:
        return
    by_file: defaultdict[str, dict[Definition, tuple[str, list[str]]]] = defaultdict(dict)
    for definition in survey.index.definitions:
        if definition.kind in ("alias", "variable") and _is_worth_it(definition, survey):
            traits: list[str] = []
            text = _with_builtins(definition.initialiser, definition, survey, traits)
            if traits and not is_guarded(definition):
                by_file[definition.file][definition] = (text, traits)
    for file, found in by_file.items():
        used = {trait for _, traits in found.values() for trait in traits}
        hot = [each for each in costs if each.name.rpartition("::")[2] in used]
        if not hot:
            continue
        edits: list[Edit] = has_builtin_stand_in(next(iter(found)))
        for definition, (text, traits) in found.items():
            edits += guarded(
                definition, _condition(traits), edited_text(definition, [replacing(definition.initialiser, text)])
            )
        names = [each.name for each in found]
        yield Rewrite(
            max(hot, key=lambda each: each.count),
            ", ".join(each.family for each in found),
            f"Use compiler builtins for {first_few(names, 1)}",
            f"Each use of {', '.join(names)} with new arguments instantiated a trait class. The builtins give the "
            "same answers without one; compilers that lack them keep the traits.",
            sum(each.count for each in hot) * (1 if any(each.owner is None for each in found) else _MEMBERS_SHARE),
            None,
            {file: edits},
        )


def _condition(traits: list[str]) -> str:
    """GCC has some of the type builtins too, but refuses them in a function's signature."""
    asks = [f"__has_builtin({_TRAITS[trait]})" for trait in dict.fromkeys(traits)]
    return " && ".join(["defined(__clang__)", *asks] if _TYPE_TRAITS.keys() & traits else asks)


def _is_worth_it(definition: Definition, survey: Survey) -> bool:
    if not any(trait.encode() in definition.source[definition.node.start : definition.node.end] for trait in _TRAITS):
        return False
    if not definition.is_plain_text or not survey.may_edit(definition.file):
        return False
    if definition.owner is None:
        return bool(definition.header) and bool(survey.index.uses(definition.family))
    owner = survey.cost_of(definition.owner)
    return owner is not None and owner.count >= _BUSY_CLASS * survey.costs.instantiations


def _with_builtins(tokens: Tokens, definition: Definition, survey: Survey, traits: list[str]) -> str:
    """The text with builtins, inner traits too. Notes in `traits` which it replaced."""
    spelled: list[Token] = []
    at = 0
    while at < len(tokens):
        use = _trait_at(tokens, at, definition, survey)
        if use is None or not survey.dialect.has_builtin(_TRAITS[use.trait]):
            spelled.append(tokens[at])
            at += 1
            continue
        traits.append(use.trait)
        inner = ", ".join(_with_builtins(each, definition, survey, traits) for each in use.arguments)
        spelled.append(tokens[at]._replace(text=f"{_TRAITS[use.trait]}({inner})"))
        at = use.end
    return spell(spelled)


def _trait_at(tokens: Tokens, start: int, definition: Definition, survey: Survey) -> _Use | None:
    """`std::trait_t<…>`, `typename std::trait<…>::type`, their value forms, or a library's own copy of a trait."""
    if start and tokens[start - 1].text in ("::", "typename"):
        return None
    at = start + (tokens[start].text == "typename")
    is_standard = texts(tokens[at : at + 2]) == ("std", "::")
    at += 2 * is_standard
    closer = closing(tokens, at + 1, definition.values) if text_at(tokens, at + 1) == "<" else None
    if closer is None:
        return None
    name, end = tokens[at].text, closer + 1
    trait = name.removesuffix("_t").removesuffix("_v")
    if trait == name:
        if texts(tokens[end : end + 2]) != ("::", "type" if trait in _TYPE_TRAITS else "value"):
            return None
        end += 2
    is_own_copy = trait == name and bool(survey.index.resolve([name], definition))
    arguments = split(tokens[at + 2 : closer], ",", definition.values)
    if trait not in _TRAITS or not (is_standard or is_own_copy) or any(each[-1].text == "..." for each in arguments):
        return None
    return None if text_at(tokens, end) in ("::", "{", "(") else _Use(end, trait, arguments)


RULE = Rule(
    "builtin-traits",
    "Aliases and constants that are built on standard type traits use the compiler's builtins, behind __has_builtin.",
    "using bare = std::remove_cv_t<std::remove_reference_t<T>>;",
    "using bare = __remove_cv(__remove_reference_t(T));",
    _rewrites,
)
