"""The real openai client, against a server on loopback."""

import json
import os
import threading

import pytest
import tiktoken
from model_server import DECLINES, HANGS, KEY, refuses, says
from test_commands import FILES, FOLDED, SUM, outcome

from ck_advisor.errors import Stopped
from ck_advisor.propose.model.endpoint import Allowance, Endpoint, Request
from ck_advisor.propose.model.tokens import TokenCounter
from ck_advisor.search.loop import Search
from ck_advisor.store.run_folder import open_run_folder


def rewrite(new="(Ns + ... + 0)", excerpt="T2", old="sum<Ns...>::value"):
    edits = [{"excerpt": excerpt, "old": old, "new": new}]
    return f"```json\n{json.dumps({'title': 'Fold [bold]sum', 'reason': '--- a/x', 'edits': edits})}\n```"


@pytest.fixture
def advise(make_project, server, tmp_path):
    project = make_project(FILES)

    def run(replies, *flags):
        server.replies = replies
        done = project.cli("advise", "--no-rules", *server.flags, *flags)
        assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
        assert KEY not in done.stdout + done.stderr
        assert done.returncode == 0, done.stderr
        return done, *outcome(tmp_path / "ck-advisor-run")

    return run


def test_a_wrong_rewrite_is_repaired_in_round_two_and_nothing_is_asked_twice(advise, server, tmp_path):
    replies = [says(rewrite("(Ns * ... * 1)")), says(rewrite())]
    done, summary, _, [patch] = advise(replies)
    assert "Fold [bold]sum" in done.stdout
    assert "small: 2 requests, 8,000 tokens in and 200 out." in done.stdout
    assert f"+{FOLDED.splitlines()[2]}" in patch.read_text()
    assert "model-written" in patch.read_text()
    assert "\n--- a/x" not in patch.read_text()
    assert [(each["verdict"], each["round"]) for each in summary["refused"]] == [("changed", 1)]
    for words in ("N + sum<Ns...>::value", "Real arguments, and what they give", "::value: "):
        assert words in server.prompt(0)
    assert "(Ns * ... * 1)" in server.prompt(1)
    assert summary["refused"][0]["reason"] in server.prompt(1)

    _, summary, _, [_] = advise(replies)
    assert (len(server.requests), summary["usage"]["requests"], summary["usage"]["reused"]) == (2, 0, 2)
    with open_run_folder(tmp_path / "ck-advisor-run") as folder:
        assert [(each.hotspot, each.round, len(each.prompts)) for each in folder.exchanges()] == [
            ("sum", 1, 16),
            ("sum", 2, 16),
        ]


def test_each_bad_reply_costs_one_round(advise, server, tmp_path):
    (tmp_path / "outside.hpp").write_text("")
    bad = {
        "the reply is empty": says(None),
        "neither the JSON": says("I would use a fold."),
        "not the JSON that was asked for": says('{"edits": [{"excerpt": 3'),
        "cut short": says(rewrite()[:40], finish="length"),
        "'../outside.hpp', which it was not shown": says(rewrite(excerpt="../outside.hpp")),
        "stands 2 times in T2": says(rewrite(old="sum")),
        "only the root's headers": says(rewrite('0\n#include "../outside.hpp"\n')),
        "inline assembly": says(rewrite('0; asm("nop")')),
        "only standard C++": says(rewrite("__is_same(int, int)")),
        "is empty": (200, b"<html>a proxy's page</html>"),
    }
    done, summary, _, patches = advise([*bad.values(), DECLINES], "--rounds", "20", "--portable")
    assert (patches, summary["refused"]) == ([], [])
    assert summary["declined"] == [{"template": "sum", "reason": "the model declined: it is flat"}]
    rounds = [line for line in done.stderr.splitlines() if line.startswith("No candidate")]
    assert len(rounds) == len(bad)
    for number, (why, line) in enumerate(zip(list(bad)[:-1], rounds, strict=False), 1):
        assert why in line
        assert why in server.prompt(number)


def test_a_busy_or_failing_or_silent_server_is_tried_again(advise, server):
    replies = [refuses(429), refuses(500), refuses(500), *[HANGS] * 3, DECLINES]
    done, summary, *_ = advise(replies, "--timeout", "0.3s")
    assert server.times[1] - server.times[0] >= 1.5
    assert "round 1: the request failed" in done.stderr
    assert "round 2: the model did not answer in time" in done.stderr
    assert "it is flat" in summary["declined"][0]["reason"]


