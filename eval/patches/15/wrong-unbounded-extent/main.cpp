#include "lib.hpp"
#include <utility>

template <std::size_t N> using field = float[2][2][3][2][2][2][N];

template <std::size_t... I>
constexpr std::size_t cells(std::index_sequence<I...>) {
    return (gridio::cell_count<field<I + 1>> + ...);
}

int main() {
    constexpr auto n = cells(std::make_index_sequence<60>{});
    return n == 96 * 1830 ? 0 : 1;
}
