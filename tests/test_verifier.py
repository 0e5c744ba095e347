"""The gates on right and wrong changes, with a real compiler.

In cases/, `//# title: verdict | words of the reason…` starts a change. Its `-` lines are the text to replace, and its
`+` lines the replacement.
"""

import functools
import re
from pathlib import Path

import pytest
from conftest import ask_few_probes
from projects import CLANG, GCC, HIP_PRELUDE, Project, clang_with_a_library, hooked_clang

from ck_advisor.compiler.jobs import Check
from ck_advisor.compiler.local import LocalExecutor
from ck_advisor.compiler.process import Limits
from ck_advisor.compiler.toolchain import bundled_program
from ck_advisor.probes.asking import Ask
from ck_advisor.probes.prelude import Context
from ck_advisor.probes.records import Probe, Question
from ck_advisor.verify.verdict import Failure, Gate
from ck_advisor.verify.verifier import Verifier

pytestmark = pytest.mark.every_probe

WARNINGS = "-O2 -Wall -Wextra -Werror"
PLAIN = '#define HD\n#define ENTRY\n#include "lib.hpp"\n'
HIP = HIP_PRELUDE + '#define ENTRY KERNEL\n#include "lib.hpp"\n'
ON_HIP_TOO = {
    *("right fold", "fold in the wrong direction", "lost base case", "wrong empty case", "dropped const"),
    *("lost static_assert", "lost SFINAE", "lost noexcept", "wrong fallback", "new warning", "comment only"),
    "more work",
}
ON_GCC_TOO = {"right fold", "fold in the wrong direction", "lost static_assert", "left fold of arguments"}
ON_BUNDLED_TOO = {"dropped const"}


def read_cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.hpp")):
        header, source, *changes = [part.partition("\n") for part in path.read_text().split("//# ")[1:]]
        for heading, _, lines in changes:
            title, _, expected = heading.partition(": ")
            new = header[2]
            for old_lines, new_lines in re.findall(r"(?m)((?:^-.*\n)+)((?:^\+.*\n)+)", lines):
                old, replacement = (re.sub(r"(?m)^[-+] ?", "", each).rstrip("\n") for each in (old_lines, new_lines))
                assert new.count(old) == 1, (title, old)
                new = new.replace(old, replacement)
            setups = {"clang": (CLANG, False)}
            setups |= {"hip": (CLANG, True)} if title in ON_HIP_TOO else {}
            setups |= {"gcc": (GCC, False)} if title in ON_GCC_TOO else {}
            setups |= {"bundled": (bundled_program(), False)} if title in ON_BUNDLED_TOO else {}
            # A right change is put to every probe, where a wrong one stops at the first that differs.
            marks = [pytest.mark.slow] if expected == "lighter" and title != "right fold" else []
            for name, (compiler, hip) in setups.items():
                yield pytest.param(
                    header[2], source[2], new, expected.split(" | "), compiler, hip, id=f"{title}-{name}", marks=marks
                )


@pytest.fixture(scope="module")
def shared_project(tmp_path_factory):
    """Changes to one header share its project, so that the old side's answers come from the cache."""
    with LocalExecutor(2, tmp_path_factory.mktemp("cache")) as executor:

        @functools.cache
        def make(header, source, compiler, hip):
            files = {"lib.hpp": header, "use.cpp": (HIP if hip else PLAIN) + source}
            return Project(tmp_path_factory.mktemp("case"), files, WARNINGS, compiler, hip, executor)

        yield make


@pytest.mark.parametrize(("header", "source", "new", "expected", "compiler", "hip"), list(read_cases()))
def test_case(shared_project, header, source, new, expected, compiler, hip):
    project = shared_project(header, source, tuple(compiler), hip)
    verdict = project.check({"lib.hpp": new})
    assert verdict.verdict == expected[0], verdict.reason
    for words in expected[1:]:
        assert words in verdict.reason
    probes = verdict.probes
    is_thorough = bool(probes) and probes.answered > 10 and not probes.unprobed and len(verdict.code) == 1 + hip
    assert is_thorough or expected[0] != "lighter", verdict


SUM = """\
#pragma once
template <int... Ns> struct sum { static constexpr int value = 0; };
template <int N, int... Ns> struct sum<N, Ns...> { static constexpr int value = N + sum<Ns...>::value; };
"""
FOLDED = SUM.replace("sum<Ns...>::value", "(Ns + ... + 0)")
USE = '#include "lib.hpp"\nint use() { return sum<1, 2, 3, 4, 5, 6>::value; }\n'


TABLE = """\
#include <cstddef>
template <std::size_t N> class table {
    template <std::size_t M, std::size_t Most = 2> struct is_tiny { static constexpr bool value = M <= Most; };
  public:
    static_assert(N <= 4096, "too large");
    static constexpr bool tiny = is_tiny<N>::value;
};
"""


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("is_tiny<N>", "is_tiny<N, 3>", "::tiny was"), ('static_assert(N <= 4096, "too large");', "", "4096")],
    ids=["its own is_ implies no standard base", "a check that only far-out numbers fail"],
)
def test_a_class_with_a_trait_of_its_own(shared_project, old, new, words):
    project = shared_project(TABLE, "bool use() { return table<64>::tiny; }\n", tuple(CLANG), False)
    verdict = project.check({"lib.hpp": TABLE.replace(old, new)})
    assert (verdict.verdict, words in verdict.reason) == ("changed", True), verdict.reason


