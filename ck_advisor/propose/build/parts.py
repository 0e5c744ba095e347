"""The targets whose build may be changed."""

from collections.abc import Hashable
from dataclasses import dataclass

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.cmake_model import lists_file
from ck_advisor.compiler.units import Pass
from ck_advisor.events import Emit, Notice
from ck_advisor.verify.build.cmake_steps import CMakeSteps, is_unity_source, unseen_flags


@dataclass(frozen=True, eq=False)
class Part:
    """A target; or, in another build system, a source. `passes` may be changed, and `plainest` has its own flags.

    A header may be shared with the parts that are built after it, so not with those that it `waits_for`.
    Nor is it with those of another `kin`: building one would build the other, or they differ in a flag like --coverage.
    """

    name: str
    passes: tuple[Pass, ...]
    plainest: Pass
    waits_for: frozenset[str] = frozenset()
    kin: Hashable = None


def parts_of(build: Build, cmake: CMakeSteps, emit: Emit) -> list[Part]:
    """Those that may be changed. One that has a precompiled header or batches already is left as it is."""
    parts, refusals = list[Part](), dict[str, list[str]]()
    selected = {entry.source for entry in build.selected}
    usual = {source for name in cmake.model.in_all & cmake.passes.keys() for source in cmake.passes[name]}
    for name, target in cmake.model.targets.items():
        own = list(cmake.passes[name].values())
        is_done = any(each.precompiled or is_unity_source(each.source) for each in own)
        if is_done or not (passes := tuple(each for each in own if each.source in selected)):
            continue
        if name not in cmake.model.in_all and all(each.source in usual for each in passes):
            continue  # a variant, such as one for coverage, which few builds ask for
        file = lists_file(target.folders[-1])
        if refusal := build.tree.refusal(file) or (build.tree.is_excluded(file) and f"{file} is excluded"):
            refusals.setdefault(refusal, []).append(name)
        else:
            plainest = min(own, key=lambda each: len(each.options))
            kin = name in cmake.model.in_all, frozenset(map(unseen_flags, target.entries))
            parts.append(Part(name, passes, plainest, frozenset(cmake.model.needed_by(name)), kin))
    for refusal, names in list(refusals.items())[:3]:
        emit(Notice(f"The build of {', '.join(names[:5])} stays as it is, since {refusal}."))
    return parts
