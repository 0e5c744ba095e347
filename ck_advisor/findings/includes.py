"""Costly includes: the chain that brings each in, what would go with it, and the patch that drops it."""

import os
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.edits.tree import Tree
from ck_advisor.figures import counted, duration
from ck_advisor.findings.inclusions import Edge, Included
from ck_advisor.findings.leaning import Leaning
from ck_advisor.findings.texts import Texts
from ck_advisor.store.finding_records import Finding, Topic
from ck_advisor.traces.tables import Analysis
from ck_advisor.verify.candidate import Candidate, Message, Origin, Target

# Shares of the front end's time.
_WORTH_LISTING, _WORTH_A_PATCH = 0.01, 0.005
_CAVEAT = "Code outside the root, or built with another C++ library, may still lean on this include."
_TOO_LITTLE = "too little would go with it"


@dataclass(frozen=True)
class CostlyInclude:
    """The `candidate` is best tried on `pass_`."""

    finding: Finding
    candidate: Candidate | None = None
    pass_: Pass | None = None


class Includes:
    """Each include is judged without those that are dropped already, so any choice of the patches is safe."""

    def __init__(self, graphs: Mapping[Pass, Included], analysis: Analysis, sources: Texts, tree: Tree) -> None:
        self._graphs, self._sources, self._whole_us = graphs, sources, analysis.frontend_us
        self._tree, self._leaning = Snapshot(tree.root), Leaning(sources, tree)
        self._dropped: set[Edge] = set()
        self._read = {pass_: graph.reach(_starts(pass_)) for pass_, graph in graphs.items()}
        self._readers = Counter(file for files in self._read.values() for file in files)
        self._self_us, self._inclusive_us = Counter[str](), Counter[str]()
        for header in analysis.headers:
            self._self_us[os.path.realpath(header.name)] += header.self_us
            self._inclusive_us[os.path.realpath(header.name)] += header.inclusive_us

    def costly(self) -> list[CostlyInclude]:
        """Every outside header that the project includes, and its own costly ones. The greatest saving first."""
        includers: dict[str, dict[str, str]] = {}
        for graph in self._graphs.values():
            for includer, header, name in graph.edges:
                if self._is_own(includer):
                    includers.setdefault(header, {}).setdefault(includer, name)
        found = [
            self._about(header, names)
            for header, names in sorted(includers.items(), key=lambda each: -self._inclusive_us[each[0]])
            if not self._is_own(header) or self._inclusive_us[header] >= _WORTH_LISTING * self._whole_us
        ]
        return sorted(found, key=lambda each: (not each.candidate, -each.finding.saves_us, each.finding.title))

    def _is_own(self, file: str) -> bool:
        return bool(file) and self._tree.relative(file) in self._sources.of

    def _about(self, header: str, names: Mapping[str, str]) -> CostlyInclude:
        """`names` gives each of the project's files that includes it, with its spelling there."""
        relative = self._tree.relative
        shown = relative(header) if self._tree.contains(header) else f"<{next(iter(names.values()))}>"
        lost = self._lost({(includer, header) for includer in names})
        files, saves_us = set().union(*lost.values()), self._time_of(lost)
        saving = f"{counted(len(files), 'header')} would go with it: {self._with_share(saves_us)}"
        finding = Finding(
            Topic.INCLUDE,
            shown,
            f"It takes {self._with_share(self._inclusive_us[header])}, with all that it is the first to include. "
            f"Included by {counted(len(names), 'file')} of the project.",
            saving if files else "nothing: headers from outside the project include it too",
            saves_us,
            files=tuple(map(relative, names)),
            chain=(*map(relative, self._chain(next(iter(names)), header)), shown),
        )
        graphs, least = self._graphs.values(), _WORTH_A_PATCH * self._whole_us
        whys = ((file, self._leaning.of_includer((file, header), names[file], graphs, self._dropped)) for file in names)
        if saves_us < least:
            return CostlyInclude(finding.unpatched(next((why for _, why in whys if why), _TOO_LITTLE)))
        needs = {file: why for file, why in whys if why}
        idle = {file: name for file, name in names.items() if file not in needs}
        lost = self._lost(edges := {(file, header) for file in idle})
        if self._time_of(lost) < least:
            return CostlyInclude(finding.unpatched(next(iter(needs.values()), _TOO_LITTLE)))
        for pass_, graph in self._graphs.items():
            leaners = self._leaning.of_readers(header, idle, graph, _starts(pass_), edges | self._dropped)
            if header in self._read[pass_] and (why := next(leaners, None)):
                return CostlyInclude(finding.unpatched(why))
        self._dropped |= edges
        return CostlyInclude(finding, self._dropping(shown, idle, lost), max(lost, key=lambda each: len(lost[each])))

    def _with_share(self, time_us: int) -> str:
        return f"{duration(time_us)}, {time_us / max(self._whole_us, 1):.1%} of the front end"

    def _lost(self, edges: Collection[Edge]) -> dict[Pass, set[str]]:
        """What each pass would no longer read."""
        return {
            pass_: self._read[pass_].keys() - graph.reach(_starts(pass_), edges).keys()
            for pass_, graph in self._graphs.items()
        }

    def _time_of(self, lost: Mapping[Pass, set[str]]) -> int:
        return sum(self._self_us[file] // self._readers[file] for files in lost.values() for file in files)

    def _chain(self, includer: str, header: str) -> list[str]:
        parents = next(read for read in self._read.values() if includer in read and header in read)
        chain = [includer]
        while parents[chain[0]]:
            chain.insert(0, parents[chain[0]])
        return chain

    def _dropping(self, shown: str, idle: Mapping[str, str], lost: Mapping[Pass, set[str]]) -> Candidate:
        edits = {file: self._leaning.usage(file).without_include(name) for file, name in idle.items()}
        where = os.path.basename(next(iter(idle))) if len(idle) == 1 else counted(len(idle), "file")
        reason = f"Nothing there uses it, and it brings in {counted(len(set().union(*lost.values())), 'header')}."
        title = f"Drop the include of {os.path.basename(shown) if shown[0] != '<' else shown} from {where}"
        message = Message(title, reason, (_CAVEAT,))
        return Candidate(self._tree.edited(edits), Target(shown), Origin("rule", "drop-include"), message)


def _starts(pass_: Pass) -> tuple[str, str]:
    return os.path.realpath(pass_.source), ""