def test_change_on_the_device_alone(make_project):
    source = f'{HIP_PRELUDE}#include "lib.hpp"\nKERNEL void use(int* out) {{ *out = sum<1>::value; }}\n'
    device = "\n#ifdef __HIP_DEVICE_COMPILE__\n(Ns + ... + 0) * 2\n#else\n(Ns + ... + 0)\n#endif\n"
    project = make_project({"lib.hpp": SUM, "use.cpp": source}, hip=True)
    verdict = project.check({"lib.hpp": SUM.replace("sum<Ns...>::value", device)})
    assert verdict.verdict == "changed"
    assert "a probe differs in use.cpp (gfx90a)" in verdict.reason


def test_device_code_that_no_probe_reaches_must_be_identical(make_project):
    body = "struct K { private: HD static int f() { return 1; } friend KERNEL void use(int*); };\n"
    source = f'{HIP_PRELUDE}#include "lib.hpp"\nKERNEL void use(int* out) {{ *out = K::f(); }}\n'
    project = make_project({"lib.hpp": body, "use.cpp": source}, hip=True)
    device = "\n#ifdef __HIP_DEVICE_COMPILE__\nreturn 2;\n#else\nreturn 1;\n#endif\n"
    verdict = project.check({"lib.hpp": body.replace("return 1;", device)})
    assert verdict.verdict == "changed"
    assert "the machine code of use.cpp (gfx90a) differs" in verdict.reason


ASSERTING = """\
#include <cassert>
template <int... Ns> struct sum { static constexpr int value = 0; };
template <int N, int... Ns> struct sum<N, Ns...> { static constexpr int value = N + sum<Ns...>::value; };
template <class T> T halve(T n) {
    assert(n % 2 == 0);
    return n / 2;
}
"""


def test_a_moved_assert_passes(make_project):
    source = '#include "lib.hpp"\nint use(int n) { return halve(n + sum<2, 3, 4, 5, 6, 7>::value); }\n'
    project = make_project({"lib.hpp": ASSERTING, "use.cpp": source})
    folded = ASSERTING.replace("sum<Ns...>::value", "\n\n    (Ns + ... + 0)")
    shifted = project.check({"lib.hpp": folded})
    assert shifted.verdict == "lighter", shifted.reason
    halve = ASSERTING[ASSERTING.index("template <class T> T halve") :]
    moved = project.check({"lib.hpp": folded.replace(halve, "").replace("<cassert>\n", "<cassert>\n" + halve)})
    assert moved.verdict == "lighter", moved.reason
    assert project.check({"lib.hpp": folded.replace("n % 2 == 0", "n % 4 == 0")}).verdict == "changed"


OUT_OF_LINE_STREAM = """\
namespace std { extern struct stream { stream& operator<<(double); stream& operator<<(const void*); } cout; }"""


@pytest.mark.slow
@pytest.mark.parametrize(("compiler", "passed"), [(CLANG, "{} "), (GCC, "const {}& ")], ids=["clang", "gcc"])
def test_print_recursion_to_fold_passes_under_debug_and_lto(make_project, monkeypatch, compiler, passed):
    ask_few_probes(monkeypatch)
    one, many = passed.format("T"), passed.format("Ts").strip() + "... "
    # The `<<` of the bundled libc++ is inline, and too intricate to be shown to do the same.
    has_libstdcxx = compiler == GCC or "-nostdinc" not in clang_with_a_library()
    stream = "#include <iostream>" if has_libstdcxx else OUT_OF_LINE_STREAM
    old = f"""\
{stream}
inline void print() {{ std::cout << '\\n'; }}
template <class T, class... Ts> void print({one}first, {many}rest) {{ std::cout << first << ' '; print(rest...); }}
"""
    new = f"""\
{stream}
template <class... Ts> void print({many}all) {{ ((std::cout << all << ' '), ...); std::cout << '\\n'; }}
"""
    ten = """n, 2.5, "three", '4', 5L, 6u, 7.f, true, n + 9, "ten" """
    source = f'#include "lib.hpp"\nint main(int n, char**) {{ print({ten}); }}\n'
    project = make_project({"lib.hpp": old, "use.cpp": source}, "-O2 -g -flto", compiler)
    verdict = project.check({"lib.hpp": new})
    assert verdict.verdict == "lighter", verdict.reason
    assert verdict.probes.compiled > 10


OLD_LIMIT = "-fbracket-depth=256"
STEPS = """\
#include <utility>
template <int N> struct steps { static constexpr int value = N + steps<N - 1>::value; };
template <> struct steps<0> { static constexpr int value = 0; };
"""
FOLDED_STEPS = STEPS.replace("steps<N - 1>::value", "add(std::make_integer_sequence<int, N>())").replace(
    "\n", "\ntemplate <int... Is> constexpr int add(std::integer_sequence<int, Is...>) { return (Is + ... + 0); }\n", 1
)


