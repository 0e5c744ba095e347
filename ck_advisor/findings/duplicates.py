"""Sources that differ only in some names, numbers and strings."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ck_advisor.findings.texts import Texts, is_compiled_alone
from ck_advisor.syntax.tokens import Token, all_tokens

_FEWEST_TOKENS = 40
_LEAST_ALIKE = 0.7
_MOST_VARYING = 12
_TYPE_WORDS = frozenset({"unsigned", "signed", "long", "short", "int", "char", "double"})


@dataclass(frozen=True)
class Member:
    """`head` holds the comments and directives that it opens with. `atoms` are the rest, without the `comments`.

    A qualified name is one atom, and so is a type such as `unsigned long`. Each comment follows so many atoms.
    """

    path: str
    text: bytes
    head: list[Token]
    atoms: list[Token]
    comments: list[tuple[int, Token]]


@dataclass(frozen=True)
class Group:
    members: Sequence[Member]

    @cached_property
    def columns(self) -> list[tuple[str, ...]]:
        """For each position, every member's atom."""
        return list(zip(*([atom.text for atom in each.atoms] for each in self.members), strict=True))

    @cached_property
    def varying(self) -> list[tuple[str, ...]]:
        """Positions that vary together count once."""
        return [column for column in dict.fromkeys(self.columns) if len(set(column)) > 1]

    @property
    def alike(self) -> float:
        return sum(len(set(column)) == 1 for column in self.columns) / len(self.columns)

    @property
    def folder(self) -> str:
        return os.path.commonpath([os.path.dirname(each.path) for each in self.members])

    @property
    def words(self) -> list[str]:
        """Those that every file's name has."""
        names = [re.findall(r"[A-Za-z]{2,}", Path(each.path).stem) for each in self.members]
        return [word for word in dict.fromkeys(names[0]) if all(word in each for each in names)]

    @property
    def lines(self) -> int:
        return sum(each.text.count(b"\n") for each in self.members)


def near_identical(sources: Texts) -> list[Group]:
    """The one with the most repeated lines first."""
    by_shape = defaultdict(list)
    for path, text in sources.of.items():
        if is_compiled_alone(path) and len((member := _member(path, text)).atoms) >= _FEWEST_TOKENS:
            by_shape[tuple(atom.text if atom.kind == "mark" else "" for atom in member.atoms)].append(member)
    groups = [group for members in by_shape.values() for group in _close_enough(members)]
    return sorted(groups, key=lambda group: -group.lines * (1 - 1 / len(group.members)))


def _close_enough(members: Sequence[Member]) -> Iterator[Group]:
    """All of one shape, or else each joins the first group that stays close with it."""
    if len(members) < 2:
        return
    if _is_close(whole := Group(members)):
        yield whole
        return
    groups: list[list[Member]] = []
    for member in members:
        near = (each for each in groups if _is_close(Group([each[0], member])) and _is_close(Group([*each, member])))
        if home := next(near, None):
            home.append(member)
        else:
            groups.append([member])
    yield from (Group(each) for each in groups if len(each) > 1)


def _is_close(group: Group) -> bool:
    return len(group.varying) <= _MOST_VARYING and group.alike >= _LEAST_ALIKE


def _member(path: str, text: bytes) -> Member:
    tokens = all_tokens(text)
    first = next((at for at, each in enumerate(tokens) if each.kind not in ("comment", "directive")), len(tokens))
    atoms: list[Token] = []
    comments: list[tuple[int, Token]] = []
    for token in tokens[first:]:
        if token.kind == "comment":
            comments.append((len(atoms), token))
            continue
        joined = 0
        if token.kind == "name" and len(atoms) > 1 and atoms[-1].text == "::" and atoms[-2].kind == "name":
            joined = 2
        elif token.text in _TYPE_WORDS and atoms and atoms[-1].text.rpartition(" ")[2] in _TYPE_WORDS:
            joined = 1
        if joined and not (comments and comments[-1][0] > len(atoms) - joined):
            start = atoms[-joined]
            del atoms[-joined:]
            token = start._replace(text=start.text + ("::" if joined == 2 else " ") + token.text, end=token.end)
        atoms.append(token)
    return Member(path, text, tokens[:first], atoms, comments)
