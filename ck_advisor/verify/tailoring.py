"""The names in a change's text for which stand-ins have to be made."""

import re
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from ck_advisor.probes.cases import Target
from ck_advisor.probes.class_probes import has_integer_type
from ck_advisor.probes.material import consulted_by, plain_type, used_members
from ck_advisor.probes.records import Tailoring, Trait
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import closing, find, names_in, texts
from ck_advisor.verify.probe_plans import direct_families, users_in_their_place
from ck_advisor.verify.touched import Touched

_MOST_NAMES = 12
_MEMBER_FIELDS = ("constants", "predicates", "functions", "member_types", "scopes")
_GUARD = re.compile(r"\w+_guard|(?:unique|scoped|shared)_lock|scope_(?:exit|fail)")
_NO_MEMBERS = ("decltype", "operator", "typeof", "__typeof__")  # these follow the arrow of a return type
_AMOUNTS = (6, 8, 3, 16, 5)
_FUNDAMENTAL = re.compile(r"(?:std::)?\w+_t|(?:(?:unsigned|char|short|int|long) ?)+")
_TRUTHS = frozenset({"true", "true_type", "false", "false_type", "bool", "bool_constant"})
_EITHER, _WITH_TIES = "bool(N_ % 2 == 0)", "int(5 + N_ / 2)"


def tailoring_for(touched: Touched) -> Tailoring:
    old, new = touched.definitions(touched.old), touched.definitions(touched.new)
    functions = (each for family in touched.families for each in touched.new.family(family))
    helpers = {each.name for each in functions if each.is_function and not each.owner and each.name.isidentifier()}
    called_before, called_now = _called_unqualified(old), _called_unqualified(new)
    # Where the old text made such a call too, a decoy would only make both fail.
    decoys = (helpers & called_now) - called_before
    # And a call that is qualified now no longer finds a user's own overload.
    hooks = (called_before - called_now) & _called_qualified(new)
    private = {each.name for each in touched.old.definitions if each.owner or not each.is_function}
    decoys |= hooks - private - {each.name for each in old}
    direct = direct_families(touched)
    user_families = [*direct, *users_in_their_place(touched, direct)]
    users = (each for family in user_families for each in touched.old.family(family))
    own = [*old, *new, *users]
    every = [each for outer in (*own, *consulted_by(own, touched.old)) for each in (outer, *outer.descendants())]
    methods = [name for each in every for names in used_members(each).values() for name in names]
    methods += (name for each in every if each.template_parameters_in_scope for name in _called_on_results(each))
    fields = {name for each in every for names in used_members(each, False).values() for name in names} - {*methods}
    read = {name: kind for each in every for name, kind in _read_members(each)}

    def listed(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(names))[:_MOST_NAMES]

    members = {field: listed(name for name in read if read[name] == field) for field in _MEMBER_FIELDS}
    catches = any("catch" in texts(each.tokens) for each in (*old, *new)) or _has_a_guard(old, touched.old)
    tailoring = Tailoring(tuple(sorted(decoys)), listed(methods), traits=tuple(_traits(touched)), catches=catches)
    hides = any(map(_takes_an_address, new)) and not any(map(_takes_an_address, old))
    return msgspec.structs.replace(tailoring, fields=listed(sorted(fields)), hides_address=hides, **members)


def _takes_an_address(definition: Definition) -> bool:
    """With a plain `&`, of a parameter of any type."""
    functions = (each for each in (definition, *definition.descendants()) if each.is_function)
    return any(
        find(function.body or (), before, "&", each.name)
        for function in functions
        for each in function.parameters
        for before in ("(", "{", ",", "=", "return")
        if plain_type(each) in function.parameter_names
    )


def _called_on_results(definition: Definition) -> Iterator[str]:
    """The member functions that it calls on what a cast, a call or a subscript gives."""
    words = texts(definition.tokens)
    for end, access, name, opening in zip(words, words[1:], words[2:], words[3:], strict=False):
        if end in (")", "]") and access in (".", "->") and opening == "(" and name.isidentifier():
            yield from [name] if name not in _NO_MEMBERS else []