@pytest.mark.parametrize(
    ("old", "new", "use"),
    [(SUM, FOLDED, USE), (STEPS, FOLDED_STEPS, '#include "lib.hpp"\nint n = steps<90>::value;\n')],
    ids=["a pack", "a length"],
)
def test_a_fold_that_meets_the_limit_is_changed(make_project, old, new, use):
    verdict = make_project({"lib.hpp": old, "use.cpp": use}, OLD_LIMIT).check({"lib.hpp": new})
    assert verdict.verdict == "changed"
    assert "took a pack of 300" in verdict.reason
    assert "--max-pack 256" in verdict.reason


def test_max_pack_allows_a_fold_within_the_limit(make_project):
    project = make_project({"lib.hpp": SUM, "use.cpp": USE}, OLD_LIMIT)
    patch = project.patch({"lib.hpp": FOLDED})
    allowed, refused = (project.cli("verify", patch, "--max-pack", most) for most in (256, 257))
    assert (allowed.returncode, refused.returncode) == (0, 1)
    assert "which --max-pack rules out" in " ".join(allowed.stdout.split())


SPECIAL = '#include "lib.hpp"\ntemplate <> struct sum<42> { static constexpr int value = 0; };\n'


def test_a_specialisation_in_another_source_is_brought_in(make_project):
    project = make_project({"lib.hpp": SUM, "use.cpp": USE, "other.cpp": SPECIAL})
    verdict = project.check({"lib.hpp": FOLDED}, sources="use.cpp")
    assert verdict.verdict == "changed"
    assert "a probe differs in other.cpp" in verdict.reason
    assert "42" in verdict.reason


def test_a_specialisation_that_no_source_sees_is_refused(make_project):
    verdict = make_project({"lib.hpp": SUM, "use.cpp": USE, "extra.hpp": SPECIAL}).check({"lib.hpp": FOLDED})
    assert (verdict.verdict, "sum is specialised at extra.hpp:2" in verdict.reason) == ("changed", True)


def test_an_argument_or_a_result_of_another_specialisation_is_none(make_project):
    extra = "template <class T> T make();\ntemplate <> sum<1> make<sum<1>>();\n"
    verdict = make_project({"lib.hpp": SUM, "use.cpp": USE, "extra.hpp": extra}).check({"lib.hpp": FOLDED})
    assert verdict.verdict == "lighter", verdict.reason


@pytest.mark.parametrize(
    ("opening", "verdict"),
    [("namespace LIB::http { template <int...> struct sum;", "lighter"), ("namespace LIB {", "changed")],
)
def test_a_macro_s_namespace_may_hold_another_template_of_that_name(make_project, monkeypatch, opening, verdict):
    ask_few_probes(monkeypatch)
    old = "#define LIB lib\nnamespace LIB {\ntemplate <int... Ns> struct sum { static constexpr int value = 0; };\n"
    old += "template <int N, int... Ns> struct sum<N, Ns...> { static constexpr int value = N + sum<Ns...>::value; };}"
    use = '#include "lib.hpp"\n' + f"int n = lib::sum<{'1, ' * 50}1>::value;\n"
    project = make_project({"lib.hpp": old, "use.cpp": use, "extra.hpp": opening + " template <> struct sum<7> {}; }"})
    assert project.check({"lib.hpp": old.replace("sum<Ns...>::value", "(Ns + ... + 0)")}).verdict == verdict


def test_the_same_name_in_another_library_is_no_specialisation(make_project):
    wrap = "namespace {} {{\n{}}}\n".format
    files = {"lib.hpp": wrap("a", SUM), "twin.hpp": wrap("b", SUM), "use.cpp": USE.replace("sum", "a::sum")}
    assert make_project(files).check({"lib.hpp": wrap("a", FOLDED)}).verdict == "lighter"


def test_a_template_of_a_file_s_own_is_not_the_library_s(make_project):
    local = "namespace { template <int> struct sum; template <> struct sum<1> {}; }\n"
    own = "template <class T> int twice(T);\ntemplate <> int twice<int>(int);\n"
    twice = "template <int N> constexpr int twice() { return sum<N, N>::value; }\n"
    old, new = (f"namespace a {{\n{text}}}\n" for text in (SUM + twice, FOLDED + twice.replace("N, N", "N, N, 0")))
    files = {"lib.hpp": old, "extra.hpp": local + own, "use.cpp": USE.replace("sum", "a::sum")}
    verdict = make_project(files).check({"lib.hpp": new})
    assert verdict.verdict == "lighter", verdict.reason


@pytest.mark.parametrize(
    ("other", "kind"),
    [
        ("namespace { template <int> struct same; }\nusing one = same<1>;\n", "lighter"),
        ("namespace { template <int> struct same; }\nusing one = a::detail::same<1>;\n", "changed"),
        ("namespace a::detail { template <int> struct same; using one = same<1>; }\n", "changed"),
    ],
)
def test_a_helper_may_go_if_another_file_names_only_a_class_of_its_own(make_project, other, kind):
    helped = "namespace detail { template <int N> struct same { static constexpr int value = N; }; }\n"
    old = helped + SUM.replace("= N +", "= detail::same<N>::value +")
    old, new = (f"namespace a {{\n{text}}}\n" for text in (old, FOLDED))
    files = {"lib.hpp": old, "extra.hpp": other, "use.cpp": USE.replace("sum", "a::sum")}
    verdict = make_project(files).check({"lib.hpp": new})
    assert verdict.verdict == kind, verdict.reason


