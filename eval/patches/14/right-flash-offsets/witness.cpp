#include "lib.hpp"
#include <type_traits>
using namespace flashmap;

constexpr std::size_t top = static_cast<std::size_t>(-1);
static_assert(std::is_same_v<layout<8, sizes<>>::type, starts<>>);
static_assert(std::is_same_v<layout<8, sizes<4>>::type, starts<8>>);
static_assert(std::is_same_v<layout<0, sizes<4, 0, 2, 9>>::type, starts<0, 4, 4, 6>>);
static_assert(std::is_same_v<layout<top, sizes<2, 1>>::type, starts<top, 1>>);

template <std::size_t... I>
constexpr bool wide(std::index_sequence<I...>) {
    return std::is_same_v<typename layout<0, sizes<(I * 0 + 1)...>>::type, starts<I...>>;
}
static_assert(wide(std::make_index_sequence<300>{}));

int main() { return 0; }
