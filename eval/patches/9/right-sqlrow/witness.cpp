#include "lib.hpp"
#include <type_traits>
using namespace sql;
struct Opaque;
using R = Row<const int, void, char&&, int[3], Opaque>;
static_assert(std::is_same_v<column_t<0, R>, const int>);
static_assert(std::is_same_v<column_t<1, R>, void>);
static_assert(std::is_same_v<column_t<2, R>, char&&>);
static_assert(std::is_same_v<column_t<3, R>, int[3]>);
static_assert(std::is_same_v<column_t<4, R>, Opaque>);
template <std::size_t I, class T>
concept has_column = requires { typename column_type<I, T>::type; };
static_assert(has_column<4, R> && !has_column<5, R>);
static_assert(!has_column<0, Row<>> && !has_column<0, int>);
static_assert(!has_column<~std::size_t{0}, R>);
int main() { return 0; }
