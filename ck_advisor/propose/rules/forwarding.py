"""A member function that only calls another → that one's body, in its place."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ck_advisor.edits.snapshot import Edit
from ck_advisor.figures import first_few
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.accessor import field_access
from ck_advisor.propose.rules.placing import moved
from ck_advisor.propose.rules.recursion import member_named
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.bodies import free_positions, lambdas_in, returned_after_asserts
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import Tokens, arguments_of, closing, find, lex, names_in, spell, split, texts, top_level

_MOST_LAYERS = 3
_LONGEST_BODY = 60
_CANNOT_MOVE = {"->", "noexcept", "requires", "virtual", "override"}
_SPECIFIERS = {"static", "constexpr", "inline"}


@dataclass(frozen=True)
class _Body:
    """Statements and a returned expression, in the caller's terms. `skipped` holds the functions no longer called."""

    checks: tuple[str, ...]
    result: Tokens
    skipped: tuple[Definition, ...] = ()
    helpers: tuple[Edit, ...] = ()


def _rewrites(survey: Survey) -> Iterator[Rewrite]:
    by_class: defaultdict[Definition, dict[Definition, _Body]] = defaultdict(dict)
    for cost, family in survey.costly:
        for caller in family if cost.count >= survey.least_saving else ():
            if caller.kind == "function" and caller.owner and (body := _flattened(caller, survey.index)):
                by_class[caller.owner][caller] = body
    for owner, bodies in by_class.items():
        skipped = {each.family: each for body in bodies.values() for each in body.skipped}
        costs = [cost for cost in map(survey.cost_of, bodies) if cost]
        callees = sum(cost.count for cost in map(survey.cost_of, skipped.values()) if cost)
        names = list(dict.fromkeys(each.name for each in bodies))
        yield Rewrite(
            max(costs, key=lambda each: each.inclusive_count),
            ", ".join(f"{owner.family}::{name}" for name in names),
            f"Skip the forwarding layers under {owner.name}::{first_few(names, 1)}",
            f"{', '.join(names)} only forwarded to {', '.join(each.name for each in skipped.values())}, and each layer "
            "was instantiated for every set of arguments. The bodies now stand in the callers, with their checks.",
            min(callees, sum(cost.count for cost in costs)),
            {owner.file: list(dict.fromkeys(edit for caller, body in bodies.items() for edit in _edits(caller, body)))},
        )


def _flattened(caller: Definition, index: Index) -> _Body | None:
    own = returned_after_asserts(caller.body or ())
    if not own or not caller.is_plain_text or caller not in caller.owners[-1].members:
        return None
    body = _Body((), own[1])
    while len(body.skipped) < _MOST_LAYERS and (
        deeper := _inlined(body, caller, index) or _with_constant_inlined(body, caller, index)
    ):
        body = deeper
    checks = tuple(check for check in dict.fromkeys(body.checks) if check not in map(spell, own[0]))
    if access := field_access(body.result, caller, index):
        name = writing.fresh_name(caller, "holder")
        result = lex(f"{_this_as(name, caller)}.{access.field}")
        skipped = (*body.skipped, access.accessor)
        return _Body((*checks, f"using {name} = {access.holder}"), result, skipped, (access.helper,))
    return _Body(checks, body.result, body.skipped) if body.skipped else None


