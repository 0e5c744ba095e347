"""Precompiled headers, unity batches and explicit instantiations, with real CMake, clang and GCC."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from cmake_projects import SHARED, CMakeProject, both, programs, run
from projects import CLANG, HIP_PRELUDE
from test_commands import FILES

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.demangling import signature_of
from ck_advisor.compiler.fingerprint import fingerprint_of
from ck_advisor.compiler.include_tree import ReadIncludes
from ck_advisor.compiler.precompiled import as_built
from ck_advisor.compiler.timed_pair import TimedPair
from ck_advisor.propose.build.headers import Headers
from ck_advisor.propose.build.macros import settings_of
from ck_advisor.propose.build.shared_calls import call_of, with_aliases
from ck_advisor.search import build_changes
from ck_advisor.search.levers import levers_text
from ck_advisor.settings import BuildSettings
from ck_advisor.store.records import Levers

pytestmark = pytest.mark.usefixtures("any_build_is_worth_it")
UNITE = "set_target_properties(app PROPERTIES UNITY_BUILD ON)"


def program(*names):
    declared = "".join(f"int {name}();\n" for name in names)
    printed = "".join(f'    printf("%d ", {name}());\n' for name in names)
    return f'#include "shared.hpp"\nextern "C" int printf(const char*, ...);\n{declared}int main() {{\n{printed}}}\n'


@both
def test_batches_are_offered_without_the_sources_that_would_change(tmp_path, compiler):
    sources = {
        "plain": "int plain() { return 1; }",
        "first": "static int helper() { return 2; }\nstatic int pick(int) { return 3; }\n"
        "int first() { return helper() + pick(0); }",
        "clash": "static int helper() { return 4; }\nint clash() { return helper(); }",
        "overload": "static int pick(long) { return 5; }\nint overload() { return pick(0); }",
        "more": "int more() { return SIZE; }",
        "last": "int last() { return 7; }",
    }
    files = {f"{name}.cpp": f'#include "shared.hpp"\n{text}\n' for name, text in sources.items()}
    files["shared.hpp"] = SHARED + "#ifndef SIZE\n#define SIZE 6\n#endif\n"
    files["macro.cpp"] = '#define SIZE 8\n#include "shared.hpp"\nint macro() { return SIZE; }\n'
    files["main.cpp"] = program(*sources, "macro")
    listed = " ".join(name for name in files if name.endswith(".cpp"))
    project = CMakeProject(tmp_path / "my shop é", f"add_executable(app {listed})\n", files, compiler)
    untouched = project.contents()
    said, summary = project.advise("--skip", "precompiled-header")
    assert project.contents() == untouched
    assert "parsing headers that several sources read" in said
    [offered] = summary["suggestions"]
    assert (offered["technique"], offered["verdict"], offered["build"]["compiles"]) == ("unity-batch", "faster", [8, 3])
    assert offered["build"]["left_out"] == {
        "macro.cpp": "in no batch, since it sets SIZE before an include that reads it"
    }
    assert "UNITY_GROUP app_1" in (project.out / offered["patch"]).read_text()
    assert project.cli("report", project.out, "--out", tmp_path / "r.md").returncode == 0
    assert "Rebuild after editing one source" in (tmp_path / "r.md").read_text()
    assert project.cli("apply", project.out, "--all").returncode == 0
    assert "(clash.cpp overload.cpp PROPERTIES UNITY_GROUP app_2)" in (project.root / "CMakeLists.txt").read_text()
    assert project.built("app") == ["1 5 4 5 6 7 8 "]
    run("cmake", "-DSHOP_FAST_BUILD=OFF", "build", cwd=project.root)
    assert len(json.loads((project.root / "build/compile_commands.json").read_text())) == 8


TRAPS = {
    "redefinition of": ("static int f() { return 1; }", "static int f() { return 2; }"),
    "the code of b would change": (
        "static int f(int) { return 1; }",
        "static int f(long) { return 2; }\nint b() { return f(0); }",
    ),
    "the code of c would change": (
        "#define STEP -",
        "#ifndef STEP\n#define STEP +\n#endif\nint c(int x, int y) { return x STEP y; }",
    ),
    "its own copy of count": (
        '#include "count.hpp"\nint a() { return ++count; }',
        '#include "count.hpp"\nint b() { return ++count; }',
    ),
    "before main would change": ("int f(int);\nint x = f(1);", "int f(long);\nint y = f(2);"),
    # Clang gives d fewer landing pads in the batch, and the handler must be compared all the same.
    "the code of d would change": (
        "int note(int);\nvoid quiet() {}",
        "int note(long);\nvoid risk(), quiet();\n"
        "int d() { try { risk(); quiet(); } catch (...) { return note(1); } return 0; }",
    ),
}


@both
def test_a_batch_that_changes_the_program_is_refused(tmp_path, compiler):
    files = {"count.hpp": "#pragma once\nstatic int count;\n"}
    for number, pair in enumerate(TRAPS.values()):
        files |= {f"{side}{number}.cpp": f"{text}\n" for side, text in zip("ab", pair, strict=True)}
    lists = "".join(f"add_library(trap{n} SHARED a{n}.cpp b{n}.cpp)\n" for n in range(len(TRAPS)))
    project = CMakeProject(tmp_path / "shop", lists, files, compiler)
    for number, why in enumerate(TRAPS):
        verdict = project.verify(UNITE.replace("app", f"trap{number}"))
        assert verdict["verdict"] == ("changed" if number else "broken"), why
        assert verdict["reason"].startswith(f"b{number}.cpp: ") and why in verdict["reason"]


def test_a_static_library_brings_no_program_what_it_did_not_link(tmp_path):
    members = {
        "before main": "int enrol();\nstatic int done = enrol();\nint b() { return done; }",
        "define hook in its place": "int hook() { return 0; }",
        "it needs shop::elsewhere": "namespace shop { int elsewhere(); int b() { return elsewhere(); } }",
    }
    files = {f"b{n}.cpp": text for n, text in enumerate(members.values())}
    files |= {
        "a.cpp": "int a() { return 0; }",
        "main.cpp": "int a();\nint hook() { return 1; }\nint main() { return a(); }",
    }
    lists = "".join(f"add_library(lib{n} STATIC a.cpp b{n}.cpp)\n" for n in range(3))
    lists += "".join(f"add_executable(app{n} main.cpp)\ntarget_link_libraries(app{n} lib{n})\n" for n in range(3))
    project = CMakeProject(tmp_path / "shop", lists, files)
    for number, why in enumerate(members):
        verdict = project.verify(UNITE.replace("app", f"lib{number}"))
        assert (verdict["verdict"], why in verdict["reason"]) == ("changed", True), verdict["reason"]


@both
def test_programs_share_a_header_but_for_those_that_it_would_change(tmp_path, compiler):
    header = "#pragma once\n" + "".join(f"int declared{n}();\n" for n in range(200))
    header += "#ifndef SIZE\n#define SIZE 1\n#endif\ninline int size() { return SIZE; }\n"
    files = programs(8, lambda n: f'int main() {{ printf("%d", {n} + size()); }}', header)
    files["t/t0.cpp"] = "#define SIZE 20\n" + files["t/t0.cpp"]
    files["t/t1.cpp"] = '#include "big.hpp"\n' + files["t/t1.cpp"]
    files["t/big.hpp"] = "#define SIZE 30\n"
    project = CMakeProject(tmp_path / "shop", "add_subdirectory(t)\n", files, compiler)
    _, summary = project.advise()
    [offered] = summary["suggestions"]
    assert (offered["technique"], offered["files"]) == ("precompiled-header", ["t/CMakeLists.txt"])
    assert offered["checked"] == [f"t/t{n}.cpp" for n in range(2, 8)]
    assert offered["build"]["left_out"] == {
        "t/t1.cpp": "without the precompiled header, since the code of size would change"
    }
    run("git", "apply", project.out / offered["patch"], cwd=project.root)
    assert b"\n" not in (project.root / "t/CMakeLists.txt").read_bytes().replace(b"\r\n", b"")
    assert project.built("t/t0", "t/t1", "t/t7") == ["20", "31", "8"]


@both
def test_programs_that_set_the_same_macro_share_a_header_that_sets_it_too(tmp_path, compiler):
    header = "#pragma once\n" + "".join(f"int declared{n}();\n" for n in range(200))
    header += "#ifndef SIZE\n#define SIZE 1\n#endif\ninline int size() { return SIZE; }\n"
    files = programs(5, lambda _: 'int main() { printf("%d", size()); }', header)
    for number, size in enumerate(["20", "20  // as the others", "20\r", "20", "30"]):
        files[f"t/t{number}.cpp"] = f"#define SIZE {size}\n" + files[f"t/t{number}.cpp"]
    project = CMakeProject(tmp_path / "shop", "add_subdirectory(t)\n", files, compiler)
    [offered] = project.advise()[1]["suggestions"]
    assert (offered["technique"], offered["checked"]) == ("precompiled-header", [f"t/t{n}.cpp" for n in range(4)])
    assert project.cli("apply", project.out, "--all").returncode == 0
    assert (project.root / "t/precompiled_macros.hpp").read_text().endswith("\n#define SIZE 20\n")
    assert project.built("t/t1", "t/t4") == ["20", "30"]


def test_programs_whose_macro_cannot_be_repeated_share_the_headers_that_it_does_not_steer(tmp_path):
    files = programs(4, lambda _: '#include "../steered.hpp"\nint main() { return depth(); }', INLINE)
    files = {name: f"#define DEEP\n{text}" if name.endswith(".cpp") else text for name, text in files.items()}
    files["steered.hpp"] = INLINE.replace("inline int", "inline long").replace(" f", " g").replace("all", "every")
    files["steered.hpp"] += "#ifdef DEEP\ninline int depth() { return __INCLUDE_LEVEL__; }\n#endif\n"
    project = CMakeProject(tmp_path / "shop", "add_subdirectory(t)\n", files)
    [offered] = project.advise()[1]["suggestions"]
    patch = (project.out / offered["patch"]).read_text()
    assert (re.findall(r"PRIVATE (.*)\)", patch), len(offered["checked"])) == (["../shared.hpp"], 4)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ('\ufeff # define A(x) "a//b"\n#include <a>\n#define B\n', ['#define A(x) "a//b"']),
        ("#ifdef X\n#define A\n#endif\n#define B\n#include <a>\n", ["", "#define B"]),
        ("#define A 1 \\\r\n + 2\n#undef B\n#define C /* of\n */\n#include <a>\n", ["", "", ""]),
    ],
)
def test_only_a_plain_definition_ahead_of_an_include_is_repeated(text, lines):
    assert [each.line for each in settings_of(text.encode())] == lines


def test_programs_that_the_header_of_the_many_would_change_get_another(tmp_path):
    header = "#pragma once\n" + "".join(f"int declared{n}();\n" for n in range(200))
    files = programs(16, lambda n: '#include "test.hpp"\n' * (n < 12) + "int main() {}", header)
    files["t/test.hpp"] = '#pragma once\n#include "../shared.hpp"\nint failures = 0;\n'
    files["t/test.hpp"] += "".join(f"int check{n}();\n" for n in range(40))
    project = CMakeProject(tmp_path / "shop", "add_subdirectory(t)\n", files)
    [offered] = project.advise("--only", "precompiled-header")[1]["suggestions"]
    patch = (project.out / offered["patch"]).read_text()
    assert sorted(re.findall(r"PRIVATE (.*)\)", patch)) == ["../shared.hpp", "test.hpp"]
    assert (len(offered["checked"]), offered["build"]["left_out"]) == (16, {})


def test_one_source_that_sets_a_macro_costs_the_others_no_header(make_project, executor):
    def declaring(name, count):
        return "#pragma once\n" + "".join(f"int {name}{n}();\n" for n in range(count))

    files = {"checks.hpp": declaring("check", 12) + "#ifdef QUIET\n#endif\n", "large.hpp": declaring("large", 600)}
    both_headers = '#include "checks.hpp"\n#include "large.hpp"\n'
    files |= {f"t{n}.cpp": both_headers for n in range(30)} | {"quiet.cpp": f"#define QUIET\n{both_headers}"}
    build = make_project(files).build()
    passes = [unit.passes[0] for unit in build.units(build.selected)]
    trees = {each: executor.submit(ReadIncludes(each, build.snapshot)).result() for each in passes}
    choice = Headers(build, trees).best({(each,): each for each in passes}, share=0.4)
    assert len(choice.users) == 30
    assert [Path(each.strip('"')).name for each in choice.includes] == ["checks.hpp", "large.hpp"]


def test_a_header_that_the_build_writes_is_not_precompiled_for_sources_that_may_not_wait_for_it(make_project, executor):
    declaring = "#pragma once\n" + "".join(f"int declared{n}();\n" for n in range(300))
    files = {"shared.hpp": declaring, "build/made.hpp": declaring.replace("declared", "made")}
    files |= {f"s{n}.cpp": '#include "shared.hpp"\n' + ("#include <made.hpp>\n" if n else "") for n in range(8)}
    build = make_project(files, "-I.").build()
    passes = [unit.passes[0] for unit in build.units(build.selected)]
    headers = Headers(build, {each: executor.submit(ReadIncludes(each, build.snapshot)).result() for each in passes})
    choice = headers.best({(each,): each for each in passes}, share=0.2)
    assert ("<made.hpp>" in choice.includes, len(choice.users)) == (True, 7)


def test_a_large_header_for_most_goes_before_a_small_one_for_all_and_is_compiled_once(tmp_path):
    def declaring(name, count):
        return "#pragma once\n" + "".join(f"int {name}{n}();\n" for n in range(count))

    files = {
        "small.hpp": declaring("small", 300),
        "large.hpp": "#ifdef OWN\n#endif\n".join(["", declaring("large", 300)]),
    }
    for n in range(16):
        own = f"#define OWN {n}\n" if n >= 10 else ""
        files[f"t{n % 2}/t{n}.cpp"] = f'{own}#include "../small.hpp"\n#include "../large.hpp"\nint main() {{}}\n'
    for folder in range(2):
        files[f"t{folder}/CMakeLists.txt"] = "".join(f"add_executable(t{n} t{n}.cpp)\n" for n in range(folder, 16, 2))
    project = CMakeProject(tmp_path / "shop", "add_subdirectory(t0)\nadd_subdirectory(t1)\n", files)
    [offered] = project.advise()[1]["suggestions"]
    patch = (project.out / offered["patch"]).read_text()
    assert sorted(re.findall(r"PRIVATE (.*)\)", patch)) == ["small.hpp", "small.hpp large.hpp"]
    assert offered["build"]["compiles"] == [16, 18]


@both
def test_a_class_is_instantiated_once_but_not_for_a_source_that_specialises_it(tmp_path, compiler):
    members = "".join(f"    int m{n}() const {{ return std::make_pair(1, Tag<{n}>()).first; }}\n" for n in range(6))
    header = f"{SHARED}template <int> struct Tag {{}};\n"
    header += f"template <class T> struct Big {{\n{members}    int all() const;\n}};\n"
    header += f"template <class T> int Big<T>::all() const {{ return {' + '.join(f'm{n}()' for n in range(6))}; }}\n"
    files = programs(7, lambda n: f'int main() {{ printf("%d", {n} + Big<int>().all()); }}', header)
    files["t/t1.cpp"] = files["t/t1.cpp"].replace(
        "int main", "template <> int Big<int>::all() const { return 40; }\nint main"
    )
    project = CMakeProject(tmp_path / "shop", "add_subdirectory(t)\n", files, compiler)
    _, summary = project.advise("--skip", "precompiled-code")
    [offered] = summary["suggestions"]
    in_the_header = " precompiled-instantiation," if compiler == "clang" else ""
    assert offered["technique"] == f"precompiled-header,{in_the_header} explicit-instantiation"
    assert list(offered["build"]["left_out"]) == ["t/t1.cpp"]
    assert project.cli("apply", project.out, "--all").returncode == 0
    assert "extern template class Big<int>;" in (project.root / "t/shared_instantiations.hpp").read_text()
    assert project.built("t/t0", "t/t1", "t/t6") == ["6", "41", "12"]


def test_shared_calls_are_instantiated_in_the_header_but_for_those_that_it_cannot_name(tmp_path):
    header = f"{SHARED}template <int N> int sum() {{ if constexpr (N) return N + sum<N - 1>(); else return 0; }}\n"
    header += "template <class T> class Safe {\n    int code() const { return sum<9>(); }\n    friend int main();\n};\n"
    header += "template <class T> int twice(const T& each) { return 2 * each.held + sum<3>(); }\n"
    body = 'struct Own { int held; };\nint main() { printf("%d", Safe<int>().code() + twice(Own{2})); }'
    files = programs(5, lambda _: body, header)
    project = CMakeProject(tmp_path / "shop", "add_subdirectory(t)\n", files, flags=["-DCMAKE_CXX_FLAGS=-std=c++17"])
    [offered] = project.advise("--only", "precompiled-header,precompiled-instantiation")[1]["suggestions"]
    assert (offered["technique"], len(offered["checked"])) == ("precompiled-header, precompiled-instantiation", 5)
    assert project.cli("apply", project.out, "--all").returncode == 0
    written = (project.root / "t/precompiled_instantiations.hpp").read_text()
    assert re.findall(r"(?m)^    (.*);$", written) == ["::sum<9>()"]
    assert project.built("t/t0", "t/t4") == ["55", "55"]


INLINE = "#pragma once\n" + "".join(f"inline int f{n}() {{ return {n}; }}\n" for n in range(50))
INLINE += f"inline int all() {{ return {' + '.join(f'f{n}()' for n in range(50))}; }}\n"


def test_a_header_s_code_is_generated_once_for_the_programs_that_can_link_it(tmp_path):
    header = f"{INLINE}int hook();\ninline int unused() {{ return hook(); }}\n"
    files = programs(7, lambda n: f'int main() {{ printf("%d", {n} + all()); }}', header)
    files["t/hook.cc"] = "int hook() { return 1; }\n"
    files["t/CMakeLists.txt"] = """file(GLOB sources *.cpp)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
