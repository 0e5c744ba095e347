"""Who may need an include. The compiler sees one configuration, so this reads the text, and keeps what is in doubt."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.edits.tree import Tree
from ck_advisor.findings.inclusions import MACRO, Edge, Included
from ck_advisor.findings.texts import Texts, is_another_language, is_compiled_alone
from ck_advisor.findings.usage import Name, Usage
from ck_advisor.graphs import reached
from ck_advisor.syntax.tokens import code_tokens

_STANDARD_HEADER = re.compile(
    r"[a-z_]+|(?:std[a-z]+|assert|ctype|errno|fenv|float|inttypes|limits|locale|math|setjmp|signal|string|time"
    r"|[uw]char|wctype)\.h"
)
_STREAM_OPERATORS = {"ostream": b"<<", "istream": b">>"}


class Leaning:
    """Files go by their real paths. `without` are the includes that would be dropped, by this patch and by others."""

    def __init__(self, sources: Texts, tree: Tree) -> None:
        self._sources, self._tree, self._files = sources, tree, Snapshot(tree.root)
        self.usage = cache(lambda file: Usage(Path(file).read_bytes()))

    def of_includer(self, edge: Edge, name: str, graphs: Iterable[Included], without: Collection[Edge]) -> str | None:
        """Why a file should keep its #include. It must stay whole by itself, whatever was included before it."""
        file, header = edge
        usage, shown = self.usage(file), self._files.relative(file)
        for graph in graphs:
            others = graph.reach([file], {edge, *without}).keys() - {file}
            given = graph.names_of(graph.reach([header]).keys() - {file}) - graph.names_of(others)
            if word := usage.first_use(given | graph.names_of([header])):
                return f"{shown} uses {word}"
        if all(token.kind == "directive" for token in code_tokens(usage.text)):
            return f"{shown} has only preprocessor lines, so it may be there to include others"
        if not (lines := usage.without_include(name)):
            return f"{shown} includes it under a condition, or amid its code"
        is_marked = any(b"IWYU" in usage.text[each.start : each.end] for each in lines)
        return f"{shown} marks it with an IWYU pragma" if is_marked else None

    def of_readers(
        self, header: str, idle: Collection[str], graph: Included, starts: Collection[str], without: Collection[Edge]
    ) -> Iterator[str]:
        """Of the pass that begins at `starts`; and of each file that it does not read, or reads only in a batch."""
        brought, read = graph.reach([header]).keys() - {*idle}, graph.reach(starts)
        left = graph.reach(starts, without).keys() - {""}
        yield from self._needs(graph, brought - left, left, filter(self._is_readable, left))
        by_name = {name: file for _, file, name in graph.edges}
        asked = {name for _, file, name in graph.edges if file == header}
        dropped = {(file, name) for file, included, name in graph.edges if (file, included) in without}
        for path in sorted(self._sources.includers(idle) | set(map(self._files.relative, idle))):
            file = self._files.absolute(path)
            if file in starts or (file in read and not is_compiled_alone(file)):
                continue
            if is_another_language(path) and not asked & self.usage(file).plain_includes:
                yield f"{path} reads it too, in a language in which it may give other names"
            own = list(map(self._files.absolute, reached([path], self._sources.included_by)))
            names = (name for e in own for name in self.usage(e).plain_includes if (e, name) not in dropped)
            kept = graph.reach(filter(None, map(by_name.get, names)), without).keys()
            yield from self._needs(graph, brought - kept, kept, (each for each in own if each not in brought))

    def _is_readable(self, file: str) -> bool:
        return self._files.relative(file) in self._sources.readable

    def _needs(
        self, graph: Included, gone: Collection[str], left: Collection[str], readers: Iterable[str]
    ) -> Iterator[str]:
        if not gone:
            return
        standard = graph.reach(
            file for _, file, name in graph.edges if _STANDARD_HEADER.fullmatch(name) and not self._files.contains(file)
        )
        foreign, staying = sorted(each for each in gone if each not in standard), graph.names_of(left)
        names, show = graph.names_of(gone) - staying, self._files.relative
        defined = {each.name for file in foreign for each in self.usage(file).definitions()}
        # An overload or a class's definition is needed although another declaration of its name stays.
        wanted = names | {name for name in graph.names_of(foreign) if name[1] in defined}
        users = {show(file): self.usage(file) for file in sorted(readers)}
        for path, usage in users.items():
            if word := usage.first_use(wanted):
                yield f"{path} leans on it for {word}"
            for stream, mark in _STREAM_OPERATORS.items():
                if mark in usage.text and stream in map(os.path.basename, gone) and _names_a_stream(usage):
                    yield f"{path} may lean on it for a stream's operator{mark.decode()}"
        for file in filter(self._tree.is_generated, foreign):
            yield f"{show(file)} is generated, and may hold more in another configuration"
        yield from self._unnamed(foreign, {name for _, name in names}, staying, left)
        yield from self._conditional(graph, gone, foreign, {name for _, name in staying}, users)

    def _unnamed(
        self, files: Iterable[str], lost: set[str], staying: set[Name], left: Collection[str]
    ) -> Iterator[str]:
        """What is declared for a type that stays can be found by a template, or by an operator."""
        kept = {name for scope, name in staying if scope != MACRO}
        for file in files:
            for each in self.usage(file).definitions():
                operands = each.words - {each.name}
                is_found = each.is_function and operands & kept and not operands & lost
                is_found = is_found and (each.name.isupper() or any(each.name in self.usage(e).words for e in left))
                if is_found or (each.acts_unnamed and not operands & lost):
                    yield f"{self._files.relative(file)} has `{each.name}`, which code can use without naming it"

    def _conditional(
        self,
        graph: Included,
        gone: Collection[str],
        foreign: Collection[str],
        kept: set[str],
        users: Mapping[str, Usage],
    ) -> Iterator[str]:
        """In another configuration, other text is read on both sides."""
        seen = {name for _, _, name in graph.edges}
        unseen = sorted(name for file in foreign for name in self.usage(file).conditional_includes - seen)
        optional = {word for file in filter(self._is_readable, foreign) for word in self.usage(file).conditional_words}
        for path, usage in users.items():
            open_words = usage.conditional_words - kept
            doubtful = {word for file in gone for word in open_words & self.usage(file).words}
            if word := min(doubtful, default=None) or usage.first_use([(MACRO, each) for each in optional - kept]):
                yield f"{path} may lean on it for {word}, in another configuration"
            if open_words and unseen:
                yield f"{path} may lean on it for what {unseen[0]} holds, in another configuration"


def _names_a_stream(usage: Usage) -> bool:
    return any(word.endswith("stream") for word in usage.words)
