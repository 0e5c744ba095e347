import math
import os
import shlex
import subprocess
import time

import psutil
import pytest
from projects import CLANG, GCC, HIP_PRELUDE, hooked_clang

from ck_advisor.compiler.assembly import Comparison, Listing
from ck_advisor.compiler.executor import until
from ck_advisor.compiler.flags import flatten, read_command
from ck_advisor.compiler.jobs import Assemble, Check, Trace
from ck_advisor.compiler.process import Limits
from ck_advisor.compiler.toolchain import bundled_program, zig_library_flags
from ck_advisor.errors import Stopped
from ck_advisor.verify.timing import judge_time, summarise

both_compilers = pytest.mark.parametrize("compiler", [CLANG, GCC], ids=["clang", "gcc"])
SOURCE = "template <int N> struct s { static const int v = N; };\nint f() { return s<WANTED>::v; }\n"
RUNAWAY = "#define M0 1,\n" + "".join(f"#define M{n} M{n - 1} M{n - 1}\n" for n in range(1, 60)) + "int a[] = {M59};"


def test_flags_that_write_files_are_dropped_and_named():
    line = "ccache c++ -DX=1 -Iinc -MD -MT a.o -MFa.d -save-temps=obj -gsplit-dwarf -mllvm -x=1 -oa.o -c ../a.cpp"
    command = read_command(shlex.split(line), "/nowhere/build", "/nowhere/a.cpp")
    assert command.program == ["c++"]
    assert flatten(command.options) == ["-DX=1", "-I", "/nowhere/build/inc", "-mllvm", "-x=1"]
    assert command.dropped == ["ccache", "-MD", "-MT", "-MF", "-save-temps=obj", "-gsplit-dwarf"]


def test_every_form_of_entry_gives_the_same_unit_and_nothing_is_written(make_project):
    project = make_project({"a b.cpp": SOURCE})
    (project.build_folder / "flags.rsp").write_text("'-DWANTED=1 + 1'\n")
    compiler, folder = shlex.join(CLANG), str(project.build_folder)
    project.write_database(
        [
            {"directory": folder, "file": "../a b.cpp", "command": f"ccache {compiler} @flags.rsp -MD -c '../a b.cpp'"},
            {"directory": ".", "file": "../a b.cpp", "arguments": [*CLANG, "-DWANTED=1 + 1", "-c", "../a b.cpp"]},
            {"directory": folder, "file": "../a b.cpp", "command": f"{compiler} '-DWANTED=$(touch x)' '../a b.cpp'"},
            {"directory": folder, "file": "../m.cppm", "command": f"{compiler} -c ../m.cppm"},
            {"directory": folder, "file": "../gone.cpp", "command": f"{compiler} -c ../gone.cpp"},
        ]
    )
    before, build = project.contents(), project.build()
    first, second = build.units(build.database.entries)
    assert (first.name, second.name) == ("a b.cpp", "a b.cpp [2]")
    assert ("module" in build.skipped["m.cppm"], "does not exist" in build.skipped["gone.cpp"]) == (True, True)
    traces = [project.executor.submit(Trace(unit.passes[0], build.snapshot)).result() for unit in (first, second)]
    assert [each.outcome.ok for each in traces] == [True, False]
    assert traces[0].costs.families[0].samples == ("s<2>",)
    assert project.contents() == before


def test_hip_has_a_host_pass_and_one_for_each_architecture(make_project):
    device_only = "template <int> struct s {};\n#ifdef __gfx908__\ns<1> one;\n#endif\n"
    project = make_project({"k.cpp": HIP_PRELUDE + device_only}, "--offload-arch=gfx908 -Werror", hip=True)
    build = project.build(arch="gfx908")
    [unit] = build.units(build.database.entries)
    assert [each.label for each in unit.passes] == ["k.cpp (host)", "k.cpp (gfx908)", "k.cpp (gfx90a)"]
    assert unit.search_passes == unit.passes[:2]
    traces = [project.executor.submit(Trace(each, build.snapshot)).result() for each in unit.passes]
    assert [each.costs.instantiations for each in traces] == [0, 1, 0]


