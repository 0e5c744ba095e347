"""A build at a git revision, and the sources that would compile differently there."""

import itertools
import os
import re
from functools import cache

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.database import Entry
from ck_advisor.compiler.executor import Executor
from ck_advisor.compiler.jobs import Preprocess
from ck_advisor.edits.include_lines import has_computed_include
from ck_advisor.edits.revisions import Commit, at_commit
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.events import Emit, Step
from ck_advisor.figures import counted

# A header from outside the root may include one of the project's, which no text under the root shows.
_ASKED_ANYWAY = 32


def snapshot_at(commit: Commit, build: Build) -> Snapshot:
    """Today's unity batches also name the sources that are newer, so those are empty and not absent."""
    base = at_commit(build.tree, commit)
    added = {base.absolute(path) for path, text in base.files if text is None}
    batches = (entry for entry in build.database.entries if added and entry.source.startswith(build.database.folder))
    named = {path for entry in batches if build.tree.refusal(entry.source) for path in build.includes.direct(entry)}
    return base.overlaid({base.relative(path): b"" for path in added & named})


def reached_by(base: Snapshot, build: Build, executor: Executor, is_thorough: bool, emit: Emit) -> list[Entry]:
    """The selected entries that read a changed file, on either side.

    The compiler lists what the others read: of all if `is_thorough`, else of those whose text leaves a doubt.
    """
    changed = {name for path, _ in base.files for name in (base.absolute(path), os.path.realpath(base.absolute(path)))}
    reached = list(filter(build.is_selected, build.including(changed)))
    known = set(map(id, reached))
    others = [entry for entry in build.selected if changed and entry.exists and id(entry) not in known]
    names = {os.fsencode(os.path.basename(path)) for path in changed}

    @cache
    def leaves_a_doubt(path: str) -> bool:
        text = base.read(path) or b""
        return has_computed_include(text) or not names.isdisjoint(re.findall(rb'[^/"<\n]+(?=[">])', text))

    def is_doubtful(entry: Entry) -> bool:
        return is_thorough or any(map(leaves_a_doubt, {entry.source, *build.includes.headers_of(entry)}))

    if not others:
        return reached
    sample = (each.entry for each in itertools.islice(build.sample(others), _ASKED_ANYWAY))
    skipped = dict(build.skipped)
    units = list(build.units([*filter(is_doubtful, others), *sample]))
    build.skipped = skipped  # one that cannot be used, and that no change is known to reach, was not wanted
    emit(Step(f"Listing what {counted(len(units), 'more source')} read"))
    pending = [
        (unit, [executor.submit(Preprocess(pass_.traced, side, "\0")) for side in (build.snapshot, base)])
        for unit in units
        for pass_ in unit.search_passes
    ]
    for unit, (today, then) in pending:
        new, old = today.result().outcome, then.result().outcome
        is_reached = new.ok != old.ok or not changed.isdisjoint(new.read + old.read)
        if is_reached and id(entry := build.entry_of(unit)) not in known:
            known.add(id(entry))
            reached.append(entry)
    return reached
