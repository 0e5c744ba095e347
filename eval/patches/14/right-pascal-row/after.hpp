#pragma once
#include <cstdint>

namespace bezier {

using degree = std::uint8_t;

namespace detail {

constexpr std::uint64_t pascal(unsigned n, unsigned k) {
    std::uint64_t row[256] = {1};
    for (unsigned i = 1; i <= n; ++i)
        for (unsigned j = i < k ? i : k; j > 0; --j)
            row[j] += row[j - 1];
    return row[k];
}

} // namespace detail

// N choose K, modulo 2^64. Zero if K > N.
template <degree N, degree K>
struct binomial {
    static constexpr std::uint64_t value = detail::pascal(N, K);
};

// The weight of control point K at the middle of a curve of degree N.
template <degree N, degree K>
constexpr double midpoint_weight() {
    double w = static_cast<double>(binomial<N, K>::value);
    for (unsigned i = 0; i != N; ++i) w /= 2;
    return w;
}

} // namespace bezier
