import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_traces import event

from ck_advisor.traces.costs import LambdaCost, read_costs
from ck_advisor.traces.names import family_of, source_name, split_arguments
from ck_advisor.traces.ranking import rank


@pytest.mark.parametrize(
    ("name", "family"),
    [
        ("a::b<int, c<3>>::d<char>", "a::b::d"),
        ("operator<<int>", "operator<"),
        ("operator<<<int>", "operator<<"),
        ("s<int>::operator<<", "s::operator<<"),
        ("s<int>::operator><int>", "s::operator>"),
        ("s<int>::operator()<1>", "s::operator()"),
        ("s<int>::operator->", "s::operator->"),
        ("ch<'>'>", "ch"),
        ("f<(lambda at a b/ü>.cpp:3:16)>", "f"),
        ("f(n<1>)::(anonymous class)::operator()<int>", "f"),
        ("(anonymous namespace)::g<void (*)(int), auto (*)() -> int>", "(anonymous namespace)::g"),
        ("deep<" * 100_000 + ">" * 100_000, "deep"),
    ],
    ids=range(12),
)
def test_family(name, family):
    assert family_of(name) == family


@pytest.mark.parametrize("padding", range(20, 36))
def test_a_family_is_the_same_wherever_its_brackets_fall(padding):
    scope = "n" * padding
    assert family_of(f"{scope}::operator<<<c<'>', (lambda at >.h:1:2)>>::f(x<1>)") == f"{scope}::operator<<::f"


@pytest.mark.parametrize(
    ("symbol", "name"),
    [
        ("_ZN2ck12_GLOBAL__N_16kernelILi4EEEvPf", "ck::kernel"),
        ("_ZNKSt6vectorIiSaIiEE4sizeEv", "std::vector"),
        ("_ZTVN3lib5ShapeE", "lib::Shape"),
        ("_ZL6helperv", "helper"),
        ("_ZplRK1aS1_", "an operator"),
        ("main", "main"),
    ],
)
def test_the_name_that_a_symbol_has_in_the_source(symbol, name):
    assert source_name(symbol) == name


def test_arguments_split_outside_brackets_only():
    assert split_arguments("apart<span{0, 4}, span{4, 4}>") == ("apart", ["span{0, 4}", "span{4, 4}"])
    assert split_arguments("a<x>::b<c<1, 2>, void (int, char), ','>") == (
        "a<x>::b",
        ["c<1, 2>", "void (int, char)", "','"],
    )


def costs_of(*events):
    with tempfile.TemporaryDirectory() as folder:
        (trace := Path(folder, "a.json")).write_text(json.dumps({"traceEvents": events}))
        return read_costs(trace)


def by_name(costs):
    return {each.name: (each.count, each.self_us, each.inclusive_us) for each in costs.families}


def test_recursion_counts_once_and_evaluation_is_charged_to_its_instantiation():
    inner = [event("leaf<0>", 20, 10), event("", 40, 30, "EvaluateAsRValue"), event("r<0>", 10, 70)]
    costs = costs_of(*inner, event("r<1>", 0, 100), event("", 0, 150, "Frontend"), event("", 150, 50, "Frontend"))
    assert by_name(costs) == {"r": (2, 90, 100), "leaf": (1, 10, 10)}
    assert costs.frontend_us == 200


def test_a_child_may_end_after_its_parent_or_share_its_span():
    assert by_name(costs_of(event("child<>", 5, 6), event("parent<>", 0, 10)))["parent"] == (1, 5, 10)
    assert by_name(costs_of(event("child<>", 0, 9), event("parent<>", 0, 9))) == {
        "child": (1, 9, 9),
        "parent": (1, 0, 9),
    }


@settings(derandomize=True, max_examples=50, database=None, deadline=None)
@given(st.recursive(st.just([]), lambda children: st.lists(children, max_size=3), max_leaves=20), st.randoms())
def test_self_times_add_up_in_any_order(tree, random):
    events = []

    def lay(children, start):
        end = start + random.randint(1, 9)
        for child in children:
            end = lay(child, end) + 1
        events.append(event(f"{random.choice('abc')}<>", start, end - start))
        return end

    whole = lay(tree, 0)
    random.shuffle(events)
    assert sum(each.self_us for each in costs_of(*events).families) == whole


def test_instantiations_are_counted_for_the_outermost_of_a_family_and_for_a_lambda():
    loop = "loop<0, {}>::run<(lambda at a b.cpp:3:16)>".format
    steps = [event("r<0>", 3, 1), event("r<1>", 2, 3), event("steps<0, 1, 99>::run<(lambda at a b.cpp:3:16)>", 1, 8)]
    costs = costs_of(*steps, event(loop(2), 0, 10), event(loop("7U"), 20, 5), event("r<9>", 30, 1))
    counts = {each.name: (each.outermost, each.inclusive_count) for each in costs.families}
    assert counts == {"loop::run": (2, 5), "steps::run": (1, 3), "r": (2, 3)}
    assert costs.lambdas == (LambdaCost("a b.cpp", 3, 16, calls=2, inclusive_count=5, longest=7, steps=9),)


def test_ranking_adds_up_passes_by_self_time():
    host = costs_of(event("inner<>", 1, 8), event("outer<>", 0, 10))
    hotspots = rank({"host": host, "device": costs_of(event("inner<>", 0, 30))})
    assert [(each.name, each.self_us, each.costliest_pass) for each in hotspots] == [
        ("inner", 38, "device"),
        ("outer", 2, "host"),
    ]
