"""Machine code in which only what a change touches is inlined, so that the rest cannot move its registers."""

import itertools
import re

from ck_advisor.compiler.jobs import Pair, Result
from ck_advisor.compiler.process import Outcome, Workspace, run
from ck_advisor.compiler.stage import Stage

_NAME = r'@(?:"[^"]*"|[-\w.$]+)'
_DEFINITION = re.compile(rf"(?ms)^(define [^@\n]*({_NAME})[^\n]*? #(\d+))([^\n]*\n.*?^\}})")
_CALLEE = re.compile(rf"\b(?:call|invoke) [^@\n]*({_NAME})?")
_NUMBERING = re.compile(r"[#!.]\d+")
# A loop of a known length must come out as the recursion that it replaces.
_UNROLLING = ["-O2", "-mllvm", "-unroll-threshold=10000", "-fno-vectorize", "-fno-slp-vectorize"]
_UNOPTIMISED_IR = ["-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes"]


class OpenedUp(Result, frozen=True):
    """Each has the text before, and the text after."""

    listings: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()


class OpenUp(Pair, frozen=True):
    """For a host pass of clang. Whatever is chosen for inlining, each listing does what its source does.

    If it goes `by_function`, each that both versions define stays a call, and so its callers stay alike.
    """

    by_function: bool = False

    def run(self, workspace: Workspace) -> OpenedUp:
        modules, outputs, read = [], [], set[str]()
        for snapshot in (self.before, self.after):
            stage = Stage(self.pass_, snapshot, workspace.part())
            output = stage.workspace.folder / "out.ll"
            if not (outcome := stage.compile([*_UNOPTIMISED_IR, "-o", str(output)])).ok:
                return OpenedUp(outcome)
            modules.append(stage.overlay.restore(output.read_text(errors="replace")))
            read.update(outcome.read)
        was, now = ({each[2]: _NUMBERING.sub("", each[4]) for each in _DEFINITION.finditer(text)} for text in modules)
        kept = _kept_as_calls(was, now) | {
            name for name in was if self.by_function and now.get(name, was[name]) != was[name]
        }
        for form, module in itertools.product(([], ["-emit-llvm"]), modules):
            source, output = workspace.folder / "marked.ll", workspace.folder / "out.s"
            source.write_text(_marked(module, kept))
            target = [f"--target={triple}" for triple in re.findall(r'(?m)^target triple = "(.*)"', module)]
            mode = [*target, *_UNROLLING, "-w", "-fno-verbose-asm", "-S", *form, "-o", str(output), str(source)]
            if not (outcome := run([*self.pass_.compiler.command, *mode], self.pass_.directory, workspace)).ok:
                return OpenedUp(outcome)
            outputs.append(output.read_text(errors="replace"))
        return OpenedUp(Outcome(True, read=tuple(read)), tuple(outputs[:2]), tuple(outputs[2:]))


def _kept_as_calls(was: dict[str, str], now: dict[str, str]) -> set[str]:
    """What both versions define alike, but for accessors and casts, which one of them may call more often."""
    shared = {name: body for name, body in was.items() if now.get(name) == body}
    straight = {
        name: {each for each in _CALLEE.findall(body) if not each.startswith("@llvm.")}
        for name, body in shared.items()
        if " br i1 " not in body and " switch " not in body
    }
    plain = set[str]()
    while more := {name for name, callees in straight.items() if callees <= plain} - plain:
        plain |= more
    return shared.keys() - plain


def _marked(module: str, kept: set[str]) -> str:
    decided = set(re.findall(r"(?m)^attributes #(\d+) = .*\b(?:noinline|alwaysinline)\b", module))

    def mark(found: re.Match[str]) -> str:
        wish = "" if found[3] in decided else " noinline" if found[2] in kept else " alwaysinline"
        return found[1] + wish + found[4]

    return _DEFINITION.sub(mark, module)
