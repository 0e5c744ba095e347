"""Moves what a group of sources has in common into one macro."""

import os
import re
from collections.abc import Collection, Sequence

from ck_advisor.edits.include_lines import includes_in
from ck_advisor.edits.lines import BOM, line_start, whole_lines, with_line_ends_of
from ck_advisor.edits.snapshot import Change, Edit, Snapshot, apply_edits
from ck_advisor.findings.duplicates import Group, Member
from ck_advisor.syntax.tokens import Token, encode

_WIDTH = 100


class NoMacro(Exception):
    """Its text says why the group cannot share one."""


def shared_macro(group: Group, tree: Snapshot, words: Collection[bytes]) -> tuple[str, Change]:
    """The macro's name, and the change. No new name is one of the project's `words`."""
    members, first = group.members, group.members[0]
    if any(atom.kind == "directive" for each in members for atom in each.atoms):
        raise NoMacro("they have preprocessor lines amid their code, which a macro cannot hold")
    if any("\n" in atom.text for each in members for atom in each.atoms):
        raise NoMacro("they have a string of several lines, which a macro cannot hold")
    macro, header = _names(group, tree, words)
    parameters, spellings = _parameters(group)
    common = set.intersection(*({(at, token.text) for at, token in each.comments} for each in members))
    moves_head = _heads_can_move(group, tree)

    opening = first.text[: _licence_end(first)].removeprefix(BOM)
    opening += b"\n" if opening else b""
    if moves_head and _head(first).strip():
        opening += _head(first).strip() + b"\n\n"
    body = _body(first, [spellings.get(column) for column in group.columns], common)
    definition = b" \\\n".join([encode(f"#define {macro}({', '.join(parameters.values())})"), *body])
    contents = {header: with_line_ends_of(first.text, opening + definition + b"\n")}
    for number, each in enumerate(members):
        name = os.path.relpath(header, os.path.dirname(each.path) or ".")
        own = [encode(token.text) + b"\n" for at, token in each.comments if (at, token.text) not in common]
        licence = each.text[: _licence_end(each)]
        head = b"" if moves_head else _head(each).strip()
        gap = b"\n" if licence.removeprefix(BOM) else b""
        rest = b'#include "%s"\n\n' % os.fsencode(name) + b"".join(own) + _call(macro, [c[number] for c in parameters])
        contents[each.path] = licence + with_line_ends_of(each.text, gap + (head and head + b"\n") + rest)
    return macro, tree.change_to(tree.overlaid(contents))


def _names(group: Group, tree: Snapshot, words: Collection[bytes]) -> tuple[str, str]:
    base = "_".join(group.words) or "instance"
    number = 1
    while True:
        stem = base + (f"_{number}" if number > 1 else "")
        macro, header = f"DEFINE_{stem.upper()}", os.path.join(group.folder, f"{stem}_common.inc")
        if macro.encode() not in words and tree.read(header) is None:
            return macro, header
        number += 1


def _parameters(group: Group) -> tuple[dict[tuple[str, ...], str], dict[tuple[str, ...], str]]:
    """The name of each column that is passed, and how the macro spells each that varies.

    A name that is another's with a fixed start or end, as `add_X` is to `X`, is put together from that.
    """
    taken = {atom.text for atom in group.members[0].atoms}
    passed = [each for each in group.varying if not any(_affixes(each, other) for other in group.varying)]
    parameters = {}
    for column in passed:
        kind = "VALUE" if column[0][0].isdigit() else "TEXT" if column[0].endswith(('"', "'")) else "NAME"
        parameters[column] = name = next(f"{kind}_{n}" for n in range(1, len(taken) + 99) if f"{kind}_{n}" not in taken)
        taken.add(name)
    spellings = dict(parameters)
    for column in (each for each in group.varying if each not in passed):
        (start, end), name = next((found, name) for c, name in parameters.items() if (found := _affixes(column, c)))
        before = start + "##" if start and not start.endswith(":") else start
        after = "##" + end if end.startswith("_") else end
        spellings[column] = before + name + after
    return parameters, spellings


def _affixes(column: Sequence[str], part: Sequence[str]) -> tuple[str, str] | None:
    start, found, end = column[0].partition(part[0])
    is_pasted = (
        found and (start or end) and all(re.fullmatch(r"[A-Za-z_][\w:]*", e) for e in column) and end[:1] in "_:"
    )
    fits = is_pasted and all(whole == start + each + end for whole, each in zip(column, part, strict=True))
    return (start, end) if fits else None


def _licence_end(member: Member) -> int:
    """The comments that it opens with, up to a blank line."""
    end = line_start(member.text, 0)
    for token in member.head:
        if token.kind != "comment" or member.text[end : token.start].count(b"\n"):
            break
        if (line_end := whole_lines(member.text, token.start, token.end)[1]) > member.atoms[0].start:
            break
        end = line_end
    return end


def _head(member: Member) -> bytes:
    return member.text[_licence_end(member) : member.atoms[0].start].replace(b"\r\n", b"\n")


def _heads_can_move(group: Group, tree: Snapshot) -> bool:
    """A name in quotes is first looked for beside the file that has it."""
    heads = {_head(each).strip() for each in group.members}
    folders = {group.folder, *(os.path.dirname(each.path) for each in group.members)}
    quoted = (name for is_quoted, name in includes_in(min(heads)) if is_quoted)
    beside = (os.path.exists(tree.absolute(os.path.join(folder, name))) for name in quoted for folder in folders)
    return len(heads) == 1 and (len(folders) == 1 or not any(beside))


def _body(member: Member, spellings: Sequence[str | None], common: Collection[tuple[int, str]]) -> list[bytes]:
    edits = [Edit(a.start, a.end, encode(text)) for a, text in zip(member.atoms, spellings, strict=True) if text]
    edits += [Edit(t.start, t.end, _in_a_macro(t) if (at, t.text) in common else b" ") for at, t in member.comments]
    text = apply_edits(member.text, edits)[member.atoms[0].start :].replace(b"\\\r\n", b"").replace(b"\\\n", b"")
    return [(b"    " + line).rstrip() for line in text.strip().splitlines()]


def _in_a_macro(comment: Token) -> bytes:
    if comment.text.startswith("/*"):
        return encode(comment.text)
    return encode(f"/* {comment.text.lstrip('/').strip().replace('*/', '* /').replace('/*', '/ *')} */")


def _call(macro: str, arguments: Sequence[str]) -> bytes:
    line = f"{macro}({', '.join(arguments)})\n"
    return encode(line if len(line) <= _WIDTH else f"{macro}(\n    " + ",\n    ".join(arguments) + ")\n")