def _inlined(body: _Body, caller: Definition, index: Index) -> _Body | None:
    call = body.result[2:] if texts(body.result[:2]) == ("this", "->") else body.result
    opener = top_level(call, caller.values)[-1] if call else 0
    if not opener or call[opener].text != "(" or closing(call, opener) != len(call) - 1:
        return None
    qualifier, arguments = call[: max(opener - 2, 0)], split(call[opener + 1 : -1], ",", caller.values)
    owner = _class_named(qualifier, caller, index) if qualifier and call[opener - 2].text == "::" else caller.owner
    if owner is None or (opener > 1 and owner is caller.owner and not qualifier):
        return None
    overloads = [each for each in owner.members if each.name == call[opener - 1].text and each.kind == "function"]
    if len({each.is_const_member for each in overloads}) == 2:
        overloads = [each for each in overloads if each.is_const_member == caller.is_const_member]
    fitting = [(each, names) for each in overloads if (names := _bound(each, arguments, caller, index)) is not None]
    if len(fitting) != 1 or (qualifier and call[opener - 2].text != "::"):
        return None
    [(callee, names)] = fitting
    parts = returned_after_asserts(callee.body or ())
    if not parts or not _can_move(callee, caller, body):
        return None
    this = _this_as(spell(qualifier), callee) if owner is not caller.owner else ""
    *checks, result = (_in_terms_of(each, callee, caller, names, this, index) for each in (*parts[0], parts[1]))
    return _Body((*body.checks, *checks), lex(result), (*body.skipped, callee))


def _this_as(base: str, member: Definition) -> str:
    return f"static_cast<{'const ' if member.is_const_member else ''}{base}&>(*this)"


def _with_constant_inlined(body: _Body, caller: Definition, index: Index) -> _Body | None:
    """`get<I>()`, anywhere in the result, becomes the temporary that this static member returns."""
    result, owner = body.result, caller.owners[-1]
    own = {each.name: texts(each.type) for each in caller.template_parameters if not each.is_pack}
    functions = [each for each in owner.members if each.kind == "function"]
    for start in free_positions(result, {each.name for each in functions}):
        end = next((at for at in find(result, ">", "(", ")") if at > start), start)
        listed = arguments_of(result[start : end + 1], caller.values)
        if not listed or len(listed[0]) != 1:
            continue
        given = list(map(spell, listed[1]))
        overloads = [each for each in functions if each.name == result[start].text]
        fitting = [each for each in overloads if all(p.has_default or p.is_pack for p in each.parameters)]
        if len(fitting) != 1 or (callee := fitting[0]).parameters or "static" not in texts(callee.head):
            continue
        declared = [None if each.is_pack else texts(each.type) for each in callee.template_parameters]
        parts = returned_after_asserts(callee.body or ())
        if declared != [own.get(name, ("",)) for name in given] or not parts or not _can_move(callee, caller, body):
            continue
        is_temporary = texts(parts[1][-2:]) == ("{", "}") and arguments_of(parts[1][:-2], callee.values)
        if is_temporary and _result_type(callee)[-1] == "auto" and not {"?", "&&", "||"} & set(texts(result)):
            names = dict(zip((each.name for each in callee.template_parameters), given, strict=True))
            *checks, value = (_in_terms_of(each, callee, caller, names, "", index) for each in (*parts[0], parts[1]))
            text = f"{spell(result[:start])}{value}{spell(result[end + 3 :])}"
            return _Body((*body.checks, *checks), lex(text), (*body.skipped, callee))
    return None


def _class_named(qualifier: Tokens, caller: Definition, index: Index) -> Definition | None:
    """The one definition of the base class that a qualifier names, directly or through a member alias."""
    owner = caller.owners[-1]
    alias = member_named(owner, spell(qualifier))
    named = alias.initialiser if alias and alias.kind == "alias" else qualifier
    if texts(named) not in map(texts, owner.bases):
        return None
    head = (arguments_of(named, owner.values) or (named, []))[0]
    defined = [each for each in index.resolve(texts(head[::2]), owner) if each.body is not None]
    return defined[0] if len(defined) == 1 else None


def _result_type(function: Definition) -> tuple[str, ...]:
    return tuple(word for word in texts(function.before_name) if word not in _SPECIFIERS)


def _can_move(callee: Definition, caller: Definition, body: _Body) -> bool:
    """The same return type converts a result only once. A constraint or a trailing type would be lost."""
    tokens = callee.body or ()
    is_plain = not any(each.has_default for each in callee.template_parameters) and not callee.has_directives
    if not is_plain or callee is caller or callee in body.skipped or len(tokens) > _LONGEST_BODY:
        return False
    if _result_type(callee) != _result_type(caller) or any(lambdas_in(tokens)):
        return False
    if _CANNOT_MOVE & set(texts(callee.head)) or callee.is_const_member > caller.is_const_member:
        return False
    if callee.owner is caller.owner:
        return not free_positions(tokens, caller.parameter_names - callee.parameter_names)
    base = callee.owners[-1]
    theirs = {base.name, *(each.name for each in base.members), *(each.name for each in base.template_parameters)}
    return not free_positions(tokens, theirs) and len(find(tokens, "this")) == len(find(tokens, "*", "this"))


