"""What a change does to the declarations: which it edits, removes and adds, and which of those are scratch."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ck_advisor.compiler.jobs import Traced
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.lines import Hunk, hunks, line_number, split_lines
from ck_advisor.edits.snapshot import Change
from ck_advisor.syntax.conditionals import conditional_groups
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.mentions import Mention, RootSearch
from ck_advisor.syntax.tokens import code_tokens, lex, names_in, texts
from ck_advisor.verify.trial import Trial
from ck_advisor.verify.verdict import Failure, Gate

_RESULT_MEMBERS = ("type", "value")
_MOST_CALLERS = 4
_DEFINES = re.compile(r"#\s*(?:define|undef)\s+(\w+)")


def _by_family(index: Index, paths: Iterable[str]) -> dict[str, list[Definition]]:
    families = defaultdict(list)
    for definition in (each for path in paths for each in index.in_file(path)):
        families[definition.family].append(definition)
    return families


@lru_cache(maxsize=1024)
def _own_words(definition: Definition) -> tuple[str, ...]:
    """Its tokens without those of its member functions."""
    spans = [(each.start, each.end) for each in definition.members if each.is_function]
    return texts(token for token in definition.tokens if not any(start <= token.start < end for start, end in spans))


def _macro_definitions(source: bytes | None) -> list[tuple[str, ...]]:
    return [texts(lex(token.text[1:])) for token in code_tokens(source or b"") if _DEFINES.match(token.text)]


def _stray_words(index: Index, path: str) -> list[str]:
    """Outside #if groups, whose untaken branches libclang does not see either, and without namespaces' brackets."""
    path = index.snapshot.absolute(path)
    source = index.source(path) if path in index.files else b""
    spans = [(each.start, each.end) for each in index.in_file(path) if not each.owner or each not in each.owner.members]
    spans += [(group.directives[0].start, group.directives[-1].end) for group in conditional_groups(source)]
    loose = (t for t in code_tokens(source) if t.kind != "directive" and not any(a <= t.start < b for a, b in spans))
    words = re.sub(r"(?:inline )?namespace[\w: ]*\{|\bstatic_assert [^;]*;|[};]", " ", " ".join(texts(loose)))
    return words.split()


