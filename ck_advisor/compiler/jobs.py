"""Compiles as serialisable jobs. Each returns a small result, never a trace or an object file."""

import os
import re
import shutil
from functools import cache
from pathlib import Path
from typing import ClassVar, Protocol, TypeVar

import msgspec

from ck_advisor.compiler.process import Outcome, Workspace
from ck_advisor.compiler.stage import Stage
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.traces.costs import Costs, read_costs

# Only the first error is shown, and a large source takes long to reach its twentieth.
_FRONT_END = ["-fsyntax-only", "-ferror-limit=1"]
BACKEND_GRANULARITY_US = 500


class Result(msgspec.Struct, frozen=True):
    outcome: Outcome


ResultT_co = TypeVar("ResultT_co", bound=Result, covariant=True)


class Job(Protocol[ResultT_co]):
    """A msgspec record that holds all that its result depends on, besides the files that it reads."""

    cached: ClassVar[bool]

    @property
    def pass_(self) -> Pass: ...

    def run(self, workspace: Workspace) -> ResultT_co: ...


def object_mode(pass_: Pass, workspace: Workspace) -> list[str]:
    """The whole compile. A device pass stops at assembly, since its object file needs a linker."""
    return ["-S" if pass_.side == "device" else "-c", "-o", str(workspace.folder / "object")]


class Compile(msgspec.Struct, frozen=True):
    """A job on one snapshot."""

    cached: ClassVar[bool] = True
    pass_: Pass
    snapshot: Snapshot

    def stage(self, workspace: Workspace) -> Stage:
        return Stage(self.pass_, self.snapshot, workspace)


class Pair(msgspec.Struct, frozen=True):
    """A job on two snapshots."""

    cached: ClassVar[bool] = True
    pass_: Pass
    before: Snapshot
    after: Snapshot


class Check(Compile, frozen=True):
    """Does it compile? GCC finds many of its warnings only while it optimises, so it does the whole compile."""

    def run(self, workspace: Workspace) -> Result:
        mode = _FRONT_END if self.pass_.compiler.is_clang else object_mode(self.pass_, workspace)
        return Result(self.stage(workspace).compile(mode))


class FrontEnd(Compile, frozen=True):
    """For its time alone."""

    def run(self, workspace: Workspace) -> Result:
        return Result(self.stage(workspace).compile(["-fsyntax-only"]))


def trace_flags(pass_: Pass, trace: Path, granularity: int) -> list[str]:
    """The driver's own -ftime-trace skips device passes and -fsyntax-only."""
    flags = [f"-ftime-trace={trace}", f"-ftime-trace-granularity={granularity}"]
    if pass_.compiler.locates_templates:
        flags.append("-ftime-trace-verbose")
    if int(pass_.compiler.version.partition(".")[0]) < 16:  # names the trace after the output
        flags = [*flags[1:], "-ftime-trace", "-o", str(trace.with_suffix(".out"))]
    return [word for flag in flags for word in ("-Xclang", flag)]


class CheckText(Compile, frozen=True):
    """Does `text` compile in place of the source? It is called text.cpp, and every error is reported."""

    text: bytes

    def run(self, workspace: Workspace) -> Result:
        source = workspace.folder / "text.cpp"
        source.write_bytes(self.text)
        mode = ["-fsyntax-only", *(["-ferror-limit=0"] if self.pass_.compiler.is_clang else [])]
        return Result(self.stage(workspace).compile(mode, str(source)))


class Traced(Result, frozen=True):
    costs: Costs = Costs()
    ast_bytes: int = 0


class Trace(Compile, frozen=True):
    """Every instantiation of a clang pass, and the bytes of its syntax tree."""

    def run(self, workspace: Workspace) -> Traced:
        return self._trace(workspace, _FRONT_END, granularity=0)

    def _trace(self, workspace: Workspace, mode: list[str], granularity: int) -> Traced:
        trace = workspace.folder / "trace.json"
        stage = self.stage(workspace)
        asks = ["-Xclang", "-print-stats"] if self.pass_.compiler.has_statistics else []
        outcome = stage.compile([*mode, *trace_flags(self.pass_, trace, granularity), *asks])
        diagnostics, _, statistics = outcome.diagnostics.partition("\nSTATISTICS:")
        outcome = msgspec.structs.replace(outcome, diagnostics=diagnostics)
        if not outcome.ok:
            return Traced(outcome)
        if not trace.exists():
            return Traced(Outcome(False, f"error: {self.pass_.compiler.name} wrote no trace; try --compiler"))
        costs = read_costs(trace)
        real_path = cache(lambda file: file and os.path.realpath(os.path.join(self.pass_.directory, file)))
        for family in costs.families:
            family.file = real_path(family.file)
        for each in costs.lambdas:
            each.file = real_path(each.file)
        return Traced(outcome, costs, _tree_bytes(statistics))


def _tree_bytes(statistics: str) -> int:
    """This is debugging output. Clang 23 gives only the sums of its nodes, and 0 stands for a clang that gives none."""
    tree = statistics.partition("*** AST Context Stats")[2].partition("*** Preprocessor Stats")[0]
    return sum(map(int, re.findall(r"Bytes used: (\d+)", tree)[:1] or re.findall(r"Total bytes = (\d+)", tree)))


class SavedTrace(Trace, frozen=True):
    """A trace that is also kept as a file. With the back end, granularity 0 would take hundreds of megabytes."""

    cached: ClassVar[bool] = False
    destination: str
    backend: bool

    def run(self, workspace: Workspace) -> Traced:
        traced = (
            self._trace(workspace, object_mode(self.pass_, workspace), BACKEND_GRANULARITY_US)
            if self.backend
            else super().run(workspace)
        )
        if traced.outcome.ok:
            shutil.move(workspace.folder / "trace.json", self.destination)
        return traced


class Text(Result, frozen=True):
    text: str = ""


class Assemble(Compile, frozen=True):
    def run(self, workspace: Workspace) -> Text:
        output = workspace.folder / "out.s"
        stage = self.stage(workspace)
        outcome = stage.compile(["-S", "-o", str(output)])
        return Text(outcome, stage.overlay.restore(output.read_text(errors="replace")) if outcome.ok else "")


class Emitted(Result, frozen=True):
    instructions: int = 0


class EmitIr(Compile, frozen=True):
    """How much IR a clang pass hands to the optimiser."""

    def run(self, workspace: Workspace) -> Emitted:
        output = workspace.folder / "out.ll"
        mode = ["-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-g0", "-w", "-o", str(output)]
        if not (outcome := self.stage(workspace).compile(mode)).ok:
            return Emitted(outcome)
        with output.open("rb") as lines:  # only a function's instructions are indented
            return Emitted(outcome, sum(line.startswith(b"  ") for line in lines))


class Preprocess(Compile, frozen=True):
    """The preprocessed lines that hold `marker`. With `text`, that is preprocessed in place of the source."""

    marker: str
    text: str | None = None

    def run(self, workspace: Workspace) -> Text:
        output, source = workspace.folder / "out.i", workspace.folder / "query.cpp"
        source.write_text(self.text or "")
        stage = self.stage(workspace)
        outcome = stage.compile(["-E", "-w", "-o", str(output)], None if self.text is None else str(source))
        lines = output.read_text(errors="replace").splitlines() if outcome.ok else []
        return Text(outcome, "\n".join(line for line in lines if self.marker in line))
