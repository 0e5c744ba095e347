"""`apply` and `advise --from`, on a real run."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys

import pytest
from msgspec.structs import replace
from projects import invoke, run_cli
from reviews import FILES, SUM, made_run

from ck_advisor.cli.review import open_ledger
from ck_advisor.edits.snapshot import Change, Conflict, FileChange
from ck_advisor.edits.writing import write_change
from ck_advisor.review.decisions import Deciding
from ck_advisor.review.moved_notes import moved_notes
from ck_advisor.store.review_records import Added

BOTH = {"sum.hpp", "lists.hpp"}
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


def decide(real_run, accepted=(), rejected=()):
    with open_ledger(real_run.out, None, None) as ledger:
        items, deciding = {item.suggestion.candidate.target.template: item for item in ledger.items}, Deciding(ledger)
        for name in accepted:
            deciding.accept(items[name])
        for name in rejected:
            deciding.reject(items[name])


def test_what_is_accepted_is_applied_step_by_step_and_files_keep_their_form(real_run):
    done = real_run.apply()
    assert (done.returncode, real_run.changed()) == (2, set())
    assert "--all" in done.stderr
    decide(real_run, accepted=["sum", "count_up"])
    done = real_run.apply("--dry-run")
    assert real_run.changed() == set()
    assert "Would write 2 suggestions to 2 files" in done.stderr
    assert "checked on 2 of the 2 sources" in real_run.apply().stdout
    assert (real_run.root / "sum.hpp").read_bytes() == SUM.replace(b"sum<Ns...>::value", b"(Ns + ... + 0)")
    assert (real_run.root / "lists.hpp").stat().st_mode & 0o777 == 0o750
    assert b"indices<N - 1" in (real_run.root / "lists.hpp").read_bytes()
    assert "Nothing is left" in real_run.apply().stdout
    assert "Wrote 1 suggestion" in real_run.apply("--all").stdout
    assert b"indices<N - 1" not in (real_run.root / "lists.hpp").read_bytes()

    applied = (real_run.root / "sum.hpp").read_bytes()
    (real_run.root / "sum.hpp").write_bytes(applied + b"// mine\r\n")
    done = real_run.apply("--undo")
    assert (done.returncode, "sum.hpp has changed" in done.stderr, real_run.changed()) == (2, True, BOTH)
    (real_run.root / "sum.hpp").write_bytes(applied)
    assert (real_run.apply("--undo").stdout, real_run.changed()) == ("Put back 2 files.\n", set())
    assert "Nothing of this run is applied" in real_run.apply("--undo").stdout
    assert "Wrote 3 suggestions" in real_run.apply().stdout


def test_all_leaves_out_what_is_rejected_and_what_builds_on_it(real_run):
    decide(real_run, rejected=["count_up"])
    assert real_run.apply("--all", "--export").returncode == 0
    assert [path.name for path in (real_run.out / "accepted").iterdir()] == ["0001-fold-over-the-pack-in-sum.patch"]
    assert real_run.changed() == set()


def test_a_file_that_changed_is_refused_by_name(real_run):
    (real_run.root / "sum.hpp").write_bytes(SUM + b"// more\r\n")
    done = real_run.apply("--all")
    assert (done.returncode, real_run.changed()) == (2, {"sum.hpp"})
    assert "sum.hpp has changed since the run" in done.stderr
    assert "advise --from" in done.stderr


def test_a_subset_that_todays_tree_makes_wrong_is_refused(real_run):
    special = "template <> struct sum<7, 7> { static constexpr int value = 0; };\nint seven = sum<1, 7, 7>::value;\n"
    (real_run.root / "use.cpp").write_text(FILES["use.cpp"] + special)
    done = real_run.apply("--all")
    assert (done.returncode, real_run.changed()) == (1, {"use.cpp"})
    assert done.stdout.startswith("changed: with #")
    assert "Fold over the pack in sum" in done.stdout


def test_a_run_is_applied_to_a_checkout_that_is_elsewhere(real_run, make_project):
    other = make_project(FILES)
    assert real_run.apply("--all", "--root", other.root).returncode == 0
    assert b"(Ns + ... + 0)" in (other.root / "sum.hpp").read_bytes()
    assert real_run.changed() == set()


@needs_git
def test_each_suggestion_is_a_commit_and_the_users_work_stays_out(real_run):
    assert "git rev-parse failed" in real_run.apply("--all", "--commit").stderr
    real_run.commit()
    real_run.git("config", "core.autocrlf", "input")
    real_run.git("rm", "--cached", "--quiet", "sum.hpp")
    assert "sum.hpp is not tracked" in real_run.apply("--all", "--commit").stderr
    real_run.git("reset", "--quiet")
    (real_run.root / "notes.txt").write_text("staged")
    real_run.git("add", "notes.txt")
    done = real_run.apply("--all", "--commit")
    assert done.returncode == 0, done.stderr
    assert real_run.git("status", "--porcelain") == b"A  notes.txt\n"
    assert b"Fold over the pack in sum" in (subjects := real_run.git("log", "--format=%s").splitlines())
    assert len(subjects) == 4
    assert real_run.git("show", "HEAD:sum.hpp") == (real_run.root / "sum.hpp").read_bytes()


@needs_git
def test_an_apply_that_git_refuses_writes_nothing_and_its_advice_works(real_run):
    real_run.commit()
    (real_run.root / ".git/index.lock").touch()
    assert "Another git holds" in real_run.apply("--all", "--commit").stderr
    (real_run.root / ".git/index.lock").unlink()
    hook = real_run.root / ".git/hooks/reference-transaction"
    hook.parent.mkdir(exist_ok=True)
    hook.write_text('#!/bin/sh\n[ "$1" != prepared ]\n')
    hook.chmod(0o755)
    done = real_run.apply("--all", "--commit")
    assert (done.returncode, "leave out --commit" in done.stderr, real_run.changed()) == (2, True, set())
    assert (real_run.apply("--all").returncode, real_run.changed()) == (0, BOTH)


# An audit hook sees each step of the real command, and ends it as `kill -9` does.
KILLED = """
import os, sys
event, word, left = sys.argv[1], sys.argv[2], int(sys.argv[3])
def hook(name, arguments):
    global left
    if name == event and word in str(arguments[:2]):
        if not (left := left - 1):
            os.kill(os.getpid(), 9)
