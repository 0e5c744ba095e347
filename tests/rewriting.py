"""Runs one rule on its cases in rules/."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from ck_advisor.edits.snapshot import Conflict
from ck_advisor.propose.catalogue import RULES, chosen_rules
from ck_advisor.propose.rules.proposer import RuleRewriter
from ck_advisor.session.tools import Tools
from ck_advisor.verify.stack import Stack

FOLDER = Path(__file__).with_name("rules")
WARNINGS = "-O1 -Wall -Wextra -Wshadow -Werror"


@dataclass
class Case:
    name: str
    words: list[str]
    header: str
    use: str


def cases_of(rule):
    cases = []
    for part in (FOLDER / f"{rule}.hpp").read_text().split("//# ")[1:]:
        heading, _, rest = part.partition("\n")
        name, _, words = heading.partition(": ")
        cases.append(Case(name, words.split(" | ") if words else [], *rest.split("//#\n")))
    return cases


def library_of(cases, includes="#include <type_traits>\n#include <utility>\n"):
    files = {"base.hpp": (FOLDER / "base.hpp").read_text(), "use.cpp": ""}
    for case in cases:
        opening = f"namespace {case.name} {{\n"
        files[f"{case.name}.hpp"] = f'#pragma once\n{includes}#include "base.hpp"\n\n{opening}\n{case.header}\n}}\n'
        files["use.cpp"] += f'#include "{case.name}.hpp"\n{opening}{case.use}}}\n'
    return files


class Rewriting:
    """`top` has every candidate applied."""

    def __init__(self, project, only=(), portable=False):
        [self.pass_] = project.passes()
        session = project.session(portable=portable)
        self.verifier, self.tree = session.verifier, session.build.snapshot
        tools = Tools(session, Stack.on(self.tree), self.verifier)
        survey = tools.survey(self.pass_)
        found = RuleRewriter([each for each in chosen_rules(only) if each in RULES], pytest.fail).round(tools, survey)
        self.candidates = [tools.finished(each, survey) for each in found]
        self.candidates = [each for each in self.candidates if "base.hpp" not in each.change.paths]
        self.top = self.tree
        for candidate in self.candidates:
            try:
                self.top = self.top.apply(candidate.change)
            except Conflict:
                continue

    def text(self, path):
        return self.top.read(path).decode()

    def assert_verified(self):
        shown = "\n".join(text.decode(errors="replace") for _, text in self.top.files)
        change = self.tree, self.top, [self.pass_]
        verdict = self.verifier.compare(*change, further=())
        assert verdict.verdict == "lighter", f"{verdict.reason}\n{shown}"
        verdict = self.verifier.probe(*change, of_stack=True)
        assert verdict.verdict == "lighter", f"{verdict.reason}\n{shown}"


def rewritten_as_its_cases_say(make_project, rule):
    cases = cases_of(rule)
    warnings = WARNINGS if rule in ("loop-layer", "comma-fold") else f"{WARNINGS} -Wcomma"  # as their cases compile
    rewriting = Rewriting(make_project(library_of(cases), warnings), [rule])
    rewritten = {path.removesuffix(".hpp") for path, _ in rewriting.top.files}
    assert rewritten == {case.name for case in cases if case.words}, f"rewritten: {rewritten}"
    for case in cases:
        text = rewriting.text(f"{case.name}.hpp")
        for words in case.words:
            assert words in text, f"no {words} in:\n{text}"
    return rewriting
