"""Names a template's parameters by their roles: as one of its definitions spells them, or as a new helper does."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from ck_advisor.propose.idioms.idiom import Items
from ck_advisor.propose.idioms.observing import Subject
from ck_advisor.propose.idioms.shapes import ListType, Role
from ck_advisor.propose.rules.placing import moved, name_from
from ck_advisor.propose.rules.recursion import own_arguments
from ck_advisor.syntax.definitions import Definition, Parameter
from ck_advisor.syntax.tokens import Tokens, arguments_of, spell, texts


@dataclass
class Binding:
    """`lists` gives, for each row, what stands before its items, such as `list<`.

    A helper's binding also has its template's `declared` parameters, and the `pattern` of its specialisation.
    """

    rows: list[Items] = field(default_factory=list)
    lists: list[str] = field(default_factory=list)
    by_role: dict[Role, list[str]] = field(default_factory=lambda: {role: [] for role in Role})
    primary: list[str] = field(default_factory=list)
    declared: list[str] = field(default_factory=list)
    pattern: list[str] = field(default_factory=list)


def value_type(list_type: ListType, subject: Subject) -> str:
    primary = list_type.primary
    if list_type.holds_types or primary is None:
        return "int"
    return spell(moved(primary.template_parameters[-1].type, primary, subject.primary, subject.index))


def own_binding(subject: Subject, definition: Definition) -> Binding | None:
    """None unless the definition has every row of items as a pack."""
    arguments, binding = own_arguments(definition), Binding()
    for at, slot in enumerate(subject.shape.slots):
        if at >= len(arguments):
            return None
        opening = ""
        if slot.role in (Role.ITEMS, Role.LISTS):
            items: Sequence[Tokens] = arguments[at:]
        elif slot.list_type and (listed := arguments_of(arguments[at], definition.values)):
            leading, items = listed[1][: slot.list_type.is_typed], listed[1][slot.list_type.is_typed :]
            opening = f"{spell(listed[0])}<{''.join(f'{spell(each)}, ' for each in leading)}"
        elif slot.list_type or texts(arguments[at]) == ("unnamed",):
            return None
        else:
            binding.by_role[slot.role].append(spell(arguments[at]))
            continue
        pack = next((p for p in definition.template_parameters if items and texts(items[-1]) == (p.name, "...")), None)
        if pack is None or any(texts(each)[-1] in ("...", "unnamed") for each in items[:-1]):
            return None
        binding.rows.append(Items([*map(spell, items[:-1]), pack.name], slot.holds_types, _kind_of(pack)))
        binding.lists.append(opening)
        if slot.role != Role.LIST:
            break
    return binding


def helper_binding(subject: Subject, takes_any_list: bool, reserved: Collection[str]) -> Binding:
    binding = Binding()
    for at, slot in enumerate(subject.shape.slots):
        own, is_row = slot.parameter.name, slot.role in (Role.ITEMS, Role.LISTS, Role.LIST)
        name = own if own and own not in reserved else f"{slot.role.name.title().replace('_', '')}{at}"
        if slot.role == Role.LIST and slot.list_type:
            _bind_list(binding, slot.list_type, subject, takes_any_list)
            binding.primary.append("typename")
        elif slot.parameter.is_pack or not is_row:
            declared, dots = spell(slot.parameter.type), "..." if is_row else ""
            binding.primary.append(f"{declared}{dots}")
            binding.declared.append(f"{declared}{dots} {name}")
            binding.pattern.append(name + dots)
            binding.by_role[slot.role].append(name)
            if is_row:
                binding.rows.append(Items([name], slot.holds_types, _kind_of(slot.parameter)))
                binding.lists.append("")
            elif slot.role == Role.VALUE_TYPE:
                binding.primary[-1] += f" {name}"
    return binding


def _kind_of(pack: Parameter) -> str:
    return "int" if pack.kind == "type" else spell(pack.type)


def _bind_list(binding: Binding, list_type: ListType, subject: Subject, takes_any_list: bool) -> None:
    prefix = "Other" if binding.rows else ""
    pack, kind = prefix + ("Types" if list_type.holds_types else "Items"), value_type(list_type, subject)
    opening = f"{name_from(list_type.head, subject.primary, subject.index)}<"
    if takes_any_list:
        binding.declared.append(f"template <typename...> class {prefix}List")
        opening = f"{prefix}List<"
    elif list_type.is_typed:
        kind = f"{prefix}Kind"
        binding.declared.append(f"typename {kind}")
        opening += f"{kind}, "
    binding.declared.append(f"{'typename' if list_type.holds_types else kind}... {pack}")
    binding.pattern.append(f"{opening}{pack}...>")
    binding.rows.append(Items([pack], list_type.holds_types, kind))
    binding.lists.append(opening)
