"""The tools, through the real openai client on loopback and the real MCP client on standard input and output."""

import json
import os
import sys

import anyio
import pytest
from mcp import Client, StdioServerParameters
from model_server import DECLINES, refuses, says
from projects import hooked_clang, wait_until
from test_commands import FILES, FOLDED, outcome

from ck_advisor.verify.verdict import Timing

FOLD = {"path": "lib.hpp", "old": "sum<Ns...>::value", "new": "(Ns + ... + 0)"}
DIFF = "--- a/lib.hpp\n+++ b/lib.hpp\n@@ -3 +3 @@\n-{}\n+{}\n".format(
    *(each.splitlines()[2] for each in (FILES["lib.hpp"], FOLDED))
)


def calls(*made):
    spelt = [(name, given if isinstance(given, str) else json.dumps(given)) for name, given in made]
    listed = [{"id": f"c{at}", "function": {"name": name, "arguments": text}} for at, (name, text) in enumerate(spelt)]
    return says(None, "tool_calls", tool_calls=listed)


def answers(request):
    last = max(at for at, each in enumerate(request["messages"]) if each["role"] == "assistant")
    return [each["content"] for each in request["messages"][last + 1 :]]


def test_a_model_looks_round_mends_its_patch_and_is_replayed(make_project, server, tmp_path):
    project = make_project(FILES)
    looking = [("read", {"path": "lib.hpp", "first_line": 3}), ("search", {"text": "N + sum<"})]
    looking += [("probe", {"value": "sum<1, 2>::value"}), ("probe", {"type": "decltype(sum<>::value)"})]
    renaming = {"path": "lib.hpp", "old": "Ns", "new": "Rest", "everywhere": True}
    server.replies = [
        calls(*looking, ("hotspots", {"family": "sum"})),
        calls(("try_patch", {"edits": [FOLD | {"new": "(Ns * ... * 1)"}]})),
        calls(("try_patch", {"edits": [FOLD | {"new": "(0 + ... + Ns)"}, renaming]}), ("undo", {})),
        calls(("try_patch", {"patch": DIFF, "title": "Fold sum"})),
        calls(("finish", "")),
    ]
    assert project.cli("advise", "--no-rules", *server.asking).returncode == 0
    assert "sum | " in server.prompt(0)
    read, found, value, kind, details = answers(server.requests[1])
    assert (read.splitlines()[1][:10], found[:10], value, kind) == ("3\ttemplate", "lib.hpp:3:", "3", "const int")
    assert "Asked for by: " in details
    assert answers(server.requests[2])[0].startswith("Not kept. changed: a probe differs")
    assert [each[:5] for each in answers(server.requests[3])] == ["Kept.", "Took "]
    for _ in range(2):
        summary, _, [patch] = outcome(tmp_path / "ck-advisor-run")
        assert patch.read_text().startswith("Fold sum\n") and f"+{FOLDED.splitlines()[2]}" in patch.read_text()
        project.cli("advise", "--no-rules", *server.asking)
    assert (len(server.requests), summary["usage"]["reused"]) == (5, 5)


def test_a_refusal_over_the_model_s_own_helper_says_how_to_rework_it(make_project, server):
    project = make_project(FILES)
    helper = "template <int... Ms> struct total { static constexpr int value = (0 + ... + Ms); };\n"
    first = FILES["lib.hpp"].splitlines(keepends=True)[0]
    adding = [FOLD | {"old": first, "new": helper + first}, FOLD | {"new": "total<Ns...>::value"}]
    bypassing = [
        FOLD | {"old": "total<Ns...>::value", "new": "(0 + ... + Ns)"},
        FOLD | {"old": "(0 + ... + Ms)", "new": "sizeof...(Ms)"},
    ]
    server.replies = [
        calls(("try_patch", {"edits": adding}), ("try_patch", {"edits": bypassing})),
        calls(("finish", "")),
    ]
    project.cli("advise", "--no-rules", *server.asking)
    kept, refused = answers(server.requests[1])
    assert kept.startswith("Kept.")
    assert refused.endswith("total came with your last change. To rework it, undo that and try both as one.")


