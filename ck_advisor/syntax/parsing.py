"""The job that reads a pass's declarations."""

import itertools
import re
import sys

import msgspec

from ck_advisor.compiler.driver import search_path
from ck_advisor.compiler.flags import flatten
from ck_advisor.compiler.jobs import Compile, Result
from ck_advisor.compiler.process import Workspace, run
from ck_advisor.compiler.toolchain import ask
from ck_advisor.compiler.units import Pass
from ck_advisor.syntax.nodes import Node

# libclang is older than many compilers, and one flag or architecture that it does not know fails the whole parse.
_SHAPES_THE_SOURCE = re.compile(
    r"-[DUI].*|-i(?:nclude|macros|quote|sysroot)|--?std=.*|-O.?|--?target.*|--sysroot.*|-nogpuinc|--(?:rocm|hip)-path=.*"
    r"|-f(?:no-)?(?:exceptions|rtti|ms-extensions|char8_t|(?:un)?signed-char|template-depth.*|constexpr-(?:depth|steps).*)"
    r"|-pthread|-m(?:32|64)|-Wp,-[DU].*"
)
_OPTIONAL = re.compile(r"-m(?!llvm).*|-fopenmp.*")
_NEWER_STANDARD = re.compile(r"(^--?std=\w+\+\+)(?:2[4-9c-z]|[3-8]\w)$")
_KNOWN_ARCH = "gfx90a"


class Parsed(Result, frozen=True):
    nodes: tuple[Node, ...] = ()


class Parse(Compile, frozen=True):
    """`pass_` is one of clang's, since libclang borrows that compiler's headers."""

    def run(self, workspace: Workspace) -> Parsed:
        pass_ = self.pass_
        listed = self.stage(workspace).compile(["-E", "-w", "-v", "-o", "/dev/null"])
        if not listed.ok:
            return Parsed(listed)
        needed = [*_header_flags(pass_, listed.diagnostics), "-w", "-ferror-limit=0", "-nogpulib"]
        needed += flatten([option for option in pass_.options if _SHAPES_THE_SOURCE.fullmatch(option[0])])
        needed = [_NEWER_STANDARD.sub(r"\g<1>2c", word) for word in needed]
        optional = flatten([option for option in pass_.options if _OPTIONAL.fullmatch(option[0])])
        fallback = msgspec.structs.replace(pass_, arch=_KNOWN_ARCH).language_flags
        request, reply = workspace.folder / "request", workspace.folder / "reply"
        for arguments in ([*needed, *optional, *pass_.language_flags], [*needed, *fallback]):
            fields = {"source": pass_.source, "arguments": arguments, "snapshot": pass_.view_of(self.snapshot)}
            request.write_bytes(msgspec.msgpack.encode(fields))
            command = [sys.executable, "-P", "-m", "ck_advisor.syntax.libclang_reader", str(request), str(reply)]
            outcome = run(command, pass_.directory, workspace)
            if outcome.ok:
                nodes = msgspec.msgpack.decode(reply.read_bytes(), type=tuple[Node, ...])
                return Parsed(msgspec.structs.replace(outcome, read=listed.read), nodes)
        return Parsed(outcome)


def _header_flags(pass_: Pass, verbose: str) -> list[str]:
    """The real compiler's search path and builtin headers, and the macros that its command itself defines."""
    flags = [word for folder in search_path(verbose) for word in ("-isystem", folder)]
    own = pass_.compiler.command
    flags += [word for pair in itertools.pairwise(own) if pair[0] == "-D" for word in pair]
    resources = ask([*own, "-print-resource-dir"])[1].strip().rpartition("\n")[2]
    return [*flags, "-nostdinc", "-resource-dir", resources]
