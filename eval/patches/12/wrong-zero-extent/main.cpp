#include "lib.hpp"
#include <utility>

template <std::size_t... I>
constexpr std::size_t last_cell(std::index_sequence<I...>) {
    return (grid::stride<I, (I * 0 + 2)...> + ...);
}

static_assert(grid::shape<2, 3, 4>::step<0> == 12);

int main() { return last_cell(std::make_index_sequence<24>{}) == (1u << 24) - 1 ? 0 : 1; }
