"""First cases for a template: the build's own, and guesses at what kinds of argument it takes."""

import itertools
from collections.abc import Iterator, Sequence

from ck_advisor.probes.cases import (
    BEARING,
    STANDIN,
    Case,
    Target,
    bind,
    deduced_names,
    expand,
    level_arguments,
    matched,
    slots_of,
)
from ck_advisor.probes.following import Bearer, bearers_of, calls_object
from ck_advisor.probes.material import SPECIAL, Material, used_members
from ck_advisor.syntax.definitions import Definition, Parameter
from ck_advisor.syntax.index import qualified_name
from ck_advisor.syntax.tokens import Tokens, closing, find, lex, names_in, split, texts
from ck_advisor.traces.names import ANONYMOUS_NAMESPACE, LAMBDA, split_arguments, split_top_level

FUNCTOR = f"{STANDIN}functor<{STANDIN}value>"
ANYTHING = f"{STANDIN}anything"
COUNTING = f"{STANDIN}functor<int>"
_RESULTS = (f"{STANDIN}value", "unsigned", ANYTHING)
_VALUE_ROWS = (("7", "3", "2", "5"), ("2", "0", "3", "1"))
_EXTENTS = ("3", "1", "2")
_SCALAR_ROWS = (("2", "5", "1"), ("0", "4", "1"))
_TRUTHS = ("true", "true", "false", "true")
_INTEGER_THEME, _PLAIN_TYPES = ("int",), ("int", "char", "double", "long")

_ODD_PARTS = (
    f"{STANDIN}incomplete",
    f"{STANDIN}empty",
    f"{STANDIN}fussy",
    "void",
    "const int",
    "int&",
    "int*",
    "int[3]",
)
_MOST_PATTERNS = 6


def real_cases(target: Target, material: Material) -> list[Case]:
    """From the trace. A lambda, which no name can spell, is replaced by a functor."""
    cases = []
    for level in reversed(target.levels):
        depth = target.levels.index(level) + 1
        for sample in material.samples.get(level.family, ()):
            spelled = LAMBDA.sub(FUNCTOR, sample.replace(ANONYMOUS_NAMESPACE, ""))
            parts = split_top_level(spelled, "::")[-depth:]
            if "(anonymous" in spelled or "(unnamed" in spelled or split_arguments(parts[-1])[0] != level.name:
                continue
            arguments = (split_arguments(part)[1] or () for part in parts)
            bound = list(map(bind, target.levels, arguments))
            if None not in bound:
                case = {name: each for found in bound if found for name, each in found.items()}
                guess = next(_guesses(target.levels, material))
                cases.append(_without_constraints(target, guess | case))
                cases += [cases[-1] | twin] if (twin := _with_functors(cases[-1], guess)) else []
        if cases:
            break
    return [*_through_helpers(target, material), *cases]


def _through_helpers(target: Target, material: Material) -> Iterator[Case]:
    """An alias or a variable leaves no event in a trace, but the class that it hands its arguments to does."""
    definition, tokens = target.definition, target.definition.initialiser
    if definition.kind not in ("alias", "variable") or not (guess := next(_guesses(target.levels, material), None)):
        return
    for at in (at - 1 for at in find(tokens, "<") if at):
        pattern = split(tokens[at + 2 : closing(tokens, at + 1, definition.values)], ",", definition.values)
        helper = material.index.resolve(qualified_name(tokens, at), definition)
        for sample in material.samples.get(helper[0].family, ()) if helper and not helper[0].owner else ():
            spelled = LAMBDA.sub(FUNCTOR, sample.replace(ANONYMOUS_NAMESPACE, ""))
            if case := matched(pattern, split_arguments(spelled)[1] or (), target.slots):
                yield guess | case


def _with_functors(case: Case, guess: Case) -> Case:
    """Stand-ins for the user's own callables, whose code would hide what the template does."""
    called = (name for name, row in guess.items() if set(row) == {FUNCTOR} and name in case)
    return {name: (FUNCTOR,) * len(case[name]) for name in called if set(case[name]) - {FUNCTOR}}


def called_slots(target: Target, material: Material) -> list[str]:
    return [name for name in target.slots if _role(name, target.levels, material)[:1] == (FUNCTOR,)]


def _without_constraints(target: Target, case: Case) -> Case:
    """A trace spells a function's `enable_if` parameter too, which a call must leave to its default."""
    function = target.definition
    if not function.is_function:
        return case
    deduced = deduced_names(function)
    defaulted = {name for name, slot in slots_of(function).items() if slot.has_default and name not in deduced}
    return {name: each for name, each in case.items() if name not in defaulted}


