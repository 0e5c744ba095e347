"""ck-advisor compare"""

import re
import sys
from pathlib import Path
from typing import Any

import click

from ck_advisor.cli.documents import report_option, show, write_document
from ck_advisor.cli.options import build_options, json_option
from ck_advisor.cli.working import build_from, working
from ck_advisor.errors import InputError
from ck_advisor.report.comparison import comparison_document, comparison_json
from ck_advisor.report.markdown import as_markdown
from ck_advisor.store.saved_run import last_profile
from ck_advisor.trends.compare import Comparison
from ck_advisor.trends.compare import compare as compare_profiles
from ck_advisor.trends.compare_base import compare_with_base


@click.command()
@click.option("--base", metavar="REV", help="Compare the working tree with this git revision.")
@build_options(arguments="BEFORE AFTER | --base REV [FILE]...")
@click.option("--all-sources", is_flag=True, help="With --base, take every source that the changes reach.")
@click.option("--fail-above", metavar="PERCENT", help="Exit with 1 if the work grows by more than this, such as 5%.")
@click.option("--markdown", is_flag=True, help="Print the result as Markdown, for a pull request's comment.")
@json_option
@report_option
def compare(
    base: str | None,
    all_sources: bool,
    fail_above: str | None,
    markdown: bool,
    json_output: bool,
    report: Path | None,
    **options: Any,
) -> None:
    """Compare two folders that profile, advise or findings wrote. Or compare the working tree with a revision, which
    is laid over it with no checkout: on each FILE, or on a sample of the sources that the changes reach.

    The limit applies to instantiations and to the size of the syntax tree, which repeat exactly. New sources are shown
    apart, and do not count.
    """
    limit = None if fail_above is None else _share(fail_above)
    if markdown and json_output:
        raise InputError("--markdown and --json do not go together.", "Write the Markdown with --report FILE.md.")
    if base is None:
        comparison = _of_profiles(options["files"])
    else:
        build = build_from(options)
        with working(options["jobs"], options["scheduler"]) as (executor, progress):
            comparison = compare_with_base(base, build, executor, all_sources, progress)
    document, result = comparison_document(comparison, limit), comparison_json(comparison, limit)
    if not markdown:
        show(document, result if json_output else None)
    else:
        click.echo(as_markdown(document), nl=False)
    if report:
        write_document(document, report)
    sys.exit(int(result["failed"]))


def _share(text: str) -> float:
    """A bare number is refused: 0.05 and 5 could each mean 5%."""
    if not (match := re.fullmatch(r"\s*(\d+(?:\.\d*)?|\.\d+)\s*%\s*", text)):
        raise InputError(f"--fail-above {text} is not a percentage.", "Write it as 5% or 0.5%.")
    return float(match[1]) / 100


def _of_profiles(folders: tuple[Path, ...]) -> Comparison:
    if len(folders) != 2:
        raise InputError(
            "There is nothing to compare.", "Name two folders, BEFORE and AFTER; or give --base REV -p BUILD."
        )
    before, after = map(click.format_filename, folders)
    comparison = compare_profiles(last_profile(folders[0]), last_profile(folders[1]), (before, after))
    if not comparison.sources:
        fix = "Profile the same FILEs in both, each with the top of its checkout as --root."
        raise InputError(f"{before} and {after} have no source in common.", fix)
    return comparison
