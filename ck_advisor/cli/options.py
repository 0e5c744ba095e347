"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from ck_advisor.settings import DEFAULT_OUT, usable_cores

Command = TypeVar("Command", bound=Callable[..., Any])
PATH = click.Path(path_type=Path, readable=False)

out_option = click.option(
    "--out", type=PATH, metavar="DIR", default=DEFAULT_OUT, show_default=True, help="Where the results go."
)


def _jobs_option(what: str) -> Callable[[Command], Command]:
    text = f"{what} at a time. [default: every core]"
    return click.option("-j", "--jobs", type=click.IntRange(min=1), metavar="N", default=usable_cores, help=text)


jobs_option = _jobs_option("Compiles")
readers_option = _jobs_option("Traces to read")


def build_options(command: Command) -> Command:
    """The fields of BuildSettings."""
    options = [
        click.argument("files", nargs=-1, type=PATH, metavar="[FILE]..."),
        click.option(
            "-p", "database", type=PATH, metavar="BUILD", required=True, help="compile_commands.json, or its folder."
        ),
        click.option(
            "--root", type=PATH, metavar="DIR", help="What may be edited. [default: the sources' git top level]"
        ),
        click.option("--compiler", metavar="PATH", help="Compile with this in place of the build's compiler."),
        click.option(
            "--arch", metavar="GFX", help="The GPU architecture to work on first. [default: the build's first]"
        ),
        jobs_option,
    ]
    for option in reversed(options):
        command = option(command)
    return command
