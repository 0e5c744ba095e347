"""Changes that give other machine code, commits in place of patches, and the replay of a maintainer's commit."""

import json
import shlex
import shutil

import pytest
from model_server import says
from projects import CLANG, invoke
from test_commands import FILES, FOLDED

links = pytest.mark.skipif(not shutil.which("clang++-19"), reason="the bundled clang cannot link by itself")
UNROLLED = """#pragma once
void visit(int);
template <int N> __attribute__((always_inline)) inline void walk() {
    if constexpr (N > 0) {
        walk<N - 1>();
        visit(N);
    }
}
void all();
"""
USE = '#include "lib.hpp"\nvoid all() { walk<40>(); }\n'
LOOPING = '#include "lib.hpp"\nvoid all() {\n    for (volatile int n = 1; n <= %d; ++n) visit(n);\n}\n'
TEST = """#include "lib.hpp"
#include <stdlib.h>
int total;
void visit(int n) { total += n; }
int main() { all(); return total != 820 || getenv("OPENAI_API_KEY"); }
"""
COMMAND = shlex.join(["sh", "-c", f"{shlex.join(CLANG)} -std=c++17 -x c++ use.cpp test.txt -o test && ./test"])


@links
def test_other_code_is_tested_only_where_the_user_names_a_command(make_project, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "key-that-must-stay-secret")
    project = make_project({"lib.hpp": UNROLLED, "use.cpp": USE, "test.txt": TEST})
    untouched = project.contents()

    def verdict(bound, *flags):
        done = project.cli("verify", project.patch({"use.cpp": LOOPING % bound}), "--json", *flags)
        return done.returncode, json.loads(done.stdout)

    status, tested = verdict(40, "--test", COMMAND)
    [code] = tested["code"]
    assert (status, tested["verdict"], code["instructions_after"] < code["instructions_before"]) == (0, "tested", True)
    assert verdict(39, "--test", COMMAND)[1]["reason"].startswith("the tests fail")
    assert (
        "fails before any change"
        in project.cli("verify", project.patch({"use.cpp": LOOPING % 40}), "--test", "false").stderr
    )
    assert project.contents() == untouched


@links
def test_advise_offers_tested_changes_apart(make_project, server, tmp_path):
    project = make_project({"lib.hpp": UNROLLED, "use.cpp": USE, "test.txt": TEST})
    edit = {"path": "use.cpp", "old": "walk<40>();", "new": "for (volatile int n = 1; n <= 40; ++n) visit(n);"}
    made = [("try_patch", json.dumps({"edits": [edit], "title": "Loop"})), ("finish", "{}")]
    server.replies = [says(None, tool_calls=[{"id": n, "function": {"name": n, "arguments": a}} for n, a in made])]
    done = project.cli("advise", "--no-rules", *server.asking, "--test", COMMAND)
    summary = json.loads((tmp_path / "ck-advisor-run/summary.json").read_text())
    assert (summary["suggestions"], summary["refused"]) == ([], []), done.stderr
    assert [each["patch"] for each in summary["tested"]] == ["tested/0001-loop.patch"]
    assert "The machine code changes" in (tmp_path / "ck-advisor-run/tested/0001-loop.patch").read_text()


def test_the_working_tree_and_a_commit_get_a_verdict_and_a_commit_is_replayed(make_project, tmp_path):
    project = make_project(FILES)
    project.commit("start")
    project.write({"lib.hpp": FOLDED.replace("+ 0", "+ 1")})
    assert project.cli("verify", "--working-tree").stdout.startswith("changed: a probe differs")
    folded = project.commit("Fold", {"lib.hpp": FOLDED})
    project.commit("Break", {"lib.hpp": "#error later\n"})
    assert project.cli("verify", "--commit", folded, "use.cpp").stdout.startswith("faster")
    listed = f'[[commit]]\ncheckout = "project"\ncommit = "{folded}"\nsource = "use.cpp"\nflags = "-std=c++17"\n'
    (tmp_path / "commits.toml").write_text(listed)
    [scored] = json.loads(invoke("eval", "--replay", "commits.toml", "--json", cwd=tmp_path).stdout)
    assert (scored["verdict"], scored["share"]) == ("faster", pytest.approx(1, abs=0.01))
    [saved] = (tmp_path / "ck-advisor-eval").glob("replay-*")
    for folder, words in ((saved, f" {folded[:8]}: faster: CPU time"), ("project", "holds no finished run")):
        (tmp_path / "commits.toml").write_text(f'{listed}run = "{folder}"\n')
        done = invoke("eval", "--replay", "commits.toml", "--out", "unused", cwd=tmp_path)
        assert words in " ".join((done.stdout + done.stderr).split())
        assert ("100%" in done.stdout) == (folder == saved)
    assert not list(tmp_path.glob("unused/replay-*"))
    (tmp_path / "commits.toml").write_text(listed.replace("-std", "'-std"))
    done = invoke("eval", "--replay", "commits.toml", cwd=tmp_path)
    assert (done.returncode, "No closing quotation" in done.stderr) == (2, True)
