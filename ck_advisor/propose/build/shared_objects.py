"""Finds the sources that several programs compile alike, so that they can link one object."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from ck_advisor.compiler.units import Pass
from ck_advisor.propose.build.parts import Part
from ck_advisor.verify.build.check import BuildCheck
from ck_advisor.verify.build.cmake_steps import CMakeSteps, SharedSources, unseen_flags
from ck_advisor.verify.build.linking import order_risk, with_libraries

# Of the time of all that was compiled.
_WORTH_A_LINE = 0.002


class SharedObjects:
    """`found` has them by the name of their new target. `apart` gives the reason for a source that stays."""

    def __init__(self, parts: Sequence[Part], cmake: CMakeSteps, check: BuildCheck, deadline: float) -> None:
        model, passes = cmake.model, cmake.passes
        programs = [part for part in parts if model.targets[part.name].kind == "EXECUTABLE"]
        repeated = _repeated(programs, cmake)
        repeating = sorted({name for own in repeated.values() for name in own})
        check.learn([each for name in repeating for each in with_libraries(name, model, passes)], deadline)
        prints = check.prints
        risks = {name: order_risk(name, model, passes, prints) for name in repeating}
        self.apart = {
            passes[name][pass_.source].label: f"compiled again for {name}, since {risks[name]}"
            for pass_, own in repeated.items()
            for name in own
            if risks[name]
        }
        groups = defaultdict[tuple[str, ...], list[Pass]](list)
        for pass_, own in _repeated((part for part in programs if not risks.get(part.name)), cmake).items():
            groups[tuple(sorted(own))].append(pass_)
        self.found: dict[str, SharedSources] = {}
        for names, group in groups.items():
            if check.seconds(group) * (len(names) - 1) >= _WORTH_A_LINE * check.seconds(check.known):
                name = _free_name(group[0].source, {*model.targets, *self.found})
                self.found[name] = SharedSources(tuple(each.source for each in group), names)


def _repeated(programs: Iterable[Part], cmake: CMakeSteps) -> dict[Pass, list[str]]:
    """With the programs that compile each. They lie in one folder, which gives its sources their own properties."""
    alike = defaultdict[object, dict[str, Pass]](dict)
    for part in programs:
        target = cmake.model.targets[part.name]
        unseen = {entry.source: unseen_flags(entry) for entry in target.entries}
        for each in part.passes:
            alike[each.source, each.flags, unseen[each.source], target.folders][part.name] = each
    return {own[min(own)]: list(own) for own in alike.values() if len(own) > 1}


def _free_name(source: str, taken: Collection[str]) -> str:
    name = re.sub(r"\W", "_", os.path.splitext(os.path.basename(source))[0], flags=re.ASCII) + "_once"
    return next(each for number in range(len(taken) + 1) if (each := f"{name}{number or ''}") not in taken)
