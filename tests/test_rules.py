"""Each rule on several spellings. What it proposes must compile, answer the same and save work."""

import pytest
from projects import CLANG, GCC

from ck_advisor.propose.dialect import Dialect
from ck_advisor.propose.protocol import HotspotContext
from ck_advisor.propose.rules.proposer import RuleProposer
from ck_advisor.traces.ranking import rank
from ck_advisor.verify.trial import Bench

SEQ = "template <int... Is> struct seq {};\n"
STD = "#include <cstddef>\n"
GATHER = SEQ + (
    "template <int N, int... Is> struct make : make<N - 1, N - 1, Is...> {};\n"
    "template <int... Is> struct make<0, Is...> { using type = seq<Is...>; };\n"
)
SUM = (
    "template <int... Ns> struct sum;\ntemplate <> struct sum<> { static constexpr int value = 0; };\n"
    "template <int N, int... Ns> struct sum<N, Ns...> { static constexpr int value = N + sum<Ns...>::value; };\n"
)
AT = (
    "template <int I, class H, class... Ts> struct at : at<I - 1, Ts...> {};\n"
    "template <class H, class... Ts> struct at<0, H, Ts...> { using type = H; };\n"
)
LOOKUP = "at<5, int, int, int, int, int, char>::type last;"

REWRITTEN = {
    "class fold": (SUM, "int n = sum<1, 2, 3, 4, 5>::value;", "N + (Ns + ... + 0)"),
    "class fold over types, down to one": (
        STD + "template <class H, class... Ts> struct bytes {\n"
        "  static constexpr std::size_t size = sizeof(H) + bytes<Ts...>::size; };\n"
        "template <class T> struct bytes<T> { static constexpr std::size_t size = sizeof(T); };\n",
        "auto n = bytes<int, char, long, short>::size;",
        "(static_cast<std::size_t>(sizeof(Ts)) + ...)",
    ),
    "class fold through a base": (
        "#include <type_traits>\ntemplate <bool... Bs> struct all : std::true_type {};\n"
        "template <bool B, bool... Bs> struct all<B, Bs...> : std::bool_constant<B && all<Bs...>::value> {};\n",
        "bool b = all<true, true, true, false, true>::value;",
        "B && (Bs && ... && true)",
    ),
    "function fold": (
        "constexpr int sum() { return 0; }\n"
        "template <class T, class... Ts> constexpr auto sum(T a, Ts... rest) { return a * 2 + sum(rest...); }\n",
        "int f(int n) { return sum(n, 2, 3, 4); }",
        "a * 2 + ((rest * 2) + ... + 0)",
    ),
    "function fold with if constexpr": (
        "template <class T, class... Ts> auto product(const T& a, const Ts&... rest) {\n"
        "  if constexpr (sizeof...(rest) == 0) return a; else return a * product(rest...); }\n",
        "int f(int n) { return product(n, 2, 3, 4); }",
        "a * (rest * ...)",
    ),
    "statements": (
        "void emit(long);\nvoid finish();\ninline void log() { finish(); }\n"
        "template <class T, class... Ts> void log(T a, Ts... rest) {\n    emit(a);\n    log(rest...);\n}\n",
        "void f(int n) { log(n, 2, 3, 4); }",
        "    (void(emit(rest)), ...);\n    log();",
    ),
    "indices gathered": (STD + GATHER, "make<12>::type s;", "seq<Ks..., Is...> expand(std::integer_sequence<int"),
    "indices without a standard header": (GATHER, "make<12>::type s;", "__make_integer_seq<expand, int, N>"),
    "indices as a base": (
        STD + GATHER.replace("{ using type = seq<Is...>; }", ": seq<Is...> {}"),
        "make<12> s;",
        "struct make : make_expand<std::make_integer_sequence<int, N>, N, Is...>::type",
    ),
    "indices by halving, with a functor": (
        STD + SEQ + "template <class A, class B> struct join;\n"
        "template <int... A, int... B> struct join<seq<A...>, seq<B...>> { using type = seq<A..., B...>; };\n"
        "template <int From, int N, class F> struct table {\n    static constexpr int half = N / 2;\n"
        "    using result = typename join<typename table<From, half, F>::result,\n"
        "                                 typename table<From + half, N - half, F>::result>::type;\n};\n"
        "template <int I, class G> struct table<I, 1, G> { using result = seq<G{}(I)>; };\n"
        "template <int I, class G> struct table<I, 0, G> { using result = seq<>; };\n",
        "struct square { constexpr int operator()(int n) const { return n * n; } };\ntable<1, 9, square>::result s;",
        "static seq<(F{}(From + Ks))...> expand",
    ),
    "lookup through a base": (AT, LOOKUP, "using type = __type_pack_element<I - 1, Ts...>;"),
    "traits": (
        "#include <type_traits>\n"
        "template <class T> using bare = typename std::remove_cv<std::remove_reference_t<T>>::type;\n"
        "template <class T> constexpr bool is_int = std::is_same_v<bare<T>, int>;\n",
        "bool b = is_int<int&> && is_int<const char&> && is_int<long&&>;",
        "using bare = __remove_cv(__remove_reference_t(T));",
    ),
}
LEFT_ALONE = {
    "an operator that binds more weakly": (SUM.replace("N + sum", "N | 1 + sum"), "int n = sum<1, 2, 3>::value;"),
    "the rest used twice": (SUM.replace("N + sum", "N * sizeof...(Ns) + sum"), "int n = sum<1, 2, 3>::value;"),
    "a third specialisation": (
        SUM + "template <> struct sum<7> { static constexpr int value = 0; };\n",
        "int n = sum<1, 2, 3>::value;",
    ),
    "a step of two": (STD + GATHER.replace("make<N - 1,", "make<N - 2,"), "make<12>::type s;"),
    "a lookup that skips": (AT.replace("I - 1", "I - 5"), LOOKUP),
    "a last argument that is treated apart": (
        "template <class T> int f(T a) { return -a; }\n"
        "template <class T, class... Ts> int f(T a, Ts... rest) { return a + f(rest...); }\n",
        "int g() { return f(1, 2, 3); }",
    ),
}


