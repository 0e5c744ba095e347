#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    constexpr std::uint32_t slowest = 30 * sizeof...(I);
    return rtos::hyperperiod<(I % 2 ? 10 : 15)..., slowest>::value == slowest;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
