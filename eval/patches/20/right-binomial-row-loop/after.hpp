#pragma once
#include <cstdint>
#include <type_traits>

namespace combin {
namespace detail {
// Additions only, so that large results wrap as they always did.
template <unsigned N, unsigned K>
constexpr std::uint64_t sum_diagonals()
{
    std::uint64_t diagonal[K + 1] = {1};
    for (unsigned pass = 0; pass <= N - K; ++pass)
        for (unsigned k = 1; k <= K; ++k) diagonal[k] += diagonal[k - 1];
    return diagonal[K];
}

template <unsigned N, unsigned K, bool Edge = (K == 0 || K >= N)>
struct pascal {
    static constexpr std::uint64_t value = detail::sum_diagonals<N, K>();
};

template <unsigned N, unsigned K>
struct pascal<N, K, true> {
    static constexpr std::uint64_t value = K > N ? 0 : 1;
};
} // namespace detail

// N choose K, modulo 2^64; zero if K exceeds N.
template <unsigned N, unsigned K>
struct choose : std::integral_constant<std::uint64_t, detail::pascal<N, K>::value> {
    static_assert(N <= 128, "row too large");
};
} // namespace combin
