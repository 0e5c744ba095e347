#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t S, std::size_t... I>
bool one(std::index_sequence<I...>) {
    std::size_t total = 0;
    simd::for_warp([&total](std::size_t lane) { total += lane * S; });
    return total == S * 2016;
}

template <std::size_t... S>
bool every(std::index_sequence<S...>) {
    return (one<S>(std::make_index_sequence<64>{}) && ...);
}

int main() { return every(std::make_index_sequence<30>{}) ? 0 : 1; }
