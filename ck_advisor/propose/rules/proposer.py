"""The proposer that tries rules and idioms, on one pass after another."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Sequence
from functools import cache, lru_cache

from ck_advisor.compiler.units import Pass
from ck_advisor.edits.lines import with_line_ends_of
from ck_advisor.edits.snapshot import Change, Edit, Snapshot
from ck_advisor.errors import Stopped
from ck_advisor.events import Notice
from ck_advisor.propose.rules.leftovers import unnamed_parameters
from ck_advisor.propose.rules.rule import Edits, Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.session.tools import Batch, Tools
from ck_advisor.traces.ranking import rank
from ck_advisor.verify.candidate import Candidate, Message, Origin, Target
from ck_advisor.verify.verdict import Refusal

# The small ones wait: the large ones may take their cost away, or open the way for better ones.
_SHARE_OF_THE_BEST = 0.025


class RuleProposer:
    """Each pass gets a round in turn, for as long as it gives any. The small gains come when no large one is left.

    `postponed` holds those that wait, and `searched` the passes that have had a round.
    """

    name = "the rules"

    def __init__(self, rewriter: "RuleRewriter") -> None:
        self._rewriter = rewriter
        self._turns: deque[Pass] = deque()
        self._takes_small = False
        self._finished_on: Snapshot | None = None
        self.postponed: dict[tuple[str, str], Candidate] = {}
        self.searched: set[Pass] = set()

    def propose(self, tools: Tools) -> Batch | None:
        if not self._turns and self._finished_on != tools.files:
            self._turns.extend(tools.session.passes)
        while self._turns:
            pass_ = self._turns[0]
            found = self._worth_a_trace(tools, pass_)
            self.searched.add(self._turns.popleft())
            if found:
                # The host's passes stay behind the device's.
                later = [at for at, each in enumerate(self._turns) if each.side == "host" != pass_.side]
                self._turns.insert(min(later, default=len(self._turns)), pass_)
                return Batch(pass_, found)
            if not self._turns and self.postponed and not self._takes_small:
                self._takes_small = True
                self._turns.extend(tools.session.passes)
        self._finished_on, self.postponed = tools.files, {}
        return None

    def _worth_a_trace(self, tools: Tools, pass_: Pass) -> list[Candidate]:
        try:
            survey = tools.survey(pass_)
        except Refusal as refusal:
            tools.session.emit(Notice(refusal.reason))
            return []
        found = self._rewriter.round(tools, survey)
        least = _SHARE_OF_THE_BEST * max((each.target.saving for each in found), default=0)
        if not self._takes_small and tools.stack.suggestions:
            least = max(least, tools.least_gain * survey.costs.instantiations)
        self.postponed |= {each.key: each for each in found if each.target.saving < least}
        return [tools.finished(each, survey) for each in found if each.target.saving >= least]


class RuleRewriter:
    """The user has `named` some rules, and so takes their risks."""

    def __init__(self, rules: Sequence[Rule], warn: Callable[[str], None], named: Collection[str] = ()) -> None:
        self._rules, self._warn = rules, cache(warn)
        self._risky = {rule.name for rule in rules if rule.may_move_kernels and rule.name not in named}
        self._by_hotspot = lru_cache(maxsize=1)(self._find_all)

    def round(self, tools: Tools, survey: Survey) -> list[Candidate]:
        """The new candidates for every hotspot, the most promising first."""
        refused = {each.candidate.key for each in tools.session.run.refused}
        hotspots = rank({survey.dialect.pass_.label: survey.costs})
        found: dict[tuple[str, str], Candidate] = {}
        for candidate in (each for hotspot in hotspots for each in self._for(hotspot.name, survey, refused)):
            found.setdefault(candidate.key, candidate)
        new = (each for each in found.values() if tools.is_new(each, survey) and not self._is_held(each, tools, survey))
        return sorted(new, key=lambda candidate: (-candidate.target.saving, candidate.key))

    def _is_held(self, candidate: Candidate, tools: Tools, survey: Survey) -> bool:
        """Such a rewrite moves the instructions of only a few kernels in many, so a sample shows nothing."""
        technique, session = candidate.origin.technique, tools.session
        if technique not in self._risky or not survey.dialect.pass_.side:
            return False
        compared = {unit.source for unit in session.baseline.units if not unit.is_cut_down}
        if compared.issuperset(entry.source for entry in session.build.including(candidate.change.paths)):
            return False
        self._warn(
            f"Left out {technique}, which may move instructions in kernels that this run does not compare. "
            f"To try it, go on with `advise --from DIR --only {technique}`, and then `verify DIR --all-sources`."
        )
        return True

    def _for(self, hotspot: str, survey: Survey, refused: Collection[tuple[str, str]]) -> list[Candidate]:
        replaced: set[str] = set()
        candidates = []
        for rule, rewrite in self._by_hotspot(survey).get(hotspot, ()):
            if (rule.name, rewrite.template) in refused or (rewrite.replaces and rewrite.template in replaced):
                continue
            if candidate := self._candidate(rule, rewrite, survey):
                candidates.append(candidate)
                replaced |= {rewrite.template} if rewrite.replaces else set()
        return candidates

    def _find_all(self, survey: Survey) -> dict[str, list[tuple[Rule, Rewrite]]]:
        found = defaultdict(list)
        for rule in (each for each in self._rules if each.standard <= survey.dialect.standard):
            if survey.is_over():
                raise Stopped
            try:
                for rewrite in rule.rewrites(survey):
                    if rewrite.saving >= survey.least_saving:
                        found[rewrite.hotspot.name].append((rule, rewrite))
            # Macros can make tokens of any shape. A generator turns its StopIteration into a RuntimeError.
            except (LookupError, ValueError, StopIteration, RuntimeError) as error:
                self._warn(f"The rule {rule.name} stumbled on this source, and may have missed rewrites: {error!r}")
        return found

    def _candidate(self, rule: Rule, rewrite: Rewrite, survey: Survey) -> Candidate | None:
        offers_builtin = not survey.is_portable and rewrite.with_builtin != rewrite.edits
        forms = (rewrite.with_builtin if offers_builtin else None, rewrite.edits)
        changes = [_change(edits, survey) for edits in forms if edits and all(map(survey.may_edit, edits))]
        if not changes:
            return None
        heir = rewrite.heir.name if rewrite.heir else ""
        return Candidate(
            changes[0],
            Target(rewrite.template, rewrite.hotspot.name, round(rewrite.saving), helpers=rewrite.helpers, heir=heir),
            Origin("rule", rule.name),
            Message(rewrite.title, rewrite.reason, rewrite.caveats),
            portable=changes[1] if len(changes) > 1 else None,
            metric=rewrite.metric,
        )


def _change(edits: Edits, survey: Survey) -> Change:
    index, fitted = survey.index, {}
    for path, own in edits.items():
        every = [*own, *unnamed_parameters(path, own, index)]
        fitted[path] = [Edit(each.start, each.end, with_line_ends_of(index.source(path), each.text)) for each in every]
    return index.snapshot.edited(fitted)
