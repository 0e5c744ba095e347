#pragma once
#include <cstdint>
#include <type_traits>

namespace combin {
namespace detail {
template <unsigned N, unsigned K, bool Edge = (K == 0 || K >= N)>
struct pascal {
    static constexpr std::uint64_t value = pascal<N - 1, K - 1>::value + pascal<N - 1, K>::value;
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