@pytest.mark.parametrize(
    ("other", "kind"),
    [
        ("template <class T> int f(T t) { return t.same(1) + box<T>::same(2) + (&t)->same(mode::same); }", "lighter"),
        ("struct own { static int same(int n); int twice() { return 2 * same(1); } };", "lighter"),
        ("struct own { int twice() { return 2 * same(1); } };", "changed"),
        ("struct own { static int same(int n) { return detail::same(n); } };", "changed"),
        ("struct own { friend constexpr int same(int n); };", "changed"),
    ],
)
def test_a_function_may_go_if_only_members_have_its_name(make_project, monkeypatch, other, kind):
    ask_few_probes(monkeypatch)
    helped = (
        "namespace detail { enum class how { plain }; constexpr int same(int n, how = how::plain) { return n; } }\n"
    )
    old = helped + SUM.replace("= N +", "= detail::same(N, detail::how::plain) +")
    old, new = (f"namespace a {{\n{text}}}\n" for text in (old, FOLDED))
    extra = f"namespace a::detail {{ struct plain; {other} }}\n"
    verdict = make_project({"lib.hpp": old, "extra.hpp": extra, "use.cpp": USE.replace("sum", "a::sum")}).check(
        {"lib.hpp": new}
    )
    assert (verdict.verdict, "still names it" in verdict.reason) == (kind, kind == "changed"), verdict.reason


@pytest.mark.parametrize(
    ("opening", "other", "kind"),
    [
        ("namespace LIB_NAME {", "namespace LIB_NAME::detail { int one = same<1>::value; }", "changed"),
        ("namespace LIB_NAME {", "namespace user { int one = LIB_NAME::detail::same<1>::value; }", "changed"),
        ("namespace LIB_NAME {", "int one = LIB_NAME::same<1>::value + a::same<2>::value;", "lighter"),
        ("namespace LIB_NAME {", "#define ONE detail::one\nint one = LIB_NAME::same<T::template same<1>>;", "lighter"),
        ("namespace LIB_NAME {", "#define ALL using namespace detail;\nint one = LIB_NAME::same<1>::value;", "changed"),
        ("namespace a {", "int one = a::detail::template same<1>::value;", "changed"),
        ("LIB_BEGIN", "LIB_BEGIN namespace more { int one = detail::same<1>::value; } }", "changed"),
        ("LIB_BEGIN", "LIB_BEGIN using namespace detail; } int one = a::same<1>::value;", "changed"),
        ("namespace a {", "LIB_BEGIN namespace detail { int one = same<1>::value; } }", "changed"),
    ],
)
def test_a_helper_is_found_where_macros_name_its_namespace(make_project, monkeypatch, opening, other, kind):
    ask_few_probes(monkeypatch)
    helped = "namespace detail { template <int N> struct same { static constexpr int value = N; }; }\n"
    old = helped + SUM.replace("= N +", "= detail::same<N>::value +")
    macros = "#define LIB_NAME a\n#define LIB_BEGIN namespace a {\n"
    old, new = (f"{macros}{opening}\n{text}}}\n" for text in (old, FOLDED))
    project = make_project({"lib.hpp": old, "extra.hpp": other, "use.cpp": USE.replace("sum", "a::sum")})
    verdict = project.check({"lib.hpp": new})
    assert (verdict.verdict, "still names it" in verdict.reason) == (kind, kind == "changed"), verdict.reason


def test_a_helper_may_stay_for_the_fallback_alone(make_project, monkeypatch):
    ask_few_probes(monkeypatch)
    helpers = "template <int N> struct same { enum { value = N }; };\ntemplate <int N> struct too : same<N> {};\n"
    old = SUM.replace("= N +", "= detail::too<N>::value +").removeprefix("#pragma once\n")
    old = f"namespace detail {{\n{helpers}}}\n{old}"
    flat = "template <int... Ns> struct sum { static constexpr int value = (Ns + ... + 0); };"
    new = f"#ifdef __clang__\n{flat}\n#else\n{old}#endif\n"
    verdict = make_project({"lib.hpp": old, "use.cpp": USE}).check({"lib.hpp": new})
    assert (verdict.verdict, len(verdict.branches)) == ("lighter", 1), verdict.reason


def test_a_member_that_another_file_names_is_no_scratch(make_project):
    old = SUM.replace("{ static constexpr int value = N", "{ using tail = sum<Ns...>; static constexpr int value = N")
    files = {"lib.hpp": old, "use.cpp": USE, "extra.hpp": "template <class S> using tail_of = typename S::tail;\n"}
    verdict = make_project(files).check({"lib.hpp": FOLDED})
    assert verdict.verdict == "changed"
    assert "::tail" in verdict.reason


def test_removing_a_template_that_is_no_helper_is_refused(make_project):
    project = make_project({"lib.hpp": SUM + "template <class T> struct offered {};\n", "use.cpp": USE})
    verdict = project.check({"lib.hpp": FOLDED})
    assert (verdict.verdict, "offered is removed" in verdict.reason) == ("changed", True)


