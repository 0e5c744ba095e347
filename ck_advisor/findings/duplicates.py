"""Sources that differ only in some names, numbers and strings."""

import heapq
import os
import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ck_advisor.findings.texts import Texts, is_compiled_alone
from ck_advisor.syntax.tokens import Token, all_tokens

_FEWEST_TOKENS = 40
_LEAST_ALIKE = 0.7
_MOST_VARYING = 12
_MOST_TRIED = 6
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
    """All of one shape, or else each joins one of the few groups that share most atoms with it."""
    if len(members) < 2:
        return
    if _is_close(len((whole := Group(members)).varying), whole.alike):
        yield whole
        return
    gathered, holders = list[_Gathering](), Counter[tuple[int, str]]()
    latest: defaultdict[tuple[int, str], deque[_Gathering]] = defaultdict(lambda: deque(maxlen=_MOST_TRIED))
    for member in members:
        atoms = [(at, atom.text) for at, atom in enumerate(member.atoms) if atom.kind != "mark"]
        votes = defaultdict[_Gathering, float](float)
        for atom in atoms:
            for each in latest[atom]:
                votes[each] += 1 / holders[atom]  # what all of them have says nothing
        if not any(each.takes(member) for each in heapq.nlargest(_MOST_TRIED, votes, key=votes.__getitem__)):
            gathered.append(_Gathering(member))
            holders.update(atoms)
            for atom in atoms:
                latest[atom].append(gathered[-1])
    yield from (Group(each.members) for each in gathered if len(each.members) > 1)


class _Gathering:
    """A group that grows. Positions at which all its members agree with one another share a number."""

    def __init__(self, first: Member) -> None:
        self.members = [first]
        self._numbers: list[object] = [atom.text for atom in first.atoms]
        self._varying: set[int] = set()

    def takes(self, member: Member) -> bool:
        """If it stays close with it."""
        words, known = [atom.text for atom in member.atoms], dict[object, int]()
        varying = self._varying | {at for at, atom in enumerate(self.members[0].atoms) if atom.text != words[at]}
        numbers: list[object] = [known.setdefault(pair, len(known)) for pair in zip(self._numbers, words, strict=True)]
        if is_close := _is_close(len({numbers[at] for at in varying}), 1 - len(varying) / len(words)):
            self.members.append(member)
            self._numbers, self._varying = numbers, varying
        return is_close


def _is_close(varying: int, alike: float) -> bool:
    return varying <= _MOST_VARYING and alike >= _LEAST_ALIKE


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
