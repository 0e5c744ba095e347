"""What an analysis makes of traces."""

import contextlib
import gzip
import json
import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from made_traces import (
    EVERY_EVENT,
    analyzed,
    compile_sources,
    event,
    figures,
    include,
    total,
    trace_text,
    write_trace,
)
from projects import CLANG, invoke

from ck_advisor.compiler.toolchain import bundled_program
from ck_advisor.errors import InputError
from ck_advisor.traces import instantiation_tally
from ck_advisor.traces.analysis import Traces
from ck_advisor.traces.discovery import TraceFile
from ck_advisor.traces.ninja_log import wall_us
from ck_advisor.traces.reading import read_folds

SEEDED = settings(
    derandomize=True, max_examples=40, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
TREES = st.recursive(st.just([]), lambda children: st.lists(children, max_size=3), max_leaves=20)


def phases(analysis):
    return {phase.name: phase.self_us for phase in analysis.phases if phase.self_us}


@SEEDED
@given(TREES, st.randoms(use_true_random=True))
def test_times_match_the_tree_whatever_the_order_of_events(tmp_path, tree, random):
    events, expected = [], {}

    def lay(children, start, around):
        family = random.choice("abc")
        end = start + random.randint(0, 3)
        nested = 0
        for child in children:
            length = lay(child, end, [*around, family])
            nested, end = nested + length, end + length + random.randint(0, 1)
        length = end + 1 - start
        events.append(event(f"{family}<{random.randint(0, 1)}>", start, length))
        count, own, inclusive, depth = expected.get(family, (0, 0, 0, 0))
        inclusive += length * (family not in around)
        expected[family] = count + 1, own + length - nested, inclusive, max(depth, around.count(family) + 1)
        return length

    whole = lay(tree, 5, [])
    random.shuffle(events)
    found = analyzed(write_trace(Path(tempfile.mkdtemp(dir=tmp_path), "a.json"), *events))
    assert {row.name: (row.count, row.self_us, row.inclusive_us, row.depth) for row in found.templates} == expected
    assert sum(row.self_us for row in found.templates) == sum(row.self_us for row in found.instantiations) == whole
    roots = [frame for frame in found.statistics.template_frames if frame.parent < 0]
    assert found.instantiation_us == sum(frame.inclusive_us for frame in roots) == whole


@SEEDED
@given(st.randoms(use_true_random=True))
def test_phases_add_up_even_if_events_cross(tmp_path, random):
    kinds = ["InstantiateClass", "InstantiateFunction", "EvaluateAsInt", "CodeGen Function", "Backend", "Source", "New"]
    events = [event("t<>", random.randrange(900), random.randrange(99), random.choice(kinds)) for _ in range(30)]
    found = analyzed(write_trace(Path(tempfile.mkdtemp(dir=tmp_path), "a.json"), *events))
    assert sum(phases(found).values()) == 1000
    assert min(phases(found).values()) >= 0
    assert all(0 <= row.self_us <= row.inclusive_us for row in [*found.templates, *found.headers])


def test_two_front_ends_are_added_and_totals_are_not(tmp_path):
    events = [
        event("", 20, 5, "EvaluateAsRValue"),
        event("t<1>", 10, 30),
        event("", 50, 7, "EvaluateAsInitializer"),
        event("", 0, 100, "Frontend"),
        event("f", 101, 9, "CodeGen Function"),
        event("", 100, 20, "Frontend"),
        event("Greedy", 150, 10, "RunPass"),
        event("", 150, 20, "CodeGenPasses"),
        event("", 120, 50, "Backend"),
        event("", 0, 200, "ExecuteCompiler"),
        total("Frontend", 2, 120),
        total("InstantiateClass", 1, 30),
    ]
    found = analyzed(write_trace(tmp_path / "a.json", *events, length=0))
    assert (found.total_us, found.frontend_us, found.backend_us, found.files[0].events) == (200, 120, 50, 10)
    assert phases(found) == {
        "Parsing": 74,
        "Instantiation": 30,
        "Constant evaluation": 7,
        "IR generation": 9,
        "Optimisation": 30,
        "Machine code": 20,
        "Other": 30,
    }
    assert figures(found.templates) == {"t": (1, 30, 30)}
    assert figures(found.optimizer) == {"Greedy": (1, 10, 10), "CodeGenPasses": (1, 10, 20)}
    assert found.warnings == []


def test_headers_are_alike_as_pairs_and_as_whole_events(tmp_path):
    spans = [("C:\\inc\\..\\inc\\a.h", 30, 10), ("b.h", 20, 40), ("C:\\inc\\a.h", 10, 90)]
    # A declaration can end inside the header that follows it.
    crossing = event("", 5, 10, "ParseDeclarationOrFunctionDefinition")
    old = write_trace(tmp_path / "old.json", *(event(*span, "Source") for span in spans))
    new = write_trace(tmp_path / "new.json", crossing, *(half for span in spans for half in include(*span)))
    expected = {"C:/inc/a.h": (2, 60, 90), "b.h": (1, 30, 40)}
    assert figures(analyzed(old).headers) == figures(analyzed(new).headers) == expected


def test_a_lambda_counts_as_its_function_and_an_instant_as_nothing(tmp_path):
    deferred = {"pid": 1, "ph": "i", "name": "DeferInstantiation", "ts": 3, "args": {"detail": "f<int>"}}
    inner = event("f(int)::(anonymous class)::operator()<1>", 12, 5, "InstantiateFunction")
    found = analyzed(write_trace(tmp_path / "a.json", deferred, inner, event("f<int>", 10, 20, "InstantiateFunction")))
    assert figures(found.templates) == {"f": (2, 20, 20)}


def test_a_trace_of_many_pieces_with_a_name_of_megabytes(tmp_path):
    tricky = 'ch<\'"\', "},{\\"pid\\":">'
    events = [event(tricky, 10 * n, 4) for n in range(1, 20_001)]
    events.insert(9000, event("deep<" * 400_000 + ">" * 400_000, 5, 3))
    begin, end = include("a.h", 1, 250_000)
    found = analyzed(write_trace(tmp_path / "a.json", begin, *events, end, length=300_000))
    assert figures(found.templates) == {"ch": (20_000, 80_000, 80_000), "deep": (1, 3, 3)}
    assert figures(found.headers) == {"a.h": (1, 250_000, 250_000)}
    assert [row.name[:40] for row in found.instantiations] == [tricky, "deep<" * 8]
    assert len(found.instantiations[1].name) < 5000


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: gzip.compress(text.encode()),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True).encode(),
        lambda text: text.replace('"dur":30', '"dur":30.0').encode(),
        lambda text: text.encode("latin-1"),
    ],
    ids=["gzip", "bom", "utf-16", "laid out", "floats", "not utf-8"],
)
def test_other_spellings_of_a_trace(tmp_path, respell):
    (tmp_path / "a.json.gz").write_bytes(respell(trace_text(event("f<(lambda at ü.cpp:3:16)>", 10, 30))))
    assert figures(analyzed(tmp_path).templates) == {"f": (1, 30, 30)}


