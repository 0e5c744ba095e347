"""`analyze`, `report` and the Python API, as a user meets them."""

import csv
import html
import io
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import nbclient
import nbformat
import pytest
from made_traces import compile_sources, event, include, invoke, write_trace
from markdown_it import MarkdownIt

from ck_advisor import api
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.store.records import Run
from ck_advisor.store.run_folder import open_run_folder
from ck_advisor.traces.ranking import Hotspot
from ck_advisor.verify.candidate import Candidate, Judged, Message, Origin, Suggestion, Target
from ck_advisor.verify.verdict import Kind, Timing, Verdict, Work

REPOSITORY = Path(__file__).parents[1]
ODD_NAMES = [
    "ns::operator|<int>",
    "x<</script><script>document.title='run'</script>>",
    "=cmd<1>",
    "`anonymous namespace'::a<'\\\\', '|', '`'>",
    "b<[bold]int[2], *x*, &amp;, \x1b[31m>",
]
BROWSER = next(filter(None, map(shutil.which, ["chromium-headless-shell", "chromium", "google-chrome"])), None)


@pytest.fixture
def build(tmp_path):
    """Two sources of 1 s that share a header and a function, a recursive family, and odd names."""
    for name, steps in (("a", 30), ("b", 20)):
        events = [event(f"lib::sum<{name}, {n}>", 500_000 + n * 1000, (steps - n) * 2000) for n in range(steps)]
        events += [event(odd, 700_000 + 1000 * at, 900 - at) for at, odd in enumerate(ODD_NAMES)]
        events += [
            event("lib::part<1>", 810_000, 10_000),
            event("lib::solve<int>", 800_000, 90_000, "InstantiateFunction"),
        ]
        headers = [*include("/inc/inner.h", 100, 100_000), *include("/inc/big.h", 10, 300_000)]
        write_trace(tmp_path / f"build/CMakeFiles/app.dir/{name}.cpp.json", *headers, *events, length=1_000_000)
    (tmp_path / "build/compile_commands.json").write_text("[]")
    return tmp_path / "build"


@pytest.fixture
def saved_run(tmp_path):
    (tmp_path / "lib.hpp").write_text("old\n")
    base = Snapshot(str(tmp_path))
    change = base.change_to(base.overlaid({"lib.hpp": b"``` <b>new</b>\n"}))
    message = Message("Fold sum<Ns...> | now", "# It *recurses*.", ("GCC untested",))
    candidate = Candidate(change, Target("sum"), Origin("rule", "fold"), message)
    timing = Timing(0.8, 0.75, 0.85, 6, 2.0, 1.6, ("a.cpp",))
    verdict = Verdict(Kind.FASTER, "less time", work=(Work("a.cpp", 200, 50, 10, 9),), time=timing)
    run = Run(str(tmp_path), "compile_commands.json", "2030-01-01T00:00:00", 9.0, ["a.cpp"], stack=verdict)
    run.hotspots = [Hotspot("sum", "class", 150, 9000, 9500, "lib.hpp", 1, "a.cpp")]
    run.suggestions = [Suggestion(candidate, verdict, change=change)]
    run.refused = [Judged(candidate, Verdict(Kind.BROKEN, "error: expected\n  a | b"))]
    with open_run_folder(tmp_path / "run") as folder:
        folder.save(run)
    with open_run_folder(tmp_path / "run") as folder:
        folder.save(Run(str(tmp_path), "compile_commands.json", "an interrupted one"))
    return tmp_path / "run"


def report(path, name):
    out = path.parent / name
    assert invoke("report", path, "--out", out).exit_code == 0
    return out.read_text()


def rendered(markdown):
    return MarkdownIt("commonmark", {"html": True}).enable(["table", "strikethrough"]).render(markdown)


def test_json(build):
    done = invoke("analyze", build, "--json")
    found = json.loads(done.stdout)
    assert (found["traces"], found["frontend_us"], found["backend_us"], found["wall_us"]) == (2, 2_000_000, 0, None)
    assert found["skipped"] == [
        {"path": str(build / "compile_commands.json"), "reason": "it is no trace: it has no traceEvents"}
    ]
    expected = {"name": "lib::sum", "count": 50, "self_us": 100_000, "inclusive_us": 100_000, "depth": 30}
    assert expected.items() <= found["templates"][1].items()
    assert "Reading traces" in done.stderr
    assert "Skipped" in done.stderr


