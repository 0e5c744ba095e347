#include "lib.hpp"
#include <cstddef>
#include <utility>

#include <array>
inline constexpr std::array<std::size_t, 12> starts{{0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44}};
template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) { return ((ragged::row_of<starts, I> == I / 4) && ...); }
constexpr bool ok = check(std::make_index_sequence<48>{});
int main() { return ok ? 0 : 1; }