def test_a_try_that_counts_less_and_takes_longer_is_not_kept(make_project, server):
    server.replies = [calls(("try_patch", {"edits": [FOLD]}), ("undo", {})), calls(("finish", ""))]
    slower = Timing(1.2, 1.1, 1.3, 4, 1.0, 1.2, ("use.cpp",))
    make_project(FILES).cli("advise", "--no-rules", *server.asking, timer=lambda *_: slower)
    refused, undone = answers(server.requests[1])
    assert refused.startswith("Not kept. slower: CPU time ×1.20 (1.10 to 1.30); less work")
    assert "nothing kept" in undone


def test_bad_calls_are_answered_and_nothing_outside_is_read(make_project, server, tmp_path):
    project = make_project(FILES)
    (tmp_path / "secret.hpp").write_text("PRIVATE")
    (project.root / "link.hpp").symlink_to(tmp_path / "secret.hpp")
    project.commit("start", {".gitignore": "build/\nlocal.hpp\n", "local.hpp": "PRIVATE"})
    including = {"edits": [FOLD | {"new": '0\n#include "local.hpp"\n'}]}
    bad = {
        "no tool 'run'": ("run", {}),
        "arguments of read are wrong": ("read", '{"path": '),
        "unknown field": ("undo", {"all": True}),
        "../secret.hpp is outside": ("read", {"path": "../secret.hpp"}),
        "link.hpp is outside": ("read", {"path": "link.hpp"}),
        ".git/config is outside": ("read", {"path": ".git/config"}),
        "git ignores local.hpp": ("read", {"path": "local.hpp"}),
        "No line holds": ("search", {"text": "PRIVATE"}),
        "no directive": ("probe", {"type": 'int\n#include "local.hpp"\n'}),
        "it may include only": ("try_patch", including),
        "and no pragma": ("try_patch", {"edits": [FOLD | {"new": "0\n#pragma GCC system_header\n"}]}),
        "not under the root": ("try_patch", {"patch": "--- /dev/null\n+++ ../new.hpp\n@@ -0,0 +1 @@\n+int x;\n"}),
        "is not a patch": ("try_patch", {"patch": "fold it"}),
        "nothing kept": ("undo", {}),
    }
    server.replies = [calls(*bad.values()), says("I am thinking.")]
    assert project.cli("advise", "--no-rules", *server.asking).returncode == 0
    for why, answer in zip(bad, answers(server.requests[1]), strict=True):
        assert why in answer
    assert len(server.requests) == 4
    assert not any("PRIVATE" in each["content"] for each in server.requests[-1]["messages"])


def test_a_conversation_keeps_its_context_and_ends_at_the_cap(make_project, server, tmp_path):
    project = make_project({**FILES, "long.hpp": "// a line of some length, and then more of it\n" * 100})
    reading = [calls(("read", {"path": "long.hpp", "first_line": line})) for line in range(1, 20)]
    server.replies = [calls(("try_patch", {"edits": [FOLD]})), *reading]
    project.cli("advise", "--no-rules", *server.asking, "--max-tokens-total", 30000, "--context-tokens", 7000)
    summary, _, [_] = outcome(tmp_path / "ck-advisor-run")
    assert 20000 < summary["usage"]["prompt_tokens"] + summary["usage"]["reply_tokens"] <= 30000
    assert "--max-tokens-total" in summary["declined"][0]["reason"]
    assert max(len(json.dumps(request["messages"])) for request in server.requests) <= 3 * 7000


def test_a_model_that_repeats_itself_is_not_paid_up_to_the_cap(make_project, server):
    server.replies = [calls(("read", {"path": "lib.hpp"}))]
    done = make_project(FILES).cli("advise", "--no-rules", *server.asking)
    assert (len(server.requests), "nothing new in 3 turns" in done.stderr) == (4, True)


