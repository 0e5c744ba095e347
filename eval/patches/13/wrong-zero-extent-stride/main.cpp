#include "lib.hpp"
#include <utility>

template <std::size_t... I>
constexpr std::size_t last_offset(std::index_sequence<I...>) {
    using qubits = grid::shape<(I * 0 + 2)...>;
    return (grid::stride<I, qubits>::value + ...);
}

static_assert(last_offset(std::make_index_sequence<30>{}) == (std::size_t{1} << 30) - 1);
static_assert(grid::stride_v<0, 2, 3, 4> == 12);
int main() { return 0; }
