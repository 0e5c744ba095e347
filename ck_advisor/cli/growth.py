"""ck-advisor growth"""

from pathlib import Path
from typing import Any

import click

from ck_advisor.cli.documents import report_option, show
from ck_advisor.cli.options import PATH, build_options, json_option
from ck_advisor.cli.working import build_from, working
from ck_advisor.errors import InputError
from ck_advisor.probes.uses import has_a_size
from ck_advisor.report.growth_curves import growth_document
from ck_advisor.trends.growth import FEWEST_SIZES, Growing, snapshot_after

_LARGEST = 4096


@click.command()
@click.argument("template")
@build_options()
@click.option(
    "--use", metavar="C++", help="A type or an expression with {N}, {last}, {values}, {types} or {each X<#>}."
)
@click.option("--sizes", metavar="LIST", default="4,8,16,32,64,128", show_default=True, help="The values of N.")
@click.option(
    "--after", type=PATH, metavar="PATCH|DIR", help="Also measure with this patch, or this run's suggestions."
)
@json_option
@report_option
def growth(
    template: str,
    use: str | None,
    sizes: str,
    after: Path | None,
    json_output: bool,
    report: Path | None,
    **options: Any,
) -> None:
    """Fit the instantiations and the time of TEMPLATE as constant, log, linear or quadratic.

    It is compiled after the includes of FILE, or of a source that sees it. Without --use, a use is made from the
    build's own instantiations, or from the template's parameters.
    """
    numbers = sorted({int(each) if each.strip().isdecimal() else 0 for each in sizes.split(",")})
    if len(numbers) < FEWEST_SIZES or not 0 < numbers[0] <= numbers[-1] <= _LARGEST:
        cause = f"--sizes {sizes} is not a list of {FEWEST_SIZES} or more numbers from 1 to {_LARGEST}."
        raise InputError(cause, "Write it as 4,8,16,32.")
    if use and not has_a_size(use):
        raise InputError(f"--use {use} is the same at every size.", "Put {N}, {last}, {values} or {types} in it.")
    build = build_from(options)
    changed = snapshot_after(after, build.snapshot) if after else None
    with working(options["jobs"], options["scheduler"]) as (executor, progress):
        found = Growing(build, executor, numbers, progress).run(template, use, changed)
    show(growth_document(found), found if json_output else None, report)