endforeach()
add_library(hook OBJECT hook.cc)
target_compile_definitions(hook PRIVATE OWN)
"""
    files["t/CMakeLists.txt"] += "".join(f"target_link_libraries(t{n} hook)\n" for n in range(6))
    flags = ["-DCMAKE_POSITION_INDEPENDENT_CODE=ON"]
    project = CMakeProject(tmp_path / "shop", "add_subdirectory(t)\n", files, flags=flags)
    [offered] = project.advise()[1]["suggestions"]
    assert (offered["technique"], len(offered["checked"])) == ("precompiled-header, precompiled-code", 6)
    assert offered["build"]["left_out"] == {
        "t/t6.cpp": "without the precompiled header, since its shared functions would need hook, which t6 may lack"
    }
    assert project.cli("apply", project.out, "--all").returncode == 0
    assert project.built("t/t0", "t/t5", "t/t6") == ["1225", "1230", "1231"]
    assert "U _Z3allv" in run("nm", "build/t/CMakeFiles/t5.dir/t5.cpp.o", cwd=project.root)


SHARED_CODE_TRAPS = {
    "their own copy of count": ("static int count;\ninline int next() { return ++count; }", ""),
    "would bring more than functions": (
        "int note();\n__attribute__((constructor)) static void early() { note(); }",
        "",
    ),
    "would need crc32": ('extern "C" int crc32();\ninline int sum() { return crc32(); }', ""),
    "defines mode in another way": (
        "inline int mode() { return 1; }",
        "inline int mode() { return 2; }\nint other() { return mode(); }",
    ),
    "": ("int note();\ninline int twice() { return 2 * note(); }\ninline int once = twice();", ""),
}


def test_shared_code_that_would_change_a_program_or_its_link_is_refused(tmp_path):
    files, lists = {}, ""
    for n, (header, beside) in enumerate(SHARED_CODE_TRAPS.values()):
        files[f"h{n}.hpp"], files[f"b{n}.cpp"] = f"#pragma once\n{header}\n", f"{beside}\n"
        files[f"a{n}.cpp"] = f'#include "h{n}.hpp"\nint note() {{ return 1; }}\nint main() {{}}\n'
        lists += (
            f"add_library(lib{n} b{n}.cpp)\nadd_executable(app{n} a{n}.cpp)\ntarget_link_libraries(app{n} lib{n})\n"
        )
    project = CMakeProject(tmp_path / "shop", lists, files, flags=["-DCMAKE_CXX_FLAGS=-std=c++17"])
    unlinked = "target_precompile_headers(app4 PRIVATE h4.hpp)\ntarget_compile_options(app4 PRIVATE -fpch-codegen)"
    assert "nothing would define twice" in project.verify(unlinked)["reason"]
    for n, why in enumerate(SHARED_CODE_TRAPS):
        lines = f"""add_library(code OBJECT code.cpp)