def _has_a_guard(definitions: Sequence[Definition], index: Index) -> bool:
    """A local variable with a destructor, which must also run where an exception passes."""
    for function in (each for outer in definitions for each in (outer, *outer.descendants()) if each.is_function):
        named = (each for name in index.named_by(function, function.body or ()) for each in index.family(name))
        has_destructor = any(each.name.startswith("~") and each.body for owner in named for each in owner.members)
        if has_destructor or any(map(_GUARD.fullmatch, texts(function.body or ()))):
            return True
    return False


def _read_members(definition: Definition) -> Iterator[tuple[str, str]]:
    """The static members that are used of its type parameters, each with its field in Tailoring."""
    tokens, words = definition.tokens, (*texts(definition.tokens), "", "", "")
    for parameter in (each for each in definition.template_parameters_in_scope if each.kind == "type" and each.name):
        for start in (at for at in find(tokens, parameter.name, "::") if words[at - 1] not in ("::", "using")):
            at = start + 2
            while words[at + 1] == "::" and words[at] != "type":
                yield words[at], "scopes"
                at += 2
            is_template = words[at] == "template"
            at += is_template
            end = (closing(tokens, at + 1, definition.values) or at) if is_template and words[at + 1] == "<" else at
            if not words[at].isidentifier() or words[at] in ("value", "operator") or words[end + 1] == "::":
                continue
            is_type = words[start - 1] == "typename" or words[at] == "type"
            if not is_type and words[end + 1] != "(":
                yield words[at], "predicates" if is_template else "constants"
            elif not is_template and (is_type or definition.is_function):
                yield words[at], "member_types" if is_type else "functions"


def _traits(touched: Touched) -> Iterator[Trait]:
    """The traits that the old text consults, edited ones too, that seem to be there for users to specialise.

    It may consult them through the library's aliases and helpers.
    """
    old = touched.old
    named = dict.fromkeys(name for each in touched.definitions(old) for name in old.named_by(each))
    passed_through = (each for name in named for each in old.family(name) if each.kind != "class" or each.is_internal)
    for family in named | dict.fromkeys(name for each in passed_through for name in old.named_by(each)):
        primary = old.primary(family)
        if family not in touched.removed and (of_one := _of_one_element(old.family(family), old)):
            yield of_one
            continue
        if primary and family not in touched.removed and _is_open(primary, old) and (trait := _trait(primary, old)):
            yield trait


def _of_one_element(family: Sequence[Definition], index: Index) -> Trait | None:
    """A public template of any number of types that asks itself about just one of them, as `size<First>` does."""
    first = family[0]
    if first.owner or first.is_internal or not any(map(_asks_itself_about_one, family)):
        return None
    if not first.is_function:
        primary = index.primary(first.family)
        is_variadic = primary and [each.kind for each in primary.template_parameters if each.is_pack] == ["type"]
        trait = _trait(primary, index) if primary and is_variadic else None
        return trait and msgspec.structs.replace(trait, arity=1)
    single = next((each for each in family if each.signature == ("type",) and "constexpr" in texts(each.head)), None)
    if not single or not _FUNDAMENTAL.fullmatch(single.declared_type):
        return None
    named = Trait(Target(single).namespaces, single.name, "", "", single.file, result_type=single.declared_type)
    return msgspec.structs.replace(named, is_noexcept="noexcept" in texts(single.head))


def _asks_itself_about_one(definition: Definition) -> bool:
    inside = definition.tokens[definition.name_index + 1 :]
    types = (each.name for each in definition.template_parameters if each.kind == "type" and not each.is_pack)
    return any(find(inside, definition.name, "<", name, ">") for name in types)


