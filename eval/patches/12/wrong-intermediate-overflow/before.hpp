#pragma once
#include <cstdint>

namespace lottery {

// The number of ways to draw K balls from N.
template <unsigned N, unsigned K, bool Edge = (K == 0 || K >= N)>
struct choose {
    static constexpr std::uint64_t value = K > N ? 0 : 1;
};

template <unsigned N, unsigned K>
struct choose<N, K, false> {
    static constexpr std::uint64_t value = choose<N - 1, K - 1>::value + choose<N - 1, K>::value;
};

template <unsigned N, unsigned K>
inline constexpr std::uint64_t draws = choose<N, K>::value;

} // namespace lottery