def test_clang_traces_a_gcc_build_without_the_flags_that_only_gcc_knows(make_project):
    project = make_project({"a.cpp": SOURCE}, "-DWANTED=1 -fconserve-stack -Wlogical-op -Werror", GCC)
    build = project.build()
    [unit] = build.units(build.database.entries)
    assert unit.dropped == ("-fconserve-stack (for tracing only)",)
    assert ("-fconserve-stack",) in unit.passes[0].options
    assert project.executor.submit(Trace(unit.passes[0].traced, build.snapshot)).result().costs.instantiations == 1


@both_compilers
@pytest.mark.parametrize("spelling", ["../inc/a.hpp", "linked/a.hpp", "alias.hpp"])
def test_the_overlay_holds_however_a_header_is_reached(make_project, compiler, spelling):
    files = {
        "inc/a.hpp": "#error old\n",
        "src/a.cpp": f'#include "{spelling}"\nconst char* f() {{ return __FILE__; }}\n',
    }
    project = make_project(files, compiler=compiler, name="pro ject é")
    (project.root / "linked").symlink_to("inc")
    (project.root / "alias.hpp").symlink_to("inc/a.hpp")
    assembled = project.executor.submit(Assemble(project.passes()[0], project.snapshot({"inc/a.hpp": "\n"}))).result()
    assert assembled.outcome.ok, assembled.outcome.diagnostics
    assert str(project.root / "inc/a.hpp") in assembled.outcome.read
    assert "ck-advisor-job" not in assembled.text


@both_compilers
def test_a_precompiled_header_does_not_hide_the_overlay(make_project, compiler):
    project = make_project({"a.hpp": "#pragma once\n", "a.cpp": "int x;\n"}, compiler=compiler)
    forced = project.build_folder / "pch.hxx"
    forced.write_text(f'#include "{project.root}/a.hpp"\n')
    subprocess.run([*compiler, "-x", "c++-header", "-c", forced, "-o", f"{forced}.gch"], check=True)
    arguments = [*compiler, "-Winvalid-pch", "-include", str(forced), "-c", "a.cpp"]
    project.write_database([{"directory": str(project.root), "file": "a.cpp", "arguments": arguments}])
    checked = project.executor.submit(Check(project.passes()[0], project.snapshot({"a.hpp": "#error new\n"}))).result()
    assert "#error new" in checked.outcome.diagnostics


def test_a_cached_result_lasts_until_a_file_that_it_read_changes(make_project):
    project = make_project({"a.hpp": "#define WANTED 1\n", "a.cpp": '#include "a.hpp"\n' + SOURCE})
    job = Trace(project.passes()[0], project.snapshot())
    first = project.executor.submit(job).result()
    assert project.executor.submit(job).result() == first  # to the microseconds in its trace
    (project.root / "a.hpp").write_text("#error new\n")
    assert not project.executor.submit(job).result().outcome.ok


@pytest.mark.parametrize("compiler", [CLANG, GCC])
@pytest.mark.parametrize(
    ("text", "new"),
    [
        ('#if __has_include("local.hpp")\n#include "local.hpp"\n#endif\n', "local.hpp"),
        ("#if __has_include(<deep/local.hpp>)\n#error there\n#endif\n", "late/deep/local.hpp"),
        ("#include <a.hpp>\n", "early/a.hpp"),
        ('#define NAME "a.hpp"\n#include NAME\n', "a.hpp"),
        ("#include <cstddef>\n", "late/stddef.h"),
    ],
)
def test_a_cached_result_ends_when_a_file_appears_where_the_compile_looked(make_project, compiler, text, new):
    project = make_project({"late/a.hpp": "", "a.cpp": text}, "-I../early -I../late", compiler)
    job = Check(project.passes()[0], project.snapshot())
    first = project.executor.submit(job).result()
    project.write({"late/unrelated.hpp": ""})
    assert (first.outcome.ok, project.executor.submit(job).result()) == (True, first)
    project.write({new: "#error new\n"})
    assert not project.executor.submit(job).result().outcome.ok


@pytest.mark.parametrize(("link", "old", "new"), [("a.hpp", "one/a.hpp", "two/a.hpp"), ("now", "one", "two")])
def test_a_cached_result_ends_when_a_link_points_elsewhere(make_project, link, old, new):
    text = '#include "a.hpp"\n' if link == "a.hpp" else '#include "now/a.hpp"\n'
    project = make_project({"one/a.hpp": "", "two/a.hpp": "#error other\n", "a.cpp": text})
    (project.root / link).symlink_to(old)
    job = Check(project.passes()[0], project.snapshot())
    assert project.executor.submit(job).result().outcome.ok
    (project.root / link).unlink()
    (project.root / link).symlink_to(new)
    assert not project.executor.submit(job).result().outcome.ok


