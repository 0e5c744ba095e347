"""The findings that the text alone gives, and their patches, which only tidy."""

from collections import ChainMap, Counter
from collections.abc import Sequence

import msgspec

from ck_advisor.errors import Stopped
from ck_advisor.events import Step
from ck_advisor.figures import counted
from ck_advisor.findings.disabled import Block, removal
from ck_advisor.findings.duplicates import Group
from ck_advisor.findings.shared_macro import NoMacro, shared_macro
from ck_advisor.findings.texts import Texts
from ck_advisor.session.session import Session
from ck_advisor.store.finding_records import Finding, Topic
from ck_advisor.verify.candidate import TIDYING, Candidate, Judged, Message, Origin, Target
from ck_advisor.verify.equivalence import Equivalence
from ck_advisor.verify.stack import Stack

OUT_OF_TIME = "the budget ended before it was checked"
NOT_TRIED = "it is not among the --top ones"


class Tidying:
    """The patches in `stack` edit different files, so each verdict holds for any choice of them."""

    def __init__(self, session: Session, sources: Texts, equivalence: Equivalence) -> None:
        self._sources, self._equivalence, self._formatter = sources, equivalence, session.formatter
        self._tree, self._tell, self._emit = session.build.snapshot, session.tell, session.emit
        self.stack = Stack.on(self._tree)

    def remove(self, blocks: Sequence[Block], may_patch: bool) -> list[Finding]:
        if not blocks or not may_patch:
            return [each.finding.unpatched(NOT_TRIED) for each in blocks]
        try:
            self._emit(Step(f"Verifying the removal of {counted(len(blocks), '#if 0 block')}"))
            refused = self._equivalence.unreadable(list(dict.fromkeys(each.finding.files[0] for each in blocks)))
            whys = [refused.get(self._tree.absolute(each.finding.files[0])) for each in blocks]
            sound = [each for each, why in zip(blocks, whys, strict=True) if not why]
            name = self._judge(removal(sound, self._tree)) if sound else ""
        except Stopped:
            return [each.finding.unpatched(OUT_OF_TIME) for each in blocks]
        return [
            each.finding.unpatched(f"this build cannot preprocess its file: {why}")
            if why
            else msgspec.structs.replace(each.finding, candidate=name)
            for each, why in zip(blocks, whys, strict=True)
        ]

    def merge(self, groups: Sequence[Group], most_patches: int) -> list[Finding]:
        findings: list[Finding] = []
        for group in groups:
            may_patch = sum(bool(each.candidate) for each in findings) < most_patches
            findings.append(self._merged(group, may_patch))
        return findings

    def _merged(self, group: Group, may_patch: bool) -> Finding:
        count, paths = len(group.members), tuple(each.path for each in group.members)
        repeated = group.lines - group.lines // count
        finding = Finding(
            Topic.DUPLICATES,
            f"{count:,} near-identical sources in {group.folder or '.'}: {'*'.join(['', *group.words, ''])}",
            f"They have {group.lines // count:,} lines each, and {group.alike:.0%} of their tokens are the same.",
            f"at most {counted(repeated, 'line')}, and no compile time",
            saves_lines=repeated,
            files=paths,
            varies=tuple(group.varying),
        )
        try:
            if {*paths} & {path for path, _ in self.stack.files.files}:
                raise NoMacro("another patch edits them; apply that, and look again")
            added = Counter(each.candidate.target.template.encode() for each in self.stack.suggestions)
            names = ChainMap(added, self._sources.words)
            macro, change = shared_macro(group, self.stack.files, names)
            change, caveats = self._formatter.format(change) if may_patch else (change, [])
            left = {each: (each.result or b"").count(b"\n") for each in change.files}
            if (saved := group.lines - sum(left.values())) <= 0:
                raise NoMacro("a macro would make them no shorter")
            saving = f"{counted(saved, 'line')}, and no compile time"
            finding = msgspec.structs.replace(finding, saves_lines=saved, saving=saving)
            if not may_patch:
                raise NoMacro(NOT_TRIED)
            each_left = sum(lines for file, lines in left.items() if file.base is not None) // count
            reason = (
                f"{count:,} sources differ in {counted(len(group.varying), 'token')}. What they share moves into "
                f"{macro}, and each goes from {group.lines // count:,} lines to {each_left:,}. This saves {saving}."
            )
            title = f"Share the text of {count:,} sources in one macro"
            self._emit(Step(f"Verifying one macro for {finding.title}"))
            origin, message = Origin("rule", Topic.DUPLICATES.value), Message(title, reason, tuple(caveats[:1]))
            name = self._judge(Candidate(change, Target(macro), origin, message, TIDYING))
            return msgspec.structs.replace(finding, candidate=name)
        except (NoMacro, Stopped) as why:
            return finding.unpatched(str(why) or OUT_OF_TIME)

    def _judge(self, candidate: Candidate) -> str:
        judged = Judged(candidate, self._equivalence.check(self._tree, self._tree.apply(candidate.change)))
        self._tell(judged)
        if judged.verdict.verdict.holds:
            self.stack = self.stack.pushed([judged])
        return candidate.id
