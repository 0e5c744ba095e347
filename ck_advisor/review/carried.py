"""What a later run takes over from an earlier one and its review."""

from collections.abc import Sequence

from ck_advisor.edits.snapshot import Conflict, Snapshot
from ck_advisor.propose.protocol import Idea
from ck_advisor.review.ledger import Item, Ledger
from ck_advisor.store.records import Judged, Run, Standing, State
from ck_advisor.store.review_records import Decision

_PREFERRED = (Decision.APPLIED, Decision.ACCEPTED, Decision.OPEN, Decision.REJECTED)


class Carried:
    """`waiting` are the suggestions that are neither in today's tree nor rejected, one for each place."""

    def __init__(self, ledger: Ledger) -> None:
        self.run, tree = ledger.run, Snapshot(ledger.run.root)
        items = [min(place, key=lambda each: _PREFERRED.index(ledger.decision(each))) for place in ledger.places]
        done: set[int] = set()
        for item in reversed(items):  # a later one may have rewritten the lines by which an earlier one is known
            if item.place in done or ledger.decision(item) == Decision.APPLIED or _is_in(tree, item):
                done |= {item.place, *item.suggestion.needs}
        rejected = [item for item in items if item.place not in done and ledger.decision(item) == Decision.REJECTED]
        self._done = [items[place].suggestion for place in sorted(done)]
        self.waiting: list[Judged] = [i.suggestion for i in items if i.place not in done and i not in rejected]
        self.waiting = [each for each in self.waiting if not each.candidate.only_tidies]
        self.rejected: list[Idea] = [*self.run.rejected, *(item.suggestion.candidate.idea for item in rejected)]

    def standings(self, today: Run) -> list[Standing]:
        """A template with several rewrites stands as the one that has come least far, refusals aside."""
        offered = _standings(today.suggestions, State.REMAINING, "offered")
        offered += _standings(today.unproven, State.REMAINING, "unproven")
        done = _standings(self._done, State.DONE, "in the tree") + [
            each for each in self.run.standings if each.state == State.DONE
        ]
        refused = [Standing(each.template, State.REFUSED, f"rejected: {each.technique}") for each in self.rejected]
        refused += [
            Standing(each.candidate.template, State.REFUSED, f"{each.verdict.verdict}: {each.candidate.title}")
            for each in today.refused
        ]
        unreached = _standings(self.waiting, State.REMAINING, "it no longer applies, or was not reached")
        by_template: dict[str, Standing] = {}
        for each in (*offered, *done, *refused, *unreached):
            by_template.setdefault(each.template, each)
        return sorted(by_template.values(), key=lambda each: list(State).index(each.state))


def _standings(group: Sequence[Judged], state: State, how: str) -> list[Standing]:
    return [Standing(each.candidate.template, state, f"{how}: {each.candidate.title}") for each in group]


def _is_in(tree: Snapshot, item: Item) -> bool:
    try:
        return not tree.change_to(tree.apply(item.suggestion.change)).files
    except Conflict:
        return False
