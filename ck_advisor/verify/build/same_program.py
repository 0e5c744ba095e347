"""Does a step give the program that its members gave? Each fault is laid on the member whose code it changes."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from ck_advisor.compiler.cmake_model import CMakeModel
from ck_advisor.compiler.fingerprint import Fingerprint
from ck_advisor.compiler.process import Outcome
from ck_advisor.compiler.steps import Built
from ck_advisor.compiler.units import Pass
from ck_advisor.traces.names import source_name

Blame = dict[Pass, str]
_NOTHING = Fingerprint()
_ERROR = re.compile(r"\berror\b.*?: (.*)")
_CRASH = re.compile(r"internal compiler error|PLEASE submit a bug report")


def differences(before: Mapping[Pass, Fingerprint], after: Fingerprint, held: Fingerprint = _NOTHING) -> Blame:
    """`held` is that of the source with explicit instantiations, which is linked with it."""
    blame = {pass_: found for pass_, own in before.items() if (found := next(_changes(own, after, held), ""))}
    members, prints = list(before), before.values()
    for name in Counter(name for each in prints for name in each.variables) - Counter(after.variables):
        holders = [pass_ for pass_ in members if name in before[pass_].variables]
        for pass_ in holders[1:] or holders:
            blame.setdefault(pass_, f"it would no longer have its own copy of {name}")
    for pass_ in (each for each in members[:-1] if before[each].opens_suite):
        blame.setdefault(pass_, "the tests that follow it could join a doctest suite that it begins")
    if blame:
        return blame
    startup = [deed for each in prints for deed in each.startup]
    if extra := after.strong.keys() - {name for each in prints for name in each.strong}:
        return {members[-1]: f"it would also define {source_name(min(extra))}"}
    if Counter(after.placed) != Counter(digest for each in prints for digest in each.placed):
        return {members[-1]: "what it puts in a section of its own would change"}
    if {*after.startup} != {*startup} or (len(members) == 1 and list(after.startup) != startup):
        return {members[-1]: "what it does before main would change"}
    return {}


def more_than_functions(held: Fingerprint, users: Iterable[Fingerprint]) -> str:
    """What a holder would add to its users' program."""
    if held.variables:
        return f"its shared functions would get their own copy of {held.variables[0]}"
    if held.repeats or held.strong or held.placed or not {*held.startup} <= {d for e in users for d in e.startup}:
        return "the source of its shared functions would bring more than functions"
    return ""


def lost_function(built: Built, held: Fingerprint, users: Collection[Fingerprint]) -> str:
    """One that the users defined, and now leave to a holder that lacks it."""
    lost = (s for s in built.undefined if not held.defines(s) and any(each.defines(s) for each in users))
    return next((f"nothing would define {source_name(symbol)}" for symbol in lost), "")


def _changes(own: Fingerprint, after: Fingerprint, held: Fingerprint) -> Iterator[str]:
    for name, digest in own.strong.items():
        if name not in after.strong or not digest.is_like(after.strong[name]) or held.defines(name):
            yield f"the code of {source_name(name)} would change"
    for key, (digest, name) in own.weak.items():
        # One that is gone was needed only by a landing pad, or else its caller differs.
        copies = [each.weak[key][0] for each in (after, held) if key in each.weak]
        if not all(map(digest.is_like, copies)) or (not copies and key in after.unresolved):
            yield f"the code of {name} would change"
    if not {*own.startup} <= {*after.startup}:
        yield "what it does before main would change"


def errors(members: Sequence[Pass], outcome: Outcome) -> Blame:
    """An error is that of the member which was named last before it. Of two that clash, this takes the later."""
    if _CRASH.search(outcome.diagnostics):
        return dict.fromkeys(members, "the compiler would crash")
    blame, current = Blame(), members[-1]
    for line in outcome.diagnostics.splitlines():
        is_note = ": note:" in line
        current = next((each for each in members if f"{each.source}:" in line and not is_note), current)
        if found := _ERROR.search(line):
            blame.setdefault(current, f"it would not compile: {found[1][:160]}")
    return blame or dict.fromkeys(members, outcome.ended or "it would not compile")


