"""Each idiom on its spellings and near misses in rules/, and its flat form against a plain Python model."""

import functools
import itertools
import random

import pytest
from rewriting import rewritten_as_its_cases_say

from ck_advisor.compiler.jobs import Check


def numbers(items):
    return ", ".join(map(str, items))


def types(items):
    return ", ".join(f"num<{item}>" for item in items)


def after(text):
    return f", {text}" if text else ""


def tens(item):
    return int(item / 10)


def lists(items):
    return [items[start : start + 2] for start in range(0, len(items) + 1, 2)]


def permutation(items):
    return sorted(range(len(items)), key=items.__getitem__)


def inverted(items):
    return [permutation(items).index(place) for place in range(len(items))]


def is_seq(spelled, items):
    return f"same<{spelled}, seq<{numbers(items)}>>::value"


def is_list(spelled, items):
    return f"same<{spelled}, list<{types(items)}>>::value"


def mask(items):
    return [item % 3 for item in items]


def from_the_right(items, seed):
    return list(itertools.accumulate(reversed(items), lambda total, item: item - total, initial=seed))


# For each case, a C++ truth about a list `xs` and a number `n`; None where the case does not take them.
MODELS = {
    "generate": {
        "range_by_halving": lambda xs, n: is_seq(f"span<{n}, {len(xs)}>::result", range(n, n + len(xs))),
        "repeated_type": lambda xs, n: is_list(f"copies<num<{n}>, {len(xs)}>::type", [n] * len(xs)),
        "tabulated_through_a_helper": lambda xs, n: is_seq(
            f"table<{len(xs)}, square>::type", [k * k for k in range(len(xs))]
        ),
    },
    "index": {
        "value_in_an_enum": lambda xs, n: xs and f"nth<{n % len(xs)}, {numbers(xs)}>::result == {xs[n % len(xs)]}",
        "type_by_dropping": lambda xs, n: (
            xs and f"item<list<{types(xs)}>, {n % len(xs)}>::element::value == {xs[n % len(xs)]}"
        ),
    },
    "concatenate": {
        "pairwise": lambda xs, n: is_seq(
            f"concat<{', '.join(f'seq<{numbers(each)}>' for each in lists(xs))}>::type", xs
        ),
        "types_by_inheritance": lambda xs, n: is_list(
            f"concat<{', '.join(f'list<{types(each)}>' for each in lists(xs))}>::result", xs
        ),
    },
    "reverse": {
        "values_by_appending": lambda xs, n: is_seq(f"reverse<seq<{numbers(xs)}>>::type", xs[::-1]),
        "types_with_an_accumulator": lambda xs, n: is_list(
            f"flip<list<{types(xs)}>, list<num<{n}>>>::result", [*xs[::-1], n]
        ),
        "through_overloads": lambda xs, n: (
            f"same<backwards<const typed<long{after(numbers(xs))}>>::type, "
            f"typed<long{after(numbers(xs[::-1]))}>>::value"
        ),
    },
    "reduce": {
        "accumulator_in_an_enum": lambda xs, n: f"sum<{numbers([n, *xs])}>::result == {n + sum(xs)}",
        "greatest_through_a_base": lambda xs, n: xs and f"same<greatest<{numbers(xs)}>::type, num<{max(xs)}>>::value",
        "functor_from_the_right": lambda xs, n: (
            f"fold<minus, seq<{numbers(xs)}>, {n}>::value == {from_the_right(xs, n)[-1]}"
        ),
        "types": lambda xs, n: f"sum<list<{types(xs)}>>::total == {sum(xs)}",
    },
    "scan": {
        "exclusive_sums": lambda xs, n: is_seq(
            f"offsets<{numbers([n, *xs])}>::type", [n + sum(xs[:k]) for k in range(len(xs))]
        ),
        "functor_from_the_back": lambda xs, n: is_seq(
            f"totals<seq<{numbers(xs)}>, minus, {n}>::result", from_the_right(xs, n)[:0:-1]
        ),
    },
    "filter": {
        "types_by_a_predicate": lambda xs, n: is_list(
            f"keep<is_large, list<{types(xs)}>>::type", [x for x in xs if x > 9]
        ),
        "values_by_a_mask": lambda xs, n: is_seq(
            f"pick<seq<{numbers(xs)}>, seq<{numbers(mask(xs))}>>::result", itertools.compress(xs, mask(xs))
        ),
        "without_a_type": lambda xs, n: is_list(f"without<{types([n, *xs])}>::type", [x for x in xs if x != n]),
    },
    "find": {
        "position_of_a_type": lambda xs, n: n in xs and f"index_of<{types([n, *xs])}>::value == {xs.index(n)}",
        "value_or_minus_one": lambda xs, n: (
            f"locate<seq<{numbers(xs)}>, {n}>::where == {xs.index(n) if n in xs else -1}"
        ),
        "count": lambda xs, n: f"how_many<positive{after(numbers(xs))}>::value == {sum(x > 0 for x in xs)}",
    },
    "sort": {
        "insertion_with_a_comparator": lambda xs, n: is_seq(
            f"sort<seq<{numbers(xs)}>, by_tens>::type", sorted(xs, key=tens)
        ),
        "merging_ties_from_the_right": lambda xs, n: is_seq(
            f"sort<seq<{numbers(xs)}>, by_tens>::sorted", sorted(xs, key=tens, reverse=True)[::-1]
        ),
        "types": lambda xs, n: is_list(f"sort<tens_less{after(types(xs))}>::type", sorted(xs, key=tens)),
    },
    "unique": {
        "runs": lambda xs, n: is_seq(f"dedupe<seq<{numbers(xs)}>>::type", [x for x, _ in itertools.groupby(xs)]),
        "types_keeping_the_last": lambda xs, n: is_list(
            f"distinct<{types(xs)}>::result", list(dict.fromkeys(xs[::-1]))[::-1]
        ),
    },
    "inverse": {
        "by_searching": lambda xs, n: is_seq(f"inverse<seq<{numbers(permutation(xs))}>>::type", inverted(xs)),
        "by_writing": lambda xs, n: is_seq(f"inverse<seq<{numbers(permutation(xs))}>>::map", inverted(xs)),
    },
}


@functools.cache
def samples():
    chance = random.Random(4)
    pools = [[chance.randint(-25, 45) for _ in range(size)] for size in (3, 8, 40) * 14]
    return [(chance.choices(pool, k=number % 19), chance.choice(pool)) for number, pool in enumerate(pools)]


@pytest.mark.parametrize("idiom", MODELS)
def test_idiom(make_project, executor, idiom):
    rewriting = rewritten_as_its_cases_say(make_project, idiom)
    source = rewriting.text("use.cpp")
    for case, model in MODELS[idiom].items():
        truths = list(filter(None, itertools.starmap(model, samples())))
        assert len(truths) > 20
        source += f"namespace {case} {{\n{''.join(f'static_assert({truth});' + chr(10) for truth in truths)}}}\n"
    outcome = (
        executor.submit(Check(rewriting.pass_, rewriting.top.overlaid({"use.cpp": source.encode()}))).result().outcome
    )
    assert outcome.ok, outcome.diagnostics


@pytest.mark.slow
@pytest.mark.parametrize("idiom", MODELS)
def test_the_verifier_passes_the_flat_form(make_project, idiom):
    rewritten_as_its_cases_say(make_project, idiom).assert_verified()
