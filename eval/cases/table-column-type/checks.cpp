#include <cstddef>
#include <utility>
#ifdef WITHOUT_BUILTINS
#undef __has_builtin
#define __has_builtin(x) 0
#endif
#include "schema.hpp"

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

using tbl::ColumnT;
using tbl::Schema;

template <std::size_t I, class S, class = ColumnT<I, S>> constexpr bool has(int) { return true; }
template <std::size_t I, class S> constexpr bool has(long) { return false; }

struct Incomplete;
struct Abstract { virtual void f() = 0; };
template <class T> struct Holder { T held; };

using Plain = Schema<int, char, int, double>;
static_assert(same<ColumnT<0, Plain>, int> && same<ColumnT<1, Plain>, char>, "");
static_assert(same<ColumnT<2, Plain>, int> && same<ColumnT<3, Plain>, double>, "");
static_assert(same<ColumnT<0, Schema<long>>, long>, "");

using Odd = Schema<const int, volatile char, int&, int&&, void, int[3], int(char), Incomplete, Abstract, Holder<Incomplete>>;
static_assert(same<ColumnT<0, Odd>, const int> && same<ColumnT<1, Odd>, volatile char>, "");
static_assert(same<ColumnT<2, Odd>, int&> && same<ColumnT<3, Odd>, int&&>, "");
static_assert(same<ColumnT<4, Odd>, void> && same<ColumnT<5, Odd>, int[3]>, "");
static_assert(same<ColumnT<6, Odd>, int(char)> && same<ColumnT<7, Odd>, Incomplete>, "");
static_assert(same<ColumnT<8, Odd>, Abstract> && same<ColumnT<9, Odd>, Holder<Incomplete>>, "");

static_assert(same<ColumnT<1, const Plain>, const char>, "");
static_assert(same<ColumnT<2, const Odd>, int&> && same<ColumnT<5, const Odd>, const int[3]>, "");

static_assert(has<3, Plain>(0) && !has<4, Plain>(0) && !has<40, Plain>(0), "");
static_assert(!has<4, const Plain>(0) && !has<std::size_t(-1), Plain>(0), "");
static_assert(!has<0, Schema<>>(0) && !has<1, Schema<>>(0) && !has<0, const Schema<>>(0), "");
static_assert(!has<0, int>(0) && !has<0, Plain&>(0) && !has<0, volatile Plain>(0), "");

namespace shop {
struct Item {};
template <std::size_t I, class P> void Pick(P*);
template <std::size_t I, class P> void Select(P&&);
template <std::size_t I, class P> void Get(P&&);
}
static_assert(same<ColumnT<1, Schema<int, shop::Item>>, shop::Item>, "");
