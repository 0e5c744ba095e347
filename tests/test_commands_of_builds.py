"""Compile commands as today's build systems and compilers write and read them."""

import json
import shlex
import subprocess

import pytest
import zstandard
from projects import CLANG, GCC, HIP_FLAGS, hooked_clang, invoke
from test_commands import FILES, FOLDED

from ck_advisor.compiler import mirror
from ck_advisor.compiler.flags import read_command
from ck_advisor.compiler.jobs import Check, Trace
from ck_advisor.edits.patch_reader import patch_change, read_patch
from ck_advisor.syntax.parsing import Parse
from ck_advisor.traces.ranking import rank


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("--include a.hpp -std=c++17", [("-include", "a.hpp"), ("-std=c++17",)]),
        ("--define-macro=A=1 --include-directory /x", [("-D", "A=1"), ("-I", "/x")]),
        ("-iwithprefix more -O2 other.o", [("-iwithprefix", "more"), ("-O2",)]),
        ("-fmodules-ts -fmodule-mapper=a.modmap -fdeps-format=p1689r5 -fmodules", []),
    ],
)
def test_flags_keep_their_values(flags, options):
    assert read_command(shlex.split(f"c++ {flags} -c a.cpp"), "/nowhere", "/nowhere/a.cpp").options == options


def entries_of(project):
    return json.loads((project.build_folder / "compile_commands.json").read_text())


def test_a_module_map_that_is_not_built_yet_and_an_inner_command_do_no_harm(make_project):
    project = make_project(FILES, "@CMakeFiles/t.dir/use.cpp.o.modmap")
    [entry] = entries_of(project)
    project.write_database([entry, entry | {"arguments": [CLANG[0], "-cc1", "-emit-obj", entry["file"]]}])
    [pass_] = project.passes()
    assert project.executor.submit(Check(pass_, project.snapshot())).result().outcome.ok


@pytest.mark.parametrize("flags", ["-include-pch app.p/all.hpp.pch", "-Iapp.p -Winvalid-pch -include all.hpp"])
def test_a_precompiled_header_is_found_by_its_own_entry(make_project, flags):
    project = make_project({"a.cpp": "int n = known;\n", "pch/all.hpp": "constexpr int known = 1;\n"}, flags)
    [entry], header = entries_of(project), str(project.root / "pch/all.hpp")
    making = entry | {"file": header, "arguments": [*CLANG, "-o", "app.p/all.hpp.pch", "-c", header]}
    project.write_database([making, entry])
    [pass_] = project.passes()
    assert pass_.precompiled == header
    assert project.executor.submit(Check(pass_, project.snapshot())).result().outcome.ok


def test_the_tracing_clang_takes_gccs_own_standard_and_headers(make_project, tmp_path):
    library = tmp_path / "gcc/include/c++"
    library.mkdir(parents=True)
    (library / "newer").write_text("template <class T> concept Any = true;\n")
    newer = tmp_path / "g++"
    newer.write_text(f'#!/bin/sh\nexec {GCC[0]} -std=gnu++20 -isystem "{library}" "$@"\n')
    newer.chmod(0o755)
    project = make_project({"a.cpp": "#include <newer>\n#include <vector>\nstd::vector<int> v;\n"}, compiler=GCC)
    project.write_database([each | {"arguments": [str(newer), "-c", each["file"]]} for each in entries_of(project)])
    [pass_] = project.passes()
    assert project.executor.submit(Trace(pass_.traced, project.snapshot())).result().costs.instantiations > 10


def test_the_gpu_and_the_optimisation_are_those_that_the_compiler_would_take(make_project, tmp_path):
    hipcc = hooked_clang(
        tmp_path, 'case "$*" in *offload-arch*) ;; *) set -- --offload-arch=gfx942 "$@";; esac; set -- -O3 "$@"'
    )
    project = make_project(FILES, HIP_FLAGS.replace("--offload-arch=gfx90a", ""), compiler=hipcc)
    assert [(each.arch, each.options[-1]) for each in project.passes()] == [("gfx942", ("-O3",))] * 2


def test_a_clang_without_statistics_still_traces_and_a_newer_standard_still_parses(make_project, tmp_path):
    renaming = (
        'for a; do shift; case $a in -print-stats) exit 1;; -std=c++2d) a=-std=c++20;; esac; set -- "$@" "$a"; done'
    )
    project = make_project(FILES, "-std=c++2d", compiler=hooked_clang(tmp_path, renaming))
    [pass_], tree = project.passes(), project.snapshot()
    traced = project.executor.submit(Trace(pass_, tree)).result()
    assert (traced.costs.instantiations > 10, traced.ast_bytes) == (True, 0)
    assert project.executor.submit(Parse(pass_, tree)).result().nodes
    assert project.check({"lib.hpp": FOLDED}).verdict == "lighter"


