"""Chooses the probes for a template in two steps: find arguments that it accepts, then vary those."""

import itertools
import math
import sys
from collections.abc import Callable, Iterator, Mapping

import msgspec

from ck_advisor.probes.cases import STANDIN, Case, Target
from ck_advisor.probes.class_probes import ClassProber
from ck_advisor.probes.function_probes import FunctionProber
from ck_advisor.probes.hazards import found_to_hold_nothing, hazards
from ck_advisor.probes.material import Material
from ck_advisor.probes.numbers import (
    BEYOND_8_BITS,
    BEYOND_16_BITS,
    BEYOND_DEPTH,
    drawn,
    plain_numbers,
    with_an_index_let_in,
    with_hard_numbers,
    with_large_numbers,
    with_long_strides,
    with_other_widths,
)
from ck_advisor.probes.records import SOFT, Answer, Probe
from ck_advisor.probes.seeds import called_slots, guessed_cases, real_cases, within_patterns
from ck_advisor.probes.variations import (
    variations,
    with_elements_kept,
    with_longest_packs,
    with_one_way_to_throw,
    with_stand_ins_inside,
)
from ck_advisor.syntax.tokens import texts
from ck_advisor.traces.names import split_arguments

_MOST_SEEDS = 40
_MOST_VARIED = 4
_MOST_CALLS = 30
# With fewer variations than this, there are fewer seeds too, and no unusual cases.
_FEW = 100
_VARIATIONS_PER_SEED = 20
_VARIATIONS_PER_DRAW = 20
# An answer that is longer holds a list.
_LONGEST_NUMBERS = 1000


