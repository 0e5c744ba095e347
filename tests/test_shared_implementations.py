"""A one-header library's implementation, which a macro has every program compile, with real CMake, clang and GCC."""

import pytest
from cmake_projects import CMakeProject, both, programs, run

pytestmark = pytest.mark.usefixtures("any_build_is_worth_it")

DECLARED = "".join(f"int f{n}();\n" for n in range(200))
DEFINED = "".join(f"int f{n}() {{ return {n} * SCALE; }}\n" for n in range(12))
LIBRARY = f"""#pragma once
#ifndef SCALE
#define SCALE 1
#endif
{DECLARED}int own();
@declared@
#ifdef LIBRARY_MAIN
#include <cstdio>
{DEFINED}int main() {{ std::printf("%d", own()); }}
@defined@
#endif
"""


def library(declared="", defined=""):
    return LIBRARY.replace("@declared@", declared).replace("@defined@", defined)


@pytest.mark.parametrize(("setter", "compiler"), [("source", "gcc"), ("header", "clang"), ("flag", "clang")])
def test_programs_link_one_implementation_wherever_its_macro_is_set(tmp_path, setter, compiler):
    setting = "#define LIBRARY_MAIN\n"
    header = f'#ifndef H\n#define H\n#define SCALE 2\n{setting * (setter == "header")}#include "library.hpp"\n#endif\n'
    files = programs(4, lambda n: f"int own() {{ return f{n}() + (EOF < 0); }}", header) | {"library.hpp": library()}
    if setter == "source":
        files |= {name: setting + text for name, text in files.items() if name.endswith(".cpp")}
    lists = "add_compile_definitions(LIBRARY_MAIN)\n" * (setter == "flag") + "add_subdirectory(t)\n"
    project = CMakeProject(tmp_path / "my shop", lists, files, compiler, ["-DCMAKE_POSITION_INDEPENDENT_CODE=ON"])
    [offered] = project.advise()[1]["suggestions"]
    assert (offered["technique"], len(offered["checked"])) == ("shared-implementation, precompiled-header", 4)
    assert project.cli("apply", project.out, "--all").returncode == 0
    assert project.built("t/t0", "t/t3") == ["1", "7"]
    assert "U _Z2f3v" in run("nm", "build/t/CMakeFiles/t3.dir/t3.cpp.o", cwd=project.root)
    if setter == "source":
        run("cmake", "build", "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON", cwd=project.root)
        assert project.built("t/t3") == ["7"]


CLOSING = "int is_open();", "int state = 1;\nint is_open() { return state; }\nstruct End { ~End() { state = 0; } } end;"
TRAPS = {
    "its own copy of count": ("static int count;", "int next() { return ++count; }", "int own() { return count; }"),
    "level may be used before": ("extern int level;", "int level = f1();", "int early = level;"),
    "is_open may be used after": (CLOSING[0], CLOSING[1], "struct Last { ~Last() { is_open(); } } last;"),
    "before main would change": ("__attribute__((constructor)) static void early() { f1(); }", "", ""),
    "the code of mode would change": (
        "#ifdef LIBRARY_MAIN\ninline int mode() { return 2; }\n#else\ninline int mode() { return 1; }\n#endif",
        "int use() { return mode(); }",
        "int own() { return mode(); }",
    ),
    "would still define f20": ("", "int f20() { return 1; }", "#ifndef SEEN\nint f20() { return 1; }\n#endif"),
    "": (f"{CLOSING[0]}\ninline int once = f1();", CLOSING[1], "int early = f2() + once + is_open();"),
}


@both
def test_an_implementation_that_cannot_stand_apart_is_refused(tmp_path, compiler):
    files, lists = {}, ""
    for n, (declared, defined, own) in enumerate(TRAPS.values()):
        files[f"h{n}.hpp"] = library(declared, f"#define SEEN\n{defined}").replace("<cstdio>", "<stdio.h>")
        files[f"h{n}.hpp"] = files[f"h{n}.hpp"].replace("std::", "")
        files[f"a{n}.cpp"] = f'#define LIBRARY_MAIN\n#include "h{n}.hpp"\n{own}\n'
        lists += f"add_executable(app{n} a{n}.cpp)\n"
    project = CMakeProject(tmp_path / "shop", lists, files, compiler, ["-DCMAKE_CXX_FLAGS=-std=c++17"])
    for n, why in enumerate(TRAPS):
        lines = f"""add_library(once OBJECT once.cpp)
target_precompile_headers(app{n} PRIVATE h{n}.hpp)
target_sources(app{n} PRIVATE $<TARGET_OBJECTS:once>)"""
        verdict = project.verify(lines, {"once.cpp": f'#define LIBRARY_MAIN\n#include "h{n}.hpp"'})
        assert (verdict["verdict"] in ("changed", "broken"), why in verdict["reason"]) == (bool(why), True), verdict
