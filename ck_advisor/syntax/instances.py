"""Cuts a source down to one of its instances, from the text alone.

A source is often slow because it instantiates one template for a long list of arguments. The templates are the same
for the first of them as for all. A wrong guess here only gives a source that does not compile, and is not used.
"""

import itertools
import math
import re
import statistics
from collections.abc import Callable, Iterable, Iterator, Sequence

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.units import Blank, Unit
from ck_advisor.compiler.variant import CutDown
from ck_advisor.edits.snapshot import Edit, apply_edits
from ck_advisor.syntax.conditionals import leading_directives
from ck_advisor.syntax.outline import declarations_in
from ck_advisor.syntax.tokens import Tokens, arguments_of, closing, encode, names_in, split, texts

# With fewer, a list such as `tuple<seq<0, 1>, seq<2, 3>>` is more likely one value than several instances.
_FEWEST_ARGUMENTS = 4
# From the source, through a function or an alias, to the alias that holds the list.
_STEPS = 2
_DECLARED = re.compile(rb"\b(?:using|void)\s+(\w+)")


def cut_down(unit: Unit, build: Build) -> CutDown | None:
    """None if the text shows only one instance."""
    tree = build.snapshot
    if not tree.contains(unit.source):
        return None
    source, path = tree.read(unit.source) or b"", tree.relative(unit.source)
    declarations = declarations_in(source)
    runs = [*_runs(declarations, _explicit_instantiation)]
    runs += [run for each in declarations for run in _runs(_statements(each), _call_with_a_type)]
    blanks = [_blanked(path, source, [token for each in run for token in each], run[0]) for run in runs]
    dropped = {token for run in runs for each in run[1:] for token in each}
    kept = [[token for token in each if token not in dropped] for each in declarations]
    lengths = []
    for file, text, declaration in [*((path, source, each) for each in kept), *_named_by(kept, unit, build)]:
        if found := _listed_instances(declaration):
            between, instances = found
            blanks.append(_blanked(file, text, between, _cheapest(instances, between)))
            lengths.append(len(instances))
    if not blanks:
        return None
    scale = statistics.fmean([len(run) for run in runs] or [1]) * statistics.fmean(lengths or [1])
    return CutDown(unit.source, tuple(blanks), scale)


def only_its_includes(unit: Unit, build: Build) -> CutDown:
    """For a look at the headers that it opens with. A later #include may need the text before it."""
    source = build.snapshot.read(unit.source) or b""
    opening = leading_directives(source)[:-1]
    blank = Blank(build.snapshot.relative(unit.source), source, opening + _spaces(source[len(opening) :]))
    return CutDown(unit.source, (blank,))


def _spaces(text: bytes) -> bytes:
    return re.sub(rb"[^\r\n]", b" ", text)


def _statements(function: Tokens) -> list[Tokens]:
    """Each with its `;`."""
    opener = next((at for at, token in enumerate(function) if token.text == "{"), None)
    if opener is None or function[-1].text != "}" or function[opener - 1].text != ")":
        return []
    body = function[opener + 1 : -1]
    return [[*each, *body[body.index(each[-1]) + 1 :][:1]] for each in split(body, ";")]


def _explicit_instantiation(declaration: Tokens) -> tuple[str, ...]:
    words = texts(declaration)
    return words[: words.index("<")] if words[0] == "template" and "<" in words[2:] and words[1] != "<" else ()


def _call_with_a_type(statement: Tokens) -> tuple[str, ...]:
    """`add(list, Instances<A>{});` or `add<A>(list);`"""
    words = texts(statement)
    callee = words[: len(list(itertools.takewhile(lambda t: t.kind == "name" or t.text == "::", statement)))]
    is_call = words[-2:] == (")", ";") and len(callee) % 2 == 1 and callee[0] != "return"
    return callee if is_call and (words[len(callee)] == "<" or words[-4:-2] == ("{", "}")) else ()


def _runs(items: Sequence[Tokens], head_of: Callable[[Tokens], tuple[str, ...]]) -> Iterator[list[Tokens]]:
    groups = ((head, list(run)) for head, run in itertools.groupby(items, head_of))
    return (run for head, run in groups if head and len(run) > 1)


def _named_by(declarations: Iterable[Tokens], unit: Unit, build: Build) -> Iterator[tuple[str, bytes, Tokens]]:
    """The aliases and plain functions of its headers that the source leads to."""
    tree = build.snapshot
    paths = sorted(filter(tree.contains, build.includes.headers_of(build.entry_of(unit))))
    headers = {tree.relative(path): tree.read(path) or b"" for path in paths}
    seen: set[str] = set()
    for _ in range(_STEPS):
        wanted = {name for each in declarations for name in names_in(each)} - seen
        seen |= wanted
        spelled = set(map(encode, wanted))
        found = [
            (path, text, each)
            for path, text in headers.items()
            if not spelled.isdisjoint(_DECLARED.findall(text))
            for each in declarations_in(text)
            if _declared_name(each) in wanted
        ]
        declarations = [each for _, _, each in found]
        yield from found


def _declared_name(declaration: Tokens) -> str:
    words = texts(declaration)
    start = (closing(declaration, 1) or 0) + 1 if words[:2] == ("template", "<") else 0
    pairs = itertools.pairwise(words[start : start + 4])
    return next((name for word, name in pairs if word in ("using", "void")), "")


def _listed_instances(declaration: Tokens) -> tuple[Tokens, list[Tokens]] | None:
    """Of `using Instances = list<Op<…>, Op<…>, …>;`: all between the list's brackets, and each instance."""
    code = [token for token in declaration if token.kind != "directive"]
    words = texts(code)
    if "using" not in words or words[words.index("using") + 2 :][:1] != ("=",) or words[-1] != ";":
        return None
    name, instances = arguments_of(code[words.index("using") + 3 : -1]) or ((), [])
    parts = [arguments_of(each) for each in instances]
    if len(parts) < 2 or not all(each and len(each[1]) >= _FEWEST_ARGUMENTS for each in parts):
        return None
    opener = code[code.index(name[-1]) + 1]
    return [token for token in declaration if opener.end <= token.start < code[-2].start], instances


def _cheapest(instances: Sequence[Tokens], between: Tokens) -> Tokens:
    """Of those in fewest #ifs, the one with the smallest numbers: those are sizes, and loops are unrolled over them."""

    def depth(instance: Tokens) -> int:
        before = [t.text[1:].lstrip() for t in between if t.kind == "directive" and t.start < instance[0].start]
        return sum(each.startswith("if") - each.startswith("endif") for each in before)

    def size(instance: Tokens) -> float:
        return sum(math.log1p(int(each.text)) for each in instance if each.text.isdecimal())

    return min(instances, key=lambda each: (depth(each), size(each)))


def _blanked(path: str, text: bytes, tokens: Tokens, kept: Tokens) -> Blank:
    """Offsets and line numbers stay, and so does every preprocessor line."""
    start, staying = tokens[0].start, set(kept)
    edits = [
        Edit(each.start - start, each.end - start, _spaces(text[each.start : each.end]))
        for each in tokens
        if each.kind != "directive" and each not in staying
    ]
    return Blank(path, text[start : tokens[-1].end], apply_edits(text[start : tokens[-1].end], edits))
