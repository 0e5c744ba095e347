"""Each rule on its spellings and near misses in rules/. What it proposes must save work and give the same code."""

import json

import pytest
from projects import GCC, HIP_PRELUDE, run_cli
from rewriting import WARNINGS, Rewriting, cases_of, library_of, rewritten_as_its_cases_say
from test_idioms import MODELS

from ck_advisor.compiler.jobs import Check
from ck_advisor.propose.build.kinds import BUILD_KINDS
from ck_advisor.propose.catalogue import RULES
from ck_advisor.propose.rules.proposer import RuleRewriter
from ck_advisor.session.tools import Tools
from ck_advisor.verify.stack import Stack


@pytest.mark.parametrize("rule", [rule.name for rule in RULES if rule.name not in MODELS])
def test_rule(make_project, rule):
    rewritten_as_its_cases_say(make_project, rule).assert_verified()


def test_further_spellings_are_rewritten_and_bring_no_warning(make_project, executor):
    cases = cases_of("spellings")
    rules = ["flat-loop", "type-arithmetic", "hoisting", "comma-fold"]
    rewriting = Rewriting(make_project(library_of(cases), WARNINGS), rules)
    assert {path.removesuffix(".hpp") for path, _ in rewriting.top.files} == {each.name for each in cases if each.words}
    assert [words for each in cases for words in each.words if words not in rewriting.text(f"{each.name}.hpp")] == []
    outcome = executor.submit(Check(rewriting.pass_, rewriting.top)).result().outcome
    assert outcome.ok, outcome.diagnostics


def test_every_rule_has_several_spellings_and_a_near_miss():
    for rule in RULES:
        assert sum(bool(case.words) for case in cases_of(rule.name)) >= 2, rule.name
        assert not all(case.words for case in cases_of(rule.name)), rule.name


def first_cases(*rules):
    return [cases_of(rule)[0] for rule in rules]


def test_no_rewrite_goes_beyond_the_standard(make_project):
    cases = [*first_cases("class-fold", "concatenate", "loop-expansion"), cases_of("reduce")[0]]
    rewriting = Rewriting(make_project(library_of(cases), f"{WARNINGS} -std=c++14 -pedantic"))
    assert {each.origin.technique for each in rewriting.candidates} == {"reduce", "loop-expansion"}
    rewriting.assert_verified()


@pytest.mark.parametrize("portable", [False, True])
def test_a_header_without_standard_includes_gets_none(make_project, portable):
    files = library_of(first_cases("pack-expansion", "type-lookup", "filter"), includes="")
    rewriting = Rewriting(make_project(files, WARNINGS), ["pack-expansion", "type-lookup", "filter"], portable)
    texts = [text for _, text in rewriting.top.files]
    assert [(b"#include <" in text, b"__has_builtin" in text) for text in texts] == [(False, not portable)] * 3
    assert [each.portable is None for each in rewriting.candidates] == [portable] * 3
    rewriting.assert_verified()


@pytest.mark.slow
def test_gcc_takes_the_flat_forms(make_project):
    cases = [*first_cases("filter", "sort", "find", "loop-fold"), cases_of("unique")[1]]
    rewriting = Rewriting(
        make_project(library_of(cases), WARNINGS, GCC), ["filter", "sort", "find", "loop-fold", "unique"]
    )
    assert len(rewriting.top.files) == len(cases)
    assert "(void(emit(from[i])), ...);" in rewriting.text("one_expression.hpp")
    rewriting.assert_verified()


def test_comments_stay_with_their_members_and_unused_helpers_go(make_project):
    cases = [cases_of("reverse")[0], cases_of("sort")[0]]
    cases[1].header += "namespace detail { template <class> struct spare {}; }\n"
    files = library_of(cases)
    kept = Rewriting(
        make_project({**files, "extra.hpp": f"{cases[1].name}::detail::insert<1, seq<>, minus> user;"}, name="named"),
        ["sort"],
    )
    assert "struct insert" in kept.text(f"{cases[1].name}.hpp")
    rewriting = Rewriting(make_project(files), ["reverse", "sort"])
    reverse, sort = (rewriting.text(f"{case.name}.hpp") for case in cases)
    assert ("// What users want.\n    using type" in reverse, "reversal" in reverse) == (True, False)
    assert ("struct insert" in sort, "struct spare" in sort) == (False, True)


