#pragma once
#include <cstddef>
#include <utility>

namespace dsp {

namespace detail {
template <class Body, std::size_t... I>
constexpr void unroll_each([[maybe_unused]] Body& body, std::index_sequence<I...>) {
    (body(I), ...);
}
}  // namespace detail

// Calls body(0) ... body(N - 1), unrolled.
template <std::size_t N, class Body>
constexpr void unroll(Body&& body) {
    detail::unroll_each(body, std::make_index_sequence<N>{});
}

template <std::size_t N>
constexpr int fir(const int (&taps)[N], const int (&samples)[N]) {
    int acc = 0;
    dsp::unroll<N>([&](std::size_t i) { acc += taps[i] * samples[i]; });
    return acc;
}

}  // namespace dsp
