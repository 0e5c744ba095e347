"""What a template's own text and the build's trace suggest as arguments."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ck_advisor.probes.cases import STANDIN, expand
from ck_advisor.probes.records import Tailoring
from ck_advisor.syntax.definitions import Definition, Parameter
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import Tokens, arguments_of, find, lex, names_in, spell, texts

SPECIAL = f"{STANDIN}special"
_LARGEST_LITERAL, _LARGEST_OPERAND = 1100, 2**31 - 1
_FOLD = re.compile(r"[-+*/%^&|,(] \.\.\. [-+*/%^&|,<]|[-+/%^|,] \.\.\. \)|[*&] \.\.\. \)")
_FUNDAMENTAL = ("bool", "char", "short", "unsigned", "long", "float", "double")
_STANDARD_LISTS = {"std::tuple": (0, "type"), "std::variant": (0, "type"), "std::index_sequence": (0, "value")} | {
    "std::integer_sequence": (1, "value")
}


@dataclass(frozen=True)
class Material:
    """`related` holds the definitions, old and new, whose text is searched for numbers and types worth trying."""

    index: Index
    samples: Mapping[str, Sequence[str]]
    related: Sequence[Definition]
    one_sided: frozenset[str] = frozenset()
    tailoring: Tailoring = field(default_factory=Tailoring)

    @cached_property
    def tokens(self) -> Tokens:
        return [token for each in self.related for token in each.tokens]

    @cached_property
    def words(self) -> set[str]:
        return names_in(token for each in (*self.related, *self.consulted) for token in each.tokens)

    @cached_property
    def bases(self) -> list[str]:
        """Classes that the text singles out. It may or may not take a class derived from one for the same."""
        lists = ((head, self.index.primary(head.removeprefix("::"))) for head in self.opened_lists)
        classes = ((name, self.index.primary(name.removeprefix("::"))) for name in self.special_types)
        found = [*((f"{head}<short, float>", each) for head, each in lists), *classes]
        complete = ((name, each) for name, each in found if each and each.kind == "class" and each.body is not None)
        return [name for name, each in complete if not {"final", "union"} & {*texts(each.head)}]

    @cached_property
    def literals(self) -> list[int]:
        """Each number in the text with its neighbours, since a limit or a special case sits at one of them.

        That takes in the constants that it names.
        """
        named = (c for each in self.related for name in self.index.named_by(each) for c in self.index.family(name))
        constants = [each.initialiser for each in named if each.kind in ("variable", "enumerator") and not each.header]
        found = _integers((*constants, *(each.tokens for each in self.related)), _LARGEST_LITERAL)
        return sorted({n + step for n in found[:6] for step in (-1, 0, 1)})

    @cached_property
    def operands(self) -> list[int]:
        """The numbers that it and its helpers compute with, and half of each, where rounding tips."""
        found = _integers((each.tokens for each in (*self.related, *self.consulted)), _LARGEST_OPERAND)
        return list(dict.fromkeys(each for n in found[:4] for each in (n, n // 2)))

    @cached_property
    def has_conditional_noexcept(self) -> bool:
        return any(find(each.tokens, "noexcept", "(") for each in self.related)

    @cached_property
    def indexes_a_parameter(self) -> bool:
        """One whose type is a template parameter, so that any container may come."""
        functions = (each for each in self.related if each.is_function)
        return any(
            find(function.body or (), each.name, "[")
            for function in functions
            for each in function.parameters
            if plain_type(each) in function.parameter_names
        )

    @cached_property
    def asks_for_sizes(self) -> bool:
        return "alignof" in self.words or any(find(e.tokens, "sizeof", "(") for e in (*self.related, *self.consulted))

    @cached_property
    def consulted(self) -> list[Definition]:
        return consulted_by(self.related, self.index)

    @cached_property
    def has_fold(self) -> bool:
        return any(_FOLD.search(" ".join(texts(each.tokens))) for each in self.related)

    @cached_property
    def characters(self) -> list[str]:
        found = (token.text for token in self.tokens if token.text.startswith("'"))
        return [text for text in dict.fromkeys(found) if text.isascii()][:6]

    def enumerators(self, slot: Parameter, seen_from: Definition) -> tuple[str, ...]:
        """The values of a parameter whose type is one of the library's enumerations."""
        named = (each for family in self.index.named_by(seen_from, slot.type) for each in self.index.family(family))
        return tuple(
            f"::{each.family}::{child.name}"
            for each in named
            if slot.kind == "value" and each.kind == "enum"
            for child in each.node.children
            if child.kind == "enumerator"
        )

    def is_made_of_a_string(self, slot: Parameter, seen_from: Definition) -> bool:
        """Whether the parameter's type is a class whose constructor takes a string literal."""
        named = (each for family in self.index.named_by(seen_from, slot.type) for each in self.index.family(family))
        constructors = (member for each in named for member in each.members if member.kind == "constructor")
        return any({"const", "["} <= {*texts(first.type)} for each in constructors for first in each.parameters[:1])

    @cached_property
    def special_types(self) -> list[str]:
        """The types that the text singles out, and those for which a related template is specialised."""
        found = [f"{SPECIAL}<0>", f"{SPECIAL}<1>", f"const {SPECIAL}<0>&"] if self.tailoring.traits else []
        for each in self.related:
            own = {parameter.name for parameter in each.template_parameters}
            for item in each.pattern or ():
                found += [self.qualified(part, each) for part in _concrete_types(item, own)]
        for each in reversed(self.related):
            found += self._shapes_specialised_for(each)
        for each in self.related:
            classes = (self.index.primary(family) for family in self.index.named_by(each))
            found += ["::" + c.family for c in classes if c and c.kind == "class" and not c.header and not c.owner]
        for each in (each for each in self.consulted if each.pattern and len(each.pattern) == 1):
            found += self._shapes_specialised_for(each)
        overloads = (each for each in self.consulted if each.is_function and len(self.index.family(each.family)) > 1)
        for each in (each for each in overloads if each.parameters and not each.header):
            if plain := [token for token in each.parameters[0].type if token.text not in ("const", "&")]:
                found.append(self.qualified(plain, each))
        words = {token.text for each in self.related for token in each.tokens[len(each.header) :]}
        found += [word for word in _FUNDAMENTAL if word in words]
        return [name for name in dict.fromkeys(found) if self.exists_in_both(lex(name))][:14]

    @cached_property
    def opened_lists(self) -> list[str]:
        """The list templates that the text takes apart. A rewrite may open one level where the recursion opened all."""
        patterns = ((each, item) for each in self.related for item in each.pattern or ())
        parameters = ((each, parameter.type) for each in self.related for parameter in each.parameters)
        opened = [name for each, item in (*patterns, *parameters) for name in self.index.named_by(each, item)]
        primaries = filter(None, map(self.index.primary, dict.fromkeys(opened)))
        heads = [f"::{each.family}" for each in primaries if self._is_list(each) and _takes_types(each)]
        words = {token.text for each in self.related for item in each.pattern or () for token in item}
        heads += [f"std::{name}" for name in ("tuple", "variant") if {"std", name} <= words]
        return heads[:3]

    def _shapes_specialised_for(self, specialisation: Definition) -> Iterable[str]:
        """Such as `padding<3>` for the pattern `padding<N>`. Lists are tried anyway."""
        slots = {each.name: each for each in specialisation.template_parameters}
        case: dict[str, tuple[str, ...]] = {name: ("int" if e.kind == "type" else "3",) for name, e in slots.items()}
        items = list(specialisation.pattern or ())
        for item in items:
            items += nested[1] if (nested := arguments_of(item)) else []
            named = [slots[name] for name in names_in(item) & slots.keys()]
            if arguments_of(item) and named and not any(each.is_pack or each.kind == "template" for each in named):
                yield self.qualified(lex(expand(item, case, specialisation.values)[0]), specialisation)

    @cached_property
    def lists(self) -> list[Definition]:
        """The library's own list templates, for parameters that may want one: first those that the text names."""
        named = [family for each in self.related for family in self.index.named_by(each)]
        further = [f for name in named for each in self.index.family(name) for f in self.index.named_by(each)]
        nearby = [other.family for each in self.related[:1] for other in self.index.in_file(each.file)]
        primaries = map(self.index.primary, dict.fromkeys(named + further + nearby))
        return [each for each in primaries if each and self._is_list(each)][:3]

    def _is_list(self, primary: Definition) -> bool:
        """Only a pack, perhaps after its element type, and no specialisation that takes it apart."""
        parameters = primary.template_parameters
        if primary.kind != "class" or primary.owner or not parameters or not parameters[-1].is_pack:
            return False
        if primary.name in self.one_sided:
            return False
        typed = len(parameters) == 2 and texts(parameters[1].type) == (parameters[0].name,)
        return (typed or len(parameters) == 1) and not any(each.pattern for each in self.index.family(primary.family))

    def list_shape(self, head: str, seen_from: Definition) -> tuple[int, str] | None:
        """For a variadic template: how many arguments come before its pack, and the pack's kind."""
        if head.lstrip(":") in _STANDARD_LISTS:
            return _STANDARD_LISTS[head.lstrip(":")]
        family = self.index.resolve(head.lstrip(":").split("::"), seen_from)
        primary = self.index.primary(family[0].family) if family else None
        parameters = primary.template_parameters if primary else []
        return (len(parameters) - 1, parameters[-1].kind) if parameters and parameters[-1].is_pack else None

    def exists_in_both(self, tokens: Tokens) -> bool:
        """A probe is put to both versions, so it may not name what only one of them has."""
        return not names_in(tokens) & self.one_sided

    def qualified(self, tokens: Tokens, seen_from: Definition) -> str:
        """The text, spelt so that it means the same in another namespace."""
        own = {parameter.name for parameter in seen_from.template_parameters}
        spelled = []
        for at, token in enumerate(tokens):
            is_free = token.kind == "name" and token.text not in own and (at == 0 or tokens[at - 1].text != "::")
            found = self.index.resolve([token.text], seen_from) if is_free else []
            spelled.append(token._replace(text="::" + found[0].family) if found and not found[0].owner else token)
        return spell(spelled)


