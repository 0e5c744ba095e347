"""ck-advisor doctor"""

import sys
from typing import Any

import click

from ck_advisor.cli.defaults import settings_in_use
from ck_advisor.cli.health import Doctor, Health
from ck_advisor.cli.model_options import endpoint_options, take_model_settings
from ck_advisor.cli.options import build_options, clang_format_option, json_option
from ck_advisor.figures import one_line
from ck_advisor.settings import BuildSettings
from ck_advisor.store.json_text import as_json

_COLOURS = {"ok": "green", "note": "yellow", "problem": "red"}


@click.command()
@build_options()
@clang_format_option
@endpoint_options
@json_option
def doctor(clang_format: str | None, json_output: bool, **options: Any) -> None:
    """Try the compiler and its traces, libclang, the database, HIP, clang-format, and a model or a cluster if one is
    named. The exit status is 1 if there is a problem.
    """
    model = take_model_settings(options)
    examining = Doctor(BuildSettings(**options) if options["database"] else None, options["compiler"], options["root"])
    checks = []
    for check in examining.run(settings_in_use(), clang_format, model, options["scheduler"]):
        checks.append(check)
        if not json_output:
            lines = [*check.detail.splitlines(), *([f"→ {check.fix}"] if check.fix else [])]
            status = click.style(f"{check.status:<8}", fg=_COLOURS[check.status])
            click.echo(f"{status}{check.name:<14}" + f"\n{'':<22}".join(map(one_line, lines)))
    is_well = all(each.status != Health.PROBLEM for each in checks)
    if json_output:
        click.echo(as_json({"ok": is_well, "checks": checks}), nl=False)
    sys.exit(0 if is_well else 1)