def test_a_template_is_placed_at_its_specialisation(make_project):
    header = "template <int...> struct sum;\ntemplate <> struct sum<> { enum { value }; };\n\n"
    header += "template <int N, int... Ns>\nstruct sum<N, Ns...> { enum { value = N + sum<Ns...>::value }; };\n"
    project = make_project({"lib.hpp": header, "a.cpp": '#include "lib.hpp"\nint n = sum<1, 2, 3>::value;\n'})
    [hotspot] = rank({"a": project.executor.submit(Trace(project.passes()[0], project.snapshot())).result().costs})
    assert (hotspot.name, hotspot.line) == ("sum", 5)


def test_a_template_that_is_declared_in_another_file_is_placed_by_its_members(make_project):
    files = {"fwd.hpp": "template <class> struct box;\ntemplate <class> struct tag;\n"}
    files["lib.hpp"] = "template <> struct box<void>;\ntemplate <class T> struct box<T*> { int get() { return 1; } };\n"
    files["lib.hpp"] += "template <class T> struct tag<T*> {};\n"
    files["a.cpp"] = '#include "fwd.hpp"\n#include "lib.hpp"\nint n = box<int*>().get() + sizeof(tag<int*>);\n'
    project = make_project(files)
    ranked = rank({"a": project.executor.submit(Trace(project.passes()[0], project.snapshot())).result().costs})
    places = {each.name: (each.file, each.line) for each in ranked}
    assert (places["box"], places["tag"]) == ((str(project.root / "lib.hpp"), 2), ("", 0))


def test_doctor_quotes_a_compiler_that_cannot_start(make_project, tmp_path):
    project = make_project(FILES, compiler=hooked_clang(tmp_path, "echo libtinfo.so.5: not found >&2; exit 127"))
    said = project.cli("doctor").stdout
    assert "does not start (libtinfo.so.5: not found)" in said
    assert "Tried the commands of 1" in said


def test_gccs_mirror_is_made_once_and_follows_the_tree(make_project, monkeypatch):
    project, filled = (
        make_project({"a.cpp": '#include "b.hpp"\nstatic_assert(b == 1);\n', "b.hpp": ""}, compiler=GCC),
        [],
    )
    monkeypatch.setattr(mirror.Mirror, "fill", lambda self, fill=mirror.Mirror.fill: filled.append(fill(self)))

    def compiles(files):
        return project.executor.submit(Check(project.passes()[0], project.snapshot(files))).result().outcome.ok

    assert [compiles(each) for each in ({"b.hpp": "const int b = 1;"}, {"c.hpp": ""})] == [True, False]
    assert len(filled) == 1
    project.write({"new.hpp": "const int b = 1;"})
    assert compiles({"b.hpp": '#include "new.hpp"'})


def test_a_copy_in_a_patch_leaves_its_original(make_project, tmp_path):
    project = make_project(FILES)
    project.commit("start")
    project.write({"other.hpp": FOLDED})
    project.git("add", "other.hpp")
    (tmp_path / "copy.patch").write_text(project.git("diff", "--cached", "-C1%", "--find-copies-harder") + "\n")
    (project.root / "other.hpp").unlink()
    [file] = patch_change(read_patch(tmp_path / "copy.patch"), project.snapshot()).files
    assert "copy from" in (tmp_path / "copy.patch").read_text()
    assert (file.path, file.base, file.result) == ("other.hpp", None, FOLDED.encode())


def test_traces_may_be_packed_by_zstd_and_named_for_any_gpu_triple(make_project, tmp_path):
    project = make_project(FILES)
    tracing = [*CLANG, "-std=c++17", "-ftime-trace", "-ftime-trace-granularity=0", "-c", "../use.cpp", "-o", "use.o"]
    subprocess.run(tracing, cwd=project.build_folder, check=True)
    packed = zstandard.compress((project.build_folder / "use.json").read_bytes())
    (project.build_folder / "use-hip-amdgpu9.42-amd-amdhsa-gfx942.json.zst").write_bytes(packed)
    (project.build_folder / "cut.json.zst").write_bytes(packed[: len(packed) // 2])
    found = json.loads(invoke("analyze", project.build_folder, "--json", cwd=tmp_path).stdout)
    assert ({each["pass"] for each in found["files"]}, len(found["sources"])) == ({"host", "gfx942"}, 1)
    assert len({each["instantiation_count"] for each in found["files"]}) == 1
    assert any(each["path"].endswith("cut.json.zst") for each in found["skipped"])
