"""ck-advisor profile"""

from pathlib import Path
from typing import Any

import click

from ck_advisor.cli.options import build_options, out_option
from ck_advisor.settings import BuildSettings, cache_folder


@click.command(short_help="Trace every pass and rank the templates.")
@build_options()
@out_option
@click.option("--backend", is_flag=True, help="Trace code generation too, without the events under 500 µs.")
def profile(out: Path, backend: bool, **options: Any) -> None:
    """Trace every pass of each FILE, or of up to eight sources, into DIR/traces, and rank the template families.

    Your build needs no change, and is not touched.
    """
    from ck_advisor.cli.progress import Progress
    from ck_advisor.compiler.build import Build
    from ck_advisor.compiler.executor import LocalExecutor
    from ck_advisor.report.figures import counted
    from ck_advisor.store.run_folder import open_run_folder
    from ck_advisor.workflows.profile import profile as run_profile

    build = Build(BuildSettings(**options))
    with open_run_folder(out), LocalExecutor(build.settings.jobs, cache_folder()) as executor, Progress(25) as progress:
        baseline = run_profile(build, executor, out / "traces", backend, progress)
    click.echo(f"Wrote {counted(len(baseline.traces), 'trace')} to {out / 'traces'}.")
