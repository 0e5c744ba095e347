"""The job that puts probes to a snapshot."""

import dataclasses
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import ClassVar

import msgspec

from ck_advisor.compiler.jobs import Result
from ck_advisor.compiler.process import Outcome, Workspace
from ck_advisor.compiler.units import Pass
from ck_advisor.probes.own_code import for_probes_alone, heavy_probes
from ck_advisor.probes.prelude import Context, Prelude, cpp_template
from ck_advisor.probes.records import SOFT, Answer, Probe, Question
from ck_advisor.probes.transcript import read_transcript
from ck_advisor.syntax.tokens import encode

_BATCH = 48
# Each probe prints its answer, so silence means one that runs away.
_SILENCE, _PATIENT_SILENCE = 2.5, 20.0
_SCALAR_IR = ("-emit-llvm", "-fno-vectorize", "-fno-slp-vectorize")
_PLAIN_IR = ("-emit-llvm", "-Xclang", "-disable-llvm-passes")
_CONTROL = Probe(
    "",
    "",
    (),
    ("::cka::defer<D_, int>",),
    (Question("an answer", "::cka::list<S_>"), Question("a soft failure", "typename S_::type")),
    ("::cka::argument<::cka::standin::value&>().get() + 1",),
)


@lru_cache(maxsize=2048)
def _rendered(probe: Probe, number: int, for_code: bool) -> bytes:
    return encode(cpp_template("probe.hpp.jinja").render(probe=probe, number=number, for_code=for_code))


def _batches(probes: Sequence[Probe]) -> Iterator[list[int]]:
    """Each error has its batch asked again. Long packs are slow and seldom fail, so they go by themselves."""
    for are_long in (False, True):
        numbers = [number for number, probe in enumerate(probes) if probe.is_long == are_long]
        yield from (numbers[start : start + _BATCH] for start in range(0, len(numbers), _BATCH))


class Answers(Result, frozen=True):
    """`assembly` is the code of the probes that have some, each in a function `cka_run_N`, N being its position.

    It is LLVM's IR, if they were asked `as_ir`.
    """

    answers: tuple[Answer, ...] = ()
    assembly: str = ""
    assembly_error: str = ""
    assembly_was_ended: bool = False


class Ask(msgspec.Struct, frozen=True):
    cached: ClassVar[bool] = True
    context: Context
    probes: tuple[Probe, ...]
    with_code: bool = False
    is_patient: bool = False
    as_ir: bool = False
    marks_heavy: bool = False

    @property
    def pass_(self) -> Pass:
        return self.context.pass_

    def run(self, workspace: Workspace) -> Answers:
        key = msgspec.msgpack.encode(self.context)
        with workspace.shelf.borrow(key, partial(self._prelude, workspace), Prelude.is_current) as prelude:
            if not prelude.outcome.ok:
                return Answers(prelude.outcome)
            session = _Session(prelude, self.probes, workspace, self.is_patient)
            numbers = range(len(self.probes))
            for batch in _batches(self.probes):
                session.settle(batch)
            calls = [n for n in numbers if self.probes[n].code and session.answers[n].is_informative]
            if self.marks_heavy and prelude.has_much_code and calls:
                session.mark_heavy(calls)
            answers = tuple(session.answers[number] for number in numbers)
            return Answers(prelude.outcome, answers, *session.assemble(calls if self.with_code else (), self.as_ir))

    def _prelude(self, workspace: Workspace, folder: Path) -> Prelude:
        """Were the probes themselves at fault, they would all fail alike, and any change would pass."""
        prelude = Prelude(self.context, workspace, folder)
        if prelude.outcome.ok:
            session = _Session(prelude, [_CONTROL], workspace, is_patient=True)
            session.settle([0])
            if (control := session.answers[0]).replies != ("cka::list<int>", SOFT):
                said = control.error or control.replies
                prelude.outcome = Outcome(False, f"error: a probe with a known answer gives {said}")
        return prelude


