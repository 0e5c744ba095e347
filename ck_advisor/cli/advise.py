"""ck-advisor advise"""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ck_advisor.cli.model_options import model_options, take_model_settings
from ck_advisor.cli.options import PATH, build_options, out_option
from ck_advisor.settings import BuildSettings, SearchSettings, cache_folder, parse_duration

if TYPE_CHECKING:
    from ck_advisor.compiler.build import Build
    from ck_advisor.store.run_folder import RunFolder


@click.command(short_help="Find, verify and time rewrites; write them as patches.")
@build_options
@out_option
@click.option("--budget", metavar="TIME", default="30m", show_default=True, help="The longest that the run may take.")
@click.option("--traces", type=PATH, metavar="DIR", help="Start on the sources that cost most in these traces.")
@click.option("--only", metavar="RULES", multiple=True, help="Use only these rules, as `ck-advisor rules` names them.")
@click.option("--skip", metavar="RULES", multiple=True, help="Leave out these rules. Both take commas, or repeats.")
@click.option("--no-rules", is_flag=True, help="Leave the model to work alone.")
@click.option("--portable", is_flag=True, help="Propose standard C++ only, and no compiler builtin.")
@click.option("--clang-format", metavar="PATH", help="The clang-format to use. [default: the newest on PATH]")
@model_options
def advise(
    out: Path,
    budget: str,
    traces: Path | None,
    only: tuple[str, ...],
    skip: tuple[str, ...],
    no_rules: bool,
    portable: bool,
    clang_format: str | None,
    **options: Any,
) -> None:
    """Rewrite the costliest templates of each FILE, or of up to eight sources, and write what holds as patch files.

    Your source and build folders are only read.
    """
    from ck_advisor.compiler.build import Build
    from ck_advisor.store.run_folder import open_run_folder

    only, skip = (tuple(name.strip() for each in given for name in each.split(",")) for given in (only, skip))
    model = take_model_settings(options)
    settings = SearchSettings(parse_duration(budget), not no_rules, model, clang_format, only, skip, portable, traces)
    build = Build(BuildSettings(**options))
    with open_run_folder(out) as folder:
        advise_and_report(build, settings, folder)


def advise_and_report(build: "Build", settings: SearchSettings, folder: "RunFolder") -> None:
    from ck_advisor.cli.progress import Progress
    from ck_advisor.compiler.executor import LocalExecutor
    from ck_advisor.report.patch_files import write_patches
    from ck_advisor.report.summary import write_summary
    from ck_advisor.report.terminal import model_lines, plain, show_run
    from ck_advisor.workflows.advise import Advise

    with (
        LocalExecutor(build.settings.jobs, cache_folder()) as executor,
        Progress(10, settings.model.dry_run) as progress,
    ):
        workflow = Advise(build, settings, executor, folder, progress)
        run = workflow.run()
    if settings.model.only_asks and not workflow.failure:
        lines = model_lines(run, was_sent=False) or ["No hotspot is left to ask about."]
        if path := run.awaiting and settings.model.export_prompts:
            lines.append(
                f"Then run the same command with --answers {shlex.quote(str(path))} in place of --export-prompts."
            )
        click.echo(plain("\n".join(lines)).plain, err=settings.model.dry_run)
        return
    write_patches(run, folder.path)
    write_summary(run, folder.path)
    if run.suggestions or run.unproven or not workflow.failure:
        show_run(progress.out, run, folder.path)
    if workflow.failure:
        raise workflow.failure
