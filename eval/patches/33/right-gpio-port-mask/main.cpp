#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    const std::uint64_t low = gpio::port_mask<I...>(0), high = gpio::port_mask<I...>(1);
    return (high << 32 | low) == (std::uint64_t{1} << sizeof...(I)) - 1;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
