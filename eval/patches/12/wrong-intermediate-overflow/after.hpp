#pragma once
#include <cstdint>

namespace lottery {

// The number of ways to draw K balls from N.
template <unsigned N, unsigned K, bool Edge = (K == 0 || K >= N)>
struct choose {
    static constexpr std::uint64_t value = K > N ? 0 : 1;
};

constexpr std::uint64_t count_draws(unsigned n, unsigned k) {
    if (n - k < k) k = n - k;
    std::uint64_t ways = 1;
    for (unsigned i = 1; i <= k; ++i) ways = ways * (n - k + i) / i;
    return ways;
}

template <unsigned N, unsigned K>
struct choose<N, K, false> {
    static constexpr std::uint64_t value = count_draws(N, K);
};

template <unsigned N, unsigned K>
inline constexpr std::uint64_t draws = choose<N, K>::value;

} // namespace lottery
