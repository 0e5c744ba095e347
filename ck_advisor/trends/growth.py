"""Compiles one template at growing sizes, and fits its instantiations and its time."""

import itertools
import re
from collections.abc import Sequence
from pathlib import Path

import msgspec

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor, results
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.patch_reader import patch_change, read_patch
from ck_advisor.edits.snapshot import Conflict, Snapshot
from ck_advisor.errors import InputError
from ck_advisor.events import Emit, Step
from ck_advisor.probes.prelude import Context
from ck_advisor.probes.uses import at_size, guessed_uses, real_uses
from ck_advisor.probes.weighing import Weigh, Weight
from ck_advisor.store.saved_run import last_run
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import code_tokens, texts
from ck_advisor.traces.fitting import Fit, fit
from ck_advisor.traces.names import did_you_mean, families_called, family_of
from ck_advisor.verify.baseline import choose_units, includers_first, take_baseline
from ck_advisor.verify.trial import Bench
from ck_advisor.verify.verdict import Refusal

FEWEST_SIZES = 4
_REPEATS = 5
_MOST_SOURCES_TRIED = 3
# Below these, a cost counts as constant. Spelling out a longer list takes some time in itself.
_NOISE_IN_COUNTS, _NOISE_IN_TIMES, _LEAST_US = 0.05, 0.25, 1000
_WRITE_ONE = "Write a use with --use, such as 'lib::at<{last}, {types}>::type' or 'lib::sum({values})'."


class Curve(msgspec.Struct, frozen=True):
    """`stopped` says why the next size did not compile. With too few sizes, there is no fit."""

    sizes: list[int]
    instantiations: list[int]
    frontend_us: list[int]
    instantiations_fit: Fit | None
    time_fit: Fit | None
    stopped: str


class Growth(msgspec.Struct, frozen=True):
    template: str
    use: str
    pass_: str = msgspec.field(name="pass")
    before: Curve
    after: Curve | None


def snapshot_after(path: Path, tree: Snapshot) -> Snapshot:
    """With a patch, or with a run's suggestions and unproven changes."""
    try:
        if not path.is_dir():
            return tree.apply(patch_change(read_patch(path), tree))
        if not (run := last_run(path)) or not (stacked := [*run.suggestions, *run.unproven]):
            raise InputError(
                f"{path} holds no suggestion.", "Name a patch, or a folder that `ck-advisor advise` wrote."
            )
        for each in stacked:
            tree = tree.apply(each.change)
    except Conflict as conflict:
        raise InputError(
            f"{path} does not apply: {conflict}.", "Use it on the tree that it was made for."
        ) from conflict
    return tree