def guessed_cases(target: Target, material: Material) -> list[Case]:
    """For the primary template, and shaped like each specialisation, old or new."""
    cases = list(_guesses(target.levels, material))
    for each in _specialisations(target, material):
        for guess in _guesses([*target.definition.owners, each], material):
            if (case := _selecting(each, guess, target, material)) is None:
                continue
            # A recursion reaches a specialisation with the tail of its pack.
            packs = (name for name, slot in slots_of(target.definition).items() if slot.is_pack and name in case)
            longer = {name: cases[0].get(name, ())[:1] + case[name] for name in packs}
            cases += [new for new in (case, case | longer) if new not in cases]
    return cases


def within_patterns(target: Target, material: Material) -> Iterator[Case]:
    """What a specialisation takes out of an argument, as `T` out of `T[N]`, is made unusual, or another such whole."""
    for each in _specialisations(target, material)[:_MOST_PATTERNS]:
        guess = next(_guesses([*target.definition.owners, each], material))
        wholes = [item for item in each.pattern or () if len(item) > 1 and texts(item[1:]) != ("...",)]
        for item, (name, slot) in itertools.product(wholes, slots_of(each).items()):
            if slot.kind == "type" and not slot.is_pack and name in names_in(item):
                for inner in (*expand(item, guess, each.values)[:1], *_ODD_PARTS):
                    case = _selecting(each, guess | {name: (inner,)}, target, material)
                    yield from [case] if case else []


def _specialisations(target: Target, material: Material) -> list[Definition]:
    own = (each for each in material.related if each.family == target.definition.family and not each.is_function)
    return [each for each in own if each.pattern is not None and all(map(material.exists_in_both, each.pattern))]


def _selecting(specialisation: Definition, own: Case, target: Target, material: Material) -> Case | None:
    """The primary template's arguments, for those of a specialisation."""
    primary = target.definition
    arguments = [material.qualified(lex(text), specialisation) for text in level_arguments(specialisation, own)]
    around = {name: own[name] for level in primary.owners for name in slots_of(level) if name in own}
    return None if (case := bind(primary, arguments)) is None else around | case


def _themes(levels: Sequence[Definition], material: Material) -> list[tuple[str, ...]]:
    """Rows of types that go together."""
    constants = tuple(f"{STANDIN}constant<int, {value}>" for value in _VALUE_ROWS[0])
    truths = tuple(f"{STANDIN}constant<bool, {value}>" for value in _TRUTHS)
    falsehoods = tuple(reversed(truths[:3]))
    themes = [_PLAIN_TYPES, _INTEGER_THEME, constants, truths, falsehoods]
    if levels[-1].is_function:
        mixed = ("short", "int", "double", "long")
        themes = [_INTEGER_THEME, (f"{STANDIN}value",), mixed, ("double",), constants, truths]
    if levels[-1].is_function and material.indexes_a_parameter:
        themes += [(f"{STANDIN}row<{each}>",) for each in ("int", f"{STANDIN}value")]
    if material.tailoring.member_types:
        themes.append(tuple(f"{BEARING}<{each}>" for each in _PLAIN_TYPES))
    if material.tailoring.has_records:
        themes.append(tuple(f"{STANDIN}record<3, 0, {value}>" for value in _VALUE_ROWS[0]))
    if material.tailoring.traits:
        themes.append(tuple(f"{SPECIAL}<{number}>" for number in (0, 1, 2, 4)))
    if (material.tailoring.methods or material.tailoring.fields) and levels[-1].is_function:
        themes += [(f"{STANDIN}object<{result}>",) for result in _RESULTS]
    return themes + [_list_row(each) for each in material.lists]


def _list_row(template: Definition) -> tuple[str, ...]:
    *leading, pack = template.template_parameters
    types = ("int, char, long", "double, int, short", "char, float, bool")
    rows = types if pack.kind == "type" else ("2, 0, 1", "4, 6, 5", "9, 8, 3")
    return tuple(f"::{template.family}<{'int, ' * len(leading)}{row}>" for row in rows)


def _guesses(levels: Sequence[Definition], material: Material) -> Iterator[Case]:
    slots = {name: slot for level in levels for name, slot in slots_of(level).items()}
    deduced = deduced_names(levels[-1])
    slots = {name: slot for name, slot in slots.items() if not slot.has_default or name in deduced}
    roles = {name: _role(name, levels, material) for name, slot in slots.items() if slot.kind == "type"}
    free = [name for name, role in roles.items() if not role and not _types_a_value(name, slots)]
    themes = _themes(levels, material)
    plans = [dict.fromkeys(free, theme) for theme in themes]
    if len(free) > 1:  # one parameter may be a list, and the others its elements
        lists = themes[len(themes) - len(material.lists) :]
        plans += [{**dict.fromkeys(free, themes[0]), name: row} for row in lists for name in (free[0], free[-1])]
    seen = []
    # The rest of a pack plays the part of its head, though the text only hands it on.
    for kind in (each for each in ("functor", "object") if f"standin::{each}" in str(roles)):
        alike = [name for name, role in roles.items() if name in free or f"standin::{kind}" in str(role)]
        plans += [dict.fromkeys(alike, (f"{STANDIN}{kind}<{result}>",)) for result in _RESULTS]
    if levels[-1].is_function and len(free) > 1 and not any(roles.values()):  # one may be called out of sight
        plans += [{**dict.fromkeys(free, themes[1]), name: (FUNCTOR,)} for name in (free[0], free[-1])]
    for variant, plan in itertools.product(range(2), plans):
        case = _guess(slots, plan, roles, variant, levels[-1], material)
        if case not in seen:
            seen.append(case)
            yield case
    # One that wants a number from its callable takes no other stand-in that shows the order of its calls.
    if levels[-1].is_function and (called := [name for name, role in roles.items() if role[:1] == (FUNCTOR,)]):
        for other in (COUNTING, f"{STANDIN}functor<{ANYTHING}>"):
            yield seen[0] | {name: (other,) * len(seen[0][name]) for name in called}


