"""Gives a class's results new initialisers, and takes out the members that only the old ones used."""

import re
from collections.abc import Collection, Mapping

from ck_advisor.edits.snapshot import Edit
from ck_advisor.graphs import reached
from ck_advisor.propose.rules import writing
from ck_advisor.syntax.bodies import free_positions
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import Tokens, encode


def with_results(
    definition: Definition,
    members: str,
    results: Mapping[str, str],
    declarations: Mapping[str, str],
    wanted: Collection[str],
    base: str | None,
) -> bytes:
    """The class's new text. `members` go ahead of the results. One that it inherited is added as `declarations` say.

    Unless `base` is None, it replaces the base clause.
    """
    tokens, indent = definition.tokens, writing.member_indent(definition)
    own = {each.name: each for each in definition.members if each.name in results}
    edits = [writing.replacing(each.initialiser, results[name]) for name, each in own.items()]
    edits += map(writing.removing, _unneeded(definition, results, wanted, keeps_bases=base is None))
    block = writing.indented(writing.in_style_of(definition, members), indent)
    if own and members:
        first = min((_statement_of(each, definition) for each in own.values()), key=lambda each: each.start)
        edits.append(writing.inserting(first.comment_start, f"{block.lstrip()}\n\n{indent}"))
    if added := [indent + declarations[name].format(text) for name, text in results.items() if name not in own]:
        lines = ([f"{block}\n"] if members and not own else []) + added
        lines = [f"{writing.indent_of(definition)}public:", *lines] if writing.is_class(definition) else lines
        edits.append(writing.inserting(tokens[-2].start, "\n".join(["", *lines, writing.indent_of(definition)])))
    if base is not None and definition.bases:
        head = definition.head
        colon = max(
            at for at, token in enumerate(head) if token.text == ":" and token.start < definition.bases[0][0].start
        )
        clause = writing.base_clause(definition, base) if base else ""
        edits.append(Edit(head[colon - 1].end, head[-1].end, encode(clause)))
    text = writing.edited_text(definition, writing.without_overlaps(edits))
    text = re.sub(rb"[ \t]+(?=\r?\n)", b"", text)
    text = re.sub(rb"(?<=\{)(\r?\n)+(?=\r?\n)|(?<=\n)(\r?\n)+(?=[ \t]*\};?\Z)", b"", text)
    return re.sub(rb"(\r?\n){3,}", b"\n\n", text)


def _statement_of(member: Definition, definition: Definition) -> Definition:
    """An enumerator's is its enumeration."""
    return next(each for each in definition.members if each.start <= member.start < each.end)


def _unneeded(
    definition: Definition, results: Collection[str], wanted: Collection[str], keeps_bases: bool
) -> list[Definition]:
    def named_in(tokens: Tokens) -> set[str]:
        return {tokens[at].text for at in free_positions(tokens)}

    def needed_by(name: str) -> set[str]:
        return {other for each in staying if each.name == name for other in named_in(each.tokens)}

    members = definition.members
    staying = [each for each in members if each.name not in results and each.kind != "enum"]
    loose = [token for token in definition.body or () if not any(m.start <= token.start < m.end for m in members)]
    needed = {*wanted, *named_in(loose), *(named_in(definition.head) if keeps_bases else ())}
    needed |= {each.name for each in members if each.is_function or each.kind in ("field", "enumerator")}
    needed.update(reached(needed, needed_by))
    return [each for each in members if each.name not in needed and each.kind != "enum"]
