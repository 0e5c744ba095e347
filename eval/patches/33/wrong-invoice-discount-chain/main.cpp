#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    constexpr long units = sizeof...(I);
    return billing::discounted<units * 10000, (I == 1 ? 10 : 0)..., 25> == units * 6750;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
