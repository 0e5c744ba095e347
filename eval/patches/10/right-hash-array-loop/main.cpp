#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t S, std::size_t... I>
bool one(std::index_sequence<I...>) {
    constexpr std::uint32_t got = wire::digest(wire::literal<static_cast<unsigned char>(S + 3 * I)...>{});
    std::uint32_t want = wire::fnv_basis;
    for (std::size_t i = 0; i < sizeof...(I); ++i) want = wire::fnv_step(want, static_cast<unsigned char>(S + 3 * i));
    return got == want;
}

template <std::size_t... S>
bool every(std::index_sequence<S...>) {
    return (one<S>(std::make_index_sequence<60>{}) && ...);
}

int main() { return every(std::make_index_sequence<30>{}) ? 0 : 1; }