sys.addaudithook(hook)
from ck_advisor.cli.main import main
main(sys.argv[4:])
"""


@needs_git
@pytest.mark.parametrize(
    ("event", "word", "number", "written"),
    [
        ("subprocess.Popen", "commit-tree", 2, 0),
        ("open", ".ck-advisor", 2, 0),
        ("os.rename", ".ck-advisor", 2, 1),
        ("subprocess.Popen", "update-ref", 1, 2),
        ("subprocess.Popen", "'reset'", 1, 2),
    ],
)
def test_an_apply_that_is_killed_is_completed_by_the_next(real_run, event, word, number, written):
    real_run.commit()
    arguments = ["apply", real_run.out, "--all", "--commit"]
    killed = subprocess.run([sys.executable, "-c", KILLED, event, word, str(number), *arguments], capture_output=True)
    assert (killed.returncode, len(real_run.changed() & BOTH)) == (-9, written)
    assert ("was cut short" in real_run.apply("--dry-run", "--all").stderr) == (word != "commit-tree")
    assert run_cli(*arguments).returncode == 0
    assert real_run.changed() == BOTH
    assert real_run.git("status", "--porcelain") == b""
    assert len(real_run.git("log", "--oneline").splitlines()) == 4


def test_a_write_that_fails_changes_nothing(tmp_path):
    root = tmp_path / "root"
    root.mkdir()
    (root / "a").write_bytes(b"old")
    (root / "out").symlink_to(tmp_path)
    (root / "folder").mkdir()
    first = FileChange("a", b"old", b"new")
    for second, error in (("a/below", OSError), ("folder", OSError), ("out/b", Conflict), ("../b", Conflict)):
        with pytest.raises(error):
            write_change(str(root), Change((first, FileChange(second, None, b"new"))))
        assert (root / "a").read_bytes() == b"old"
        assert sorted(os.listdir(root)) == ["a", "folder", "out"]


def test_a_folder_is_quoted_in_commands_and_a_run_takes_no_flags_of_a_patch(real_run):
    assert f"`ck-advisor review '{real_run.out}'`" in real_run.apply().stderr
    done = invoke("verify", real_run.out, "--tidy", cwd=real_run.folder)
    assert (done.returncode, "not a run" in done.stderr) == (2, True)


def test_a_later_run_goes_on_from_the_review(real_run, tmp_path):
    decide(real_run, accepted=["count_up"], rejected=["sum"])
    assert real_run.apply().returncode == 0
    (real_run.root / "lists.hpp").write_bytes(b"// A new first line.\n" + (real_run.root / "lists.hpp").read_bytes())
    earlier = real_run.out
    for later in (tmp_path / "second", tmp_path / "third"):
        done = invoke("advise", "--from", earlier, "--out", later, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        assert "Screening again" in done.stderr
        assert b"__has_builtin" not in b"".join(each.read_bytes() for each in (later / "patches").iterdir())
        summary = json.loads((later / "summary.json").read_text())
        assert [each["template"] for each in summary["suggestions"]] == ["indices"]
        states = {each["template"]: each["state"] for each in summary["templates"]}
        assert states == {"count_up": "done", "sum": "refused", "indices": "remaining"}
        assert all(state in done.stdout for state in states.values())
        earlier = later


@pytest.mark.parametrize("command", ["review", "apply", "advise --from"])
def test_a_folder_without_a_sound_run_is_named_with_the_fix(real_run, tmp_path, command):
    def refusal(folder):
        done = run_cli(*command.split(), folder, cwd=tmp_path)
        assert done.returncode == 2, done.stderr
        assert "ck-advisor advise" in done.stderr
        return done.stderr

    assert "does not exist" in refusal(tmp_path / "missing")
    (empty := tmp_path / "empty").mkdir()
    assert "holds no run" in refusal(empty)
    assert not list(empty.iterdir())
    (empty / "run.sqlite").write_bytes((real_run.out / "run.sqlite").read_bytes()[:5000])
    assert "Cannot read the run" in refusal(empty)
    with sqlite3.connect(real_run.out / "run.sqlite") as connection:
        connection.execute("UPDATE runs SET record = substr(record, 1, 99)")
    assert "is damaged" in refusal(real_run.out)


def test_a_review_without_a_terminal_says_what_to_do(real_run, tmp_path):
    for arguments in (["review", real_run.out], ["demo", "--review"], ["advise", "-p", ".", "--review"]):
        done = run_cli(*arguments, cwd=tmp_path)
        assert done.returncode == 2
        assert "needs a terminal" in done.stderr
    assert not (tmp_path / "ck-advisor-run").exists()


def test_edits_follow_their_suggestions_when_one_is_withdrawn(tmp_path):
    with open_ledger(made_run(tmp_path), None, None) as ledger:
        earlier = ledger.run
    first, _, _ = earlier.suggestions
    places_and_needs = [(2, (1,)), (2, (0, 1)), (0, ()), (None, (2,)), (3, (2,)), (None, (3,))]
    notes = [Added(replace(first, needs=needs), place) for place, needs in places_and_needs]
    moved = moved_notes(notes, earlier, replace(earlier, suggestions=earlier.suggestions[1:]))
    assert [(each.place, each.suggestion.needs, each.suggestion.verdict.verdict.holds) for each in moved] == [
        (1, (0,), True),
        (1, (0,), False),
        (None, (), True),
        (None, (1,), True),
        (3, (1,), True),
        (None, (3,), True),
    ]
