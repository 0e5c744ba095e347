"""ck-advisor verify"""

import dataclasses
import sys
from pathlib import Path
from typing import Any

import click

from ck_advisor.cli.options import PATH, build_options, json_option, max_pack_option, test_option
from ck_advisor.cli.review import open_ledger
from ck_advisor.cli.working import build_from, working
from ck_advisor.compiler.build import Build
from ck_advisor.errors import InputError
from ck_advisor.report.summary import run_check_summary, write_results
from ck_advisor.report.terminal import show_run_check, show_verdict
from ck_advisor.review.run_check import RunCheck
from ck_advisor.session.session import build_settings
from ck_advisor.store.json_text import as_json
from ck_advisor.verify.patch import Asked, verify_patch, verify_revision


@click.command()
@click.argument("patch", type=PATH, metavar="PATCH|DIR", required=False)
@build_options("that of DIR")
@click.option("--all-sources", is_flag=True, help="Check every source that includes an edited file. It can be resumed.")
@click.option("--tidy", is_flag=True, help="PATCH only tidies: ask for the same preprocessed tokens, and no gain.")
@click.option("--commit", metavar="REV", help="In place of PATCH: this commit, against its parent.")
@click.option("--working-tree", is_flag=True, help="In place of PATCH: what is not committed, against HEAD.")
@test_option
@max_pack_option
@json_option
def verify(patch: Path | None, commit: str | None, working_tree: bool, json_output: bool, **options: Any) -> None:
    """Check that PATCH, which is not yet applied, changes nothing but compile time, and measure its gain. Or check the
    stack of the run in DIR, and withdraw each suggestion that fails.

    It is checked on each FILE, or on up to eight sources that include what it edits. The exit status is 1 if the patch
    does not hold, or a suggestion is withdrawn.
    """
    asked = Asked(all_sources := options.pop("all_sources"), options.pop("tidy"), options.pop("test"))
    if (commit or working_tree) and patch:
        patch, options["files"] = None, (patch, *options["files"])
    if bool(patch) + bool(commit) + working_tree != 1:
        raise InputError("It is not clear what to verify.", "Give one of PATCH, DIR, --commit and --working-tree.")
    if all_sources and options["files"]:
        raise InputError("--all-sources and FILE do not go together.", "Narrow the sources with --include or --target.")
    if patch and patch.is_dir():
        if asked.tidies or asked.test:
            raise InputError("--tidy and --test are for a patch or a commit, not a run.", "Leave them out.")
        sys.exit(0 if _verify_run(patch, all_sources, json_output, options) else 1)

    build = build_from(options)
    with working(options["jobs"], options["scheduler"]) as (executor, progress):
        if patch:
            verdict = verify_patch(patch, build, executor, progress, asked)
        else:
            verdict = verify_revision(commit, build, executor, progress, asked)
    if json_output:
        click.echo(as_json(verdict), nl=False)
    else:
        show_verdict(progress.out, verdict)
    sys.exit(0 if verdict.verdict.holds else 1)


def _verify_run(folder: Path, all_sources: bool, json_output: bool, options: dict[str, Any]) -> bool:
    with open_ledger(folder, options["database"], options["root"]) as ledger:
        given = {name: value for name, value in options.items() if value or name == "files"}
        build = Build(dataclasses.replace(build_settings(ledger.run, options["jobs"]), **given))
        out = ledger.folder.path
        with working(options["jobs"], options["scheduler"]) as (executor, progress):
            check = RunCheck(ledger, build, executor, lambda run: write_results(run, out), progress)
            run = check.run(all_sources)
    if json_output:
        click.echo(as_json(run_check_summary(run, check.withdrawn)), nl=False)
    else:
        show_run_check(progress.out, run, check.withdrawn, build.skipped, out)
    return not check.withdrawn
