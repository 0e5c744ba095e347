"""ck-advisor demo"""

import time
from pathlib import Path

import click

from ck_advisor.cli.advise import WITHOUT_REVIEW, advise_and_report
from ck_advisor.cli.options import jobs_option, out_option, review_option
from ck_advisor.cli.review import require_terminal
from ck_advisor.settings import BuildSettings, SearchSettings


@click.command(short_help="Run advise on a small bundled library.")
@out_option
@review_option
@jobs_option
def demo(out: Path, review: bool, jobs: int) -> None:
    """Run advise on a copy of a small tensor library, in DIR/project. It needs no compiler of yours."""
    from ck_advisor.cli.demo_project import lay_out_demo
    from ck_advisor.compiler.build import Build
    from ck_advisor.store.run_folder import open_run_folder

    if review:
        require_terminal(WITHOUT_REVIEW)
    with open_run_folder(out) as folder:
        project = out / "project"
        build = Build(BuildSettings(lay_out_demo(project), root=project, jobs=jobs))
        advise_and_report(build, SearchSettings(), folder, review, time.monotonic())
