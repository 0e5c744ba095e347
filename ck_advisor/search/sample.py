"""Chooses the sources to search on: a cheap one for each of the groups that cost most."""

import itertools
import time
from collections.abc import Iterable, Sequence

from ck_advisor.compiler.code_flags import for_comparison
from ck_advisor.compiler.executor import results
from ck_advisor.compiler.process import Limits
from ck_advisor.compiler.sampling import Choice
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.compiler.variant import Variant
from ck_advisor.errors import Stopped
from ck_advisor.events import Notice, Step
from ck_advisor.figures import counted, duration
from ck_advisor.search.budget import Budget
from ck_advisor.search.census import Census
from ck_advisor.search.trials import Tried, slow_seconds, try_sources
from ck_advisor.session.session import Session
from ck_advisor.settings import MOST_SOURCES
from ck_advisor.store.records import Unchecked
from ck_advisor.traces.costs import Costs
from ck_advisor.verify.baseline import choose_units, take_baseline
from ck_advisor.verify.estimate import Costing
from ck_advisor.verify.verifier import Verifier

# Each source is searched and confirmed in about this many whole compiles. All together get a share of the budget.
_COMPILES_PER_SOURCE, _SHARE = 5, 0.3
# Confirming on one source alone takes eight whole compiles.
_LONGEST_COMPILE_SHARE = 1 / 8
_MOST_OTHERS = 2000


