"""Reads the call with which a flat tuple reaches an element: a function that deduces a base and returns its field."""

from dataclasses import dataclass

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.placing import Place, name_from
from ck_advisor.syntax.bodies import returned_after_asserts
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import Tokens, arguments_of, closing, spell, texts, top_level


@dataclass(frozen=True)
class FieldAccess:
    """`holder` names the base, through a function that `helper` declares and nothing calls."""

    accessor: Definition
    holder: str
    field: str
    helper: Edit


def field_access(call: Tokens, caller: Definition, index: Index) -> FieldAccess | None:
    """For `accessor<Key>(*this)`, in a member that returns an `auto&`."""
    opener = top_level(call, caller.values)[-1] if call else 0
    listed = arguments_of(call[:opener], caller.values)
    argument = texts(call[opener + 1 : -1])
    is_this = argument == ("*", "this") or (argument[:1], argument[-3:]) == (("static_cast",), ("*", "this", ")"))
    returns = texts(caller.tokens[caller.name_index - 2 : caller.name_index])
    if not listed or not is_this or returns != ("auto", "&") or closing(call, opener) != len(call) - 1:
        return None
    overloads = index.resolve(texts(listed[0][::2]), caller)
    if not overloads or any(each.kind != "function" or each.owner or len(each.parameters) != 1 for each in overloads):
        return None
    bases = {spell(t for t in each.parameters[0].type if t.text not in ("const", "&", "&&")) for each in overloads}
    fitting = [each for each in overloads if _takes(each, caller.is_const_member)]
    if len(bases) != 1 or len(fitting) != 1 or not (field := _field_returned(fitting[0])):
        return None
    last = max(overloads, key=lambda each: each.start)
    if last.file != caller.file or len(listed[1]) >= len(last.template_parameters):
        return None
    place, [base] = Place(last, ""), bases
    name = place.fresh(f"{last.name}_holder", index)
    declaration = (
        f"// The base in which {last.name} finds its field.\n{spell(last.header)}\n{base} {name}(const {base}&);"
    )
    qualified = name_from(last.family, caller, index).removesuffix(last.name) or place.called("")
    holder = f"decltype({qualified}{name}<{', '.join(map(spell, listed[1]))}>(*this))"
    return None if writing.is_conditional(last) else FieldAccess(fitting[0], holder, field, place.after(declaration))


def _takes(function: Definition, is_const: bool) -> bool:
    words = texts(function.parameters[0].type)
    return words[-1] == "&" and (words[0] == "const") == is_const


def _field_returned(function: Definition) -> str | None:
    """`return x.field;` as a reference, perhaps cast to the return type."""
    checks, result = returned_after_asserts(function.body or ()) or ((), ())
    head, words = texts(function.tokens[: function.name_index]), texts(result)
    if words[:2] == ("static_cast", "<") and head[-len(words[2:-6]) :] == words[2:-6]:
        words = words[-4:-1]
    is_field = len(words) == 3 and words[:2] == (function.parameters[0].name, ".")
    return words[2] if is_field and not checks and head[-1] == "&" else None
