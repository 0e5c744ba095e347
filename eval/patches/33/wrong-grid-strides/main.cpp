#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    constexpr std::size_t n = sizeof...(I);
    return grid::stride<0, (I % 2 + 1)..., n>::value == (n << (n / 2)) &&
           grid::stride<n - 1, (I % 2 + 1)..., n>::value == n;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