@pytest.mark.parametrize("reply", [HANGS, refuses(429)], ids=["unanswered", "waiting to retry"])
def test_a_request_is_called_off_and_leaves_no_thread(server, reply):
    server.replies, before = [reply], set(threading.enumerate())
    with pytest.raises(Stopped):
        Endpoint("small", server.flags[-1]).complete(
            Request("", 0, [], 0), Allowance(500), 600, lambda: bool(server.times)
        )
    left = [each.name for each in set(threading.enumerate()) - before if "process_request" not in each.name]
    assert (len(server.requests), left) == (1, [])


def test_a_long_text_of_the_model_ends_after_a_word(advise):
    _, summary, *_ = advise([says(json.dumps({"edits": [], "reason": "already\nflat " * 40}))])
    assert summary["declined"][0]["reason"].endswith(" already flat…")


FUSSY = {
    "no schema": (lambda request: "response_format" in request, {"max_tokens": 16000}),
    "the newer limit": (lambda request: "max_tokens" in request, {"max_completion_tokens": 16000}),
    "a short context": (lambda r: r.get("max_tokens", r.get("max_completion_tokens")) > 5000, {"max_tokens": 4000}),
}


@pytest.mark.parametrize("kind", FUSSY)
def test_a_form_that_the_server_takes_is_found_and_kept_and_has_a_limit(server, kind):
    objects, limit = FUSSY[kind]
    server.replies = [lambda request: refuses(400, "max_tokens, response_format") if objects(request) else DECLINES]
    endpoint = Endpoint("small", server.flags[-1])
    for _ in range(2):
        tries = len(server.requests)
        assert "it is flat" in endpoint.complete(Request("", 0, [], 0), Allowance(16000), 60, bool).text
    assert len(server.requests) == tries + 1
    assert {name: value for name, value in server.requests[-1].items() if "max_" in name} == limit
    assert ("response_format" in server.requests[-1]) == (kind != "no schema")
    assert all(any("max_" in name for name in request) for request in server.requests)


def test_an_address_may_hold_a_query(server):
    server.replies = [DECLINES]
    Endpoint("small", f"{server.flags[-1]}/deployments/m?api-version=2024-10-21").greet(60)
    assert server.paths == ["/v1/deployments/m/chat/completions?api-version=2024-10-21"]


def test_thoughts_and_refusals_are_told_from_the_answer(advise):
    thinking = 'It is {"reason": "...", "edits": [...]}.\n</think>\n{"edits": [], "reason": "flat"}'
    done, summary, *_ = advise([says(None, refusal="I will not."), says("", "content_filter"), says(thinking)])
    assert "round 1: the model refused: I will not." in done.stderr
    assert "round 2: the model refused: the content filter" in done.stderr
    assert summary["declined"][0]["reason"] == "the model declined: flat"


def test_a_reply_that_our_limit_cut_is_asked_for_again(advise, server):
    replies = [lambda request: says(None, "length") if request["max_tokens"] < 6000 else DECLINES]
    advise(replies, "--rounds", "1", "--max-tokens-total", "6000")
    _, summary, *_ = advise(replies, "--rounds", "1")
    assert (len(server.requests), summary["declined"][0]["reason"]) == (2, "the model declined: it is flat")


def test_requests_that_time_out_count_towards_the_limit(advise, server):
    _, summary, *_ = advise([HANGS], "--timeout", "0.2s", "--max-tokens-total", "45000")
    spent = summary["usage"]["prompt_tokens"] + summary["usage"]["reply_tokens"]
    assert (len(server.requests), 40000 < spent <= 45000) == (3, True)


def test_spending_stops_at_the_limit(advise, server):
    _, summary, *_ = advise([says("junk")], "--rounds", "9", "--max-tokens-total", "10000")
    assert len(server.requests) == 2
    assert 0 < server.requests[1]["max_tokens"] < 10000 - 4100
    assert "--max-tokens-total" in summary["declined"][0]["reason"]


def test_the_best_sample_is_kept_and_fenced_code_will_do(advise, server):
    halved = rewrite("sum<>::value + (Ns + ... + 0)")
    fenced = f'<think>{{"edits": 1}}</think>A fold.\n```cpp\n// T2\n{FOLDED.splitlines()[2]}\n```'
    _, summary, _, [patch] = advise([says(halved), says(fenced), says("junk")], "--samples", "3")
    assert (len(server.requests), summary["refused"]) == (3, [])
    assert f"+{FOLDED.splitlines()[2]}\n" in patch.read_text()


