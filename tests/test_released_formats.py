"""What release 0.1.0 (commit 6e0fb65) saved opens whole.

That release wrote every file in released/, on a project of three files. They are never made again: a new release adds
its own. The root was renamed to /project, and the history's compressed rows are spelled `zlib('…')`.
"""

import contextlib
import json
import sqlite3
import zlib
from pathlib import Path

import pytest
from projects import invoke

from ck_advisor.report.summary import summary_of, write_results
from ck_advisor.store.json_text import as_json
from ck_advisor.store.run_folder import open_run_folder
from ck_advisor.store.saved_run import last_profile, last_run

RELEASED = Path(__file__).with_name("released")
each_run = pytest.mark.parametrize("command", ["advise", "findings"])


def restore(dump, file):
    with contextlib.closing(sqlite3.connect(file)) as connection:
        connection.create_function("zlib", 1, lambda text: zlib.compress(text.encode()))
        connection.executescript(dump.read_text(encoding="utf-8"))


@pytest.fixture
def out(tmp_path, command):
    (tmp_path / "run").mkdir()
    restore(RELEASED / command / "run.sql", tmp_path / "run/run.sqlite")
    return tmp_path / "run"


def rows(out, table):
    with contextlib.closing(sqlite3.connect(out / "run.sqlite")) as connection:
        return [json.loads(record) for (record,) in connection.execute(f"SELECT record FROM {table} ORDER BY id")]


def without_additions(new, old):
    """`new` without the keys that `old` lacks, at any depth."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: without_additions(value, old[key]) for key, value in new.items() if key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(without_additions, new, old))
    return new


def diffs(folder):
    return {path.relative_to(folder): path.read_bytes().split(b"\n---\n", 1)[1] for path in folder.glob("*/*.patch")}


@each_run
def test_the_summary_has_every_field_that_it_had(out, command):
    old = json.loads((RELEASED / command / "summary.json").read_bytes())
    assert without_additions(json.loads(as_json(summary_of(last_run(out)))), old) == old


@each_run
def test_saving_again_loses_nothing(out, tmp_path):
    with open_run_folder(out) as saved, open_run_folder(tmp_path / "again") as again:
        again.save(saved.resume())
        again.add_profile(last_profile(out))
        for judged in saved.verdicts():
            again.add_verdict(judged)
        for note in saved.notes():
            again.add_note(note)
        for exchange in saved.exchanges():
            again.add_exchange(exchange)
    for table in ("runs", "profiles", "verdicts", "notes", "exchanges"):
        old = rows(out, table)
        assert without_additions(rows(tmp_path / "again", table), old) == old, table


@pytest.mark.parametrize(("command", "count"), [("advise", 2), ("findings", 1)])
def test_the_patches_have_the_same_diffs(out, command, count):
    write_results(last_run(out), out)
    assert len(diffs(out)) == count
    assert diffs(out) == diffs(RELEASED / command)


@pytest.mark.parametrize("command", ["advise"])
def test_decisions_notes_and_replies_still_find_their_candidates(out):
    with open_run_folder(out) as folder:
        by_rule, by_model = folder.resume().suggestions
        edited, measured = folder.notes()
        assert folder.decisions() == {by_rule.candidate.id: "rejected", edited.suggestion.candidate.id: "accepted"}
        assert measured.candidates == {edited.suggestion.candidate.id}
        asked = folder.exchanges()[-1]
        assert folder.exchange(asked.model, asked.prompt, asked.sample) == asked
        assert json.loads(asked.reply)["edits"][0]["new"].encode() in by_model.change.files[0].result


@pytest.mark.parametrize("name", ["report.md", "report.html"])
@pytest.mark.parametrize(("command", "words"), [("advise", "(Ns + ... + 0)"), ("findings", "include/sum.hpp:4")])
def test_report_takes_it(out, words, name):
    done = invoke("report", out, "--out", name, cwd=out.parent)
    assert done.returncode == 0, done.stderr
    assert words in (out.parent / name).read_text(encoding="utf-8")


def test_the_history_gives_the_same_trend(tmp_path):
    restore(RELEASED / "history.sql", tmp_path / "ck-advisor-history.sqlite")
    done = invoke("history", "--json", cwd=tmp_path)
    assert json.loads(done.stdout) == json.loads((RELEASED / "history.json").read_bytes())
