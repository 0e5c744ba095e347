"""Where a build's time can be won, going by the sources that were tried."""

from collections import Counter
from collections.abc import Callable, Sequence

from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.jobs import FrontEnd
from ck_advisor.compiler.steps import RunStep, Step
from ck_advisor.compiler.units import Pass
from ck_advisor.session.session import Session
from ck_advisor.store.records import Levers
from ck_advisor.traces.costs import ONE_IN, Costs

# A family is recursive if it has this many instantiations for each outermost one.
_RECURSIVE = 2
_LITTLE = 0.05


def levers_of(session: Session, executor: Executor, costs: Sequence[Costs], searched: Pass) -> Levers:
    front_end = 1 / _whole_per_front_end(session, executor, searched)
    scale = front_end / max(sum(each.frontend_us for each in costs), 1)

    def repeated(table: Callable[[Costs], dict[int, int]]) -> float:
        payers = Counter(key for each in costs for key in table(each))
        return scale * sum(us for each in costs for key, us in table(each).items() if payers[key] > 1)

    families = [family for each in costs for family in each.families if family.count >= _RECURSIVE * family.outermost]
    recursion = sum(each.self_us for each in families if not each.file or session.build.snapshot.contains(each.file))
    shares = repeated(lambda each: each.headers), ONE_IN * repeated(lambda each: each.late), scale * recursion
    parsing, instantiation, recursion_share = (round(min(each, front_end), 3) for each in shares)
    return Levers(parsing, instantiation, recursion_share, round(1 - front_end, 3), len(costs))


def levers_text(levers: Levers) -> str:
    shares = {
        "parsing headers that several sources read": levers.repeated_parsing,
        "instantiating what several sources do": levers.repeated_instantiation,
        "the project's own recursive templates": levers.recursion,
        "generating and optimising code": levers.back_end,
    }
    lines = [f"{share:>6.0%}  {what}" for what, share in sorted(shares.items(), key=lambda pair: -pair[1])]
    doubt = ["With so little recursion, rewrites are unlikely to pay."] if levers.recursion < _LITTLE else []
    return "\n".join([f"Where the time can be won, going by {levers.sources} sources:", *lines, *doubt])


def _whole_per_front_end(session: Session, executor: Executor, pass_: Pass) -> float:
    """The search has compiled it whole, but optimised, whatever the build does."""
    levels = [flag for flag, *_ in pass_.options if flag.startswith("-O")]
    if levels and levels[-1] != "-O0" and pass_.compiler.is_clang:
        return session.verifier.bench.prices.whole_per_front_end
    tree = session.build.snapshot
    pending = executor.submit(FrontEnd(pass_, tree)), executor.submit(RunStep(Step((pass_,), pass_), tree))
    front_end, whole = (each.result().outcome.cpu_seconds for each in pending)
    return max(whole / max(front_end, 1e-3), 1.0)
