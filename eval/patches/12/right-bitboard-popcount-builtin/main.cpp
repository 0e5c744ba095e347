#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... Square>
constexpr int total(std::index_sequence<Square...>) {
    return (chess::mobility<~0ull, (1ull << Square)>() + ...);
}
int main() { return total(std::make_index_sequence<64>{}) == 64 * 63 ? 0 : 1; }
