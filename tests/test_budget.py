import time

from projects import ENDLESS, ENDLESS_FLAGS

from ck_advisor.compiler.jobs import Traced
from ck_advisor.compiler.process import Outcome
from ck_advisor.verify.trial import Bench
from ck_advisor.workflows.baseline import Baseline
from ck_advisor.workflows.budget import Budget
from ck_advisor.workflows.whole_compiles import checkable


def test_rounds_fit_what_is_left_beyond_the_reserve(make_project, executor):
    [pass_] = make_project({"a.cpp": ""}).passes()
    bench = Bench(executor, whole_compile_seconds={pass_.label: 1000.0})
    executor.deadline = time.monotonic() + 9500
    budget = Budget(bench, Baseline([], {pass_: Traced(Outcome(True, cpu_seconds=500.0))}))
    assert budget.rounds([pass_], 1.0) == 6
    assert budget.rounds([pass_], 0.5) == 4
    assert budget.rounds([pass_], 1.0, reserved=budget.timing([pass_], 6)) == 3


def test_a_source_whose_whole_compile_outlasts_the_limit_is_left_out(make_project, executor):
    build = make_project({"slow.cpp": ENDLESS, "quick.cpp": ""}, ENDLESS_FLAGS).build()
    units, bench, events = list(build.units(build.database.entries)), Bench(executor), []
    traces = {unit.passes[0]: Traced(Outcome(True, cpu_seconds=0.01)) for unit in units}
    executor.deadline = time.monotonic() + 80
    kept = checkable(units, build.snapshot, bench, Budget(bench, Baseline(units, traces)), events.append)
    assert [unit.name for unit in kept] == ["quick.cpp"]
    assert "slow.cpp cannot be checked in full" in events[-1].text
