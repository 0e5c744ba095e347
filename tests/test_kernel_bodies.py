"""Keeping kernels' bodies from the host pass."""

import pytest
from projects import HIP_PRELUDE
from test_commands import SUM

from ck_advisor.propose.kernel_bodies import KernelBodies
from ck_advisor.search.budget import Budget
from ck_advisor.search.loop import Search
from ck_advisor.syntax.host_effects import with_host_effects
from ck_advisor.syntax.kernels import kernel_marks
from ck_advisor.verify.confirm import Extent, Timed
from ck_advisor.verify.kernel_guards import read_guards
from ck_advisor.verify.kernels import check_kernels

BASE = SUM + HIP_PRELUDE + "template <int N> HD int work() { return sum<" + "1, " * 30 + "N>::value; }\n"
GUARD = "#if defined(__HIP_DEVICE_COMPILE__) || !defined(__HIP__)"
KERNELS = {
    "plain": (
        "(int* __restrict__ out, [[maybe_unused]] const int)\n{\n    *out = work<N>();\n}",
        f"{{\n{GUARD}\n    *out",
    ),
    "one_line": ("(int* out, unsigned int) { *out = work<N>(); }", "#else\n    static_cast<void>(out);\n#endif\n}"),
    "windows": (
        "(int* out, int)\r\n{ // é\r\n\t*out = work<N>();\r\n}\r\n\r\n\r\n\r\n",
        "\tstatic_cast<void>(out);\r\n",
    ),
    "lets_in": (
        "(int* out, int)\n{\n#if(!defined(__HIP_DEVICE_COMPILE__) || defined(__gfx90a__))\n*out = work<N>();\n"
        "#else\n(void)out;\n#endif\n}",
        "#if(!(defined(__HIP__) || defined(__HIP_DEVICE_COMPILE__)) || defined(__gfx90a__))",
    ),
    "guarded": ("(int* out, int)\n{\n#ifdef __HIP_DEVICE_COMPILE__\n*out = 1;\n#else\n(void)out;\n#endif\n}", None),
    "defaulted": ("(int* out, int = 1)\n{\n    *out = work<N>();\n}", None),
}


def library(names):
    files = {"base.hpp": BASE}
    for number, name in enumerate(names):
        files[f"{name}.hpp"] = f'#include "base.hpp"\ntemplate <int N> KERNEL void {name}{KERNELS[name][0]}\n'
        second = "unsigned" if name == "one_line" else "int"
        files[f"{name}.cpp"] = f'#include "{name}.hpp"\ntemplate KERNEL void {name}<{number}>(int*, {second});\n'
    return files


def searched(project, sources):
    session = project.session(sources)
    others = list(session.build.units(session.build.database.entries))
    Search(session, Budget(1800), lambda: Extent(others, takes_all=True, timed=Timed.NOT)).run([KernelBodies(1800)])
    return session, session.confirmation.confirmed


def test_every_spelling_is_found_also_in_headers_that_the_searched_source_does_not_read(make_project):
    generic = (
        '#include "base.hpp"\ntemplate <class K, class... A> KERNEL void entry(A... args)\n{\n    K{}(args...);\n}\n'
    )
    files = {
        **library(KERNELS),
        "entry.hpp": generic,
        "entry.cpp": '#include "entry.hpp"\nusing Late = int;\n#include "late.inc"\n',
        "late.inc": "Late late;\n",
    }
    session, stack = searched(make_project(files, "-Wall -Wextra -Werror", hip=True), ["plain.cpp"])
    assert (session.run.refused, stack.verdict.verdict, stack.verdict.swept) == ([], "lighter", 4)
    assert {each.level for each in stack.verdict.code} == {"identical"}
    for name, (_, words) in KERNELS.items():
        text = stack.files.read(f"{name}.hpp").decode()
        assert words in text if words else text == files[f"{name}.hpp"]
    assert b"static_cast<void>(sizeof...(args));" in stack.files.read("entry.hpp")
    host, device = stack.verdict.work
    assert (host.instantiations_after, device.instantiations_after) == (1, device.instantiations_before)


def test_bodies_that_are_little_of_the_host_s_work_stay_and_the_run_says_so(make_project):
    files = library(["plain"])
    files["plain.cpp"] += "int host = sum<" + "2, " * 400 + "2>::value;\n"
    session, stack = searched(make_project(files, hip=True), ["plain.cpp"])
    why = "the kernels' bodies are only 7% of the instantiations in plain.cpp (host)"
    assert (stack.suggestions, session.run.declined) == ((), {"plain": why})


def test_a_header_that_would_not_compile_for_the_host_is_left_out(make_project):
    defining = '#include "base.hpp"\ntemplate <int N> KERNEL void k()\n{\n#define LATER 1\n}\n'
    defining += "#if !LATER\n#error lost\n#endif\n"
    files = {**library(["plain"]), "odd.hpp": defining, "odd.cpp": '#include "odd.hpp"\n'}
    session, stack = searched(make_project(files, hip=True), ["plain.cpp"])
    assert (session.run.refused, stack.verdict.files) == ([], ("plain.hpp",))


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("work<N>()", "work<N + 1>()", "gets other tokens"),
        ("*out", "#if !__HIP_DEVICE_COMPILE__\n#error\n#endif\n*out", "for the host"),
    ],
)
def test_the_gate_refuses_another_device_pass_or_a_broken_host_pass(make_project, executor, old, new, why):
    files = library(["plain"])
    project = make_project(files, hip=True)
    after = project.snapshot({"plain.hpp": files["plain.hpp"].replace(old, new)})
    verdict = check_kernels(project.build(), executor, [], project.snapshot(), after)
    assert (verdict.verdict, why in verdict.reason) == ("broken", True)


