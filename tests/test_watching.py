"""compare and history."""

import json
import sqlite3

import pytest
from projects import CLANG, GCC, invoke

from ck_advisor.compiler.toolchain import bundled_program

FLAT = "namespace lib { template <int N> struct count { static constexpr int value = N; }; }\n"
DEEP = """\
namespace lib {
template <int N> struct count { static constexpr int value = 1 + count<N - 1>::value; };
template <> struct count<0> { static constexpr int value = 0; };
}
"""
FILES = {
    "count.hpp": FLAT,
    "a.cpp": '#include "count.hpp"\nint a() { return lib::count<60>::value; }\n',
    "b.cpp": "template <class T> struct box {};\nbox<int> b;\n",
}


@pytest.fixture
def project(make_project):
    project = make_project(FILES)
    project.first = project.commit("Start")
    return project


def test_a_planted_regression_fails_and_its_family_is_named(project):
    project.write({"count.hpp": DEEP})
    before = project.contents()
    done = project.cli("compare", "--base", "HEAD", "--fail-above", "5%", "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["failed"]) == (1, True)
    assert result["families"] == [{"name": "lib::count", "before": 1, "after": 60}]
    assert result["headers"] == [{"name": "count.hpp", "before": 1, "after": 60}]
    assert [each["name"] for each in result["sources"]] == ["a.cpp"]
    comment = project.cli("compare", "--base", "HEAD", "--fail-above", "5%", "--markdown").stdout
    assert "Failed" in comment and "The family that grew most is `lib::count`, by 59." in comment
    assert project.cli("compare", "--base", "HEAD", "--fail-above", "9000%").returncode == 0
    assert {path: text for path, text in project.contents().items() if ".git" not in path.parts} == {
        path: text for path, text in before.items() if ".git" not in path.parts
    }


def test_no_change_passes_twenty_times_at_a_limit_of_zero(project, tmp_path):
    assert project.cli("profile", "--out", "before").returncode == 0
    for _ in range(20):
        assert project.cli("profile", "--out", "after").returncode == 0
        assert invoke("compare", "before", "after", "--fail-above", "0%", cwd=tmp_path).returncode == 0
    project.write({"count.hpp": "// Only a comment is new.\n" + FLAT})
    assert project.cli("compare", "--base", "HEAD", "--fail-above", "0%").returncode == 0


def test_new_sources_are_shown_apart_and_do_not_count(make_project):
    project = make_project({**FILES, "count.hpp": DEEP, "new é.cpp": FILES["a.cpp"]})
    (project.root / "new é.cpp").unlink()
    project.commit("Start")
    project.write({"new é.cpp": FILES["a.cpp"].replace("60", "200"), "b.cpp": "#include <utility>\n" + FILES["b.cpp"]})
    result = json.loads(project.cli("compare", "--base", "HEAD", "--json").stdout)
    assert [(each["name"], each["instantiations_after"]) for each in result["new_sources"]] == [("new é.cpp", 200)]
    assert [each["name"] for each in result["sources"]] == ["b.cpp"]
    assert "lib::count" not in str(result["families"])
    assert any(path.endswith("/utility") for path in result["newly_included"])


def test_a_header_that_was_deleted_since_is_laid_back(project):
    project.commit("Deep", {"count.hpp": '#include "old/deep.hpp"\n', "old/deep.hpp": DEEP})
    project.git("rm", "-rq", "old")
    project.write({"count.hpp": FLAT})
    result = json.loads(project.cli("compare", "--base", "HEAD", "--json").stdout)
    assert (result["instantiations"]["before"], result["instantiations"]["after"]) == (60, 1)
    assert result["no_longer_included"] == ["old/deep.hpp"]


def test_what_cannot_be_compared_is_refused_with_the_reason(project, tmp_path):
    def refusal(done):
        assert done.returncode == 2
        return done.stderr

    assert "git knows no revision --all" in refusal(project.cli("compare", "--base=--all"))
    assert "not a percentage" in refusal(project.cli("compare", "--base", "HEAD", "--fail-above", "5"))
    project.cli("profile", "--out", "plain")
    project.cli("profile", "--out", "whole", "--backend")
    assert "different granularities, 0 µs and 500 µs" in refusal(invoke("compare", "plain", "whole", cwd=tmp_path))
    assert "would flake" in refusal(invoke("compare", "whole", "whole", "--fail-above", "1%", cwd=tmp_path))
    assert "project holds no profile" in refusal(invoke("compare", "plain", "project", cwd=tmp_path))


@pytest.mark.skipif(bundled_program() == CLANG, reason="needs two clangs")
def test_profiles_by_two_compilers_are_not_compared(project, tmp_path):
    project.cli("profile", "--out", "plain")
    project.cli("profile", "--out", "other", "--compiler", bundled_program()[0])
    assert "different compilers, clang 19" in invoke("compare", "plain", "other", cwd=tmp_path).stderr


def test_the_history_names_the_commit_of_each_jump(project, tmp_path):
    project.commit("Nothing")
    deep = project.commit("Count <by> recursion", {"count.hpp": DEEP})
    assert project.cli("history", "record").returncode == 0
    assert project.cli("history", "record", "--commit", "HEAD~1", "--commit", project.first).returncode == 0
    project.commit("Mend", {"count.hpp": FLAT})
    project.cli("profile", "--out", "run")
    assert invoke("history", "record", "run", cwd=tmp_path).returncode == 0

    points = json.loads(invoke("history", "--json", cwd=tmp_path).stdout)["points"]
    assert [(each["instantiations"], each["is_jump"]) for each in points] == [
        (2, False),
        (2, False),
        (61, True),
        (2, True),
    ]
    shown = invoke("history", cwd=tmp_path).stdout
    assert f"{deep[:9]} “Count <by> recursion”" in shown and "lib::count (+59)" in shown
    invoke("report", "run", "--out", "r.html", "--history", "ck-advisor-history.sqlite", cwd=tmp_path)
    page = (tmp_path / "r.html").read_text()
    assert page.count('<circle class="mark"') == 2 and "Count &lt;by&gt; recursion" in page


def test_a_damaged_history_is_named_and_loses_nothing(project, tmp_path):
    file = tmp_path / "ck-advisor-history.sqlite"
    project.commit("Deep", {"count.hpp": DEEP})
    project.cli("history", "record", "--commit", "HEAD~1", "--commit", "HEAD")
    with sqlite3.connect(file) as connection:
        connection.execute("UPDATE records SET profile = 'junk' WHERE id = 1")
    connection.close()
    shown = invoke("history", cwd=tmp_path).stdout
    assert f"record 1, of commit {project.first[:9]} is damaged" in shown and " 61" in shown

    for damaged in (file.read_bytes()[:5000], file.read_bytes()[:4096] + b"\xff" * 4096, b"some notes"):
        file.write_bytes(damaged)
        shown, added = invoke("history", cwd=tmp_path), project.cli("history", "record")
        assert "is damaged" in shown.stdout + shown.stderr
        assert added.returncode == 2 and "is damaged" in added.stderr
        assert file.read_bytes() == damaged


CHAIN = "template <int N> struct chain : chain<N - 1> {};\ntemplate <> struct chain<0> {};\nchain<DEPTH> c;\n"
SHALLOW, DEEPER = "#define DEPTH 10\n", "#define DEPTH 200\n"


def growth(project, *options):
    done = project.cli("compare", "--base", "HEAD", "--fail-above", "5%", "--json", *options)
    counts = json.loads(done.stdout)["instantiations"]
    return done.returncode, counts["after"] - counts["before"]


@pytest.mark.parametrize("compiler", [CLANG, GCC])
@pytest.mark.parametrize(
    ("opening", "before", "after"),
    [
        ('#include "depth.tbl"', {"late/depth.tbl": SHALLOW}, {"late/depth.tbl": DEEPER}),
        ('#include "depth.h"', {"late/depth.h": SHALLOW}, {"early/depth.h": DEEPER}),
        ('#include "depth.h"', {"early/depth.h": SHALLOW, "late/depth.h": DEEPER}, {"early/depth.h": None}),
        ('#define NAME "depth.h"\n#include NAME', {"late/depth.h": SHALLOW}, {"late/depth.h": DEEPER}),
        (f'#if __has_include("more.h")\n{DEEPER}#else\n{SHALLOW}#endif', {}, {"late/more.h": "// new\n"}),
    ],
    ids=["any suffix", "a new header hides one", "a hiding header goes", "named by a macro", "only asked for"],
)
def test_growth_is_seen_however_it_comes(make_project, compiler, opening, before, after):
    files = {"a.cpp": f"{opening}\n{CHAIN}", "b.cpp": "int b;\n", "early/keep.h": "", "late/keep.h": "", **before}
    project = make_project(files, "-I../early -I../late", compiler)
    project.commit("Start")
    project.write({"b.cpp": "int b = 1;\n", **{name: text for name, text in after.items() if text}})
    for name in (name for name, text in after.items() if not text):
        (project.root / name).unlink()
    assert growth(project) == (1, 190)


def test_growth_is_seen_behind_a_link_and_in_a_submodule(make_project):
    inner = make_project({"depth.h": SHALLOW}, name="inner")
    inner.commit("Start")
    sources = {"a.cpp": f'#include "inner/depth.h"\n{CHAIN}', "b.cpp": f'#include "chosen.h"\n{CHAIN}'}
    project = make_project({**sources, "shallow.h": SHALLOW, "deep.h": DEEPER})
    (project.root / "chosen.h").symlink_to("shallow.h")
    project.git("init", "-q")
    project.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", inner.root, "inner")
    project.commit("Start")
    project.write({"inner/depth.h": DEEPER})
    assert growth(project) == (1, 190)
    (project.root / "chosen.h").unlink()
    (project.root / "chosen.h").symlink_to("deep.h")
    assert growth(project) == (1, 380)


def test_a_unity_build_is_compared_from_its_checkout(make_project):
    project = make_project({"src/a.cpp": SHALLOW + CHAIN})
    project.commit("Start")
    batch = "".join(f'#include "{project.root}/src/{name}.cpp"\n' for name in "ab")
    project.write({"build/batch.cxx": batch, "src/a.cpp": DEEPER + CHAIN, "src/b.cpp": "chain<0> b;\n"})
    project.write_database([{"directory": ".", "file": "batch.cxx", "arguments": [*CLANG, "-c", "batch.cxx"]}])
    done = invoke("compare", "--base", "HEAD", "-p", "build", "--fail-above", "5%", "--json", cwd=project.root)
    assert (done.returncode, json.loads(done.stdout)["families"][0]["after"]) == (1, 200)


def test_a_source_that_cannot_be_compared_fails_the_limit(project):
    project.commit("Break", {"a.cpp": "#error not yet\n"})
    project.write({"a.cpp": FILES["a.cpp"], "b.cpp": FILES["b.cpp"] + "// more\n"})
    done = project.cli("compare", "--base", "HEAD", "--fail-above", "5%")
    assert (done.returncode, "Failed: 1 source cannot be compared" in done.stdout) == (1, True)
    assert growth(project, "--exclude", "a.cpp") == (0, 0)
