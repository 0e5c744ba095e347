"""Finds the helpers and the parameters that a rewrite leaves unused."""

from collections.abc import Mapping, Sequence

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.rules import writing
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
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


def unnamed_parameters(path: str, edits: Sequence[Edit], index: Index) -> list[Edit]:
    """Comments out the name of each that was only handed on to the recursion, of which -Wextra would warn."""
    found = []
    for function in {index.enclosing(path, edit.start) for edit in edits}:
        if not function or not function.is_function or not (body := function.body):
            continue
        start, end = body[0].start, body[-1].end
        own = [each for each in edits if each.start < function.end and function.start < each.end]
        if all(start <= each.start and each.end <= end for each in own):
            lost = names_in(body) - names_in(code_tokens(writing.edited_span(function.source, start, end, own)))
            for name in lost & {each.name for each in function.parameters}:
                if len(places := [token for token in function.head if token.text == name]) == 1:
                    found.append(writing.replacing(places, f"/*{name}*/"))
    return found
