"""ck-advisor advise"""

import dataclasses
import os
import shlex
from pathlib import Path
from typing import Any

import click

from ck_advisor.cli.model_options import model_options, take_model_settings
from ck_advisor.cli.options import (
    PATH,
    budget_option,
    build_options,
    clang_format_option,
    max_pack_option,
    out_option,
    review_option,
    test_option,
)
from ck_advisor.cli.review import hold_review, open_ledger, require_terminal
from ck_advisor.cli.working import build_from, working
from ck_advisor.compiler.build import Build
from ck_advisor.compiler.database import Database
from ck_advisor.compiler.executor import Executor
from ck_advisor.errors import InputError
from ck_advisor.events import Emit, Notice
from ck_advisor.figures import counted
from ck_advisor.report.patch_files import PATCHES, TESTS, series_in, write_tests
from ck_advisor.report.summary import write_results
from ck_advisor.report.terminal import make_console, model_lines, plain, show_run
from ck_advisor.review.carried import Carried
from ck_advisor.review.ledger import Ledger
from ck_advisor.search.advise import Advise
from ck_advisor.search.budget import Budget
from ck_advisor.session.record import new_run
from ck_advisor.session.session import build_settings
from ck_advisor.settings import ReviewSettings, SearchSettings, parse_duration
from ck_advisor.store.records import Run
from ck_advisor.store.review_records import Decision
from ck_advisor.store.run_folder import RunFolder, open_run_folder

WITHOUT_REVIEW = "Leave out --review; `ck-advisor review` opens the run later."


@click.command()
@build_options("that of --from")
@out_option
@budget_option("the run")
@review_option
@click.option(
    "--from", "earlier", type=PATH, metavar="DIR", help="Go on from this run and its review, on today's tree."
)
@click.option("--traces", type=PATH, metavar="DIR", help="Start on the sources that cost most in these traces.")
@click.option("--only", metavar="RULES", multiple=True, help="Use only these rules, as `ck-advisor rules` names them.")
@click.option("--skip", metavar="RULES", multiple=True, help="Leave out these rules. Both take commas, or repeats.")
@click.option("--no-rules", is_flag=True, help="Leave the model to work alone.")
@click.option("--portable", is_flag=True, help="Propose standard C++ only, and no compiler builtin.")
@test_option
@max_pack_option
@clang_format_option
@click.option(
    "--emit-tests", "emits_tests", is_flag=True, help="Write each suggestion's probes to DIR/tests, as static_asserts."
)
@model_options
def advise(out: Path, review: bool, earlier: Path | None, no_rules: bool, **options: Any) -> None:
    """Rewrite the costliest templates of each FILE, or of the whole build, and write what holds as patch files.

    Your source and build folders are only read.
    """
    settings = SearchSettings(
        parse_duration(options.pop("budget")),
        not no_rules,
        model := take_model_settings(options),
        **{name: options.pop(name) for name in ("clang_format", "portable", "traces", "emits_tests", "test")},
        only=_names(options.pop("only")),
        skip=_names(options.pop("skip")),
    )
    if review and model.only_asks:
        raise InputError("--dry-run and --export-prompts leave nothing to review.", "Leave out --review.")
    if review and options["scheduler"]:
        raise InputError("--review and --scheduler do not go together.", WITHOUT_REVIEW)
    if review:
        require_terminal(WITHOUT_REVIEW)
    carried, build, settings = starting_point(earlier, options, settings)
    with open_run_folder(out) as folder:
        advise_and_report(build, settings, folder, review, carried)


def starting_point(
    earlier: Path | None, options: dict[str, Any], settings: SearchSettings
) -> tuple[Carried | None, Build, SearchSettings]:
    """With an `earlier` run, what the options leave open is as it was there."""
    if not earlier:
        return None, build_from(options), settings
    with open_ledger(earlier, options["database"], options["root"]) as ledger:
        ledger.require_no_journal()
        given = {name: value for name, value in options.items() if value}
        inherited = build_settings(ledger.run, options["jobs"])
        listed = {os.path.realpath(entry.source) for entry in Database(inherited.database).entries}
        files = tuple(each for each in inherited.files if os.path.realpath(each) in listed)
        build = Build(dataclasses.replace(inherited, **{"files": files, **given}))
        setup = ledger.run.setup
        portable, formatter = settings.portable or setup.portable, settings.clang_format or setup.clang_format
        return Carried(ledger), build, dataclasses.replace(settings, portable=portable, clang_format=formatter)


def advise_and_report(
    build: Build, settings: SearchSettings, folder: RunFolder, review: bool, carried: Carried | None = None
) -> None:
    failure: InputError | None = None
    jobs, scheduler, started = build.settings.jobs, build.settings.scheduler, click.get_current_context().obj

    def work(executor: Executor, emit: Emit) -> Run:
        nonlocal failure
        budget = Budget(settings.budget, started, settings.emits_tests)
        if (earlier := len(series_in(folder.path / PATCHES))) and not settings.model.only_asks:
            patches = f"{counted(earlier, 'patch', 'patches')} in {folder.path / PATCHES}"
            emit(Notice(f"This run will replace the {patches}. To keep those, stop it and give another --out."))
        advice = Advise(build, settings, executor, folder, emit, carried, budget=budget)
        advice.publish = lambda run: write_results(run, folder.path)
        run = advice.run()
        failure = advice.failure
        if not settings.model.only_asks:
            write_tests(advice.tests(folder.path / TESTS) if settings.emits_tests else {}, folder.path)
        return run

    if review:
        ledger = Ledger(folder, new_run(build))
        hold_review(ledger, ReviewSettings(jobs, settings.budget, settings.model), work)
        if not (run := ledger.run).seconds:
            raise KeyboardInterrupt
        is_decided = bool(ledger.decided(Decision.ACCEPTED, Decision.REJECTED, Decision.APPLIED))
    else:
        with working(jobs, scheduler, keeps_output_clear=settings.model.dry_run) as (executor, progress):
            run, is_decided = work(executor, progress), False
    if settings.model.only_asks and not failure:
        _show_requests(run, settings)
    elif is_decided:
        click.echo(f"The decisions are saved; `ck-advisor review {folder.quoted}` opens them again.")
    elif run.suggestions or run.unproven or run.tested or not failure:
        show_run(make_console(), run, folder.path)
    if failure:
        raise failure


def _show_requests(run: Run, settings: SearchSettings) -> None:
    lines = model_lines(run, was_sent=False) or ["No hotspot is left to ask about."]
    if path := run.awaiting and settings.model.export_prompts:
        lines.append(f"Then run the same command with --answers {shlex.quote(str(path))} in place of --export-prompts.")
    click.echo(plain("\n".join(lines)).plain, err=settings.model.dry_run)


def _names(lists: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name.strip() for each in lists for name in each.split(","))
