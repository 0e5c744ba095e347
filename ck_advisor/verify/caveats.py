"""The caveats that follow from a change's text and from what it was tried with."""

import re
from collections.abc import Sequence

import msgspec

from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Change
from ck_advisor.syntax.tokens import code_tokens, names_in
from ck_advisor.verify.candidate import Judged, Suggestion
from ck_advisor.verify.verdict import Gate, Probing, Verdict

BUILTIN_NAME = re.compile(r"__(?:builtin_|is_|remove_|add_|make_|type_pack|integer_pack|decay|underlying)\w*")
_USES_BUILTINS = "Uses compiler builtins"
_LISTS = ("families", "unprobed", "fold_limited", "removed")
_FOLD_LIMIT = "A pack of 300, which --max-pack rules out, now meets the compiler's limit on a fold"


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


def joined(whole: Verdict, steps: Sequence[Verdict]) -> Verdict:
    """The verdict on a stack, with the evidence of the steps in which it was probed."""
    probings = [step.probes for step in steps if step.probes]
    counts = {name: sum(getattr(each, name) for each in probings) for name in ("asked", "answered", "compiled")}
    lists = {name: tuple(dict.fromkeys(f for each in probings for f in getattr(each, name))) for name in _LISTS}
    probes = msgspec.structs.replace(Probing(), **counts, **lists)
    said = {caveat for each in probings for caveat in probe_caveats(each)}
    caveats = (each for verdict in (*steps, whole) for each in verdict.caveats if each not in said)
    return msgspec.structs.replace(
        whole,
        probes=probes if probings else None,
        branches=tuple(dict.fromkeys(branch for step in steps for branch in step.branches)),
        caveats=tuple(dict.fromkeys([*probe_caveats(probes), *caveats])),
    )


def with_evidence(suggestions: Sequence[Suggestion], whole: Verdict) -> tuple[Suggestion, ...]:
    """Each with its own counts, and what the stack's gates found about its templates."""
    return tuple(
        msgspec.structs.replace(each, verdict=_share_of(whole, each)) if Gate.CODE in each.candidate.proof else each
        for each in suggestions
    )


def _share_of(whole: Verdict, judged: Judged) -> Verdict:
    own, families, probes = judged.verdict, judged.candidate.target.families, whole.probes or Probing()
    mine = {name: tuple(each for each in getattr(probes, name) if each in families) for name in _LISTS}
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
        counted_with=own.counted_with,
        probes=narrowed if Gate.PROBES in judged.candidate.proof else None,
        caveats=tuple(dict.fromkeys([*own.caveats, *probe_caveats(narrowed), *shared])),
    )
