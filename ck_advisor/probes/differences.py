"""Compares what two versions answered, and words the difference."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ck_advisor.compiler.assembly import Comparison, Listing
from ck_advisor.probes.assertions import counterexample
from ck_advisor.probes.cases import LOOKALIKE, UNTOUCHABLE, readable
from ck_advisor.probes.effects.comparing import compare_effects
from ck_advisor.probes.effects.ir_reader import Module
from ck_advisor.probes.effects.ir_types import Unsupported
from ck_advisor.probes.records import SOFT, Answer, Probe
from ck_advisor.traces.names import split_arguments

# Past this, the optimiser stops inlining, and at another place in each version. Smaller cases say the same.
_MOST_OPERATIONS = 100
_ENOUGH_SHOWN_ALIKE = 3
_FOLD_LIMIT = re.compile(r"fold expression with \d+ arguments exceeded \D*(\d+)")
_CALL_OF_A_FUNCTOR = re.compile(r"_ZN3cka6called\w+")
_OTHER_CODE = " compiles to other code: "
_DECOY = "a function of this name beside an argument's type would be found"
_FINDS = "finds a function that is declared beside an argument's type"


def fold_limit_met(was: Answer, now: Answer) -> int:
    """Clang's limit on a fold's length, if only that stops a pack that worked before; or else 0."""
    return int(found[1]) if not was.error and (found := _FOLD_LIMIT.search(now.error)) else 0


def fold_limit_difference(probe: Probe, limit: int) -> str:
    return (
        f"{probe.family} took a pack of {probe.length}, and now meets the compiler's limit of {limit} on a fold. "
        "Expand the pack in a braced list, or keep another way for a long one; "
        f"or give --max-pack {limit} if no pack is longer"
    )


def answer_difference(probe: Probe, was: Answer, now: Answer) -> str | None:
    """Any change among an answer, a soft failure and a hard error is a difference."""
    title = _short(probe.title)
    compiler_gave_up = probe.is_long and (was.ran_out_of_depth or _FOLD_LIMIT.search(was.error))
    # These two show where a search ends, which says something only if the old text takes them.
    was_unfit = was.error and any(UNTOUCHABLE in each or LOOKALIKE in each for each in probe.types)
    was_unfit = was_unfit or (probe.is_far_out and (not was.is_informative or now.ran_out_of_depth or now.was_ended))
    # Also where the arguments do not fit, it shows whether a user's own overload would be called.
    if was.error and now.error and not was.was_ended and (_DECOY in was.error) != (_DECOY in now.error):
        return f"for {title}, argument-dependent lookup {'no longer' if _DECOY in was.error else 'now'} {_FINDS}"
    if compiler_gave_up or was_unfit or was.was_ended or (was.error and now.error):
        return None
    if was.error or now.error:
        change = f"{_outcome(probe, was)}, and now {_outcome(probe, now, 'is', 'gives')}"
        return f"{title} {change}{counterexample(probe, was, now)}"
    for question, old, new in zip(probe.questions, was.replies, now.replies, strict=True):
        if old != new and not (question.may_gain and old == SOFT):
            change = f"{question.label} was {_reply(old)} and is now {_reply(new)}"
            return f"for {title}, {change}{counterexample(probe, was, now)}"
    return None


class Codes(NamedTuple):
    """How many probes were `compiled` in both listings, how they differ, and which are `too_large` to compare."""

    compiled: int
    differences: dict[Probe, str]
    too_large: list[Probe]


def compare_codes(probes: Sequence[Probe], old: str, new: str) -> Codes:
    """Fewer copies are no difference."""
    before, after = Listing(old, mask_type_names=True), Listing(new, mask_type_names=True)
    comparison = Comparison(before, after)
    entries = {f"cka_run_{number}": probe for number, probe in enumerate(probes) if probe.code}
    compiled = {name: probe for name, probe in entries.items() if name in before.named and name in after.named}
    differences, too_large = {}, []
    for name, probe in compiled.items():
        title = _short(probe.title)
        if (was := _witnessed(probe, before)) < (now := _witnessed(probe, after)):
            differences[probe] = f"{title} instantiated {was} calls of its functor, and now instantiates {now}"
        elif max(_operations(each, name) for each in (before, after)) > _MOST_OPERATIONS:
            too_large.append(probe)
        elif probe.code in ("same", "effects") and comparison.difference_in(name):
            how = _calls_difference(before, after, name) or "it could not be shown to do the same"
            differences[probe] = f"{title}{_OTHER_CODE}{how}"
        elif probe.code == "order" and (how := _order_difference(before, after, name)):
            differences[probe] = f"{title} {how}"
        elif probe.code == "copies" and (was := _copies(before, name)) < (now := _copies(after, name)):
            differences[probe] = f"{title} made {was} copies of its arguments, and now makes {now}"
    return Codes(len(compiled), differences, too_large)


def may_do_the_same(difference: str) -> bool:
    return _OTHER_CODE in difference


def first_certain(differences: Mapping[Probe, str]) -> str | None:
    """Where effects cannot be compared."""
    return next((text for probe, text in differences.items() if probe.code != "effects"), None)


class Effects:
    """Compares what one family's calls do, wave after wave."""

    def __init__(self) -> None:
        self._shown_alike = 0

    def difference(self, differences: Mapping[Probe, str], old_ir: str, new_ir: str) -> str | None:
        """Of probes whose code differs, one that does something else; or one that may, if none was seen to."""
        try:
            old, new = Module(old_ir), Module(new_ir)
        except Unsupported:
            return first_certain(differences)
        doubtful = {}
        for number, probe in enumerate(differences):
            outcome = compare_effects(old, new, f"cka_run_{number}")
            if outcome.difference:
                return f"{_short(probe.title)}{_OTHER_CODE}{outcome.difference}"
            if outcome.is_alike:
                self._shown_alike += 1
            else:
                doubtful[probe] = outcome.seems_alike
        # Some arguments, such as a repeated one, leave a comparison that no input can turn.
        is_known = self._shown_alike >= _ENOUGH_SHOWN_ALIKE
        return first_certain({each: differences[each] for each, seems in doubtful.items() if not (seems and is_known)})