def test_a_wrong_edit_in_a_header_that_no_source_includes_is_found(make_project):
    spare = "template <int N> struct twice { static constexpr int value = 2 * N; };\n"
    project = make_project({"lib.hpp": SUM, "spare.hpp": spare, "use.cpp": USE})
    verdict = project.check({"lib.hpp": FOLDED, "spare.hpp": spare.replace("2 *", "3 *")})
    assert verdict.verdict == "changed"
    assert "twice<" in verdict.reason


def test_a_changed_macro_is_probed_through_its_users(make_project):
    header = (
        "#define SCALE(n) (n)\n" + SUM + "template <int N> struct scaled { static constexpr int value = SCALE(N); };\n"
    )
    verdict = make_project({"lib.hpp": header, "use.cpp": USE}).check(
        {"lib.hpp": header.replace(SUM, FOLDED).replace("(n) (n)", "(n) (n + 1)")}
    )
    assert verdict.verdict == "changed"
    assert "scaled<" in verdict.reason


def test_a_static_assert_that_no_probe_trips_may_not_vanish(make_project):
    """A sum that overflows is an error on the same line, and shows nothing about it."""
    guarded = SUM.replace(
        "{ static constexpr int value = N", "{ static_assert(N != 987000 + 654); static constexpr int value = N"
    )
    verdict = make_project({"lib.hpp": guarded, "use.cpp": USE}).check({"lib.hpp": FOLDED})
    assert verdict.verdict == "changed"
    assert "static_assert(N != 987000 + 654) at lib.hpp:3 is gone" in verdict.reason


def test_a_file_in_the_build_folder_may_not_be_edited(make_project):
    project = make_project({"build/lib.hpp": SUM, "use.cpp": USE.replace("lib.hpp", "build/lib.hpp")})
    verdict = project.check({"build/lib.hpp": FOLDED})
    assert (verdict.verdict, "in the build folder" in verdict.reason) == ("broken", True)


def test_a_compile_that_runs_away_is_ended_and_the_change_is_broken(make_project, monkeypatch):
    monkeypatch.setattr(Limits, "around", lambda seconds, memory: Limits(3 + 10 * seconds))
    doubling = "".join(f"#define GROW{n} GROW{n - 1} GROW{n - 1}\n" for n in range(1, 60))
    verdict = make_project({"lib.hpp": SUM, "use.cpp": USE}).check(
        {"lib.hpp": f"{FOLDED}#define GROW0 1,\n{doubling}int many[] = {{GROW59}};\n"}
    )
    assert verdict.verdict == "broken"
    assert "the compile was ended" in verdict.reason


def test_what_no_probe_can_ask_is_named(make_project):
    header = SUM + "namespace other {}\ntemplate <class T> struct owner { ~owner() {} };\n"
    changed = header.replace(SUM, FOLDED).replace("~owner() {}", "~owner() { T(); }") + "using namespace other;\n"
    verdict = make_project({"lib.hpp": header, "use.cpp": USE}).check({"lib.hpp": changed})
    assert verdict.probes.unprobed == ("owner::~owner", "code outside declarations in lib.hpp")
    assert any("No probe could be built" in caveat for caveat in verdict.caveats)


@pytest.mark.parametrize("compiler", [CLANG, GCC], ids=["clang", "gcc"])
def test_probes_keep_clear_of_the_source_s_own_names(make_project, compiler):
    source = """\
struct S { int n; }; struct A {}; struct D {};
namespace {
template <class T> int minus(const T& a, const T& b) { return a.n - b.n; }
template <class T> T twice(T a, T b) { return a + b + b; }
}
int use(S s) { return minus(s, s) + twice(1, 1); }
#define N 4
#define T float
"""
    project = make_project({"use.cpp": source}, "-std=c++11", compiler)
    for old, new in [("a.n - b.n", "b.n - a.n"), ("a + b + b", "a + a + b")]:
        verdict = project.check({"use.cpp": source.replace(old, new)})
        assert (verdict.verdict, "compiles to other code" in verdict.reason) == ("changed", True), verdict.reason


def test_a_fallback_is_forced_in_every_source_that_it_takes(make_project):
    guarded = "\n#if __has_builtin(__builtin_expect)\n(Ns + ... + 0)\n#else\n(Ns + ... + {})\n#endif\n".format
    other = {"other.hpp": SUM.replace("sum", "total"), "other.cpp": USE.replace("sum", "total").replace("lib", "other")}
    verdict = make_project({"lib.hpp": SUM, "use.cpp": USE, **other}).check(
        {
            "lib.hpp": SUM.replace("sum<Ns...>::value", guarded(0)),
            "other.hpp": other["other.hpp"].replace("total<Ns...>::value", guarded(1)),
        }
    )
    assert "a probe differs in other.cpp with every __has_builtin false" in verdict.reason