class Touched:
    def __init__(self, old: Index, new: Index, change: Change, search: RootSearch) -> None:
        self.old, self.new = old, new
        self._change, self._search = change, search
        paths = [old.snapshot.absolute(path) for path in change.paths]
        self._before, self._after = _by_family(old, paths), _by_family(new, paths)
        self._scratch: dict[str, bool] = {}
        self.families = [
            family
            for family in dict.fromkeys([*self._before, *self._after])
            if [texts(each.tokens) for each in self._before[family]]
            != [texts(each.tokens) for each in self._after[family]]
        ]
        self.removed = [family for family in self.families if not new.family(family)]
        self.added = [family for family in self.families if not old.family(family)]
        self.edited = [family for family in self.families if family not in self.removed + self.added]
        self._old_definitions, self._new_definitions = self._outermost(self._before), self._outermost(self._after)

    def first(self, family: str) -> Definition:
        """A family's first declaration in the old text."""
        return self.old.family(family)[0]

    def definitions(self, index: Index) -> list[Definition]:
        """The touched families' definitions in the edited files, without those inside another."""
        return self._old_definitions if index is self.old else self._new_definitions

    def _outermost(self, found: dict[str, list[Definition]]) -> list[Definition]:
        every = [each for family in self.families for each in found[family]]
        return [e for e in every if not (e.owner and e.owner in every and self.is_reshaped(e.owner.family))]

    def is_reshaped(self, family: str) -> bool:
        """Whether more of a class changed than its member functions."""
        return list(map(_own_words, self._before[family])) != list(map(_own_words, self._after[family]))

    @cached_property
    def macros(self) -> list[str]:
        """The macros that are defined in another way now, and those that are built on them."""
        before = {words for file in self._change.files for words in _macro_definitions(file.base)}
        after = {words for file in self._change.files for words in _macro_definitions(file.result)}
        names = sorted({words[1] for words in before ^ after} - {"__has_builtin"})
        for name in names:
            users = (m.tokens[m.at].text for m in self._search.mentions(name, self.new.snapshot) if m.in_macro)
            names += [found[1] for found in map(_DEFINES.match, users) if found and found[1] not in names]
        return names

    @cached_property
    def strays(self) -> list[str]:
        """The files with changed code that belongs to no declaration known here, such as a using-directive."""
        paths = self._change.paths
        return [path for path in paths if _stray_words(self.new, path) != _stray_words(self.old, path)]

    @cached_property
    def bypassed(self) -> list[str]:
        """Templates that the old text went through and the new text does not, with whatever specialises them."""

        def named(index: Index) -> list[str]:
            return [name for each in self.definitions(index) for name in index.named_by(each)]

        still = set(named(self.new))
        left = (name for name in dict.fromkeys(named(self.old)) if name not in still)
        return [name for name in left if self.old.family(name)[0].header]

    def is_scratch(self, family: str) -> bool:
        """Whether it only serves the edited definitions, and so may change or vanish with them."""
        if family not in self._scratch:
            self._scratch[family] = self._find_scratch(family)
        return self._scratch[family]

    def _find_scratch(self, family: str) -> bool:
        definitions = self.old.family(family)
        if not definitions or definitions[0].name in _RESULT_MEMBERS or not definitions[0].name.isidentifier():
            return False
        if not any(each.node.is_public for each in definitions):
            return True
        first = definitions[0]
        survives = self.new.family(family)
        if survives and not first.owner and not first.is_internal:
            return False
        if survives and first.owner and not first.header and not self._lost_somewhere(definitions, survives):
            return False
        return self._serves_the_edit(first) and not any(self.outside_mentions(family))

    def _lost_somewhere(self, before: list[Definition], after: list[Definition]) -> bool:
        """Whether a member is gone from one of the specialisations that had it."""
        owners = self.new.family("::".join(before[0].node.scope))
        return len(after) < len(before) and len(after) < sum(owner.body is not None for owner in owners)

    def _serves_the_edit(self, definition: Definition) -> bool:
        if definition.owner and not definition.is_function:
            return True
        owner = definition.owner
        users = [each for each in self.definitions(self.old) if each.family != definition.family and each is not owner]
        users += [each for each in owner.members if each.name != definition.name] if owner else []
        return any(definition.name in names_in(each.tokens) for each in users)

    def is_repurposed(self, family: str) -> bool:
        """An internal helper with other parameters now: only its users can be asked the same questions."""
        if not self.has_other_parameters(family):
            return False
        return self.is_scratch(family) or (self._is_local(family) and not self.first(family).is_function)

    def callers_in_its_place(self, family: str) -> list[str]:
        """Of an internal function, if a few of the interface's are all that call it."""
        if not (self.first(family).is_function and self._is_local(family)):
            return []
        users = [use.user for use in self.old.uses(family)]
        callers = [e.family for e in users if e and e.name.isidentifier() and not e.is_internal and e.node.is_public]
        return list(dict.fromkeys(callers)) if len(callers) == len(users) and len({*callers}) <= _MOST_CALLERS else []

    def has_other_parameters(self, family: str) -> bool:
        was, now = ({(each.kind, each.signature) for each in index.family(family)} for index in (self.old, self.new))
        return was != now

    def _is_local(self, family: str) -> bool:
        """Internal, and named only in the edited files."""
        edited, first = set(map(self.new.snapshot.absolute, self._change.paths)), self.first(family)
        in_sight = (each.file in edited and not each.in_macro for each in self.outside_mentions(family))
        return first.is_internal and not first.owner and all(in_sight)

    def may_vanish(self, family: str) -> bool:
        """As a member or a base of what is probed."""
        return self.is_scratch(family) or (family in self.edited and self.is_repurposed(family))

    def outside_mentions(self, family: str) -> Iterator[Mention]:
        """Where the root names a family after the change, outside itself and the touched definitions."""
        definition = self.first(family)
        inside = [*self.definitions(self.new), *self.new.family(family)]
        mentions = (m for m in self._search.uses(definition, inside, self.new.snapshot) if not self._is_new_text(m))
        if definition.owner is None:
            return (m for m in mentions if not self._means_another(m, family))
        return (m for m in mentions if not self._is_member_of_another(m, definition))

    def _is_new_text(self, mention: Mention) -> bool:
        """Or old text that a new condition keeps from this pass. Such a branch is forced and compiled too."""
        if mention.file not in self._hunks:
            return False
        source = self.new.source(mention.file)

        def is_new(offset: int) -> bool:
            line = line_number(source, offset)
            return any(hunk.new_start < line <= hunk.new_end for hunk in self._hunks[mention.file])

        groups = (each.directives for each in conditional_groups(source))
        is_in_a_new_group = any(e[0].start < mention.offset < e[-1].start and is_new(e[0].start) for e in groups)
        return is_new(mention.offset) or (is_in_a_new_group and not self.new.enclosing(mention.file, mention.offset))

    @cached_property
    def _hunks(self) -> dict[str, list[Hunk]]:
        """Of the files with a conditional branch, in which alone new text can lie outside every known definition."""
        return {
            self.new.snapshot.absolute(file.path): hunks(split_lines(file.base or b""), split_lines(file.result or b""))
            for file in self._change.files
            if conditional_groups(file.result or b"")
        }

    def _means_another(self, mention: Mention, family: str) -> bool:
        user = self.new.enclosing(mention.file, mention.offset)
        name = mention.tokens[mention.at].text
        found = self.new.resolve([name], user) if user and not mention.is_member_access else []
        return bool(found) and found[0].family != family

    def _is_member_of_another(self, mention: Mention, member: Definition) -> bool:
        """Whether the text shows which class's member is meant, and it is not this one."""
        if mention.in_macro:
            return False
        user = self.new.enclosing(mention.file, mention.offset)
        if not mention.is_member_access:
            return bool(user) and self._means_another(mention, member.family)
        tokens, at = mention.tokens, mention.at - 2 - (mention.tokens[mention.at - 1].text == "template")
        depth = 0
        while at > 0 and (depth or tokens[at].text == ">"):
            depth += (tokens[at].text == ">") - (tokens[at].text == "<")
            at -= 1
        owners = self.new.resolve([tokens[at].text], user) if user else []
        declared = any(each.name == member.name for owner in owners for each in owner.members)
        return tokens[at].text == "std" or (declared and owners[0].family != "::".join(member.node.scope))


@dataclass(frozen=True)
class View:
    trial: Trial
    pass_: Pass
    touched: Touched
    traced: Traced

    def failure(self, family: str) -> Failure:
        return self.trial.failure(Gate.PROBES, self.pass_, [family])