def _bound(callee: Definition, arguments: Sequence[Tokens], caller: Definition, index: Index) -> dict[str, str] | None:
    """What the callee's template and function parameters stand for, if each argument has exactly the type declared."""
    if len(arguments) != len(callee.parameters) or any(each.is_pack for each in callee.template_parameters):
        return None
    unknown = {each.name for each in callee.template_parameters}
    names: dict[str, str] = {}
    for argument, parameter in zip(arguments, callee.parameters, strict=True):
        own = next((each for each in caller.parameters if (each.name,) == texts(argument)), None)
        is_used = bool(free_positions(callee.body or (), [parameter.name]))
        if own is None and (texts(argument[-2:]) != ("{", "}") or is_used):
            return None
        wanted = lex(spell(moved(parameter.type, callee, caller, index, unknown)))
        if "&&" in texts(wanted) or not _unify(wanted, own.type if own else argument[:-2], unknown, names):
            return None
        if is_used and "&" not in texts(wanted) and not arguments_of(wanted):  # a copy that may be observed
            return None
        names |= {parameter.name: spell(argument)} if is_used else {}
    return names if unknown <= names.keys() else None


def _unify(wanted: Tokens, given: Tokens, unknown: set[str], names: dict[str, str]) -> bool:
    if len(wanted) == 1 and wanted[0].text in unknown:
        return names.setdefault(wanted[0].text, spell(given)) == spell(given)
    mine, theirs = arguments_of(wanted), arguments_of(given)
    if mine and theirs and texts(mine[0]) == texts(theirs[0]) and len(mine[1]) == len(theirs[1]):
        return all(_unify(a, b, unknown, names) for a, b in zip(mine[1], theirs[1], strict=True))
    return texts(wanted) == texts(given) and all(names.setdefault(n, n) == n for n in names_in(wanted) & unknown)


def _in_terms_of(
    tokens: Tokens, callee: Definition, caller: Definition, names: dict[str, str], this: str, index: Index
) -> str:
    result = list(moved(tokens, callee, caller, index, names))
    for at in free_positions(result, names):
        text = names[result[at].text]
        is_whole = 0 < at < len(result) - 1 and result[at - 1].text in "(<," and result[at + 1].text in (")", ">", ",")
        needs_brackets = result[at].text in callee.values and len(lex(text)) > 1 and not is_whole
        result[at] = result[at]._replace(text=f"({text})" if needs_brackets else text)
    return spell(result).replace("*this", this) if this else spell(result)


def _edits(caller: Definition, body: _Body) -> list[Edit]:
    tokens = caller.body or ()
    last = split(tokens, ";")[-1]
    is_one_line = b"\n" not in caller.source[caller.head[-1].end : last[0].start]
    separator = "; " if is_one_line else ";\n" + writing.indent_at(caller.source, last[0].start)
    text = separator.join([*body.checks, f"return {spell(body.result)}"])
    edits = [writing.replacing(last, text), *body.helpers]
    still_used = names_in(lex(text)) | names_in(tokens[: tokens.index(last[0])])
    for name in (each.name for each in caller.parameters if each.name and each.name not in still_used):
        at = find(caller.head, name)[-1]
        edits.append(Edit(caller.head[at - 1].end, caller.head[at].end, b""))
    return edits


RULE = Rule(
    "forwarding",
    "A member function that only forwards gets the body of the one that it calls, with that one's checks.",
    "auto& operator[](number<I> i) { return at(i); }",
    "auto& operator[](number<I>) { static_assert(I < N); return get<I>(data); }",
    _rewrites,
)