@pytest.mark.slow
def test_hip_passes_a_print_fold_that_moves_an_assert_under_debug_and_lto(make_project, monkeypatch):
    ask_few_probes(monkeypatch)
    old = """\
HD void emit(double);
HD void failed(int line);
#define assert(condition) ((condition) ? void() : failed(__LINE__))
HD inline void print() {}
template <class T, class... Ts> HD void print(T first, Ts... rest) { emit(first); print(rest...); }
HD inline int checked(int n) { assert(n > 0); return n; }
"""
    new = old.replace(" print(rest...); }", "\n    (emit(rest), ...);\n}")
    call = "print(checked(n), 2.5, 3, '4', 5L, 6u, 7.f, true, n + 9, 10);"
    source = f'{HIP_PRELUDE}#include "lib.hpp"\nKERNEL void k(int n) {{ {call} }}\nvoid f(int n) {{ {call} }}\n'
    verdict = make_project({"lib.hpp": old, "use.cpp": source}, "-O2 -g -flto", hip=True).check({"lib.hpp": new})
    assert verdict.verdict == "lighter", verdict.reason


RUNAWAYS = """\
template <int N, class... T> struct tree : tree<N - 1, int, T...>, tree<N - 1, char, T...> {};
template <class... T> struct tree<0, T...> {};
template <long I, long N> struct faulty {
    static_assert(sizeof(faulty<I, N / 2>) > 0);
    static_assert(sizeof(faulty<I + N / 2, N / 2>) > 0);
};
template <long I> struct faulty<I, 1> { static_assert(I < 0); };
"""


@pytest.mark.parametrize("compiler", [CLANG, GCC])
def test_a_probe_that_runs_away_costs_its_own_answer_and_those_of_large_numbers(make_project, executor, compiler):
    project = make_project({"use.cpp": RUNAWAYS}, compiler=compiler)
    question = Question("its size", "::cka::flag<sizeof(S_) != 0>")
    subjects = {"faulty<0, 1 << 30>": False, "tree<1>": False, "tree<40>": True, "tree<2>": True, "tree<3>": False}
    probes = tuple(
        Probe("tree", each, (), (f"::cka::defer<D_, {each}>",), (question,), is_far_out=is_far_out)
        for each, is_far_out in subjects.items()
    )
    job = Ask(Context(project.passes()[0], project.snapshot()), probes)
    answers = executor.submit(job, Limits(20)).result().answers
    assert answers[0].failed_an_assertion
    assert [(each.is_informative, each.was_ended) for each in answers[1:]] == [(1, 0), (0, 1), (0, 1), (1, 0)]


OWN_CODE = """\
static int scale;
struct shape { virtual int sides(); };
int shape::sides() { return 3; }
template <int N> int scaled(int x) { return x * scale + N; }
template int scaled<9>(int);
template <int N> int doubled(int x) { if constexpr (N > 0) return doubled<N - 1>(x) + doubled<N - 1>(x); return x; }
static int started = (scale = 5);
int unrelated(int x) { return scale = scaled<1>(x); }
"""


@pytest.mark.parametrize("compiler", [CLANG, bundled_program()])
def test_a_large_source_s_own_code_is_not_made_again_for_its_probes(make_project, executor, compiler):
    project = make_project({"use.cpp": OWN_CODE}, "-O2", compiler)
    questions, types = (Question("its type", "::cka::list<S_>"),), ("::cka::defer<D_, int>",)
    runs = ("scaled<2>(S_(7))", "doubled<20>(S_(7))")
    probes = tuple(Probe("scaled", run, (), types, questions, (run,), code="same") for run in runs)
    contexts = (Context(project.passes()[0], project.snapshot(), has_much_code=each) for each in (False, True))
    whole, alone = (executor.submit(Ask(each, probes, True, as_ir=True)).result().assembly for each in contexts)
    for name in ("unrelated", "sides", "scaledILi9", "cka_run_1"):
        assert (name in whole, name in alone) == (True, False)
    assert re.search(r"load i32, ptr @\w*scale", alone)


def test_a_call_that_reaches_much_of_the_program_is_marked_heavy(make_project, executor):
    source = "template <int N> int chain(int n) { if constexpr (N) return chain<N - 1>(n) + 1; else return n; }\n"
    project = make_project({"use.cpp": source}, "-O2")
    questions, types = (Question("its type", "::cka::list<S_>"),), ("::cka::defer<D_, int>",)
    probes = tuple(Probe("chain", "", (), types, questions, (f"chain<{n}>(S_(7))",), code="same") for n in (9, 500))
    context = Context(project.passes()[0], project.snapshot(), has_much_code=True)
    asked = executor.submit(Ask(context, probes, marks_heavy=True)).result()
    assert [each.is_heavy for each in asked.answers] == [False, True]


def test_calls_whose_code_takes_too_long_leave_their_template_unprobed(make_project, tmp_path):
    compiler = hooked_clang(tmp_path, 'case "$*" in *probes.s*) kill -KILL $$;; esac')
    old = "#pragma once\ntemplate <class F> void twice(F f) { f(1); f(2); }\n"
    project = make_project({"lib.hpp": old, "use.cpp": '#include "lib.hpp"\n'}, compiler=compiler)
    verdict = project.check({"lib.hpp": old.replace("f(1); f(2);", "f(2); f(1);")})
    assert verdict.probes.unprobed == ("twice",)