def test_cmakes_own_trial_compiles_are_no_sources(tmp_path):
    for name in ("3.25.1/CompilerIdCXX/a-CMakeCXXCompilerId.json", "CMakeScratch/TryCompile-x/a.json", "a.dir/a.json"):
        (path := tmp_path / "CMakeFiles" / name).parent.mkdir(parents=True)
        write_trace(path, event("t<>", 1, 1))
    found = analyzed(tmp_path)
    assert (found.traces, list(found.skipped)) == (1, [])


def test_what_is_no_trace_is_skipped_and_named(tmp_path):
    good = write_trace(tmp_path / "good.json", event("t<>", 1, 1)).read_bytes()
    bad = {
        "cut.json": (good[:-30], "cut short"),
        "cut.json.gz": (b"", "without .gz"),
        "half.json.gz": (gzip.compress(good)[:-20], "cut short"),
        "damaged.json.gz": (gzip.compress(good)[:12] + bytes(99), "damaged"),
        "empty.json": (b"", "empty"),
        "compile_commands.json": (b'[{"file": "a.cpp"}]', "no traceEvents"),
        "malformed.json": (good.replace(b'"dur":', b'"dur";'), "malformed"),
        "types.json": (b'{"traceEvents": [{"ts": "soon"}]}', "wrong type"),
        "huge.json": (trace_text(event("", 2**63, 1)).encode(), "out of range"),
        "linker.json": (trace_text(event("", 1, 5, "ExecuteLinker"), length=0).encode(), "no ExecuteCompiler"),
        "joined.json": (trace_text(event("", 1, 5, "ExecuteCompiler")).encode(), "joins 2 compiles"),
    }
    for name, (content, _) in bad.items():
        (tmp_path / name).write_bytes(content)
    os.mkfifo(tmp_path / "pipe.json")
    (tmp_path / "gone.json").symlink_to("nowhere")
    (tmp_path / "same.json").symlink_to("good.json")
    expected = {name: why for name, (_, why) in bad.items()} | {"pipe.json": "regular", "gone.json": "cannot be read"}
    for _ in ("read", "cached"):
        found = analyzed(tmp_path, tmp_path / "good.json")
        reasons = {Path(each.path).name: each.reason for each in found.skipped}
        assert found.traces == 1
        assert reasons.keys() == expected.keys()
        assert {name: reason for name, reason in reasons.items() if expected[name] not in reason} == {}


