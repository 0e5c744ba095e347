"""A class that walks a pack to find its Nth type → __type_pack_element."""

from collections.abc import Iterator

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.protocol import HotspotContext
from ck_advisor.propose.rules.recursion import (
    class_definitions,
    joined,
    member_named,
    own_arguments,
    peeled,
    renaming,
    respelled,
    self_references,
)
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.propose.rules.writing import (
    edited_text,
    guarded,
    has_builtin_stand_in,
    is_guarded,
    replacing,
    with_members,
)

_BUILTIN = "__type_pack_element"


def _rewrites(context: HotspotContext) -> Iterator[Rewrite]:
    found = class_definitions(context.definitions)
    if not found or len(found[1]) != 1 or is_guarded(found[0]):
        return
    recursive, [base] = found
    pack = peeled(recursive)
    references = self_references(recursive.tokens, recursive)
    counters = [each.name for each in recursive.template_parameters if each.kind == "value"]
    if not pack or len(references) != 1 or len(counters) != 1 or pack.head in counters:
        return
    [reference], [counter] = references, counters
    stepped = tuple(
        new for word in pack.with_items(pack.rest, "...") for new in ((word, "-", "1") if word == counter else (word,))
    )
    first = tuple("0" if word == counter else word for word in joined(own_arguments(recursive)))
    names = renaming(joined(own_arguments(base)), first, base)
    if joined(reference.arguments) != stepped or names is None or base.bases:
        return
    if len(base.members) != 1 or base.members[0].kind != "alias" or not context.dialect.has_builtin(_BUILTIN):
        return
    result = base.members[0]
    element = f"{_BUILTIN}<{counter} - 1, {pack.rest}...>"
    looked_up = respelled(result.initialiser, {old: element if new == pack.head else new for old, new in names.items()})
    own = member_named(recursive, result.name)
    edits: list[Edit]
    if own and tuple(own.initialiser) == tuple(recursive.tokens[reference.start : reference.end]):
        edits = [replacing(own.initialiser, looked_up)]
    elif len(recursive.bases) == 1 and not reference.member and not recursive.members:
        edits = with_members(recursive, [f"using {result.name} = {looked_up};"])
    else:
        return
    rewritten = guarded(recursive, f"__has_builtin({_BUILTIN})", edited_text(recursive, edits))
    yield Rewrite(
        recursive.family,
        f"Look up the type in {recursive.name} with {_BUILTIN}",
        f"{recursive.name} instantiated itself once for each type that it stepped over. The builtin picks the type "
        "at once; compilers without it keep the recursion.",
        {recursive.file: [*has_builtin_stand_in(recursive), *rewritten]},
    )


RULE = Rule("type-lookup", f"A recursive lookup of a pack's Nth type becomes {_BUILTIN}.", _rewrites)
