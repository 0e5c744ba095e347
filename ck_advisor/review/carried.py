"""What a later run takes over from an earlier one and its review."""

from collections.abc import Sequence

from ck_advisor.edits.snapshot import Conflict, Snapshot
from ck_advisor.events import Notice, Step
from ck_advisor.review.ledger import Item, Ledger
from ck_advisor.session.tools import Batch, Tools
from ck_advisor.store.records import Run, Standing, State
from ck_advisor.store.review_records import Decision
from ck_advisor.verify.candidate import BUILD_CHANGE, TIDYING, Idea, Judged
from ck_advisor.verify.stack import Stack

_PREFERRED = (Decision.APPLIED, Decision.ACCEPTED, Decision.OPEN, Decision.REJECTED)
_UNREACHED = "it no longer applies, or was not reached"


class Again:
    """A proposer that gives each `waiting` change again, on the pass where it was found."""

    name = "the earlier run"

    def __init__(self, waiting: Sequence[Judged]) -> None:
        self.waiting, self._next = waiting, iter(waiting)

    def propose(self, tools: Tools) -> Batch | None:
        passes = tools.session.passes
        for earlier in self._next:
            candidate, labels = earlier.candidate, {each.pass_ for each in earlier.verdict.work}
            pass_ = next((each for each in passes if each.label in labels), passes[0])
            try:
                tools.files.apply(candidate.change)
            except Conflict as conflict:
                tools.session.emit(Notice(f"No longer applies, since {conflict}: {candidate.message.title}"))
                continue
            tools.session.emit(Step(f"Screening again: {candidate.message.title}"))
            if candidate.origin.by == "rule" and not candidate.is_unproven:
                return Batch(pass_, [candidate])
            tools.session.tell(judged := tools.judge(candidate, pass_))
            if judged.verdict.verdict.is_gain:
                return Batch(pass_, [judged.candidate], {judged.candidate.id: judged.verdict})
        return None


class Carried(Again):
    """The suggestions that are neither in today's tree nor rejected, one for each place."""

    def __init__(self, ledger: Ledger) -> None:
        self.run, tree = ledger.run, Snapshot(ledger.run.root)
        items = [min(place, key=lambda each: _PREFERRED.index(ledger.decision(each))) for place in ledger.places]
        done: set[int] = set()
        for item in reversed(items):  # a later one may have rewritten the lines by which an earlier one is known
            if item.place in done or ledger.decision(item) == Decision.APPLIED or _is_in(tree, item):
                done |= {item.place, *item.suggestion.needs}
        rejected = [item for item in items if item.place not in done and ledger.decision(item) == Decision.REJECTED]
        self._done = [items[place].suggestion for place in sorted(done)]
        waiting = [item.suggestion for item in items if item.place not in done and item not in rejected]
        super().__init__([each for each in waiting if each.candidate.proof not in (TIDYING, BUILD_CHANGE)])
        builds = (each for each in waiting if each.candidate.changes_the_build)
        self.build_change = next((each for each in builds if _applies(tree, each)), None)
        self.rejected: list[Idea] = [*self.run.rejected, *(item.suggestion.candidate.idea for item in rejected)]

    def standings(self, today: Run) -> list[Standing]:
        """A template with several rewrites stands as the one that has come least far, refusals aside."""
        offered = [_standing(each, State.REMAINING, "offered") for each in today.suggestions]
        offered += [_standing(each, State.REMAINING, "unproven") for each in today.unproven]
        done = [_standing(each, State.DONE, "in the tree") for each in self._done]
        done += [each for each in self.run.standings if each.state == State.DONE]
        refused = [Standing(each.template, State.REFUSED, f"rejected: {each.technique}") for each in self.rejected]
        refused += [_standing(each, State.REFUSED, each.verdict.verdict) for each in today.refused]
        unreached = [_standing(each, State.REMAINING, _UNREACHED) for each in self.waiting]
        by_template: dict[str, Standing] = {}
        for each in (*offered, *done, *refused, *unreached):
            by_template.setdefault(each.template, each)
        return sorted(by_template.values(), key=lambda each: list(State).index(each.state))


def _standing(judged: Judged, state: State, how: str) -> Standing:
    return Standing(judged.candidate.target.template, state, f"{how}: {judged.candidate.message.title}")


def _is_in(tree: Snapshot, item: Item) -> bool:
    try:
        return not tree.change_to(tree.apply(item.suggestion.change)).files
    except Conflict:
        return False


def _applies(tree: Snapshot, judged: Judged) -> bool:
    return bool(Stack.on(tree, [judged]).suggestions)
