"""A lambda in a template that uses nothing around it → one named functor."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.loops import LambdaSite, lambda_sites
from ck_advisor.propose.rules.placing import Place, attributes_of, name_from
from ck_advisor.propose.rules.recursion import renamed, respelled
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.bodies import free_positions, lambdas_in, returned_after_asserts
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import find, lex, spell, texts


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    groups: defaultdict[tuple[object, ...], list[LambdaSite]] = defaultdict(list)
    anchors: dict[LambdaSite, Definition | None] = {}
    for site in lambda_sites(survey):
        if (named := _names_used(site, survey.index)) is not None:
            anchors[site] = anchor = _declared_last(named, survey)
            groups[anchor or site.function.file, site.function.node.scope[:1], _shape(site)].append(site)
    for sites in groups.values():
        main = max(sites, key=lambda each: each.cost.inclusive_count)
        calls = sum(each.cost.calls for each in sites)
        if calls > len(sites):
            name, edits = _hoisted(sites, anchors[main], survey.index)
            yield Rewrite(
                main.function_cost,
                f"{spell(main.closure.body)} in {main.function.family}",
                f"Replace {'a lambda' if len(sites) == 1 else f'{len(sites)} lambdas'} with {name}",
                "A lambda in a template is a new type in each instantiation, so all that it is passed to was "
                f"instantiated again. {name} is one type, and calls with the same arguments now share that work.",
                calls,
                edits,
                helpers=() if any(each.name == name for each in survey.index.definitions) else (name,),
            )


def _parameter_names(site: LambdaSite) -> list[str]:
    return [each[-1].text if each[-1].kind == "name" and len(each) > 1 else "" for each in site.closure.parameters]


def _shape(site: LambdaSite) -> tuple[str, ...]:
    names = {name: f"#{number}" for number, name in enumerate(_parameter_names(site))}
    return texts(renamed([*(token for each in site.closure.parameters for token in each), *site.closure.body], names))


def _names_used(site: LambdaSite, index: Index) -> list[list[Definition]] | None:
    """The families that it names. None if it names anything else, or is more than a returned expression."""
    function, closure = site.function, site.closure
    is_argument = function.tokens[closure.start - 1].text in "(," and function.tokens[closure.end].text in "),"
    if not is_argument or set(texts(closure.specifiers)) - {"constexpr"} or any(len(c) > 1 for c in closure.captures):
        return None
    if not returned_after_asserts(closure.body) or any(lambdas_in(closure.body)) or "this" in texts(closure.body):
        return None
    if any(c[0].text not in "&=" for c in closure.captures) or any("=" in texts(p) for p in closure.parameters):
        return None
    if "namespace" in texts(function.tokens):
        return None
    tokens = [*(token for each in closure.parameters for token in each), *closure.body]
    around = {each.name for each in function.template_parameters_in_scope + function.parameters}
    families = []
    for at in free_positions(tokens):
        name = tokens[at].text
        if name in _parameter_names(site) or name == "std":
            continue
        found = index.resolve([name], function)
        is_local = any(find(function.tokens, name, mark) for mark in "=;")
        if not found or found[0].owner or name in around or is_local:
            return None
        families.append(found)
    return families


def _declared_last(named: list[list[Definition]], survey: Survey) -> Definition | None:
    """Every user of the lambda sees what it names, so a functor that follows those can serve them all."""
    every = [each for family in named for each in family]
    if len({(each.file, each.node.scope) for each in every}) != 1 or not survey.may_edit(every[0].file):
        return None
    last = max(every, key=lambda each: each.start)
    return None if writing.is_conditional(last) else last


def _hoisted(sites: list[LambdaSite], anchor: Definition | None, index: Index) -> tuple[str, dict[str, list[Edit]]]:
    first = sites[0]
    place = Place.beside(anchor or first.function, index)
    wanted = f"{anchor.name if anchor else _stem(first)}_functor"
    attributes = attributes_of(anchor if anchor and anchor.is_function else first.function)
    edits: defaultdict[str, list[Edit]] = defaultdict(list)
    earlier = index.family("::".join((*place.scope, wanted))) if anchor else []
    if earlier and _is_written_as(earlier[0], _functor(wanted, first, attributes), _parameter_names(first)):
        name = wanted
    else:
        text = _functor(name := place.fresh(wanted, index), first, attributes)
        edits[place.anchor.file].append(place.after(text) if anchor else place.before(text))
    for site in sites:
        function, closure = site.function, site.closure
        sees_anchor = function.node.scope[: len(place.anchor.node.scope)] == place.anchor.node.scope
        is_hidden = not sees_anchor or name_from(place.anchor.family, function, index) != place.anchor.name
        spelled = "::".join((*place.scope, name)) if is_hidden else place.named(name)
        edits[function.file].append(writing.replacing(function.tokens[closure.start : closure.end], spelled + "{}"))
    return name, edits


def _is_written_as(functor: Definition, text: str, parameters: Sequence[str]) -> bool:
    """An earlier rewrite may have added it, for the lambdas that another source instantiates."""
    own = (each.name for member in functor.members for each in member.parameters)
    return texts(renamed(functor.tokens, dict(zip(own, parameters, strict=False)))) == texts(lex(text))


def _stem(site: LambdaSite) -> str:
    return site.function.name if site.function.name.isidentifier() else "operator"


def _functor(name: str, site: LambdaSite, attributes: str) -> str:
    header, parameters = [], []
    for number, tokens in enumerate(site.closure.parameters, 1):
        is_pack = "..." in texts(tokens)
        kind = f"Arg{'s' if is_pack else ''}{number if len(site.closure.parameters) > 1 else ''}"
        header += [f"typename{'...' if is_pack else ''} {kind}"] if "auto" in texts(tokens) else []
        parameters.append(respelled(tokens, {"auto": kind}))
    template = f"    template <{', '.join(header)}>\n" if header else ""
    signature = f"{attributes}constexpr auto operator()({', '.join(parameters)}) const"
    return f"struct {name}\n{{\n{template}    {signature}\n    {{\n        {spell(site.closure.body)}\n    }}\n}};"


RULE = Rule(
    "named-functor",
    "A lambda in a template that captures nothing becomes a named functor, shared by its equals.",
    "apply([](auto... xs) { return concat(xs...); }, lists)",
    "apply(detail::concat_functor{}, lists)",
    _rewrites,
    standard=14,
)
