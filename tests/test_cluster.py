"""A real Dask scheduler and workers, on loopback."""

import json
import os
import subprocess
import sys

import pytest
from projects import hooked_clang, wait_until
from test_commands import FILES, FOLDED, outcome

from ck_advisor.verify.timing import time_change

distributed = pytest.importorskip("distributed")
dask = pytest.importorskip("dask")

ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
HOOK = """
case "$ROLE $*" in
victim*.cpp*) kill -9 $PPID; exit 1;;
stranger*--version) echo "clang version 3.0.0"; exit;;
esac
echo "$ROLE $*" >> "{log}"
"""


@pytest.fixture
def cluster(tmp_path):
    """Starts a worker for each role, and gives the scheduler's address and the workers."""
    started = []

    def run(*arguments, role=""):
        command = [sys.executable, "-m", "dask", *map(str, arguments), *ON_LOOPBACK]
        started.append(
            subprocess.Popen(command, env={**os.environ, "ROLE": role}, stderr=subprocess.DEVNULL, cwd=tmp_path)
        )
        return started[-1]

    def start(*roles, protocol="tcp"):
        file = tmp_path / "scheduler.json"
        run("scheduler", "--protocol", protocol, "--port", 0, "--scheduler-file", file)
        address = json.loads(wait_until(lambda: file.exists() and file.read_text()))["address"]
        workers = [
            run("worker", address, "--protocol", protocol, "--no-nanny", "--nthreads", 1, role=role) for role in roles
        ]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(len(roles), 120)
        return address, workers

    yield start
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def project(make_project, tmp_path):
    files = {**FILES, "more.cpp": FILES["use.cpp"].replace("int n", "int m")}
    return make_project(files, compiler=hooked_clang(tmp_path, HOOK.format(log=tmp_path / "log")))


def evidence(out):
    _, stack, patches = outcome(out)
    return {name: stack[name] for name in ("work", "probes", "code", "checked")}, [each.name for each in patches]


def test_the_results_are_the_local_ones_though_a_worker_is_killed(project, cluster, tmp_path, monkeypatch):
    address, [victim, *_] = cluster("victim", "one", "two")
    # So that waits also end while results are on their way.
    monkeypatch.setattr("ck_advisor.compiler.cluster._POLL_SECONDS", 0.004)
    done = project.cli("advise", "--scheduler", address, "--out", "far", timer=time_change)
    assert done.returncode == 0, done.stderr
    assert victim.poll() == -9
    compiles = [line.split(" ", 1) for line in (tmp_path / "log").read_text().splitlines() if ".cpp" in line]
    assert {role for role, _ in compiles} - {"victim"} == {"one", "two"}
    pairs = {}
    for role, command in (each for each in compiles if " -c -o " in each[1]):
        pairs.setdefault(command.partition("ck-advisor-job-")[2].partition("/")[0], []).append(role)
    assert pairs and all(len(roles) == 2 and len(set(roles)) == 1 for roles in pairs.values())
    wrong = project.cli("verify", project.patch({"lib.hpp": FOLDED.replace("+ 0", "+ 1")}), "--scheduler", address)
    assert (wrong.returncode, wrong.stdout.startswith("changed: a probe differs")) == (1, True)

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "another cache"))
    assert project.cli("advise", "--out", "near").returncode == 0
    assert evidence(tmp_path / "far") == evidence(tmp_path / "near")


@pytest.fixture
def certificates(tmp_path, monkeypatch):
    """As docs/large-builds.md makes them."""
    pem = tmp_path / "cluster.pem"
    making = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=ck-advisor"
    subprocess.run([*making.split(), "-keyout", pem, "-out", pem], capture_output=True, check=True)
    for name in ("CA_FILE", "SCHEDULER__CERT", "WORKER__CERT", "CLIENT__CERT"):
        monkeypatch.setenv(f"DASK_DISTRIBUTED__COMM__TLS__{name}", str(pem))
    with dask.config.set({"distributed.comm.tls.ca-file": str(pem), "distributed.comm.tls.client.cert": str(pem)}):
        yield


@pytest.mark.parametrize("address", ["tcp://head:8786", "head:8786", "192.0.2.1:8786", "ws://127.0.0.1.example:1"])
def test_a_scheduler_elsewhere_needs_tls_or_the_users_word(project, address, monkeypatch):
    asked = []

    def client(address, **_):
        asked.append(address)
        raise OSError("nobody is there")

    monkeypatch.setattr(distributed, "Client", client)
    done = project.cli("profile", "--scheduler", address)
    assert (done.returncode, "neither on loopback nor behind TLS" in done.stderr, asked) == (2, True, [])
    project.cli("profile", "--scheduler", address, "--trusted-network")
    assert asked == [address]


def test_a_worker_with_another_compiler_is_refused_behind_tls(project, certificates, cluster, tmp_path):
    address, [_, friend] = cluster("stranger", "friend", protocol="tls")
    done = project.cli("profile", "--scheduler", address)
    assert (done.returncode, "is another compiler (clang 3.0.0)" in done.stderr) == (0, True)
    assert not any(line.startswith("stranger") and ".cpp" in line for line in (tmp_path / "log").open())
    friend.terminate()
    friend.wait()
    done = project.cli("profile", "--scheduler", address)
    assert (done.returncode, "No worker of" in done.stderr) == (2, True)