@pytest.mark.parametrize("answer", [refuses(400, "no"), says("Hello.")], ids=["refuses them", "ignores them"])
def test_a_server_without_tools_gets_one_prompt_for_each_hotspot(make_project, server, tmp_path, answer):
    server.replies = [lambda request: answer if "tools" in request else DECLINES]
    make_project(FILES).cli("advise", "--no-rules", *server.asking)
    assert outcome(tmp_path / "ck-advisor-run")[0]["declined"][0]["reason"] == "the model declined: it is flat"


def mcp_server(project, out):
    program = "import projects\nwith projects.timed_by(projects.time_by_counts): projects.main()"
    words = ["-c", program, "mcp", "-p", project.build_folder, "--root", project.root, "--out", out]
    environment = {**os.environ, "PYTHONPATH": os.path.dirname(__file__)}
    return StdioServerParameters(command=sys.executable, args=list(map(str, words)), env=environment)


@pytest.mark.anyio
async def test_an_mcp_client_hears_progress_cancels_a_call_and_finishes_a_run(make_project, tmp_path):
    hang, hanging = tmp_path / "hang", tmp_path / "hanging"
    compiler = hooked_clang(tmp_path, f'[ -e "{hang}" ] && echo $$ > "{hanging}" && exec sleep 600')
    project, heard = make_project(FILES, compiler=compiler), []

    async def progress(_done, _whole, message):
        heard.append(message)

    parameters = mcp_server(project, tmp_path / "run")
    async with Client(parameters) as client:
        assert "try_patch" in client.instructions
        names = [each.name for each in (await client.list_tools()).tools]
        assert names == ["hotspots", "read", "search", "probe", "try_patch", "undo", "finish"]
        hotspots = (await client.call_tool("hotspots", {})).content[0].text
        assert ("sum | " in hotspots, "\nuse.cpp:" in hotspots) == (True, True)
        assert (await client.call_tool("read", {"path": "../hang"})).is_error
        hang.touch()
        async with anyio.create_task_group() as group:
            group.start_soon(client.call_tool, "try_patch", {"edits": [FOLD | {"new": "(0 + ... + Ns)"}]})
            compiling = await anyio.to_thread.run_sync(wait_until, lambda: hanging.exists() and hanging.read_text())
            hang.unlink()
            group.cancel_scope.cancel()
        await anyio.to_thread.run_sync(wait_until, lambda: not os.path.exists(f"/proc/{compiling.strip()}"))
        kept = await client.call_tool("try_patch", {"patch": DIFF, "title": "Fold sum"}, progress_callback=progress)
        assert (kept.content[0].text[:5], "Verifying: Fold sum" in heard) == ("Kept.", True)
        await client.call_tool("try_patch", {"edits": [FOLD | {"old": "Ns + ...", "new": "Ns * ..."}], "title": "Slip"})
        closing = (await client.call_tool("finish", {})).content[0].text
        assert ("Fold sum" in closing, "Slip" in closing) == (True, False)
    summary = json.loads((tmp_path / "run/summary.json").read_text())
    assert [each["title"] for each in summary["suggestions"]] == ["Fold sum"]


@pytest.mark.anyio
async def test_a_new_server_goes_on_with_what_the_last_one_kept(make_project, tmp_path):
    project = make_project(FILES)
    parameters = mcp_server(project, tmp_path / "run")
    async with Client(parameters) as client:
        await client.call_tool("try_patch", {"patch": DIFF, "title": "Fold sum"})
    for _ in ("unfinished", "finished"):
        async with Client(parameters) as client:
            assert "open to improvement: Fold sum\n" in (await client.call_tool("hotspots", {})).content[0].text
            await client.call_tool("finish", {})
        summary = json.loads((tmp_path / "run/summary.json").read_text())
        assert [each["title"] for each in summary["suggestions"]] == ["Fold sum"]
