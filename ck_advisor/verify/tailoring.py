"""The names in a change's text for which stand-ins have to be made."""

from collections.abc import Iterable

from ck_advisor.probes.material import called_members, read_members
from ck_advisor.probes.records import Tailoring
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import closing, texts
from ck_advisor.verify.touched import Touched

_MOST_NAMES = 12


def tailoring_for(touched: Touched) -> Tailoring:
    old, new = touched.definitions(touched.old), touched.definitions(touched.new)
    functions = (each for family in touched.families for each in touched.new.family(family))
    helpers = {each.name for each in functions if each.is_function and not each.owner and each.name.isidentifier()}
    # Where the old text made such a call too, a decoy would only make both fail.
    decoys = (helpers & _called_unqualified(new)) - _called_unqualified(old)
    every = [each for outer in (*old, *new) for each in (outer, *outer.descendants())]
    methods, constants = (
        tuple(dict.fromkeys(name for each in every for names in found(each).values() for name in names))[:_MOST_NAMES]
        for found in (called_members, read_members)
    )
    return Tailoring(tuple(sorted(decoys)), methods, constants)


def _called_unqualified(definitions: Iterable[Definition]) -> set[str]:
    names = set()
    for each in definitions:
        tokens = each.tokens
        for at in range(each.name_index + 1, len(tokens) - 1):
            after = (closing(tokens, at + 1, each.values) or at) + 1 if tokens[at + 1].text == "<" else at + 1
            if texts(tokens[after : after + 1]) == ("(",) and tokens[at - 1].text not in ("::", ".", "->", "template"):
                names.add(tokens[at].text)
    return names
