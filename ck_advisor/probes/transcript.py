"""Reads the probes' answers out of clang's or GCC's diagnostics."""

import re
from dataclasses import dataclass, field

from ck_advisor.probes.records import SOFT, Answer, Probe
from ck_advisor.traces.names import split_arguments

_PROBE_LINE = re.compile(r"cka_probe_(\d+):(\d+)[:,]")
_ERROR = re.compile(r"(.*?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)")
_ANSWER = re.compile(
    r"(?:template class '|In instantiation of 'struct )cka::answer<(\d+), (.*)>'(?::| requested here)$"
)
_GCC_CONTEXT = re.compile(
    r".*: In (?:instantiation|substitution) of|.*:\d+: +(?:recursively )?required|.*: +in .*expansion"
)
_PLACE = re.compile(r" at [^()]*:\d+:\d+\)")


@dataclass
class Transcript:
    spelled: dict[int, str] = field(default_factory=dict)
    errors: dict[int, Answer] = field(default_factory=dict)
    stray_error: str = ""

    def answer(self, number: int, probe: Probe) -> Answer:
        replies = split_arguments(_PLACE.sub(")", self.spelled[number]))[1]
        return Answer(tuple(replies or [SOFT] * len(probe.questions)))


def read_transcript(diagnostics: str, is_clang: bool) -> Transcript:
    """Clang traces an error back to the probe's line after the message, and GCC before it."""
    transcript = Transcript()
    error: Answer | None = None
    asker: int | None = None
    for line in diagnostics.splitlines():
        if shown := _ANSWER.search(line):
            transcript.spelled[int(shown[1])] = shown[2].strip()
        place, message = _PROBE_LINE.match(line), _ERROR.match(line)
        if message and "cka-answer" in line:
            error = asker = None
        elif message:
            error = Answer(error=message[3][:600], error_at=(message[1], int(message[2])))
            transcript.stray_error = transcript.stray_error or error.error
            if place or not is_clang:
                asker = int(place[1]) if place else asker
                if asker is not None:
                    transcript.errors.setdefault(asker, error)
        elif place and place[2] == "1":
            if is_clang and error:
                transcript.errors.setdefault(int(place[1]), error)
            elif _GCC_CONTEXT.match(line):
                asker = int(place[1])
    return transcript
