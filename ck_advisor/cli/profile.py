"""ck-advisor profile"""

from pathlib import Path
from typing import Any

import click

from ck_advisor.cli.options import build_options, out_option
from ck_advisor.cli.working import build_from, working
from ck_advisor.figures import counted
from ck_advisor.store.run_folder import open_run_folder
from ck_advisor.trends.profile import profile as run_profile
from ck_advisor.verify.trial import Bench


@click.command()
@build_options()
@out_option
@click.option("--backend", is_flag=True, help="Trace code generation too, without the events under 500 µs.")
def profile(out: Path, backend: bool, **options: Any) -> None:
    """Trace every pass of each FILE, or of up to eight sources, into DIR/traces, and rank the template families.

    Your build needs no change, and is not touched.
    """
    build = build_from(options)
    with open_run_folder(out) as folder, working(options["jobs"], options["scheduler"], 25) as (executor, progress):
        baseline = run_profile(build, Bench(executor), folder, backend, progress)
    click.echo(f"Wrote {counted(len(baseline.traces), 'trace')} to {out / 'traces'}.")