def test_odd_bytes_and_macros_do_not_shift_an_edit(make_project):
    fold, lookup = first_cases("class-fold", "type-lookup")
    opening = "\ufeff// größe 大小 🙂\n#define API\n#define OPEN namespace lib { inline namespace v2 {\nOPEN\n".encode()
    latin = "/* é */ ".encode("latin-1")
    body = fold.header.replace("struct sum", "struct API sum").encode().replace(b"static", latin + b"API static")
    header = (opening + body + lookup.header.encode() + b"}}\n").replace(b"\n", b"\r\n")
    project = make_project(
        {"lib.hpp": header, "use.cpp": f'#include "lib.hpp"\nusing namespace lib;\n{fold.use}{lookup.use}'}
    )
    rewriting = Rewriting(project, ["class-fold", "type-lookup"])
    by_technique = {each.origin.technique: each.change.files[0].result for each in rewriting.candidates}
    assert by_technique["class-fold"] == header.replace(b"sum<Ns...>::value", b"(Ns + ... + 0)")
    assert by_technique["type-lookup"].count(b"\n") == by_technique["type-lookup"].count(b"\r\n")
    rewriting.assert_verified()


def test_the_rules_command_lists_each_with_a_before_and_an_after():
    listed = json.loads(run_cli("rules", "--json").stdout)
    assert [each["name"] for each in listed] == [
        *(each.name for each in BUILD_KINDS),
        "kernel-body",
        *(rule.name for rule in RULES),
    ]
    assert all(each["before"] and each["after"] != each["before"] for each in listed)
    assert "\n  + auto& operator[](number<I>)" in run_cli("rules", "forwarding").stdout
    unknown = run_cli("rules", "sorting")
    assert (unknown.returncode, "no rule called 'sorting'" in unknown.stderr) == (2, True)


@pytest.mark.parametrize(
    ("rule", "rewritten"),
    [
        ("class-fold", {"values", "types_down_to_one"}),
        ("function-fold", {"values", "if_constexpr", "statements", "handed_on"}),
    ],
)
def test_where_the_compiler_limits_a_fold_a_long_pack_keeps_its_recursion(make_project, rule, rewritten):
    project = make_project(library_of(cases_of(rule)), f"{WARNINGS} -fbracket-depth=256")
    rewriting = Rewriting(project, [rule])
    assert {path.removesuffix(".hpp") for path, _ in rewriting.top.files} == rewritten
    assert all("<= 256" in rewriting.text(f"{name}.hpp") for name in rewritten)
    verdict = rewriting.verifier.check(rewriting.tree, rewriting.top, [rewriting.pass_])
    assert verdict.verdict == "lighter", verdict.reason


EACH = """\
struct sink { template <class... Ts> HD constexpr sink(Ts&&...) {} };
template <class... Ts> HD void add(int* out, Ts... values) { sink{(*out += values, 0)...}; }
"""


@pytest.mark.parametrize(
    ("compared", "named", "is_proposed"), [(None, (), True), (["a.cpp"], (), False), (["a.cpp"], ["comma-fold"], True)]
)
def test_a_rule_that_may_move_kernels_needs_every_source_or_its_name(make_project, compared, named, is_proposed):
    source = HIP_PRELUDE + '#include "lib.hpp"\nKERNEL void use(int* out) { add(out, 1, 2, 3); add(out, 4, 5); }\n'
    session, said = make_project({"lib.hpp": EACH, "a.cpp": source, "b.cpp": source}, hip=True).session(compared), []
    tools = Tools(session, Stack.on(session.base), session.verifier)
    rewriter = RuleRewriter([rule for rule in RULES if rule.name == "comma-fold"], said.append, named)
    assert len(rewriter.round(tools, tools.survey(session.passes[0]))) == is_proposed
    assert ["--only comma-fold" in each for each in said] == ([] if is_proposed else [True])
