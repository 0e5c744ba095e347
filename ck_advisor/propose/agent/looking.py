"""The tools that only look: at the costs, at the files, and at what a template gives."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from ck_advisor.compiler.flags import SEARCH_FLAGS
from ck_advisor.compiler.selection import matcher
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.lines import line_number
from ck_advisor.edits.tree import Tree
from ck_advisor.figures import counted, first_few
from ck_advisor.probes import records
from ck_advisor.probes.cases import readable
from ck_advisor.propose.agent.calls import BadCall, Hotspots, Probe, Read, Search
from ck_advisor.propose.model.applying import FORBIDDEN
from ck_advisor.session.causes import causes_of
from ck_advisor.session.survey import Survey
from ck_advisor.session.tools import Tools
from ck_advisor.traces.costs import FamilyCost

_MOST_MATCHES, _LONGEST_LINE, _LONGEST_NAME = 80, 400, 700


def chosen_pass(tools: Tools, label: str = "") -> Pass:
    traces = tools.session.baseline.traces
    passes = sorted(traces, key=lambda each: (each.side == "host", -traces[each].costs.instantiations, each.label))
    if found := next((each for each in passes if label in ("", each.label)), None):
        return found
    raise BadCall(f"there is no such pass; choose among: {'; '.join(each.label for each in passes)}")


def hotspots(tools: Tools, call: Hotspots) -> str:
    """By counts, which repeat exactly, so that a conversation can be replayed."""
    survey = tools.survey(pass_ := chosen_pass(tools, call.pass_))
    if call.family:
        if call.family not in survey.families:
            raise BadCall(f"{pass_.label} instantiates no family of that name; give one as the list spells it")
        return "\n".join(_details(survey, survey.families[call.family]))
    lines = [f"{pass_.label} has {counted(survey.costs.instantiations, 'instantiation')}."]
    lines.append(f"It is compiled by {pass_.compiler.name}, as C++{survey.dialect.standard}.")
    if others := [each.label for each in tools.session.passes if each != pass_]:
        lines.append(f"Other passes: {'; '.join(others)}")
    if titles := [each.candidate.message.title for each in tools.stack.suggestions]:
        lines.append(f"Kept so far, and open to improvement: {'; '.join(titles)}")
    lines.append("family | own instantiations | with all that it brings about | defined at | asked for by")
    for each in sorted(survey.costs.families, key=lambda each: (-each.count, each.name))[: call.limit]:
        place = first_few(list(_places(survey, each.name)), 3) or "outside the project"
        lines.append(f"{each.name} | {each.count} | {each.inclusive_count} | {place} | {_askers(each)}")
    widest = [f"{cost.name} ({cost.inclusive_count})" for cost, _ in survey.costly[: call.limit]]
    lines.append(f"The project's own families that bring about most: {', '.join(widest)}")
    lines.append("Who asks for what, with the most instantiations that would go with each:")
    for row in causes_of(pass_, tools.verifier.bench.trace(pass_, tools.files).result(), tools.files):
        lines.append(f"{'  ' * row.depth}{row.name} {row.count}{'' if row.is_emitted else ' (never emitted)'}")
    return "\n".join(lines)


def _askers(family: FamilyCost) -> str:
    return ", ".join(f"{name or 'the text itself'} ({count})" for name, count in family.askers)


def _places(survey: Survey, family: str) -> Iterator[str]:
    """Definitions first, then what only declares it."""
    for each in sorted(survey.index.family(family), key=lambda each: each.body is None):
        last = line_number(each.source, each.end)
        editable = "" if survey.may_edit(each.file) else " (read only)"
        yield f"{survey.index.snapshot.relative(each.file)}:{each.line}-{last}{editable}"


def _details(survey: Survey, family: FamilyCost) -> Iterator[str]:
    yield f"{family.name}: {family.count} instantiations, {family.inclusive_count} with all that they bring about."
    yield f"Defined at: {', '.join(_places(survey, family.name)) or 'outside the project'}"
    yield f"Asked for by: {_askers(family)}"
    asked = [(dict(each.askers).get(family.name, 0), each.name) for each in survey.costs.families]
    if most := [f"{name} ({count})" for count, name in sorted(asked, reverse=True)[:12] if count]:
        yield f"Asks for: {', '.join(most)}"
    spans = [(e.file, e.line, line_number(e.source, e.end)) for e in survey.index.family(family.name)]
    for each in survey.costs.lambdas:
        if any(each.file == file and first <= each.line <= last for file, first, last in spans):
            yield f"The lambda at line {each.line} is handed on {each.calls} times, for {each.inclusive_count}."
    yield "Real arguments:"
    yield from (f"  {_both_ends(name)}" for name in sorted(family.samples, key=lambda name: (len(name), name))[:6])


def _both_ends(name: str) -> str:
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[:half]} … {name[-half:]}"


def read(tools: Tools, call: Read) -> str:
    lines = readable_text(tools, call.path).decode(errors="replace").split("\n")
    shown = list(enumerate(lines, 1))[call.first_line - 1 :][: call.lines]
    return "\n".join([f"{len(lines)} lines", *(f"{at}\t{line[:_LONGEST_LINE].rstrip()}" for at, line in shown)])


def readable_text(tools: Tools, name: str) -> bytes:
    """Only under the root and the build's include folders, and nothing that git ignores there."""
    session, files = tools.session, tools.files
    path = os.path.realpath(files.absolute(name.replace("\0", "")))
    folders = [files.root, *(each[1] for p in session.passes for each in p.options if each[0] in SEARCH_FLAGS)]
    if (
        not (folder := next((each for each in folders if Path(path).is_relative_to(each)), ""))
        or ".git" in Path(path).parts
    ):
        raise BadCall(f"{name[:200]} is outside the project and its include folders")
    if files.relative(path) not in dict(files.files):
        if not os.path.isfile(path):
            raise BadCall(f"there is no file {name[:200]}")
        if (session.build.tree if files.contains(path) else Tree(folder, "/")).is_ignored(path):
            raise BadCall(f"git ignores {name[:200]}, so it may not be read")
    if (text := files.read(path)) is None or b"\0" in text[:1024]:
        raise BadCall(f"{name[:200]} is no text file")
    return text


