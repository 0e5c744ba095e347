"""The job that traces one use of a template, after a precompiled prelude."""

from functools import partial
from typing import ClassVar

import msgspec

from ck_advisor.compiler.jobs import Result, trace_flags
from ck_advisor.compiler.process import Workspace
from ck_advisor.compiler.units import Pass
from ck_advisor.probes.prelude import Context, Prelude, cpp_template
from ck_advisor.syntax.tokens import encode
from ck_advisor.traces.costs import read_costs

_FORMS = 3


class Weight(Result, frozen=True):
    instantiations: int = 0
    frontend_us: int = 0


class Weigh(msgspec.Struct, frozen=True):
    """`use` is an expression or a type. The time is the least of `repeats` compiles. The pass is one of clang's."""

    cached: ClassVar[bool] = False
    context: Context
    use: str
    repeats: int = 1

    @property
    def pass_(self) -> Pass:
        return self.context.pass_

    def run(self, workspace: Workspace) -> Weight:
        key = b"weigh" + msgspec.msgpack.encode(self.context)
        with workspace.shelf.borrow(key, partial(Prelude, self.context, workspace), Prelude.is_current) as prelude:
            if not prelude.outcome.ok:
                return Weight(prelude.outcome)
            failures = []
            for form in range(_FORMS):
                if (first := self._weighed(prelude, workspace, form)).outcome.ok:
                    again = (self._weighed(prelude, workspace, form) for _ in range(self.repeats - 1))
                    return min([first, *again], key=lambda each: (not each.outcome.ok, each.frontend_us))
                failures.append(first)
                if first.outcome.ended:
                    break
            return failures[min(1, len(failures) - 1)]  # the form that takes a type and an expression alike

    def _weighed(self, prelude: Prelude, workspace: Workspace, form: int) -> Weight:
        source, trace = workspace.folder / "use.cpp", workspace.folder / "trace.json"
        source.write_bytes(encode(cpp_template("use.hpp.jinja").render(use=self.use, form=form)))
        mode = ["-fsyntax-only", "-w", *prelude.flags, "-ferror-limit=1", *trace_flags(self.pass_, trace, 0)]
        if not (outcome := prelude.stage.run(mode, str(source), workspace)).ok:
            return Weight(outcome)
        costs = read_costs(trace)
        count = sum(each.count for each in costs.families if not each.name.startswith("cka::"))
        return Weight(outcome, count, costs.frontend_us)
