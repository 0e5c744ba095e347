"""The commands, run as a user runs them. No test here depends on how long anything takes."""

import json
import re
import shutil
import sqlite3
import subprocess
from pathlib import Path

import pytest
from projects import HIP_PRELUDE, invoke, run_cli
from rewriting import cases_of, library_of

from ck_advisor.cli.main import main
from ck_advisor.store.run_folder import open_run_folder

SUM = """\
#pragma once
template <int... Ns> struct sum { static constexpr int value = 0; };
template <int N, int... Ns> struct sum<N, Ns...> { static constexpr int value = N + sum<Ns...>::value; };
"""
FOLDED = SUM.replace("sum<Ns...>::value", "(Ns + ... + 0)")
USE = '#include "lib.hpp"\n' + "".join(f"int n{n} = sum<{'1, ' * 30}{n}>::value;\n" for n in range(40))
FILES = {"lib.hpp": SUM, "use.cpp": USE}


def outcome(out):
    """The summary, and the stack and the patches that it offers."""
    summary = json.loads((out / "summary.json").read_text())
    return summary, summary["stack"], [out / each["patch"] for each in summary["suggestions"]]


def git_apply(root, patches):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    subprocess.run(["git", "apply", *patches], cwd=root, check=True)


@pytest.mark.every_probe
def test_demo(tmp_path):
    done = invoke("demo", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    out = tmp_path / "ck-advisor-run"
    summary, stack, patches = outcome(out)
    assert len(patches) >= 3
    assert summary["refused"] == []
    assert all(each["instantiations_after"] < each["instantiations_before"] / 4 for each in stack["work"])
    assert "The whole stack" in done.stdout
    git_apply(out / "project", patches)
    assert "(Tail + ... +" in (out / "project/include/tessel/reduce.hpp").read_text()
    assert run_cli("profile", "-p", out / "project/build", cwd=tmp_path).returncode == 0


def test_advise_writes_a_patch_and_a_run_and_touches_nothing_else(make_project, tmp_path):
    project = make_project({**FILES, "other.cpp": '#include "lib.hpp"\n', "bad.cpp": "int x = ;\n"}, "-MD")
    before = project.contents()
    done = project.cli("advise", "use.cpp", "bad.cpp")
    assert done.returncode == 0, done.stderr
    assert project.contents() == before
    assert re.search(r"Skipped bad.cpp: .*\n.*expected expression", done.stderr)
    assert "Dropped from the build's commands: -MD" in done.stderr
    out = tmp_path / "ck-advisor-run"
    summary, stack, [patch] = outcome(out)
    assert (stack["checked"], stack["swept"], stack["affected"]) == (["use.cpp"], 1, 2)
    assert stack["time"]["low"] < stack["time"]["ratio"] < stack["time"]["high"]
    message = " ".join(patch.read_text().partition("\n---\n")[0].split())
    for words in ("Fold over the pack in sum", "Time: ×", "checked on 2 of the 2 sources", "Probes:", "Caveats:"):
        assert words in message
    with open_run_folder(out) as folder:
        [run] = folder.runs()
    assert run.suggestions[0].change.files[0].result == FOLDED.encode()
    assert run.hotspots[0].name == summary["hotspots"][0]["name"] == "sum"
    git_apply(project.root, [patch])
    assert (project.root / "lib.hpp").read_text() == FOLDED


def test_a_suggestion_that_breaks_a_sampled_source_is_withdrawn(make_project, tmp_path):
    project = make_project({**FILES, "old.cpp": '#include "lib.hpp"\n'}, "-Werror")
    entries = json.loads((project.build_folder / "compile_commands.json").read_text())
    entries[1]["arguments"].append("-std=c++14")
    project.write_database(entries)
    assert project.cli("advise", "use.cpp").returncode == 0
    summary, _, patches = outcome(tmp_path / "ck-advisor-run")
    assert patches == []
    refused = [(each["technique"], each["verdict"], "old.cpp" in each["reason"]) for each in summary["refused"]]
    assert refused == [("class-fold", "broken", True), ("reduce", "broken", True)]


def test_advise_checks_hip_on_every_architecture(make_project, tmp_path):
    source = HIP_PRELUDE + USE + "KERNEL void k(int* out) { *out = sum<1, 2, 3>::value; }\n"
    project = make_project({"lib.hpp": SUM, "use.cpp": source}, "--offload-arch=gfx908", hip=True)
    assert project.cli("advise", "--arch", "gfx908").returncode == 0
    _, stack, _ = outcome(tmp_path / "ck-advisor-run")
    assert [each["pass"] for each in stack["work"]] == ["use.cpp (host)", "use.cpp (gfx908)"]
    assert [(each["pass"], each["level"]) for each in stack["code"]][2] == ("use.cpp (gfx90a)", "identical")


@pytest.mark.skipif(not (shutil.which("cmake") and shutil.which("g++")), reason="needs cmake and g++")
def test_a_cmake_project_built_with_gcc(tmp_path):
    root = tmp_path / "project"
    root.mkdir()
    lists = "cmake_minimum_required(VERSION 3.16)\nproject(p CXX)\nset(CMAKE_CXX_STANDARD 17)\nadd_library(p use.cpp)\n"
    for name, text in {**FILES, "CMakeLists.txt": lists + "target_precompile_headers(p PRIVATE lib.hpp)\n"}.items():
        (root / name).write_text(text)
    configure = ["cmake", "-B", "build", "-DCMAKE_CXX_COMPILER=g++", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
    subprocess.run(configure, cwd=root, check=True, capture_output=True)
    done = invoke("advise", "-p", "build", cwd=root)
    assert done.returncode == 0, done.stderr
    _, stack, patches = outcome(root / "ck-advisor-run")
    assert stack["compilers"][0].startswith("GCC")
    git_apply(root, patches)
    assert (root / "lib.hpp").read_text() == FOLDED
    subprocess.run(["cmake", "--build", "build"], cwd=root, check=True, capture_output=True)


def test_advise_starts_on_what_the_traces_say_is_costly(make_project, tmp_path):
    idle = {f"s{n}.cpp": f"// {'a long source ' * 400}" for n in range(8)}
    project = make_project({**FILES, **idle})
    assert project.cli("profile", "use.cpp", "--out", "traced").returncode == 0
    done = project.cli("advise", "--traces", "traced", "--only", "sort")
    assert "Sources to look at closely (1 of the 9 in the database):\n  use.cpp: " in done.stderr
    assert outcome(tmp_path / "ck-advisor-run")[0]["hotspots"][0]["name"] == "sum"


def test_profile_keeps_a_trace_of_every_pass_of_at_most_eight_sources(make_project, tmp_path):
    sources = {f"s{n}.cpp": f'#include "lib.hpp"\nint n = sum<1, 2, {n}>::value;\n' for n in range(9)}
    done = make_project({"lib.hpp": SUM, **sources}, hip=True).cli("profile")
    assert "Sources to look at closely (8 of the 9 in the database):\n  s0.cpp: " in done.stderr
    assert re.search(r"\nsum +[\d,.]+ [mµ]?s +100.0% +64 ", done.stdout)
    traces = list((tmp_path / "ck-advisor-run/traces").iterdir())
    assert len(traces) == 16
    assert "traceEvents" in json.loads(traces[0].read_text())


def test_verify_gives_json_and_an_exit_status(make_project):
    project = make_project(FILES)
    right = project.cli("verify", project.patch({"lib.hpp": FOLDED}), "--json")
    assert (right.returncode, json.loads(right.stdout)["verdict"]) == (0, "faster")
    wrong = project.cli("verify", project.patch({"lib.hpp": FOLDED.replace("+ 0", "+ 1")}))
    assert (wrong.returncode, wrong.stdout.startswith("changed: a probe differs")) == (1, True)
    patch = project.patch({"lib.hpp": FOLDED})
    (project.root / "lib.hpp").write_text(FOLDED)
    stale = project.cli("verify", patch, "--json")
    assert (stale.returncode, json.loads(stale.stdout)["verdict"]) == (1, "broken")


def database(text):
    return lambda project: (project.build_folder / "compile_commands.json").write_text(text)


def foreign_database(project):
    (project.root / "theirs").mkdir()
    with sqlite3.connect(project.root / "theirs/run.sqlite") as connection:
        connection.execute("CREATE TABLE notes (text)")


BAD_INPUT = {
    "no database": (lambda p: (p.build_folder / "compile_commands.json").unlink(), ["advise"], "EXPORT_COMPILE"),
    "empty database": (database("[]"), ["advise"], "is empty"),
    "cut database": (database('[{"file'), ["profile"], "is malformed"),
    "wrong database": (database('[{"file": 3}]'), ["advise"], "is malformed"),
    "no command": (database('[{"file": "a.cpp", "directory": "/"}]'), ["advise"], "has no command"),
    "unknown file": (None, ["advise", "project/lib.hpp"], "is not in the compile database"),
    "does not compile": (lambda p: (p.root / "lib.hpp").write_text("oops"), ["advise"], "builds as it stands"),
    "no patch": (None, ["verify", "project/lib.hpp"], "is not a patch"),
    "missing patch": (None, ["verify", "none.patch"], "Cannot read the patch"),
    "foreign folder": (None, ["advise", "--out", "project"], "did not write"),
    "foreign database": (foreign_database, ["advise", "--out", "project/theirs"], "another program's"),
    "unwritable folder": (None, ["advise", "--out", "project/lib.hpp/run"], "Cannot save a run"),
    "budget": (None, ["advise", "--budget", "30"], "30m"),
    "compiler": (None, ["advise", "--compiler", "no-such-compiler"], "--compiler"),
    "formatter": (None, ["advise", "--clang-format", "no-such-formatter"], "is not a program"),
    "nothing to propose with": (None, ["advise", "--no-rules"], "needs a model"),
    "unknown rule": (None, ["advise", "--only", "sorting"], "kernel-body, builtin-traits"),
    "no rule left": (None, ["advise", "--only", "sort", "--skip", "sort"], "leave no rule"),
    "no server": (None, ["advise", "--model", "m"], "OPENAI_API_KEY"),
}


@pytest.mark.parametrize("name", BAD_INPUT)
def test_bad_input(make_project, name):
    spoil, arguments, words = BAD_INPUT[name]
    project = make_project(FILES)
    if spoil:
        spoil(project)
    before = project.contents()
    done = project.cli(*arguments)
    assert (done.returncode, done.stderr.count("Error: ")) == (2, 1), done.stderr
    assert words in done.stderr
    assert "Traceback" not in done.stderr
    assert project.contents() == before


def test_a_run_in_use_or_from_a_newer_version_is_left_alone(make_project, tmp_path):
    project = make_project(FILES)
    with open_run_folder(tmp_path / "run"):
        assert "Another ck-advisor" in project.cli("advise", "--out", "run").stderr
    with sqlite3.connect(tmp_path / "run/run.sqlite") as connection:
        connection.execute("PRAGMA user_version = 999")
    assert "newer ck-advisor" in project.cli("advise", "--out", "run").stderr


@pytest.mark.parametrize("command", [*main.list_commands(None), "history record"])
def test_the_docs_name_every_option(command):
    manual = "".join(page.read_text() for page in (Path(__file__).parents[1] / "docs").glob("*.md"))
    options = set(re.findall(r"(?m)^  (?:-\w, )?(--?[\w-]+)", run_cli(*command.split(), "--help").stdout)) - {"--help"}
    assert options
    assert [option for option in options if option not in manual] == []


AT = """\
template <int I, class H, class... Ts> struct at : at<I - 1, Ts...> {};
template <class H, class... Ts> struct at<0, H, Ts...> { using type = H; };
"""


def test_both_forms_are_shown_and_portable_takes_the_standard_one(make_project, tmp_path):
    lookups = "".join(f"at<{n}, {'char, ' * 40}int>::type n{n};\n" for n in range(40))
    project = make_project({"lib.hpp": SUM + AT, "use.cpp": USE.replace("int n", "int s") + lookups})
    done = project.cli("advise", "--only", "type-lookup,class-fold", "--skip", "class-fold")
    summary, _, [patch] = outcome(tmp_path / "ck-advisor-run")
    [entry] = summary["suggestions"]
    assert [(form["form"], form["time"] is not None) for form in entry["forms"]] == [
        ("builtin", True),
        ("standard", True),
    ]
    assert (entry["own_cost"]["instantiations_before"], entry["own_cost"]["instantiations_after"]) == (820, 40)
    assert "in standard form instead" in done.stdout
    for words in ("In builtin form (this patch): ", "In standard form: ", "Own cost: at ", "+#if __has_builtin"):
        assert words in patch.read_text()
    project.cli("advise", "--only", "type-lookup", "--portable")
    [patch] = outcome(tmp_path / "ck-advisor-run")[2]
    assert ("pack_element_slots" in patch.read_text(), "builtin" in patch.read_text()) == (True, False)


def test_the_own_cost_follows_a_member_that_is_inherited_afterwards(make_project, tmp_path):
    checked = next(case for case in cases_of("loop-layer") if case.name == "checked")
    checked.use = f"void f() {{ {'repeat<3>{}([](auto i) { emit(i); }); ' * 20}}}\n"
    project = make_project(library_of([checked]))
    project.cli("advise", "--only", "loop-layer")
    summary, _, _ = outcome(tmp_path / "ck-advisor-run")
    [entry] = summary["suggestions"]
    assert 0 < entry["own_cost"]["instantiations_after"] < entry["own_cost"]["instantiations_before"]


def test_exclude_keeps_rewrites_out_and_narrows_no_check(make_project, tmp_path):
    long = f'#include "lib.hpp"\nint big = sum<{"1, " * 450}1>::value;\n'
    project = make_project({**FILES, "big_test.cpp": long}, "-fbracket-depth=400")  # beyond every probe
    assert project.cli("advise", "--only", "class-fold", "--exclude", "*_test.cpp").returncode == 0
    summary, _, patches = outcome(tmp_path / "ck-advisor-run")
    assert (patches, "big_test.cpp" in summary["refused"][0]["reason"]) == ([], True)
    assert project.cli("advise", "use.cpp", "--exclude", "lib.hpp").returncode == 0
    summary, _, patches = outcome(tmp_path / "ck-advisor-run")
    assert (patches, summary["refused"]) == ([], [])


def test_a_rule_s_rewrite_that_no_probe_reaches_is_not_offered(make_project, tmp_path):
    picky = "#include <utility>\ntemplate <class T> typename T::secret go(T&& t) { return std::forward<T>(t).n; }\n"
    local = "int g{}() {{ struct own {{ using secret = int; int n; }}; return go(own{{1}}); }}\n"
    uses = '#include "picky.hpp"\n' + "".join(map(local.format, range(200)))
    project = make_project({**FILES, "picky.hpp": picky, "use.cpp": USE + uses})
    done = project.cli("advise", "--only", "class-fold", "--only", "forward-cast")
    summary, _, _ = outcome(tmp_path / "ck-advisor-run")
    techniques = [[each["technique"] for each in summary[part]] for part in ("suggestions", "unproven")]
    assert techniques == [["class-fold"], ["forward-cast"]], done.stderr