class Plan:
    """`most` bounds the variations; with 0, only the seeds are asked."""

    def __init__(
        self, target: Target, material: Material, is_scratch: Callable[[str], bool], most: int, with_long: bool
    ) -> None:
        self._target, self._material, self._most, self._with_long = target, material, most, with_long
        definition = target.definition
        is_new = definition.signature not in [each.signature for each in material.index.family(definition.family)]
        self._prober = (
            FunctionProber(target, material, is_new)
            if definition.is_function
            else ClassProber(target, material, is_scratch)
        )
        self._takes_a_callable = definition.is_function and bool(called_slots(target, material))
        self._real = real_cases(target, material)
        guessed = guessed_cases(target, material)
        limit = _MOST_SEEDS if most >= _FEW else _MOST_SEEDS // 2 if most else _MOST_SEEDS // 8
        cases = self._real[:limit] + guessed[:: len(guessed) // limit + 1]
        self._seeds = {self._probe(case): case for case in cases}
        # Each shows whether a number counts steps or elements, and so cannot be made any larger. A member class
        # does not show what the class around it counts.
        unseen = {name for owner in definition.owners if definition.kind == "class" for name in owner.parameter_names}
        self._scouts = {
            self._far_out(case | {name: (BEYOND_DEPTH,)}): name
            for case in (self._real[:1] + guessed[:1] if with_long and most >= _FEW else ())
            for name in plain_numbers(case, target)
            if name not in unseen
        }

    @property
    def seeds(self) -> list[Probe]:
        return [*self._seeds, *self._scouts]

    def probes(self, answers: Mapping[Probe, Answer]) -> list[Probe]:
        """All that is asked of both versions, given what the old one said to the seeds."""
        answering = {probe: case for probe, case in self._seeds.items() if answers[probe].is_informative}
        light = {probe: case for probe, case in answering.items() if not answers[probe].is_heavy}
        chosen = self._worth_varying(light or self._seeds, answers)
        probes = self.seeds + [probe for case in chosen for probe in self._prober.probes(case, True)]
        share = self._most // 2
        for number, seed in enumerate(chosen if share else ()):
            varied = variations(seed, self._target, self._material, with_long=self._with_long and number == 0)
            most = max(self._calls(seed), _MOST_CALLS)
            cases = list({repr(case): case for case in varied if self._calls(case) <= most}.values())
            # The first seed gets half of the probes. Thinning evenly keeps some of every kind.
            count = min(len(cases), share // (len(chosen) - 1) if number else share)
            probes += [self._probe(cases[at * len(cases) // count]) for at in range(count)]
        listed = [case for case in chosen if self._has_a_list(case)]
        for seed in [*chosen[:2], *(each for each in listed[:1] if each not in chosen[:2])] if share else ():
            cases = list(with_hard_numbers(seed, self._target, self._material, self._with_long))
            longest = with_longest_packs(seed, self._target, self._material) if self._with_long else ()
            cases += [case for case in longest if self._calls(case) <= max(self._calls(seed), _MOST_CALLS)]
            cases += with_an_index_let_in(seed, self._target, self._material, *BEYOND_8_BITS)
            cases += with_one_way_to_throw(seed, self._target, self._material)
            cases += with_stand_ins_inside(seed, self._target, self._material)
            probes += [self._probe(case) for case in cases]
            probes += map(self._far_out, with_an_index_let_in(seed, self._target, self._material, *BEYOND_16_BITS))
            probes += self._beyond_the_usual(seed, answers) if self._most >= _FEW else ()
        probes += map(self._probe, within_patterns(self._target, self._material) if self._most >= _FEW else ())
        tables = (list(found_to_hold_nothing(seed, self._target, self._material)) for seed in light.values())
        probes += map(self._probe, next(filter(None, tables), []) if self._most >= _FEW else ())
        # Where a search stops depends on its arguments, so this is asked of many seeds.
        for seed in [*(light or answering).values()][: self._most // _VARIATIONS_PER_SEED]:
            cases = list(with_elements_kept(seed, self._target, self._material))
            probes += [self._probe(case) for case in cases]
        return list(dict.fromkeys(probes))

    def _beyond_the_usual(self, seed: Case, answers: Mapping[Probe, Answer]) -> Iterator[Probe]:
        """Their code counts only where it is seen to do something else: the optimiser orders arithmetic as it likes."""
        target, material = self._target, self._material
        cases = [*hazards(seed, target, material), *drawn(seed, target, material, self._most // _VARIATIONS_PER_DRAW)]
        cases += with_other_widths(seed, target, material)
        for case in (each for each in cases if self._calls(each) <= _MOST_CALLS and each != seed):
            probe = self._probe(case)
            yield msgspec.structs.replace(probe, code="effects") if probe.code == "same" else probe
        counts = {name for probe, name in self._scouts.items() if self._may_count(answers[probe])}
        names = [name for name in plain_numbers(seed, target) if name in {*self._scouts.values()} - counts]
        yield from map(self._far_out, with_large_numbers(seed, names, sorted(counts & seed.keys())) if names else ())
        tells_more = self._scouts and not any(self._is_silent(answers[probe]) for probe in self._scouts)
        if tells_more and not {"/", "%"}.isdisjoint(texts(material.tokens)):
            yield from map(self._far_out, with_long_strides(seed, plain_numbers(seed, target)))

    def _may_count(self, answer: Answer) -> bool:
        is_a_list = len(str(answer.replies)) > _LONGEST_NUMBERS
        return self._is_silent(answer) or answer.ran_out_of_depth or answer.was_ended or is_a_list

    def _is_silent(self, answer: Answer) -> bool:
        """A class that tells nothing but its layout may count, or refuse a number, in its member functions."""
        return self._target.definition.kind == "class" and sum(each != SOFT for each in answer.replies) == 1

    def _probe(self, case: Case) -> Probe:
        return msgspec.structs.replace(self._prober.probes(case, False)[0], calls=self._calls(case))

    def _far_out(self, case: Case) -> Probe:
        return msgspec.structs.replace(self._probe(case), is_far_out=True)

    def _calls(self, case: Case) -> int:
        """With a callable, a list of numbers may be the extents of nested loops."""
        slots = self._target.slots
        # A number just before a pack is its head.
        pairs = itertools.pairwise([("", ()), *case.items()])
        packs = ((*(head if len(head) == 1 else ()), *row) for (_, head), (name, row) in pairs if slots[name].is_pack)
        lists = (split_arguments(each)[1] or () for row in case.values() for each in row if STANDIN not in each)
        rows = ([int(each) + 1 for each in row if each.isdecimal() and each != "0"] for row in (*packs, *lists))
        calls = max((math.prod(row) for row in rows if len(row) > 1 and self._takes_a_callable), default=0)
        return min(calls, sys.maxsize)  # a job's numbers have 64 bits

    def _worth_varying(self, seeds: Mapping[Probe, Case], answers: Mapping[Probe, Answer]) -> list[Case]:
        """The seeds that answer most, as unlike one another as can be: one of the build's own, and guesses."""

        def answered(probe: Probe) -> int:
            replies = zip(probe.questions, answers[probe].replies, strict=False)
            return sum(reply != SOFT and not question.may_gain for question, reply in replies)

        best = max(map(answered, seeds), default=0)
        working = [case for probe, case in seeds.items() if answered(probe) == best]
        real = [case for case in working if case in self._real]
        by_types = {self._types_in(case): case for case in reversed(working) if case not in real}
        guessed = [case for case in working if case in by_types.values()]
        count = _MOST_VARIED + self._target.definition.is_function if self._most >= _FEW else 2
        chosen = (guessed[:1] + real[:1] + guessed[1:] + real[-1:1:-1])[:count]
        # A specialisation for a list is reached only by a list, whose elements must be varied too.
        lists = [case for case in working if self._has_a_list(case)]
        return chosen if any(case in lists for case in chosen) else chosen + lists[-1:]

    def _has_a_list(self, case: Case) -> bool:
        parts = map(split_arguments, self._types_in(case))
        return any(inner and self._material.list_shape(head, self._target.definition) for head, inner in parts)

    def _types_in(self, case: Case) -> tuple[str, ...]:
        return tuple(each for name, row in case.items() if self._target.slots[name].kind == "type" for each in row)
