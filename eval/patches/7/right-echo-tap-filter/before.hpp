#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

namespace echo {

template <std::size_t N>
using Samples = std::array<std::int16_t, N>;

namespace detail {
template <std::size_t I, std::size_t N>
constexpr std::int64_t convolve(const Samples<N>& taps, const Samples<N>& history, std::int64_t sum) noexcept {
    if constexpr (I == N)
        return sum;
    else
        return detail::convolve<I + 1, N>(taps, history, sum + std::int64_t{taps[I]} * history[N - 1 - I]);
}
}  // namespace detail

// The estimated echo, in Q30. The newest sample is the last of the history.
template <std::size_t N>
constexpr std::int64_t estimate(const Samples<N>& taps, const Samples<N>& history) noexcept {
    return detail::convolve<0, N>(taps, history, 0);
}

constexpr std::int16_t to_q15(std::int64_t q30) noexcept {
    const std::int64_t v = q30 / 32768;
    return static_cast<std::int16_t>(v > 32767 ? 32767 : v < -32768 ? -32768 : v);
}

}  // namespace echo