LEAST = """\
#pragma once
namespace lib {
namespace detail {
constexpr int min(int a, int b) { return b < a ? b : a; }
template <int I, int... Is> struct least { static constexpr int value = I; };
template <int I, int J, int... Is> struct least<I, J, Is...> {
    static constexpr int value = min(I, least<J, Is...>::value);
};
}
template <int I, int... Is> struct smallest { static constexpr int value = detail::least<I, Is...>::value; };
}
"""
LEAST_LOOPED = """\
#pragma once
namespace lib {
template <int I, int... Is> struct smallest {
    static constexpr int value = [] { int all[] = {I, Is...}, b = I; for (int n : all) b = n < b ? n : b; return b; }();
};
}
"""
SMALLEST = '#include "lib.hpp"\n' + "".join(f"int s{n} = lib::smallest<{'7, ' * 30}{n}>::value;\n" for n in range(9))


@pytest.mark.parametrize(
    ("other", "verdict"),
    [
        ("namespace lib { inline int f() { return std::min(1, 2); } }", "lighter"),
        ("namespace lib::v2 { template <int...> struct smallest; template <> struct smallest<1> {}; }", "lighter"),
        ("namespace lib { namespace d = detail; inline int f() { return d::min(1, 2); } }", "changed"),
        ("namespace lib { namespace all { using namespace detail; } int x = all::min(1, 2); }", "changed"),
        ("namespace lib { template <> struct smallest<1> {}; }", "changed"),
    ],
)
def test_a_name_is_matched_by_what_it_refers_to(make_project, other, verdict):
    project = make_project({"lib.hpp": LEAST, "use.cpp": SMALLEST, "other.hpp": other + "\n"})
    found = project.check({"lib.hpp": LEAST_LOOPED})
    assert found.verdict == verdict, found.reason


@pytest.mark.parametrize("compiler", [CLANG, GCC])
def test_code_may_read_its_own_function_s_name(make_project, compiler):
    reads = "constexpr int length() { return sizeof(__PRETTY_FUNCTION__); }\nstatic_assert(length() > 5);\n"
    project = make_project({"lib.hpp": LEAST, "use.cpp": SMALLEST + reads}, compiler=compiler)
    found = project.check({"lib.hpp": LEAST_LOOPED})
    assert found.verdict == "lighter", found.reason


def test_a_trait_may_not_be_bypassed_where_every_argument_needs_a_constant(make_project):
    old = """\
template <class...> struct list {};
template <class T> struct stored { using type = list<T>; };
template <class... Ts> struct row {
    static_assert(((Ts::bits > 0) && ...));
    using type = list<typename stored<Ts>::type...>;
};
"""
    use = '#include "lib.hpp"\ntemplate <int N> struct pin { static constexpr int bits = N; };\n'
    project = make_project({"lib.hpp": old, "use.cpp": use + "row<pin<1>, pin<2>, pin<3>>::type pins;\n"})
    verdict = project.check({"lib.hpp": old.replace("typename stored<Ts>::type", "list<Ts>")})
    assert (verdict.verdict, "special<" in verdict.reason) == ("changed", True), verdict.reason


def test_a_loop_need_not_have_a_size_where_it_could_never_run(make_project):
    head, count = "template <int Begin, int End, int Step> struct loop", "Step > 0 ? (End - Begin) / Step : 0"
    base = "template <int N> struct steps { int run() const { return N; } };\n"
    old = f"{base}{head} {{ int run() const {{ return steps<({count})>{{}}.run(); }} }};\n"
    use = '#include "lib.hpp"\n' + "".join(f"int n{n} = loop<0, {n}, 9>{{}}.run();\n" for n in range(20))
    new = f"{base}{head} : steps<({count})> {{}};\n"
    verdict = make_project({"lib.hpp": old, "use.cpp": use}).check({"lib.hpp": new})
    assert verdict.verdict == "lighter", verdict.reason


def test_a_user_s_specialisation_of_the_rewritten_template_must_still_count(make_project):
    opening = (
        "template <class...> struct all {};\ntemplate <class T> struct cost { static constexpr int value = 1; };\n"
    )
    each = "template <class... T> struct cost<all<T...>> {{ static constexpr int value = {}; }};\n"
    recursive = "template <class H, class... T> struct cost<all<H, T...>> {\n"
    recursive += "    static constexpr int value = cost<H>::value + cost<all<T...>>::value;\n};\n"
    bypass = "template <class> constexpr int one = 1;\n"
    bypass += "template <class... T> constexpr int one<all<T...>> = cost<all<T...>>::value;\n"
    use = '#include "lib.hpp"\n' + f"int n = cost<all<{'int, ' * 50}int>>::value;\n"
    project = make_project({"lib.hpp": opening + each.format(0) + recursive, "use.cpp": use})
    assert project.check({"lib.hpp": opening + each.format("(cost<T>::value + ... + 0)")}).verdict == "lighter"
    found = project.check({"lib.hpp": opening + bypass + each.format("(one<T> + ... + 0)")})
    assert (found.verdict, "special<" in found.reason) == ("changed", True)


