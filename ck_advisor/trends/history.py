"""Records profiles under their commits, and finds the commits at which the work jumped."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.executors import unchanged_files
from ck_advisor.compiler.sampling import Choice
from ck_advisor.edits.revisions import Commit, find_commit
from ck_advisor.errors import InputError
from ck_advisor.events import Emit
from ck_advisor.store.history import History, add_record, read_history
from ck_advisor.store.profiles import Profile
from ck_advisor.trends.compare import Delta, compare, incomparable
from ck_advisor.trends.compare_base import traces_in
from ck_advisor.trends.profile import profile_of
from ck_advisor.trends.revision import snapshot_at
from ck_advisor.verify.baseline import choose_units, take_baseline
from ck_advisor.verify.trial import Bench

JUMP = 0.02


class Point(msgspec.Struct, frozen=True):
    """The growths are since the point before, on the sources that both have. A `note` says why there is none.

    At a jump, `family` changed most in its direction.
    """

    commit: Commit
    sources: int
    instantiations: int
    ast_bytes: int
    frontend_us: int
    instantiations_growth: float | None = None
    ast_bytes_growth: float | None = None
    is_jump: bool = False
    family: Delta | None = None
    note: str = ""


class Trend(msgspec.Struct, frozen=True):
    points: list[Point]
    damaged: list[str]


def record(file: Path, revisions: Sequence[str], build: Build, executor: Executor, emit: Emit) -> Iterator[Commit]:
    """Each revision, or else the tree as it stands. The sources are those of the last record, unless some are named."""
    root, bench, settings = build.snapshot.root, Bench(executor), build.settings
    commits = [find_commit(root, revision) for revision in revisions or ["HEAD"]]
    records = read_history(file).records if file.exists() else []
    followed = {each.source for _, profile in records[-1:] for each in profile.passes}
    again = [Choice(each, "") for each in build.selected if build.name_of(each) in followed and each.exists]
    is_chosen = settings.include or settings.exclude or settings.target
    units = choose_units(build, emit, again, None) if again and not is_chosen else choose_units(build, emit)
    for commit in commits:
        with unchanged_files(executor):
            if revisions:
                traces = traces_in(snapshot_at(commit, build), commit.name, units, build, bench, emit)
            else:
                traces = take_baseline(build, bench, units, emit).traces
        if not traces:
            fix = "Check it out, configure it, and record it from there."
            raise InputError(f"None of the sources exists and compiles at {commit.name}, with today's flags.", fix)
        profile = profile_of(root, traces, commit=commit if revisions else None)
        add_record(file, profile)
        yield profile.commit or commit


def trend_of(history: History) -> Trend:
    points, earlier = [], None
    for commit, profile in history.records:
        point = Point(
            commit,
            len({each.source for each in profile.passes}),
            sum(each.instantiations for each in profile.passes),
            sum(each.ast_bytes for each in profile.passes),
            sum(each.frontend_us for each in profile.passes),
        )
        points.append(_with_growth(point, earlier, profile) if earlier else point)
        earlier = profile
    return Trend(points, history.damaged)


def _with_growth(point: Point, earlier: Profile, profile: Profile) -> Point:
    if why := incomparable(earlier, profile):
        return msgspec.structs.replace(point, note=f"made with {why}")
    step = compare(earlier, profile, ("", ""))
    if not step.sources:
        return msgspec.structs.replace(point, note="no source in common")
    greatest = max(step.instantiations.growth, step.ast_bytes.growth, key=abs)
    is_jump = abs(greatest) >= JUMP
    moved = [each for each in step.families if each.change * greatest > 0 and is_jump]
    return msgspec.structs.replace(
        point,
        instantiations_growth=step.instantiations.growth,
        ast_bytes_growth=step.ast_bytes.growth,
        is_jump=is_jump,
        family=max(moved, key=lambda each: abs(each.change), default=None),
        note="other sources" if step.new_sources or step.removed_sources else "",
    )
