"""The real openai client, against a server on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from test_commands import FILES, FOLDED, outcome

KEY = "key-that-must-stay-secret"


@pytest.fixture
def server(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            served.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": served.reply}}
            body = {"choices": [choice]} if served.status == 200 else {"error": {"message": f"bad key {KEY}"}}
            self.send_response(served.status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as served:
        served.requests, served.status, served.reply = [], 200, ""
        served.flags = ["--model", "small", "--base-url", f"http://127.0.0.1:{served.server_port}/v1"]
        threading.Thread(target=served.serve_forever, daemon=True).start()
        yield served
        served.shutdown()


def reply(new, file="lib.hpp", old="sum<Ns...>::value"):
    edits = [{"file": file, "old": old, "new": new}]
    return f"```json\n{json.dumps({'title': 'Fold [bold]sum', 'reason': '--- a/x', 'edits': edits})}\n```"


def test_a_right_reply_becomes_a_patch_and_is_asked_for_once(make_project, server, tmp_path):
    project, server.reply = make_project(FILES), reply("(Ns + ... + 0)")
    done = project.cli("advise", "--no-rules", *server.flags)
    assert "Fold [bold]sum" in done.stdout
    out = tmp_path / "ck-advisor-run"
    _, _, [patch] = outcome(out)
    assert f"+{FOLDED.splitlines()[2]}" in patch.read_text()
    assert "model-written" in patch.read_text()
    assert "\n--- a/x" not in patch.read_text()
    [request] = server.requests
    assert "N + sum<Ns...>::value" in request["messages"][1]["content"]
    assert project.cli("advise", "--no-rules", *server.flags).returncode == 0
    assert len(server.requests) == 1
    assert not any(KEY.encode() in path.read_bytes() for path in out.rglob("*") if path.is_file())


def test_a_wrong_reply_is_refused(make_project, server, tmp_path):
    server.reply = reply("(Ns * ... * 1)")
    assert make_project(FILES).cli("advise", "--no-rules", *server.flags).returncode == 0
    summary, _, patches = outcome(tmp_path / "ck-advisor-run")
    assert (patches, [each["verdict"] for each in summary["refused"]]) == ([], ["changed"])


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (None, "empty"),
        ("I would use a fold.", "not the JSON"),
        ('{"edits": [], "reason": "it is flat"}', "declined: it is flat"),
        (reply("0", file="../outside.hpp"), "not shown"),
        (reply("0", old="template"), "2 times"),
        (reply('0\n#include "../outside.hpp"\n'), "only the root's headers"),
    ],
    ids=range(6),
)
def test_a_bad_reply_costs_one_candidate(make_project, server, tmp_path, content, why):
    (tmp_path / "outside.hpp").write_text("")
    server.reply = content
    assert make_project(FILES).cli("advise", "--no-rules", *server.flags).returncode == 0
    summary, _, patches = outcome(tmp_path / "ck-advisor-run")
    assert (patches, summary["refused"]) == ([], [])
    assert why in summary["declined"][0]["reason"]


def test_a_wrong_key_is_one_message_and_the_rules_work_is_kept(make_project, server, tmp_path):
    server.status = 401
    done = make_project(FILES).cli("advise", *server.flags)
    assert (done.returncode, "Check OPENAI_API_KEY" in done.stderr, KEY in done.stderr) == (2, True, False)
    assert len(outcome(tmp_path / "ck-advisor-run")[2]) == 1
