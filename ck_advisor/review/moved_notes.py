"""Moves a review's notes along with the suggestions, once some of those have been withdrawn."""

import itertools
from collections.abc import Iterable, Iterator

import msgspec

from ck_advisor.store.records import Run
from ck_advisor.store.review_records import Added, Note
from ck_advisor.verify.verdict import Kind, Verdict

_LOST_ITS_BASE = Verdict(Kind.BROKEN, "it builds on a suggestion that was withdrawn")


def moved_notes(notes: Iterable[Note], earlier: Run, run: Run) -> Iterator[Note]:
    """An edit of a withdrawn suggestion goes on top. One that builds on it is turned down, and can be edited again."""
    old, new = ([each.candidate.id for each in version.stacked] for version in (earlier, run))
    moved = {place: new.index(each) for place, each in enumerate(old) if each in new}
    old_tops, new_tops = itertools.count(len(old)), itertools.count(len(new))
    for note in notes:
        if not isinstance(note, Added):
            yield note
            continue
        suggestion, holds = note.suggestion, note.suggestion.verdict.verdict.holds
        was = next(old_tops) if holds and note.place is None else note.place
        place = None if was is None else moved.get(was)
        needs = tuple(moved[each] for each in suggestion.needs if each in moved)
        if holds and len(needs) < len(suggestion.needs):
            suggestion = msgspec.structs.replace(suggestion, verdict=_LOST_ITS_BASE)
        elif holds and place is None and was is not None:
            moved[was] = next(new_tops)
        yield Added(msgspec.structs.replace(suggestion, needs=needs), place)
