#pragma once
#include <cstddef>

namespace simd {

inline constexpr std::size_t warp_size = 64;

// Calls f(0), f(1), ... f(N - 1), in that order and with no loop.

template <std::size_t N, class F>
constexpr void for_lanes([[maybe_unused]] F& f) {
    if constexpr (N > 0) {
        simd::for_lanes<N - 1, F>(f);
        static_cast<void>(f(N - 1));
    }
}

template <class F>
constexpr void for_warp(F f) {
    simd::for_lanes<warp_size>(f);
}

}  // namespace simd
