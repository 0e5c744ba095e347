"""The names in a change's text for which stand-ins have to be made."""

from collections.abc import Iterable, Iterator

from ck_advisor.probes.cases import Target
from ck_advisor.probes.class_probes import has_integer_type
from ck_advisor.probes.material import called_members
from ck_advisor.probes.records import Tailoring, Trait
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import closing, find, texts
from ck_advisor.verify.touched import Touched

_MOST_NAMES = 12
_TRUTHS = frozenset({"false", "false_type", "bool", "bool_constant"})


def tailoring_for(touched: Touched) -> Tailoring:
    old, new = touched.definitions(touched.old), touched.definitions(touched.new)
    functions = (each for family in touched.families for each in touched.new.family(family))
    helpers = {each.name for each in functions if each.is_function and not each.owner and each.name.isidentifier()}
    # Where the old text made such a call too, a decoy would only make both fail.
    decoys = (helpers & _called_unqualified(new)) - _called_unqualified(old)
    every = [each for outer in (*old, *new) for each in (outer, *outer.descendants())]
    methods = (name for each in every for names in called_members(each).values() for name in names)
    read = {name: is_template for each in every for name, is_template in _read_members(each)}
    constants, predicates = ([name for name in read if read[name] == wanted] for wanted in (False, True))
    rows = (tuple(dict.fromkeys(names))[:_MOST_NAMES] for names in (methods, constants, predicates))
    return Tailoring(tuple(sorted(decoys)), next(rows), next(rows), next(rows), tuple(_traits(touched)))


def _read_members(definition: Definition) -> Iterator[tuple[str, bool]]:
    """The static members that are read of its type parameters, each with whether it is a template."""
    tokens, words = definition.tokens, (*texts(definition.tokens), "", "", "")
    for parameter in (each for each in definition.template_parameters if each.kind == "type" and each.name):
        for start in find(tokens, parameter.name, "::"):
            is_template = words[start + 2] == "template"
            at = start + 2 + is_template
            end = (closing(tokens, at + 1, definition.values) or at) if is_template and words[at + 1] == "<" else at
            is_value = words[start - 1] not in ("typename", "::", "using") and words[end + 1] not in ("(", "::")
            if is_value and words[at].isidentifier() and words[at] not in ("value", "type", "operator"):
                yield words[at], is_template


def _traits(touched: Touched) -> Iterator[Trait]:
    """The traits that the old text consults, edited ones too, that seem to be there for users to specialise."""
    old = touched.old
    for family in dict.fromkeys(name for each in touched.definitions(old) for name in old.named_by(each)):
        primary = old.primary(family)
        if not primary or family in touched.removed or primary.owner or primary.is_internal:
            continue
        words, slots = set(texts(primary.tokens)), primary.template_parameters
        takes_one_type = (
            len(slots) == 1 and not slots[0].is_pack and texts(slots[0].type) in (("class",), ("typename",))
        )
        is_variable = primary.kind == "variable" and has_integer_type(primary)
        members = {each.name for each in primary.members}
        has_a_value = primary.kind == "class" and (members == {"value"} or (bool(primary.bases) and not members))
        # One that takes declarators apart, or is built from others, only stands for a trait of the language.
        patterns = (item for each in old.family(family) for item in each.pattern or ())
        is_open = len(old.named_by(primary, primary.tokens[primary.name_index + 1 :])) <= 1 and all(
            old.named_by(primary, item) for item in patterns
        )
        if takes_one_type and (is_variable or has_a_value) and is_open and "requires" not in words:
            value = "false" if words & {"true", "true_type"} else "true" if words & _TRUTHS else "5"
            kind = primary.declared_type if is_variable else ""
            yield Trait(Target(primary).namespaces, primary.name, kind, value, primary.file)


def _called_unqualified(definitions: Iterable[Definition]) -> set[str]:
    names = set()
    for each in definitions:
        tokens = each.tokens
        for at in range(each.name_index + 1, len(tokens) - 1):
            after = (closing(tokens, at + 1, each.values) or at) + 1 if tokens[at + 1].text == "<" else at + 1
            if texts(tokens[after : after + 1]) == ("(",) and tokens[at - 1].text not in ("::", ".", "->", "template"):
                names.add(tokens[at].text)
    return names