def candidates_for(project):
    [pass_] = project.passes()
    bench, tree = Bench(project.executor), project.snapshot()
    traced = bench.trace(pass_, tree).result()
    assert traced.outcome.ok, traced.outcome.diagnostics
    [index] = bench.indexes(pass_, [tree])
    costs = {family.name: family for family in traced.costs.families}
    dialect = Dialect(project.executor, pass_, tree)
    contexts = (HotspotContext(each, index, costs, dialect, lambda _: True) for each in rank({"": traced.costs}))
    return list({each.key: each for context in contexts for each in RuleProposer().propose(context, [])}.values())


def library(make_project, header, use, flags="", compiler=CLANG):
    files = {"lib.hpp": header, "use.cpp": f'#include "lib.hpp"\n{use}\n'}
    return make_project(files, f"-Wall -Wextra -Werror {flags}", compiler)


def verified_rewrite(project):
    [candidate] = candidates_for(project)
    [file] = candidate.change.files
    verdict = project.check({file.path: file.result})
    assert verdict.verdict == "lighter", f"{verdict.reason}\n{file.result.decode(errors='replace')}"
    assert not verdict.probes.unprobed
    return file.result


@pytest.mark.parametrize("name", REWRITTEN)
def test_rewrite(make_project, name):
    header, use, expected = REWRITTEN[name]
    # Enough work that a new #include <utility> is no loss.
    use += "\n#include <utility>" * ("cstddef" in header)
    assert expected in verified_rewrite(library(make_project, header, use)).decode()


@pytest.mark.parametrize("name", LEFT_ALONE)
def test_near_miss(make_project, name):
    assert candidates_for(library(make_project, *LEFT_ALONE[name])) == []


def test_no_fold_before_cpp17(make_project):
    assert candidates_for(library(make_project, SUM, "int n = sum<1, 2, 3>::value;", "-std=c++14")) == []


def test_gcc_gets_its_own_builtin_and_clang_keeps_the_fallback(make_project):
    [candidate] = candidates_for(library(make_project, GATHER, "make<12>::type s;", compiler=GCC))
    assert b"#if __has_builtin(__integer_pack)" in candidate.change.files[0].result


def test_odd_bytes_and_macros_do_not_shift_an_edit(make_project):
    opening = "\ufeff// größe 大小 🙂\n#define API\n#define OPEN namespace lib { inline namespace v2 {\nOPEN\n".encode()
    latin = "/* é */ ".encode("latin-1")
    body = SUM.replace("struct sum", "struct API sum").encode().replace(b"static", latin + b"API static")
    header = (opening + body + AT.encode() + b"}}\n").replace(b"\n", b"\r\n")
    project = library(make_project, header, f"int n = lib::sum<1, 2, 3, 4, 5>::value;\nlib::{LOOKUP}")
    by_technique = {each.technique: each.change.files[0].result for each in candidates_for(project)}
    assert by_technique["fold"] == header.replace(b"sum<Ns...>::value", b"(Ns + ... + 0)")
    looked_up = by_technique["type-lookup"]
    assert looked_up.count(b"\n") == looked_up.count(b"\r\n")
    assert project.check({"lib.hpp": looked_up}).verdict == "lighter"
