"""A function that applies a functor to a container's elements → for a list of indices, one pack expansion."""

from collections.abc import Iterator

from ck_advisor.edits.snapshot import Edit
from ck_advisor.probes.records import SOFT, Probe, Question
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.placing import moved, name_from
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import encode, find, spell, texts

_RECORDER = (
    "struct recorder { template <class... T> CKA_ANY constexpr ::cka::list<T&&...> operator()(T&&...) const "
    "{ return {}; } };"
)
_TRIED = (2, 0, 1)


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    index = survey.index
    classes = (index.primary(family[0].family) for _, family in survey.costly)
    lists = [each for each in classes if each and each.kind == "class" and each.signature == ("value...",)]
    tries = [
        (cost, family[0], values, constant)
        for cost, family in survey.costly
        if len(family) == 1 and _takes_two_of_any_type(family[0])
        for values in lists
        if not values.owner and _sees(family[0], values, index)
        for constant in _constants_made_under(family[0], index)
    ]
    answers = survey.ask([_probe(*each[1:]) for each in tries])
    for (cost, function, values, constant), answer in zip(tries, answers, strict=True):
        if len(set(answer.replies)) == 1 and SOFT not in answer.replies:
            yield Rewrite(
                cost,
                function.family,
                f"Expand a {values.name} directly in {function.name}",
                f"Generators call {function.name} with a {values.name} of indices, which it took apart element by "
                "element through helpers. An overload now passes the same constants with one pack expansion.",
                cost.count / 2,
                {function.file: [_overload(function, values, constant, index)]},
            )


def _takes_two_of_any_type(function: Definition) -> bool:
    if function.kind != "function" or function.owner or not function.body or function.has_directives:
        return False
    kinds = [set(texts(each.type)) - {"const", "&", "&&"} for each in function.parameters]
    is_generic = kinds == [{each.name} for each in function.template_parameters]
    return (
        len(kinds) == 2
        and is_generic
        and function.signature[:2] == ("type", "type")
        and "->" not in texts(function.head)
    )


def _sees(function: Definition, values: Definition, index: Index) -> bool:
    return index.definitions.index(values) < index.definitions.index(function)


def _constants_made_under(function: Definition, index: Index) -> list[str]:
    """The templates in `name<index>{}`, in its text and in that of what it names."""
    helpers = [each for family in index.named_by(function) for each in index.family(family)]
    found = (
        index.resolve([each.tokens[at - 3].text], each)
        for each in (function, *helpers)
        for at in find(each.tokens, ">", "{", "}")
        if each.tokens[at - 2].text == "<"
    )
    return list(dict.fromkeys(family[0].family for family in found if family and family[0].signature == ("value",)))


def _probe(function: Definition, values: Definition, constant: str) -> Probe:
    given = f"::cka::defer<D_, ::{values.family}<{', '.join(map(str, _TRIED))}>>{{}}"
    questions = (
        Question("what it passes", f"decltype(::{function.family}(recorder{{}}, {given}))"),
        Question("the constants", f"::cka::list<{', '.join(f'::{constant}<{n}>&&' for n in _TRIED)}>"),
    )
    return Probe(function.family, function.name, (), ("void",), questions, helpers=_RECORDER)


def _overload(function: Definition, values: Definition, constant: str, index: Index) -> Edit:
    functor, container = function.parameters
    pack = writing.fresh_name(function, "Is", "Indices")
    kind = spell(moved(values.template_parameters[0].type, values, function, index))
    header = f"template <{writing.type_keyword(function)} {function.template_parameters[0].name}, {kind}... {pack}>"
    head = function.head
    comma = max(at for at, token in enumerate(head) if token.text == "," and token.start < container.type[0].start)
    closer = max(at for at, token in enumerate(head) if token.text == ")")
    callee = f"static_cast<{spell(functor.type)}>({functor.name})" if "&&" in texts(functor.type) else functor.name
    edits = [
        writing.replacing(function.header, header),
        writing.replacing(head[comma + 1 : closer], f"{name_from(values.family, function, index)}<{pack}...>"),
        writing.replacing(
            function.body or (), f"return {callee}({name_from(constant, function, index)}<{pack}>{{}}...);"
        ),
    ]
    return Edit(
        function.end, function.end, encode(f"\n\n{writing.indent_of(function)}") + writing.edited_text(function, edits)
    )


RULE = Rule(
    "direct-apply",
    "The function through which generators pass a list of indices to a functor gets an overload that expands it.",
    "auto apply(F&& f, X&& x) { return apply_impl<indices<X::size>>{}(f, x); }",
    "auto apply(F&& f, sequence<Is...>) { return static_cast<F&&>(f)(number<Is>{}...); }",
    _rewrites,
    standard=14,
    kind="idiom",
)
