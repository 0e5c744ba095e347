import time

from ck_advisor.compiler.jobs import Traced
from ck_advisor.compiler.process import Outcome
from ck_advisor.verify.trial import Bench
from ck_advisor.workflows.baseline import Baseline
from ck_advisor.workflows.budget import Budget


def test_rounds_fit_what_is_left_beyond_the_reserve(make_project, executor):
    [pass_] = make_project({"a.cpp": ""}).passes()
    bench = Bench(executor, whole_compile_seconds={pass_.label: 1000.0})
    budget = Budget(bench, Baseline([], {pass_: Traced(Outcome(True, cpu_seconds=500.0))}))
    executor.deadline = time.monotonic() + 9500
    assert budget.rounds([pass_], 1.0) == 6
    assert budget.rounds([pass_], 0.5) == 4
    assert budget.rounds([pass_], 1.0, reserved=budget.timing([pass_], 6)) == 3
