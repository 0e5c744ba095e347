"""Learning a build, and what a run says when its budget is short."""

import json
import re

import pytest
from projects import ENDLESS, ENDLESS_FLAGS, hooked_clang, wait_until
from test_commands import FILES, FOLDED, SUM, git_apply, outcome

from ck_advisor.cli import progress
from ck_advisor.compiler.jobs import Trace
from ck_advisor.events import Step
from ck_advisor.search import trials
from ck_advisor.search.budget import Budget
from ck_advisor.search.sample import Sample
from ck_advisor.session.record import new_run
from ck_advisor.session.session import Session
from ck_advisor.syntax.instances import cut_down
from ck_advisor.verify.estimate import Costing, with_estimate
from ck_advisor.verify.prices import Prices
from ck_advisor.verify.verdict import Kind, Range, Timing, Verdict

OPS = """\
#pragma once
template <class... Ts> struct list { static constexpr int size = (sizeof(Ts) + ... + 0); };
template <int A, int B, int C, int D> struct op {};
template <int... Ns> struct seq {};
template <class List> void add(int& sink, List) { sink += List::size; }
template <int N> void add_one(int& sink) { sink += sizeof(op<N, N, N, N>); }
"""
THREE = "list<op<8, 8, 8, 8>, op<1, 2, 3, 4>, /* é */\r\n op<9, 9, 9, 9>>"
SHAPES = {
    "a list in the source": ("", f"using All = {THREE};\nvoid f(int& s) {{ add(s, All{{}}); }}", 3),
    "a list in a header, through an alias": (
        f"namespace n {{ template <class T> using Many = {THREE};\nusing Unused = {THREE}; }}",
        "using All = n::Many<int>;\nvoid f(int& s) { add(s, All{}); }",
        3,
    ),
    "a list with conditions": (
        "",
        "using All = list<\n#if 0\nop<0, 0, 0, 0>,\n#endif\nop<5, 5, 5, 5>\n#if 1\n, op<2, 2, 2, 2>\n#endif\n>;\n"
        "void f(int& s) { add(s, All{}); }",
        3,
    ),
    "explicit instantiations": ("", "template void add_one<1>(int&);\ntemplate void add_one<2>(int&);", 2),
    "calls": ("", "static constexpr int two = 2;\nvoid f(int& s) { add_one<1>(s); add_one<two>(s); }", 2),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_source_is_cut_down_to_one_instance(make_project, shape):
    header, source, scale = SHAPES[shape]
    project = make_project({"ops.hpp": OPS + header, "a.cpp": f'#include "ops.hpp"\n{source}\n'}, "-Wall -Werror")
    build, before = project.build(), project.contents()
    [unit] = build.units(build.database.entries)
    cut = cut_down(unit, build)
    traced = project.executor.submit(Trace(cut.applied(unit).passes[0], build.snapshot)).result()
    assert traced.outcome.ok, traced.outcome.diagnostics
    assert (cut.scale, [each.count for each in traced.costs.families if each.name == "op"]) == (scale, [1])
    assert [len(each.old) for each in cut.blanks] == [len(each.new) for each in cut.blanks]
    assert project.contents() == before


def test_a_source_with_one_instance_is_not_cut(make_project):
    source = "using Shape = list<seq<0, 1>, seq<2, 3>>;\nvoid f(int& s) { add(s, Shape{}); s++; s++; }\n"
    build = make_project({"ops.hpp": OPS, "a.cpp": f'#include "ops.hpp"\n{source}'}).build()
    assert cut_down(next(build.units(build.database.entries)), build) is None


def with_log(project, seconds):
    entries = json.loads((project.build_folder / "compile_commands.json").read_text())
    names = [entry["file"].rpartition("/")[2] for entry in entries]
    project.write_database(e | {"output": f"{name}.o"} for e, name in zip(entries, names, strict=True))
    lines = (f"0\t{int(1000 * seconds.get(name, 1))}\t0\t{name}.o\t0\n" for name in names)
    (project.build_folder / ".ninja_log").write_text("# ninja log v5\n" + "".join(lines))


def learnt(project):
    build = project.build()
    session = Session(build, project.executor, new_run(build), lambda _: None)
    return session, Sample(session, None, Budget(1800), is_confirmed=True)


def test_sources_are_grouped_by_what_they_instantiate_and_weighed_by_the_log(make_project):
    uses = {"sum": "int n = sum<1, 2, 3, 4, 5>::value;", "op": "op<1, 2, 3, 4> one;"}
    files = {f"{name}{n}.cpp": f'#include "both.hpp"\n{use}' for name, use in uses.items() for n in range(6)}
    project = make_project({"both.hpp": SUM + OPS.partition("\n")[2], **files})
    with_log(project, {f"op{n}.cpp": 3 for n in range(6)})
    session, sample = learnt(project)
    assert [unit.name[:2] for unit in session.baseline.units[:2]] == ["op", "su"]
    assert [(each.sources, each.share) for each in sample.census.groups()] == [(6, 0.75), (6, 0.25)]


def test_a_slow_source_that_cannot_be_cut_gives_way_to_a_quick_one_like_it(make_project):
    slow = {f"slow{n}.cpp": FILES["use.cpp"] + ENDLESS for n in range(40)}
    project = make_project({**slow, **FILES}, ENDLESS_FLAGS)
    with_log(project, dict.fromkeys(slow, 3000))
    session, sample = learnt(project)
    assert (session.run.sources, session.run.unchecked) == (["use.cpp"], [])
    assert [(each.sources, each.share) for each in sample.census.groups()] == [(41, 1)]


def test_a_source_that_never_finishes_is_named_and_holds_nothing_up(make_project, monkeypatch):
    monkeypatch.setattr(trials, "_CAP_SHARE", 5 / 360)
    session, sample = learnt(make_project({"endless.cpp": ENDLESS, **FILES}, ENDLESS_FLAGS))
    assert ([each.title for each in session.run.unchecked], session.run.sources) == (["endless.cpp"], ["use.cpp"])
    assert [unit.name for unit in sample.others()] == ["use.cpp"]


def test_a_build_of_slow_sources_is_searched_on_one_instance(make_project, tmp_path):
    row = "template <int A, int B, int C, int D> struct op { char a[(sum<" + "1, " * 30 + "A>::value > 0)]; };\n"
    listed = ", ".join(f"op<{n}, 1, 1, 1>" for n in range(12))
    source = f"{row}template <class... Ts> struct list : Ts... {{}};\nusing All = list<{listed}>;\nAll all;\n"
    project = make_project({"lib.hpp": SUM, "slow.cpp": f'#include "lib.hpp"\n{source}'})
    with_log(project, {"slow.cpp": 20_000})
    done = project.cli("advise")
    summary, stack, patches = outcome(tmp_path / "ck-advisor-run")
    assert (stack["checked"], stack["cut_down"], stack["passes"]) == ([], ["slow.cpp"], ["slow.cpp, cut down"])
    assert stack["work"][0]["instantiations_before"] == 34
    assert "Same machine code: 0 whole sources, 0.0% of the build's cost, and 1 cut down" in done.stdout
    assert summary["budget_spent"] is False
    git_apply(project.root, patches)
    assert (project.root / "lib.hpp").read_text() == FOLDED


def test_a_budget_that_ends_at_once_leaves_a_summary_and_names_a_larger_one(make_project, tmp_path):
    done = make_project(FILES).cli("advise", "--budget", "0.01s")
    summary = json.loads((tmp_path / "ck-advisor-run/summary.json").read_text())
    assert (done.returncode, summary["budget_spent"], summary["suggestions"]) == (0, True, [])
    assert f"--budget {summary['budget_needed']:.0f}s goes on from here" in done.stdout


def test_a_candidate_that_the_budget_cut_off_is_listed_as_unchecked(make_project, tmp_path, monkeypatch):
    """Time is up as soon as the probes begin, and their compiler hangs."""
    hook = f'case "$*" in *prelude.hpp*) [ -e "{tmp_path}/screened" ] && touch "{tmp_path}/up" && sleep 600;; esac\n'
    hook += f'case "$*" in *ivfsoverlay*-ftime-trace=*) touch "{tmp_path}/screened";; esac'
    project = make_project(FILES, compiler=hooked_clang(tmp_path, hook))
    monkeypatch.setattr("ck_advisor.compiler.executor.Until.is_over", lambda _: (tmp_path / "up").exists())
    done = project.cli("advise", "--only", "class-fold")
    summary = json.loads((tmp_path / "ck-advisor-run/summary.json").read_text())
    assert [(each["template"], "before it was confirmed" in each["reason"]) for each in summary["unchecked"]] == [
        ("sum", True)
    ]
    assert (summary["suggestions"], summary["unproven"], "Left unchecked: 1 candidate" in done.stdout) == ([], [], True)
    left = [int(m) * 60 + int(s) for m, s in re.findall(r"at most (\d+):(\d+) left", done.stderr)]
    assert left == sorted(left, reverse=True) and left[0] <= 1800


def test_a_long_step_is_repeated(monkeypatch, capsys):
    monkeypatch.setattr(progress, "_LONGEST_SILENCE", 0.05)
    heard = []
    with progress.Progress() as shown:
        shown(Step("Compiling"))
        wait_until(lambda: heard.append(capsys.readouterr().err) or "".join(heard).count("Compiling") >= 3)
    assert set(re.sub(r"\[.*\] ", "", "".join(heard)).split()) == {"Compiling"}


def test_a_whole_compile_is_priced_by_those_that_were_seen(make_project):
    seen, unseen = make_project({"a.cpp": "", "b.cpp": ""}).passes()
    prices = Prices()
    prices.note_front_end(seen, 10)
    prices.note_front_end(unseen, 4)
    prices.note_whole(seen, 50)
    assert (prices.whole(seen), prices.whole(unseen), prices.timing([seen, unseen], 3)) == (50, 20, 420)


def test_the_estimate_gives_an_untimed_source_no_sure_gain(make_project):
    uses = '#include "lib.hpp"\n'
    build = make_project(
        {"lib.hpp": "", "timed.cpp": uses, "like.cpp": uses, "unlike.cpp": uses, "apart.cpp": ""}
    ).build()
    entries = build.database.entries
    costing = Costing(
        dict(zip(map(id, entries), (100, 200, 300, 400), strict=True)), "", like={id(entries[1]): "timed.cpp"}
    )
    timing = Timing(0.5, 0.4, 0.6, 3, 10, 5, ("timed.cpp",), {"timed.cpp": (10, 5)})
    estimate = with_estimate(Verdict(Kind.FASTER, "", ("lib.hpp",), time=timing), build, costing).estimate
    assert (estimate.sources, estimate.seconds_before, estimate.seconds_saved) == (3, 600, 300)
    assert (estimate.build_before, estimate.build_after) == (Range(1000, 1000, 1000), Range(700, 640, 880))


def test_rewrites_that_no_timing_could_show_are_not_checked_further(make_project, tmp_path):
    others = "template <int> struct other {};\n" + "".join(f"other<{n}> o{n};\n" for n in range(2000))
    use = f'#include "lib.hpp"\n{others}int total = sum<{", ".join(map(str, range(14)))}>::value;\n'
    done = make_project({"lib.hpp": SUM, "use.cpp": use}).cli("advise", "--only", "class-fold")
    summary = outcome(tmp_path / "ck-advisor-run")[0]
    assert (summary["suggestions"], summary["unproven"], summary["unchecked"]) == ([], [], [])
    assert [(each["template"], "under 2% of the work" in each["reason"]) for each in summary["declined"]] == [
        ("sum", True)
    ]
    assert ("Screening" in done.stderr, "Probing" in done.stderr) == (True, False)
