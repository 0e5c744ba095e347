"""The helpers that flat forms share. Each is added once, ahead of the first definition of the file that needs it."""

import os
import re
from pathlib import Path

import jinja2

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.placing import Place
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition

_FOLDERS = [Path(__file__).with_name("cpp"), Path(__file__).parents[1] / "idioms" / "cpp"]
_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_FOLDERS), trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
)


def cpp(template: str, **facts: object) -> str:
    return _ENVIRONMENT.get_template(f"{template}.hpp.jinja").render(facts).strip("\n")


class Shared:
    """Names the helpers for `user`, and gathers the edits that they need. With `builtins`, those are guarded."""

    def __init__(self, user: Definition, survey: Survey, builtins: bool) -> None:
        self._user, self._survey, self._builtins = user, survey, builtins
        top = (user.owners or [user])[0]
        beside = (each for each in survey.index.in_file(user.file) if not each.owner and not each.is_from_macro)
        first = next(
            (each for each in beside if each.namespaces == top.namespaces and not writing.is_conditional(each)), top
        )
        self._place = Place.beside(first if first.start < top.start else top, survey.index)
        self._include = writing.including(user, "utility") if survey.dialect.standard >= 14 else None
        self._uses_standard = False
        self._added: dict[str, tuple[str, str]] = {}
        self._uses_builtin = False

    def positions(self, kind: str, pack: str, count: str) -> tuple[str, str]:
        """The pattern that takes a list of positions apart, and the list of that length.

        The standard one already rests on a builtin. A file without standard headers may be compiled without them.
        """
        if self._include is None:
            name = self._helper("positions", "position_list", "__make_integer_seq")
            return (
                f"{self._place.named(name)}<{kind}, {pack}...>",
                f"{self._place.named('make_' + name)}<{kind}, {count}>",
            )
        self._uses_standard = True
        if kind in ("std::size_t", "size_t"):
            return f"std::index_sequence<{pack}...>", f"std::make_index_sequence<{count}>"
        return f"std::integer_sequence<{kind}, {pack}...>", f"std::make_integer_sequence<{kind}, {count}>"

    def pack_element(self) -> str:
        facts = {}
        if not self._existing("pack_element"):
            facts["pattern"], facts["positions"] = self.positions("int", "Is", "sizeof...(Ts)")
        return self._place.named(self._helper("pack_element", "pack_element", "__type_pack_element", **facts))

    def type_tag(self) -> str:
        return self._place.named(self._helper("type_tag", "type_tag", ""))

    @property
    def added(self) -> tuple[str, ...]:
        return tuple("::".join((*self._place.scope, name)) for name, _ in self._added.values())

    def edits(self) -> list[Edit]:
        edits = list(self._include or ()) if self._uses_standard else []
        edits += writing.has_builtin_stand_in(self._place.anchor) if self._uses_builtin else []
        if self._added:
            edits.append(self._place.before("\n\n".join(text for _, text in self._added.values())))
        return edits

    def _helper(self, template: str, wanted: str, builtin: str, **facts: str) -> str:
        if wanted not in self._added:
            if existing := self._existing(wanted):
                return existing
            guarded = self._builtins and bool(builtin) and self._survey.dialect.has_builtin(builtin)
            self._uses_builtin |= guarded
            name = self._place.fresh(wanted, self._survey.index)
            self._added[wanted] = name, cpp(template, name=name, builtin=guarded, **facts)
        return self._added[wanted][0]

    def _existing(self, wanted: str) -> str | None:
        """One that an earlier rewrite put in this file or in one that it includes, known by its comment."""
        template = "positions" if wanted == "position_list" else wanted
        comment = (_FOLDERS[0] / f"{template}.hpp.jinja").read_bytes().partition(b"\n")[0]
        for name in (wanted, *(f"{wanted}{number}" for number in range(2, 9))):
            for each in self._survey.index.family("::".join((*self._place.scope, name)))[:1]:
                included = rb'#\s*include\s*[<"](?:.*/)?%s[>"]' % re.escape(os.fsencode(os.path.basename(each.file)))
                is_seen = (
                    each.start < self._user.start
                    if each.file == self._user.file
                    else re.search(included, self._user.source)
                )
                if is_seen and comment in each.source[: each.start]:
                    return name
        return None
