"""Choosing sources, checking a run on all of them, and sparing the machine."""

import itertools
import json
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import ClassVar

import msgspec
import pytest
from projects import GCC, HIP_PRELUDE, hooked_clang, invoke
from test_commands import FILES, FOLDED, SUM, USE

from ck_advisor.cache_folder import cached_files
from ck_advisor.compiler.executor import results
from ck_advisor.compiler.jobs import Result
from ck_advisor.compiler.local import LocalExecutor, Machine
from ck_advisor.compiler.process import Limits, Outcome, run
from ck_advisor.errors import Stopped
from ck_advisor.search.bottleneck import bottleneck_of
from ck_advisor.store.records import Bottleneck, SlowSource
from ck_advisor.store.saved_run import last_run
from ck_advisor.verify.baseline import choose_units


@pytest.fixture
def large(make_project):
    files = {f"gemm/g{n}.cpp": '#include "gemm.hpp"\n' + "//\n" * n for n in range(30)}
    files |= {
        "conv/c.cpp": '#include "conv.hpp"\n',
        "test/t.cpp": "int t;",
        "gemm.hpp": "",
        "conv.hpp": "",
        "made.cpp": "",
    }
    project = make_project(files)
    entries = json.loads((project.build_folder / "compile_commands.json").read_text())
    for entry in entries:
        name = os.path.relpath(entry["file"], project.root)
        entry["arguments"] += ["-o", f"CMakeFiles/{name[:4]}.dir/{name}.o", *["-DTESTING"] * name.startswith("test")]
    project.write_database(entries)
    (project.root / "made.cpp").unlink()
    return project


def chosen(project, **settings):
    said = []
    units = choose_units(project.build(**settings), lambda event: said.append(event.text))
    return [unit.name for unit in units], said[0]


def test_the_sample_covers_headers_and_flags_and_says_why(large):
    names, said = chosen(large)
    assert (len(names), names[0], {"conv/c.cpp", "test/t.cpp"} <= set(names[:3])) == (8, "gemm/g0.cpp", True)
    assert "gemm/g0.cpp: it is like 30 sources, 94% of the build" in said
    assert "skipped 1 that the build has not generated yet" in said

    log = [f"0\t{90_000 if n == 3 else 1000}\t0\tCMakeFiles/gemm.dir/gemm/g{n}.cpp.o\t0\n" for n in range(30)]
    (large.build_folder / ".ninja_log").write_text("# ninja log v5\n" + "".join(log))
    names, said = chosen(large)
    assert names[0] == "gemm/g3.cpp" and "90.0 s in ninja's log" in said


def test_generated_sources_are_stood_for_by_their_own_kind_and_not_by_their_dispatcher(make_project):
    """More than are read, all with one header and one set of flags."""
    kinds = {"backward": 700, "convert": 100, "forward": 600}
    texts = {kind: f"using {kind}_shape = tile<N>;\ntemplate struct {kind}_kernel<{kind}_shape>;" for kind in kinds}
    files = {"api.cpp": "int dispatch(int kind) { return kind; }"}
    files |= {f"{kind}_{n}.cpp": texts[kind] for kind, count in kinds.items() for n in range(count)}
    files = {name: '#include "all.hpp"\n' + text for name, text in files.items()} | {"all.hpp": ""}
    build = make_project(files).build()

    def kind(entry):
        return os.path.basename(entry.source).partition("_")[0]

    first = [each.entry for each in itertools.islice(build.sample(build.selected), 4)]
    assert [kind(each) for each in first] == ["backward", "forward", "convert", "api.cpp"]
    nearest = build.likeness.nearest(first[::-1])
    misplaced = [each for each in build.selected if kind(first[::-1][nearest[id(each)]]) != kind(each)]
    assert len(misplaced) <= len(kinds)  # at most the first of each kind, if it is not read