target_compile_options(code PRIVATE -fpch-codegen "SHELL:-Xclang -building-pch-with-obj")
target_precompile_headers(code PRIVATE h{n}.hpp)
target_precompile_headers(app{n} REUSE_FROM code)
target_sources(app{n} PRIVATE $<TARGET_OBJECTS:code>)"""
        verdict = project.verify(lines, {"code.cpp": "// Empty."})
        assert (verdict["verdict"] in ("changed", "broken"), why in verdict["reason"]) == (bool(why), True), verdict


@both
def test_a_source_is_compiled_once_for_the_programs_that_its_place_does_not_change(tmp_path, compiler):
    main = 'int base = 10 + printf("");\nint own();\nint main() { printf("%d", base + own()); }'
    bodies = ["int own() { return 1; }", "int own() { return 2; }", "int own() { return 3; }"]
    bodies.append("extern int base;\nstruct E { int n; E() : n(base) {} } early;\nint own() { return early.n; }")
    files = programs(4, bodies.__getitem__)
    files["common/main.cpp"] = f'extern "C" int printf(const char*, ...);\n{main}\n'
    spellings = ["../common/main.cpp", "${PROJECT_SOURCE_DIR}/common/main.cpp"] * 2
    files["t/CMakeLists.txt"] = "".join(f"add_executable(t{n} {each} t{n}.cpp)\n" for n, each in enumerate(spellings))
    project = CMakeProject(tmp_path / "my shop", "add_subdirectory(t)\n", files, compiler)
    [offered] = project.advise("--only", "shared-object")[1]["suggestions"]
    assert (offered["technique"], offered["build"]["compiles"]) == ("shared-object", [8, 6])
    [why] = offered["build"]["left_out"].values()
    assert why.startswith("compiled again for t3, since t/t3.cpp may use base before common/main.cpp")
    assert project.cli("apply", project.out, "--all").returncode == 0
    assert project.built("t/t0", "t/t1", "t/t2", "t/t3") == ["11", "12", "13", "20"]


SHARING_TRAPS = {
    "compile it unalike": ("target_compile_definitions(b PRIVATE OWN)", ""),
    "targets that compile it": ("target_compile_options(b PRIVATE -coverage)", ""),
    "flags reach the new target": ("set_property(TARGET a b PROPERTY COMPILE_OPTIONS --coverage)", ""),
    "without waiting for what a generates": ("add_custom_target(g)\nadd_dependencies(a g)\nadd_dependencies(b g)", ""),
    "define mode in different ways": ("", "inline int mode() { return 2; }\nint own() { return mode(); }"),
}


@pytest.mark.parametrize("why", SHARING_TRAPS)
def test_an_object_that_programs_cannot_share_is_refused(tmp_path, why):
    lines, own = SHARING_TRAPS[why]
    files = {"main.cpp": "inline int mode() { return 1; }\nint main() { return mode(); }\n", "own.cpp": f"{own}\n"}
    lists = f"add_executable(a main.cpp own.cpp)\nadd_executable(b main.cpp own.cpp)\n{lines}\n"
    sharing = (
        "add_library(once OBJECT main.cpp)\nset_property(TARGET a b PROPERTY SOURCES own.cpp $<TARGET_OBJECTS:once>)"
    )
    verdict = CMakeProject(tmp_path / "shop", lists, files).verify(sharing)
    assert (verdict["verdict"], why in verdict["reason"]) == ("changed", True), verdict["reason"]


DOCTEST = """#pragma once
namespace doctest::detail {
struct TestSuite { const char* name; };
int setTestSuite(const TestSuite&), regTest(int);
}
#define JOIN(a, b) a##b
#define AT_START(number, deed) static const int JOIN(DOCTEST_ANON_VAR_, number) = doctest::detail::deed;
#define SUITE(name) AT_START(__COUNTER__, setTestSuite({name}))
#define CASE(name) AT_START(__COUNTER__, regTest(name))
SUITE("")
"""


@both
def test_doctest_cases_are_batched_unless_they_could_join_another_suite(tmp_path, compiler):
    texts = {"a": "CASE(1)", "b": "CASE(2) CASE(3)", "c": 'SUITE("open") CASE(4)'}
    files = {f"{name}.cpp": f'#include "doctest.h"\n{text}\n' for name, text in texts.items()}
    lists = "add_library(plain SHARED a.cpp b.cpp c.cpp)\nadd_library(open SHARED c.cpp a.cpp)\n"
    project = CMakeProject(tmp_path / "shop", lists, {**files, "doctest.h": DOCTEST}, compiler)
    assert project.verify(UNITE.replace("app", "plain"))["verdict"] == "faster"
    refused = project.verify(UNITE.replace("app", "open"))
    assert (refused["verdict"], "could join a doctest suite" in refused["reason"]) == ("changed", True)


@pytest.mark.parametrize(
    ("symbol", "call"),
    [
        ("_ZNK3BoxIiE3getEPFviiE", "some<Box<int> const&>().get(some<void (*)(int, int)>())"),
        ("_ZNO3BoxIiE2asIcEET_v", "some<Box<int>&&>().as<char>()"),
        ("_ZN3BoxIiEC2IcEERKT_", "Box<int>(some<char const&>())"),
        ("_ZN2ns3v11ltIiEEbRK3BoxIT_ES3_", "operator<(some<Box<int> const&>(), some<int>())"),
        ("_ZN2ns2v14findIiEEvT_", "ns::find<int>(some<int>())"),
        ("_ZNK3BoxIiEcvbEv", "some<Box<int> const&>().operator bool()"),
        ("_ZN3BoxIiE4nameB5cxx11Ev", "some<Box<int>&>().name()"),
        ("_ZN3BoxIiED2Ev", ""),
        ("_ZNSt6vectorIiSaIiEE11_M_allocateEm", ""),
    ],
)
def test_a_symbol_is_written_as_a_call(symbol, call):
    assert call_of(signature_of(symbol)) == call


def test_a_member_template_of_a_plain_class_is_called_on_an_object():
    assert call_of(signature_of("_ZN6Parser3addIiEEvT_"), {"Parser"}) == "some<Parser&>().add<int>(some<int>())"


def test_a_long_type_that_calls_repeat_gets_one_name_ahead_of_its_first_use():
    inner = "geometry::Point<unsigned long, double>"
    outer = f"geometry::Polygon<{inner}, geometry::Closed>"
    calls = [f"some<{outer}&>().operator<<(some<{outer}>())", f"::area(some<{outer}>(), some<{inner}>())"]
    assert with_aliases(calls) == (
        ["some<Polygon_1&>().operator<<(some<Polygon_1>())", "::area(some<Polygon_1>(), some<Point_2>())"],
        [f"using Point_2 = {inner};", "using Polygon_1 = geometry::Polygon<Point_2, geometry::Closed>;"],
    )


@both
def test_a_specialisation_after_a_precompiled_instantiation_is_refused(tmp_path, compiler):
    files = {"box.hpp": "#pragma once\ntemplate <class T> struct Box { T held; };\n"}
    files["use.hpp"] = '#pragma once\n#include "box.hpp"\ninline int size() { return sizeof(Box<int>); }\n'
    files["a.cpp"] = (
        '#include "box.hpp"\ntemplate <> struct Box<int> {};\n#include "use.hpp"\nint main() { return size(); }\n'
    )
    project = CMakeProject(tmp_path / "shop", "add_executable(app a.cpp)\n", files, compiler)
    verdict = project.verify("target_precompile_headers(app PRIVATE use.hpp)")
    assert (verdict["verdict"], "after instantiation" in verdict["reason"]) == ("broken", True)


def plain_sources(count=6):
    files = {f"s{n}.cpp": f'#include "shared.hpp"\nint s{n}() {{ return {n}; }}\n' for n in range(count)}
    return {**files, "shared.hpp": SHARED}, f"add_library(app SHARED {' '.join(files)})\n"


def test_a_source_that_never_compiled_is_named_at_the_end_and_in_the_patch(tmp_path):
    files, lists = plain_sources()
    files["s0.cpp"] = "namespace shop { int total() { return unknown; } }\n"
    files["s1.cpp"] += "namespace shop { int total(); int twice() { return 2 * total(); } }\n"
    project = CMakeProject(tmp_path / "shop", lists.replace("SHARED", "STATIC"), files)
    printed, summary = project.advise("--only", "unity-batch")
    [offered] = summary["suggestions"]
    assert offered["build"]["failing"] == ["s0.cpp"]
    assert "which s0.cpp may define" in offered["build"]["left_out"]["s1.cpp"]
    for text in (printed.partition("The whole build")[2], (project.out / offered["patch"]).read_text()):
        assert "Not compiling, with or without the patch: s0.cpp" in text


def test_a_static_and_a_shared_library_of_the_same_sources_get_the_same_batches(tmp_path):
    files = {f"s{n}.cpp": f'#include "shared.hpp"\nint s{n}() {{ return {n}; }}\n' for n in range(4)}
    files |= {f"c{n}.cpp": f"static int own() {{ return {n}; }}\nint c{n}() {{ return own(); }}\n" for n in range(2)}
    lists = "".join(f"add_library({kind.lower()} {kind} {' '.join(files)})\n" for kind in ("STATIC", "SHARED"))
    project = CMakeProject(tmp_path / "shop", lists, {**files, "shared.hpp": SHARED})
    said, summary = project.advise("--skip", "precompiled-header")
    assert "Compiled more than once" in said
    [offered] = summary["suggestions"]
    assert offered["build"]["compiles"] == [12, 4]
    patch = project.out / offered["patch"]
    run("git", "apply", patch, cwd=project.root)
    project.built()

    run("git", "apply", "-R", patch, cwd=project.root)
    stale = project.cli("verify", patch, "-p", "build", "--root", ".")
    assert (stale.returncode, "out of date" in stale.stderr, "cmake" in stale.stderr) == (2, True, True)


def test_a_batch_that_crashes_the_compiler_is_halved(tmp_path):
    files, lists = plain_sources(6)
    crashing = tmp_path / "crashing"
    crashing.write_text(
        '#!/bin/sh\nfor each; do case $each in *.cxx) if grep -q s0.cpp "$each" && grep -q s5.cpp "$each"; then\n'
        'echo "shared.hpp:1:1: internal compiler error: in f" >&2; exit 1; fi; esac; done\nexec g++ "$@"\n'
    )
    crashing.chmod(0o755)
    _, summary = CMakeProject(tmp_path / "shop", lists, files, str(crashing)).advise("--only", "unity-batch")
    [offered] = summary["suggestions"]
    assert (offered["build"]["compiles"], offered["build"]["left_out"]) == ([6, 2], {})


def test_a_version_from_git_or_the_clock_is_no_change(tmp_path):
    files, lists = plain_sources(5)
    files["version.cpp"] = "const char* version() { return VERSION; }\n"
    lists += (
        "execute_process(COMMAND git describe --always --dirty WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}\n"
        '  OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE)\nstring(TIMESTAMP now "%s.%f")\n'
        'add_library(about version.cpp)\ntarget_compile_definitions(about PRIVATE VERSION="${version}${now}")\n'
    )
    project = CMakeProject(tmp_path / "shop", lists, files | {".gitignore": "build\n"})
    for words in ("init", "add .", "-c user.name=a -c user.email=a@b commit -m first"):
        run("git", *words.split(), cwd=project.root)
    assert project.verify(UNITE)["verdict"] == "faster"


def test_an_alias_has_the_code_of_what_it_names():
    def function(name, result):
        return f"\t.text\n\t.weak\t{name}\n{name}:\n\tmovl\t${result}, %eax\n\tret\n"

    aliased = fingerprint_of(function("c2", 1) + "\t.weak\tc1\n\t.set\tc1,c2\n").digest_of("c1")
    copies = [fingerprint_of(function("c2", 1) + function("c1", result)).digest_of("c1") for result in (1, 2)]
    assert [aliased.is_like(each) for each in copies] == [True, False]


def test_a_call_that_is_seen_not_to_throw_is_no_change_but_another_handler_is(tmp_path):
    def digest(quiet, caught):
        body = f"{{ S s; loud(); }} quiet(); try {{ loud(); }} catch ({caught}) {{}}"
        (tmp_path / "f.cpp").write_text(f"struct S {{ ~S(); }};\nvoid loud(), quiet() {quiet};\nvoid f() {{ {body} }}")
        return fingerprint_of(run(*CLANG, "-S", "-fno-verbose-asm", "-o", "-", "f.cpp", cwd=tmp_path)).digest_of(
            "_Z1fv"
        )

    assert [digest("", "int").is_like(digest(*each)) for each in (("noexcept", "int"), ("", "long"))] == [True, False]


OBSTACLES = {
    "it does not configure in a scratch copy: CMake Error": (
        'if(CMAKE_SOURCE_DIR MATCHES "ck-advisor-job")\n  message(FATAL_ERROR moved)\nendif()\n'
    ),
    "Lines at the end of CMakeLists.txt have no effect": "return()\n",
}


@pytest.mark.parametrize("why", OBSTACLES)
def test_what_keeps_cmake_from_being_patched_is_named_and_the_rewrites_go_on(tmp_path, why):
    files, lists = plain_sources(4)
    project = CMakeProject(
        tmp_path / "shop",
        lists + "add_library(sums use.cpp)\n" + OBSTACLES[why],
        files | FILES,
        flags=["-DCMAKE_CXX_STANDARD=17", "-DCMAKE_CXX_FLAGS=-fbracket-depth=2048"],
    )
    said, summary = project.advise("--only", "unity-batch,class-fold", rewrites=True)
    assert why in said
    assert [each["technique"] for each in summary["suggestions"]] == ["class-fold"]


def test_a_change_to_the_build_stacks_with_the_rewrites(tmp_path):
    files, lists = plain_sources(5)
    flags = ["-DCMAKE_CXX_STANDARD=17", "-DCMAKE_CXX_FLAGS=-fbracket-depth=2048"]
    project = CMakeProject(tmp_path / "shop", lists.replace("SHARED", "SHARED use.cpp"), files | FILES, flags=flags)
    _, summary = project.advise("--only", "unity-batch,class-fold", rewrites=True)
    assert [each["technique"] for each in summary["suggestions"]] == ["class-fold", "unity-batch"]
    assert (summary["stack"]["files"], summary["stack"]["build"]["compiles"]) == (["CMakeLists.txt", "lib.hpp"], [6, 1])
    project.cli("report", project.out, "--out", report := tmp_path / "report.md")
    assert f"{summary['levers']['back_end']:.0%} generating and optimising code" in report.read_text()
    assert project.cli("verify", project.out).returncode == 0
    _, summary = project.advise("--from", project.out, "--only", "class-fold")
    assert [each["technique"] for each in summary["suggestions"]] == ["class-fold", "unity-batch"]
    assert "Wrote 2 suggestions" in project.cli("apply", project.out, "--all").stdout


def test_an_excluded_file_is_not_edited_and_a_compiler_cache_keeps_its_hits(tmp_path):
    files, lists = plain_sources(3)
    launcher = tmp_path / "ccache"
    launcher.write_text('#!/bin/sh\nexec "$@"\n')
    launcher.chmod(0o755)
    project = CMakeProject(tmp_path / "shop", lists, files, flags=[f"-DCMAKE_CXX_COMPILER_LAUNCHER={launcher}"])
    said, summary = project.advise("--exclude", "CMakeLists.txt")
    assert "The build of app stays as it is" in said
    assert "can cost ccache its hits" in said
    assert summary["suggestions"] == []


def test_another_build_system_gets_a_checked_header_to_wire_in(make_project, tmp_path):
    project = make_project(plain_sources(7)[0])
    done = project.cli("advise", "-j", 1)
    assert "still to be wired in" in done.stdout
    text = (tmp_path / "ck-advisor-run/by-hand/precompiled-1.hpp").read_text()
    assert ("-include-pch precompiled-1.hpp.pch" in text, text.splitlines()[-1]) == (True, '#include "shared.hpp"')


def test_hip_gets_a_header_for_each_pass_and_its_flags_work_as_written(make_project, tmp_path, monkeypatch):
    monkeypatch.setattr(build_changes, "_LEAST_PARSING_OF_HIP", 0)
    header = f"#pragma once\n{HIP_PRELUDE}" + "".join(f"HD int declared{n}();\n" for n in range(200))
    header += "#ifdef __HIP_DEVICE_COMPILE__\nconstexpr int side = 77;\n#else\nconstexpr int side = 88;\n#endif\n"
    body = "KERNEL void k{0}(int* out) {{ *out = side; }}\nint h{0}() {{ return side; }}\n"
    files = {f"s{n}.cpp": f'#include "shared.hpp"\n{body.format(n)}' for n in range(5)}
    project = make_project({**files, "shared.hpp": header}, hip=True)
    assert "still to be wired in" in project.cli("advise", "-j", 1, "--only", "precompiled-header").stdout
    command, using = [*CLANG, "-std=c++17", "-nogpuinc", "-nogpulib"], []
    for written in (tmp_path / "ck-advisor-run/by-hand").iterdir():
        making, flag = re.findall(r"(?m)^//   (.*)", written.read_text())
        shutil.copy(written, project.root)
        run(*command, *making.split(), cwd=project.root)
        using += flag.split()
    command += ["-x", "hip", "--offload-arch=gfx90a", *using, "-S", "-o", "-", "s0.cpp"]
    for side, value in (("host", "$88"), ("device", "0x4d")):
        assert value in run(*command, f"--cuda-{side}-only", cwd=project.root)
    planned = subprocess.run([*command[:-4], "-c", "s0.cpp", "-###"], cwd=project.root, capture_output=True, text=True)
    assert len({*re.findall(r'"-include-pch" "(.*?)"', planned.stderr)}) == 2


@both
def test_a_build_with_a_precompiled_header_is_timed_with_it(tmp_path, executor, compiler):
    files = {
        "lib.hpp": "#pragma once\nconstexpr int n = 1;\n",
        "a.cpp": '#include "lib.hpp"\nstatic_assert(n == 1, "");\n',
    }
    lists = "add_library(app a.cpp b.cpp)\ntarget_precompile_headers(app PRIVATE lib.hpp)\n"
    spy, log = tmp_path / "spy", tmp_path / "log"
    spy.write_text(
        f'#!/bin/sh\necho "$@" >> {log}\nexec {shutil.which({"clang": "clang++-19", "gcc": "g++"}[compiler])} "$@"\n'
    )
    spy.chmod(0o755)
    project = CMakeProject(tmp_path / "shop", lists, files | {"b.cpp": ""}, str(spy))
    build = Build(BuildSettings(project.root / "build", (project.root / "a.cpp",), project.root))
    [pass_] = next(build.units(build.named)).passes
    assert (pass_.sharers, as_built(pass_)[1] is not None) == (2, True)
    after = build.snapshot.overlaid({"lib.hpp": b"#pragma once\nconstexpr int n = 2;\n"})
    timed = executor.submit(TimedPair(pass_, build.snapshot, after, False)).result()
    assert (timed.before.ok, "static" in timed.outcome.diagnostics) == (True, True)
    assert all("outer.hpp" in line for line in log.read_text().splitlines() if line.endswith("a.cpp"))


@pytest.mark.parametrize("generator", ["Unix Makefiles", "Ninja"])
def test_a_target_outside_all_is_not_drawn_into_it(tmp_path, generator):
    files = programs(4, lambda _: "int main() {}", INLINE)
    files["t/CMakeLists.txt"] += "set_target_properties(t0 PROPERTIES EXCLUDE_FROM_ALL ON)\n"
    files["t/CMakeLists.txt"] += "add_executable(covered EXCLUDE_FROM_ALL t1.cpp)\n"
    project = CMakeProject(tmp_path / "shop", "add_subdirectory(t)\n", files, flags=["-G", generator])
    [offered] = project.advise()[1]["suggestions"]
    assert len(offered["checked"]) == 3
    reusing = "target_precompile_headers(t0 PRIVATE shared.hpp)\ntarget_precompile_headers(t1 REUSE_FROM t0)"
    assert project.verify(reusing)["reason"] == "it changes whether a build of all targets has t0"


def test_clang_precompiles_beside_a_forced_include(tmp_path):
    files = programs(4, lambda n: f"int own() {{ return {n} + all(); }}", INLINE)
    files["forced.hpp"] = '#pragma once\nextern "C" int printf(const char*, ...);\n'
    files["forced.hpp"] += 'int own();\nint main() { printf("%d", own()); }\n'
    lists = 'string(APPEND CMAKE_CXX_FLAGS " -include ${PROJECT_SOURCE_DIR}/forced.hpp")\nadd_subdirectory(t)\n'
    project = CMakeProject(tmp_path / "shop", lists, files)
    assert len(project.advise()[1]["suggestions"][0]["checked"]) == 4
    assert project.cli("apply", project.out, "--all").returncode == 0
    assert project.built("t/t2") == ["1227"]


@pytest.mark.parametrize(("recursion", "last"), [(0.1, "   10%  all else"), (0.4, "These overlap")])
def test_the_levers_add_up_or_are_said_to_overlap(recursion, last):
    assert levers_text(Levers(0.5, 0.2, recursion, 0.1, 8)).splitlines()[-1].startswith(last)
