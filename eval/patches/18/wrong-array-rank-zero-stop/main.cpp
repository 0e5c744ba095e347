#include "lib.hpp"
#include <type_traits>
#include <utility>

template <std::size_t N>
using tile = float[2][3][2][2][4][2][N];

template <std::size_t... Is>
constexpr bool check(std::index_sequence<Is...>) {
    return ((grid::flat<tile<Is + 1>>::count == 192 * (Is + 1)) && ...);
}

static_assert(check(std::make_index_sequence<100>{}));
static_assert(std::is_same_v<grid::flat<tile<4>>::cell, float>);
static_assert(grid::flat<int>::count == 1);

int main() { return 0; }
