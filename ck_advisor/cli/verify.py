"""ck-advisor verify"""

import sys
from pathlib import Path
from typing import Any

import click

from ck_advisor.cli.options import PATH, build_options
from ck_advisor.settings import BuildSettings, cache_folder


@click.command(short_help="Give the verdict on anyone's patch.")
@click.argument("patch", type=PATH)
@build_options()
@click.option("--json", "json_output", is_flag=True, help="Print the verdict and its evidence as JSON.")
def verify(patch: Path, json_output: bool, **options: Any) -> None:
    """Check that PATCH, which is not yet applied, changes nothing but compile time, and measure its gain.

    It is checked on each FILE, or on up to eight sources that include what it edits. The exit status is 0 for the
    verdicts faster and lighter, and 1 for any other.
    """
    from ck_advisor.cli.progress import Progress
    from ck_advisor.compiler.build import Build
    from ck_advisor.compiler.executor import LocalExecutor
    from ck_advisor.report.summary import as_json
    from ck_advisor.report.terminal import show_verdict
    from ck_advisor.workflows.verify_patch import verify_patch

    build = Build(BuildSettings(**options))
    with LocalExecutor(build.settings.jobs, cache_folder()) as executor, Progress() as progress:
        verdict = verify_patch(patch, build, executor, progress)
    if json_output:
        click.echo(as_json(verdict), nl=False)
    else:
        show_verdict(progress.out, verdict)
    sys.exit(0 if verdict.verdict.is_gain else 1)
