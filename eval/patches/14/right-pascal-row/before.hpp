#pragma once
#include <cstdint>

namespace bezier {

using degree = std::uint8_t;

// N choose K, modulo 2^64. Zero if K > N.
template <degree N, degree K>
struct binomial {
    static constexpr std::uint64_t value = binomial<N - 1, K - 1>::value + binomial<N - 1, K>::value;
};

template <degree N>
struct binomial<N, 0> { static constexpr std::uint64_t value = 1; };

template <degree K>
struct binomial<0, K> { static constexpr std::uint64_t value = 0; };

template <>
struct binomial<0, 0> { static constexpr std::uint64_t value = 1; };

// The weight of control point K at the middle of a curve of degree N.
template <degree N, degree K>
constexpr double midpoint_weight() {
    double w = static_cast<double>(binomial<N, K>::value);
    for (unsigned i = 0; i != N; ++i) w /= 2;
    return w;
}

} // namespace bezier