@pytest.mark.parametrize(
    ("host", "device", "arch"),
    [
        ("a.cpp.json", "a-hip-amdgcn-amd-amdhsa-gfx90a.json", "gfx90a"),
        ("a-host-x86_64-unknown-linux-gnu.json", "a-hip-amdgcn-amd-amdhsa-gfx942:xnack-.json", "gfx942:xnack-"),
        ("src-a.cpp-host.json", "src-a.cpp-gfx11-generic.json", "gfx11-generic"),
    ],
)
def test_the_passes_of_one_source_repeat_nothing(tmp_path, host, device, arch):
    write_trace(tmp_path / host, event("t<1>", 1, 10))
    write_trace(tmp_path / device, event("t<1>", 1, 30), length=2000)
    found = analyzed(tmp_path)
    assert [(row.name, row.instantiation_us) for row in found.passes] == [(arch, 30), ("host", 10)]
    assert (len(found.sources), found.templates[0].sources, found.repeated) == (1, 1, [])
    write_trace(tmp_path / "b.json", event("t<1>", 1, 20), event("t<2>", 50, 20))
    assert [(r.name, r.count, r.sources, r.repeated_us) for r in analyzed(tmp_path).repeated] == [("t<1>", 3, 2, 30)]


def test_a_name_that_means_other_code_in_each_source_is_not_repeated(tmp_path):
    for own in "ab":
        events = [event("leaf<0>", 30, 10), event(f"gemm<{own}>", 20, 60), event("leaf<1>", 85, 10)]
        write_trace(tmp_path / f"{own}.json", *events, event("run<0>", 0, 100), event("f<(lambda at h:1:2)>", 200, 500))
    traces = Traces([tmp_path], 1)
    found = traces.analyze()
    assert {row.name: row.repeated_us for row in found.repeated} == {"run<0>": 40, "leaf<0>": 10, "leaf<1>": 10}
    assert found.statistics.repeated_instantiation_us == 50
    assert traces.use_of("run", found).instantiations == found.repeated[:1]


@pytest.mark.parametrize("compiler", [CLANG, bundled_program()], ids=["installed", "bundled"])
def test_a_real_build(tmp_path, compiler):
    build = compile_sources(tmp_path, [*EVERY_EVENT, "-Xclang", "-ftime-trace-verbose"], compiler)
    traces = Traces([build], 1)
    found = traces.analyze()
    assert found.warnings == []
    assert {row.name for row in found.sources} == {str(tmp_path / "small.cpp"), str(tmp_path / "large.cpp")}
    chain = next(row for row in found.templates if row.name == "chain")
    assert (chain.count, chain.depth, chain.sources) == (940, 860, 2)
    assert (chain.file, chain.line) == (str(tmp_path / "lib.hpp"), 2)
    assert chain.self_us == chain.inclusive_us <= found.instantiation_us < found.frontend_us < found.total_us
    assert found.backend_us > 0
    assert {"shared<int>", "chain<40>"} <= {row.name for row in found.repeated}
    use = traces.use_of("chain<7>", found)
    assert {(row.name, row.count) for row in use.askers} == {("user", 3), (str(tmp_path / "lib.hpp"), 2)}
    assert sum(row.inclusive_us for row in use.askers) == chain.inclusive_us
    assert {Path(row.name).name: row.count for row in use.sources} == {"large.cpp": 900, "small.cpp": 40}
    assert [row.name for row in traces.use_of("shared", found).askers] == ["(deferred to the end of the source)"]


