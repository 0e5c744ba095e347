"""Reads the new #if lines in kernels' bodies. No probe can call a kernel, and the build has only some of the GPUs."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ck_advisor.syntax.conditionals import taken, tested_in
from ck_advisor.syntax.host_effects import needed_by_the_host
from ck_advisor.syntax.kernels import Kernel, kernel_marks, kernel_templates
from ck_advisor.syntax.tokens import Tokens, closing, code_tokens, find, names_in, spell, split, text_at, texts
from ck_advisor.verify.touched import View
from ck_advisor.verify.verdict import Kind, Refusal

_OF_THE_TARGET = re.compile(r"__(?:gfx|GFX|HIP|CUDA|AMDG)")
_ASKS_FOR_HIP = re.compile(rb"(?m)^[ \t]*#[ \t]*(?:el)?if.*\b__(?:HIP|HIPCC|CUDACC)__\b")
_HOST = frozenset({"__HIP__", "__HIPCC__"})
_DEVICE = _HOST | {"__HIP_DEVICE_COMPILE__", "__AMDGCN__", "__AMDGPU__"}
_DISCARDS = frozenset({"void", "static_cast", "sizeof", "std", "ignore"})


class Guards(NamedTuple):
    """By the kernels' names. Those that are `only_guarded` are read as before by all but HIP's host pass."""

    only_guarded: set[str]
    faults: dict[str, str]


def check_guards(view: View) -> set[str]:
    """Gives the names of the kernels that need no probe."""
    files = [(each.base or b"", each.result or b"") for each in view.trial.change.files]
    if not (files := [(old, new) for old, new in files if _of_the_target(old) != _of_the_target(new)]):
        return set()
    tree = view.trial.before
    guards = read_guards(files, [tree.read(path) or b"" for path in view.traced.outcome.read if tree.contains(path)])
    for name, fault in guards.faults.items():
        raise Refusal(Kind.CHANGED, fault, view.failure(name))
    return guards.only_guarded


def read_guards(files: Sequence[tuple[bytes, bytes]], sources: Sequence[bytes]) -> Guards:
    """Of `files`, each before and after. `sources` are all that are read with them."""
    marks, serves_others = kernel_marks(sources), any(map(_ASKS_FOR_HIP.search, sources))
    needed = needed_by_the_host(sources)
    kept, rewritten, faults = set[str](), set[str](), dict[str, str]()
    for versions in files:
        olds, news = (list(kernel_templates(each, marks)) for each in versions)
        for name in dict.fromkeys(each.name for each in olds):
            overloads = ([each for each in side if each.name == name] for side in (olds, news))
            for old, new in zip(*overloads, strict=False):
                if fault := _split(old, new, serves_others) or _lost(old, new, needed):
                    faults[name] = fault
                (kept if not fault and _is_only_guarded(old, new, serves_others) else rewritten).add(name)
    return Guards(kept - rewritten, faults)


def _of_the_target(source: bytes) -> list[str]:
    return [each.text for each in code_tokens(source) if each.kind == "directive" and _OF_THE_TARGET.search(each.text)]


def _settings(old: Kernel, new: Kernel) -> list[set[str]]:
    """The project's own switches: all off, and all on."""
    return [set(), {each for each in tested_in([*old.body, *new.body]) if not _OF_THE_TARGET.search(each)}]


def _readings(old: Kernel, new: Kernel, serves_others: bool) -> Iterator[dict[str, tuple[tuple[str, ...], ...]]]:
    """For each setting: both bodies, as each compile but HIP's host pass reads them."""
    special = sorted(filter(_OF_THE_TARGET.search, tested_in([*old.body, *new.body]) - _DEVICE))
    targets = {f"a GPU with {each}": _DEVICE | {each} for each in special}
    targets["another GPU" if special else "a GPU"] = _DEVICE
    targets |= {"a build without HIP": frozenset()} if serves_others else {}
    for setting in _settings(old, new):
        yield {
            label: tuple(texts(taken(each.body, holding | setting)) for each in (old, new))
            for label, holding in targets.items()
        }


def _split(old: Kernel, new: Kernel, serves_others: bool) -> str:
    """The build's own GPUs show nothing of a body that differs from theirs."""
    for reading in _readings(old, new, serves_others):
        for (one, (was, now)), (other, (was_too, now_too)) in itertools.combinations(reading.items(), 2):
            if was == was_too and now != now_too:
                return f"the kernel {old.name} had one body for {one} and for {other}, and now has two"
    return ""


def _lost(old: Kernel, new: Kernel, needed: set[str]) -> str:
    """The same host code shows this only for the arguments that the build has."""
    for setting in _settings(old, new):
        was, now = (taken(each.body, _HOST | setting) for each in (old, new))
        still = {(use, conditions) for use, conditions, instantiates in _uses(now, needed) if instantiates}
        for use, conditions, _ in _uses(was, needed) if texts(was) != texts(now) else ():
            if still.isdisjoint({(use, conditions), (use, ())}):
                why = "which gives the host something to initialise or register"
                return f"the host pass of the kernel {old.name} no longer always instantiates {''.join(use)}, {why}"
    return ""


def _uses(body: Tokens, names: set[str]) -> Iterator[tuple[tuple[str, ...], Sequence[str], bool]]:
    """Each with its arguments, the `if constexpr` conditions before it, and whether it is more than named."""
    conditions = {at: spell(body[at + 2 : closing(body, at + 2)]) for at in find(body, "if", "constexpr")}
    for at in (at for at, token in enumerate(body) if token.text in names):
        end = (closing(body, at + 1) or at if text_at(body, at + 1) == "<" else at) + 1
        start = max(each for each in range(at) if body[each].text in (";", "{", "}")) + 1
        is_alias = body[start].text in ("using", "typedef") and text_at(body, end) != "::"
        before = tuple(text for place, text in conditions.items() if place < at)
        yield texts(body[at:end]), before, not is_alias and text_at(body, end) not in ("*", "&")


def _is_only_guarded(old: Kernel, new: Kernel, serves_others: bool) -> bool:
    """What is new to the host pass may only mark something as used."""
    for setting in _settings(old, new):
        was, now = (split(taken(each.body[1:-1], _HOST | setting), ";") for each in (old, new))
        added = [token for each in now if texts(each) not in map(texts, was) for token in each]
        known = names_in([*old.head, *old.body]) - {"static_assert"} | _DISCARDS
        if names_in(added) - known or any(each.kind == "number" for each in added):
            return False
    bodies = (each for reading in _readings(old, new, serves_others) for each in reading.values())
    return texts(old.head) == texts(new.head) and all(was == now for was, now in bodies)
