#include "lib.hpp"

template <std::size_t Rank>
bool check() {
    std::array<std::size_t, Rank> shape{}, at{};
    shape.fill(2);
    at.fill(1);
    return grid::flat_offset(shape, at) == (std::size_t{1} << Rank) - 1;
}
template <std::size_t... I>
bool all(std::index_sequence<I...>) { return (check<3 * I + 2>() && ...); }
int main() { return all(std::make_index_sequence<18>{}) ? 0 : 1; }