def _guess(
    slots: dict[str, Parameter],
    plan: dict[str, tuple[str, ...]],
    roles: dict[str, tuple[str, ...]],
    variant: int,
    definition: Definition,
    material: Material,
) -> Case:
    case: Case = {}
    types_used = scalars_used = 0
    for name, slot in slots.items():
        count = 3 if slot.is_pack else 1
        if name in plan:
            row, start, types_used = plan[name], types_used, types_used + count
        elif slot.kind == "type":
            row, start = roles[name][variant : variant + 1] or roles[name] or _INTEGER_THEME, 0
        elif slot.kind == "template":
            row, start = (f"{STANDIN}{'metafunction' if '...' in texts(slot.type) else 'trait'}",), 0
        elif slot.is_pack:
            may_be_extents = not variant and any(role[:1] == (FUNCTOR,) for role in roles.values())
            row, start = value_row(slot, definition, material, _EXTENTS if may_be_extents else _VALUE_ROWS[variant]), 0
            if may_be_extents and scalars_used:  # its head is a further loop
                count, start = 2, 1
        else:
            row, start = value_row(slot, definition, material, _SCALAR_ROWS[variant]), scalars_used
            scalars_used += 1
        case[name] = tuple(row[(start + at) % len(row)] for at in range(count))
    return case


def value_row(slot: Parameter, definition: Definition, material: Material, numbers: Sequence[str]) -> tuple[str, ...]:
    """The numbers as values of the parameter's type."""
    if "bool" in texts(slot.type):
        return _TRUTHS
    if material.is_made_of_a_string(slot, definition):
        return tuple(f'"{"keyword"[: int(number)]}"' for number in numbers)
    enumerators = material.enumerators(slot, definition)
    return tuple(enumerators[int(number) % len(enumerators)] if enumerators else number for number in numbers)


def _types_a_value(name: str, slots: dict[str, Parameter]) -> bool:
    return any(slot.kind == "value" and texts(slot.type) == (name,) for slot in slots.values())


def is_made_and_called(name: str, tokens: Tokens) -> bool:
    return bool(find(tokens, name, "{", "}", "(") or find(tokens, name, "(", ")", "("))


def _role(name: str, levels: Sequence[Definition], material: Material) -> tuple[str, ...]:
    """Stand-ins for a type parameter whose objects are called or written to; nothing for any other."""
    definition = levels[-1]
    family = [each for each in material.related if each.family == definition.family]
    tokens = [token for each in (definition, *family) for token in each.tokens]
    # A helper mostly has the same name for what it is handed.
    helpers = [*material.related, *(each for each in material.consulted if each.is_function)]
    further = [token for each in helpers for token in each.tokens] + tokens
    bearers = bearers_of(Bearer(definition, name), [*material.related, *material.consulted])
    objects = bearers[0].objects
    if any(calls_object(further, each) for each in objects) or any(each.is_called for each in bearers):
        return (FUNCTOR, f"{STANDIN}formula")
    if is_made_and_called(name, further) or any(is_made_and_called(e.slot, e.definition.tokens) for e in bearers):
        return (f"{STANDIN}formula", f"{STANDIN}less")
    users = [*bearers, *(Bearer(each, name) for each in helpers)]
    methods = {method for each in users for method in used_members(each.definition).get(each.slot, ())}
    if methods and methods <= {*material.tailoring.methods}:
        return (f"{STANDIN}object<{STANDIN}value>", f"{STANDIN}object<unsigned>")
    by_reference = any(texts(each.type) == (name, "&") for each in definition.parameters)
    is_written = any(find(each.definition.tokens, stream, "<<") for each in bearers for stream in each.objects)
    if by_reference and (is_written or any(find(tokens, each, "<<") for each in objects)):
        return (f"{STANDIN}stream",)
    if name in ("F", "Fn", "Func", "Function", "Op", "Reduce", "Compare"):  # handed on, and called elsewhere
        return (FUNCTOR, f"{STANDIN}formula") if objects else (f"{STANDIN}formula", f"{STANDIN}less")
    return ()
