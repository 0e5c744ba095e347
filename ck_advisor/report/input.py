"""Gathers what a report is made from."""

from pathlib import Path

from ck_advisor.settings import RUN_FILE
from ck_advisor.store.records import Run
from ck_advisor.store.saved_run import last_run
from ck_advisor.traces.analysis import OnProgress, Traces
from ck_advisor.traces.tables import Analysis


def gather(path: Path, jobs: int, on_progress: OnProgress) -> tuple[Path, Analysis | None, Run | None]:
    """Traces, or a run's folder with the traces that `profile` left there. At least one of the two is returned."""
    path = path.parent if path.name == RUN_FILE and path.is_file() else path
    run = last_run(path)
    saved_traces = path / "traces"
    if run and not any(saved_traces.glob("*.json*")):
        return path, None, run
    return path, Traces([saved_traces if run else path], jobs, on_progress).analyze(), run
