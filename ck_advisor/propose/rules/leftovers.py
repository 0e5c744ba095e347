"""Finds the helpers that a rewrite leaves unused."""

from collections.abc import Mapping, Sequence

from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import code_tokens, names_in


def left_unused(
    rewritten: Mapping[Definition, bytes], removed: Sequence[Definition], survey: Survey
) -> list[Definition]:
    """Internal ones of the same file that nothing under the root names now. A public one may have other users."""
    index, old = survey.index, [*rewritten, *removed]
    still_named = {name for text in rewritten.values() for name in names_in(code_tokens(text))}
    helpers: dict[str, list[Definition]] = {}
    users = list(old)
    for user in users:
        for name in index.named_by(user):
            family = index.family(name)
            is_own = all(each.file == user.file and not each.owner and not each.has_directives for each in family)
            if is_own and family[0].is_internal and family[0].name not in still_named and not {*family} & {*users}:
                helpers[name] = family
                users += family
    while True:
        inside = [*old, *(each for family in helpers.values() for each in family)]
        unused = {name: family for name, family in helpers.items() if not survey.is_named_elsewhere(family[0], inside)}
        if len(unused) == len(helpers):
            return inside[len(old) :]
        helpers = unused