def linked_with(name: str, model: CMakeModel, passes: Mapping[str, Mapping[str, Pass]]) -> list[Pass]:
    """For a static library, the sources of every program that has it, its own included."""
    if not model.targets[name].is_archived:
        return []
    users = [name, *(other for other in model.targets if name in model.needed_by(other))]
    beside = sorted({each for user in users for each in (user, *model.needed_by(user))})
    return [pass_ for other in beside for pass_ in passes.get(other, {}).values()]


def archive_risks(
    name: str, model: CMakeModel, passes: Mapping[str, Mapping[str, Pass]], prints: Mapping[Pass, Fingerprint]
) -> Blame:
    """A linker takes only the objects of a static library that it needs, and with a batch it takes all members."""
    if not model.targets[name].is_archived:
        return {}
    own = {pass_: prints[pass_] for pass_ in passes[name].values() if pass_ in prints}
    sources, others = (
        {pass_.source for pass_ in own},
        [e for e in linked_with(name, model, passes) if e not in passes[name].values()],
    )
    if unknown := [pass_ for pass_ in others if pass_ not in prints]:
        return dict.fromkeys(own, f"its static library is linked with {unknown[0].label}, which is unchecked")
    theirs = {symbol for pass_ in others if pass_.source not in sources for symbol in prints[pass_].strong}
    always = [pass_ for each in (name, *model.needed_by(name)) for pass_ in passes.get(each, {}).values()]
    defined = Counter(symbol for pass_ in always if pass_ in prints for symbol in prints[pass_].strong)
    spaces = {_space(symbol) for each in own.values() for symbol in each.strong} - {""}
    blame, unread = Blame(), [pass_ for pass_ in always if pass_ not in prints]
    for pass_, each in own.items():
        missing = (s for s in each.needs if not defined[s] and (s in theirs or _space(s) in spaces))
        missing = (s for s in missing if not any(prints[other].defines(s) for other in always if other in prints))
        if each.has_effects:
            blame[pass_] = "what it does before main would happen in programs that do not link it today"
        elif twice := [s for s in each.strong if s == "main" or s in theirs or defined[s] > 1]:
            blame[pass_] = f"a program may define {source_name(twice[0])} in its place"
        elif symbol := next(missing, ""):
            where = f"{unread[0].label} may define, but that was not compiled" if unread else "its library lacks"
            risk = "" if unread else ", and a batch would bring that need to programs that do not have it today"
            blame[pass_] = f"it needs {source_name(symbol)}, which {where}{risk}"
    return blame


def beside_holder(name: str, model: CMakeModel, passes: Mapping[str, Mapping[str, Pass]]) -> list[Pass]:
    """The sources of a program and of its libraries."""
    libraries = (each for each in sorted(model.needed_by(name)) if model.targets[each].kind != "EXECUTABLE")
    return [pass_ for each in (name, *libraries) for pass_ in passes.get(each, {}).values()]


def holder_risk(
    name: str,
    model: CMakeModel,
    passes: Mapping[str, Mapping[str, Pass]],
    prints: Mapping[Pass, Fingerprint],
    held: Built,
) -> str:
    """Why the target cannot be linked with that holder, whose functions the linker may prefer to any other's."""
    if model.targets[name].kind != "EXECUTABLE":
        return f"{name} is no program, so its shared functions would reach others"
    beside = beside_holder(name, model, passes)
    if unknown := [each for each in beside if each not in prints]:
        return f"its shared functions would be linked with {unknown[0].label}, which is unchecked"
    for pass_ in beside:
        if rival := prints[pass_].rival_to(held.fingerprint):
            return f"{pass_.label} defines {rival} in another way than its shared functions"
    objects = (name, *model.targets[name].takes_objects_of)
    linked = [prints[pass_] for each in objects for pass_ in passes.get(each, {}).values()]
    needed = {symbol for each in linked for symbol in each.needs}
    archived = (each for each in model.needed_by(name) if model.targets[each].kind == "STATIC_LIBRARY")
    members = (prints[pass_] for each in archived for pass_ in passes.get(each, {}).values())
    linked += [each for each in members if not needed.isdisjoint(each.strong)]
    lacking = (s for s in held.undefined if s not in needed and not any(s in each.strong for each in linked))
    symbol = next(lacking, "")
    return symbol and f"its shared functions would need {source_name(symbol)}, which {name} may lack"


def _space(symbol: str) -> str:
    outer, inner, _ = source_name(symbol).partition("::")
    return outer if inner else ""
