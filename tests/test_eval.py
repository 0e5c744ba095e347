"""The harness on cases of its own, and a quick part of the bundled ones."""

import collections
import json
from pathlib import Path

import pytest
from model_server import DECLINES, refuses, says
from projects import CLANG, invoke
from test_commands import FOLDED, SUM, USE
from test_model import rewrite

from ck_advisor.evaluation.arena import arena_for
from ck_advisor.evaluation.case import case_folders, read_case
from ck_advisor.evaluation.scores import pass_at, rate

CHECKS = '#include "lib.hpp"\nstatic_assert(sum<>::value == 0 && sum<1, 2, 4>::value == 7);\n'
MUTANT = '[[mutant]]\nkind = "seed"\nfile = "lib.hpp"\nold = "+ 0)"\nnew = "{}"\n'
CASES = {
    "fold/case.toml": 'technique = "fold"\nhotspot = "sum"\n',
    "fold/src/lib.hpp": SUM,
    "fold/src/main.cpp": USE,
    "fold/reference/lib.hpp": FOLDED,
    "fold/checks.cpp": CHECKS,
    "flat/case.toml": 'technique = "fold"\nkind = "cheap"\nsplit = "test"\n',
    "flat/src/lib.hpp": FOLDED,
    "flat/src/main.cpp": USE,
    "flat/checks.cpp": CHECKS,
}


@pytest.fixture
def evaluate(tmp_path):
    def run(*flags, files=None):
        for name, text in {**CASES, **(files or {})}.items():
            (tmp_path / "cases" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "cases" / name).write_text(text)
        run.done = invoke("eval", "--cases", "cases", "--json", *flags, cwd=tmp_path)
        assert run.done.returncode in (0, 1), run.done.stderr
        return json.loads(run.done.stdout)

    return run


def marks(scores):
    return [scores[name]["value"] for name in ("right", "share_of_reference", "right_refusals")] + [
        scores["pass_at"]["1"]["value"]
    ]


def test_the_reference_and_the_rules_score_full_marks_and_a_run_resumes(evaluate, tmp_path):
    assert marks(evaluate("--reference")) == [1, 1, 1, 1]
    scores = evaluate()
    assert (marks(scores), scores["cases"], scores["offered_wrong"]) == ([1, 1, 1, 1], 2, 0)
    assert evaluate() == scores and "2 of the cases are taken from an earlier run" in evaluate.done.stderr
    stored = ["ck-advisor-eval/rules.json", "ck-advisor-eval/reference.json"]
    shown = invoke("eval", "--compare", *stored, "--report", "r.html", cwd=tmp_path).stdout
    assert "█ rules  ▒ reference" in shown and (tmp_path / "r.html").read_text().count("<rect") == 12


@pytest.mark.parametrize("reply", [rewrite("sum<Ns...>::value"), "}{ junk"])
def test_the_input_and_junk_score_nothing(evaluate, server, reply):
    server.replies = [says(reply)]
    scores = evaluate("--no-rules", "--rounds", "1", *server.asking)
    assert (marks(scores), scores["verified"]["count"], scores["tokens"]) == ([0, 0, 0, 0], 0, 8200)
    assert "static_assert(sum<>" not in json.dumps(server.requests)


def test_a_case_that_the_server_failed_is_asked_again(evaluate, server):
    flags = "--no-rules", "--case", "fold", "--rounds", "1", *server.asking
    server.replies = [refuses(500)]
    assert evaluate(*flags)["unanswered"] == ["fold"]
    server.replies = [says(rewrite())]
    scores = evaluate(*flags)
    assert (scores["unanswered"], scores["right"]["count"]) == ([], 1)


def test_a_cheap_case_that_is_rewritten_is_shown_as_missed(evaluate, tmp_path):
    scores = evaluate("--case", "flat", files={"flat/src/lib.hpp": SUM})
    shown = invoke("eval", "--compare", "ck-advisor-eval/rules.json", cwd=tmp_path).stdout
    assert (scores["right_refusals"]["count"], "flat: it is cheap already, and was rewritten" in shown) == (0, True)