ZONE = (
    "bool enrol(int);\ntemplate <int N> struct zone { static inline bool on = enrol(N); enum { n = sizeof(&on) }; };\n"
)


def test_a_body_that_the_host_needs_stays_though_no_source_instantiates_it(make_project):
    timed = f'#include "base.hpp"\n{ZONE}template <int N> KERNEL void timed(int* out)\n{{\n*out = zone<N>::n;\n}}\n'
    project = make_project({**library(["plain"]), "timed.hpp": timed, "timed.cpp": '#include "timed.hpp"\n'}, hip=True)
    session, stack = searched(project, ["plain.cpp"])
    assert (session.run.refused, stack.verdict.files) == ([], ("plain.hpp",))
    guarded = timed.replace("*out = zone<N>::n;", f"{GUARD}\n*out = zone<N>::n;\n#endif")
    passes = [each for each in project.passes() if each.source.endswith("timed.cpp")]
    verdict = session.verifier.check(project.snapshot(), project.snapshot({"timed.hpp": guarded}), passes)
    assert (verdict.verdict, "no longer always instantiates zone<N>" in verdict.reason) == ("changed", True)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (ZONE, {"zone"}),
        ("template <class T> struct z { inline static const id mine{next()}; };", {"z"}),
        ("template <class T> struct z { static int id; };\ntemplate <class T> int z<T>::id = next();", {"z"}),
        ("template <class T> __attribute__((device)) unsigned overflows;", {"overflows"}),
        (
            ZONE + "template <int N = 1> HD int f() { return zone<N>::n; }\n#define TIMED(n) f<n>()\n"
            "template <int N> using z = zone<N>;\ntemplate <int N> struct other {};",
            {"zone", "f", "TIMED", "z"},
        ),
        (
            "template <class T> struct z { static inline constexpr int n = 1; static inline int f() { return 1; } };",
            set(),
        ),
        ("template <class T> constexpr int size = sizeof(T);\ntemplate <class T> T f(T);", set()),
    ],
)
def test_what_gives_the_host_something_to_initialise(text, names):
    assert with_host_effects([text.encode()]) == names


def test_the_macros_that_mark_a_kernel():
    macros = (
        "#define BOUNDED(n) __global__ __launch_bounds__(n)\n#define LONG \\\n    __global__\n"
        "#define LISTED __attribute__((global, used))\n#define DEVICE __device__\n__global__ void k();\n"
    )
    assert kernel_marks([macros.encode()]) == {"__global__", "BOUNDED", "LONG", "LISTED"}


ON_A_GPU, FOR_THE_CPU_TOO = "#ifdef __HIP_DEVICE_COMPILE__", "#ifndef __HIP__\n#define __global__\n#endif\n"
BODY, KEPT = "*out = zone<N>::n;", "#else\n(void)sizeof(zone<N>);"


@pytest.mark.parametrize(
    ("before", "body", "outcome"),
    [
        (FOR_THE_CPU_TOO, f"{GUARD}\n{BODY}\n{KEPT}", "guarded"),
        ("", f"{ON_A_GPU}\n{BODY}\n{KEPT}", "guarded"),
        ("", f"#if __HIP__ && !(__HIP_DEVICE_COMPILE__)\n(void)sizeof(zone<N>);\n#else\n{BODY}", "guarded"),
        ("", f"{GUARD}\n*out = +zone<N>::n;\n{KEPT}", "rewritten"),
        ("", f"{GUARD}\n{BODY}\n{KEPT}\nstatic_assert(N);", "rewritten"),
        (FOR_THE_CPU_TOO, f"{ON_A_GPU}\n{BODY}\n{KEPT}", "for a build without HIP"),
        ("", f"#if defined(__gfx90a__) || defined(__gfx942__)\n{BODY}\n{KEPT}", "for another GPU"),
        ("", f"{GUARD}\n{BODY}\n#else\nusing unused = zone<N>;", "instantiates zone<N>"),
        ("", f"{GUARD}\n{BODY}\n#else\n(void)sizeof(zone<N>*);", "instantiates zone<N>"),
        ("", f"{GUARD}\n{BODY}\n#else\nif constexpr(N > 2) (void)sizeof(zone<N>);", "instantiates zone<N>"),
    ],
)
def test_anyones_guard_is_read_for_every_target(before, body, outcome):
    old, new = (
        f"{before}{ZONE}template <int N> __global__ void k(int* out)\n{{\n{each}\n}}\n".encode()
        for each in (BODY, f"{body}\n#endif")
    )
    guards = read_guards([(old, new)], [old])
    assert outcome in guards.faults.get("k", "guarded" if guards.only_guarded == {"k"} else "rewritten")
