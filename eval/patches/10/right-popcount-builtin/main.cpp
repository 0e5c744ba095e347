#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

constexpr gpio::mask_t wiring(std::size_t board) { return 0x9e3779b97f4a7c15ull * (board + 1); }

template <std::size_t... B>
bool every(std::index_sequence<B...>) {
    return ((gpio::bus<wiring(B)>::width + gpio::bus<~wiring(B)>::width == 64) && ...);
}

int main() { return every(std::make_index_sequence<30>{}) ? 0 : 1; }