def test_a_dry_run_shows_exactly_the_request_and_sends_nothing(make_project, server):
    project, server.replies = make_project(FILES), [DECLINES]
    shown = project.cli("advise", "--no-rules", *server.flags, "--dry-run")
    assert (server.requests, "Nothing was sent. 1 request would be, with about" in shown.stderr) == ([], True)
    project.cli("advise", "--no-rules", *server.flags)
    assert server.requests == [json.loads(shown.stdout)]


def test_the_context_is_filled_by_priority_and_the_template_is_never_cut(make_project, server, tmp_path):
    unused = "".join(f"    static constexpr int ballast{n} = {n};\n" for n in range(100))
    header = f"struct small {{ enum {{ one = 1 }}; }};\nstruct large {{\n{unused}}};\n"
    header += SUM.replace("N + sum", "N * small::one * large::ballast1 + sum")
    project = make_project({**FILES, "lib.hpp": header})
    prompts = {}
    for tokens in (32000, 4200, 1000):
        done = project.cli("advise", "--no-rules", *server.flags, "--dry-run", "--context-tokens", tokens)
        prompts[tokens] = [word in done.stdout for word in ("large::ballast1 + sum", "struct small", "struct large")]
    assert prompts == {32000: [True, True, True], 4200: [True, True, False], 1000: [False] * 3}
    assert "Nothing for sum: its prompt needs about" in done.stderr


def test_tokens_are_counted_by_tiktoken_or_estimated_when_its_download_hangs(server, monkeypatch):
    server.download_hangs_for = None
    assert (counter := TokenCounter("small", may_download=True)).is_estimate
    assert counter.count("<|endoftext|> é") == 5
    server.is_done.set()
    single_bytes = {bytes([number]): number for number in range(256)}
    encoding = tiktoken.Encoding("o200k_base", pat_str=r"(?s).", mergeable_ranks=single_bytes, special_tokens={})
    monkeypatch.setitem(tiktoken.registry.ENCODINGS, "o200k_base", encoding)
    assert not (counter := TokenCounter("small", may_download=True)).is_estimate
    assert counter.count("<|endoftext|> é") == 16


def test_own_prompt_files_replace_the_built_in_ones(make_project, server, tmp_path):
    project, folder = make_project(FILES), tmp_path / "mine"
    folder.mkdir()
    flags = ["advise", "--no-rules", *server.flags, "--dry-run", "--prompts", folder]
    assert "has neither system.md.jinja" in project.cli(*flags).stderr
    (folder / "system.md.jinja").write_text("{{ no_such_value }}")
    assert "A prompt file cannot be used: 'no_such_value' is undefined" in project.cli(*flags).stderr
    (folder / "system.md.jinja").write_text("Be brief, in C++{{ standard }}.")
    system, user = json.loads(project.cli(*flags).stdout)["messages"]
    assert (system["content"], user["content"].startswith("Rewrite `sum`.")) == ("Be brief, in C++17.", True)


LASTING = {
    "refused access: bad key [key]": refuses(401),
    "only in v1/responses": refuses(404, "only in v1/responses"),
    "has no credit: over quota": refuses(429, "over quota", code="insufficient_quota"),
    "read only 20 of the prompt's": says("{}", usage=(20, 5)),
}


@pytest.mark.parametrize("words", LASTING)
def test_a_lasting_failure_is_one_message_and_the_rules_work_is_kept(make_project, server, tmp_path, words):
    server.replies = [LASTING[words]]
    done = make_project(FILES).cli("advise", *server.flags)
    assert (done.returncode, done.stderr.count(words), KEY in done.stderr) == (2, 1, False)
    assert len(outcome(tmp_path / "ck-advisor-run")[2]) == 1


def test_an_address_without_its_version_is_pointed_out(make_project, server):
    server.replies = [refuses(404)]
    done = make_project(FILES).cli("advise", "--no-rules", *server.flags[:-1], server.flags[-1].removesuffix("/v1"))
    assert (done.returncode, "ends in /v1" in done.stderr) == (2, True)


def test_a_model_that_outlasts_the_budget_leaves_the_rules_work(make_project, server, tmp_path, monkeypatch):
    monkeypatch.setattr(Search, "_reserve", lambda search, more=0: search._budget.left - 8 if more else 0)
    server.replies = [HANGS]
    make_project(FILES).cli("advise", *server.flags, "--budget", "4m")
    summary, _, [patch] = outcome(tmp_path / "ck-advisor-run")
    assert f"+{FOLDED.splitlines()[2]}" in patch.read_text()
    assert summary["budget_spent"]


