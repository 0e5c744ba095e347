"""A CMake patch in the making, as those need it that add files to a precompiled header."""

import itertools
import os
from collections.abc import Collection
from dataclasses import dataclass

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.steps import Step
from ck_advisor.events import Emit
from ck_advisor.propose.build.cmake_text import CMakeText
from ck_advisor.propose.build.plan import Plan, Sharing
from ck_advisor.propose.rules.rule import Listed
from ck_advisor.verify.build.check import BuildCheck
from ck_advisor.verify.build.cmake_steps import CMakeSteps
from ck_advisor.verify.verdict import Refusal

_ENDINGS = (".hpp", ".cpp", ".cxx")


@dataclass(frozen=True)
class Draft:
    """It names the new files, and has CMake configure one sharing by itself."""

    build: Build
    cmake: CMakeSteps
    text: CMakeText
    check: BuildCheck
    plan: Plan
    kinds: Collection[Listed]
    emit: Emit
    deadline: float

    def configured(self, sharing: Sharing) -> list[Step]:
        try:
            return self.cmake.after(self.build.snapshot.apply(self.text.change(self.plan.with_only(sharing))))
        except Refusal:
            return []

    def stem_for(self, kind: Listed, sharing: Sharing, name: str) -> str:
        return self.free_stem(sharing, name) if kind in self.kinds else ""

    def free_stem(self, sharing: Sharing, name: str) -> str:
        """A path for new files, without their endings. Empty if none may be added there."""
        parts = (part for own in self.plan.sharings for part in (own.header, own.holder, own.implementation) if part)
        taken = {self.build.snapshot.absolute(path) for part in parts for path, _ in part.files}
        folder = self.text.folder_of(sharing)
        stems = (os.path.join(folder, f"{name}{number or ''}") for number in itertools.count())
        stem = next(s for s in stems if not any(s + e in taken or os.path.lexists(s + e) for e in _ENDINGS))
        return stem if self.build.tree.may_patch(f"{stem}.hpp") else ""
