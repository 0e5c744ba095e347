"""growth, and the unit tests that advise writes."""

import json
import math
import subprocess

import pytest
from projects import clang_with_a_library

from ck_advisor.traces.fitting import fit

LIBRARY = """\
#pragma once
namespace lib {
template <int... I> struct seq {};
template <class... T> struct list {};
template <int... I> struct flat { static constexpr int value = (0 + ... + I); };
template <int... I> struct sum { static constexpr int value = 0; };
template <int H, int... I> struct sum<H, I...> { static constexpr int value = H + sum<I...>::value; };
template <int N> struct halve { static constexpr int value = 1 + halve<N / 2>::value; };
template <> struct halve<0> { static constexpr int value = 0; };
template <int Row, int N> struct cell { static constexpr int value = 1 + cell<Row, N - 1>::value; };
template <int Row> struct cell<Row, 0> { static constexpr int value = 0; };
template <int N> struct grid { static constexpr int value = cell<N, N>::value + grid<N - 1>::value; };
template <> struct grid<0> { static constexpr int value = 0; };
template <int I, class L> struct at;
template <class H, class... T> struct at<0, list<H, T...>> { using type = H; };
template <int I, class H, class... T> struct at<I, list<H, T...>> : at<I - 1, list<T...>> {};
constexpr int total() { return 0; }
template <class H, class... T> constexpr int total(H head, T... tail) { return int(sizeof(head)) + total(tail...); }
}
"""
MAIN = '#include "lib.hpp"\nint a = lib::sum<1, 2, 3>::value + lib::grid<8>::value;\n'


def grown(project, *arguments):
    done = project.cli("growth", *arguments, "--sizes", "4,8,16,32,48", "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("flat", "constant"),
        ("halve", "log"),
        ("sum", "linear"),
        ("at", "linear"),
        ("total", "linear"),
        ("grid", "quadratic"),
    ],
)
def test_implementations_are_told_apart(make_project, name, shape):
    project = make_project({"lib.hpp": LIBRARY, "main.cpp": MAIN})
    assert grown(project, name)["before"]["instantiations_fit"]["shape"] == shape


def test_before_and_after_a_patch_in_a_source_of_its_own(make_project, tmp_path):
    text = LIBRARY.replace("#pragma once", "") + "int a = lib::grid<16>::value;\n"
    project = make_project({"main.cpp": text})
    patch = project.patch({"main.cpp": text.replace("cell<N, N>::value", "N")})
    result = grown(project, "lib::grid", "--use", "lib::grid<{N}>::value", "--after", patch, "--report", "g.html")
    assert result["before"]["instantiations"] == [n + n * (n + 3) // 2 for n in (4, 8, 16, 32, 48)]
    assert result["after"]["instantiations"] == [4, 8, 16, 32, 48]
    assert (tmp_path / "g.html").read_text().count("<polyline") == 4


def test_bad_input_is_explained(make_project):
    project = make_project({"lib.hpp": LIBRARY, "main.cpp": MAIN})
    for arguments, message in [
        (["gird"], "Did you mean: lib::grid"),
        (["grid", "--use", "lib::grid<4>"], "the same at every size"),
        (["grid", "--use", "lib::grid<{types}>"], "No use of lib::grid that grows compiles"),
        (["grid", "--sizes", "1,2,x,4"], "--sizes"),
    ]:
        done = project.cli("growth", *arguments)
        assert done.returncode == 2 and message in done.stderr


@pytest.mark.parametrize(
    ("cost", "shape"),
    [
        (lambda n: 900 + 7 * n, "linear"),
        (lambda n: n * math.log2(n), "linear"),
        (lambda n: n**3, "steeper than quadratic"),
    ],
)
def test_an_offset_or_a_log_factor_does_not_change_the_shape(cost, shape):
    sizes = [4, 8, 16, 32, 64, 128]
    assert fit(sizes, [round(cost(n)) for n in sizes], noise=0).shape == shape


def test_emitted_tests_pass_before_and_after_and_catch_a_fault(make_project, tmp_path):
    uses = "".join(
        f"int x{n} = lib::sum<{', '.join(map(str, range(n, n + 60)))}>::value;\n" for n in range(0, 3000, 100)
    )
    project = make_project({"lib.hpp": LIBRARY, "main.cpp": '#include "lib.hpp"\n' + uses}, "-Wall -Werror")
    project.commit("Start")
    assert project.cli("advise", "--emit-tests", "--budget", "3m").returncode == 0
    [tests] = (tmp_path / "ck-advisor-run/tests").iterdir()
    assert "static_assert(lib::sum<>::value == 0);" in tests.read_text()

    def passes():
        command = [
            *clang_with_a_library(),
            "-std=c++17",
            "-Wall",
            "-Werror",
            f"-I{project.root}",
            "-fsyntax-only",
            tests,
        ]
        return subprocess.run(command, capture_output=True).returncode == 0

    assert passes()
    project.git("apply", tmp_path / f"ck-advisor-run/patches/{tests.stem}.patch")
    assert passes()
    project.write({"lib.hpp": LIBRARY.replace("H + sum", "H - sum")})
    assert not passes()