def test_calls_that_give_numbers_keep_their_order(make_project):
    opening = "template <int... Is> struct seq {};\ntemplate <int I> struct at { static constexpr int value = I; };\n"
    old = """\
template <class F> constexpr int total(seq<>, F&&) { return 0; }
template <class F, int I, int... Is> constexpr int total(seq<I, Is...>, F&& f) {
    const int rest = ::total(seq<Is...>{}, f);
    const int first = f(at<I>{});
    return first + rest;
}
"""
    new = """\
template <class F, int... Is> constexpr int total(seq<Is...>, F&& f) {
    int terms[] = {0, static_cast<int>(f(at<Is>{}))...}, sum = 0;
    for (int each : terms) sum += each;
    return sum;
}
"""
    use = "struct get { template <class A> constexpr int operator()(A) const { return A::value; } };\n"
    use += f"static_assert(total(seq<{'1, ' * 69}1>{{}}, get{{}}) == 70);\n"
    project = make_project({"lib.hpp": opening + old, "use.cpp": '#include "lib.hpp"\n' + use})
    found = project.check({"lib.hpp": opening + new})
    assert (found.verdict, "in another order" in found.reason) == ("changed", True), found.reason


def test_less_ir_is_a_gain_where_the_front_end_does_the_same(make_project):
    copies = "template <int N> inline int same(int n) { int a = n, b = a, c = b, d = c; return d + N; }\n"
    direct = copies.replace("int a = n, b = a, c = b, d = c; return d", "return n")
    calls = " + ".join(f"same<{n}>(n)" for n in range(8))
    source = f'#include <regex>\n#include "lib.hpp"\nint use(int n) {{ return {calls}; }}\n'
    verdict = make_project({"lib.hpp": copies, "use.cpp": source}).check({"lib.hpp": direct})
    [work] = verdict.work
    assert (verdict.verdict, work.instantiations_after) == ("lighter", work.instantiations_before), verdict.reason
    assert work.ir_after < work.ir_before


def test_a_changed_function_is_compared_by_itself_where_its_callers_cannot_be(make_project):
    case = Path(__file__).parents[1] / "eval/patches/11/right-modpow-squaring"
    # No trial makes the comparison true.
    source = '#include "lib.hpp"\nbool is_root(unsigned n) { return ntt::power<9>(n) + n == 123456789; }\n'
    project = make_project({"lib.hpp": (case / "before.hpp").read_text(), "use.cpp": source}, "-O2")
    compare, after = Verifier(project.build(), project.executor).compare, (case / "after.hpp").read_text()
    right, wrong = (
        compare(project.snapshot(), project.snapshot({"lib.hpp": text}), project.passes(), ())
        for text in (after, after.replace("e != 0", "e > 1"))
    )
    assert (right.code[0].level, wrong.verdict) == ("same effects", "changed"), right.reason


MIX = """\
template <class T, class... Ts> unsigned long mix(unsigned long seed, const T& x, const Ts&... xs) {
    if constexpr (sizeof...(Ts) == 0) return seed * 31 + x; else return ::mix(seed * 31 + x, xs...);
}
"""
MIX_LOOPED = """\
template <class... Ts> unsigned long mix(unsigned long seed, const Ts&... xs) {
    const unsigned long all[] = {static_cast<unsigned long>(xs)...};
    for (unsigned long each : all) seed = %s;
    return seed;
}
"""


def test_a_user_s_function_with_other_instructions_is_judged_by_its_effects(make_project):
    source = '#include "lib.hpp"\nunsigned long key(int a, long b, char c) { return mix(7, a, b, c); }\n'
    project = make_project({"lib.hpp": MIX, "use.cpp": source}, "-O2")
    compare = Verifier(project.build(), project.executor).compare
    right, wrong = (
        compare(project.snapshot(), project.snapshot({"lib.hpp": MIX_LOOPED % step}), project.passes(), ())
        for step in ("seed * 31 + each", "seed * 31 + each + (each == 4242)")
    )
    assert [each.level for each in right.code] == ["same effects"], right.reason
    assert (wrong.verdict, "key has" in wrong.reason) == ("changed", True), wrong.reason


def test_a_counterexample_compiles_with_only_the_old_header(make_project):
    counts = "template <class... Ts> struct sizes { static constexpr int value = (0 + ... + int(sizeof(Ts))); };\n"
    project = make_project({"lib.hpp": counts, "use.cpp": '#include "lib.hpp"\nint n = sizes<int, char>::value;\n'})
    changed = counts.replace("int(sizeof(Ts))", "int(sizeof(Ts) - __is_enum(Ts))")
    pasted = '#include "lib.hpp"\n' + project.check({"lib.hpp": changed}).reason.partition("\n")[2]
    assert ("enum class colour" in pasted, "cka" in pasted) == (True, False)
    jobs = (Check(project.passes()[0], project.snapshot({"lib.hpp": t, "use.cpp": pasted})) for t in (counts, changed))
    assert [project.executor.submit(job).result().outcome.ok for job in jobs] == [True, False]


def test_a_source_that_cannot_be_traced_does_not_spare_the_others_their_probes(make_project):
    project = make_project({"lib.hpp": SUM, "use.cpp": USE, "other.cpp": '#include "lib.hpp"\nint x = ;\n'})
    wrong = project.snapshot({"lib.hpp": FOLDED.replace("+ 0", "+ 1")})
    verifier = Verifier(project.build(), project.executor)
    verdict = verifier.recheck(project.snapshot(), wrong, project.passes(), Failure(Gate.PROBES, ""))
    assert (verdict.verdict, verdict.reason.startswith("a probe differs in use.cpp")) == ("changed", True)
