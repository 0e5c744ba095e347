"""A helper in a class template that uses nothing of its class → one helper beside it, for all its instantiations."""

import re
from collections.abc import Iterator, Sequence

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.placing import Place
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.bodies import free_positions
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import Token, closing, encode, text_at, texts


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    for cost, family in survey.costly:
        member, owner = family[0], family[0].owner
        # A base could lend it a name that means something else outside.
        if not owner or owner.owner or owner.bases or not owner.template_parameters or not owner.is_plain_text:
            continue
        owner_cost = survey.cost_of(owner)
        if not owner_cost or owner_cost.count < 2 or not all(_stands_alone(each, owner) for each in family):
            continue
        if (uses := _uses(family, owner)) and not survey.is_named_elsewhere(member, [owner]):
            place = Place.beside(owner, survey.index)
            name = place.fresh(f"{owner.name}_{member.name}", survey.index)
            spelled = place.called(name) if member.is_function else place.named(name)
            helper = "\n\n".join(_outside(each, name) for each in family)
            edits = [*map(writing.removing, family), *(writing.replacing([each], spelled) for each in uses)]
            yield Rewrite(
                cost,
                member.family,
                f"Move {member.name} out of {owner.name}",
                f"{member.name} uses nothing of {owner.name}, yet each instantiation of that had one of its own. "
                f"As {name}, it is instantiated once for the same arguments.",
                cost.count / 2,
                {owner.file: writing.without_overlaps([place.before(helper), *edits])},
                helpers=(name,),
            )


def _stands_alone(member: Definition, owner: Definition) -> bool:
    """A class template or a static function, with no variable of which each instantiation has its own."""
    if member not in owner.members or member.body is None or member.is_from_macro or member.node.is_friend:
        return False
    is_static_function = member.kind == "function" and "static" in texts(member.before_name)
    if not member.name.isidentifier() or not (is_static_function or (member.kind == "class" and member.header)):
        return False
    body = texts(member.body)
    has_state = any(
        word == "static" and "constexpr" not in body[max(at - 1, 0) : at + 2] for at, word in enumerate(body)
    )
    around = {owner.name, *owner.parameter_names, *(each.name for each in owner.members)}
    own = {member.name} | member.parameter_names | {each.name for each in member.members}
    return not has_state and "thread_local" not in body and not free_positions(member.tokens, around - own)


def _uses(family: Sequence[Definition], owner: Definition) -> list[Token]:
    """Nothing, unless each only calls it or takes a member of it: its type or address would no longer be its own."""
    tokens, name = owner.tokens, family[0].name
    named = [at for at, token in enumerate(tokens) if token.text == name]
    outside = [at for at in named if not any(each.start <= tokens[at].start < each.end for each in family)]
    for at in outside:
        after = (closing(tokens, at + 1, owner.values) or at if text_at(tokens, at + 1) == "<" else at) + 1
        if text_at(tokens, after) != ("(" if family[0].is_function else "::"):
            return []
    return [tokens[at] for at in outside] if {*named} <= {*free_positions(tokens, [name])} else []


def _outside(member: Definition, name: str) -> str:
    """With its comment, and indented by four spaces a level, as a helper is given."""
    edits = [writing.replacing([each], name) for each in member.tokens if each.text == member.name]
    if member.is_function:
        static = next(each for each in member.before_name if each.text == "static")
        is_inline = member.header or {"constexpr", "inline"} & {*texts(member.before_name)}
        edits.append(Edit(static.start, static.end + 1, encode("" if is_inline else "inline ")))
    text = writing.edited_span(member.source, member.comment_start, member.end, edits)
    lines = text.decode(errors="surrogateescape").replace("\r\n", "\n").replace(f"\n{writing.indent_of(member)}", "\n")
    step = writing.indent_step(member.owner or member)
    return re.sub(f"(?m)^(?:{step})+", lambda spaces: "    " * (len(spaces[0]) // len(step)), lines)


RULE = Rule(
    "hoisting",
    "A class template's helper that uses nothing of its class moves out, and is instantiated once.",
    "template <class T> class buffer { template <int N> struct padded { … }; … padded<N>::value … };",
    "template <int N> struct buffer_padded { … }; template <class T> class buffer { … buffer_padded<N>::value … };",
    _rewrites,
)