def search(tools: Tools, call: Search) -> str:
    files, wanted, is_in = tools.files, call.text.encode(), matcher([call.glob or "*"])
    paths = {*map(files.relative, tools.session.build.tree.own_sources), *(path for path, _ in files.files)}
    found = [
        f"{path}:{number}: {line.decode(errors='replace').strip()[:_LONGEST_LINE]}"
        for path in sorted(filter(is_in, paths))
        if wanted in (text := files.read(path) or b"")
        for number, line in enumerate(text.split(b"\n"), 1)
        if wanted in line
    ]
    more = [f"{len(found) - _MOST_MATCHES} more; narrow it with glob."] if len(found) > _MOST_MATCHES else []
    return "\n".join(found[:_MOST_MATCHES] + more) or "No line holds that text."


def probe(tools: Tools, call: Probe) -> str:
    asked = " ".join((call.type or call.value).split())
    if bool(call.type) == bool(call.value):
        raise BadCall("give either type or value")
    if re.search(r"[#\\]", asked) or FORBIDDEN.search(asked.encode()):
        raise BadCall("a probe is one type or one expression, with no directive or assembly")
    subject = asked if call.type else f"::cka::number<({asked})>"
    question = records.Probe("", asked, (), (subject,), (records.Question("", "::cka::list<S_>"),))
    [answer] = tools.probe(chosen_pass(tools, call.pass_), [question])
    if answer.error or not answer.is_informative:
        return f"It does not compile: {readable(answer.error) or 'a substitution fails'}"
    return re.sub(r"^cka::number<(.*)>$", r"\1", answer.replies[0].removeprefix("cka::list<")[:-1].strip())
