#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t N>
struct Register {
    constexpr explicit operator std::uint16_t() const { return static_cast<std::uint16_t>(N * 100); }
};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    return uart::checksum(Register<I>{}...) == 0xffff - ((I * 100) + ...) % 0xffff;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