class Growing:
    def __init__(self, build: Build, executor: Executor, sizes: Sequence[int], emit: Emit) -> None:
        self._build, self._bench, self._sizes, self._emit = build, Bench(executor), sizes, emit

    def run(self, name: str, use: str | None, after: Snapshot | None) -> Growth:
        tree = self._build.snapshot
        unit, index, family = self._find(name)
        baseline = take_baseline(self._build, self._bench, [unit], self._emit)
        costs = (each for traced in baseline.costs.values() for each in traced.families)
        samples = [
            sample for each in costs if index.family(each.name) is index.family(family) for sample in each.samples
        ]
        own = [each for each in index.family(family) if each.header and not each.owner and each.pattern is None]
        if use:
            rounds = [[use]]
        elif own:
            real = (each for primary in own for each in real_uses(primary, index, samples))
            guessed = (each for primary in own for each in guessed_uses(primary, index))
            rounds = [list(dict.fromkeys(real)), list(dict.fromkeys(guessed))]
        else:
            raise InputError(f"{family} is a member, so a use of it cannot be guessed.", _WRITE_ONE)
        why = ""
        for pass_, uses in itertools.product(reversed(unit.search_passes), filter(None, rounds)):
            self._emit(Step(f"Looking for a use of {family} that compiles"))
            context = self._context(pass_, tree, family)
            chosen, why = self._heaviest(context, uses)
            if chosen:
                before = self._curve(context, chosen)
                changed = self._curve(self._context(pass_, after, family), chosen) if after else None
                return Growth(family, chosen, pass_.label, before, changed)
        raise InputError(
            f"No use of {family} that grows compiles." + (f" One gives:\n{why}" if why else ""), _WRITE_ONE
        )

    def _find(self, name: str) -> tuple[Unit, Index, str]:
        build, word = self._build, re.escape(family_of(name).rpartition("::")[2].encode(errors="replace"))
        declares = re.compile(rb"\b(?:struct|class|using)\s+%s\b|\b%s\s*[(=]" % (word, word)).search
        holders = [path for path in build.tree.sources if declares(Path(path).read_bytes())]
        known: dict[str, None] = {}
        for unit in choose_units(build, lambda _: None, includers_first(build, holders), _MOST_SOURCES_TRIED):
            self._emit(Step(f"Looking for {name} in {unit.name}"))
            index = self._index(unit.search_passes[-1], build.snapshot)
            known |= {each.family: None for each in index.definitions if any(e.header for e in (each, *each.owners))}
            for family in families_called(known, name):
                return unit, index, family
        fix = did_you_mean(known, name) or "Check the name and --root, or name a FILE that includes it."
        raise InputError(f"No source that was read sees a template {name} under {build.snapshot.root}.", fix)

    def _index(self, pass_: Pass, snapshot: Snapshot) -> Index:
        try:
            return self._bench.indexes(pass_, [snapshot])[0]
        except Refusal as refusal:
            raise InputError(refusal.reason, "Make sure that it compiles, or name another FILE.") from refusal

    def _context(self, pass_: Pass, snapshot: Snapshot, family: str) -> Context:
        """Without the source's own uses, whose instantiations would come for free."""
        own = [each.end for each in self._index(pass_, snapshot).family(family) if each.file == pass_.source]
        if not own:
            return Context(pass_.traced, snapshot, includes_only=True)
        text = (snapshot.read(pass_.source) or b"")[: max(own)]
        marks = texts(code_tokens(text))
        closed = text + b"};" * (marks.count("{") - marks.count("}")) + b"\n"
        return Context(pass_.traced, snapshot.overlaid({snapshot.relative(pass_.source): closed}))

    def _heaviest(self, context: Context, uses: Sequence[str]) -> tuple[str | None, str]:
        """Of those that compile at a small size, the one that takes most instantiations. Or the first one's error."""
        size = self._sizes[1]
        weights = results(self._bench.submit(Weigh(context, at_size(use, size)), context.pass_) for use in uses)
        sound = {use: each.instantiations for use, each in zip(uses, weights, strict=True) if each.outcome.ok}
        return max(sound, key=sound.__getitem__, default=None), _error(weights[0])

    def _curve(self, context: Context, use: str) -> Curve:
        """One compile at a time, so that they do not disturb each other."""
        weights: list[Weight] = []
        stopped = ""
        for size in self._sizes:
            self._emit(Step(f"Compiling at size {size}"))
            weight = self._bench.submit(Weigh(context, at_size(use, size), _REPEATS), context.pass_).result()
            if not weight.outcome.ok:
                stopped = f"size {size} does not compile: {_error(weight)}"
                break
            weights.append(weight)
        sizes = list(self._sizes[: len(weights)])
        counts, times = [each.instantiations for each in weights], [each.frontend_us for each in weights]
        if len(sizes) < FEWEST_SIZES:
            return Curve(sizes, counts, times, None, None, stopped)
        fits = (
            fit(sizes, counts, _NOISE_IN_COUNTS * counts[0]),
            fit(sizes, times, max(_NOISE_IN_TIMES * times[0], _LEAST_US)),
        )
        return Curve(sizes, counts, times, *fits, stopped)


def _error(weight: Weight) -> str:
    return re.sub(
        r"\S*/use\.cpp:\d+:\d+: ", "", weight.outcome.ended or trim_diagnostics(weight.outcome.diagnostics, 1)
    )
