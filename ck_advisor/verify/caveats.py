"""The caveats that follow from a change's text and from what it was tried with."""

import re
from collections.abc import Collection, Sequence

import msgspec

from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Change
from ck_advisor.syntax.tokens import code_tokens, names_in
from ck_advisor.verify.verdict import Probing, Verdict

BUILTIN_NAME = re.compile(r"__(?:builtin_|is_|remove_|add_|make_|type_pack|integer_pack|decay|underlying)\w*")
_USES_BUILTINS = "Uses compiler builtins"
_FOLD_LIMIT = "A fold over more than 256 elements is an error on clang 19 and 20, unless -fbracket-depth is raised"


def change_caveats(change: Change, passes: Sequence[Pass]) -> list[str]:
    caveats = []
    old = {name for file in change.files for name in names_in(code_tokens(file.base or b""))}
    new = {name for file in change.files for name in names_in(code_tokens(file.result or b""))}
    if builtins := sorted(filter(BUILTIN_NAME.fullmatch, new - old)):
        guard = "behind __has_builtin" if "__has_builtin" in new else "with no __has_builtin guard"
        caveats.append(f"{_USES_BUILTINS}, {guard}: {', '.join(builtins)}.")
    if all(pass_.compiler.is_clang for pass_ in passes) and not all(pass_.side for pass_ in passes):
        caveats.append("Not tried with GCC.")
    return caveats


def probe_caveats(probes: Probing) -> list[str]:
    openings = {
        f"{_FOLD_LIMIT}:": probes.fold_limited,
        "Removed, since nothing else under the root names it:": probes.removed,
        "No probe could be built for": probes.unprobed,
    }
    return [f"{opening} {', '.join(families)}." for opening, families in openings.items() if families]


def share_of(whole: Verdict, own: Verdict, families: Collection[str]) -> Verdict:
    """The verdict on one change of a stack: its own counts, and the stack's evidence as far as it bears on it."""
    probes = whole.probes or Probing()
    lists = ("families", "unprobed", "fold_limited", "removed")
    mine = {name: tuple(each for each in getattr(probes, name) if each in families) for name in lists}
    narrowed = msgspec.structs.replace(probes, **mine)
    shared = [each for each in whole.caveats if each not in probe_caveats(probes) and _USES_BUILTINS not in each]
    return msgspec.structs.replace(
        whole,
        verdict=own.verdict,
        reason=own.reason,
        files=own.files,
        work=own.work,
        time=own.time,
        estimate=None,
        probes=narrowed,
        caveats=tuple(dict.fromkeys([*own.caveats, *probe_caveats(narrowed), *shared])),
    )
