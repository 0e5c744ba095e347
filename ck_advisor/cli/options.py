"""Options that several commands share."""

import contextlib
import ipaddress
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click

from ck_advisor.errors import InputError
from ck_advisor.machine import usable_cores
from ck_advisor.settings import DEFAULT_OUT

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
json_option = click.option("--json", "json_output", is_flag=True, help="Print the result as JSON.")
clang_format_option = click.option(
    "--clang-format", metavar="PATH", help="The clang-format to use. [default: the newest on PATH]"
)
max_pack_option = click.option(
    "--max-pack", type=click.IntRange(min=1), metavar="N", help="No pack is longer, so a plain fold will do."
)
test_option = click.option(
    "--test", metavar="COMMAND", help="Let a change alter the machine code, if this builds and tests a copy with it."
)
review_option = click.option("--review", is_flag=True, help="Open the review at once, and fill it as verdicts arrive.")


def all_of(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


def _database_option(default: str = "") -> Callable[[Command], Command]:
    text = "compile_commands.json, or its folder." + (f" [default: {default}]" if default else "")
    return click.option("-p", "database", type=PATH, metavar="BUILD", help=text)


def _root_option(default: str) -> Callable[[Command], Command]:
    return click.option("--root", type=PATH, metavar="DIR", help=f"What may be edited. [default: {default}]")


def budget_option(what: str) -> Callable[[Command], Command]:
    text = f"The longest that {what} may take."
    return click.option("--budget", metavar="TIME", default="30m", show_default=True, help=text)


def _safe_address(context: click.Context, _: click.Parameter, address: str | None) -> str | None:
    """Results come back pickled, so whoever can answer in the scheduler's place can run any program here."""
    if not address or address.startswith("tls://") or context.meta["trusts_network"]:
        return address
    with contextlib.suppress(ValueError):
        host = urlsplit(address if "://" in address else f"//{address}").hostname or ""
        if host == "localhost" or ipaddress.ip_address(host).is_loopback:
            return address
    fix = "Start it with TLS and give its tls:// address, as docs/large-builds.md shows; or give --trusted-network."
    raise InputError(f"The scheduler {address} is neither on loopback nor behind TLS.", fix)


def build_options(default_database: str = "", arguments: str = "[FILE]...") -> Callable[[Command], Command]:
    """The fields of BuildSettings."""
    return all_of(
        click.argument("files", nargs=-1, type=PATH, metavar=arguments),
        _database_option(default_database),
        _root_option("the sources' git top level"),
        click.option("--compiler", metavar="PATH", help="Compile with this in place of the build's compiler."),
        click.option(
            "--arch", metavar="GFX", help="The GPU architecture to work on first. [default: the build's first]"
        ),
        click.option("--include", metavar="GLOB", multiple=True, help="Take only the sources that match. Repeatable."),
        click.option("--exclude", metavar="GLOB", multiple=True, help="Leave out the sources that match."),
        click.option("--target", metavar="NAME", multiple=True, help="Take only the sources of this CMake target."),
        jobs_option,
        click.option(
            "--scheduler", metavar="ADDRESS", callback=_safe_address, help="Compile on this Dask scheduler's workers."
        ),
        click.option(
            "--trusted-network",
            is_flag=True,
            is_eager=True,
            expose_value=False,
            callback=lambda context, _, value: context.meta.update(trusts_network=value),
            help="Allow a scheduler on another machine without TLS.",
        ),
    )


saved_run_options = all_of(
    click.argument("folder", type=PATH, metavar="[DIR]", default=DEFAULT_OUT),
    _database_option("the run's"),
    _root_option("the run's"),
    budget_option("one verification"),
    jobs_option,
)
