"""A run's suggestions, with what has been added to them and decided about them."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from ck_advisor.edits.snapshot import Change, Conflict, Snapshot
from ck_advisor.errors import InputError
from ck_advisor.store.records import Run
from ck_advisor.store.review_records import Added, Decision, Measured
from ck_advisor.store.run_folder import RunFolder
from ck_advisor.verify.candidate import Judged, Suggestion
from ck_advisor.verify.needs import linked
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.verdict import Verdict


class Proof(StrEnum):
    """How far an item has come. One that is `screened` met every gate but time, on one pass."""

    OFFERED = "offered"
    UNPROVEN = "unproven"
    CHECKING = "checking"
    SCREENED = "screened"


@dataclass(frozen=True, eq=False)
class Item:
    """A suggestion at its `place` in the stack. An edit of it is another item there, with a letter in its name."""

    id: str
    name: str
    place: int
    suggestion: Suggestion
    proof: Proof


@dataclass(frozen=True, eq=False)
class TurnedDown:
    """`place` is that of the suggestion which it was meant to replace, if any."""

    judged: Judged
    place: int | None = None


class Ledger:
    """`places` holds the items in the order in which they apply. Every change is saved at once."""

    def __init__(self, folder: RunFolder, run: Run) -> None:
        self.folder = folder
        self._decisions = folder.decisions()
        self.load(run)

    def load(self, run: Run) -> None:
        self.run = run
        self.places: list[list[Item]] = []
        self._found: dict[str, Judged] = {}
        self._measured: dict[frozenset[str], Verdict] = {}
        self.turned_down = [TurnedDown(each) for each in run.refused]
        for judged in () if run.seconds else self.folder.verdicts():
            self.hear(judged)
        self._place_all(run.suggestions, Proof.OFFERED)
        if run.stack:
            self._measured[frozenset(each.id for each in self.items)] = run.stack
        self._place_all(run.unproven, Proof.UNPROVEN)
        self._place_all(run.cleanup, Proof.OFFERED)
        for note in self.folder.notes():
            self._take(note)
        self._forget_what_was_reverted()

    @property
    def items(self) -> list[Item]:
        return [item for place in self.places for item in place]

    def decision(self, item: Item) -> Decision:
        return self._decisions.get(item.id, Decision.OPEN)

    def decided(self, *decisions: Decision) -> list[Item]:
        return [item for item in self.items if self.decision(item) in decisions]

    def decide(self, decisions: Mapping[str, Decision]) -> None:
        self.folder.decide(decisions)
        self._decisions.update(decisions)

    def measured(self, items: Iterable[Item]) -> Verdict | None:
        return self._measured.get(frozenset(each.id for each in items))

    def note(self, note: Added | Measured) -> Item | None:
        """Gives the item that it made, if any."""
        self.folder.add_note(note)
        return self._take(note)

    def hear(self, judged: Judged) -> None:
        """A verdict from a run that is still going."""
        if judged.verdict.verdict.holds:
            self._found[judged.candidate.id] = judged
        else:
            self._found.pop(judged.candidate.id, None)
            self.turned_down.append(TurnedDown(judged))
        self.places = []
        stack = Stack.on(Snapshot(self.run.root), self._found.values())
        self._place_all(linked(stack.suggestions), Proof.CHECKING)

    def stack_below(self, place: int) -> list[Suggestion]:
        return [first.suggestion for first, *_ in self.places[:place]]

    def snapshot_below(self, place: int) -> Snapshot:
        """The files as the suggestion at `place` found them, whatever has been applied since."""
        contents = self._originals()
        contents |= {file.path: file.result for each in self.stack_below(place) for file in each.change.files}
        tree = Snapshot(self.run.root)
        return tree.overlaid({path: content for path, content in contents.items() if content != tree.read(path)})

    def change_at(self, judged: Judged, place: int | None) -> Change:
        """What a candidate does at that place, or on top of the whole stack."""
        below = self.snapshot_below(len(self.places) if place is None else place)
        try:
            return below.change_to(below.apply(judged.candidate.change))
        except Conflict as conflict:
            fix = "Edit the one that has those lines."
            raise InputError(f"It does not fit the suggestions: {conflict}.", fix) from None

    def applied(self) -> Stack:
        """On the files as the run found them."""
        originals = Snapshot(self.run.root).overlaid(self._originals())
        return Stack.on(originals, [each.suggestion for each in self.decided(Decision.APPLIED)])

    def require_unchanged(self, paths: Iterable[str]) -> None:
        """Each must be as the run found it, but for what has been applied."""
        tree = Snapshot(self.run.root)
        if not os.path.isdir(tree.root):
            raise InputError(
                f"The run's root {tree.root} does not exist.", "Name it with --root, and the build with -p."
            )
        expected = self.applied().files
        if changed := sorted({path for path in paths if tree.read(path) != expected.read(path)}):
            raise InputError(
                f"{', '.join(changed)} {'has' if len(changed) == 1 else 'have'} changed since the run.",
                f"Verify the suggestions on today's tree, with `ck-advisor advise --from {self.folder.quoted}`.",
            )

    def require_no_journal(self) -> None:
        if self.folder.journal():
            fix = f"Complete it with `ck-advisor apply {self.folder.quoted}`."
            raise InputError("An `apply` was cut short, and may have written only some files.", fix)

    def _originals(self) -> dict[str, bytes | None]:
        return {file.path: file.base for item in reversed(self.items) for file in item.suggestion.change.files}

    def _forget_what_was_reverted(self) -> None:
        tree, originals = Snapshot(self.run.root), self._originals()
        reverted = [
            item
            for item in self.decided(Decision.APPLIED)
            if all(tree.read(path) == originals[path] for path in item.suggestion.change.paths)
        ]
        if reverted:
            self.decide({item.id: Decision.ACCEPTED for item in reverted})

    def _place_all(self, suggestions: Sequence[Suggestion], proof: Proof) -> None:
        for each in suggestions:
            self._place(each, len(self.places), proof)

    def _place(self, suggestion: Suggestion, place: int, proof: Proof) -> Item:
        if place == len(self.places):
            self.places.append([])
        others, identity = self.places[place], suggestion.candidate.id
        if twin := next((each for each in others if each.id == identity), None):
            return twin
        letter = chr(ord("a") + len(others) % 26) if others else ""
        others.append(Item(identity, f"{place + 1}{letter}", place, suggestion, proof))
        return others[-1]

    def _take(self, note: Added | Measured) -> Item | None:
        if isinstance(note, Measured):
            self._measured[note.candidates] = note.verdict
            return None
        if not note.suggestion.verdict.verdict.holds:
            self.turned_down.append(TurnedDown(note.suggestion, note.place))
            return None
        proof = Proof.UNPROVEN if note.suggestion.candidate.is_unproven else Proof.SCREENED
        return self._place(note.suggestion, len(self.places) if note.place is None else note.place, proof)


def names(items: Iterable[Item]) -> str:
    return ", ".join(f"#{each.name}" for each in items)
