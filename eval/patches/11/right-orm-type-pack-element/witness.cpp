#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct Incomplete;
template <std::size_t> struct F {};
using Odd = orm::row<void, const int, int&&, char[3], int(int), Incomplete>;
static_assert(std::is_same_v<orm::column_t<0, orm::row<int>>, int>);
static_assert(std::is_same_v<orm::column_t<0, Odd>, void>);
static_assert(std::is_same_v<orm::column_t<1, Odd>, const int>);
static_assert(std::is_same_v<orm::column_t<2, Odd>, int&&>);
static_assert(std::is_same_v<orm::column_t<3, Odd>, char[3]>);
static_assert(std::is_same_v<orm::column_t<4, Odd>, int(int)>);
static_assert(std::is_same_v<orm::column_t<5, Odd>, Incomplete>);

template <std::size_t... I>
constexpr bool large(std::index_sequence<I...>) { return std::is_same_v<orm::column_t<299, orm::row<F<I>...>>, F<299>>; }

int main() { return large(std::make_index_sequence<300>{}) ? 0 : 1; }