def test_recorded_answers_are_scored_by_sample_and_go_stale(evaluate, tmp_path):
    scores = evaluate("--no-rules", "--export-prompts", "box")
    assert (scores["unanswered"], marks(scores)) == (["flat", "fold"], [0, 0, 0, 0])
    flat, fold = (str(each).removesuffix("prompt.md") for each in sorted((tmp_path / "box").iterdir()))
    Path(flat + "answer.md").write_text(DECLINES[1]["choices"][0]["message"]["content"])
    for number, new in enumerate(["(Ns * ... * 1)", "(Ns + ... + 0)", "(Ns - ... - 0)", "(Ns | ... | 0)"]):
        Path(f"{fold}answer{number}.md").write_text(rewrite(new))
    scores = evaluate("--no-rules", "--answers", "box")
    assert (marks(scores), scores["pass_at"]["4"]["value"]) == ([1, 1, 1, 0.25], 1)
    scores = evaluate(
        "--no-rules", "--answers", "box", files={"fold/src/lib.hpp": SUM.replace("struct sum {", "struct  sum {")}
    )
    assert (scores["stale"], scores["right"]["count"]) == (["fold"], 0)


def test_what_only_the_hidden_checks_catch_is_counted(evaluate):
    """The checks may ask for more than the verifier does: here, for a pack longer than any probe's."""
    long = CHECKS + f"static_assert(sum<{'1, ' * 449}1>::value == 450);\n"
    looped = SUM.replace(
        "N + sum<Ns...>::value", "[] { int all[] = {N, Ns...}, s = 0; for (int n : all) s += n; return s; }()"
    )
    about = CASES["fold/case.toml"] + 'flags = ["-fbracket-depth=400"]\n'
    scores = evaluate(
        "--case", "fold", files={"fold/checks.cpp": long, "fold/reference/lib.hpp": looped, "fold/case.toml": about}
    )
    assert (evaluate.done.returncode, scores["offered_wrong"], scores["right"]["count"]) == (1, 1, 0)


def test_malformed_cases_and_mutants_are_named_and_the_others_run(evaluate):
    fold = {name.removeprefix("fold/"): text for name, text in CASES.items() if name.startswith("fold/")}
    faults = {
        "toml": ({"case.toml": "technique = 3"}, "case.toml: Expected `str`"),
        "source": ({"src/main.cpp": "oops"}, "does not compile"),
        "reference": ({"reference/lib.hpp": FOLDED.replace("+ 0", "+ 1")}, "its reference fails the checks"),
        "switch": ({"checks.cpp": CHECKS + "#ifdef MUST_FAIL_X\n#endif\n"}, "MUST_FAIL_X compiles"),
    }
    files = {f"{case}/{name}": text for case, (own, _) in faults.items() for name, text in (fold | own).items()}
    files["fold/mutants.toml"] = MUTANT.format("+ 1)") + MUTANT.format("+ (1 - 1))")
    scores = evaluate("--mutants", files=files)
    named = {each["name"]: each["fault"] for each in scores["malformed"]}
    assert "do not show it to be wrong" in named.pop("fold, mutant 2")
    assert {case: words in named[case] for case, (_, words) in faults.items()} == dict.fromkeys(named, True)
    assert (scores["mutants"], scores["offered_wrong"], scores["refused_right"]) == (1, 0, 0)


def test_the_checks_can_ask_what_the_host_emits():
    case = read_case(*case_folders(None, ["profiled-solver-kernels"]))
    with arena_for(case, CLANG) as arena:
        fault = arena.fault_in(arena.tree.overlaid(case.mutated(case.mutants[1])))
    assert fault == 'the host\'s code lacks "write back"'


def test_a_saved_run_is_scored(real_run):
    assert real_run.apply("--all").returncode == 0
    scores = json.loads(invoke("eval", "--run", real_run.out, "--json", cwd=real_run.folder).stdout)
    assert (scores["rule"]["offered"]["count"], scores["all"]["accepted"]["count"]) == (3, 3)


def test_the_statistics_match_known_values():
    interval = rate([True] * 8 + [False] * 2)
    assert (interval.low, interval.high, rate([False] * 5).low) == (0.4902, 0.9433, 0)
    assert (pass_at(2, 4, 1), pass_at(1, 0, 0), pass_at(5, 2, 1)) == (0.5, 0, 1)


def test_the_bundled_cases_are_well_formed_and_varied():
    cases = list(map(read_case, case_folders(None, ())))
    kinds = collections.Counter(each.about.kind for each in cases)
    assert len(cases) >= 40 and kinds["trap"] >= 8 and kinds["cheap"] >= 4
    assert sum(each.about.split == "test" for each in cases) >= 14
    assert len([case.mutated(each) for case in cases for each in case.mutants]) >= 200


@pytest.mark.every_probe
def test_a_quick_part_of_the_bundled_mutants(tmp_path):
    done = invoke("eval", "--mutants", "--json", "--case", "axis-flip-chain", cwd=tmp_path)
    scores = json.loads(done.stdout)
    assert scores["mutants"] >= 5
    assert (scores["offered_wrong"], scores["refused_right"], scores["malformed"]) == (0, 0, [])
