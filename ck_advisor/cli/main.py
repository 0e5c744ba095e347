"""The entry point, and the one place where errors become messages."""

import os
import signal
import sys
import time
from importlib import import_module
from typing import Any

import click

from ck_advisor.cli.defaults import GroupWithDefaults
from ck_advisor.errors import InputError

_GROUPS = {
    "Improve": {
        "demo": "Run advise on a small bundled library.",
        "advise": "Find, verify and time rewrites; write them as patches.",
        "review": "Look through a run, and decide on its suggestions.",
        "apply": "Write a run's accepted suggestions to your sources.",
        "verify": "Give the verdict on anyone's patch, or check a run on more sources.",
        "mcp": "Serve a coding agent the tools to find and check rewrites.",
    },
    "Understand": {
        "profile": "Trace every pass and rank the templates.",
        "analyze": "Show where the time goes, from -ftime-trace files.",
        "report": "Write a Markdown or HTML report on traces or a saved run.",
        "findings": "Find costly includes, duplicates and dead code; patch what can be.",
        "growth": "Compile one template at growing sizes, and fit the curve.",
    },
    "Watch": {
        "compare": "Show what a change costs; fail a pull request above a limit.",
        "history": "Record the cost of commits; show the trend.",
    },
    "The tool": {
        "rules": "List the rules and idioms, each with a before and an after.",
        "eval": "Score the rules, a model or the verifier.",
        "doctor": "Check the compiler, the build and the model, and say what to mend.",
    },
}


class _Commands(GroupWithDefaults):
    """Only the module of the command that is called is loaded: most take longer to load than `analyze` to run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for group in _GROUPS.values() for name in group]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        held = vars(import_module(f"ck_advisor.cli.{cmd_name}")) if cmd_name in self.list_commands(ctx) else {}
        return next((each for each in held.values() if isinstance(each, click.Command) and each.name == cmd_name), None)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, group in _GROUPS.items():
            with formatter.section(title):
                formatter.write_dl(list(group.items()))

    def invoke(self, ctx: click.Context) -> Any:
        ctx.obj = time.monotonic()  # a budget covers the loading too
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or numpy starts a spinning thread for each core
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


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="ck-advisor", prog_name="ck-advisor")
def main() -> None:
    """Cut C++ template compile time, with rewrites that your own compiler has checked."""
    if os.environ.get("NO_COLOR"):  # Rich and Textual heed it by themselves
        click.get_current_context().color = False
    # The compilers run in process groups of their own, so they must be ended from here.
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
