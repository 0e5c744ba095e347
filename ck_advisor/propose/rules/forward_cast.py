"""std::forward → the cast that it stands for."""

from collections.abc import Iterator

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.busy_functions import rewrites_by_file
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import closing, find, spell, text_at, texts


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    reason = (
        "std::forward is a function template, which the compiler specialises for every type, and remove_reference "
        "with it. The cast is all that it does."
    )
    return rewrites_by_file(survey, _casts, "Forward with static_cast", reason, saved_share=1 / 4)


def _casts(function: Definition) -> Iterator[Edit]:
    """Only of a forwarding reference as its own type: there, std::forward's check of its argument cannot fail."""
    tokens = function.tokens
    forwarding = {each.name: texts(each.type[:-1]) for each in function.parameters if text_at(each.type, -1) == "&&"}
    for at in find(tokens, "std", "::", "forward", "<"):
        closer = closing(tokens, at + 3, function.values) or len(tokens)
        kind, call = tokens[at + 4 : closer], texts(tokens[closer + 1 : closer + 4])
        if call[::2] == ("(", ")") and texts(kind) in (forwarding.get(call[1]), ("decltype", *call)):
            start = at - (tokens[at - 1].text == "::")
            yield writing.replacing(tokens[start : closer + 1], f"static_cast<{spell(kind)}&&>")


RULE = Rule(
    "forward-cast",
    "std::forward in a function that is instantiated often becomes a static_cast.",
    "base(std::forward<Ts>(items)...)",
    "base(static_cast<Ts&&>(items)...)",
    _rewrites,
)