def consulted_by(definitions: Sequence[Definition], index: Index) -> list[Definition]:
    """What these name, and what that names. What it asks of an argument that is handed on, a stand-in must have."""
    known, found, latest = {each.family for each in definitions}, [], definitions
    for _ in range(2):
        named = dict.fromkeys(name for each in latest for name in index.named_by(each) if name not in known)
        latest = [each for name in named for each in index.family(name) if not each.owner]
        known.update(named)
        found += latest
    return found


def _integers(rows: Iterable[Tokens], largest: int) -> list[int]:
    spelled = (token.text for tokens in rows for token in tokens if token.kind == "number")
    matches = (re.fullmatch(r"(0[xX][\da-fA-F]+|0|[1-9]\d*)[uUlL]*", text.replace("'", "")) for text in spelled)
    return [n for n in dict.fromkeys(int(match[1], 0) for match in matches if match) if 1 < n <= largest]


def _takes_types(primary: Definition) -> bool:
    return primary.template_parameters[-1].kind == "type"


def _concrete_types(item: Tokens, parameters: set[str]) -> Iterable[Tokens]:
    if not names_in(item) & (parameters | {"true", "false"}):
        return [item] if item[0].kind == "name" or item[0].text == "::" else []
    nested = arguments_of(item)
    return [found for inner in nested[1] for found in _concrete_types(inner, parameters)] if nested else []


def used_members(definition: Definition, are_called: bool = True) -> dict[str, list[str]]:
    """For each type parameter, the functions, or else the data, used of a parameter or a field of just that type."""
    own = {each.name for each in definition.template_parameters if each.kind == "type"}
    objects = [(each.name, plain_type(each)) for each in definition.parameters if definition.is_function]
    fields = (each for each in definition.members if each.kind == "field")
    objects += [(each.name, each.declared_type.rstrip("&* ")) for each in fields]
    found: dict[str, list[str]] = {}
    tokens, words = definition.tokens, texts(definition.tokens)
    for name, slot in (each for each in objects if each[1] in own):
        accesses = find(tokens, name, ".") + find(tokens, name, "->")
        used = (words[at + 2] for at in accesses if (words[at + 3 : at + 4] == ("(",)) == are_called)
        found.setdefault(slot, []).extend(e for e in used if e.isidentifier() and e not in ("operator", "template"))
    return found


def plain_type(parameter: Parameter) -> str:
    """A parameter's type without `const` and references."""
    return " ".join(word for word in texts(parameter.type) if word not in ("const", "&", "&&"))
