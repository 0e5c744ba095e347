"""Does a source that leaves a library's implementation to another object still give its program?"""

from collections import Counter
from collections.abc import Iterator

import msgspec

from ck_advisor.compiler.fingerprint import Fingerprint, is_standard
from ck_advisor.traces.names import source_name


def split_faults(whole: Fingerprint, rest: Fingerprint, part: Fingerprint) -> Iterator[str]:
    """What comparing `whole` with the other two `joined` cannot see."""
    for symbol in sorted(rest.strong.keys() & part.strong.keys()):
        yield f"it would still define {source_name(symbol)}, as the shared implementation does"
    for key, (digest, name) in part.weak.items():
        if key in whole.weak and not digest.is_like(whole.weak[key][0]):
            yield f"the code of {name} would change"
        elif key not in whole.weak and not is_standard(name):
            yield f"the shared implementation would also define {name}"
    for name in Counter(rest.variables + part.variables) - Counter(whole.variables):
        yield f"the shared implementation would get its own copy of {name}"
    if rest.constructors + part.constructors != whole.constructors or not _starts_alike(whole, rest, part):
        yield "what it does before main would change"
    # CMake's generators link the two in different orders.
    for user, owner, who in ((rest, part, "the shared implementation"), (part, rest, "it")):
        for symbol in sorted({*user.early} & {*owner.set_up}):
            yield f"{source_name(symbol)} may be used before {who} has set it up"
        for symbol in sorted({*user.at_exit} & {*owner.late}):
            yield f"{source_name(symbol)} may be used after {who} has ended it"


def joined(whole: Fingerprint, rest: Fingerprint, part: Fingerprint) -> Fingerprint:
    """For those that have no `split_faults`."""
    return msgspec.structs.replace(
        rest,
        strong=rest.strong | part.strong,
        weak=part.weak | rest.weak,
        unresolved=rest.unresolved | part.unresolved,
        startup=whole.startup,
        variables=rest.variables + part.variables,
        placed=rest.placed + part.placed,
    )


def _starts_alike(whole: Fingerprint, rest: Fingerprint, part: Fingerprint) -> bool:
    """Each keeps the order of its own deeds. Those of both belong to no variable twice, so a guard runs them once."""
    common = {*rest.startup} & {*part.startup}
    if {*whole.startup} != {*rest.startup, *part.startup}:
        return False
    return all(
        [deed for deed in whole.startup if deed in own] == [deed for deed in each.startup if deed in own]
        for each in (rest, part)
        for own in [{*each.startup} - common]
    )
