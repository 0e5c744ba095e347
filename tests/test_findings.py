import json

import pytest
from projects import CLANG, GCC, invoke

from ck_advisor.edits.snapshot import apply_edits
from ck_advisor.findings.disabled import disabled_blocks
from ck_advisor.findings.duplicates import near_identical
from ck_advisor.findings.texts import Texts

KERNEL = """\
#pragma once
namespace lib {
struct half {};
template <class T, int Tile> struct kernel { static int run(int n) { return n * Tile + int(sizeof(T)); } };
}
"""
INSTANCE = """\
// Licence, {year}.

#include "kernel.hpp"

namespace lib {{
// A tile of {tile}.
using gemm_{name} = kernel<{type}, {tile}>;

// Runs it */ twice.
int run_gemm_{name}(int size)
{{
    int total = 0;
    for (int step = 0; step < 2; ++step)
    {{
        total += gemm_{name}::run(size + step);
    }}
    return total;
}}
}} // namespace lib
"""
KINDS = {"f32": ("float", 16), "u64": ("unsigned long", 32), "f16": ("lib::half", 16), "i8": ("char", 64)}
INSTANCES = {
    f"instances/{name[0]}/gemm_{name}.cpp": INSTANCE.format(name=name, type=kind, tile=tile, year=2000 + tile)
    for name, (kind, tile) in KINDS.items()
}
HEAVY = (
    "#pragma once\nnamespace heavy {\n"
    + "".join(f"struct s{n} {{ int a, b; int f() {{ return a + b; }} }};\n" for n in range(4000))
    + "}\n"
)
LIGHT = '#pragma once\n#include "heavy.hpp"\ninline int light() { return 1; }\n'
USER = '#include "light.hpp"\nint {}() {{ return {}; }}\n'
AFTER_A_TYPE = {
    "light.hpp": LIGHT.replace("#include", '#include "kept.hpp"\n#include'),
    "kept.hpp": "struct kept {};\ntemplate <class T> struct box {};\n",
}


def found(project, *arguments):
    done = project.cli("findings", "--json", *arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["findings"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a\n\n#if 0\nit's b\n#endif\n\nc\n", "a\n\nc\n"),
        ("#if 0 // why\na\n#else\nb\n#endif // 0\nc", "b\nc"),
        ("#if (0)\na\n# elif X\nb\n#else\nc\n#endif\n", "# if X\nb\n#else\nc\n#endif\n"),
        ("#if X\na\n#elif 0\nb\n#else\nc\n#endif\n", "#if X\na\n#else\nc\n#endif\n"),
        ("#if 0\n#if 0\na\n#else\nb\n#endif\n#else\n#if false\nc\n#endif\nd\n#endif\n", "d\n"),
        ("\ufeff#if 0\r\na\r\n#else\r\nb\r\n#endif", "\ufeffb\r\n"),
        ('#if 0 || X\na\n#endif\n/*\n#if 0\n#endif\n*/ auto s = R"(\n#if 0\n#endif\n)";\n', None),
    ],
)
def test_an_if_0_block_goes_and_its_other_branches_stay(make_project, before, after):
    project = make_project({"a.hpp": before, "main.cpp": ""})
    edits = [edit for block in disabled_blocks(Texts(project.build().tree)) for edit in block.edits]
    assert apply_edits(before.encode(), edits).decode() == (after or before)


@pytest.mark.parametrize("compiler", [CLANG, GCC])
def test_patches_that_tidy_verify_and_apply(make_project, tmp_path, compiler):
    dead = "#if 0\nint old();\n#else\nint anew();\n#endif\n"
    files = {**INSTANCES, "kernel.hpp": KERNEL + dead, "unread.hpp": dead, "broken.hpp": dead + "#error no\n"}
    project = make_project(files, "-Wall -Werror", compiler)
    project.commit("Start")
    findings = found(project, "--kind", "duplicates", "--kind", "if-0")
    assert [(each["kind"], each["files"][0], each["verdict"]) for each in findings] == [
        ("duplicates", "instances/f/gemm_f16.cpp", "equivalent"),
        ("if-0", "broken.hpp", None),
        ("if-0", "kernel.hpp", "equivalent"),
        ("if-0", "unread.hpp", "equivalent"),
    ]
    assert ["lib::half", "float", "char", "unsigned long"] in findings[0]["varies"]
    assert "no compile time" in findings[0]["saving"] and "cannot preprocess" in findings[1]["no_patch"]
    patches = sorted((tmp_path / "ck-advisor-run/cleanup").iterdir())
    for patch in patches:
        assert json.loads(project.cli("verify", patch, "--json").stdout)["verdict"] == "equivalent"
    project.git("apply", *patches)
    assert (project.root / "instances/u/gemm_u64.cpp").read_text() == (
        '// Licence, 2032.\n\n#include "../gemm_common.inc"\n\n'
        "// A tile of 32.\nDEFINE_GEMM(gemm_u64, unsigned long, 32)\n"
    )
    assert "int run_##NAME_1(int size)" in (project.root / "instances/gemm_common.inc").read_text()
    assert (project.root / "unread.hpp").read_text() == "int anew();\n"


