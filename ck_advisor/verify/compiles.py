"""The gate that asks: does it compile, with the user's own flags, in every pass?"""

from concurrent.futures import Future

from ck_advisor.compiler.jobs import Check, Result, Trace
from ck_advisor.compiler.units import Pass
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Gate, Refusal


def check_compiles(bench: Bench, trial: Trial, traced: bool) -> None:
    """With `traced`, clang's compile is the trace that the work gate needs anyway."""
    compiles: list[tuple[Pass, Future[Result]]] = []
    for pass_ in trial.passes:
        if pass_.tracer or not traced:
            compiles.append((pass_, bench.submit(Check(pass_, trial.after), pass_)))
        if traced:
            compiles.append((pass_.traced, bench.submit(Trace(pass_.traced, trial.after), pass_)))
    for pass_, future in compiles:
        outcome = future.result().outcome
        if outcome.ok:
            continue
        problem = f"{pass_.compiler.name} does not compile {trial.where(pass_)}"
        if trial.branch and not bench.submit(Check(pass_, trial.before), pass_).result().outcome.ok:
            problem += ", before the change or after it, so the edit in that branch cannot be checked"
        raise Refusal.broken(problem, outcome, trial.failure(Gate.COMPILES, pass_))
