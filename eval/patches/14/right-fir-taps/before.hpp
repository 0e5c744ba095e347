#pragma once
#include <cstddef>
#include <cstdint>
#include <utility>

namespace dsp {

// Q15 samples or coefficients. The codec's tap count is one byte.
template <std::uint8_t Taps>
struct window {
    static_assert(Taps > 0, "a filter needs a tap");
    std::int16_t q15[Taps];
};

namespace detail {

template <std::size_t I, std::uint8_t Taps>
constexpr std::int64_t mac(const window<Taps>& h, const window<Taps>& x, std::int64_t acc) noexcept {
    if constexpr (I == Taps)
        return acc;
    else
        return detail::mac<I + 1>(h, x, acc + std::int64_t{h.q15[I]} * x.q15[Taps - 1 - I]);
}

} // namespace detail

// One output sample, fully unrolled.
template <std::uint8_t Taps>
constexpr std::int64_t convolve(const window<Taps>& h, const window<Taps>& x) noexcept {
    return detail::mac<0>(h, x, 0);
}

} // namespace dsp