class Sample:
    """Learns the build, and has the session adopt the `searched` sources. Raises Stopped if none can be had in time."""

    def __init__(self, session: Session, choices: Iterable[Choice] | None, budget: Budget, is_confirmed: bool) -> None:
        self._session, self._budget, self._prices = session, budget, session.verifier.bench.prices
        build = self._build = session.build
        if build.named:
            units: Iterable[Unit] = choose_units(build, session.emit)
        else:
            units = build.units(each.entry for each in (build.sample(build.selected) if choices is None else choices))
        self._worth: dict[Tried, float] = {}
        self._tried = try_sources(session, units, budget)
        failed = [each.whole for each in self._tried if each.traced and not each.is_sound]
        for each in (each for each in self._tried if not each.traced):
            took = f"over {duration(each.seconds * 1e6)}"
            session.run.unchecked.append(Unchecked(each.whole.name, f"its front end takes {took}"))
            session.emit(Notice(f"Too slow for this budget: {each.whole.name}, whose front end takes {took}."))
        with session.verifier.until(budget.confirming_ends) as verifier:
            if not any(each.is_sound for each in self._tried):
                if len(failed) < len(self._tried) or budget.spent > budget.learning:
                    raise Stopped
                take_baseline(build, verifier.bench, failed or choose_units(build, session.emit, ()), session.emit)
                raise Stopped  # they failed only at their first try
            self.census = Census(build, self._tried, self._prices)
            reasons = self._ranked()
            self.searched = self._affordable(verifier, list(reasons), is_confirmed)
            if not build.named:
                chosen = [Choice(build.entry_of(each.whole), reasons[each]) for each in self.searched]
                choose_units(build, session.emit, chosen, None)
            base = Variant(build.snapshot, tuple(each.cut for each in self.searched if each.cut))
            units = base.plan(each.whole for each in self.searched) + failed[:MOST_SOURCES]
            session.adopt(base, take_baseline(build, verifier.bench, units, session.emit))
        for each in (each for each in reasons if build.named and each not in self.searched):
            session.emit(Notice(f"To fit the budget, {each.whole.name} is only compiled with the stack."))

    @property
    def costing(self) -> Costing:
        return self.census.costing(self.searched)

    @property
    def costs(self) -> list[Costs]:
        return [each.traced.costs for each in self._tried if each.traced and each.is_sound]

    @property
    def quick(self) -> list[Pass]:
        """Of the tried sources that are plain C++, and were not cut down."""
        quick = (e for e in self._tried if e.is_sound and not e.cut and e.seconds < slow_seconds(self._budget))
        return [each.whole.passes[0] for each in quick if not each.whole.passes[0].side]

    @property
    def varied(self) -> list[Unit]:
        """The sources as they were tried, if the build has slow ones. A quick one is soon probed again."""
        return [each.unit for each in self._tried if each.is_sound and self._session.base.build]

    def others(self) -> list[Unit]:
        """To confirm on: the other tried sources as they were tried, then the slow ones whole, then the rest."""
        build, census = self._build, self.census
        tried = [each for group in census.groups() for each in group.members]
        rest = sorted((each for each in build.database.entries if each.exists), key=census.seconds)[:_MOST_OTHERS]
        too_slow = [each.whole for each in self._tried if not each.traced]
        ends = time.monotonic() + slow_seconds(self._budget)  # each new set of flags may take a compiler's start
        in_time = itertools.takewhile(lambda _: time.monotonic() < ends, build.units(rest))
        units = [*(each.unit for each in tried), *(each.whole for each in tried), *in_time]
        self._prices.expected = {u.source: census.seconds(build.entry_of(u)) / len(u.passes) for u in units}
        return [unit for unit in dict.fromkeys(units) if unit not in too_slow]

    def _ranked(self) -> dict[Tried, str]:
        """With the reason. Within a group the cheapest comes first, or of quick ones the one that shows most."""
        slow, reasons = slow_seconds(self._budget), {}

        def order(tried: Tried) -> tuple[float, int, str]:
            assert tried.traced
            return tried.seconds if tried.seconds > slow else 0, -tried.traced.costs.instantiations, tried.whole.name

        for group in self.census.groups():
            why = f"one of about {group.sources:,} like it, which together take {group.share:.0%} of the build"
            why = why if group.sources > 1 else f"{group.share:.0%} of the build"
            for number, each in enumerate(sorted(group.members, key=order), 1):
                reasons[each] = why + (f"; cut down to one instance in {each.cut.scale:.0f}" if each.cut else "")
                self._worth[each] = group.share / number**2
                self._prices.note_front_end(each.unit.search_passes[-1], each.seconds)
        return dict(sorted(reasons.items(), key=lambda pair: -self._worth[pair[0]]))

    def _affordable(self, verifier: Verifier, ranked: list[Tried], is_confirmed: bool) -> list[Tried]:
        """At least one. No trace shows how long the optimiser takes, so each is compiled whole, as its check needs."""
        limit, bench = _LONGEST_COMPILE_SHARE * self._budget.seconds * verifier.bench.executor.workers, verifier.bench
        while (chosen := self._fitting(ranked)) and is_confirmed:
            self._session.emit(
                Step(f"Compiling {counted(len(chosen), 'source')} to machine code, to compare with later")
            )
            pending = []
            for each in chosen:
                passes = each.unit.search_passes[::-1]
                usual = Limits.around(self._prices.front_end(passes[0]) * bench.executor.pace, 0).seconds
                limits = Limits(limit if len(ranked) == 1 else min(limit / 2, usual))
                pending.append([bench.assemble(for_comparison(p), self._build.snapshot, limits) for p in passes])
                bench.trace(passes[-1], self._build.snapshot)  # the baseline needs it, and a worker may be idle
            for each, row in zip(chosen, pending, strict=True):
                if ended := next(filter(None, (result.outcome.ended for result in results(row))), ""):
                    ranked.remove(each)
                    self._session.run.unchecked.append(Unchecked(each.whole.name, ended))
                    self._session.emit(Notice(f"{each.whole.name} cannot be checked within this budget: {ended}."))
            if finished := [each for each in chosen if each in ranked]:
                return self._fitting(finished)
        if not chosen:
            raise Stopped
        return chosen

    def _fitting(self, ranked: Sequence[Tried]) -> list[Tried]:
        """A source that is not quick gets no greater share of the budget than it is worth of the build."""
        bench, left = self._session.verifier.bench, _SHARE * self._budget.seconds
        chosen: list[Tried] = []
        for each in ranked:
            seconds = bench.on_the_clock(_COMPILES_PER_SOURCE * self._prices.whole(*each.unit.passes))
            is_worth = seconds <= max(self._worth[each] * self._budget.seconds, slow_seconds(self._budget))
            if seconds <= left and (self._build.named or (is_worth and len(chosen) < MOST_SOURCES)):
                chosen.append(each)
                left -= seconds
        return chosen or sorted(ranked, key=lambda each: self._prices.whole(*each.unit.passes))[:1]
