"""The proposer that tries rules and idioms."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache

from ck_advisor.edits.lines import with_line_ends_of
from ck_advisor.edits.snapshot import Change, Edit
from ck_advisor.propose.protocol import Attempt, Candidate, HotspotContext
from ck_advisor.propose.rules.rule import Edits, Rewrite, Rule
from ck_advisor.session.survey import Survey


class RuleProposer:
    def __init__(self, rules: Sequence[Rule], warn: Callable[[str], None]) -> None:
        self._rules, self._warn = rules, warn
        self._by_hotspot = lru_cache(maxsize=1)(self._find_all)

    def propose(self, context: HotspotContext, attempts: Sequence[Attempt]) -> list[Candidate]:
        refused = {each.key for each in attempts}
        replaced: set[str] = set()
        candidates = []
        for rule, rewrite in self._by_hotspot(context.survey).get(context.hotspot.name, ()):
            if (rule.name, rewrite.template) in refused or (rewrite.replaces and rewrite.template in replaced):
                continue
            if candidate := self._candidate(rule, rewrite, context.survey):
                candidates.append(candidate)
                replaced |= {rewrite.template} if rewrite.replaces else set()
        return candidates

    def _find_all(self, survey: Survey) -> dict[str, list[tuple[Rule, Rewrite]]]:
        found = defaultdict(list)
        for rule in self._rules if survey.dialect.standard >= 11 else ():
            try:
                for rewrite in rule.rewrites(survey):
                    if rewrite.saving >= survey.least_saving:
                        found[rewrite.hotspot.name].append((rule, rewrite))
            except (LookupError, ValueError, StopIteration) as error:  # macros can make tokens of any shape
                self._warn(f"The rule {rule.name} stumbled on this source, and may have missed rewrites: {error!r}")
        return found

    def _candidate(self, rule: Rule, rewrite: Rewrite, survey: Survey) -> Candidate | None:
        offers_builtin = not survey.is_portable and rewrite.with_builtin != rewrite.edits
        forms = (rewrite.with_builtin if offers_builtin else None, rewrite.edits)
        changes = [_change(edits, survey) for edits in forms if edits and all(map(survey.may_edit, edits))]
        if not changes:
            return None
        return Candidate(
            rewrite.template,
            rule.name,
            "rule",
            rewrite.title,
            rewrite.reason,
            changes[0],
            rewrite.caveats,
            rewrite.hotspot.name,
            round(rewrite.saving),
            portable=changes[1] if len(changes) > 1 else None,
            helpers=rewrite.helpers,
            heir=rewrite.heir.name if rewrite.heir else "",
        )


def _change(edits: Edits, survey: Survey) -> Change:
    index = survey.index
    return index.snapshot.edited(
        {
            path: [Edit(edit.start, edit.end, with_line_ends_of(index.source(path), edit.text)) for edit in each]
            for path, each in edits.items()
        }
    )
