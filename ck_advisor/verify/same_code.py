"""The gate that asks: is the machine code the same, the names of its own symbols aside?"""

from collections.abc import Sequence

from ck_advisor.compiler.assembly import Comparison, Listing
from ck_advisor.compiler.code_flags import for_comparison, fully_inlined, without_function_names
from ck_advisor.compiler.jobs import Assemble
from ck_advisor.compiler.opened_up import OpenUp
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.probes.effects.comparing import all_do_the_same
from ck_advisor.traces.names import source_name
from ck_advisor.verify.line_numbers import with_changed_lines_alike, with_old_line_numbers
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Code, Gate, Kind, Refusal

IDENTICAL = "identical"
INLINED = "same when inlined"
SAME_EFFECTS = "same effects"


def compare_code(bench: Bench, trial: Trial) -> tuple[list[Code], list[str]]:
    """The level at which each pass is the same, and the caveats. Device code must be identical."""
    held = with_old_line_numbers(trial.after, trial.change)
    listings = _assemble(bench, trial, [for_comparison(pass_) for pass_ in trial.passes], trial.before, held)
    evidence, caveats = [], []
    for pass_, (old, new) in zip(trial.passes, listings, strict=True):
        level, failure = IDENTICAL, trial.failure(Gate.CODE, pass_)
        if difference := Comparison(old, new).difference():
            if pass_.side == "device" or not (lesser := _lesser_level(bench, trial, pass_)):
                raise Refusal(Kind.CHANGED, f"the machine code of {trial.where(pass_)} differs: {difference}", failure)
            level, how = lesser, "once inlined" if lesser == INLINED else "in its effects"
            caveats.append(
                f"The code of {trial.where(pass_)} is the same only {how}: as the build compiles it, "
                f"{old.instructions:,} instructions become {new.instructions:,}."
            )
        if renamed := sorted(old.exported - new.exported):
            still = {source_name(name) for name in new.exported}
            if any(not name.startswith("_Z") or source_name(name) not in still for name in renamed):
                reason = f"{trial.where(pass_)} no longer exports {source_name(renamed[0])}"
                raise Refusal(Kind.CHANGED, reason, failure)
            caveats.append(f"An exported symbol is renamed, so its users must be rebuilt: {source_name(renamed[0])}")
        evidence.append(Code(pass_.label, level, old.instructions, new.instructions))
    return evidence, caveats


def _lesser_level(bench: Bench, trial: Trial, pass_: Pass) -> str | None:
    """How host code that is not identical is alike all the same, if it is."""
    before, after = with_changed_lines_alike(trial.before, trial.after, trial.change)
    inlined = fully_inlined(pass_)
    try:
        [(old, new)] = _assemble(bench, trial, [without_function_names(inlined)], before, after, masked=True)
    except Refusal:  # code that parses __PRETTY_FUNCTION__ does not compile without it
        return None
    if not Comparison(old, new).difference():
        return INLINED
    for by_function in (False, True) if pass_.compiler.is_clang else ():
        opened = bench.submit(OpenUp(inlined, before, after, by_function), pass_).result()
        if not opened.outcome.ok:
            return None
        comparison = Comparison(*(Listing(each, mask_type_names=True) for each in opened.listings))
        if not comparison.difference():
            return INLINED
        if (names := comparison.differing_functions()) and all_do_the_same(opened.modules, names):
            return SAME_EFFECTS
    return None


def _assemble(
    bench: Bench, trial: Trial, passes: Sequence[Pass], before: Snapshot, after: Snapshot, masked: bool = False
) -> list[tuple[Listing, Listing]]:
    olds = [bench.assemble(pass_, before) for pass_ in passes]
    news = [bench.submit(Assemble(pass_, after), pass_) for pass_ in passes]
    listings = []
    for pass_, old, new in zip(passes, olds, news, strict=True):
        bench.learn_limits(pass_, old.result().outcome.cpu_seconds, old.result().outcome.memory)
        if new.result().outcome.ended:  # perhaps by limits that allowed for a front end alone
            new = bench.submit(Assemble(pass_, after), pass_)
        for when, assembled in (("before", old.result()), ("after", new.result())):
            if not assembled.outcome.ok:
                problem = f"{trial.where(pass_)} gives no machine code {when} the change"
                raise Refusal.broken(problem, assembled.outcome, trial.failure(Gate.CODE, pass_))
        if not masked and not trial.branch:
            bench.prices.note_changed(pass_, new.result().outcome.cpu_seconds)
        listings.append((Listing(old.result().text, masked), Listing(new.result().text, masked)))
    return listings