@pytest.mark.parametrize(("limits", "why"), [(Limits(seconds=0.5), "after"), (Limits(memory=2**27), "memory")])
def test_limits_end_a_compile(make_project, limits, why):
    project = make_project({"a.cpp": RUNAWAY})
    assert why in project.executor.submit(Check(project.passes()[0], project.snapshot()), limits).result().outcome.ended


def test_the_deadline_leaves_no_compiler_behind(make_project):
    project = make_project({"a.cpp": RUNAWAY})
    job = Check(project.passes()[0], project.snapshot())
    with until(project.executor, time.monotonic() + 0.5) as limited, pytest.raises(Stopped):
        limited.submit(job).result()
    assert [each for each in psutil.Process(os.getpid()).children(recursive=True) if "python" not in each.name()] == []


def test_a_job_goes_on_while_any_call_waits_for_it(make_project, tmp_path):
    hook = f'case "$*" in *a.cpp*) while [ ! -e "{tmp_path}/go" ]; do sleep 0.05; done;; esac'
    project = make_project({"a.cpp": ""}, compiler=hooked_clang(tmp_path, hook))
    job = Check(project.passes()[0], project.snapshot())
    with until(project.executor, math.inf) as first:
        first.submit(job)
        joined = project.executor.submit(job)
        alone = first.submit(Check(job.pass_, project.snapshot({"a.cpp": "int x;"})))
    with pytest.raises(Stopped):
        alone.result()
    (tmp_path / "go").touch()
    assert joined.result().outcome.ok


def test_the_bundled_clang_needs_no_system_header(make_project):
    compiler = bundled_program()
    flags = shlex.join(["-DWANTED=1", *zig_library_flags(compiler[0])])
    project = make_project({"a.cpp": "#include <iostream>\n" + SOURCE}, flags, compiler)
    outcome = project.executor.submit(Check(project.passes()[0], project.snapshot())).result().outcome
    assert outcome.ok, outcome.diagnostics
    assert all("ziglang" in path or path.endswith("a.cpp") for path in outcome.read)


CODE = "\t.text\n\t.globl f\nf:\n\tjmp .L{0}\n.L{0}:\n\tcall {1}\n{1}:\n\tcall outside\n\t.bss\ncount:\n\t.zero 4\n"


def test_listings_are_alike_whatever_their_own_names():
    def difference(text):
        return Comparison(Listing(CODE.format(1, "old")), Listing(text)).difference()

    assert difference(CODE.format(7, "new")) is None
    assert difference(CODE.format(1, "old").replace("outside", "other")) == "old has other instructions"
    assert difference(CODE.format(1, "old") + "second:\n\t.zero 4\n") is not None


def test_gpu_kernels_may_change_places_though_padding_follows_the_last():
    def listing(*kernels, padding=256):
        code = "".join(f"\t.text\n\t.globl {name}\n{name}:\n\ts_nop {len(name)}\n\ts_endpgm\n" for name in kernels)
        return Listing(f"{code}\t.text\n\t.p2alignl 6, 3212836864\n\t.fill {padding}, 4, 3212836864\n")

    assert Comparison(listing("one", "other"), listing("other", "one")).difference() is None
    assert Comparison(listing("one", "other"), listing("one", "other", padding=48)).difference() is not None


def test_the_interval_is_student_s():
    timing = summarise([1.0] * 4, [0.7, 0.8, 0.9, 1.0], ["a"])
    assert (timing.ratio, timing.low, timing.high) == pytest.approx((0.8426, 0.6599, 1.0759), abs=2e-4)
    assert judge_time(timing) is None
    assert judge_time(summarise([1.0] * 3, [0.99] * 3, ["a"])) is None
    assert judge_time(summarise([1.0] * 3, [0.9] * 3, ["a"])) == "faster"
    assert judge_time(summarise([1.0] * 3, [1.1] * 3, ["a"])) == "slower"