def _is_open(primary: Definition, index: Index) -> bool:
    """One that takes declarators apart, or is built from others, only stands for a trait of the language."""
    slots = primary.template_parameters
    if primary.owner or primary.is_internal or not slots or "requires" in texts(primary.head):
        return False
    own = primary.parameter_names | {name for each in index.family(primary.family) for name in each.parameter_names}
    patterns = [each.pattern for each in index.family(primary.family) if each.pattern]
    takes_apart = any(
        names_in(item) - {"const", "volatile"} <= own and len(item) > 1 and "<" not in texts(item)
        for pattern in patterns
        for item in pattern
    )
    compares = any(len(pattern) > 1 and len({texts(item) for item in pattern}) == 1 for pattern in patterns)
    takes_types = all(not each.is_pack and texts(each.type) in (("class",), ("typename",)) for each in slots)
    others = set(index.named_by(primary, primary.tokens[primary.name_index + 1 :])) - {primary.family}
    is_simple = sum(not name.startswith(f"{primary.family}::") for name in others) <= 1
    return takes_types and is_simple and not takes_apart and not compares


def _trait(primary: Definition, index: Index) -> Trait | None:
    words = set(texts(primary.tokens))
    value = _EITHER if words & _TRUTHS else _WITH_TIES
    trait = Trait(Target(primary).namespaces, primary.name, "", "", primary.file, len(primary.template_parameters))
    # One that only reads a class is left to show whether it still does.
    if primary.kind == "variable" and has_integer_type(primary) and not index.named_by(primary, primary.initialiser):
        return msgspec.structs.replace(trait, variable_type=primary.declared_type, value=value)
    versions = index.family(primary.family) if primary.kind == "class" else []
    members = {each.name: each for version in (*versions, primary) for each in version.members if each.node.is_public}
    if members.keys() == {"value"} or (not members and any(each.bases for each in versions)):
        return msgspec.structs.replace(trait, value=value)
    is_identity = all(texts(each.initialiser) == (primary.template_parameters[0].name,) for each in members.values())
    declared = [_member_of_its_own(each, number) for number, each in enumerate(members.values())]
    is_a_trait = all(declared) and (not is_identity or len(versions) > 1)
    return msgspec.structs.replace(trait, members=tuple(declared)) if declared and is_a_trait else None


def _member_of_its_own(member: Definition, number: int) -> str:
    """One that says what nothing else about the type does. A class with other kinds of members is no trait."""
    name, words = member.name, set(texts(member.tokens))
    amount = f"{_AMOUNTS[number % len(_AMOUNTS)]} * (N_ + 1)"
    if member.kind == "alias" and not member.header:
        return f"using {name} = ::cka::standin::constant<int, {amount}>;"
    if member.kind == "variable" and not member.header:
        if "bool" in words:
            return f"static constexpr bool {name} = {_EITHER};"
        kind = member.declared_type if _FUNDAMENTAL.fullmatch(member.declared_type) else "int"
        return f"static constexpr {kind} {name} = {amount};"
    if member.kind != "function" or not ("static" in words or name == "operator()"):
        return ""
    head = f"template <class... A_> CKA_ANY {'static' if 'static' in words else ''}"
    if "constexpr" in words and not member.parameters:
        return f"{head} constexpr int {name}() {{ return {amount}; }}"
    call = f"::cka::standin::functor<void>::call<char[{number + 1}]>(N_, static_cast<A_&&>(a_)...)"
    return f"{head} long {name}(A_&&... a_) {'' if 'static' in words else 'const'} {{ return {call}; }}"


def _called_unqualified(definitions: Iterable[Definition]) -> set[str]:
    return {name for before, name in _calls(definitions) if before not in ("::", ".", "->", "template")}


def _called_qualified(definitions: Iterable[Definition]) -> set[str]:
    return {name for before, name in _calls(definitions) if before == "::" and name.isidentifier()}


def _calls(definitions: Iterable[Definition]) -> Iterator[tuple[str, str]]:
    """Each name that is called, after the token before it."""
    for each in definitions:
        tokens = each.tokens
        for at in range(each.name_index + 1, len(tokens) - 1):
            after = (closing(tokens, at + 1, each.values) or at) + 1 if tokens[at + 1].text == "<" else at + 1
            if texts(tokens[after : after + 1]) == ("(",):
                yield tokens[at - 1].text, tokens[at].text
