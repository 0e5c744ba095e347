#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using r = orm::row<void, const int, int&&, char[3], int(int)>;
static_assert(std::is_same_v<orm::column_t<0, r>, void>);
static_assert(std::is_same_v<orm::column_t<1, r>, const int>);
static_assert(std::is_same_v<orm::column_t<2, r>, int&&>);
static_assert(std::is_same_v<orm::column_t<4, r>, int(int)>);
template <std::size_t... I>
std::size_t big(std::index_sequence<I...>) { return sizeof(orm::column_t<299, orm::row<char[I + 1]...>>); }
int main() { return big(std::make_index_sequence<300>{}) != 300; }
