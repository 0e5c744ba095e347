"""The pieces of source that a prompt may show, the most needed first."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ck_advisor.edits.lines import line_number
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.propose.model.protocol import HotspotContext
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import code_tokens, names_in

# Their first letters open the ids.
TEMPLATE, AROUND, USED, CALLER, ADDED = "template", "around", "used", "caller", "helper"
# In bytes. A longer class is shown by its head and the members that are named.
_LONGEST_WHOLE = 5000
_MOST_CALLERS = 6


@dataclass(frozen=True)
class Excerpt:
    """Bytes [start, end) of a file. `note` says where they stand."""

    role: str
    file: str
    start: int
    end: int
    source: bytes
    note: str

    @property
    def text(self) -> str:
        return self.source[self.start : self.end].decode(errors="replace").replace("\r\n", "\n")

    @property
    def line(self) -> int:
        return line_number(self.source, self.start)

    def overlaps(self, other: "Excerpt") -> bool:
        return self.file == other.file and self.start < other.end and other.start < self.end


def essential(context: HotspotContext) -> list[Excerpt]:
    """The whole template, the heads of the classes around it, and its files' includes."""
    definitions = context.definitions
    owners = dict.fromkeys(owner for each in definitions for owner in each.owners)
    files = {each.file: each.source for each in definitions}
    found = [_whole(TEMPLATE, each) for each in definitions] + [_head(AROUND, each) for each in owners]
    return apart([*found, *(each for file, source in files.items() for each in _includes(file, source))], [])


def optional(context: HotspotContext) -> Iterator[Excerpt]:
    index, definitions = context.survey.index, context.definitions
    words = {name for each in definitions for name in names_in(each.tokens)}
    members = _members_named(dict.fromkeys(owner for each in definitions for owner in each.owners), words)
    yield from (_whole(AROUND, each) for each in members)
    nearest = _named_by([*definitions, *members], index)
    yield from _used(nearest, words)
    yield from (_whole(ADDED, each) for each in _added_earlier(context))
    users = dict.fromkeys(use.user for use in index.uses(context.hotspot.name) if use.user)
    costs = {user: context.survey.cost_of(user) for user in users}
    busiest = sorted(users, key=lambda user: (-cost.count if (cost := costs[user]) else 0, user.file, user.start))
    yield from (_whole(CALLER, each) for each in busiest[:_MOST_CALLERS] if each.end - each.start <= _LONGEST_WHOLE)
    further = {name for each in nearest for name in names_in(each.tokens)}
    yield from _used(_named_by(nearest, index), further)


def apart(wanted: Iterable[Excerpt], shown: Sequence[Excerpt]) -> list[Excerpt]:
    """No byte is shown twice, so that an edit has one place."""
    kept: list[Excerpt] = []
    for each in wanted:
        if not any(map(each.overlaps, (*shown, *kept))):
            kept.append(each)
    return kept


def _named_by(users: Sequence[Definition], index: Index) -> list[Definition]:
    names = dict.fromkeys(name for each in users for name in index.named_by(each))
    found = [each for name in names for each in index.family(name) if each not in users and not each.is_from_macro]
    return [each for each in found if each.owner not in found]


def _members_named(owners: Iterable[Definition], words: set[str]) -> list[Definition]:
    """With the types and constants that those are made of."""
    members = [member for owner in owners for member in owner.members]
    found = [each for each in members if each.name in words]
    for each in found:
        named = names_in(each.tokens) if not each.is_function else ()
        found += [member for member in members if member.name in named and member not in found]
    return sorted(found, key=lambda each: each.start)


def _added_earlier(context: HotspotContext) -> Iterator[Definition]:
    index = context.survey.index
    tree = Snapshot(index.snapshot.root)
    for path, _ in index.snapshot.files:
        known = names_in(code_tokens(tree.read(path) or b""))
        yield from (d for d in index.in_file(tree.absolute(path)) if not d.owner and d.name not in known)


def _used(definitions: Iterable[Definition], words: set[str]) -> Iterator[Excerpt]:
    for definition in sorted(definitions, key=lambda each: each.end - each.start):
        if definition.kind != "class" or definition.end - definition.start <= _LONGEST_WHOLE:
            yield _whole(USED, definition)
        else:
            yield _head(USED, definition)
            calls = {"operator[]", "operator()"}
            yield from (_whole(USED, each) for each in _members_named([definition], words | calls))


def _whole(role: str, definition: Definition) -> Excerpt:
    place = "::".join(definition.node.scope)
    note = f"a member of {place}" if definition.owner else f"in namespace {place}" if place else "at file scope"
    return Excerpt(role, definition.file, _line_start(definition), definition.end, definition.source, note)


def _head(role: str, definition: Definition) -> Excerpt:
    note = f"the head of {definition.family}, without its body"
    return Excerpt(role, definition.file, _line_start(definition), definition.head[-1].end, definition.source, note)


def _line_start(definition: Definition) -> int:
    source, start = definition.source, definition.comment_start
    indent = source.rfind(b"\n", 0, start) + 1
    return start if source[indent:start].strip() else indent


def _includes(file: str, source: bytes) -> Iterator[Excerpt]:
    tokens = code_tokens(source)
    leading = tokens[: next((at for at, token in enumerate(tokens) if token.kind != "directive"), 0)]
    if includes := [token for token in leading if "include" in token.text]:
        yield Excerpt(AROUND, file, includes[0].start, includes[-1].end, source, "the file's includes")
