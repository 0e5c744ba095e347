import time

from projects import ENDLESS, ENDLESS_FLAGS

from ck_advisor.compiler.jobs import Traced
from ck_advisor.compiler.process import Outcome
from ck_advisor.propose.protocol import Candidate
from ck_advisor.search.budget import Budget
from ck_advisor.search.sample import checkable
from ck_advisor.store.records import Judged
from ck_advisor.verify.baseline import Baseline
from ck_advisor.verify.stack_timing import StackTiming
from ck_advisor.verify.trial import Bench
from ck_advisor.verify.verdict import Kind, Verdict, Work
from ck_advisor.verify.verifier import Verifier


def test_rounds_fit_what_is_left_beyond_the_reserve(make_project, executor):
    [pass_] = make_project({"a.cpp": ""}).passes()
    bench = Bench(executor, whole_compile_seconds={pass_.label: 1000.0})
    executor.deadline = time.monotonic() + 9500
    budget = Budget(bench, Baseline([], {pass_: Traced(Outcome(True, cpu_seconds=500.0))}))
    assert budget.rounds([pass_], 1.0) == 6
    assert budget.rounds([pass_], 0.5) == 4
    assert budget.rounds([pass_], 1.0, reserved=budget.timing([pass_], 6)) == 3


def test_the_greatest_savings_are_timed_alone_where_not_all_can_be(make_project, executor):
    build = make_project({"a.cpp": ""}).build()
    [unit] = build.units(build.database.entries)
    [pass_], tree = unit.passes, build.snapshot
    budget = Budget(Bench(executor), Baseline([unit], {pass_: Traced(Outcome(True, cpu_seconds=50.0))}))
    timing = StackTiming(tree, Verifier(build, executor), [unit], budget, print, print)
    candidate = Candidate("", "fold", "rule", "", "", tree.change_to(tree))
    works = [Work(pass_.label, 1000, after, 1000, 1000) for after in (990, 700, 995, 900)]
    stack = [Judged(candidate, Verdict(Kind.LIGHTER, "", work=(each,))) for each in works]
    assert timing.worth_timing(stack, 2.5 * budget.timing([pass_])) == [1, 3]
    assert timing.worth_timing(stack, 4.5 * budget.timing([pass_])) == [1, 3, 0, 2]


def test_a_source_whose_whole_compile_outlasts_the_limit_is_left_out(make_project, executor):
    build = make_project({"slow.cpp": ENDLESS, "quick.cpp": ""}, ENDLESS_FLAGS).build()
    units, bench, events = list(build.units(build.database.entries)), Bench(executor), []
    traces = {unit.passes[0]: Traced(Outcome(True, cpu_seconds=0.01)) for unit in units}
    executor.deadline = time.monotonic() + 80
    kept = checkable(units, build.snapshot, bench, Budget(bench, Baseline(units, traces)), events.append)
    assert [unit.name for unit in kept] == ["quick.cpp"]
    assert "slow.cpp cannot be checked in full" in events[-1].text
