"""Scores a proposer against commits that maintainers made to cut compile time."""

import json
import shlex
import tomllib
from collections.abc import Iterator
from pathlib import Path

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.scratch import scratch_folder
from ck_advisor.compiler.toolchain import bundled_program
from ck_advisor.edits.git import GitFailed, git
from ck_advisor.edits.revisions import at_commit, find_commit
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import InputError
from ck_advisor.events import Emit, Step
from ck_advisor.search.advise import Advise
from ck_advisor.settings import BuildSettings, SearchSettings
from ck_advisor.store.run_folder import open_run_folder
from ck_advisor.store.saved_run import last_run
from ck_advisor.verify.patch import verify_change
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.timing import time_change
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Kind, Refusal, Timing

_ROUNDS = 10
_FORM = (
    'Give each as a [[commit]] table with `checkout`, `commit`, `source` and `flags`, such as "-std=c++17 -Iinclude".'
)


class Listed(msgspec.Struct, forbid_unknown_fields=True):
    """`commit` may be a range, OLD..NEW. `source` and the paths in `flags` start at the checkout's top.

    With a `run` on the parent, such as an agent's, what that offers is scored, and no proposer is asked.
    """

    checkout: str
    commit: str
    source: str
    flags: str = ""
    run: str = ""

    def __post_init__(self) -> None:
        shlex.split(self.flags)  # so that an open quote is found with the list's other faults


class Replayed(msgspec.Struct, frozen=True):
    """`theirs` and `ours` are CPU time after over before. `share` is of their gain, and null where they show none.

    `verdict` and `reason` are on their commit.
    """

    checkout: str
    commit: str
    theirs: Timing | None
    ours: Timing | None
    share: float | None
    verdict: Kind
    reason: str


def read_list(file: Path) -> list[Listed]:
    try:
        listed = msgspec.convert(tomllib.loads(file.read_bytes().decode("utf-8-sig"))["commit"], list[Listed])
    except (ValueError, KeyError, msgspec.ValidationError) as error:
        raise InputError(f"{file} is no list of commits: {error}.", _FORM) from error
    here, replace = file.parent, msgspec.structs.replace
    return [replace(e, checkout=str(here / e.checkout), run=e.run and str(here / e.run)) for e in listed]


def replay(
    listed: list[Listed], settings: SearchSettings, compiler: str | None, out: Path, executor: Executor, emit: Emit
) -> Iterator[Replayed]:
    """Each in a clone of its own, so the checkout is only read. Its run is saved below `out`."""
    for each in listed:
        emit(Step(f"Replaying {each.commit} of {each.checkout}"))
        first, _, last = each.commit.rpartition("..")
        old, new = (find_commit(each.checkout, name) for name in (first or f"{last}^", last))
        with scratch_folder() as folder:
            build = _at(each, old.id, compiler, folder, executor.workers)
            if each.run:
                offered = _offered(Path(each.run), build.snapshot)
            else:
                offered = _proposed(build, settings, executor, out / f"replay-{new.name}", emit)
            after = at_commit(build.tree, new)
            verdict = verify_change(build.snapshot.change_to(after), build, executor, emit)
            emit(Step("Timing their commit and our patches"))
            theirs = _timing(build, after, executor)
            ours = _timing(build, offered, executor) if offered.files else None
        share = None
        if theirs and theirs.high < 1:
            share = round((1 - ours.ratio) / (1 - theirs.ratio), 3) if ours else 0.0
        yield Replayed(each.checkout, each.commit, theirs, ours, share, verdict.verdict, verdict.reason)


def _proposed(build: Build, settings: SearchSettings, executor: Executor, path: Path, emit: Emit) -> Snapshot:
    with open_run_folder(path) as folder:
        advise = Advise(build, settings, executor, folder, emit)
        run = advise.run()
    if advise.failure:
        raise advise.failure
    return Stack.on(build.snapshot, run.rewrites).files


def _offered(folder: Path, parent: Snapshot) -> Snapshot:
    run, fix = last_run(folder), "Give the --out of a finished run on the commit's parent."
    if not run or not run.seconds:
        raise InputError(f"{folder} holds no finished run.", fix)
    stack = Stack.on(parent, run.rewrites)
    if len(stack.suggestions) < len(run.rewrites):
        raise InputError(f"The patches in {folder} do not apply to the commit's parent.", fix)
    return stack.files


def _timing(build: Build, after: Snapshot, executor: Executor) -> Timing | None:
    """Afresh: the timing by which a stack was chosen would flatter it."""
    passes = tuple(pass_ for unit in build.units(build.named) for pass_ in unit.search_passes)
    try:
        return time_change(Bench(executor), Trial(build.snapshot, after, passes), _ROUNDS)
    except Refusal:  # it does not compile, which the verdict says
        return None


def _at(listed: Listed, commit: str, compiler: str | None, folder: Path, jobs: int) -> Build:
    root, database = folder / "project", folder / "build" / "compile_commands.json"
    try:
        git(listed.checkout, "clone", "-q", "--shared", "--no-checkout", ".", str(root))
        git(str(root), "checkout", "-q", commit)
    except GitFailed as error:
        raise InputError(f"{listed.checkout} cannot be cloned: {error}", "Fetch that commit whole.") from error
    words = [*([compiler] if compiler else bundled_program()), *shlex.split(listed.flags), "-c", listed.source]
    database.parent.mkdir()
    database.write_text(json.dumps([{"directory": str(root), "file": listed.source, "arguments": words}]))
    return Build(BuildSettings(database, (root / listed.source,), root, jobs=jobs))