class _Session:
    def __init__(self, prelude: Prelude, probes: Sequence[Probe], workspace: Workspace, is_patient: bool) -> None:
        self._prelude, self._probes, self._workspace = prelude, probes, workspace
        limits = msgspec.structs.replace(workspace.limits, silence=_PATIENT_SILENCE if is_patient else _SILENCE)
        self._brief = dataclasses.replace(workspace, limits=limits)
        self._listing = workspace.folder / "probes.s"
        self.answers: dict[int, Answer] = {}

    def _compile(self, numbers: Sequence[int], for_code: bool, flags: Sequence[str] = ()) -> Outcome:
        source = self._workspace.folder / "probes.cpp"
        source.write_bytes(b"\n".join(_rendered(self._probes[number], number, for_code) for number in numbers))
        mode = ["-S", "-o", str(self._listing)] if for_code else ["-fsyntax-only"]
        workspace = self._workspace if for_code else self._brief
        return self._prelude.stage.run([*mode, *flags, *self._prelude.flags], str(source), workspace)

    def settle(self, numbers: Sequence[int]) -> None:
        """Asks until a compile is free of errors: an ill-formed instantiation is reported at its first use only."""
        while numbers := self._without_hopeless(numbers):
            outcome = self._compile(numbers, for_code=False)
            transcript = read_transcript(outcome.diagnostics, self._prelude.is_clang)
            failed = {number: error for number, error in transcript.errors.items() if number in numbers}
            heard = [at for at, number in enumerate(numbers, 1) if number in failed or number in transcript.spelled]
            if outcome.ended and (stuck := max(heard, default=0)) < len(numbers):
                # Those after it go on by themselves, or each further hang would repeat all those before.
                self.answers |= {**failed, numbers[stuck]: Answer(error=outcome.ended)}
                self.settle([number for number in numbers[:stuck] if number not in failed])
                numbers = numbers[stuck + 1 :]
            elif failed:
                self.answers |= failed
                numbers = [number for number in numbers if number not in failed]
            elif not transcript.stray_error and not outcome.ended and len(heard) == len(numbers):
                self.answers |= {number: transcript.answer(number, self._probes[number]) for number in numbers}
                return
            elif len(numbers) == 1:
                error = outcome.ended or transcript.stray_error or "the compiler failed"
                self.answers[numbers[0]] = Answer(error=error)
                return
            else:  # an error that names no probe, or an end after every answer
                first = self._first_part(numbers, bool(outcome.ended))
                self.settle(first)
                numbers = [number for number in numbers if number not in first]

    def _first_part(self, numbers: Sequence[int], ran_away: bool) -> Sequence[int]:
        """What runs away is mostly a large number, and one of those settles the others."""
        far_out = [number for number in numbers if self._probes[number].is_far_out]
        return far_out[:1] if ran_away and far_out else numbers[: len(numbers) // 2]

    def _without_hopeless(self, numbers: Sequence[int]) -> list[int]:
        """Once a large number has run away, the same template's others are taken to do so too."""
        probes, ended = self._probes, ((n, answer) for n, answer in self.answers.items() if answer.was_ended)
        lost = {probes[number].family: answer for number, answer in ended if probes[number].is_far_out}
        self.answers |= {
            n: lost[probes[n].family] for n in numbers if probes[n].is_far_out and probes[n].family in lost
        }
        return [number for number in numbers if number not in self.answers]

    def mark_heavy(self, numbers: Sequence[int]) -> None:
        if self._compile(numbers, True, _PLAIN_IR).ok:
            for number in heavy_probes(self._listing.read_bytes().decode()):
                self.answers[number] = msgspec.structs.replace(self.answers[number], is_heavy=True)

    def assemble(self, numbers: Sequence[int], as_ir: bool) -> tuple[str, str, bool]:
        if not numbers:
            return "", "", False
        flags = _SCALAR_IR if as_ir else ()
        if not self._prelude.has_much_code:
            outcome = self._compile(numbers, True, flags)
        elif (outcome := self._compile(numbers, True, _PLAIN_IR)).ok:
            module = self._workspace.folder / "probes.ll"
            module.write_bytes(for_probes_alone(self._listing.read_bytes().decode()).encode())
            outcome = self._prelude.stage.run(
                ["-S", "-o", str(self._listing), *flags, "-x", "ir"], str(module), self._workspace
            )
        if not outcome.ok:
            return "", outcome.diagnostics, bool(outcome.ended)
        return self._prelude.stage.overlay.restore(self._listing.read_text(errors="replace")), "", False
