"""A server on loopback, for the real openai client."""

import contextlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "key-that-must-stay-secret"


def says(content, finish="stop", usage=(4000, 100), **more):
    choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": content, **more}}
    return 200, {"choices": [choice], "usage": {"prompt_tokens": usage[0], "completion_tokens": usage[1]}}


def refuses(status, message=f"bad key {KEY}", **more):
    return status, {"error": {"message": message, **more}}


DECLINES = says('{"edits": [], "reason": "it is flat"}')
HANGS = (0, None)


@contextlib.contextmanager
def model_server(monkeypatch):
    """It gives its `replies` in turn, and the last one again and again. One may be a function of the request."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            served.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            served.times.append(time.monotonic())
            served.paths.append(self.path)
            reply = served.replies[min(len(served.requests), len(served.replies)) - 1]
            status, body = reply(served.requests[-1]) if callable(reply) else reply
            if not status:
                served.is_done.wait()
                return
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After", "1.5" if status == 429 else "0.01")
            self.end_headers()
            self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

        def do_CONNECT(self):
            served.is_done.wait(served.download_hangs_for)
            self.send_error(502)

        def log_message(self, *_):
            pass

    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as served:
        served.requests, served.times, served.paths, served.is_done = [], [], [], threading.Event()
        served.asking = ["--model", "small", "--base-url", f"http://127.0.0.1:{served.server_port}/v1"]
        served.flags = ["--no-tools", *served.asking]
        served.prompt = lambda number: served.requests[number]["messages"][1]["content"]
        # It stands in as the proxy too, so that tiktoken's download never leaves the machine.
        served.download_hangs_for = 0
        for name in ("HTTPS_PROXY", "https_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{served.server_port}")
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.setenv(name, "127.0.0.1")
        monkeypatch.setenv("TIKTOKEN_CACHE_DIR", "")
        threading.Thread(target=served.serve_forever, args=(0.02,), daemon=True).start()
        yield served
        served.is_done.set()
        served.shutdown()
