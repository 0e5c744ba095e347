"""Cases: arguments for every template parameter of a definition and of the classes around it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ck_advisor.syntax.definitions import Definition, Parameter
from ck_advisor.syntax.tokens import Tokens, arguments_of, closing, names_in, spell, split, texts
from ck_advisor.traces.names import split_arguments

Case = dict[str, tuple[str, ...]]
"""By parameter name: one argument, or a pack's. A parameter that is left to its default is absent."""

STANDIN = "::cka::standin::"
UNTOUCHABLE, LOOKALIKE, BEARING = (STANDIN + name for name in ("untouchable", "lookalike", "bearing"))


def slots_of(level: Definition) -> dict[str, Parameter]:
    """A template's parameters by name. An unnamed one gets a name."""
    return {each.name or f"{level.name}#{at}": each for at, each in enumerate(level.template_parameters)}


def deduced_names(function: Definition) -> set[str]:
    """Those in its parameters' types. A call deduces the template parameters among them."""
    return {name for each in function.parameters for name in names_in(each.type)}


@dataclass(frozen=True)
class Target:
    """What is asked: a class's primary template, an alias, a variable, or one overload of a function."""

    definition: Definition

    @cached_property
    def levels(self) -> list[Definition]:
        return [*self.definition.owners, self.definition]

    @cached_property
    def slots(self) -> dict[str, Parameter]:
        return {name: slot for level in self.levels for name, slot in slots_of(level).items()}

    @property
    def namespaces(self) -> tuple[str, ...]:
        around = self.levels[0].namespaces
        return tuple(f"{'inline ' if node.is_inline else ''}namespace {node.name}" for node in around)

    def deferred(self, case: Case) -> Case:
        """The case with arguments that depend on `D_`, so that naming the template can fail softly."""
        forms = {"type": "::cka::defer<D_, {0}>", "value": "(D_::yes ? ({0}) : ({0}))", "template": "{0}"}
        return {
            name: (*(forms[self.slots[name].kind].format(v) for v in each[:1]), *each[1:])
            for name, each in case.items()
        }

    def spelled(self, case: Case, levels: Sequence[Definition], as_type: bool = True) -> str:
        """The last of `levels`, as C++ that depends on `D_`."""
        case = self.deferred(case)
        spelling = ""
        for level in levels:
            name = spell_level(level, case)
            if not spelling:
                spelling = "::".join(("", *level.node.scope, name))
            else:
                keyword = "typename " if as_type or level is not levels[-1] else ""
                spelling = f"{keyword}::cka::defer<D_, {spelling}>::{'template ' if level.header else ''}{name}"
        return spelling

    def title(self, case: Case, levels: Sequence[Definition]) -> str:
        return "::".join((*self.levels[0].node.scope, *(spell_level(level, case) for level in levels)))


def spell_level(level: Definition, case: Case) -> str:
    return f"{level.name}<{', '.join(level_arguments(level, case))}>" if level.header else level.name


def level_arguments(level: Definition, case: Case) -> list[str]:
    if level.pattern is not None:
        return [argument for item in level.pattern for argument in expand(item, case, level.values)]
    return [argument for name in slots_of(level) for argument in case.get(name, ())]


def expand(item: Tokens, case: Case, values: frozenset[str], is_pack: bool = False) -> list[str]:
    """One item of a list with the case's arguments put in. A pack expansion gives as many items as the pack has."""
    if texts(item[-1:]) == ("...",):
        item, is_pack = item[:-1], True
    if not is_pack:
        return [_substitute(item, case, values)]
    named = [name for name in sorted(names_in(item)) if name in case]
    packs = [name for name in named if len(case[name]) != 1] or named
    count = min((len(case[name]) for name in packs), default=1)
    return [_substitute(item, case | {name: case[name][at : at + 1] for name in packs}, values) for at in range(count)]


def _substitute(tokens: Tokens, case: Case, values: frozenset[str]) -> str:
    pieces = []
    at = 0
    while at < len(tokens):
        token = tokens[at]
        text = token.text
        end = closing(tokens, at, values)
        if texts(tokens[at : at + 3]) == ("sizeof", "...", "(") and at + 3 < len(tokens):
            text, at = str(len(case.get(tokens[at + 3].text, ()))), at + 4
        elif end is not None:
            inner = [each for item in split(tokens[at + 1 : end], ",", values) for each in expand(item, case, values)]
            text, at = text + ", ".join(inner) + tokens[end].text, end
        elif case.get(text) and (at == 0 or tokens[at - 1].text not in ("::", ".")):
            text = case[text][0]
            if len(tokens) > 1 and not re.fullmatch(r"[\w:]+(<.*>)?", text):
                text = f"({text})" if token.text in values else f"::cka::id<{text}>"
        pieces.append((" " if token.spaced else "") + text)
        at += 1
    return "".join(pieces).strip()


def bind(level: Definition, arguments: Sequence[str]) -> Case | None:
    """The case under which `level` is named with these arguments, or None if it is not the one that they select."""
    slots = slots_of(level)
    if level.pattern is not None and not level.is_function:
        case = matched(level.pattern, arguments, slots)
        return case if case is not None and case.keys() == slots.keys() else None
    packs = sum(slot.is_pack for slot in slots.values())
    spare = max(len(arguments) - len(slots) + packs, 0)
    case, rest = {}, list(arguments)
    for name, slot in slots.items():
        count = spare // packs if slot.is_pack else 1
        if len(rest) < count:
            return case if slot.has_default else None
        case[name], rest = tuple(rest[:count]), rest[count:]
    return None if rest else case


def matched(pattern: Sequence[Tokens], arguments: Sequence[str], slots: Mapping[str, Parameter]) -> Case | None:
    """What the parameters that the pattern names must be, for it to spell these arguments."""
    case: Case = {}
    return case if _match(pattern, arguments, slots, case) else None


def _match(pattern: Sequence[Tokens], arguments: Sequence[str], slots: Mapping[str, Parameter], case: Case) -> bool:
    for at, item in enumerate(pattern):
        if texts(item[1:]) == ("...",) and item[0].text in slots:
            case[item[0].text] = tuple(arguments[at:])
            return True
        if at >= len(arguments):
            return False
        nested = arguments_of(item)
        head, inner = split_arguments(arguments[at])
        if len(item) == 1 and item[0].text in slots:
            if case.setdefault(item[0].text, (arguments[at],)) != (arguments[at],):
                return False
        elif nested and inner is not None:
            if spell(nested[0]) in slots:
                case[spell(nested[0])] = (head,)
            if not _match(nested[1], inner, slots, case):
                return False
        elif spell(item) not in (arguments[at], arguments[at].rstrip("UL")):
            return False
    return len(pattern) == len(arguments)


def length_of(case: Case) -> int:
    """The longest list or the largest number in a case: what a compiler's limits depend on."""
    arguments = [argument for each in case.values() for argument in each]
    numbers = [int(argument) for argument in arguments if argument.isdecimal()]
    lists = [len(split_arguments(argument)[1] or ()) for argument in arguments]
    return max([0, *numbers, *lists, *map(len, case.values())])


def readable(text: str, whole: bool = False) -> str:
    """A probe's C++ as a person would want to read it. Unless it is wanted `whole`, a long list is cut short."""
    text = re.sub(r"(?:::)?cka::standin::|(?:::)?cka::(?=id<)", "", text)
    return text if whole else re.sub(r"((?:[^,<>()]+, ){6})(?:[^,<>()]+, ){6,}", r"\1…, ", text)
