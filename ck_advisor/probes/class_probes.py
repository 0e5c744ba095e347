"""Probes of classes, aliases and variables: member types, values with their types, layout and bases."""

import re
from collections.abc import Callable
from functools import cached_property

from ck_advisor.probes.cases import Case, Target, length_of, readable
from ck_advisor.probes.material import Material
from ck_advisor.probes.records import Probe, Question
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import names_in, texts

_OF_AN_OBJECT = (
    Question(
        "its size, alignment, and being empty, trivial, constructible and final",
        "::cka::list<::cka::number<sizeof(S_)>, ::cka::number<alignof(S_)>, ::cka::flag<__is_empty(S_)>, ::cka::flag<"
        "__is_trivially_copyable(S_)>, ::cka::flag<__is_constructible(S_)>, ::cka::flag<__is_final(S_)>>",
    ),
    Question(
        "initialising its fields",
        "typename ::cka::when<!__is_empty(S_) && !__is_trivially_constructible(S_), ::cka::flag<true>>::type",
    ),
)
_INTEGER = re.compile(r"\b(?:bool|char|short|int|long|unsigned|u?int\d+_t|size_t|ptrdiff_t|index_t)$")
_TRAIT_MEMBERS = {"type": "alias", "value": "enumerator", "value_type": "alias"}
_TRAITS = ("true_type", "false_type", "bool_constant", "conjunction", "disjunction")
_STANDARD_BASES = {
    "integral_constant": ("class T, T V", "T, V"),
    "integer_sequence": ("class T, T... V", "T, V..."),
    **dict.fromkeys(("tuple", "variant"), ("class... T", "T...")),
}


def _value_questions(label: str, expression: str) -> list[Question]:
    return [
        Question(f"the type of {label}", f"::cka::list<decltype({expression})>"),
        Question(label, f"::cka::number<static_cast<long long>({expression})>"),
    ]


def has_integer_type(variable: Definition) -> bool:
    return bool(_INTEGER.search(variable.declared_type))


def _needs_code(variable: Definition) -> bool:
    """A value that is no integer cannot be printed as a template argument, so its code is compared."""
    is_array = texts(variable.tokens[variable.name_index + 1 :][:1]) == ("[",)
    return variable.kind == "variable" and (is_array or not has_integer_type(variable))


