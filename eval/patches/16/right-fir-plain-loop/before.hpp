#pragma once
#include <cstddef>
#include <cstdint>

namespace dsp {
using sample = std::int16_t;
using accum = std::int64_t;

namespace detail {
template <std::size_t I, std::size_t Taps>
constexpr accum mac(const sample* coeff, const sample* history, accum acc) noexcept {
    if constexpr (I == Taps)
        return acc;
    else
        return mac<I + 1, Taps>(coeff, history, acc + accum{coeff[I]} * history[Taps - 1 - I]);
}
} // namespace detail

// One output of a FIR filter. `history` holds Taps samples, the oldest first.
template <std::size_t Taps>
constexpr accum fir(const sample* coeff, const sample* history) noexcept {
    static_assert(Taps <= 400, "use FFT convolution for long filters");
    return detail::mac<0, Taps>(coeff, history, 0);
}

constexpr sample saturate(accum v) noexcept {
    return static_cast<sample>(v > 32767 ? 32767 : v < -32768 ? -32768 : v);
}
} // namespace dsp