def test_a_tidying_patch_that_changes_a_token_is_refused(make_project):
    project = make_project({"a.hpp": "int a = 1;\n", "unread.hpp": "int b = 1;\n", "main.cpp": '#include "a.hpp"\n'})
    for name in ("a", "unread"):
        done = project.cli("verify", project.patch({f"{name}.hpp": f"int {name[0]} = 2;\n"}), "--tidy", "--json")
        assert (done.returncode, json.loads(done.stdout)["verdict"]) == (1, "changed")


def test_a_run_of_findings_is_applied_and_reported_like_any_other(make_project, tmp_path):
    project = make_project({**INSTANCES, "kernel.hpp": KERNEL})
    assert "4 near-identical sources in instances" in project.cli("findings", "--kind", "duplicates").stdout
    assert invoke("report", "ck-advisor-run", "--out", "r.md", cwd=tmp_path).returncode == 0
    assert "## Cleanup" in (tmp_path / "r.md").read_text() and "## Near-identical" in (tmp_path / "r.md").read_text()
    done = invoke("apply", "ck-advisor-run", "--all", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert (project.root / "instances/gemm_common.inc").exists()


def test_an_include_that_nothing_needs_is_dropped(make_project, tmp_path):
    sources = {f"{name}.cpp": USER.format(name, "light()") for name in "ab"}
    project = make_project({"heavy.hpp": HEAVY, "light.hpp": LIGHT, **sources})
    [heavy] = [each for each in found(project, "a.cpp", "--kind", "include") if each["title"] == "heavy.hpp"]
    assert heavy["chain"] == ["a.cpp", "light.hpp", "heavy.hpp"] and heavy["verdict"] == "faster"
    assert '-#include "heavy.hpp"' in (tmp_path / "ck-advisor-run" / heavy["patch"]).read_text()
    summary = json.loads((tmp_path / "ck-advisor-run/summary.json").read_text())
    stack = summary["stack"]
    assert len(stack["checked"]) + stack["swept"] == stack["affected"] == 2


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"b.cpp": USER.format("b", "heavy::s1().a")}, "b.cpp leans on it for heavy::s1"),
        ({"unbuilt.hpp": USER.format("b", "heavy::s2().a")}, "unbuilt.hpp leans on it for heavy::s2"),
        ({"light.hpp": LIGHT + "#ifdef RARE\nheavy::s3 rare;\n#endif\n"}, "light.hpp uses heavy::s3"),
        ({"light.hpp": LIGHT.replace('hpp"', 'hpp" // IWYU pragma: keep')}, "IWYU"),
        ({"b.cpp": "#define JOIN(a, b) a##b\n" + USER.format("b", "JOIN(hea, vy)::JOIN(s, 1)().a")}, "broken: "),
        (
            {
                "heavy.hpp": HEAVY + "inline int pick(int) { return 1; }\n",
                "light.hpp": LIGHT.replace("#include", '#include "pick.hpp"\n#include'),
                "pick.hpp": "inline int pick(long) { return 2; }\n",
                "b.cpp": USER.format("b", "pick(0)"),
            },
            "leans on it for pick",
        ),
        (
            {
                "heavy.hpp": HEAVY + "inline int pick(int) { return 1; }\n",
                "b.cpp": "#define JOIN(a, b) a##b\nint JOIN(pi, ck)(long);\n" + USER.format("b", "JOIN(pi, ck)(0)"),
            },
            "changed: ",
        ),
        ({"plain.c": '#include "light.hpp"\n'}, "plain.c reads it too"),
        ({"unbuilt.cc": '#include "rows.tbl"\n', "rows.tbl": USER.format("b", "heavy::s2().a")}, "rows.tbl leans"),
        (
            {"unbuilt.cc": '#include "light.hpp"\n#include "after.h"\n', "after.h": "heavy::s2 after;\n"},
            "after.h leans on it for heavy::s2",
        ),
        (
            {"heavy.hpp": HEAVY + "/* #undef WITH_TAX */\n", "b.cpp": USER.format("b", 1) + "#if WITH_TAX\n#endif\n"},
            "for WITH_TAX, in another configuration",
        ),
        (
            {"heavy.hpp": HEAVY + "#ifdef RARE\nint rare();\n#endif\n", "b.cpp": USER.format("b", 1) + "int rare();\n"},
            "for rare, in another configuration",
        ),
        ({"heavy.hpp": HEAVY + '#include "build/made.h"\n', "build/made.h": ""}, "build/made.h is generated"),
        (
            {**AFTER_A_TYPE, "heavy.hpp": HEAVY + "inline bool operator==(kept, kept) { return true; }\n"},
            "operator == ( kept , kept )`, which code can use without naming it",
        ),
        (
            {**AFTER_A_TYPE, "heavy.hpp": HEAVY + "template <> struct box<kept> { int more; };\n"},
            "box",
        ),
    ],
)
def test_an_include_is_kept_where_something_leans_on_it(make_project, files, why):
    project = make_project({"heavy.hpp": HEAVY, "light.hpp": LIGHT, "a.cpp": USER.format("a", "light()"), **files})
    [heavy] = [each for each in found(project, "a.cpp", "--kind", "include") if each["title"] == "heavy.hpp"]
    assert heavy["patch"] is None and why in heavy["no_patch"]


