#pragma once

#include <cstddef>
#include <cstdint>

namespace lattice {

template <std::size_t N>
struct vec {
    std::uint32_t lane[N];
};

// Dot product, modulo 2^32, of the first Count lanes.
template <std::size_t Count, std::size_t N>
constexpr std::uint32_t dot_prefix(const vec<N>& a, const vec<N>& b) noexcept {
    static_assert(Count <= N, "prefix is longer than the vector");
    std::uint32_t sum = 0;
    for (std::size_t i = 0; i != Count; ++i)
        sum += a.lane[i] * b.lane[i];
    return sum;
}

template <std::size_t N>
constexpr std::uint32_t dot(const vec<N>& a, const vec<N>& b) noexcept {
    return lattice::dot_prefix<N>(a, b);
}

} // namespace lattice
