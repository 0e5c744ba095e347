#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t... I>
constexpr bool board(std::index_sequence<I...>) {
    return memmap::disjoint<memmap::region{unsigned(I) * 0x1000u, 0x400u}...>::value;
}
constexpr bool ok = board(std::make_index_sequence<48>{});
int main() { return ok ? 0 : 1; }
