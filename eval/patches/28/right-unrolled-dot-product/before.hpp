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
    if constexpr (Count == 0)
        return 0;
    else
        return lattice::dot_prefix<Count - 1>(a, b) + a.lane[Count - 1] * b.lane[Count - 1];
}

template <std::size_t N>
constexpr std::uint32_t dot(const vec<N>& a, const vec<N>& b) noexcept {
    return lattice::dot_prefix<N>(a, b);
}

} // namespace lattice
