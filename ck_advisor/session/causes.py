"""The tree of causes in a traced pass, with the project's own names for its lines and kernels."""

import os

from ck_advisor.compiler.jobs import Traced
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.syntax.kernels import kernel_marks, kernel_templates
from ck_advisor.traces.causes import causes_in
from ck_advisor.traces.tables import Cause


def causes_of(pass_: Pass, traced: Traced, files: Snapshot) -> list[Cause]:
    texts = [files.read(path) or b"" for path in traced.outcome.read if pass_.side and files.contains(path)]
    marks = kernel_marks(texts)
    kernels = {each.name for text in texts for each in kernel_templates(text, marks)}

    def is_kernel(family: str) -> bool:
        return family.rpartition("::")[2] in kernels

    causes = causes_in(traced.costs.frames, pass_.label, is_kernel, pass_.side == "host", by_count=True)
    for each in (each for each in causes if each.kind == "line"):
        file, _, line = each.name.rpartition(":")
        each.name = f"{files.relative(os.path.realpath(os.path.join(pass_.directory, file)))}:{line}"
    return causes
