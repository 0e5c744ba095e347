"""The options that say which model to ask, and how much."""

import dataclasses
from typing import Any

import click

from ck_advisor.cli.options import PATH, all_of
from ck_advisor.settings import MOST_TOKENS, ModelSettings, parse_duration

_DEFAULTS = ModelSettings()


def _count(flag: str, default: int | None, text: str) -> Any:
    return click.option(flag, type=click.IntRange(min=1), metavar="N", default=default, show_default=True, help=text)


endpoint_options = all_of(
    click.option("--model", "name", metavar="NAME", help="Also ask this model. Without it, nothing is sent."),
    click.option("--base-url", metavar="URL", help="An OpenAI-compatible server. [default: OPENAI_BASE_URL]"),
    click.option("--timeout", metavar="TIME", default="5m", show_default=True, help="How long a reply may take."),
)
server_options = all_of(
    endpoint_options,
    click.option("--prompts", type=PATH, metavar="DIR", help="Prompt files to use in place of the built-in ones."),
    _count("--rounds", _DEFAULTS.rounds, "Tries for each hotspot; each sees why the last was refused."),
    _count("--samples", _DEFAULTS.samples, "Replies for each try. The best is kept."),
    _count("--context-tokens", _DEFAULTS.context_tokens, "The longest prompt."),
)
model_options = all_of(
    server_options,
    _count("--hotspots", _DEFAULTS.hotspots, "How many of the costliest hotspots to ask about."),
    _count("--max-tokens-total", None, f"Make no request that could take the run past this. [default: {MOST_TOKENS}]"),
    click.option("--no-tools", is_flag=True, help="Give the model one prompt for each hotspot, and no tools."),
    click.option("--dry-run", is_flag=True, help="Print the requests as JSON lines, and send nothing."),
    click.option("--export-prompts", type=PATH, metavar="DIR", help="Write a prompt for each hotspot, and stop."),
    click.option("--answers", type=PATH, metavar="DIR", help="Take the replies to those, and write repair prompts."),
)


def take_model_settings(options: dict[str, Any]) -> ModelSettings:
    options["timeout"] = parse_duration(options["timeout"], "--timeout")
    names = [field.name for field in dataclasses.fields(ModelSettings) if field.name in options]
    return ModelSettings(**{name: options.pop(name) for name in names})
