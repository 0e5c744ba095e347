"""Uses of a template that can be written out at any size."""

import itertools
import random
import re
from collections.abc import Iterator, Sequence

from ck_advisor.probes.cases import Case, bind, deduced_names, expand, slots_of, spell_level
from ck_advisor.probes.rows import is_number
from ck_advisor.syntax.definitions import Definition, Parameter
from ck_advisor.syntax.index import Index
from ck_advisor.traces.names import are_ambiguous, split_arguments

_ITEM, _FUNCTOR = "cka::item<#>", "cka::standin::functor<int>"
_SHORT = {"{each #}": "{values}", f"{{each {_ITEM}}}": "{types}"}
_PLACEHOLDER = re.compile(r"\{(?:N|last|values|types|each [^{}]*)\}")
_MOST_GUESSES, _MOST_USES, _MOST_LISTS = 400, 40, 3


def has_a_size(use: str) -> bool:
    return bool(_PLACEHOLDER.search(use))


def at_size(use: str, size: int) -> str:
    """The numbers below `size` come shuffled, always alike, since a sort may have it easy when they are in order."""
    numbers = random.Random(size).sample(range(size), size)
    for long, short in _SHORT.items():
        use = use.replace(short, long)
    use = use.replace("{N}", str(size)).replace("{last}", str(size - 1))
    return re.sub(r"\{each ([^{}]*)\}", lambda each: ", ".join(each[1].replace("#", str(n)) for n in numbers), use)


def real_uses(primary: Definition, index: Index, samples: Sequence[str]) -> list[str]:
    """The build's own instantiations, with their lists and numbers made to grow."""
    usable = (each for each, is_ambiguous in zip(samples, are_ambiguous(samples), strict=True) if not is_ambiguous)
    cases = filter(None, (bind(primary, split_arguments(sample)[1] or ()) for sample in usable))
    return _written(primary, index, (grown for case in cases for grown in _grown(primary, case)))


def guessed_uses(primary: Definition, index: Index) -> list[str]:
    slots = {name: slot for name, slot in slots_of(primary).items() if not slot.has_default}
    lists = _lists(primary, index)
    rows = itertools.islice(itertools.product(*(_guesses(slot, lists) for slot in slots.values())), _MOST_GUESSES)
    return _written(primary, index, ({name: (each,) for name, each in zip(slots, row, strict=True)} for row in rows))


def _grown(primary: Definition, case: Case) -> Iterator[Case]:
    slots = slots_of(primary)
    numbers = [name for name, row in case.items() if not slots[name].is_pack and is_number(row[0])]
    greatest = max(numbers, key=lambda name: int(case[name][0].rstrip("UL")), default=None)
    for keeps_types in (False, True):
        grown: Case = {
            name: (f"{{each {_element(row, keeps_types)}}}" if slots[name].is_pack else _list(row[0], keeps_types),)
            for name, row in case.items()
        }
        has_list = any(has_a_size(row[0]) for row in grown.values())
        if greatest:
            yield grown | {greatest: ("{last}" if has_list else "{N}",)}
        yield grown


def _element(row: Sequence[str], keeps_types: bool) -> str:
    if all(map(is_number, row)) and (row or not keeps_types):
        return "#"
    head, inner = split_arguments(row[0]) if row else ("", None)
    if keeps_types and inner:
        return f"{head}<{_element(inner, False)}>"
    return row[0] if keeps_types and row else _ITEM


def _list(argument: str, keeps_types: bool) -> str:
    head, inner = split_arguments(argument)
    if inner is None:
        return argument
    # As in integer_sequence<int, 0, 1>.
    is_typed = len(inner) > 1 and all(map(is_number, inner[1:])) and not inner[0][-1].isdigit()
    leading = inner[:1] if is_typed else []
    return f"{head}<{', '.join([*leading, f'{{each {_element(inner[len(leading) :], keeps_types)}}}'])}>"


def _lists(primary: Definition, index: Index) -> list[tuple[str, str]]:
    """Class templates of one pack, with an element for each. Those that it names come first."""
    named = [name for each in index.family(primary.family) for name in index.named_by(each)]
    named += [name for family in named for each in index.family(family) for name in index.named_by(each)]
    found = {}
    for each in filter(None, [*map(index.primary, named), *index.definitions]):
        slots = each.template_parameters
        is_plain = each.kind == "class" and not each.owner and each.pattern is None and each.family != primary.family
        if is_plain and len(slots) == 1 and slots[0].is_pack and len(index.family(each.family)) <= 2:
            found[each.family] = "#" if slots[0].kind == "value" else _ITEM
    return list(found.items())[:_MOST_LISTS]


def _guesses(slot: Parameter, lists: Sequence[tuple[str, str]]) -> list[str]:
    if slot.kind == "template":
        return ["cka::standin::trait", "cka::standin::metafunction"]
    if slot.kind == "value":
        return ["{each #}"] if slot.is_pack else ["{N}", "{last}", "0", "1"]
    if slot.is_pack:
        elements = _ITEM, *(f"{name}<{each}>" for name, each in lists), "int"
        return [f"{{each {each}}}" for each in elements]
    growing = [f"{name}<{{each {each}}}>" for name, each in lists]
    return [*growing, "cka::item<{last}>", _FUNCTOR, "cka::standin::less", "int"]


def _written(primary: Definition, index: Index, cases: Iterator[Case]) -> list[str]:
    uses = dict.fromkeys(filter(has_a_size, (_use(primary, index, case) for case in cases)))
    return [_PLACEHOLDER.sub(lambda each: _SHORT.get(each[0], each[0]), use) for use in uses][:_MOST_USES]


def _use(primary: Definition, index: Index, case: Case) -> str:
    if primary.is_function:
        return _call(primary, case)
    name = "::".join((*primary.node.scope, spell_level(primary, case)))
    members = [m for each in index.family(primary.family) for m in each.members if m.node.is_public]
    # Only a member that is named is sure to be worked out.
    results = {each.name: 0 for each in members if each.kind in ("variable", "alias") and not each.header}
    if result := next((each for each in ("value", "type", *results) if each in results), None):
        return f"{name}::{result}"
    return f"{name}()(cka::make<{_FUNCTOR}>())" if any(each.name == "operator()" for each in members) else name


def _call(function: Definition, case: Case) -> str:
    explicit = [row[0] for name, row in case.items() if name not in deduced_names(function)]
    elements: Case = {name: (re.sub(r"^\{each (.*)\}$", r"\1", row[0]),) for name, row in case.items()}
    arguments = [
        f"{{each cka::make<{expand(each.type, elements, function.values)[0]}>()}}"
        if each.is_pack
        else f"cka::make<{expand(each.type, case, function.values)[0]}>()"
        for each in function.parameters
        if not each.has_default
    ]
    return function.family + (f"<{', '.join(explicit)}>" if explicit else "") + f"({', '.join(arguments)})"
