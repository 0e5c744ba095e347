"""Does a step give the program that its members gave? Each fault is laid on the member whose code it changes."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from ck_advisor.compiler.fingerprint import Fingerprint
from ck_advisor.compiler.process import Outcome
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


def lost_function(undefined: Iterable[str], held: Fingerprint, users: Collection[Fingerprint]) -> str:
    """One that the users defined, and now leave to a holder that lacks it."""
    lost = (s for s in undefined if not held.defines(s) and any(each.defines(s) for each in users))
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
