import pytest
from cmake_projects import priced
from model_server import model_server
from projects import CLANG, Project
from reviews import RealRun

from ck_advisor.compiler.local import LocalExecutor
from ck_advisor.compiler.steps import RunStep
from ck_advisor.search import build_changes


@pytest.fixture(autouse=True)
def _own_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("COLUMNS", "120")
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)


def ask_few_probes(patch):
    for module in ("depth", "probe_plans"):
        patch.setattr(f"ck_advisor.verify.{module}.VARIATIONS", 40)


@pytest.fixture(autouse=True)
def _probes_as_needed(request, monkeypatch):
    """Probes take most of a run's time, and most tests are about what a run does with its verdicts."""
    if not request.node.get_closest_marker("every_probe"):
        ask_few_probes(monkeypatch)


@pytest.fixture
def any_build_is_worth_it(monkeypatch):
    monkeypatch.setattr(build_changes, "_LEAST_SECONDS", 0)
    monkeypatch.setattr(build_changes, "_LEAST_SHARE", 0)
    monkeypatch.setattr(RunStep, "run", priced(RunStep.run))


@pytest.fixture
def executor(tmp_path):
    with LocalExecutor(2, tmp_path / "cache") as pool:
        yield pool


@pytest.fixture
def make_project(tmp_path, executor):
    """Writes files and a compile database with an entry for each .cpp among them."""

    def make(files, flags="", compiler=CLANG, hip=False, name="project"):
        return Project(tmp_path / name, files, flags, compiler, hip, executor)

    return make


@pytest.fixture(scope="session")
def _one_real_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("real run é")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder / "cache"))
        ask_few_probes(patch)
        return RealRun(folder)


@pytest.fixture
def real_run(_one_real_run, _own_environment, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(_one_real_run.folder / "cache"))
    return _one_real_run.restore()


@pytest.fixture
def server(monkeypatch):
    with model_server(monkeypatch) as served:
        yield served


@pytest.fixture
def anyio_backend():
    return "asyncio"
