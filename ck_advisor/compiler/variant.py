"""The project as it would be: its files, and how its sources are compiled."""

from collections.abc import Iterable

import msgspec

from ck_advisor.compiler.units import Blank, Pass, Unit
from ck_advisor.edits.snapshot import Change, Snapshot

# What the blanks leave without a use. A rewrite of a header brings none of these.
_UNUSED = tuple((f"-Wno-{name}",) for name in ("unused-const-variable", "unneeded-internal-declaration"))


class CutDown(msgspec.Struct, frozen=True):
    """The source is compiled with some of its text blanked, and keeps about one in `scale` of its instances."""

    source: str
    blanks: tuple[Blank, ...]
    scale: float = 1.0

    def applied(self, unit: Unit) -> Unit:
        if unit.source != self.source or unit.is_cut_down:
            return unit
        return msgspec.structs.replace(unit, passes=tuple(self._cut(pass_, unit.name) for pass_ in unit.passes))

    def _cut(self, pass_: Pass, name: str) -> Pass:
        return msgspec.structs.replace(
            pass_,
            label=f"{name}, cut down{pass_.label.removeprefix(name)}",
            options=pass_.options + _UNUSED,
            tracer=pass_.tracer and self._cut(pass_.tracer, name),
            cut=self.blanks,
        )


BuildEdit = CutDown
"""Changes how sources are compiled, and no file of the user's."""


class Variant(msgspec.Struct, frozen=True):
    files: Snapshot
    build: tuple[BuildEdit, ...] = ()

    def apply(self, change: Change) -> "Variant":
        """Raises Conflict."""
        return Variant(self.files.apply(change), self.build)

    def plan(self, units: Iterable[Unit]) -> list[Unit]:
        """These sources, as it compiles them."""
        planned = list(units)
        for edit in self.build:
            planned = [edit.applied(unit) for unit in planned]
        return planned
