#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t I, class R>
concept has_column = requires { typename orm::column_t<I, R>; };
using R = orm::row<const int, void, char&, int[3], int(long)>;
static_assert(std::is_same_v<orm::column_t<0, R>, const int>);
static_assert(std::is_same_v<orm::column_t<1, R>, void>);
static_assert(std::is_same_v<orm::column_t<2, R>, char&>);
static_assert(std::is_same_v<orm::column_t<3, R>, int[3]>);
static_assert(std::is_same_v<orm::column_t<4, R>, int(long)>);
static_assert(has_column<4, R> && !has_column<5, R> && !has_column<900, R>);
static_assert(!has_column<0, orm::row<>> && !has_column<0, int>);
int main() { return 0; }