class ClassProber:
    """`is_scratch` tells whether a member or a base, by its family's name, may vanish."""

    def __init__(self, target: Target, material: Material, is_scratch: Callable[[str], bool]) -> None:
        self._target, self._material, self._is_scratch = target, material, is_scratch
        self._family = material.index.family(target.definition.family)

    def probes(self, case: Case, is_seed: bool) -> list[Probe]:
        target = self._target
        definition = target.definition
        title = readable(target.title(case, target.levels))
        subject = target.spelled(case, target.levels, as_type=definition.kind != "variable")
        helpers = ""
        runs: tuple[str, ...] = ()
        if definition.kind == "variable":
            questions = _value_questions("its value", subject)
            subject, runs = "void", (subject,) if _needs_code(definition) else ()
        elif definition.kind == "alias":
            questions = [Question("the type", "::cka::list<S_>")]
        else:
            helpers = " ".join(helper for _, helper in self._bases)
            questions = [*self._member_questions, *self._base_questions(case)]
            runs = tuple(f"S_::{name}" for name, each in self._members.items() if each and _needs_code(each))
        family, length, code = definition.family, length_of(case), "same" if runs else ""
        return [Probe(family, title, target.namespaces, (subject,), tuple(questions), runs, helpers, length, code)]

    @cached_property
    def _ancestors(self) -> list[str]:
        """The families named in its base clauses, in theirs, and in the aliases among them."""
        index = self._material.index
        families = [self._target.definition.family]
        for family in families:
            for each in index.family(family):
                tokens = [token for base in each.bases for token in base] if each.kind == "class" else each.initialiser
                families += [name for name in index.named_by(each, tokens) if name not in families]
        return families[1:]

    @cached_property
    def _owners(self) -> list[Definition]:
        """The classes whose members it may have: its ancestors, and then its own family."""
        index = self._material.index
        return [each for name in self._ancestors for each in index.family(name) if each.kind == "class"] + self._family

    @cached_property
    def _members(self) -> dict[str, Definition | None]:
        """The public members that are neither functions nor templates. None for one that it may inherit unseen."""
        has_bases = any(each.bases for each in self._family)
        members: dict[str, Definition | None] = dict.fromkeys(_TRAIT_MEMBERS) if has_bases else {}
        for owner in self._owners:
            for each in owner.members:
                plain = not each.is_function and not each.header and each.name.isidentifier() and each.node.is_public
                if plain and not self._is_scratch(each.family):
                    members[each.name] = each
        return members

    @cached_property
    def _member_questions(self) -> list[Question]:
        questions = []
        for name, member in self._members.items():
            if (member.kind if member else _TRAIT_MEMBERS[name]) in ("alias", "class", "enum"):
                questions.append(Question(f"::{name}", f"::cka::list<typename S_::{name}>"))
            else:
                of_value = _value_questions(f"::{name}", f"S_::{name}")
                questions += of_value[:1] if member and member.kind == "field" else of_value
        # Only where there can be one: making an object may be a hard error, which would hide the other answers.
        converts = any(each.name.startswith("operator ") for owner in self._owners for each in owner.members)
        if converts or any(name == "std::integral_constant" for name, _ in self._bases):
            converted = "::cka::number<static_cast<long long>(S_{})>"
            questions.append(Question("its conversion to an integer", converted, may_gain=True))
        return [*questions, *_OF_AN_OBJECT]

    @cached_property
    def _bases(self) -> list[tuple[str, str]]:
        """For each template or class that may be a base: its name, and a function that deduces it."""
        index = self._material.index
        shapes = []
        for base in filter(None, map(index.primary, self._ancestors)):
            if base.kind != "class" or base.owner or self._is_scratch(base.family):
                continue
            declared, passed = [], []
            for at, each in enumerate(base.template_parameters):
                kind = "class" if each.kind == "type" else self._material.qualified(each.type, base)
                declared.append(f"{kind}{'...' if each.is_pack else ''} {each.name or f'P{at}'}")
                passed.append(f"{each.name or f'P{at}'}{'...' if each.is_pack else ''}")
            shapes.append((base.family, ", ".join(declared), ", ".join(passed)))
        related = [each for family in self._ancestors for each in index.family(family)] + self._family
        parts = (part for each in related for part in (each.bases if each.kind == "class" else [each.initialiser]))
        # The library's own `is_…` implies no standard base, whose header may not even be included.
        words = {word for part in parts for word in names_in(part)} - {each.name for each in related}
        for name, (declared_text, passed_text) in _STANDARD_BASES.items() if "std" in words else ():
            if name in words or _is_implied(name, words):
                shapes.append((f"std::{name}", declared_text, passed_text))
        return [(name, _deducer(at, name, *shape)) for at, (name, *shape) in enumerate(shapes)]

    def _base_questions(self, case: Case) -> list[Question]:
        questions = [
            Question(f"its base {name}", f"decltype(base{at}(static_cast<S_*>(nullptr)))", may_gain=True)
            for at, (name, _) in enumerate(self._bases)
        ]
        if not any(each.bases for each in self._family):
            return questions
        types = [each for name, row in case.items() if self._target.slots[name].kind == "type" for each in row[:3]]
        for label, base in [("its own ::type", "typename S_::type"), *((readable(each), each) for each in types[:4])]:
            holds = f"sizeof(S_) != 0 && __is_base_of(::cka::id<{base}>, S_)"
            asked = f"typename ::cka::when<({holds})>::type"
            questions.append(Question(f"having {label} as a base", asked, may_gain=True))
        return questions


def _is_implied(base: str, words: set[str]) -> bool:
    """Whether these names bring in a standard base that they do not spell."""
    if base == "integer_sequence":
        return any(word.endswith("_sequence") for word in words)
    return base == "integral_constant" and any(word.startswith("is_") or word in _TRAITS for word in words)


def _deducer(number: int, name: str, declared: str, passed: str) -> str:
    header, base = (f"template <{declared}> ", f"::{name}<{passed}>") if declared else ("", f"::{name}")
    return f"{header}CKA_ANY static ::cka::list<{base}> base{number}(const {base}*);"
