"""ck-advisor mcp"""

import asyncio
import io
import itertools
import threading
from importlib.metadata import version
from pathlib import Path
from typing import Any

import anyio
import click
from mcp import types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server
from rich.console import Console

from ck_advisor.cli.advise import starting_point
from ck_advisor.cli.options import PATH, budget_option, build_options, clang_format_option, max_pack_option, out_option
from ck_advisor.compiler.database import Database
from ck_advisor.compiler.executors import open_executor
from ck_advisor.events import Event, Notice, Step
from ck_advisor.propose.agent.calls import BadCall, call_of, described_calls
from ck_advisor.propose.model.prompt import Prompter
from ck_advisor.propose.model.tokens import TokenCounter
from ck_advisor.report.summary import write_results
from ck_advisor.report.terminal import show_run
from ck_advisor.search.serving import Serving
from ck_advisor.settings import SearchSettings, parse_duration
from ck_advisor.store.records import Run
from ck_advisor.store.run_folder import open_run_folder
from ck_advisor.store.saved_run import last_run


@click.command()
@build_options("that of --from")
@out_option
@budget_option("learning the build, or one call,")
@click.option(
    "--from", "earlier", type=PATH, metavar="DIR", help="Start with this run's suggestions. Default: --out's."
)
@click.option("--portable", is_flag=True, help="Take standard C++ only, and no compiler builtin.")
@max_pack_option
@clang_format_option
def mcp(out: Path, budget: str, earlier: Path | None, portable: bool, clang_format: str | None, **options: Any) -> None:
    """Serve a coding agent the tools to find, check and time rewrites, over standard input and output.

    Its `finish` writes an ordinary run to DIR. Your source and build folders are only read.
    """
    settings = SearchSettings(parse_duration(budget), rules=False, clang_format=clang_format, portable=portable)
    carried, build, settings = starting_point(earlier or _with_suggestions(out, options["database"]), options, settings)
    instructions = Prompter(None, TokenCounter("", may_download=False), 0).for_tools(None, settings.portable)

    def describe(run: Run) -> str:
        show_run(Console(file=(text := io.StringIO()), width=140, markup=False, highlight=False, emoji=False), run, out)
        more = ["The changes that are unchecked are still kept. Call finish again to go on with them."]
        return "\n".join([text.getvalue(), *(more if run.unchecked else [])])

    with (
        open_run_folder(out) as folder,
        open_executor(options["jobs"], options["scheduler"], lambda _: None) as executor,
    ):
        serving = Serving(build, settings, executor, folder, carried, lambda run: write_results(run, out), describe)
        try:
            asyncio.run(_serve(serving, instructions))
        finally:
            serving.close()


def _with_suggestions(out: Path, database: Path | None) -> Path | None:
    """The folder, if `finish` would replace patches for this build there."""
    run = last_run(out)
    is_own = run and (not database or Database(database).path.resolve() == Path(run.database).resolve())
    return out if run and run.stacked and is_own else None


async def _serve(serving: Serving, instructions: str) -> None:
    async def list_tools(*_: object) -> types.ListToolsResult:
        tools = (types.Tool(name=n, description=text, input_schema=schema) for n, text, schema in described_calls())
        return types.ListToolsResult(tools=list(tools))

    async def call_tool(context: ServerRequestContext[Any], asked: types.CallToolRequestParams) -> types.CallToolResult:
        loop, is_over, steps = asyncio.get_running_loop(), threading.Event(), itertools.count(1)

        def tell(event: Event) -> None:
            if isinstance(event, Step | Notice) and not is_over.is_set():
                asyncio.run_coroutine_threadsafe(context.session.report_progress(next(steps), None, event.text), loop)

        try:
            call = call_of(asked.name, asked.arguments)
            text = await anyio.to_thread.run_sync(serving.answer, call, tell, is_over.is_set, abandon_on_cancel=True)
        except BadCall as error:
            return types.CallToolResult(content=[types.TextContent(text=f"Error: {error}")], is_error=True)
        finally:
            is_over.set()
        return types.CallToolResult(content=[types.TextContent(text=text)])

    name = "ck-advisor"
    server = Server(
        name, version=version(name), instructions=instructions, on_list_tools=list_tools, on_call_tool=call_tool
    )
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())
