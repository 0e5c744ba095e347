"""Costly includes: the chain that brings each in, what would go with it, and who needs it."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

import msgspec

from ck_advisor.compiler.includes import includes_in
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.lines import whole_lines
from ck_advisor.edits.snapshot import Edit, Snapshot
from ck_advisor.figures import counted, duration
from ck_advisor.findings.inclusions import MACRO, Edge, Included
from ck_advisor.findings.texts import Texts
from ck_advisor.store.finding_records import Finding, Topic
from ck_advisor.syntax.conditionals import conditional_groups
from ck_advisor.syntax.tokens import code_tokens, encode, lex
from ck_advisor.traces.tables import Analysis
from ck_advisor.verify.candidate import Candidate, Message, Origin, Target

# Shares of the front end's time.
_WORTH_LISTING, _WORTH_A_PATCH = 0.01, 0.005
_CAVEAT = "Code outside the root, or built with another C++ library or other macros, may still lean on this include."


@dataclass(frozen=True)
class CostlyInclude:
    """The `candidate` is best tried on `pass_`."""

    finding: Finding
    candidate: Candidate | None = None
    pass_: Pass | None = None


class Includes:
    def __init__(self, graphs: Mapping[Pass, Included], analysis: Analysis, sources: Texts, tree: Snapshot) -> None:
        self._graphs, self._sources, self._tree, self._whole_us = graphs, sources, tree, analysis.frontend_us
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
            for header, names in includers.items()
            if not self._is_own(header) or self._inclusive_us[header] >= _WORTH_LISTING * self._whole_us
        ]
        return sorted(found, key=lambda each: (not each.candidate, -each.finding.saves_us, each.finding.title))

    def _is_own(self, file: str) -> bool:
        return bool(file) and self._tree.relative(file) in self._sources.of

    def _text(self, file: str) -> bytes:
        return self._sources.of[self._tree.relative(file)]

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
        needs: dict[str, str] = {}
        if saves_us >= _WORTH_A_PATCH * self._whole_us:
            needs = {file: why for file, name in names.items() if (why := self._need(file, header, name))}
            lost = self._lost({(includer, header) for includer in names if includer not in needs})
        if self._time_of(lost) < _WORTH_A_PATCH * self._whole_us:
            whys = (self._need(file, header, name) for file, name in names.items())
            return _unpatched(finding, next(filter(None, whys), "too little would go with it"))
        idle = {file: name for file, name in names.items() if file not in needs}
        if why := next(self._leaners(header, idle, lost), None):
            return _unpatched(finding, why)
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

    def _need(self, file: str, header: str, name: str) -> str | None:
        """Why a file should keep its #include. It must stay whole by itself, whatever was included before it."""
        text, shown = self._text(file), self._tree.relative(file)
        for graph in self._graphs.values():
            others = graph.reach([file], {(file, header)}).keys() - {file}
            given = graph.names_of(graph.reach([header]).keys() - {file}) - graph.names_of(others)
            if word := _first_use(text, given | graph.names_of([header])):
                return f"{shown} uses {word}"
        if all(token.kind == "directive" for token in code_tokens(text)):
            return f"{shown} has only preprocessor lines, so it may be there to include others"
        if not (lines := _plain_lines(text, name)):
            return f"{shown} includes it under a condition, or amid its code"
        return f"{shown} marks it with an IWYU pragma" if any(b"IWYU" in text[e.start : e.end] for e in lines) else None

    def _leaners(self, header: str, idle: Collection[str], lost: Mapping[Pass, set[str]]) -> Iterator[str]:
        """Files that name what would go. This sees dead branches too, and files that no source includes."""
        tree, sources = self._tree, self._sources
        unread = sources.includers(idle) - sources.direct_includers(header) - set(map(tree.relative, self._readers))
        for pass_, gone in lost.items():
            graph, left = self._graphs[pass_], self._read[pass_].keys() - gone
            names = graph.names_of(gone) - graph.names_of(left)
            for path in sorted({tree.relative(file) for file in left if self._is_own(file)} | unread) if names else ():
                if word := _first_use(sources.of[path], names):
                    yield f"{path} leans on it for {word}"

    def _dropping(self, shown: str, idle: Mapping[str, str], lost: Mapping[Pass, set[str]]) -> Candidate:
        edits = {file: _plain_lines(self._text(file), name) for file, name in idle.items()}
        where = os.path.basename(next(iter(idle))) if len(idle) == 1 else counted(len(idle), "file")
        reason = f"Nothing there uses it, and it brings in {counted(len(set().union(*lost.values())), 'header')}."
        title = f"Drop the include of {os.path.basename(shown) if shown[0] != '<' else shown} from {where}"
        message = Message(title, reason, (_CAVEAT,))
        return Candidate(self._tree.edited(edits), Target(shown), Origin("rule", "drop-include"), message)


def _starts(pass_: Pass) -> tuple[str, str]:
    return os.path.realpath(pass_.source), ""


def _unpatched(finding: Finding, why: str) -> CostlyInclude:
    return CostlyInclude(msgspec.structs.replace(finding, no_patch=why))


def _plain_lines(text: bytes, name: str) -> list[Edit]:
    """Removes its #include lines that come before any code and under no condition."""
    spans = [(group.directives[0].start, group.directives[-1].end) for group in conditional_groups(text)]
    edits = []
    for token in code_tokens(text):
        if token.kind != "directive":
            break
        start, end = whole_lines(text, token.start, token.end)
        is_plain = not text[start : token.start].strip() and not any(a < token.start < b for a, b in spans)
        if is_plain and name in (each for _, each in includes_in(encode(token.text))):
            edits.append(Edit(start, end, b""))
    return edits


def _first_use(text: bytes, names: Collection[tuple[str, str]]) -> str | None:
    """A name in a namespace counts only where the file names that too, and one of std's only after `std::`."""
    scopes: dict[str, list[str]] = {}
    for scope, name in names:
        scopes.setdefault(name, []).append(scope)
    words = []
    for token in code_tokens(text):
        if token.kind != "directive":
            words.append(token.text)
        elif not includes_in(encode(token.text)):
            words += [each.text for each in lex(token.text.replace("#", " "))]
    present, is_open = set(words), b"using namespace" in text
    for qualifier, last, word in zip(["", "", *words], ["", *words], words, strict=False):
        for scope in sorted(scopes.get(word, ())) if last not in (".", "->") else ():
            if scope in ("", MACRO):
                return word
            if scope in present and (scope != "std" or (qualifier, last) == ("std", "::") or is_open):
                return f"{scope}::{word}"
    return None
