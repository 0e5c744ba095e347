"""What a linker would make of a change: it takes an archive's objects, and the first copy of a weak function."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from ck_advisor.compiler.cmake_model import CMakeModel
from ck_advisor.compiler.fingerprint import Digest, Fingerprint, is_standard
from ck_advisor.compiler.steps import Built
from ck_advisor.compiler.units import Pass
from ck_advisor.graphs import reached
from ck_advisor.traces.names import source_name
from ck_advisor.verify.build.same_program import Blame


def _sources_of(targets: Iterable[str], passes: Mapping[str, Mapping[str, Pass]]) -> list[Pass]:
    return [pass_ for each in targets for pass_ in passes.get(each, {}).values()]


def _objects_of(name: str, model: CMakeModel, passes: Mapping[str, Mapping[str, Pass]]) -> list[Pass]:
    """Those that go into the program whether it needs them or not."""
    return _sources_of((name, *sorted(model.targets[name].takes_objects_of)), passes)


def linked_with(name: str, model: CMakeModel, passes: Mapping[str, Mapping[str, Pass]]) -> list[Pass]:
    """For a static library, the sources of every program that has it, its own included."""
    if not model.targets[name].is_archived:
        return []
    users = [name, *(other for other in model.targets if name in model.needed_by(other))]
    beside = sorted({each for user in users for each in (user, *model.needed_by(user))})
    return _sources_of(beside, passes)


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
    always = _sources_of((name, *model.needed_by(name)), passes)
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


def with_libraries(name: str, model: CMakeModel, passes: Mapping[str, Mapping[str, Pass]]) -> list[Pass]:
    """The sources of a program and of its libraries."""
    libraries = (each for each in sorted(model.needed_by(name)) if model.targets[each].kind != "EXECUTABLE")
    return _sources_of((name, *libraries), passes)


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
    beside = with_libraries(name, model, passes)
    if unknown := [each for each in beside if each not in prints]:
        return f"its shared functions would be linked with {unknown[0].label}, which is unchecked"
    for pass_ in beside:
        if rival := prints[pass_].rival_to(held.fingerprint):
            return f"{pass_.label} defines {rival} in another way than its shared functions"
    linked = [prints[each] for each in _objects_of(name, model, passes)]
    needed = {symbol for each in linked for symbol in each.needs}
    archived = (each for each in model.needed_by(name) if model.targets[each].kind == "STATIC_LIBRARY")
    members = (prints[each] for each in _sources_of(archived, passes))
    linked += [each for each in members if not needed.isdisjoint(each.strong)]
    lacking = (s for s in held.undefined if s not in needed and not any(s in each.strong for each in linked))
    symbol = next(lacking, "")
    return symbol and f"its shared functions would need {source_name(symbol)}, which {name} may lack"


def implementation_risk(
    name: str, model: CMakeModel, passes: Mapping[str, Mapping[str, Pass]], prints: Mapping[Pass, Fingerprint]
) -> str:
    """Why a part of one of its sources cannot move to an object that is linked in another place."""
    if model.targets[name].kind != "EXECUTABLE":
        return f"{name} is no program, so a linker may leave out its shared implementation"
    return order_risk(name, model, passes, prints)


def order_risk(
    name: str, model: CMakeModel, passes: Mapping[str, Mapping[str, Pass]], prints: Mapping[Pass, Fingerprint]
) -> str:
    """Why the program's own objects must be linked in today's order. Its libraries come after them in any."""
    every = with_libraries(name, model, passes)
    if unknown := [each for each in every if each not in prints]:
        return f"{name} is linked with {unknown[0].label}, which is unchecked"
    own = _objects_of(name, model, passes)
    first: dict[int, Digest] = {}
    for key, (digest, function) in (each for pass_ in own for each in prints[pass_].weak.items()):
        if not first.setdefault(key, digest).may_be(digest) and not is_standard(function):
            return f"two sources of {name} define {function} in different ways, and the linker takes the first"
    return _start_up_risk(own, {each: prints[each] for each in every})


def _start_up_risk(own: Sequence[Pass], prints: Mapping[Pass, Fingerprint]) -> str:
    """An object that is called before main may call on whatever it uses."""
    definers = {symbol: pass_ for pass_, each in prints.items() for symbol in each.strong}
    late = {symbol for pass_ in own for symbol in prints[pass_].late}

    def onward(symbol: str) -> list[str]:
        called = prints[definers[symbol]]
        return [each for each in (*called.needs, *called.plain_needs) if each in definers]

    for pass_ in own:
        early = reached([each for each in prints[pass_].early if each in definers], onward)
        if symbol := next((each for each in early if each in late and definers[each] != pass_), ""):
            return f"{pass_.label} may use {source_name(symbol)} before {definers[symbol].label} has set it up"
    return ""


def _space(symbol: str) -> str:
    outer, inner, _ = source_name(symbol).partition("::")
    return outer if inner else ""
