"""The jobs that put probes to a snapshot."""

import dataclasses
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import ClassVar

import jinja2
import msgspec

from ck_advisor.compiler.code_flags import fully_inlined, without_function_names
from ck_advisor.compiler.flags import without
from ck_advisor.compiler.jobs import Result
from ck_advisor.compiler.process import Limits, Outcome, Workspace
from ck_advisor.compiler.stage import Stage
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.probes.records import SOFT, Answer, Probe, Question
from ck_advisor.probes.transcript import read_transcript
from ck_advisor.syntax.tokens import code_tokens, encode, names_in

_CPP = Path(__file__).with_name("cpp")
_BATCH = 48
_BATCH_SECONDS = 15.0
_CONTROL = Probe(
    "",
    "",
    (),
    ("::cka::defer<D_, int>",),
    (Question("an answer", "::cka::list<S_>"), Question("a soft failure", "typename S_::type")),
    ("::cka::argument<::cka::standin::value&>().get() + 1",),
)


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_CPP), trim_blocks=True, undefined=jinja2.StrictUndefined
    )
    return environment.get_template("probe.hpp.jinja")


@cache
def _support() -> bytes:
    """It follows the user's source, which may have made a macro of a name such as N or T."""
    header = (_CPP / "support.hpp").read_bytes()
    names = sorted(name for name in names_in(code_tokens(header)) - {"defined"} if not name.startswith("__"))
    return "".join(f"#undef {name}\n" for name in names).encode() + header


class Context(msgspec.Struct, frozen=True):
    """Where probes are asked: after a pass's source, or after its leading #includes alone.

    The stand-in types get a function for each of `decoys`, which captures an unqualified call of that name.
    """

    pass_: Pass
    snapshot: Snapshot
    includes_only: bool = False
    decoys: tuple[str, ...] = ()


def leading_directives(source: bytes) -> bytes:
    """The preprocessor lines that a source opens with, as far as their #if groups are closed."""
    depth = end = 0
    for token in code_tokens(source):
        if token.kind != "directive":
            break
        word = token.text[1:].lstrip()
        depth += word.startswith("if") - word.startswith("endif")
        end = end if depth else token.end
    return source[:end] + b"\n"


class Answers(Result, frozen=True):
    """`assembly` is the code of the probes that have some, each in a function `cka_run_N`, N being its position."""

    answers: tuple[Answer, ...] = ()
    assembly: str = ""
    assembly_error: str = ""


class Ask(msgspec.Struct, frozen=True):
    cached: ClassVar[bool] = True
    context: Context
    probes: tuple[Probe, ...]
    with_code: bool = False

    def run(self, workspace: Workspace) -> Answers:
        session = _Session(self.context, (*self.probes, _CONTROL), workspace)
        outcome = session.precompile()
        if not outcome.ok:
            return Answers(outcome)
        # Were the probes themselves at fault, they would all fail alike, and any change would pass.
        session.settle([len(self.probes)])
        if (control := session.answers[len(self.probes)]).replies != ("cka::list<int>", SOFT):
            return Answers(
                Outcome(False, f"error: a probe with a known answer gives {control.error or control.replies}")
            )
        numbers = range(len(self.probes))
        for start in numbers[::_BATCH]:
            session.settle(numbers[start : start + _BATCH])
        answers = tuple(session.answers[number] for number in numbers)
        with_code = [n for n in numbers if self.with_code and self.probes[n].code and answers[n].is_informative]
        return Answers(outcome, answers, *session.assemble(with_code))


