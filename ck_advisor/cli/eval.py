"""ck-advisor eval"""

import dataclasses
import sys
from pathlib import Path
from typing import Any

import click

from ck_advisor.cli.documents import report_option, show
from ck_advisor.cli.model_options import server_options, take_model_settings
from ck_advisor.cli.options import PATH, budget_option, jobs_option, json_option
from ck_advisor.cli.progress import Progress
from ck_advisor.cli.working import working
from ck_advisor.errors import InputError
from ck_advisor.evaluation.case import case_folders
from ck_advisor.evaluation.replay import read_list, replay
from ck_advisor.evaluation.running import Examination, examine
from ck_advisor.evaluation.scores import ProposerScores, VerifierScores, run_scores
from ck_advisor.evaluation.storing import read_scores, store_scores
from ck_advisor.report.scoreboard import proposers_document, replay_document, run_document, verifier_document
from ck_advisor.settings import ModelSettings, SearchSettings, parse_duration
from ck_advisor.store.saved_run import open_saved_run


@click.command("eval")
@click.argument("stored", nargs=-1, type=PATH, metavar="[RESULT]...")
@click.option("--cases", type=PATH, metavar="DIR", help="A folder of cases. [default: the bundled ones]")
@click.option("--case", "patterns", metavar="GLOB", multiple=True, help="Take only the cases of this name. Repeatable.")
@click.option("--split", type=click.Choice(["dev", "test"]), help="Take only the cases of this split.")
@click.option("--compiler", metavar="PATH", help="[default: the bundled clang]")
@click.option("--no-rules", is_flag=True, help="Leave the model to work alone.")
@server_options
@click.option("--answers", type=PATH, metavar="DIR", help="Score the answers that are recorded here.")
@click.option("--export-prompts", type=PATH, metavar="DIR", help="Write each prompt that has no answer yet.")
@click.option("--reference", is_flag=True, help="Score the cases' own rewrites.")
@click.option("--mutants", is_flag=True, help="Score the verifier, on wrong variants of those.")
@click.option(
    "--run", type=PATH, metavar="DIR", help="Score a saved run: its verdicts, and what its reviewer accepted."
)
@click.option("--replay", type=PATH, metavar="FILE", help="Score the proposer against the commits listed here.")
@click.option("--compare", is_flag=True, help="Show each stored RESULT, side by side.")
@click.option("--label", metavar="NAME", help="What to call this proposer in the results.")
@click.option(
    "--out", type=PATH, metavar="DIR", default="ck-advisor-eval", show_default=True, help="Where the results go."
)
@budget_option("one case")
@jobs_option
@json_option
@report_option
def evaluate(stored: tuple[Path, ...], json_output: bool, report: Path | None, **options: Any) -> None:
    """Score a proposer on cases with hidden checks: the rules, and a model or recorded answers if they are named.

    The result is stored in DIR/LABEL.json, and the same command resumes. The exit status is 1 if something wrong would
    be offered.
    """
    model = take_model_settings(options)
    ways = {f"--{name}": options[name] for name in ("reference", "mutants", "run", "compare")}
    ways |= {"--model": model.name, "--answers or --export-prompts": model.answers or model.export_prompts}
    if len(given := [flag for flag, value in ways.items() if value]) > 1:
        raise InputError(f"{' and '.join(given)} do not go together.", "Give one of them.")
    if options["compare"] != bool(stored):
        raise InputError(
            "--compare and RESULT go together.", "Write it as: eval --compare ck-advisor-eval/rules.json …"
        )
    if options["replay"]:
        if other := [flag for flag in given if flag != "--model"]:
            raise InputError(f"--replay and {other[0]} do not go together.", "Give one of them.")
        search = SearchSettings(parse_duration(options["budget"]), not options["no_rules"], model)
        with working(options["jobs"], most_hotspots=0) as (executor, progress):
            listed = read_list(options["replay"])
            replayed = list(replay(listed, search, options["compiler"], options["out"], executor, progress))
        show(replay_document(replayed), replayed if json_output else None, report)
    elif stored:
        runs = list(map(read_scores, stored))
        show(proposers_document(runs), runs if json_output else None, report)
    elif options["run"]:
        with open_saved_run(options["run"]) as (folder, run):
            scores = run_scores(run, folder.decisions())
        show(run_document(click.format_filename(folder.path), scores), scores if json_output else None, report)
    else:
        result = _examine(model, options)
        document = verifier_document(result) if isinstance(result, VerifierScores) else proposers_document([result])
        show(document, result if json_output else None, report)
        sys.exit(int(result.offered_wrong > 0))


def _examine(model: ModelSettings, options: dict[str, Any]) -> ProposerScores | VerifierScores:
    (dataclasses.replace(model, export_prompts=None) if model.answers else model).check()
    if options["no_rules"] and not model.is_wanted:
        raise InputError("--no-rules needs a model.", "Name one with --model, or give --answers.")
    if model.answers and not model.answers.is_dir():
        raise InputError(f"--answers {model.answers} is not a folder.", "Start one with --export-prompts.")
    task: Any = next((name for name in ("mutants", "reference") if options[name]), "proposer")
    search = SearchSettings(parse_duration(options["budget"]), not options["no_rules"], model)
    examination = Examination(task, search, options["compiler"], options["out"])
    folders = case_folders(options["cases"], options["patterns"])
    with Progress() as progress:
        outcome = examine(examination, folders, options["split"], options["jobs"], progress)
    scores, file = store_scores(examination, outcome, options["label"])
    click.echo(f"Stored in {click.format_filename(file)}.", err=True)
    return scores
