"""Learns a build from short compiles of a few of its sources, each cut down where it is slow."""

import contextlib
import itertools
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass

from ck_advisor.compiler.executor import waiters
from ck_advisor.compiler.jobs import Trace, Traced
from ck_advisor.compiler.process import Limits
from ck_advisor.compiler.units import Unit
from ck_advisor.compiler.variant import CutDown
from ck_advisor.errors import Stopped
from ck_advisor.events import Notice, Step
from ck_advisor.search.budget import Budget
from ck_advisor.session.session import Session
from ck_advisor.store.records import Unchecked
from ck_advisor.syntax.instances import cut_down
from ck_advisor.verify.verifier import Verifier

_MOST_TRIALS, _MOST_LOOKED_AT = 32, 128
# Shares of the time for learning: what one trial may take, and after what no further one is begun.
_CAP_SHARE, _ENOUGH_SHARE = 1 / 4, 1 / 3
# A search traces a source some twenty times, and checks it about as long again.
_SLOW_SHARE_OF_THE_BUDGET = 1 / 100


@dataclass(frozen=True, eq=False)
class Tried:
    """The trace of a source's last search pass, which for HIP is the device's. Without one, it passed `seconds`."""

    whole: Unit
    cut: CutDown | None
    seconds: float
    traced: Traced | None = None

    @property
    def unit(self) -> Unit:
        return self.cut.applied(self.whole) if self.cut else self.whole

    @property
    def is_sound(self) -> bool:
        return bool(self.traced and self.traced.outcome.ok)

    @property
    def further_seconds(self) -> float:
        """What the instances that were cut would add, if each cost what the first did."""
        if not self.cut or not self.traced:
            return 0.0
        costs = self.traced.costs
        share = min(sum(each.self_us for each in costs.families) / max(costs.frontend_us, 1), 1)
        return (self.cut.scale - 1) * share * self.seconds


def slow_seconds(budget: Budget) -> float:
    return _SLOW_SHARE_OF_THE_BUDGET * budget.seconds


def try_sources(session: Session, units: Iterable[Unit], budget: Budget) -> list[Tried]:
    """In the order given. Sources that the user named are all tried, each for as long as learning may take."""
    is_named, deadline = bool(session.build.named) or len(session.build.selected) == 1, budget.started + budget.learning
    cap, slow = budget.learning * (1 if is_named else _CAP_SHARE), slow_seconds(budget)
    hopeful = _hopeful(session, units, cap, slow)
    waiting, tried = enumerate(hopeful if is_named else itertools.islice(hopeful, _MOST_TRIALS)), dict[int, Tried]()
    with session.verifier.until(deadline) as verifier, waiters(verifier.bench.executor, 0) as threads:
        executor, pending = verifier.bench.executor, dict[Future[Tried], int]()

        def is_enough() -> bool:
            """By the compiler's own seconds, so that a run from the cache stops where the first did."""
            spent = sum(each.seconds for each in tried.values()) / executor.workers
            return not is_named and spent > _ENOUGH_SHARE * budget.learning and any(e.is_sound for e in tried.values())

        while True:
            room = 0 if executor.is_over() or is_enough() else executor.workers - len(pending)
            for number, (unit, cut) in itertools.islice(waiting, room):
                session.emit(Step(f"Measuring the templates of {unit.name}"))
                pending[threads.submit(_trial, verifier, unit, cut, cap, slow)] = number
            if not pending:
                break
            for future in wait(pending, return_when=FIRST_COMPLETED).done:
                number = pending.pop(future)
                with contextlib.suppress(Stopped):
                    tried[number] = future.result()
                    # Where every source is slower than the cap, the next ones get longer.
                    cap *= 1 if any(each.traced for each in tried.values()) else 2
        if not any(each.traced for each in tried.values()):
            for number, each in itertools.islice(sorted(tried.items()), 1):
                with contextlib.suppress(Stopped):
                    tried[number] = _trial(verifier, each.whole, each.cut, deadline - time.monotonic(), slow)
    if session.executor.is_cancelled:
        raise Stopped
    known = {each.whole for each in tried.values()}
    for unit in (unit for unit in session.build.units(session.build.named) if unit not in known):
        session.run.unchecked.append(Unchecked(unit.name, "the time for learning ended before it was traced"))
        session.emit(Notice(f"Too slow for this budget: {unit.name} was not traced in a fifth of it."))
    return [tried[number] for number in sorted(tried)]


def _hopeful(session: Session, units: Iterable[Unit], cap: float, slow: float) -> Iterator[tuple[Unit, CutDown | None]]:
    """Each with its cut. One that has none, and is too slow by the records, gives way to a quicker one like it."""
    build, seen = session.build, set[Unit]()
    for unit in itertools.islice(units, None if build.named else _MOST_LOOKED_AT):
        entry, most = build.entry_of(unit), cap * len(unit.passes) * session.verifier.bench.prices.whole_per_front_end
        recorded = build.weights.recorded(entry) or 0
        cut = None if 0 < recorded < slow else cut_down(unit, build)
        if recorded > most and not cut and not build.named:
            unit = next(build.units(filter(build.is_selected, build.likeness.like(entry, most))), unit)
        if unit not in seen:
            seen.add(unit)
            yield unit, cut


def _trial(verifier: Verifier, unit: Unit, cut: CutDown | None, cap: float, slow: float) -> Tried:
    """Cut down first, which shows whether the whole is worth a try."""
    build = verifier.build

    def traced(cut: CutDown | None) -> Tried:
        pass_ = (cut.applied(unit) if cut else unit).search_passes[-1]
        result = verifier.bench.executor.submit(Trace(pass_.traced, build.snapshot), Limits(cap)).result()
        return Tried(unit, cut, cap) if result.outcome.ended else Tried(unit, cut, result.outcome.cpu_seconds, result)

    part, recorded = cut and traced(cut), (build.weights.recorded(build.entry_of(unit)) or 0) / len(unit.passes)
    if part and (not part.traced or (part.is_sound and max(part.seconds + part.further_seconds, recorded) > slow)):
        return part
    whole = traced(None)
    return part if part and part.is_sound and not whole.traced else whole
