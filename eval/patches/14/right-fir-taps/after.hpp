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

// One output sample, fully unrolled.
template <std::uint8_t Taps>
constexpr std::int64_t convolve(const window<Taps>& h, const window<Taps>& x) noexcept {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
        return (std::int64_t{0} + ... + (std::int64_t{h.q15[I]} * x.q15[Taps - 1 - I]));
    }(std::make_index_sequence<Taps>{});
}

} // namespace dsp