def test_globs_and_targets_narrow_the_choice(large):
    assert chosen(large, target=("conv",))[0] == ["conv/c.cpp"]
    assert chosen(large, include=("gemm/g2*", "t.cpp"), exclude=("g2?.cpp",))[0] == ["gemm/g2.cpp", "test/t.cpp"]
    assert "matches no source" in large.cli("profile", "--include", "nothing/*").stderr
    assert "for example: conv" in large.cli("profile", "--target", "convv").stderr


ALL = """\
#pragma once
template <bool... Bs> struct all { static constexpr bool value = true; };
template <bool B, bool... Bs> struct all<B, Bs...> { static constexpr bool value = B && all<Bs...>::value; };
"""


def test_all_sources_withdraws_the_suggestion_that_fails_on_one_architecture(make_project, tmp_path):
    alls = "".join(f"bool b{n} = all<{'true, ' * n}false{', true' * 20}>::value;\n" for n in range(40))
    # Only recursion gets past this build's limit on a fold, and only this architecture asks for it.
    rare = HIP_PRELUDE + f"#ifdef __gfx908__\nstatic_assert(all<{'true, ' * 450}true>::value);\n#endif\n"
    files = {"lib.hpp": SUM, "all.hpp": ALL, "use.cpp": '#include "all.hpp"\n' + USE + alls}
    files |= {f"far/s{n}.cpp": '#include "lib.hpp"\n' for n in range(3)} | {
        "far/rare.cpp": '#include "all.hpp"\n' + rare
    }
    log = tmp_path / "log"
    flags = "--offload-arch=gfx908 -fbracket-depth=400"
    project = make_project(files, flags, hooked_clang(tmp_path, f'echo "$*" >> "{log}"'), hip=True)
    entries = json.loads((project.build_folder / "compile_commands.json").read_text())
    project.write_database(entries[:1])
    assert project.cli("advise").returncode == 0
    project.write_database(entries)
    out = tmp_path / "ck-advisor-run"
    run = last_run(out)
    assert (len(run.suggestions), run.stack.affected, run.stack.swept) == (2, 1, 0)

    done = invoke("verify", out, "--all-sources", "--exclude", "rare.cpp", "--json", cwd=tmp_path)
    [withdrawn] = json.loads(done.stdout)["withdrawn"]
    assert (done.returncode, withdrawn["template"], withdrawn["failure"]["pass"]) == (1, "all", "far/rare.cpp (gfx908)")
    assert ["sum" in each.name for each in out.glob("*/*.patch")] == [True]
    log.write_text("")
    again = invoke("verify", out, "--all-sources", cwd=tmp_path)
    assert (again.returncode, "checked on 4 of the 4 sources" in " ".join(again.stdout.split())) == (0, True)
    assert "far/" not in log.read_text()


class Hog(msgspec.Struct, frozen=True):
    """Notes how many like it run at once."""

    memory: int = 3 * 2**30
    cached: ClassVar[bool] = False
    running: ClassVar[threading.Semaphore] = threading.Semaphore(1)

    def run(self, _):
        is_alone = self.running.acquire(blocking=False)
        threading.Event().wait(0.05)
        if is_alone:
            self.running.release()
        return Result(Outcome(True, "alone" * is_alone, memory=self.memory))


def test_no_more_run_than_the_memory_and_the_cores_allow(tmp_path):
    with LocalExecutor(1000, tmp_path, memory=4 * 2**30) as executor:
        assert executor.workers <= os.cpu_count()
        executor.submit(Hog()).result()
        assert {each.outcome.diagnostics for each in results(executor.submit(Hog()) for _ in range(6))} == {"alone"}


class Grower(msgspec.Struct, frozen=True):
    """Holds 400 MB until one like it is stopped."""

    folder: Path
    cached: ClassVar[bool] = False

    def run(self, workspace):
        self.folder.mkdir(exist_ok=True)
        script = "import os, time\nheld = b'x' * 400 * 2**20\nwhile not os.path.exists('../go'): time.sleep(0.02)"
        with (self.folder / "log").open("a") as log:
            log.write("begun\n")
        try:
            return Result(run([sys.executable, "-c", script], str(self.folder), workspace))
        except Stopped:
            (self.folder.parent / "go").touch()
            raise