def test_a_coarse_granularity_is_warned_of(tmp_path):
    # So coarse that clang writes nothing but its totals.
    found = analyzed(compile_sources(tmp_path, ["-ftime-trace", "-ftime-trace-granularity=500000000"]))
    assert (found.traces, found.templates) == (2, [])
    assert 0 < found.frontend_us < found.total_us
    assert "-ftime-trace-granularity=0" in found.warnings[0]


def test_hidden_time_comes_from_clangs_totals(tmp_path):
    events = [event("r<0>", 600, 500), event("r<1>", 100, 1500), total("InstantiateClass", 2, 1900)]
    found = analyzed(write_trace(tmp_path / "a.json", *events, length=9000))
    assert (found.files[0].hidden_us, found.files[0].granularity_us) == (400, 500)
    assert "1 of the 2 outermost" in found.warnings[0]


def test_a_template_is_found_by_the_end_of_its_name(tmp_path):
    names = ["a::one<1>", "a::one<1>::one", "a::two<1>", "b::two<1>"]
    traces = Traces([write_trace(tmp_path / "a.json", *(event(n, 10 * at, 5) for at, n in enumerate(names)))], 1)
    found = traces.analyze()
    assert traces.use_of("one", found).template.name == "a::one"
    for name, message in [("two", "a::two, b::two"), ("a::onr", "Did you mean: a::one"), ("zzz", "Alias and variable")]:
        with pytest.raises(InputError, match=message):
            traces.use_of(name, found)


def test_only_what_changed_is_read_again(tmp_path):
    build = tmp_path / "build"
    first, second = (write_trace(build / f"{name}.json", event(f"{name}<>", 1, 10)) for name in "ab")

    def look():
        told = []
        found = Traces([build], 1, lambda done, whole: told.append(whole)).analyze()
        return max(told, default=0), figures(found.templates)

    size, before = first.stat().st_size, {"a": (1, 10, 10), "b": (1, 10, 10)}
    assert look() == (2 * size, before)
    assert look() == (0, before)
    for cached in (tmp_path / "cache").rglob("traces/*"):
        cached.write_bytes(cached.read_bytes()[:-5])
    assert look()[1] == before
    old = second.stat()
    write_trace(second, event("c<>", 1, 20))
    os.utime(second, ns=(old.st_atime_ns, old.st_mtime_ns))
    assert look() == (size, {"c": (1, 20, 20), "a": (1, 10, 10)})
    first.unlink()
    assert look() == (0, {"c": (1, 20, 20)})


def test_threads_give_the_same_and_need_no_cache(tmp_path, monkeypatch):
    build = tmp_path / "build"
    for number in range(3):
        write_trace(build / f"{number}.json", *(event(f"t<{n + number}, {'x' * 2000}>", n, 1) for n in range(900)))
    alone = analyzed(build)
    monkeypatch.setenv("XDG_CACHE_HOME", str(build / "0.json"))
    assert Traces([build], 2).analyze() == alone


def test_the_tally_forgets_the_cheapest_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(instantiation_tally, "MOST_HELD", 30)
    for source in range(20):
        cheap = (event(f"own<{source}, {n}>", 100 + n, 1) for n in range(9))
        write_trace(tmp_path / "build" / f"{source}.json", event("shared<>", 1, 99), *cheap)
    found = analyzed(tmp_path / "build")
    assert found.statistics.distinct_instantiations <= 30
    assert "the cheapest were dropped" in found.warnings[0]
    assert [(row.name, row.repeated_us) for row in found.repeated] == [("shared<>", 19 * 99)]
    assert figures(found.templates)["own"] == (180, 180, 180)


