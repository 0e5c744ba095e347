#pragma once
#include <cstdint>

namespace linalg {

// The elements in the lower triangle of an N x N matrix, with its diagonal.
template <std::uint16_t N>
struct triangle {
    static constexpr std::uint64_t elements = std::uint64_t(N) * (std::uint64_t(N) + 1) / 2;
};

template <typename T, std::uint16_t N>
struct symmetric_matrix {
    T data[triangle<N>::elements];

    T& at(unsigned r, unsigned c) { return r < c ? at(c, r) : data[r * (r + 1) / 2 + c]; }
};

}  // namespace linalg
