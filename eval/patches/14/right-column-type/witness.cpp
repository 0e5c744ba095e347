#include "lib.hpp"
#include <type_traits>
using namespace rowdb;

template <std::size_t I, class R, class = void> constexpr bool has = false;
template <std::size_t I, class R> constexpr bool has<I, R, std::void_t<column_t<I, R>>> = true;

struct opaque;
using odd = row<const int, void, int&&, char[3], opaque, int(int)>;
static_assert(std::is_same_v<column_t<0, odd>, const int>);
static_assert(std::is_same_v<column_t<1, odd>, void>);
static_assert(std::is_same_v<column_t<2, odd>, int&&>);
static_assert(std::is_same_v<column_t<3, odd>, char[3]>);
static_assert(std::is_same_v<column_t<4, odd>, opaque>);
static_assert(std::is_same_v<column_t<5, odd>, int(int)>);
static_assert(has<5, odd> && !has<6, odd> && !has<0, row<>> && !has<0, int>);
static_assert(!has<static_cast<std::size_t>(-1), odd>);

int main() { return 0; }
