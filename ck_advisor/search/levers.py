"""Where a build's time can be won, going by the sources that were tried."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.jobs import FrontEnd
from ck_advisor.compiler.process import Limits
from ck_advisor.compiler.steps import RunStep, Step
from ck_advisor.compiler.units import Pass
from ck_advisor.search.sample import Sample
from ck_advisor.session.session import Session
from ck_advisor.store.records import Levers
from ck_advisor.traces.costs import ONE_IN, Costs
from ck_advisor.traces.specialisations import names_itself

# A family is recursive if it has this many instantiations for each outermost one, or many and names itself.
_RECURSIVE, _MANY = 2, 50
_LITTLE = 0.05
_COMPILED_WHOLE = 4


def levers_of(session: Session, executor: Executor, sample: Sample, limits: Limits) -> Levers:
    costs, front_end = sample.costs, 1 / _whole_per_front_end(session, executor, sample.quick, limits)
    scale = front_end / max(sum(each.frontend_us for each in costs), 1)

    def repeated(table: Callable[[Costs], dict[int, int]]) -> float:
        sources = Counter(key for each in costs for key in table(each))
        return scale * sum(us for each in costs for key, us in table(each).items() if sources[key] > 1)

    tree, is_named_again = session.build.snapshot, cache(names_itself)
    own = (family for each in costs for family in each.families if not family.file or tree.contains(family.file))
    # Recursion through a static member's initialiser leaves events that do not nest.
    recursion = sum(
        each.self_us
        for each in own
        if each.count >= _RECURSIVE * each.outermost or (each.count > _MANY and is_named_again(each.name, each.file))
    )
    shares = repeated(lambda each: each.headers), ONE_IN * repeated(lambda each: each.late), scale * recursion
    parsing, instantiation, recursion_share = (round(min(each, front_end), 3) for each in shares)
    return Levers(parsing, instantiation, recursion_share, round(1 - front_end, 3), len(costs))


def levers_text(levers: Levers) -> str:
    lines = [f"{share:>6.0%}  {what}" for what, share in levers.shares]
    lines += [f"{rest:>6.0%}  all else"] if (rest := 1 - sum(share for _, share in levers.shares)) >= 0.01 else []
    lines += ["These overlap, as several sources instantiate the same recursion."] if rest <= -0.01 else []
    doubt = ["With so little recursion, rewrites are unlikely to pay."] if levers.recursion < _LITTLE else []
    return "\n".join([f"Where the time can be won, going by a sample of {levers.sources} sources:", *lines, *doubt])


def _whole_per_front_end(session: Session, executor: Executor, quick: Sequence[Pass], limits: Limits) -> float:
    """The search has compiled its own sources whole, but optimised, whatever the build does."""
    searched, tree = session.passes[0], session.build.snapshot
    levels = [flag for flag, *_ in searched.options if flag.startswith("-O")]
    if levels and levels[-1] != "-O0" and searched.compiler.is_clang:
        return session.verifier.bench.prices.whole_per_front_end
    passes = quick[:_COMPILED_WHOLE] or [searched]
    front_ends = [executor.submit(FrontEnd(each, tree)) for each in passes]
    wholes = [executor.submit(RunStep(Step((each,), each), tree), limits) for each in passes]
    whole = sum(each.result().outcome.cpu_seconds for each in wholes)
    return max(whole / max(sum(each.result().outcome.cpu_seconds for each in front_ends), 1e-3), 1.0)
