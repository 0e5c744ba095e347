"""What probes are asked after: the user's source and the probes' support, compiled once as a precompiled header."""

import dataclasses
import os
import time
from functools import cache, lru_cache
from pathlib import Path

import jinja2
import msgspec

from ck_advisor.compiler.cache import changed_since
from ck_advisor.compiler.code_flags import fully_inlined, without_function_names
from ck_advisor.compiler.flags import without
from ck_advisor.compiler.jobs import Traced
from ck_advisor.compiler.process import Outcome, Workspace
from ck_advisor.compiler.stage import Stage
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.lines import BOM
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.probes.records import Tailoring
from ck_advisor.syntax.conditionals import leading_directives
from ck_advisor.syntax.tokens import code_tokens, encode, names_in

CPP = Path(__file__).with_name("cpp")
# A source that takes longer than this is cut after its #includes, if they bring in all that is asked about.
CHEAP_SOURCE_SECONDS = 6.0
# So is a HIP source with more than this, however fast the machine: each probe's code would bring its kernels' along.
_MANY_INSTANTIATIONS_OF_HIP = 10_000
# Each answer is one. A probe that makes errors without end is never silent, so only this stops it.
_MOST_ERRORS = 500


class Context(msgspec.Struct, frozen=True):
    """Where probes are asked: after a pass's source, or after its leading #includes alone.

    If the source `has_much_code`, clang is told to make only what the probes reach, at the price of a further compile.
    """

    pass_: Pass
    snapshot: Snapshot
    includes_only: bool = False
    tailoring: Tailoring = Tailoring()
    has_much_code: bool = False


def is_slow_to_probe(pass_: Pass, traced: Traced) -> bool:
    has_large_kernels = bool(pass_.side) and traced.costs.instantiations > _MANY_INSTANTIATIONS_OF_HIP
    return has_large_kernels or traced.outcome.cpu_seconds > CHEAP_SOURCE_SECONDS


@cache
def cpp_template(name: str) -> jinja2.Template:
    loader = jinja2.FileSystemLoader(CPP)
    return jinja2.Environment(loader=loader, trim_blocks=True, undefined=jinja2.StrictUndefined).get_template(name)


@lru_cache(maxsize=16)
def _shielded(header: bytes) -> bytes:
    """It follows the user's source, which may have made a macro of a name such as N or T."""
    names = sorted(name for name in names_in(code_tokens(header)) - {"defined"} if not name.startswith(("__", "CKA_")))
    return "".join(f"#undef {name}\n" for name in names).encode() + header


class Prelude:
    """Makes each further compile take milliseconds. `outcome` is that of its own compile."""

    def __init__(self, context: Context, workspace: Workspace, folder: Path) -> None:
        self._made_ns = time.time_ns()
        self.has_much_code = context.has_much_code and context.pass_.compiler.is_clang and not context.pass_.side
        inlined = fully_inlined(context.pass_)
        for pass_ in dict.fromkeys([without_function_names(inlined), inlined]):  # a source may read its own names
            self.outcome = self._compile(pass_, context, dataclasses.replace(workspace, folder=folder).part())
            if self.outcome.ok or self.outcome.ended:
                break

    def _compile(self, pass_: Pass, context: Context, workspace: Workspace) -> Outcome:
        # Options for the GPU back end may forbid calls to functions that are only declared.
        options = [option for option in without(pass_.options, "-include") if not option[-1].startswith("-amdgpu")]
        options.append(("-iquote", os.path.dirname(pass_.source)))
        self.stage = Stage(pass_.with_options(options), context.snapshot, workspace)
        self.is_clang = pass_.compiler.is_clang
        self._header = workspace.folder / "prelude.hpp"
        self._header.write_bytes(self._text(context))
        if self.is_clang:
            mode = ["-S", "-Xclang", "-emit-pch", "-Xclang", "-fpch-instantiate-templates", "-o", f"{self._header}.pch"]
        else:
            mode = ["-x", "c++-header", "-c", "-o", f"{self._header}.gch"]
        outcome = self.stage.compile(mode, str(self._header))
        return msgspec.structs.replace(outcome, read=(*outcome.read, os.path.realpath(pass_.source)))

    def _text(self, context: Context) -> bytes:
        source = context.pass_.source
        files = [option[1] for option in context.pass_.options if option[0] == "-include"]
        files += [source] if not context.includes_only else []
        text = b"".join(b'#include "%s"\n' % os.fsencode(self.stage.overlay.path(file)) for file in files)
        if context.includes_only:
            text += leading_directives(context.snapshot.read(source) or b"").removeprefix(BOM)
        tailored = encode(cpp_template("tailored.hpp.jinja").render(tailoring=context.tailoring))
        text += b"#define CKA_NOEXCEPT%s\n" % (b"" if context.tailoring.catches else b" noexcept")
        return text + _shielded((CPP / "support.hpp").read_bytes()) + _shielded(tailored)

    def is_current(self) -> bool:
        return not changed_since(self.outcome.read, self._made_ns)

    @property
    def flags(self) -> list[str]:
        """They bring it in, and make the diagnostics fit to be read as answers."""
        if self.is_clang:
            flags = ["-Xclang", "-include-pch", "-Xclang", f"{self._header}.pch", "-Xclang", "-fno-validate-pch"]
            flags += [f"-ferror-limit={_MOST_ERRORS}", "-fno-caret-diagnostics", "-fno-spell-checking"]
        else:
            flags = ["-include", str(self._header), "-fno-diagnostics-show-caret", "-fno-pretty-templates"]
            flags += [f"-fmax-errors={_MOST_ERRORS}"]
        return [*flags, f"-ftemplate-backtrace-limit={2 if self.is_clang else 4}"]
