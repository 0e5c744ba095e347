"""The entry point, and the one place where errors become messages."""

import os
import signal
import sys
from typing import Any

import click

from ck_advisor.cli.advise import advise
from ck_advisor.cli.analyze import analyze
from ck_advisor.cli.apply import apply
from ck_advisor.cli.compare import compare
from ck_advisor.cli.defaults import GroupWithDefaults
from ck_advisor.cli.demo import demo
from ck_advisor.cli.doctor import doctor
from ck_advisor.cli.eval import evaluate
from ck_advisor.cli.findings import findings
from ck_advisor.cli.growth import growth
from ck_advisor.cli.history import history
from ck_advisor.cli.profile import profile
from ck_advisor.cli.report import report
from ck_advisor.cli.review import review
from ck_advisor.cli.rules import rules
from ck_advisor.cli.verify import verify
from ck_advisor.errors import InputError

_GROUPS = {
    "Improve": [demo, advise, review, apply, verify],
    "Understand": [profile, analyze, report, findings, growth],
    "Watch": [compare, history],
    "The tool": [rules, evaluate, doctor],
}


class _Commands(GroupWithDefaults):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in _GROUPS.items():
            with formatter.section(title):
                formatter.write_dl([(each.name or "", each.get_short_help_str(70)) for each in commands])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            click.echo(f"Error: {error}", err=True)
            sys.exit(2)
        except BrokenPipeError:
            raise
        except OSError as error:
            click.echo(
                f"Error: {error}\nCheck the permissions and the free space there, then run the command again.", err=True
            )
            sys.exit(2)
        except KeyboardInterrupt:
            click.echo("\nInterrupted. The same command goes on from here.", err=True)
            sys.exit(130)


@click.group(
    cls=_Commands,
    commands=[command for commands in _GROUPS.values() for command in commands],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(package_name="ck-advisor", prog_name="ck-advisor")
def main() -> None:
    """Cut C++ template compile time, with rewrites that your own compiler has checked."""
    if os.environ.get("NO_COLOR"):  # Rich and Textual heed it by themselves
        click.get_current_context().color = False
    # The compilers run in process groups of their own, so they must be ended from here.
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
