"""ck-advisor findings"""

from pathlib import Path
from typing import Any

import click

from ck_advisor.cli.documents import show
from ck_advisor.cli.options import PATH, budget_option, build_options, clang_format_option, json_option
from ck_advisor.cli.working import build_from, working
from ck_advisor.findings.scan import Findings
from ck_advisor.report.finding_sections import findings_document
from ck_advisor.report.summary import findings_summary, write_results
from ck_advisor.settings import DEFAULT_OUT, FindingSettings, parse_duration
from ck_advisor.store.finding_records import Topic
from ck_advisor.store.run_folder import open_run_folder
from ck_advisor.store.saved_run import last_run

_BESIDE_A_RUN = Path("ck-advisor-findings")


@click.command()
@build_options()
@click.option(
    "--out",
    type=PATH,
    metavar="DIR",
    help=f"Where the results go. [default: {DEFAULT_OUT}, or {_BESIDE_A_RUN} if advise has used that]",
)
@click.option(
    "--kind",
    "kinds",
    type=click.Choice([each.value for each in Topic]),
    metavar="KIND",
    multiple=True,
    help=f"Look only for this: {', '.join(Topic)}. Repeatable.",
)
@click.option(
    "--top",
    type=click.IntRange(min=0),
    metavar="N",
    default=FindingSettings.top,
    show_default=True,
    help="How many patches of each kind to try. With 0, it only lists.",
)
@budget_option("the run")
@clang_format_option
@json_option
def findings(
    out: Path | None,
    kinds: tuple[str, ...],
    top: int,
    budget: str,
    clang_format: str | None,
    json_output: bool,
    **options: Any,
) -> None:
    """Scan the text under the root, and trace each FILE, or up to eight sources.

    Patches that drop an include go to DIR/patches, and those that only tidy to DIR/cleanup. Your source and build
    folders are only read.
    """
    settings, build = FindingSettings(kinds, top, parse_duration(budget), clang_format), build_from(options)
    if out is None:
        earlier = last_run(DEFAULT_OUT)
        out = _BESIDE_A_RUN if earlier and earlier.findings is None and earlier.stacked else DEFAULT_OUT
    with open_run_folder(out) as folder, working(options["jobs"], options["scheduler"], 0) as (executor, progress):
        run = Findings(build, settings, executor, folder, progress).run()
        write_results(run, out)
    show(findings_document(run, out, max(top, FindingSettings.top)), findings_summary(run) if json_output else None)