def test_the_model_sees_where_a_rule_failed(make_project, server):
    checking = SUM.replace(
        "{ static constexpr int value = N", "{ static_assert(N != 13); static constexpr int value = N"
    )
    server.replies = [DECLINES]
    make_project({**FILES, "lib.hpp": checking, "use.cpp": FILES["use.cpp"].replace("13>", "0>")}).cli(
        "advise", "--only", "class-fold", *server.flags
    )
    assert "A rule's rewrite, which was refused as changed" in server.prompt(0)
    assert "(Ns + ... + 0)" in server.prompt(0)


def test_a_rewrite_that_breaks_only_another_source_is_repaired(make_project, server, tmp_path):
    files = {**FILES, "use.cpp": "constexpr int zero = 0;\n" + FILES["use.cpp"], "other.cpp": '#include "lib.hpp"\n'}
    project, server.replies = make_project(files), [says(rewrite("(Ns + ... + zero)")), says(rewrite())]
    for _ in range(2):
        project.cli("advise", "use.cpp", "--no-rules", *server.flags)
        summary, stack, [patch] = outcome(tmp_path / "ck-advisor-run")
        assert f"+{FOLDED.splitlines()[2]}" in patch.read_text()
        assert [(each["verdict"], each["round"]) for each in summary["refused"]] == [("broken", 1)]
        assert (len(server.requests), stack["swept"]) == (2, 1)
    assert all(words in server.prompt(1) for words in ("(Ns + ... + zero)", "does not compile other.cpp"))


def test_repairs_of_the_stack_end_with_the_rounds(make_project, server, tmp_path):
    files = {**FILES, "use.cpp": "constexpr int zero = 0;\n" + FILES["use.cpp"], "other.cpp": '#include "lib.hpp"\n'}
    server.replies = [says(rewrite("(Ns + ... + zero)"))]
    make_project(files).cli("advise", "use.cpp", "--no-rules", *server.flags)
    summary, _, patches = outcome(tmp_path / "ck-advisor-run")
    assert ([each["round"] for each in summary["refused"]], len(server.requests), patches) == ([1, 2, 3], 3, [])


def test_the_model_sees_a_rule_that_the_stack_lost(make_project, server):
    project, server.replies = make_project({**FILES, "old.cpp": '#include "lib.hpp"\n'}, "-Werror"), [DECLINES]
    use, old = json.loads((project.build_folder / "compile_commands.json").read_text())
    project.write_database([use, old | {"arguments": [*old["arguments"], "-std=c++14"]}])
    project.cli("advise", "use.cpp", "--only", "class-fold", *server.flags)
    assert "A rule's rewrite, which was refused as broken" in server.prompt(-1)
    assert "does not compile old.cpp" in server.prompt(-1)


def test_prompts_and_answers_as_files(make_project, tmp_path):
    project, box = make_project(FILES), tmp_path / "box"
    assert "--export-prompts" in project.cli("advise", "--answers", box).stderr
    assert "--answers" in project.cli("advise", "--no-rules", "--export-prompts", box).stdout
    [prompt] = box.iterdir()
    assert all(words in prompt.read_text() for words in ("# Your reply", "N + sum<Ns...>::value"))
    (box / prompt.name.replace("prompt", "answer")).write_text(rewrite("(Ns + ...)"))
    repair = prompt.with_name(prompt.name.replace(".1.", ".2."))
    assert f"Waiting: answer {repair}" in project.cli("advise", "--no-rules", "--answers", box).stdout
    assert "refused as changed" in repair.read_text()
    (box / repair.name.replace("prompt.md", "answer.json")).write_text(rewrite(), encoding="utf-8-sig")
    done = project.cli("advise", "--no-rules", "--answers", box)
    assert "has changed since" not in done.stderr
    assert len(outcome(tmp_path / "ck-advisor-run")[2]) == 1


@pytest.mark.skipif(not os.environ.get("CK_ADVISOR_TEST_SERVER"), reason="opt-in; docs/model.md says how")
def test_a_real_server(make_project, tmp_path):
    url, model = os.environ["CK_ADVISOR_TEST_SERVER"], os.environ["CK_ADVISOR_TEST_MODEL"]
    flags = ["--model", model, "--base-url", url, "--rounds", "1", "--max-tokens-total", "3500", "--no-tools"]
    done = make_project(FILES).cli("advise", "--no-rules", *flags)
    assert done.returncode == 0, done.stderr
    with open_run_folder(tmp_path / "ck-advisor-run") as folder:
        [exchange] = folder.exchanges()
    assert exchange.reply
    assert exchange.prompt_tokens > 1000
    assert outcome(tmp_path / "ck-advisor-run")[0]["usage"]["is_estimate"] is False
