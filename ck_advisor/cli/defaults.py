"""Takes a command's defaults from the project's settings file."""

import contextlib
from pathlib import Path
from typing import Any

import click

from ck_advisor.errors import InputError
from ck_advisor.settings import BuildSettings
from ck_advisor.settings_file import NAME, nearest, read_settings

_NEED_A_SERVER = ("samples", "max-tokens-total")
_CHOOSE_SOURCES = ("include", "exclude", "target")
_SOURCE_OF_SETTINGS = "ck_advisor.settings_file"


class GroupWithDefaults(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, words = super().resolve_command(ctx, args)
        if command:
            ctx.default_map = {str(name): defaults_for(command, words, ctx)}
        return name, command, words


def defaults_for(command: click.Command, words: list[str], parent: click.Context) -> dict[str, Any]:
    """By parameter. The flags are read once beforehand, since they say where the root is."""
    names = {flag.lstrip("-"): each.name for each in command.params for flag in each.opts if flag.startswith("--")}
    if parent.resilient_parsing or "root" not in names or {*words} & {*parent.help_option_names}:
        return {}
    with command.make_context(command.name, list(words), parent, resilient_parsing=True) as context:
        given = context.params
    if (path := settings_path(given.get("root"), given.get("database"))) is None:
        return {}
    parent.meta[_SOURCE_OF_SETTINGS] = path
    if command.name == "doctor":  # it reports on a faulty file itself
        with contextlib.suppress(InputError):
            return {"database": read_settings(path).values.get("build")}
        return {}
    settings = read_settings(path)
    for key in settings.ignored:
        click.echo(f"Ignored `{key}` in {path}: a file that comes with a checkout may not set it.", err=True)
    left_out: set[str] = set() if given.get("name") else {*_NEED_A_SERVER}
    if any(map(given.get, (*_CHOOSE_SOURCES, "files"))):
        left_out |= {*_CHOOSE_SOURCES}
    if given.get("only") or given.get("skip"):
        left_out |= {"only", "skip"}
    # A saved run knows its own build.
    if "files" in given and not given.get("earlier") and not (given.get("patch") and given["patch"].is_dir()):
        names["build"] = "database"
    return {str(names[key]): value for key, value in settings.values.items() if key in names and key not in left_out}


def settings_in_use() -> Path | None:
    path: Path | None = click.get_current_context().meta.get(_SOURCE_OF_SETTINGS)
    return path


def settings_path(root: Path | None, database: Path | None) -> Path | None:
    if root is None and database is not None:
        from ck_advisor.compiler.build import Build

        with contextlib.suppress(InputError):  # the command itself will say so
            root = Path(Build(BuildSettings(database)).snapshot.root)
    if root is None:
        return nearest(Path.cwd())
    return root / NAME if (root / NAME).is_file() else None
