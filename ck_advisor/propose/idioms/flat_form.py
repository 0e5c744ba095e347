"""Puts a match's computation into the library's source, and takes out what only the old one needed."""

import re
from collections.abc import Callable, Collection
from functools import cached_property

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.idioms.binding import Binding, helper_binding, own_binding, value_type
from ck_advisor.propose.idioms.computation import Computation, compute, list_opening
from ck_advisor.propose.idioms.matching import Match
from ck_advisor.propose.idioms.shapes import Role
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.class_body import with_results
from ck_advisor.propose.rules.leftovers import left_unused
from ck_advisor.propose.rules.placing import Place, name_from
from ck_advisor.propose.rules.recursion import member_named, own_arguments, self_references
from ck_advisor.propose.rules.rule import Edits
from ck_advisor.propose.rules.shared import Shared
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import find, lex, names_in, spell

# The names that the flat forms declare.
_RESERVED = frozenset(
    """Item Items Kind Ks Later List Types a again b begin compared compute computed count end expand flat found holds
    i ids is_pair items left less merged middle others out p parts place right same table takes_left target total
    truth truths answer values""".split()  # noqa: SIM905
)
_WHY_ASSIGNMENT = "    // For another operator, argument-dependent lookup would instantiate every item.\n"


class FlatForm:
    """In the one general definition, if that has its items as packs. Else in a helper that each of them calls on."""

    def __init__(self, match: Match, wanted: Collection[str], survey: Survey, builtins: bool) -> None:
        self._match, self._subject, self._wanted, self._survey = match, match.subject, wanted, survey
        self._place = Place.beside(match.subject.primary, survey.index)
        self.shared = Shared(match.subject.family[0], survey, builtins)
        self._helpers: list[str] = []
        self.caveats: tuple[str, ...] = ()

    def edits(self) -> Edits | None:
        match, subject = self._match, self._subject
        lost = (name for name in self._wanted if name not in match.outputs and match.answers(name))
        if not self._base_member() and any(not member_named(each, name) for name in lost for each in subject.general):
            return None
        texts = self._in_place() or self._through_helper()
        if not texts:
            return None
        gone = [each for each in subject.defined if each not in subject.general] if self._needs_no_base_case() else []
        edits = [writing.replacing_whole(each, text) for each, text in texts.items()]
        gone += left_unused(texts, gone, self._survey)
        edits = [*self.shared.edits(), *self._helper_edits(), *edits, *map(writing.removing, gone)]
        return {subject.primary.file: writing.without_overlaps(edits)}

    @cached_property
    def _declared(self) -> set[str]:
        """Those of the reserved names that this flat form declares."""
        binding = helper_binding(self._subject, False, _RESERVED)
        members = compute(self._match, self._wanted, binding, self.shared, self._survey).members
        return names_in(lex(members)) & _RESERVED - names_in(lex(" ".join(binding.declared))) | {"flat"}

    def _helper_edits(self) -> list[Edit]:
        beside = [each for each in self._subject.general if not each.owner]
        first = Place(min(beside, key=lambda each: each.start), self._place.inner) if beside else self._place
        return [first.before("\n\n".join(self._helpers))] if self._helpers else []

    def _needs_no_base_case(self) -> bool:
        subject = self._subject
        asserts = any(token.text == "static_assert" for each in subject.defined for token in each.tokens)
        declares_more = any(
            m.name in self._wanted and m.name not in self._match.outputs for d in subject.defined for m in d.members
        )
        # A base case asks nothing of a functor, so it takes one that the flat form would refuse.
        keeps_them = asserts or declares_more or subject.shape.count(Role.FUNCTOR)
        return subject.general == [subject.primary] and self._match.base_cases_agree and not keeps_them

    def _base_member(self) -> str:
        """The result that the template derives from, or wraps in the constant that it derives from."""
        match = self._match
        for name in (name for name in match.outputs if not any(member_named(d, name) for d in self._subject.defined)):
            owner = (member := self._subject.members[name]) and member.owner
            if (match.constant and name == "value") or (
                owner and name in match.lists and owner.family == match.lists[name].head
            ):
                return name
        return ""

    def _computed(self, binding: Binding) -> Computation | None:
        computation = compute(self._match, self._wanted, binding, self.shared, self._survey)
        if not computation.code.joins:
            return computation
        list_type = self._subject.shape.slots[0].list_type
        # The recursion ends in such a primary template at whatever is no list, which the fold would refuse.
        takes_anything = self._subject.primary in set(self._subject.defined) - set(self._subject.general)
        if not self._survey.dialect.folds_long_packs or not list_type or list_type.is_typed or takes_anything:
            return None
        [(member, result)] = list(computation.results.items())[:1]
        name = self._place.fresh(f"{self._subject.primary.name}_so_far", self._survey.index)
        kind = "typename" if list_type.holds_types else value_type(list_type, self._subject)
        opening = list_opening(self._match, member, binding)
        sign, why = ("=", _WHY_ASSIGNMENT) if list_type.holds_types else ("+", "")
        self._helpers.append(
            f"template <{kind}... Items>\nstruct {name}\n{{\n    using type = {opening}Items...>;\n\n{why}"
            f"    template <{kind}... More>\n"
            f"    {name}<Items..., More...> operator{sign}({opening}More...>*) const;\n}};"
        )
        result = result.replace(" + ", f" {sign} ")
        return Computation(
            "", {member: result.replace("joined<>", f"{self._place.named(name)}<>")}, "", computation.code
        )

    def _in_place(self) -> dict[Definition, bytes] | None:
        [definition, *others] = self._subject.general
        taken = {each.name for each in definition.template_parameters_in_scope} | set(self._wanted)
        if others or taken & self._declared or self._base_member():
            return None
        binding = own_binding(self._subject, definition)
        if not binding or not (computation := self._computed(binding)):
            return None
        return {definition: self._rewritten(definition, computation.members, computation.results, computation.kind)}

    def _through_helper(self) -> dict[Definition, bytes] | None:
        match, subject = self._match, self._subject
        binding = helper_binding(subject, "foreign" in match.accepts, _RESERVED)
        if not (computation := self._computed(binding)):
            return None
        name = self._place.fresh(f"{subject.primary.name}_flat", self._survey.index)
        members = {each: f"{each}_" if each in self._declared else each for each in computation.results}
        self._helpers.append(_helper(name, binding, computation, members, subject.is_type))
        texts = {}
        for definition in subject.general:
            helper = f"{self._place.named(name)}<{', '.join(self._passed(definition, binding, name))}>"
            base = self._base_member()
            alias = f"using flat = {helper};" if len(members) > 1 and not base else ""
            helper = "flat" if alias else helper
            results = {each: f"{'typename ' * subject.is_type(each)}{helper}::{own}" for each, own in members.items()}
            inherited = results.pop(base, "").removeprefix("typename ")
            if inherited and match.constant:
                head = name_from(match.constant.head, definition, self._survey.index)
                inherited = f"{head}<{f'{match.constant.leading}, ' if match.constant.leading else ''}{inherited}>"
            texts[definition] = self._rewritten(definition, alias, results, computation.kind, inherited)
        return texts

    def _passed(self, definition: Definition, binding: Binding, helper: str) -> list[str]:
        """A list that the old text took as any type may be const, or of a derived class."""
        passed = [spell(each) for each in own_arguments(definition)]
        slots = self._subject.shape.slots
        opaque = [at for at, slot in enumerate(slots) if slot.role == Role.LIST and passed[at].isidentifier()]
        if not opaque or "const" not in self._match.accepts:
            return passed
        function = helper.removesuffix("_flat") + "_list"
        for at in opaque:
            pattern = binding.pattern[at].replace("Other", "")
            declared = [
                each.replace("Other", "")
                for each in binding.declared
                if each.split()[-1] in re.findall(r"\w+", binding.pattern[at])
            ]
            # An old text that only makes an object of it also takes a reference to const.
            is_made = find(definition.tokens, passed[at], "{", "}") and not find(definition.tokens, passed[at], "::")
            taken, given = (
                (pattern, f"{passed[at]}{{}}")
                if is_made
                else (f"const volatile {pattern}*", f"static_cast<{passed[at]}*>(nullptr)")
            )
            text = f"template <{', '.join(declared)}>\n{pattern} {function}({taken});"
            self._helpers += [text] if text not in self._helpers else []
            passed[at] = f"decltype({self._place.called(function)}({given}))"
        heads = " or ".join(dict.fromkeys(slot.list_type.head for slot in slots if slot.list_type))
        self.caveats = (f"A class that only imitates a {heads} is no longer accepted by {self._subject.primary.name}.",)
        return passed

    def _rewritten(
        self, definition: Definition, members: str, results: dict[str, str], kind: str, base: str = ""
    ) -> bytes:
        declarations = {
            name: _declaration(name, self._subject.members[name], self._subject.is_type(name), kind) for name in results
        }
        inherits = any(self_references(each, definition) for each in definition.bases)
        inherits |= bool(base) or any(not member_named(definition, name) for name in results)
        return with_results(definition, members, results, declarations, self._wanted, base if inherits else None)


def _declaration(name: str, model: Definition | None, is_type: bool, kind: str) -> str:
    """With `{}` for the initialiser, and in the manner of the base case that has it."""
    if model and model.kind == "enumerator":
        return f"enum {{{{ {name} = {{}} }}}};"
    if is_type:
        return f"typedef {{}} {name};" if model and model.tokens[0].text == "typedef" else f"using {name} = {{}};"
    return f"static constexpr {kind} {name} = {{}};"


def _helper(
    name: str, binding: Binding, computation: Computation, members: dict[str, str], is_type: Callable[[str], bool]
) -> str:
    results = [
        _declaration(members[each], None, is_type(each), computation.kind).format(text)
        for each, text in computation.results.items()
    ]
    body = writing.indented("\n\n".join(filter(None, [computation.members, "\n".join(results)])), "    ")
    if not any(binding.lists):
        return f"template <{', '.join(binding.declared)}>\nstruct {name}\n{{\n{body}\n}};"
    return (
        f"template <{', '.join(binding.primary)}>\nstruct {name};\n\n"
        f"template <{', '.join(binding.declared)}>\nstruct {name}<{', '.join(binding.pattern)}>\n{{\n{body}\n}};"
    )