def test_tables_show_names_as_they_are(build):
    shown = invoke("analyze", build).stdout
    assert "2 traces" in shown
    assert "b<[bold]int[2], *x*, &amp;,  [31m>" in shown
    by_count = invoke("analyze", build, "--table", "templates", "--sort", "count", "--top", "1").stdout
    assert "lib::sum" in by_count
    assert "lib::solve" not in by_count
    assert re.search(r"lib::solve +template +20.0 ms", invoke("analyze", build, "--template", "part").stdout)


def test_csv_holds_no_formula(build):
    rows = list(csv.DictReader(io.StringIO(invoke("analyze", build, "--csv", "--table", "repeated").stdout)))
    assert {name.replace("=", "'=", name.startswith("=")) for name in ODD_NAMES} <= {row["name"] for row in rows}
    assert (rows[0]["name"], rows[0]["repeated_us"]) == ("lib::solve<int>", "90000")
    assert invoke("analyze", build, "--csv", "--table", "optimizer").stdout.strip() == "name,count,self_us,inclusive_us"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("analyze missing", "missing does not exist"),
        ("analyze build/compile_commands.json", r"(?s)no traceEvents.*-ftime-trace.*ck-advisor profile"),
        ("analyze build --json --csv", "Leave out"),
        ("analyze build --table askers", "without --template"),
        ("analyze build --csv --table files --table phases", "one table"),
        ("report build --out report.pdf", "report.md or report.html"),
        ("report build/compile_commands.json --out r.md", "ck-advisor profile"),
    ],
)
def test_bad_input(build, monkeypatch, arguments, message):
    monkeypatch.chdir(build.parent)
    done = invoke(*arguments.split())
    assert (done.exit_code, done.stdout) == (2, "")
    assert re.search(message, done.stderr)


def test_a_file_name_that_is_not_utf8(tmp_path):
    write_trace(tmp_path / "build" / os.fsdecode(b"\xff.json"), event("t<>", 1, 5))
    assert json.loads(invoke("analyze", tmp_path / "build", "--json").stdout)["files"][0]["path"].endswith(
        "\ufffd.json"
    )
    assert "\ufffd.json" in report(tmp_path / "build", "r.md")


def test_a_second_look_loads_no_heavy_library(build):
    invoke("analyze", build)
    command = [sys.executable, "-X", "importtime", "-m", "ck_advisor", "analyze", build]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "lib::sum" in done.stdout
    assert not re.search(r"\| +(numpy|pandas|jinja2|rich)$", done.stderr, re.MULTILINE)


def test_markdown(build):
    text = report(build, "report.md")
    page = rendered(text)
    assert text.startswith("# Compile time of app\n")
    assert {"Executive summary", "Per file", "Phases", "Key insights", "Families by count", "Detailed statistics"} <= {
        *re.findall("<h2>(.*)</h2>", page)
    }
    cells = {html.unescape(cell) for cell in re.findall("<td><code>(.*)</code></td>", page)}
    assert {name.replace("\x1b", " ") for name in ODD_NAMES} <= cells
    assert "<script" not in page
    phases = re.findall(r"([\d.]+)% \|", text.partition("## Phases")[2].partition("##")[0])
    assert sum(map(float, phases)) == pytest.approx(100)
    assert re.findall("### (.*)", text) == [
        "Precompile the shared headers: at most 300 ms (15.0%)",
        "Rewrite `lib::sum`: at most 100 ms (5.0%)",
        "Declare `lib::solve` an extern template: at most 90.0 ms (4.5%)",
    ]
    assert "Start with `/inc/big.h` (2 sources, 600 ms). " in text


def test_a_trace_without_templates(tmp_path):
    path = write_trace(tmp_path / "a.json")
    assert "0 instantiations" in invoke("analyze", path).stdout
    assert "no template instantiation" in report(path, "r.html")
    assert "large enough" in report(path, "r.md")