class _Session:
    """The context is compiled once, as a precompiled header, which makes each further compile take milliseconds."""

    def __init__(self, context: Context, probes: Sequence[Probe], workspace: Workspace) -> None:
        pass_ = without_function_names(fully_inlined(context.pass_))
        self._forced = [option[1] for option in pass_.options if option[0] == "-include"]
        # Options for the GPU back end may forbid calls to functions that are only declared.
        options = [option for option in without(pass_.options, "-include") if not option[-1].startswith("-amdgpu")]
        options.append(("-iquote", os.path.dirname(pass_.source)))
        self._stage = Stage(pass_.with_options(options), context.snapshot, workspace)
        self._context, self._probes, self._folder = context, probes, workspace.folder
        self._is_clang = pass_.compiler.is_clang
        self._prelude = self._folder / "prelude.hpp"
        limits = Limits(min(workspace.limits.seconds, _BATCH_SECONDS), workspace.limits.memory)
        self._brief = dataclasses.replace(workspace, limits=limits)
        self._rendered = cache(self._render)
        self.answers: dict[int, Answer] = {}

    def precompile(self) -> Outcome:
        context, overlay = self._context, self._stage.overlay
        source = context.pass_.source
        files = self._forced if context.includes_only else [*self._forced, source]
        text = b"".join(b'#include "%s"\n' % os.fsencode(overlay.path(file)) for file in files)
        if context.includes_only:
            text += leading_directives(context.snapshot.read(source) or b"").removeprefix(b"\xef\xbb\xbf")
        text += _support()
        for name in context.decoys:
            text += (
                b"namespace cka { namespace standin { template <class... A_> CKA_ANY empty %s(A_&&...); } }\n"
                % name.encode()
            )
        self._prelude.write_bytes(text)
        if self._is_clang:
            mode = [
                "-S",
                "-Xclang",
                "-emit-pch",
                "-Xclang",
                "-fpch-instantiate-templates",
                "-o",
                f"{self._prelude}.pch",
            ]
        else:
            mode = ["-x", "c++-header", "-c", "-o", f"{self._prelude}.gch"]
        outcome = self._stage.compile(mode, str(self._prelude))
        return msgspec.structs.replace(outcome, read=(*outcome.read, os.path.realpath(source)))

    def _render(self, number: int, for_code: bool) -> bytes:
        return encode(_template().render(probe=self._probes[number], number=number, for_code=for_code))

    def _compile(self, numbers: Sequence[int], for_code: bool) -> Outcome:
        source = self._folder / "probes.cpp"
        source.write_bytes(b"\n".join(self._rendered(number, for_code) for number in numbers))
        mode = ["-S", "-o", str(self._folder / "probes.s")] if for_code else ["-fsyntax-only"]
        if self._is_clang:
            mode += ["-Xclang", "-include-pch", "-Xclang", f"{self._prelude}.pch", "-Xclang", "-fno-validate-pch"]
            mode += ["-ferror-limit=0", "-fno-caret-diagnostics", "-fno-spell-checking", "-ftemplate-backtrace-limit=2"]
        else:
            mode += ["-include", str(self._prelude), "-fno-diagnostics-show-caret", "-fno-pretty-templates"]
            mode += ["-ftemplate-backtrace-limit=4"]
        return self._stage.run(mode, str(source), None if for_code else self._brief)

    def settle(self, numbers: Sequence[int]) -> None:
        """Asks until a compile is free of errors: an ill-formed instantiation is reported at its first use only."""
        while numbers:
            outcome = self._compile(numbers, for_code=False)
            transcript = read_transcript(outcome.diagnostics, self._is_clang)
            if failed := {number: error for number, error in transcript.errors.items() if number in numbers}:
                self.answers |= failed
                numbers = [number for number in numbers if number not in failed]
            elif not transcript.stray_error and all(number in transcript.spelled for number in numbers):
                self.answers |= {number: transcript.answer(number, self._probes[number]) for number in numbers}
                return
            elif len(numbers) == 1:
                self.answers[numbers[0]] = Answer(
                    error=outcome.ended or transcript.stray_error or "the compiler failed"
                )
                return
            else:  # a hang, a crash, or an error that names no probe
                self.settle(numbers[: len(numbers) // 2])
                numbers = numbers[len(numbers) // 2 :]

    def assemble(self, numbers: Sequence[int]) -> tuple[str, str]:
        if not numbers:
            return "", ""
        outcome = self._compile(numbers, for_code=True)
        if not outcome.ok:
            return "", outcome.diagnostics
        return self._stage.overlay.restore((self._folder / "probes.s").read_text(errors="replace")), ""