def _calls_difference(before: Listing, after: Listing, name: str) -> str:
    """The stand-ins' operations are calls, so another count of those says more than an instruction does."""
    was, now = (_operations(each, name) for each in (before, after))
    is_telling = was != now and _run_straight(before, after, name)
    return f"it did {was} operations on its stand-in arguments, and now does {now}" if is_telling else ""


def _run_straight(before: Listing, after: Listing, name: str) -> bool:
    """Only such code shows the number and the order of its calls."""
    return not any(line.startswith(".L") for each in (before, after) for line in each.named[name].lines)


def _order_difference(before: Listing, after: Listing, name: str) -> str:
    if not _run_straight(before, after, name):
        return ""
    codes = [each.named[name].lines for each in (before, after)]
    was, now = ([call for line in lines for call in _CALL_OF_A_FUNCTOR.findall(line)] for lines in codes)
    return (
        "" if was == now else f"calls its functor {'in another order' if sorted(was) == sorted(now) else 'otherwise'}"
    )


def _operations(listing: Listing, name: str) -> int:
    return sum("_ZN3cka" in line for line in listing.named[name].lines)


def _witnessed(probe: Probe, listing: Listing) -> int:
    """A call in a branch that is never taken must compile all the same, which a user's functor may not."""
    witness = re.search(r"witness<(\d+)>", " ".join(probe.types))
    return sum(name.startswith(f"_ZNK3cka7standin7witnessILi{witness[1]}E") for name in listing.named) if witness else 0


def _copies(listing: Listing, name: str) -> int:
    return sum("was_copied" in line for chunk in listing.reached_from(name) for line in chunk.lines)


def answer_text(probe: Probe, answer: Answer) -> str:
    replies = zip(probe.questions, answer.replies, strict=True)
    return "\n".join(f"{question.label}: {_reply(reply)}" for question, reply in replies if reply != SOFT)


def _outcome(probe: Probe, answer: Answer, verb: str = "was", gives: str = "gave") -> str:
    if answer.error:
        # A compiler says what is wrong with an instantiation only once; a later probe only lacks its answer.
        return f"{verb} a hard error" + ("" if "cka_" in answer.error else f" ({_short(readable(answer.error))})")
    answered = [(q.label, reply) for q, reply in zip(probe.questions, answer.replies, strict=True) if reply != SOFT]
    return f"{gives} {_reply(answered[0][1])} for {answered[0][0]}" if answered else f"{verb} {_reply(SOFT)}"


def _reply(reply: str) -> str:
    if reply == SOFT:
        return "a soft (SFINAE) failure"
    head, inner = split_arguments(reply)
    if inner is not None and head in ("cka::list", "cka::number", "cka::flag"):
        return ", ".join(_reply(each) for each in inner)
    return _short(readable(reply))


def _short(text: str) -> str:
    return text if len(text) <= 300 else f"{text[:200]} … {text[-80:]}"