def test_an_interrupt_does_not_wait_for_a_long_trace(tmp_path):
    endless, is_being_read = tmp_path / "endless.json", threading.Event()
    os.mkfifo(endless)

    def write():
        with contextlib.suppress(BrokenPipeError), endless.open("w") as pipe:
            is_being_read.set()
            pipe.write('{"traceEvents":[')
            while True:
                pipe.write(" " * 2**16)

    (writer := threading.Thread(target=write, daemon=True)).start()
    paths = [write_trace(tmp_path / "short.json"), endless]
    files = {number: TraceFile(str(path), str(path), "host", 10**9, ()) for number, path in enumerate(paths)}
    folds = read_folds(files, 2, [], lambda done, whole: None)
    assert next(folds).number == 0
    assert is_being_read.wait(60)
    with pytest.raises(KeyboardInterrupt):
        folds.throw(KeyboardInterrupt)
    writer.join(60)
    assert not writer.is_alive()


@pytest.mark.parametrize("version", [5, 7])
def test_wall_time_over_several_builds(tmp_path, version):
    def line(start, end, began, name):
        stamp = (1_700_000_000_000 + began + (end if version == 5 else start)) * 10**6
        return f"{start}\t{end}\t{stamp}\tobj/{name}.o\tffff\n"

    entries = [line(0, 900, 0, "c"), line(50, 200, 0, "b"), line(0, 100, 0, "a"), line(0, 30, 60_000, "c")]
    (tmp_path / ".ninja_log").write_text(f"# ninja log v{version}\n{''.join(entries)}")
    for name in "abc":
        write_trace(tmp_path / "obj" / f"{name}.json")
    assert wall_us(Traces([tmp_path / "obj"], 1).files) == 230_000
    write_trace(tmp_path / "obj" / "stranger.json")
    assert analyzed(tmp_path / "obj").wall_us is None


def test_wall_time_of_a_real_ninja_build(tmp_path):
    if not shutil.which("ninja"):
        pytest.skip("ninja is not installed")
    (tmp_path / "a.cpp").write_text("int a;\n")
    rule = f"rule cc\n  command = {' '.join(CLANG)} -ftime-trace -c $in -o $out\n"
    (tmp_path / "build.ninja").write_text(f"{rule}build obj/a.cpp.o: cc a.cpp\n")
    subprocess.run(["ninja"], cwd=tmp_path, check=True, capture_output=True)
    start, end = (tmp_path / ".ninja_log").read_text().splitlines()[1].split("\t")[:2]
    assert analyzed(tmp_path).wall_us == (int(end) - int(start)) * 1000


def test_a_header_is_one_row_however_it_was_reached(tmp_path):
    (tmp_path / "include").mkdir()
    (tmp_path / "include/shared.h").write_text("struct shared {};\n")
    (tmp_path / "linked").symlink_to("include")
    for folder, way in {"app": "../include", "lib/deep": "../../linked"}.items():
        (tmp_path / folder / "obj").mkdir(parents=True)
        (tmp_path / folder / "local.h").write_text("struct local {};\n")
        (tmp_path / folder / "unit.cpp").write_text('#include "shared.h"\n#include "local.h"\n')
        command = [*CLANG, *EVERY_EVENT, "-ftime-trace", f"-I{way}", "-c", "unit.cpp", "-o", "obj/unit.o"]
        subprocess.run(command, cwd=tmp_path / folder, check=True)
    rows = {os.path.relpath(row.name, tmp_path.resolve()): row.sources for row in analyzed(tmp_path).headers}
    assert rows == {"include/shared.h": 2, "app/local.h": 1, "lib/deep/local.h": 1}


def test_the_back_ends_time_goes_to_the_family_that_it_works_on(make_project, tmp_path):
    steps = "".join(f"    x = x * {n} + (x >> {n % 7}) + v[x % 9];\n" for n in range(3, 600))
    source = f"namespace n {{ template <int> unsigned big(unsigned x, unsigned* v) {{\n{steps}return x; }} }}\n"
    project = make_project({"a.cpp": source + "template unsigned n::big<1>(unsigned, unsigned*);\n"}, "-O2")
    assert project.cli("profile", "--backend").returncode == 0
    found = json.loads(invoke("analyze", "ck-advisor-run/traces", "--json", cwd=tmp_path).stdout)
    rows = {each["name"]: each for each in found["optimized"]}
    assert set(rows) == {"n::big", "(the whole module)"}
    assert rows["n::big"]["llvm_pass"] in {each["name"] for each in found["optimizer"]}
    assert sum(each["self_us"] for each in rows.values()) == pytest.approx(found["backend_us"], rel=0.01)