def test_the_newest_compile_gives_way_when_those_that_run_outgrow_the_memory(tmp_path):
    machine, limits = Machine(2, memory=700 * 2**20), Limits(seconds=60)
    machine.run(Hog(memory=2**20), limits, bool)
    with ThreadPoolExecutor(2) as threads:
        done = results(threads.submit(machine.run, Grower(tmp_path / name), limits, bool) for name in "ab")
    assert [each.outcome.ok for each in done] == [True, True]
    assert sorted((tmp_path / name / "log").read_text().count("begun") for name in "ab") == [1, 2]


def test_the_cache_keeps_under_its_cap(make_project, tmp_path, monkeypatch):
    project, cache = make_project(FILES), tmp_path / "cache/ck-advisor"
    (cache / "jobs").mkdir(parents=True)
    for number in range(20):
        (cache / f"jobs/{number}").write_bytes(b"x" * 50_000)
        os.utime(cache / f"jobs/{number}", (number, number))
    monkeypatch.setenv("CK_ADVISOR_CACHE_SIZE", "500K")
    assert project.cli("growth", "sum", "--sizes", "1,2,3,4").returncode == 0
    assert sum(size for _, size, _ in cached_files(cache)) <= 500_000
    assert ((cache / "jobs/0").exists(), (cache / "jobs/19").exists()) == (False, True)
    monkeypatch.setenv("CK_ADVISOR_CACHE_SIZE", "lots")
    assert "is not a size" in project.cli("profile").stderr


@pytest.mark.parametrize(
    ("name", "arguments"),
    [("project/build/compile_commands.json", ["profile"]), ("huge.patch", ["verify", "huge.patch"])],
)
def test_input_past_a_limit_is_refused_unread(make_project, tmp_path, name, arguments):
    project = make_project(FILES)
    (tmp_path / name).touch()
    os.truncate(tmp_path / name, 3 * 10**9)
    done = project.cli(*arguments)
    assert (done.returncode, "3,000.0 MB, and the limit is" in done.stderr) == (2, True)


def test_a_trace_past_the_limit_is_refused_unread(tmp_path):
    (tmp_path / "huge.json").write_text('{"traceEvents":[')
    os.truncate(tmp_path / "huge.json", 21 * 10**9)
    done = invoke("analyze", "huge.json", cwd=tmp_path)
    assert (done.returncode, "limit" in done.stderr) == (2, True)


def test_a_patch_is_checked_on_all_sources_of_a_gcc_build(make_project):
    others = {f"s{n}.cpp": f'#include "lib.hpp"\nint s{n} = sum<{n}, 1>::value;\n' for n in range(9)}
    project = make_project({"lib.hpp": SUM, **others}, compiler=GCC)
    done = project.cli("verify", project.patch({"lib.hpp": FOLDED}), "--all-sources", "--json")
    verdict = json.loads(done.stdout)
    assert (len(verdict["checked"]), verdict["swept"], verdict["affected"]) == (8, 1, 9)


def test_the_source_that_bounds_a_wide_build_is_named_with_its_instances(make_project):
    listed = "".join(f"template struct Op<{n}>;\n" for n in range(8))
    project = make_project({"slow.cpp": f"template <int> struct Op {{}};\n{listed}", "a.cpp": "", "b.cpp": ""})

    def seconds(entry):
        return 100 if entry.source.endswith("slow.cpp") else 10

    assert bottleneck_of(project.build(jobs=1), seconds) == Bottleneck(1, 120, [])
    assert bottleneck_of(project.build(jobs=8), seconds) == Bottleneck(8, 100, [SlowSource("slow.cpp", 100, 8)])
