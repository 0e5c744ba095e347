"""The proposer that tries every rule."""

from collections.abc import Sequence

from ck_advisor.edits.lines import with_line_ends_of
from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.protocol import Attempt, Candidate, HotspotContext
from ck_advisor.propose.rules import builtin_traits, class_fold, function_fold, index_expansion, type_lookup

RULES = (builtin_traits.RULE, index_expansion.RULE, type_lookup.RULE, class_fold.RULE, function_fold.RULE)


class RuleProposer:
    is_costly = False

    def propose(self, context: HotspotContext, attempts: Sequence[Attempt]) -> list[Candidate]:
        candidates = []
        for rule in RULES if context.dialect.standard >= 11 else ():
            for rewrite in rule.rewrites(context):
                if not all(map(context.may_edit, rewrite.edits)):
                    continue
                edits = {
                    path: [Edit(e.start, e.end, with_line_ends_of(context.index.source(path), e.text)) for e in each]
                    for path, each in rewrite.edits.items()
                }
                change = context.snapshot.edited(edits)
                candidates.append(Candidate(rewrite.template, rule.name, "rule", rewrite.title, rewrite.reason, change))
        return candidates