def test_a_saved_run_is_reported_and_left_as_it_is(saved_run, build):
    def state():
        return {path: path.stat().st_mtime_ns for path in [saved_run, *saved_run.iterdir()]}

    with open_run_folder(saved_run):  # as while advise is at work there
        before = state()
        page = rendered(report(saved_run, "run.md"))
        assert state() == before
    assert "<h3>1. Fold sum&lt;Ns...&gt; | now</h3>\n<p># It *recurses*.</p>" in page
    for evidence in ("200 → 50 instantiations", "×0.80", "GCC untested", "+``` &lt;b&gt;new", "expected   a | b</td>"):
        assert evidence in page
    assert "Per file" not in page
    shutil.copytree(build, saved_run / "traces")
    page = report(saved_run, "run.html")
    assert "Per file" in page
    assert "+``` &lt;b&gt;new" in page


def test_a_run_that_cannot_be_read(saved_run):
    connection = sqlite3.connect(saved_run / "run.sqlite")
    for version, words in ((1, "has format 1"), (2, "has format 2"), (999, "newer ck-advisor")):
        connection.execute(f"PRAGMA user_version = {version}")
        assert words in invoke("report", saved_run, "--out", saved_run / "r.md").stderr
    connection.close()
    (saved_run / "run.sqlite").write_text("not a database, " * 9)
    assert "Cannot read the run" in invoke("report", saved_run, "--out", saved_run / "r.md").stderr


def test_html_in_a_browser(build, tmp_path):
    if not BROWSER:
        pytest.skip("Chromium is not installed")
    page = report(build, "report.html")
    assert not re.search(r'(?:src|href)="(?!#)|url\(|@import', page)
    driver = (Path(__file__).parent / "drive_report.js").read_text()
    (tmp_path / "driven.html").write_text(page.replace("</body>", f"<script>{driver}</script></body>"))
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    flags += " --disable-component-update --disable-sync --window-size=1300,900" + " --no-sandbox" * (os.geteuid() == 0)
    command = [BROWSER, *flags.split(), f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom"]
    done = subprocess.run([*command, (tmp_path / "driven.html").as_uri()], capture_output=True, text=True, timeout=120)
    seen = json.loads(html.unescape(re.search("(?s)<output>(.*)</output>", done.stdout)[1]))
    assert seen["title"] == "Compile time of app"
    assert set(ODD_NAMES) <= set(seen["names"])
    assert seen["firstByCount"] == "lib::sum"
    assert seen["selfAscending"] == sorted(seen["selfAscending"]) != seen["selfAscending"][::-1]
    assert seen["partWidths"] == [
        pytest.approx(20 / 289, abs=0.01),
        pytest.approx(1 / 9, abs=0.01),
        seen["partWidths"][0],
    ]
    assert seen["zoomed"] == ["all", "lib::solve", "lib::part"]
    assert seen["found"] == ["lib::sum"]
    assert not seen["overflows"]


def test_the_api_gives_the_tables_of_the_command(build):
    found, printed = api.analyze(build), json.loads(invoke("analyze", build, "--json", "--template", "sum").stdout)
    tables = [name for name, value in printed.items() if isinstance(value, list) and name != "warnings"]
    assert len(tables) == 12
    assert {name: getattr(found, name).to_dict("records") for name in tables} == {
        name: printed[name] for name in tables
    }
    assert found.totals.items() <= printed.items()
    assert found.template("sum").askers.to_dict("records") == printed["use"]["askers"]
    assert found.optimizer["self_us"].dtype == "int64"
    manual = (REPOSITORY / "docs" / "analysis.md").read_text()
    fields = {*printed, *printed["use"], *(column for name in tables for column in getattr(found, name).columns)}
    assert {field for field in fields if f"`{field}`" not in manual} == set()
    with pytest.raises(api.InputError, match="no path"):
        api.analyze()


@pytest.mark.parametrize("command", ["analyze", "report"])
def test_the_manual_names_every_option(command):
    manual = (REPOSITORY / "docs" / "analysis.md").read_text()
    options = set(re.findall(r"(?m)^  (?:-\w, )?(--[\w-]+)", invoke(command, "--help").stdout)) - {"--help"}
    assert "--jobs" in options
    assert {option for option in options if option not in manual} == set()


def test_the_example_notebook_runs(tmp_path, monkeypatch):
    compile_sources(tmp_path)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    notebook = nbformat.read(REPOSITORY / "docs" / "analysis.ipynb", 4)
    nbclient.execute(notebook, cwd=str(tmp_path), timeout=120)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any("large.cpp" in output["data"]["text/plain"] for output in outputs)
