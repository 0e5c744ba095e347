"""Turns probes and their answers into conditions for static_assert, in plain C++."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache

from ck_advisor.probes.cases import readable
from ck_advisor.probes.prelude import CPP
from ck_advisor.probes.records import Answer, Probe
from ck_advisor.traces.names import are_ambiguous, split_arguments

_LONGEST, _LONGEST_PASTED = 200, 600
_SPREAD, _SHORTEST, _RARE_RESULTS = 20, 2, 4
_NUMBER = re.compile(r"(?:const )?(?:bool|char|short|int|long|unsigned|signed|float|double| )+&*|[\w:]*_t&*")


def conditions(answers: Mapping[Probe, Answer]) -> list[str]:
    """For one family. What needs a stand-in type is left out, and a value's type is stated once."""
    found: dict[str, str] = {}
    typed = set()
    for probe, answer in answers.items():
        for label, condition, result in _stated(probe, answer):
            if not label.startswith("the type of") or label not in typed:
                found[condition] = result
                typed.add(label)
    # An even spread, the shortest, such as the empty pack, and a case for each of a few results that it would miss.
    every, count = list(found), min(len(found), _SPREAD)
    chosen = {every[at * len(every) // count] for at in range(count)} | {*sorted(every, key=len)[:_SHORTEST]}
    missed = {found[each]: each for each in every if found[each] not in {found[other] for other in chosen}}
    chosen.update(list(missed.values())[:_RARE_RESULTS])
    return [each for each in every if each in chosen]


def counterexample(probe: Probe, was: Answer, now: Answer) -> str:
    """Lines to paste below the header, which compile with only one of the versions; or nothing."""
    old, new = ([condition for _, condition, _ in _stated(probe, each, _short_standins())] for each in (was, now))
    apart = [(each, "before") for each in old if each not in new] + [(each, "after") for each in new if each not in old]
    if not apart:
        return ""
    condition, when = apart[0]
    needed = (line for name, line in _short_standins().items() if re.search(rf"standin::{name}\b", condition))
    lines = [*needed, f'static_assert({readable(condition, whole=True)}, "holds only {when} the change");']
    return "".join(f"\n    {line}" for line in lines)


@cache
def _short_standins() -> dict[str, str]:
    """Those that one line defines. The two left out need a base, and a trait's specialisation."""
    text = (CPP / "support.hpp").read_text().partition("namespace standin {")[2].partition("} // namespace")[0]
    found = re.finditer(r"(?m)^(?:template <(?:int|class)[^>]*> )?(?:struct|union|enum class|enum) (\w+)[^\n]*;$", text)
    return {each[1]: each[0].replace("CKA_ANY ", "") for each in found if each[1] not in ("heir", "special")}


def _stated(probe: Probe, answer: Answer, standins: Collection[str] = ()) -> Iterator[tuple[str, str, str]]:
    subject, *arguments = map(_plain, probe.types)
    for question, reply in zip(probe.questions, answer.replies, strict=False):
        kind, asked = split_arguments(_plain(question.type))
        said = split_arguments(reply)[1] or []
        if not asked or len(asked) != 1 or len(said) != 1 or "constant expression" in question.label:
            continue
        text = asked[0].replace("::cka::make<A_>()...", ", ".join(f"std::declval<{each}>()" for each in arguments))
        text = text.replace("::cka::make<", "std::declval<").replace("::cka::example<S_, 1>::get()", "S_{}")
        text = _unwrapped(text.replace("S_", subject), "::cka::example", _example, "::get()")
        text = re.sub(r"^typename |(?<=::)template |(?<![\w>:])::(?!cka)", "", text)
        if kind == "::cka::list":
            condition = f"std::is_same<{text}, {said[0]}>::value"
        elif kind == "::cka::flag":
            condition = ("!" if said[0] == "false" else "") + text
        else:
            condition = f"{text.removeprefix('static_cast<long long>(')[:-1]} == {said[0].rstrip('L')}"
        rest = re.sub(r"cka::standin::(\w+)", lambda each: "" if each[1] in standins else each[0], condition)
        is_plain = not re.search(r"\bcka\b|\b[AD]_\b|\.\.\.", rest) and not are_ambiguous([condition])[0]
        if is_plain and len(condition) <= (_LONGEST_PASTED if standins else _LONGEST):
            yield question.label, condition, said[0]


def _plain(text: str) -> str:
    text = re.sub(r"\(D_::yes \? \((.*?)\) : \(\1\)\)", r"\1", text)
    text = _unwrapped(text, "::cka::defer", lambda inner: inner[-1])
    text = _unwrapped(text, "::cka::bare", lambda inner: inner[0].removeprefix("const ").rstrip("& "))
    return _unwrapped(text, "::cka::id", lambda inner: inner[0])


def _example(inner: list[str]) -> str:
    if inner[0] == "int":
        return inner[1]
    return f"static_cast<{inner[0]}>({inner[1]})" if _NUMBER.fullmatch(inner[0]) else f"{inner[0]}{{}}"


def _unwrapped(text: str, name: str, write: Callable[[list[str]], str], ending: str = "") -> str:
    """Each `name<...>` with its `ending` becomes what `write` makes of the arguments. The innermost goes first."""
    while (start := text.rfind(f"{name}<")) >= 0:
        ends = (at + 1 for at in range(start, len(text)) if text[at] == ">")
        end = next((at for at in ends if text.count("<", start, at) == text.count(">", start, at)), len(text))
        if not (inner := split_arguments(text[start:end])[1]):
            break
        text = text[:start] + write(inner) + text[end:].removeprefix(ending)
    return text
