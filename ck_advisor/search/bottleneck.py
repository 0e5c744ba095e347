"""The sources that bound a wide build on the clock, whatever its total."""

from collections.abc import Callable

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.database import Entry
from ck_advisor.store.records import Bottleneck, SlowSource
from ck_advisor.syntax.instances import cut_down

_MOST_NAMED = 5


def bottleneck_of(build: Build, seconds: Callable[[Entry], float]) -> Bottleneck:
    """A source sets the time if it takes longer than each core's share of the whole."""
    entries = sorted((each for each in build.database.entries if each.exists), key=seconds, reverse=True)
    share = sum(map(seconds, entries)) / build.settings.jobs
    slowest = []
    for unit in build.units(each for each in entries[:_MOST_NAMED] if seconds(each) > share):
        cut = cut_down(unit, build)
        slowest.append(SlowSource(unit.name, round(seconds(build.entry_of(unit)), 1), round(cut.scale) if cut else 1))
    return Bottleneck(build.settings.jobs, round(max(share, seconds(entries[0])), 1), slowest)
