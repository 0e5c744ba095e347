"""The verdict on a change that only tidies: it must compile, and leave the preprocessed tokens as they are."""

import itertools
import os
import shlex
from collections.abc import Sequence

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.database import Entry
from ck_advisor.compiler.executor import Executor, results
from ck_advisor.compiler.flags import flatten
from ck_advisor.compiler.jobs import Check
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.errors import InputError
from ck_advisor.figures import counted, first_few
from ck_advisor.settings import MOST_SOURCES
from ck_advisor.verify.tokens_job import SameTokens, Tokens
from ck_advisor.verify.verdict import Failure, Gate, Kind, Refusal, Verdict

_LINE_NUMBERS = "Line numbers move, and so does what __LINE__ gives."
_MOST_NAMED = 3


class Equivalence:
    """A few of the sources that include the edited files are preprocessed, or all. The first is compiled too.

    The edited files that those do not read are included one after another, under the flags of the nearest source.
    """

    def __init__(self, build: Build, executor: Executor, on_all_sources: bool = False) -> None:
        self._build, self._executor = build, executor
        self._most = None if on_all_sources else MOST_SOURCES

    def check(self, before: Snapshot, after: Snapshot) -> Verdict:
        change = before.change_to(after)
        affected = len({entry.source for entry in self._build.including(change.paths)})
        verdict = Verdict(Kind.EQUIVALENT, "the same preprocessed tokens", files=tuple(change.paths), affected=affected)
        try:
            if refusal := next(filter(None, map(self._build.tree.refusal, change.paths)), None):
                raise Refusal(Kind.BROKEN, f"it edits what may not be edited: {refusal}")
            units, read = self._in_sources(before, after, change.paths)
            edited = (before.absolute(file.path) for file in change.files if file.base is not None)
            rest = [path for path in edited if path not in read]
            caveats = self._together(before, after, rest) if rest else []
        except Refusal as no:
            return msgspec.structs.replace(verdict, verdict=no.kind, reason=no.reason, failure=no.failure)
        passes = [pass_ for unit in units for pass_ in unit.passes]
        return msgspec.structs.replace(
            verdict,
            checked=tuple(sorted({before.relative(unit.source) for unit in units})),
            passes=tuple(pass_.label for pass_ in passes),
            compilers=tuple(dict.fromkeys(pass_.compiler.name for pass_ in passes)),
            flags={before.relative(pass_.source): shlex.join(flatten(pass_.options)) for pass_ in passes},
            caveats=(_LINE_NUMBERS, *caveats),
        )

    def unreadable(self, paths: Sequence[str]) -> dict[str, str]:
        """Those that the preprocessor refuses as they stand, by their real paths, with its reason."""
        tree = self._build.snapshot
        return self._unreadable([tree.absolute(path) for path in paths], self._nearest(tree.absolute(paths[0])))

    def _unreadable(self, paths: Sequence[str], unit: Unit) -> dict[str, str]:
        tree = self._build.snapshot
        failed = next((each for _, each in self._joined(tree, tree, paths, unit) if not each.outcome.ok), None)
        if failed is None:
            return {}
        if len(paths) == 1:
            return {paths[0]: trim_diagnostics(failed.outcome.diagnostics, 1)}
        half = len(paths) // 2
        return self._unreadable(paths[:half], unit) | self._unreadable(paths[half:], unit)

    def _in_sources(self, before: Snapshot, after: Snapshot, paths: Sequence[str]) -> tuple[list[Unit], set[str]]:
        """The units that were compared, and all that they read."""
        build = self._build
        entries = build.named or [choice.entry for choice in build.sample(build.to_check(paths))]
        units = list(itertools.islice(build.units(entries), None if build.named else self._most))
        pending = [[self._executor.submit(SameTokens(p, before, after)) for p in unit.passes] for unit in units]
        sound: list[Unit] = []
        read: set[str] = set()
        for unit, row in zip(units, map(results, pending), strict=True):
            if all(each.was_sound for each in row):
                sound.append(unit)
                for pass_, compared in zip(unit.passes, row, strict=True):
                    _require_same(compared, pass_, pass_.label)
                    read.update(compared.outcome.read)
        if sound:
            self._require_compiles(sound[0], before, after)
        return sound, read

    def _require_compiles(self, unit: Unit, before: Snapshot, after: Snapshot) -> None:
        """The same tokens can still bring a new warning, if they now come from a macro."""
        compiled = results(self._executor.submit(Check(pass_, after)) for pass_ in unit.search_passes)
        for pass_, result in zip(unit.search_passes, compiled, strict=True):
            if not result.outcome.ok and self._executor.submit(Check(pass_, before)).result().outcome.ok:
                problem = f"{pass_.compiler.name} does not compile {pass_.label}"
                raise Refusal.broken(problem, result.outcome, Failure(Gate.COMPILES, pass_.label))

    def _together(self, before: Snapshot, after: Snapshot, paths: Sequence[str]) -> list[str]:
        """Gives the caveats."""
        unit = self._nearest(paths[0])
        what = counted(len(paths), "edited file")
        absent: set[str] = set()
        for pass_, compared in self._joined(before, after, paths, unit):
            _require_same(compared, pass_, f"{what}, under the flags of {pass_.label}")
            absent.update(compared.absent)
        caveats = [f"No source above reads {what}, so those were preprocessed together, with the flags of {unit.name}."]
        if absent:
            names = first_few(sorted(absent), _MOST_NAMED)
            caveats.append(f"Headers that those flags do not find were taken to be empty: {names}.")
        return caveats

    def _joined(self, before: Snapshot, after: Snapshot, paths: Sequence[str], unit: Unit) -> list[tuple[Pass, Tokens]]:
        passes = [pass_.traced for pass_ in unit.search_passes]
        compared = results(self._executor.submit(SameTokens(pass_, before, after, tuple(paths))) for pass_ in passes)
        return list(zip(passes, compared, strict=True))

    def _nearest(self, path: str) -> Unit:
        def distance(entry: Entry) -> int:
            return -len(os.path.commonpath([entry.source, path]))

        build = self._build
        if unit := next(build.units(build.named or sorted(build.selected, key=distance)), None):
            return unit
        name, why = next(iter(build.skipped.items()))
        raise InputError(f"No source can be used. {name}: {why}", "Make sure that the project builds as it stands.")


def _require_same(compared: Tokens, pass_: Pass, where: str) -> None:
    if not compared.outcome.ok:
        when = "" if compared.was_sound else ", before the change or after it"
        problem = f"{pass_.compiler.name} does not preprocess {where}{when}"
        raise Refusal.broken(problem, compared.outcome, Failure(Gate.COMPILES, pass_.label))
    if compared.difference:
        reason = f"the preprocessed tokens differ in {where}: {compared.difference}"
        raise Refusal(Kind.CHANGED, reason, Failure(Gate.TOKENS, pass_.label))
