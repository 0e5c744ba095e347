"""Searches the root for each name that a change touches, removes or adds."""

import re
from collections.abc import Collection, Iterator

from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.mentions import Mention, RootSearch
from ck_advisor.syntax.tokens import Token, Tokens, closing, find, spell, split, texts
from ck_advisor.verify.touched import Touched, View
from ck_advisor.verify.verdict import Kind, Refusal

_INVITATION = re.compile(rb"\bSpeciali[sz]e\b|\b(?:may|can)(?: be)? speciali[sz]e|[Cc]ustomi[sz]ation point")


def check_removed(view: View) -> list[str]:
    """Refuses the loss of anything but a helper that nothing else names. Gives those helpers."""
    touched, helpers = view.touched, []
    for family in touched.removed:
        definition = touched.first(family)
        goes_with_its_class = definition.owner and definition.owner.family in touched.removed
        if definition.owner and (goes_with_its_class or not definition.is_function) and not definition.header:
            continue  # a member's loss shows in its class's probes, and it may now be inherited
        if definition.kind == "enumerator" and "::".join(definition.node.scope) in touched.removed:
            continue  # it is reached only through what goes with it
        if touched.is_scratch(family):
            helpers += [] if goes_with_its_class else [family]
        elif definition.owner is None:
            named = next(touched.outside_mentions(family), None)
            where = f"{touched.new.snapshot.relative(named.file)}:{named.line} still names it" if named else ""
            reason = f"{family} is removed, but {where or 'it is no helper of what is rewritten'}"
            raise Refusal(Kind.CHANGED, reason, view.failure(family))
    return helpers


def check_declarations(view: View) -> None:
    """Others may declare a template ahead, specialise it, or deduce its arguments. No probe does."""
    touched = view.touched
    for family in (each for each in touched.edited if not touched.may_vanish(each)):
        old, new = touched.old.primary(family), touched.new.primary(family)
        if not old or not new or not old.header or any(touched.may_vanish(each.family) for each in old.owners):
            continue
        if old.kind != new.kind and old.kind != "alias":
            change = f"was a {old.kind} template, and is now {'an' if new.kind == 'alias' else 'a'} {new.kind}"
        elif old.kind in ("class", "variable") and _parameter_kinds(old) != _parameter_kinds(new):
            change = f"was `{spell(old.header)}`, and is now `{spell(new.header)}`"
        else:
            continue
        reason = f"{family} {change}, so code that declares it ahead, specialises it or deduces its arguments may break"
        raise Refusal(Kind.CHANGED, reason, view.failure(family))


def check_invitations(view: View) -> None:
    """A recursion meets a user's specialisation at every step, which counts where a comment asks for such."""
    touched = view.touched
    for family in touched.edited:
        olds, news = touched.old.family(family), touched.new.family(family)
        is_flattened = not olds[0].is_internal and any(map(_recurses, olds)) and not any(map(_recurses, news))
        if is_flattened and any(_INVITATION.search(each.source, each.comment_start, each.start) for each in olds):
            reason = f"a comment says that {family} may be specialised, and it no longer asks itself about its parts"
            raise Refusal(Kind.CHANGED, reason, view.failure(family))


def _recurses(template: Definition) -> bool:
    return bool(find(template.tokens[template.name_index + 1 :], template.name, "<"))


def _parameter_kinds(template: Definition) -> list[tuple[str, bool, bool]]:
    return [(each.kind, each.is_pack, "auto" in texts(each.type)) for each in template.template_parameters]


def must_be_seen(touched: Touched, search: RootSearch) -> Iterator[tuple[Mention, str, str]]:
    """Places that can make the change wrong for a source that includes them, each with the family and the reason."""
    snapshot = touched.new.snapshot
    for family in dict.fromkeys(touched.edited + touched.bypassed):
        definition = touched.first(family)
        if definition.header and not definition.owner and definition.name.isidentifier():
            for mention in search.specialisations(definition, snapshot):
                yield mention, family, f"{family} is specialised"
    for definition in (touched.new.family(family)[0] for family in touched.added):
        if not definition.owner and definition.name.isidentifier():
            for mention in search.mentions(definition.name, snapshot):
                is_in_its_scope = mention.at_namespace_level and mention.namespaces == definition.node.scope
                if mention.defines(definition.name) or is_in_its_scope:
                    yield mention, definition.family, f"the new name {definition.name} is already used"


def _assertions(definitions: list[Definition]) -> list[tuple[Definition, Token, Token, list[Tokens]]]:
    found = []
    for each in definitions:
        for at in find(each.tokens, "static_assert", "("):
            end = closing(each.tokens, at + 1) or at + 1
            found.append((each, each.tokens[at], each.tokens[end], split(each.tokens[at + 2 : end], ",", each.values)))
    return list({(each[0].file, each[1].start): each for each in found}.values())


def check_assertions(view: View, tripped: set[tuple[str, int]], only: Collection[str] | None) -> None:
    """A static_assert may go only if a probe made it fail, which shows that the new text refuses that case too."""
    touched = view.touched
    kept = _assertions(touched.definitions(touched.new))
    conditions = {texts(parts[0]) for *_, parts in kept if parts}
    messages = {texts(parts[-1]) for *_, parts in kept if len(parts) > 1}
    for definition, first, last, parts in _assertions(touched.definitions(touched.old)):
        if not parts or texts(parts[0]) in conditions or (len(parts) > 1 and texts(parts[-1]) in messages):
            continue
        if only is not None and definition.family not in only:
            continue
        start, end = (definition.source.count(b"\n", 0, token.start) + 1 for token in (first, last))
        if not any((definition.file, line) in tripped for line in range(start, end + 1)):
            where = f"{touched.old.snapshot.relative(definition.file)}:{start}"
            check = f"static_assert({spell(parts[0])})"
            reason = f"{check} at {where} is gone, and no probe could show that its check is kept"
            raise Refusal(Kind.CHANGED, reason, view.failure(definition.family))
