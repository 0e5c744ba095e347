"""Runs that are interrupted, killed, short of space, or overtaken by an edit."""

import contextlib
import json
import os
import resource
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from projects import hooked_clang, run_cli, wait_until
from test_commands import FILES, FOLDED, SUM, git_apply, outcome

# Words of a compile's command at each stage of a run.
STAGES = {"tracing": "*-ftime-trace=*", "probing": "*probes.cpp*", "timing": "*' -c -o '*"}


class Held:
    """An `advise` whose compiler hangs once, at a stage."""

    def __init__(self, make_project, folder, stage):
        self.folder, self.out, self._pid = folder, folder / "ck-advisor-run", folder / "held/pid"
        hook = f'case "$*" in {STAGES[stage]}) mkdir "{folder}/held" 2>/dev/null && echo $$ > "{self._pid}" && '
        hook += f'while [ ! -e "{folder}/go" ]; do sleep 0.05; done;; esac'
        self.project = make_project(FILES, compiler=hooked_clang(folder, hook))
        # A test run in the background would pass on that it ignores Ctrl-C.
        self.process = start(self.project, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        self.compiler = psutil.Process(int(wait_until(lambda: self._pid.exists() and self._pid.read_text())))

    def release(self):
        (self.folder / "go").touch()


def start(project, **options):
    command = [sys.executable, "-m", "ck_advisor", "advise", "-p", project.build_folder, "--root", project.root]
    return subprocess.Popen(
        command, cwd=project.root.parent, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options
    )


def goes_on(project):
    out = project.root.parent / "ck-advisor-run"
    done = project.cli("advise")
    assert done.returncode == 0, done.stderr
    summary, _, patches = outcome(out)
    assert summary["refused"] == []
    with contextlib.closing(sqlite3.connect(out / "run.sqlite")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    git_apply(project.root, patches)
    return (project.root / "lib.hpp").read_text()


@pytest.mark.parametrize("stage", STAGES)
def test_a_killed_run_goes_on(make_project, tmp_path, stage):
    held = Held(make_project, tmp_path, stage)
    held.process.kill()
    held.process.communicate()
    with contextlib.suppress(ProcessLookupError):
        os.killpg(held.compiler.pid, signal.SIGKILL)
    assert not (held.out / "summary.json").exists()
    assert goes_on(held.project) == FOLDED


@pytest.mark.parametrize("stage", STAGES)
def test_an_ended_run_leaves_no_compiler_and_goes_on(make_project, tmp_path, stage):
    held = Held(make_project, tmp_path, stage)
    children = psutil.Process(held.process.pid).children(recursive=True)
    held.process.terminate()
    _, said = held.process.communicate()
    assert (held.process.returncode, "The same command goes on" in said) == (130, True)
    assert [each for each in psutil.wait_procs(children, 5)[1] if each.status() != psutil.STATUS_ZOMBIE] == []
    assert not (held.out / "summary.json").exists()
    assert goes_on(held.project) == FOLDED


def test_the_next_run_removes_a_killed_ones_folders_and_not_a_live_ones(make_project, tmp_path, monkeypatch):
    (temporary := tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    held = Held(make_project, tmp_path, "probing")
    in_use = Path(held.compiler.environ()["TMPDIR"])
    profile = "profile", "-p", held.project.build_folder, "--out", tmp_path / "other"
    assert run_cli(*profile).returncode == 0
    assert in_use.is_relative_to(temporary) and in_use.is_dir()
    children = psutil.Process(held.process.pid).children(recursive=True)
    held.process.kill()
    held.process.communicate()
    os.killpg(held.compiler.pid, signal.SIGKILL)
    psutil.wait_procs(children, 5)
    assert in_use.is_dir()
    assert run_cli(*profile).returncode == 0
    assert not in_use.exists()


def test_a_signal_that_lands_on_a_worker_thread_ends_the_run_too(make_project, tmp_path):
    held = Held(make_project, tmp_path, "timing")
    os.kill(psutil.Process(held.process.pid).threads()[-1].id, signal.SIGTERM)
    try:
        held.process.communicate(timeout=30)
    finally:
        held.release()
    assert held.process.returncode == 130


def test_ctrl_c_leaves_no_compiler(make_project, tmp_path):
    held = Held(make_project, tmp_path, "probing")
    held.process.send_signal(signal.SIGINT)
    held.process.communicate()
    assert (held.process.returncode, held.compiler.is_running()) == (130, False)


def test_an_edit_in_mid_run_gives_no_stale_verdict_and_a_second_run_keeps_out(make_project, tmp_path):
    held = Held(make_project, tmp_path, "probing")
    second = held.project.cli("advise")
    assert (second.returncode, "Another ck-advisor" in second.stderr) == (2, True)
    held.project.write({"lib.hpp": SUM.replace("N + sum", "N ^ sum")})
    held.release()
    _, said = held.process.communicate()
    assert (held.process.returncode, "lib.hpp changed during the run" in said) == (2, True)
    assert not (held.out / "patches").exists()
    assert "(Ns ^ ... ^ 0)" in goes_on(held.project)


def test_a_run_that_is_out_of_space_says_so_and_goes_on(make_project, tmp_path):
    project = make_project(FILES)
    for limit in (2_000, 60_000, 200_000):
        process = start(project, preexec_fn=lambda most=limit: resource.setrlimit(resource.RLIMIT_FSIZE, (most, most)))
        _, said = process.communicate()
        assert (process.returncode, "Traceback" in said, "space" in said) == (2, False, True), said
        assert not (tmp_path / "ck-advisor-run/summary.json").exists()
    assert goes_on(project) == FOLDED
    assert json.loads((tmp_path / "ck-advisor-run/summary.json").read_text())["skipped"] == []