def test_neighbouring_includes_both_go_but_not_both_that_give_one_name(make_project):
    headers = {f"{name}.hpp": HEAVY.replace("heavy", name) + '#include "shared.hpp"\n' for name in ("x", "y")}
    source = '#include "x.hpp"\n#include "y.hpp"\nint a;\n'
    project = make_project({**headers, "shared.hpp": "#pragma once\nstruct shared {};\n", "a.cpp": source})
    assert {each["title"] for each in found(project, "--kind", "include") if each["patch"]} == {"x.hpp", "y.hpp"}
    project.write({"a.cpp": source + "#ifdef RARE\nshared rare;\n#endif\n"})
    whys = {each["no_patch"] for each in found(project, "--kind", "include") if each["title"] in headers}
    assert whys == {"", "a.cpp uses shared"}


def test_patches_stay_out_of_what_is_excluded_also_when_a_source_is_named(make_project):
    dead = "#if 0\nint old();\n#endif\n"
    files = {"vendor/lib.hpp": dead, "a.cpp": '#include "vendor/lib.hpp"\n' + dead}
    project = make_project({**files, "ck-advisor.toml": 'exclude = ["vendor"]\n'})
    for named in ([], ["a.cpp"]):
        assert [each["files"] for each in found(project, *named, "--kind", "if-0")] == [["a.cpp"]]


def test_sources_of_one_shape_are_sorted_into_their_groups(make_project):
    def source(family, number):
        return "".join(f"int {family}_{n}(int {family}_x) {{ return {number} + {family}_{n}0; }}\n" for n in range(14))

    files = {f"s{number}_{family}.cpp": source(f"f{family}", number) for family in range(30) for number in range(4)}
    groups = near_identical(Texts(make_project(files).build().tree))
    assert sorted(sorted(each.path.partition("_")[2] for each in group.members) for group in groups) == sorted(
        [f"{family}.cpp"] * 4 for family in range(30)
    )


def test_what_is_unused_or_repeated_is_listed(make_project):
    header = (
        "#pragma once\n#include <chrono>\nstd::chrono::seconds timeout();\n"
        "template <class T> struct idle {};\ntemplate <class T> struct busy {};\n"
        "template <int N> int sum() { if constexpr (N > 0) return N + sum<N - 1>(); else return 0; }\n"
    )
    sources = {f"{name}.cpp": f'#include "lib.hpp"\nbusy<int> x{name};\nint {name} = sum<900>();\n' for name in "ab"}
    project = make_project({"lib.hpp": header, "old.cc": "int old;\n", **sources})
    findings = found(project)
    titles = {kind: [e["title"] for e in findings if e["kind"] == kind] for kind in {e["kind"] for e in findings}}
    assert (titles["unused-template"], titles["unbuilt-source"]) == (["idle"], ["old.cc"])
    assert titles["extern-template"] == ["sum<900>"] and "precompiled-header" in titles
    [chrono] = [each for each in findings if each["title"] == "<chrono>"]
    assert chrono["chain"][1:] == ["lib.hpp", "<chrono>"] and chrono["no_patch"] == "lib.hpp uses std::chrono"
    assert not any(each["patch"] for each in findings)
