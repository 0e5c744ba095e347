"""Asks the compiler what a class template gives for the inputs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ck_advisor.probes.cases import bind
from ck_advisor.probes.records import SOFT, Answer, Probe, Question
from ck_advisor.propose.idioms.inputs import Inputs, Row, arguments
from ck_advisor.propose.idioms.shapes import Shape, shapes_of
from ck_advisor.propose.rules.recursion import outside_uses, self_references
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.bodies import free_positions
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.traces.costs import FamilyCost
from ck_advisor.traces.names import split_arguments, split_top_level

# What a flat form instantiates for each use.
_FLAT_COST = 3
_NUMBER = re.compile(r"(-?\d+)[UL]*|cka::standin::constant<int, (-?\d+)>|(true|false)")


@dataclass(frozen=True)
class Listed:
    """`items` are numbers, or the stand-in types for them. A type may be `leading` them."""

    head: str
    items: Row
    holds_types: bool
    leading: str = ""
    is_const: bool = False


@dataclass(frozen=True)
class Element:
    """The stand-in type for a number."""

    number: int


Result = int | Listed | Element | str
"""A str is any other type."""


@dataclass(frozen=True)
class Observation:
    """`results` is by member, and None after a hard error. `is_general` is false if a base case gave them."""

    inputs: Inputs
    results: dict[str, Result] | None
    is_general: bool

    def result(self, member: str) -> Result | None:
        return self.results.get(member) if self.results else None


@dataclass(frozen=True, eq=False)
class Subject:
    """A class template, read in one way. `general` holds its definitions that are no base case."""

    cost: FamilyCost
    family: Sequence[Definition]
    primary: Definition
    spelled: str
    shape: Shape
    index: Index

    @cached_property
    def defined(self) -> list[Definition]:
        return [each for each in self.family if each.body is not None]

    @cached_property
    def general(self) -> list[Definition]:
        recursive = [each for each in self.defined if self_references(each.tokens, each)]
        return recursive or [max(self.defined, key=lambda each: len(each.tokens))]

    @cached_property
    def members(self) -> dict[str, Definition | None]:
        """Its public types and values, inherited ones too. None for one that a standard base may give."""
        classes = list(self.defined)
        for each in classes:
            named = self.index.named_by(each, [token for base in each.bases for token in base])
            classes += [c for name in named for c in self.index.family(name) if c.kind == "class" and c not in classes]
        found = (member for each in reversed(classes) for member in each.members)
        plain = {m.name: m for m in found if m.kind in ("alias", "variable", "enumerator") and not m.header}
        inherited: dict[str, Definition | None] = dict.fromkeys(
            ("type", "value") if any(c.bases for c in classes) else ()
        )
        return inherited | {name: member for name, member in plain.items() if member.node.is_public}

    def is_type(self, name: str) -> bool:
        member = self.members[name]
        return member.kind == "alias" if member else name == "type"

    def probe(self, inputs: Inputs) -> Probe | None:
        if (passed := arguments(self.shape, inputs)) is None:
            return None
        questions = tuple(
            Question(name, f"::cka::list<typename S_::{name}>")
            if self.is_type(name)
            else Question(name, f"::cka::number<static_cast<long long>(S_::{name})>")
            for name in self.members
        )
        named = f"{self.spelled}<{', '.join(passed)}>"
        return Probe(self.primary.family, named, (), (f"::cka::defer<D_, {named}>",), questions)

    def observation(self, inputs: Inputs, answer: Answer) -> Observation:
        replies = zip(self.members, answer.replies, strict=False)
        results = {name: _result(reply) for name, reply in replies if reply != SOFT}
        return Observation(inputs, None if answer.error else results, self._selects_general(inputs))

    def _selects_general(self, inputs: Inputs) -> bool:
        passed = arguments(self.shape, inputs) or []
        # No pattern takes a const list apart, nor an unknown one unless it leaves the list's template open.
        heads = {item[0].text for each in self.defined for item in each.pattern or () if len(item) > 1}
        is_open = any(
            p.kind == "template" and p.name in heads for each in self.defined for p in each.template_parameters
        )
        opaque = [
            "opaque" if each.startswith("const ") or (each.startswith("::cka::list<") and not is_open) else each
            for each in passed
        ]
        fitting = [each for each in self.defined if each.pattern is not None and bind(each, opaque) is not None]
        return all(each in self.general for each in fitting or [self.primary])


def likely_saving(cost: FamilyCost, family: Sequence[Definition]) -> float:
    return cost.inclusive_count - _FLAT_COST * outside_uses(cost, family)


def subjects_in(survey: Survey) -> Iterator[Subject]:
    """Those that bring about more than a flat form would."""
    for cost, family in survey.costly:
        primary = survey.index.primary(cost.name)
        if not primary or primary.kind != "class" or likely_saving(cost, family) < survey.least_saving:
            continue
        is_plain = all(each.file == primary.file and each.is_plain_text for each in family)
        samples = [split_top_level(each, "::") for each in cost.samples if not re.search(r"\((?:anon|unnamed)", each)]
        spelled = next((parts for parts in samples if "(lambda" not in "".join(parts[:-1])), None)
        is_defined = any(each.body is not None for each in family)
        if not is_plain or not spelled or not is_defined or _uses_owner(primary, family):
            continue
        real = [split_arguments(parts[-1])[1] or [] for parts in samples]
        for shape in shapes_of(primary, real, survey.index):
            subject = Subject(cost, family, primary, "::".join(("", *spelled[:-1], primary.name)), shape, survey.index)
            if subject.members:
                yield subject


def _uses_owner(primary: Definition, family: Sequence[Definition]) -> bool:
    """Whether a nested template may depend on the arguments of the class around it, which are not varied."""
    if not primary.owner:
        return False
    outer = {each.name for owner in primary.owners for each in owner.template_parameters}
    reached = list(family)
    for each in reached:
        named = {each.tokens[at].text for at in free_positions(each.tokens)} - {member.name for member in each.members}
        if named & outer:
            return True
        reached += [member for member in primary.owner.members if member.name in named and member not in reached]
    return not primary.node.is_public


def _result(reply: str) -> Result:
    head, inner = split_arguments(reply)
    spelled = (inner or [""])[0]
    if (number := _number(spelled)) is not None:
        return number if head == "cka::number" else Element(number)
    head, inner = split_arguments(spelled)
    items = [each for each in inner or () if _number(each) is not None]
    if inner is None or items != inner[len(inner) - len(items) :] or len(inner) - len(items) > 1:
        return spelled
    numbers = tuple(_number(each) or 0 for each in items)
    leading, holds_types = "".join(inner[: len(inner) - len(items)]), any("<" in each for each in items)
    return Listed(head.removeprefix("const "), numbers, holds_types, leading, head.startswith("const "))


def _number(spelled: str) -> int | None:
    found = _NUMBER.fullmatch(spelled)
    return (int(found[3] == "true") if found[3] else int(found[1] or found[2])) if found else None
